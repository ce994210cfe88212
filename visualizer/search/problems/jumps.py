"""A grid whose moves are jumps: the children that Jump Point Search sees.

Many paths on an open grid are the same moves in another order. Keeping only those that go
diagonally first leaves few places where a path may turn: the jump points. How far each cell is
from the next one, in each direction, is worked out once per map.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from visualizer.search.problems.base import NO_MOVE, Move, Table
from visualizer.search.problems.on_grid import GridBasics
from visualizer.world.moves import BIT, DIRECTIONS, Direction, directions_in_order, legal_moves
from visualizer.world.numbers import DIAGONAL
from visualizer.world.scene import Scene

_BAND = 64  # rows worked out between two pauses

# Twice the number of free steps in a direction, plus 1 if the last lands on a jump point.
Runs = NDArray[np.uint16]


def _forced_turns(heading: Direction, mask: int, cut_corners: bool) -> list[Direction]:
    """The turns that a wall makes necessary, for a cell with these legal moves."""
    down, across = heading

    def legal(r: int, c: int) -> bool:
        return bool(mask & BIT[r, c])

    if down and across:
        corners = ((-down, 0), (-down, across)), ((0, -across), (down, -across))
        return [turn for wall, turn in corners if cut_corners and not legal(*wall) and legal(*turn)]
    turns = []
    for r, c in (across, down), (-across, -down):
        if cut_corners and not legal(r, c) and legal(down + r, across + c):
            turns += [(down + r, across + c)]
        elif not cut_corners and legal(r, c) and not legal(r - down, c - across):
            turns += [(r, c), (down + r, across + c)]
    return turns


@lru_cache(maxsize=8)
def _onward(order: str, cut_corners: bool) -> dict[Direction, list[list[Direction]]]:
    """The directions worth following, by the heading on arrival and the cell's legal moves."""
    in_order = directions_in_order(order, 8)

    def follow(heading: Direction, mask: int) -> list[Direction]:
        wanted = [heading, (heading[0], 0), (0, heading[1])]
        wanted += in_order if heading == (0, 0) else _forced_turns(heading, mask, cut_corners)
        return [way for way in in_order if way in wanted and mask & BIT[way]]

    return {way: [follow(way, mask) for mask in range(256)] for way in [(0, 0), *DIRECTIONS]}


class _Estimated:
    """h on demand: jumps land on too few cells to fill a table."""

    def __init__(self, problem: GridBasics) -> None:
        self._at, self._columns = problem.estimate_at, problem.grid.columns

    def __getitem__(self, node: int) -> Any:
        return self._at(node // self._columns, node % self._columns)


class JumpProblem(GridBasics):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self.h = cast(Table, _Estimated(self))

    def unreached(self) -> Table:
        return defaultdict(lambda: math.inf)

    def children_via(self, parent: int, node: int) -> list[tuple[int, float]]:
        return self.children(node, node - parent)

    def fill_in(self, path: list[int]) -> list[int]:
        cells = path[:1]
        for here, there in pairwise(path):
            step = self.grid.node(*self._heading(here, there))
            cells += range(here + step, there + step, step)
        return cells

    def _heading(self, here: int, there: int) -> Direction:
        (row, column), (to_row, to_column) = self.grid.cell(here), self.grid.cell(there)
        return (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)

    def prepare(self) -> Iterator[None]:
        key = f"jumps {self.settings.cut_corners}"
        if key not in self.grid.tables:
            masks = np.empty(self.grid.cells.shape, np.uint8)
            for top in range(0, self.grid.rows, _BAND):
                band = slice(top, top + _BAND)
                masks[band] = legal_moves(
                    self.grid, 8, self.settings.cut_corners, band, slice(None)
                )
                yield
            runs: dict[Direction, Runs] = {}
            for heading in DIRECTIONS:  # straight ones first, since the diagonals look along them
                runs[heading] = np.zeros(masks.shape, np.uint16)
                yield from self._measure(heading, masks, runs)
            flat = {heading: table.reshape(-1) for heading, table in runs.items()}
            self.grid.tables[key] = masks.reshape(-1), flat
        self.moves = self._jumps(*self.grid.tables[key])

    def _measure(
        self, heading: Direction, masks: NDArray[np.uint8], runs: dict[Direction, Runs]
    ) -> Iterator[None]:
        """Fill one direction's runs, from the far side of the map backwards."""
        down, across = heading
        cut = self.settings.cut_corners
        is_forced = np.array([bool(_forced_turns(heading, mask, cut)) for mask in range(256)])

        def facing(table: NDArray[Any]) -> NDArray[Any]:
            """The table turned so that the heading leads to row 0, and not to the right."""
            if not down:
                return table.T[::-across]
            return table[::-down, :: -across or 1]

        sideways = [facing(runs[way]) for way in ((down, 0), (0, across)) if down and across]
        masks, table, shift = facing(masks), facing(runs[heading]), len(sideways) // 2
        width = masks.shape[1] - shift
        for top in range(0, len(masks) - 1, _BAND):
            rows = slice(top, top + _BAND + 1)
            nearby = np.ascontiguousarray(masks[rows])
            stops = is_forced.take(nearby)
            for straight in sideways:
                stops |= (straight[rows] & 1).astype(bool)
            legal = (nearby[1:, shift:] & BIT[heading]) > 0
            stops = stops[:-1, :width]
            carries = (legal & ~stops).astype(np.uint16)
            adds = legal * (stops + np.uint16(2))
            band = np.ascontiguousarray(table[rows])
            for ahead, here, carry, add in zip(band, band[1:], carries, adds, strict=False):
                here[shift:] = ahead[:width] * carry + add
            table[rows] = band
            yield

    def _jumps(self, mask_table: NDArray[np.uint8], run_tables: dict[Direction, Runs]) -> Any:
        columns, masks = self.grid.columns, mask_table.data
        runs = {heading: table.data for heading, table in run_tables.items()}
        onward = _onward(self.settings.order, self.settings.cut_corners)
        target_row, target_column = self.grid.cell(self.target)

        def steps_towards_target(node: int, down: int, across: int, free: int) -> int:
            """How far to go before the target is met or lies straight ahead; 0 if it never does."""
            row, column = divmod(node, columns)
            rows, cols = target_row - row, target_column - column
            steps = min(abs(rows), abs(cols)) or abs(rows + cols)
            rows, cols = rows - steps * down, cols - steps * across
            if steps > free:
                return 0
            if rows or cols:
                turn = node + steps * (down * columns + across)
                if runs[(down, 0) if rows else (0, across)][turn] >> 1 < abs(rows + cols):
                    return 0
            return steps

        def moves(node: int, arrival: int) -> Iterable[Move]:
            row, column = divmod(node, columns)
            heading = (0, 0)
            if arrival != NO_MOVE:
                r, c = divmod(node - arrival, columns)
                heading = (row > r) - (row < r), (column > c) - (column < c)
            bearing = (
                (target_row > row) - (target_row < row),
                (target_column > column) - (target_column < column),
            )
            jumps = []
            for way in onward[heading][masks[node]]:
                down, across = way
                run = runs[way][node]
                steps = way == bearing and steps_towards_target(node, down, across, run >> 1)
                if steps or run & 1:
                    steps = steps or run >> 1
                    length = DIAGONAL if down and across else 1.0
                    jumps.append((steps * (down * columns + across), steps * length))
            return jumps

        return moves
