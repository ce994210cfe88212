"""The cheapest path on a large grid, by expanding the whole front of Dijkstra's search at once.

Unlike scipy's search, it lists no moves, stops at the target, and can pause.
"""

from collections.abc import Generator

import numpy as np

from visualizer.search.problem import Problem
from visualizer.world.arrays import Floats, Ints
from visualizer.world.kinds import grid_of
from visualizer.world.moves import DIRECTIONS, legal_moves
from visualizer.world.numbers import DIAGONAL, scaled

Way = tuple[Ints, Floats]  # the nodes from the start on, and the g of each; empty if there is none
_CELLS_AT_ONCE = 250_000
_ROUND = 40  # nodes that a plain search expands in the time of one round
_HEAD_START = 20_000  # nodes, while the front widens
_MOST_VISITS = 6  # to the average cell
_BETWEEN_PAUSES = 2000  # nodes of the path


def flood(problem: Problem) -> Generator[float, None, Way | None]:
    """Yields the share done. Returns None where a plain search is faster, as in a corridor."""
    assert problem.scene is not None
    grid, rules = grid_of(problem.scene), problem.scene.settings
    ways, cells = DIRECTIONS[: rules.moves], grid.cells.reshape(-1)
    offsets = np.array([down * grid.columns + across for down, across in ways])
    lengths = np.array([DIAGONAL if down and across else 1.0 for down, across in ways])
    terrain, targets = scaled(grid.cost_table, problem.scale), np.array(problem.targets)
    g, masks = np.empty(grid.size), np.empty(grid.size, np.uint8)
    height, across = max(_CELLS_AT_ONCE // grid.columns, 1), slice(0, grid.columns)
    for top in range(0, grid.rows, height):
        rows = slice(top, min(top + height, grid.rows))
        band = slice(rows.start * grid.columns, rows.stop * grid.columns)
        masks[band] = legal_moves(grid, rules.moves, rules.cut_corners, rows, across).ravel()
        g[band] = np.inf
        yield 0

    came_by, is_in_front = np.zeros(grid.size, np.uint8), np.zeros(grid.size, bool)
    front, g[problem.start] = np.array([problem.start]), 0
    rounds, expanded, reach = 0, 0, 0.0
    while len(front) and (lowest := (waiting := g[front]).min()) < g[targets].min():
        # A node taken too early is taken again, once a cheaper way to it is found.
        is_due = waiting <= lowest + reach
        tails, front = front[is_due], front[~is_due]
        is_in_front[tails] = False
        moves = np.flatnonzero(np.unpackbits(masks[tails], bitorder="little").view(bool))
        origins, taken = moves >> 3, moves & 7
        heads = tails[origins] + offsets[taken]
        costs = terrain.take(cells[heads]) * lengths[taken]
        offered = waiting[is_due][origins] + costs
        better = np.flatnonzero(offered < g[heads])
        heads, taken, offered = heads[better], taken[better], offered[better]
        np.minimum.at(g, heads, offered)
        best = g[heads] == offered
        came_by[heads[best]] = taken[best]
        fresh = heads[(came_by[heads] == taken) & ~is_in_front[heads]]
        is_in_front[fresh] = True
        front = np.concatenate([front, fresh])
        reach = float(costs.sum()) / (2 * len(costs) + 1)
        rounds, expanded = rounds + 1, expanded + len(tails)
        if not _ROUND * rounds - _HEAD_START < expanded < _MOST_VISITS * grid.size + _HEAD_START:
            return None
        yield min(expanded / grid.size, 1)

    end = targets.item(g[targets].argmin())
    backwards = [end] * bool(g[end] < np.inf)
    while backwards and (node := backwards[-1]) != problem.start:
        backwards.append(node - offsets.item(came_by.item(node)))
        if not len(backwards) % _BETWEEN_PAUSES:
            yield 1
    route = np.array(backwards[::-1], np.int32)
    return route, g[route]
