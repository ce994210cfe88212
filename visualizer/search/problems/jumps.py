"""A grid whose moves are jumps: the children that Jump Point Search sees.

Many paths on an open grid are the same moves in another order. Keeping only those that go
diagonally first leaves few places where a path may turn: the jump points. How far each cell is
from the next one, in each direction, is worked out once per map.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product, repeat
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from visualizer.search.problems.base import Move, Table
from visualizer.search.problems.on_grid import GridBasics
from visualizer.world.arrays import sparse_zeros
from visualizer.world.heuristics import DISTANCES
from visualizer.world.limits import MAX_SIDE
from visualizer.world.moves import BIT, DIRECTIONS, Direction, directions_in_order, legal_moves
from visualizer.world.numbers import DIAGONAL
from visualizer.world.scene import Scene

_BAND = 64  # rows worked out between two pauses

# Twice the number of free steps in a direction, plus 1 if the last lands on a jump point.
Runs = NDArray[np.uint16]
Way = tuple[int, int, float]  # a bearing, and the move and the cost of one step along it
_HEADINGS = list(product((-1, 0, 1), (-1, 0, 1)))  # by bearing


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


# A bearing is a number from 0 to 8 for the signs of a displacement: the sum of one entry from
# each of these, indexed by rows down and by columns across. Negative ones index from the end.
_BY_ROWS = (3,) + (6,) * MAX_SIDE + (0,) * MAX_SIDE
_BY_COLUMNS = (1,) + (2,) * MAX_SIDE + (0,) * MAX_SIDE


def _bearing(down: int, across: int) -> int:
    return _BY_ROWS[down] + _BY_COLUMNS[across]


@lru_cache(maxsize=8)
def _onward(order: str, cut_corners: bool, columns: int) -> list[list[list[Way]]]:
    """The ways worth following, by the bearing on arrival and the cell's legal moves."""
    in_order = directions_in_order(order, 8)
    ways = {
        (r, c): (_bearing(r, c), r * columns + c, DIAGONAL if r and c else 1.0) for r, c in in_order
    }

    def follow(heading: Direction, mask: int) -> list[Way]:
        wanted = [heading, (heading[0], 0), (0, heading[1])]
        wanted += in_order if heading == (0, 0) else _forced_turns(heading, mask, cut_corners)
        return [ways[way] for way in in_order if way in wanted and mask & BIT[way]]

    return [[follow(heading, mask) for mask in range(256)] for heading in _HEADINGS]


class _Estimated:
    """h on demand: jumps land on too few cells to fill a table."""

    def __init__(self, problem: GridBasics) -> None:
        self._distance, self._columns = DISTANCES[problem.heuristic], problem.grid.columns
        self._row, self._column = problem.grid.cell(problem.target)

    def __getitem__(self, node: int) -> Any:
        columns = self._columns
        return self._distance(abs(node // columns - self._row), abs(node % columns - self._column))


class JumpProblem(GridBasics):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self.h = cast(Table, _Estimated(self))

    def unreached(self) -> Table:
        return defaultdict(repeat(math.inf).__next__)

    def children_via(self, parent: int, node: int) -> list[tuple[int, float]]:
        return self.children(node, node - parent)

    def fill_in(self, path: list[int]) -> list[int]:
        cells, columns = path[:1], self.grid.columns
        for here, there in pairwise(path):
            steps = abs(there // columns - here // columns) or abs(there - here)
            step = (there - here) // steps
            cells += range(here + step, there + step, step)
        return cells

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
                runs[heading] = sparse_zeros(masks.shape, np.uint16)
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
        runs = {_bearing(*heading): table.data for heading, table in run_tables.items()}
        onward = _onward(self.settings.order, self.settings.cut_corners, columns)
        target_row, target_column = self.grid.cell(self.target)

        def turn_for_target(node: int, bearing: int, step: int, down: int, across: int) -> int:
            """The steps until the target is met or lies straight ahead; 0 if it never does."""
            steps = min(abs(down), abs(across)) or abs(down + across)
            if steps > runs[bearing][node] >> 1:
                return 0
            down -= steps * _HEADINGS[bearing][0]
            across -= steps * _HEADINGS[bearing][1]
            ahead = abs(down + across)
            if ahead and runs[_bearing(down, across)][node + steps * step] >> 1 < ahead:
                return 0
            return steps

        def moves(node: int, arrival: int) -> Iterable[Move]:
            row, column, parent = node // columns, node % columns, node - arrival
            heading = _BY_ROWS[row - parent // columns] + _BY_COLUMNS[column - parent % columns]
            down, across = target_row - row, target_column - column
            towards_target, jumps = _BY_ROWS[down] + _BY_COLUMNS[across], []
            for bearing, step, cost in onward[heading][masks[node]]:
                run = runs[bearing][node]
                # The run is doubled, and turning takes at least this many steps.
                if (
                    bearing == towards_target
                    and (run >= 2 * abs(down) or run >= 2 * abs(across))
                    and (steps := turn_for_target(node, bearing, step, down, across))
                ):
                    jumps.append((steps * step, steps * cost))
                elif run & 1:
                    jumps.append(((run >> 1) * step, (run >> 1) * cost))
            return jumps

        return moves
