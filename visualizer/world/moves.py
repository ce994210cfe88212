"""Which moves are legal on a grid."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from visualizer.world.grid import WALL, Grid

Direction = tuple[int, int]  # (rows down, columns right)

_LETTERS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
DIRECTIONS = (*_LETTERS.values(), (1, 1), (1, -1), (-1, -1), (-1, 1))
BIT = {direction: 1 << place for place, direction in enumerate(DIRECTIONS)}


def directions_in_order(order: str, moves: int) -> list[Direction]:
    """The straight moves in the given order, then the diagonals between neighbours in it.

    >>> directions_in_order("RDLU", 8)[4:]
    [(1, 1), (1, -1), (-1, -1), (-1, 1)]
    """
    straight = [_LETTERS[letter] for letter in order]
    pairs = sorted(combinations(range(4), 2), key=lambda pair: pair[1] - pair[0])
    sums = [(straight[a][0] + straight[b][0], straight[a][1] + straight[b][1]) for a, b in pairs]
    return straight + [diagonal for diagonal in sums if moves == 8 and diagonal != (0, 0)]


def legal_moves(
    grid: Grid, moves: int, cut_corners: bool, rows: slice, columns: slice
) -> NDArray[np.uint8]:
    """For each cell in a part of the grid, one bit for each direction it can move in."""
    top, bottom, _ = rows.indices(grid.rows)
    left, right, _ = columns.indices(grid.columns)
    around = grid.cells[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] != WALL
    height, width = bottom - top, right - left
    free = np.zeros((height + 2, width + 2), np.uint8)
    row, column = int(top == 0), int(left == 0)
    free[row : row + around.shape[0], column : column + around.shape[1]] = around

    def beside(down: int, across: int) -> NDArray[np.uint8]:
        return free[1 + down : 1 + down + height, 1 + across : 1 + across + width]

    mask = np.zeros((height, width), np.uint8)
    for down, across in DIRECTIONS[:moves]:
        legal = beside(down, across)
        if down and across:
            sides = beside(down, 0), beside(0, across)
            legal = legal & (sides[0] | sides[1] if cut_corners else sides[0] & sides[1])
        mask |= legal * np.uint8(BIT[down, across])
    mask *= beside(0, 0)
    return mask
