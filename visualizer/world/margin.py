"""The cells that a round robot cannot stand on, because a wall is too near."""

import math
from numbers import Real

import numpy as np

from visualizer.errors import InputError
from visualizer.world.arrays import Bools, Ints

_MOST_REACH = 256  # cells
_NOISE = 1 + 1e-9  # 0.15 m is three cells of 0.05 m, though the division gives a little less


def checked(radius: object, metres_per_cell: float | None) -> float:
    most, unit = _MOST_REACH * (metres_per_cell or 1), "m" if metres_per_cell else "cells"
    if not isinstance(radius, Real) or not (radius <= most and float(radius) >= 0):
        raise InputError(f"the radius must be from 0 to {most:g} {unit}, not {radius!s:.40}")
    return float(radius)


def described(radius: float, in_metres: bool) -> str:
    unit = "m" if in_metres else "cell" + "s" * (radius != 1)
    return f"inside the margin: a wall is within the radius of {radius:g} {unit}"


def within(walls: Bools, reach: float) -> Bools:
    """The cells whose centres are at most `reach` cells from the centre of a wall.

    It is worked out after every stroke, so a disc is swept over the walls with eight cells to a
    byte. On the largest board, scipy's distance transform would take seconds.

    >>> within(np.array([[True, False, False], [False] * 3]), 1.2).astype(int).tolist()
    [[1, 1, 0], [1, 0, 0]]
    """
    squared = int(reach**2 * _NOISE)
    wide: Ints = np.packbits(walls, axis=1)
    near, width, rows = np.zeros_like(wide), 0, len(walls)
    for down in reversed(range(min(math.isqrt(squared), rows - 1) + 1)):
        while width < math.isqrt(squared - down**2):
            wider = wide | wide << 1 | wide >> 1
            wider[:, :-1] |= wide[:, 1:] >> 7
            wider[:, 1:] |= wide[:, :-1] << 7
            wide, width = wider, width + 1
        near[down:] |= wide[: rows - down]
        near[: rows - down] |= wide[down:]
    return np.unpackbits(near.view(np.uint8), axis=1, count=walls.shape[1]).view(bool)
