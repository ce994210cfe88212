"""The map as an agent believes it to be: what it has seen, and free ground everywhere else."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from visualizer.search.problem import Children
from visualizer.search.problems.steps import Steps
from visualizer.world.arrays import Bools, Floats, Ints, sparse_zeros
from visualizer.world.grid import WALL, Grid
from visualizer.world.moves import BIT, DIRECTIONS, legal_moves
from visualizer.world.numbers import scaled
from visualizer.world.settings import Settings
from visualizer.world.thin_walls import BELOW, RIGHT

Window = tuple[slice, slice]
NO_CELLS: Ints = np.zeros(0, np.int64)


class News(NamedTuple):
    """How many things, in one look, were not as the agent believed."""

    walls: int = 0
    gone: int = 0
    terrain: int = 0


class Change(NamedTuple):
    """What that does to the moves."""

    news: News = News()
    cells: Ints = NO_CELLS  # from which some move has another cost now
    dearer: Ints = NO_CELLS  # to enter
    is_cheaper: bool = False  # some move is


class _Replaced(NamedTuple):
    step: int
    window: Window
    nodes: Ints
    values: tuple[Ints, Floats, Ints]  # of `_layers`
    cheapest: float


def in_sight(grid: Grid, node: int, sight: int) -> Window:
    """A square, so that even with a sight of 1 it sees all that its next move depends on."""
    row, column = grid.cell(node)
    return _wider((slice(row, row + 1), slice(column, column + 1)), sight, grid)


def _wider(window: Window, by: int, grid: Grid) -> Window:
    rows, columns = window
    return (
        slice(max(rows.start - by, 0), min(rows.stop + by, grid.rows)),
        slice(max(columns.start - by, 0), min(columns.stop + by, grid.columns)),
    )


class Knowledge:
    """Costs are multiplied by `scale`, as a problem's are."""

    def __init__(self, like: Grid, settings: Settings, scale: float, since: int) -> None:
        shape, self._settings, self._scale = like.cells.shape, settings, scale
        self.since = since  # the step of its first look
        self.cheapest = scale  # to enter any cell
        self.first_seen = sparse_zeros(shape, np.int32)  # a step, or 0
        self.free = np.ones(shape, np.uint8)
        self._terrain = sparse_zeros(shape, np.float64)  # 0 for plain ground and for walls
        self._sides = sparse_zeros(shape, np.uint8)
        self._layers = self.free, self._terrain, self._sides
        # Only `legal_moves` reads this grid, so its arrays can be changed in place.
        self._grid = Grid(self.free, thin_walls=None if like.thin_walls is None else self._sides)
        self._masks = np.full(shape, 2**settings.moves - 1, np.uint8)
        for axis, way, edge in (0, -1, 0), (0, 1, -1), (1, -1, 0), (1, 1, -1):
            outwards = sum(BIT[each] for each in DIRECTIONS if each[axis] == way)
            self._masks.swapaxes(0, axis)[edge] &= 255 - outwards
        self._replaced: list[_Replaced] = []
        self._moves = Steps.of(like.columns, settings.order, settings.moves).moves
        self._mask_of = self._masks.reshape(-1).data
        self._cost_of = self._terrain.reshape(-1).data

    def children(self, node: int) -> Children:
        costs, plain = self._cost_of, self._scale
        return [
            (node + move, length * (costs[node + move] or plain))
            for move, length in self._moves[self._mask_of[node]]
        ]

    def parents(self, node: int) -> Children:
        """The cells from which it can be entered, each with the cost of that move."""
        cost = self._cost_of[node] or self._scale
        return [(node + move, length * cost) for move, length in self._moves[self._mask_of[node]]]

    def look(self, truth: Grid, agent: int, step: int) -> Change:
        seen = in_sight(truth, agent, self._settings.sight)
        first_seen = self.first_seen[seen]
        first_seen[first_seen == 0] = step
        window = _wider(seen, 1, truth)  # as far as the moves that may change
        old: list[Any] = [layer[window] for layer in self._layers]
        new = [each.copy() for each in old]
        self._copy_from(truth, seen, window, *new)
        row, column = truth.cell(agent)
        if not new[0][own := (row - window[0].start, column - window[1].start)]:
            new[0][own], new[1][own] = 1, old[1][own]  # a wall drawn on it does not hold it
        if not (differs := (old[0] != new[0]) | (old[1] != new[1]) | (old[2] != new[2])).any():
            return Change()
        was, now = (np.where(costs > 0, costs, self._scale) for costs in (old[1], new[1]))
        repriced = (was != now) & (new[0] > 0)
        news = News(
            int((old[0] > new[0]).sum() + np.unpackbits(new[2] & ~old[2]).sum()),
            int((old[0] < new[0]).sum() + np.unpackbits(old[2] & ~new[2]).sum()),
            int(repriced.sum()),
        )
        values = old[0][differs], old[1][differs], old[2][differs]
        nodes = self._nodes(differs, window)
        self._replaced.append(_Replaced(step, window, nodes, values, self.cheapest))
        for layer, part in zip(old, new, strict=True):
            layer[:] = part
        self.cheapest = min(self.cheapest, float(now.min()))
        masks = self._masks[window].copy()
        self._find_moves(window)
        affected = (masks != self._masks[window]) | (_with_neighbours(repriced) & (masks > 0))
        is_cheaper = bool(news.gone or (repriced & (now < was)).any())
        dearer = self._nodes(repriced & (now > was), window)
        return Change(news, self._nodes(affected, window), dearer, is_cheaper)

    def _copy_from(
        self, truth: Grid, seen: Window, window: Window, free: Ints, terrain: Floats, sides: Ints
    ) -> None:
        rows, columns = (
            slice(part.start - whole.start, part.stop - whole.start)
            for part, whole in zip(seen, window, strict=True)
        )
        codes = truth.passable[seen]
        free[rows, columns] = codes != WALL
        terrain[rows, columns] = truth.derived(_terrain_costs, self._scale)[codes]
        if truth.thin_walls is not None:  # a room's left and upper walls belong to its neighbours
            shown = np.zeros_like(sides)
            shown[rows, : columns.stop] |= RIGHT
            shown[: rows.stop, columns] |= BELOW
            sides[:] = truth.thin_walls[window] & shown | sides & ~shown

    def unsee(self, step: int) -> Iterator[None]:
        """Go back to what it knew before that step."""
        self.first_seen[self.first_seen >= step] = 0
        while self._replaced and self._replaced[-1].step >= step:
            _, window, nodes, values, self.cheapest = self._replaced.pop()
            for layer, old in zip(self._layers, values, strict=True):
                np.put(layer, nodes, old)
            self._find_moves(window)
            yield

    def mistakes(self, truth: Grid, among: Ints | None = None) -> Ints:
        """The cells that were walled or cleared after it had seen them."""
        if among is None:
            among = np.flatnonzero((self.first_seen > 0) & (self.free != (truth.passable != WALL)))
        return among.compress(self.free.take(among) != (truth.passable.take(among) != WALL))

    def _find_moves(self, window: Window) -> None:
        rules = self._settings.moves, self._settings.cut_corners
        self._masks[window] = legal_moves(self._grid, *rules, *window)

    def _nodes(self, chosen: Bools, window: Window) -> Ints:
        rows, columns = np.nonzero(chosen)
        return np.asarray((rows + window[0].start) * self._grid.columns + columns + window[1].start)


def _terrain_costs(grid: Grid, scale: float) -> Floats:
    return np.where(grid.cost_table == 1, 0, scaled(grid.cost_table, scale))


def _with_neighbours(cells: Bools) -> Bools:
    cells = cells.copy()
    for side in cells, cells.T:
        side[1:] |= side[:-1].copy()
        side[:-1] |= side[1:].copy()
    return cells
