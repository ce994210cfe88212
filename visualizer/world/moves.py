"""Which moves are legal on a grid."""

from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from visualizer.world.arrays import Bools
from visualizer.world.grid import WALL, Grid
from visualizer.world.thin_walls import BELOW, RIGHT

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
    around = slice(max(top - 1, 0), bottom + 1), slice(max(left - 1, 0), right + 1)
    height, width = bottom - top, right - left

    def with_rim(values: Bools) -> NDArray[np.uint8]:
        whole = np.zeros((height + 2, width + 2), np.uint8)
        row, column = int(top == 0), int(left == 0)
        whole[row : row + values.shape[0], column : column + values.shape[1]] = values
        return whole

    free = with_rim(grid.passable[around] != WALL)
    walls = grid.thin_walls
    gaps = {} if walls is None else {s: with_rim(walls[around] & s == 0) for s in (RIGHT, BELOW)}

    def beside(down: int, across: int, values: NDArray[np.uint8] = free) -> NDArray[np.uint8]:
        return values[1 + down : 1 + down + height, 1 + across : 1 + across + width]

    def along(*route: Direction) -> NDArray[np.uint8]:
        """Whether the first of these neighbours is free, and no thin wall lies on the way."""
        clear = beside(*route[0])
        for here, there in pairwise([(0, 0), *route]) if gaps else ():
            clear = clear & beside(*min(here, there), gaps[RIGHT if here[0] == there[0] else BELOW])
        return clear

    mask = np.zeros((height, width), np.uint8)
    for down, across in DIRECTIONS[:moves]:
        if down and across:
            one, other = (along(side, (down, across)) for side in ((down, 0), (0, across)))
            legal = beside(down, across) & (one | other if cut_corners else one & other)
        else:
            legal = along((down, across))
        mask |= legal * np.uint8(BIT[down, across])
    mask *= beside(0, 0)
    return mask
