"""A grid as the graph that it stands for."""

from dataclasses import replace

import numpy as np

from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.limits import check_node_count
from visualizer.world.moves import BIT, DIRECTIONS, legal_moves
from visualizer.world.numbers import DIAGONAL
from visualizer.world.scene import Scene


def grid_as_graph(scene: Scene) -> Scene:
    """A node for each free cell, in reading order, and an edge for each legal move.

    Between cells of different terrain the two directions cost differently, so each has its edge.
    """
    grid, settings = scene.world, scene.settings
    if not isinstance(grid, Grid):
        return scene
    check_node_count(int(np.count_nonzero(grid.cells)))
    cells = np.flatnonzero(grid.cells)
    whole = slice(None)
    masks = legal_moves(grid, settings.moves, settings.cut_corners, whole, whole).reshape(-1)
    terrain = grid.cost_table[grid.cells.reshape(-1)[cells]]
    parts = []
    for down, across in DIRECTIONS[: settings.moves]:
        tails = np.flatnonzero(masks[cells] & BIT[down, across])
        heads = np.searchsorted(cells, cells[tails] + grid.node(down, across))
        directed = terrain[tails] != terrain[heads]
        costs = terrain[heads] * (DIAGONAL if down and across else 1.0)
        parts.append([part[directed | (tails < heads)] for part in (tails, heads, costs, directed)])
    tails, heads, costs, directed = map(np.concatenate, zip(*parts, strict=True))
    rows, columns = np.divmod(cells, grid.columns)
    positions = np.column_stack([columns, -rows]).astype(np.float64)
    names = tuple(map(grid.label, cells.tolist()))
    start = None if scene.start is None else int(np.searchsorted(cells, scene.start))
    targets = tuple(np.searchsorted(cells, scene.targets).tolist())
    graph = Graph(names, tails, heads, costs, directed, positions)
    return replace(scene, world=graph, start=start, targets=targets)
