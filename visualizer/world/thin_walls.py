"""The walls of a maze of rooms, which lie between cells. A cell holds two bits of them.

The outer wall is always there, and is not stored.
"""

import numpy as np
from numpy.typing import NDArray

from visualizer.world.arrays import Bools

RIGHT, BELOW = 1, 2
ThinWalls = NDArray[np.uint8]


def packed(right: Bools, below: Bools) -> ThinWalls:
    """From whether each cell has a wall to its right, and one below it."""
    walls = right * np.uint8(RIGHT) | below * np.uint8(BELOW)
    walls[:, -1] &= BELOW
    walls[-1] &= RIGHT
    return np.ascontiguousarray(walls)


def with_outline(walls: ThinWalls) -> tuple[Bools, Bools]:
    """The upright walls, as rows × (columns + 1), and the level ones, as (rows + 1) × columns."""
    upright = np.pad(walls[:, :-1] & RIGHT != 0, ((0, 0), (1, 1)), constant_values=True)
    level = np.pad(walls[:-1] & BELOW != 0, ((1, 1), (0, 0)), constant_values=True)
    return upright, level


def as_floor(walls: ThinWalls, free: Bools) -> Bools:
    """The maze with walls as thick as its rooms, which are at the even rows and columns."""
    floor = np.zeros((2 * walls.shape[0], 2 * walls.shape[1]), bool)
    floor[::2, ::2] = free
    floor[::2, 1::2] = free & (walls & RIGHT == 0)
    floor[1::2, ::2] = free & (walls & BELOW == 0)
    return floor
