"""The parts of a map that hang together. For no node, each function gives the largest."""

import numpy as np

from visualizer.errors import InputError
from visualizer.world.arrays import Bools, Ints
from visualizer.world.thin_walls import ThinWalls, as_floor

_CLEARANCE = 0.3  # metres from a wall: room for a small robot


def of_cells(cells: Ints | Bools, node: int | None) -> Ints:
    return _one_of(_labelled(cells), node)


def of_rooms(cells: Ints | Bools, walls: ThinWalls, node: int | None) -> Ints:
    return _one_of(_labelled(as_floor(walls, cells != 0))[::2, ::2], node)


def _labelled(cells: Ints | Bools) -> Ints:
    from scipy import ndimage

    # A diagonal needs a free cell beside it, so four moves join the same cells as eight.
    regions, count = ndimage.label(cells)
    if not count:
        raise InputError("the map has no free cell")
    return np.asarray(regions)


def _one_of(regions: Ints, node: int | None) -> Ints:
    if node is None:
        return np.flatnonzero(regions == np.bincount(regions.reshape(-1))[1:].argmax() + 1)
    return np.flatnonzero(regions == regions.item(node))


def open_area(cells: Ints, nodes: Ints, metres_per_cell: float) -> Ints:
    """The largest part of a region that is clear of its walls.

    A laser sees through gaps and windows, so the farthest free cell is often outside the building.
    """
    from scipy import ndimage

    free = np.zeros(cells.shape, bool)
    free.reshape(-1)[nodes] = True
    margin = round(min(_CLEARANCE / metres_per_cell, len(cells)))
    clear = ndimage.minimum_filter(free, 2 * margin + 1, mode="constant")
    area = of_cells(clear, None) if clear.any() else nodes
    return area if len(area) > 4 * margin**2 else nodes


def of_arcs(size: int, tails: Ints, heads: Ints, node: int | None) -> Ints:
    from scipy.sparse import csgraph, csr_array

    if not size:
        raise InputError("the graph has no nodes")
    arcs = csr_array((np.ones(len(tails)), (tails, heads)), shape=(size, size))
    if node is None:
        _, regions = csgraph.connected_components(arcs, connection="strong")
        sizes = np.bincount(regions)
        if sizes.max() == 1 and len(tails):  # no cycles: begin where nothing comes in
            return np.setdiff1d(tails, heads[heads != tails])[:1]
        return np.flatnonzero(regions == sizes.argmax())
    return csgraph.breadth_first_order(arcs, node, return_predecessors=False)
