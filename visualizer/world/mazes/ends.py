"""Putting the start and the target in opposite corners of a new maze."""

import numpy as np
from numpy.random import Generator

from visualizer.world.grid import FREE, WALL
from visualizer.world.mazes.building import Building

_FAR_ENOUGH = 0.6  # of the way from corner to corner


def join_far_ends(building: Building, rng: Generator) -> tuple[int, int]:
    """The two corners of the largest region. If it is too small, a way is dug across first."""
    rows, columns = building.cells.shape
    start, target, apart = _corners(building)
    if apart >= _FAR_ENOUGH * (rows + columns - 2):
        return start, target
    downs = rng.permutation(np.arange(rows + columns - 2) < rows - 1)
    way_rows = np.concatenate([[0], downs.cumsum()])
    way_columns = np.arange(len(way_rows)) - way_rows
    blocked = building.cells[way_rows, way_columns] == WALL
    building.put((way_rows[blocked], way_columns[blocked]), FREE, 1.0)
    return 0, rows * columns - 1


def _corners(building: Building) -> tuple[int, int, int]:
    """The largest region's cells nearest the top left and bottom right, and their distance."""
    from scipy import ndimage

    regions, count = ndimage.label(building.cells)
    if not count:
        return 0, 0, 0
    inside = regions == np.bincount(regions.reshape(-1))[1:].argmax() + 1
    width = inside.shape[1]
    rows = np.flatnonzero(inside.any(axis=1))
    lefts, rights = inside.argmax(axis=1)[rows], width - 1 - inside[:, ::-1].argmax(axis=1)[rows]
    first, last = (rows + lefts).argmin(), (rows + rights).argmax()
    apart = rows[last] + rights[last] - rows[first] - lefts[first]
    return int(rows[first] * width + lefts[first]), int(rows[last] * width + rights[last]), apart
