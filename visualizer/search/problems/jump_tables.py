"""How far each cell of a grid is from the next jump point, in each direction."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualizer.search.problems.prepared import Prepared
from visualizer.world.arrays import sparse_zeros
from visualizer.world.grid import Grid
from visualizer.world.limits import MAX_SIDE
from visualizer.world.moves import BIT, DIRECTIONS, Direction, directions_in_order, legal_moves
from visualizer.world.numbers import DIAGONAL

_BAND = 64  # rows worked out between two pauses

# Twice the number of free steps in a direction, plus 1 if the last lands on a jump point.
Runs = NDArray[np.uint16]
Way = tuple[int, int, float]  # a bearing, and the move and the cost of one step along it
HEADINGS = list(product((-1, 0, 1), (-1, 0, 1)))  # by bearing
NOWHERE = HEADINGS.index((0, 0))


@cache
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
BY_ROWS = (3,) + (6,) * MAX_SIDE + (0,) * MAX_SIDE
BY_COLUMNS = (1,) + (2,) * MAX_SIDE + (0,) * MAX_SIDE


def bearing_of(down: int, across: int) -> int:
    return BY_ROWS[down] + BY_COLUMNS[across]


def _onward(heading: Direction, order: str, cut_corners: bool, columns: int) -> list[list[Way]]:
    """The ways worth following after an arrival on that heading, by the cell's legal moves."""
    in_order = directions_in_order(order, 8)
    ways = [
        ((r, c), BIT[r, c], (bearing_of(r, c), r * columns + c, DIAGONAL if r and c else 1.0))
        for r, c in in_order
    ]

    def follow(mask: int) -> list[Way]:
        wanted = [heading, (heading[0], 0), (0, heading[1])]
        wanted += in_order if heading == (0, 0) else _forced_turns(heading, mask, cut_corners)
        return [way for direction, bit, way in ways if mask & bit and direction in wanted]

    return list(map(follow, range(256)))


class JumpTables(Prepared):
    """`cells` has each cell's nine runs by bearing, with its legal moves as the one to `NOWHERE`.

    They lie side by side, since fetching them from memory is much of a jump's time.
    """

    def __init__(self, grid: Grid, cut_corners: bool, order: str) -> None:
        super().__init__(grid)
        self._cut_corners, self._order = cut_corners, order

    def _fill(self, grid: Grid) -> Iterator[None]:
        self.onward = []  # by the bearing on arrival and the cell's legal moves
        for heading in HEADINGS:
            self.onward.append(_onward(heading, self._order, self._cut_corners, grid.columns))
            yield
        self.cells = cells = sparse_zeros((*grid.cells.shape, len(HEADINGS)), np.uint16)
        masks = np.empty(grid.cells.shape, np.uint8)
        for top in range(0, grid.rows, _BAND):
            band = slice(top, top + _BAND)
            masks[band] = legal_moves(grid, 8, self._cut_corners, band, slice(None))
            cells[band, :, NOWHERE] = masks[band]
            yield
        runs = {heading: cells[..., bearing] for bearing, heading in enumerate(HEADINGS)}
        for heading in DIRECTIONS:  # straight ones first, since the diagonals look along them
            yield from self._measure(heading, masks, runs)

    def _measure(
        self, heading: Direction, masks: NDArray[np.uint8], runs: dict[Direction, Runs]
    ) -> Iterator[None]:
        """Fill one direction's runs, from the far side of the map backwards."""
        down, across = heading
        cut = self._cut_corners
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
