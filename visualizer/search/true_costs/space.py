"""A problem's states and moves, listed in arrays: all of them, or as many as a limit allows."""

from array import array
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from visualizer.progress import Progress
from visualizer.search.problem import Problem
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.grid import Grid
from visualizer.world.kinds import graph_of, grid_of
from visualizer.world.moves import BIT, DIRECTIONS, legal_moves
from visualizer.world.numbers import DIAGONAL, scaled
from visualizer.world.scene import Scene

MOST_CELLS = 2048**2  # their moves take about a gigabyte
_BETWEEN_REPORTS = 2000  # states
_CELLS_AT_ONCE = 8000  # so that the work stays in the cache
_BITS_SET = np.array([mask.bit_count() for mask in range(256)], np.uint8)


@dataclass(frozen=True, eq=False)
class Space:
    """`nodes` are the problem's, in rising order; all else speaks of places among them.

    The moves are in order of their heads, which is how Dijkstra reads them from the goals.
    """

    nodes: Ints
    firsts: Ints  # for each place and one more: where the moves into it begin
    tails: Ints
    costs: Floats  # scaled, as the problem's are
    goals: Bools
    unexplored: Bools  # some of their moves may be missing
    depths: Ints  # moves from the start, where states were found by walking from it; else 0

    @property
    def is_whole(self) -> bool:
        return not self.unexplored.any()

    @cached_property
    def heads(self) -> Ints:
        return np.arange(len(self.nodes), dtype=np.int32).repeat(np.diff(self.firsts))


def space_of(problem: Problem, progress: Progress, whole_map: bool = False) -> Space:
    assert problem.scene is not None
    scene = problem.scene
    return _BY_KIND.get(scene.world.kind, _walked)(problem, scene, progress, whole_map)


def _by_head(size: int, tails: Ints, heads: Ints, costs: Floats) -> tuple[Ints, Ints, Floats]:
    order = np.argsort(heads, kind="stable")
    return _firsts(np.bincount(heads, minlength=size)), tails[order].astype(np.int32), costs[order]


def _firsts(counts: Ints) -> Ints:
    return np.append(np.int32(0), counts.cumsum(dtype=np.int32))


def _of_graph(problem: Problem, scene: Scene, progress: Progress, whole_map: bool) -> Space:
    graph = graph_of(scene)
    tails, heads, costs = graph.arcs(problem.backward)
    moves = _by_head(graph.size, tails, heads, scaled(costs, problem.scale))
    nodes, none = np.arange(graph.size), np.zeros(graph.size, bool)
    return Space(nodes, *moves, np.isin(nodes, problem.targets), none, none.view(np.int8))


def _of_grid(problem: Problem, scene: Scene, progress: Progress, whole_map: bool) -> Space:
    """A move on a grid can be made both ways, so a cell's own moves tell what leads into it."""
    grid, rules = grid_of(scene), scene.settings
    rows, columns = slice(0, grid.rows), slice(0, grid.columns)
    if not whole_map and grid.free_cells > MOST_CELLS:
        rows, columns = _around(grid, problem.targets[0])
    cells, ways = grid.passable[rows, columns], DIRECTIONS[: rules.moves]
    spots, width = np.flatnonzero(cells != 0), cells.shape[1]
    nodes = spots.astype(np.int32) + rows.start * grid.columns + columns.start
    if width < grid.columns:
        nodes += spots // width * (grid.columns - width)
    masks = legal_moves(grid, rules.moves, rules.cut_corners, rows, columns)
    all_moves = masks.take(spots)
    for axis, way in product((0, 1), ways):
        if way[axis]:  # no move leaves the part
            np.moveaxis(masks, axis, 0)[-1 if way[axis] > 0 else 0] &= 255 - BIT[way]
    inner_moves, places = masks.take(spots), np.zeros(cells.size, np.int32)
    places[spots] = np.arange(len(nodes), dtype=np.int32)
    offsets = np.array([r * width + c for r, c in ways])
    lengths = np.array([DIAGONAL if r and c else 1.0 for r, c in ways])
    terrain = scaled(grid.cost_table, problem.scale).take(cells.take(spots))
    firsts = _firsts(_BITS_SET.take(inner_moves))
    tails, costs = np.empty(firsts[-1], np.int32), np.empty(firsts[-1])
    for first in range(0, len(nodes), _CELLS_AT_ONCE):
        part = slice(first, last := min(first + _CELLS_AT_ONCE, len(nodes)))
        found = np.flatnonzero(np.unpackbits(inner_moves[part], bitorder="little").view(bool))
        heads, taken, moves = found >> 3, found & 7, slice(firsts[first], firsts[last])
        places.take(spots[part].take(heads) + offsets.take(taken), out=tails[moves], mode="clip")
        lengths.take(taken, out=costs[moves], mode="clip")  # which needs no buffer
        if grid.has_terrain:
            costs[moves] *= terrain.take(tails[moves] if problem.backward else first + heads)
        progress(last / len(nodes))
    goals, depths = np.isin(nodes, problem.targets), np.zeros(len(nodes), np.int8)
    return Space(nodes, firsts, tails, costs, goals, all_moves != inner_moves, depths)


def _around(grid: Grid, node: int) -> tuple[slice, slice]:
    """As large a part as is allowed, with that cell near its middle."""
    height = min(grid.rows, max(int(MOST_CELLS**0.5), MOST_CELLS // grid.columns))
    width = min(grid.columns, MOST_CELLS // height)
    row, column = grid.cell(node)
    top = min(max(row - height // 2, 0), grid.rows - height)
    left = min(max(column - width // 2, 0), grid.columns - width)
    return slice(top, top + height), slice(left, left + width)


def _walked(problem: Problem, scene: Scene, progress: Progress, whole_map: bool) -> Space:
    """Breadth first from the start, and on past the goals."""
    most = scene.settings.max_states
    found, places = [problem.start], {problem.start: 0}
    tails, heads, costs, depths = array("i"), array("i"), array("d"), array("i", [0])
    explored = 0
    while explored < len(found) <= most:
        for child, cost in problem.children(found[explored]):
            if (place := places.setdefault(child, len(found))) == len(found):
                found.append(child)
                depths.append(depths[explored] + 1)
            tails.append(explored)
            heads.append(place)
            costs.append(cost)
        explored += 1
        if not explored % _BETWEEN_REPORTS:
            progress(min(len(found) / most, 1))
    unexplored = np.arange(len(found)) >= explored
    inside = np.asarray(heads) < most
    unexplored[np.asarray(tails)[~inside]] = True
    order = np.argsort(found[:most])
    nodes, moved = np.array(found)[order], np.argsort(order).astype(np.int32)
    goals = np.array([bool(problem.is_goal(node)) for node in nodes.tolist()])
    ends = (moved[np.asarray(each)[inside]] for each in (tails, heads))
    moves = _by_head(len(nodes), next(ends), next(ends), np.asarray(costs)[inside])
    return Space(nodes, *moves, goals, unexplored[order], np.asarray(depths)[order])


_BY_KIND = {"graph": _of_graph, "grid": _of_grid}
