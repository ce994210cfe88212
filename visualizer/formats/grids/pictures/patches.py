"""Finding the endpoints in a picture: a green and a red mark, or two openings in the border."""

import numpy as np

from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import Cell


def green_and_red(colours: Ints) -> tuple[Bools, Bools]:
    red, green, blue = (np.ascontiguousarray(colours[..., channel]) for channel in range(3))
    is_green = (green >= 90) & (red <= green - green // 3 - 10) & (blue <= green - green // 4)
    is_red = (red >= 110) & (green < red // 2) & (blue < red // 2)
    return is_green, is_red


def openings(free: Bools) -> list[Cell]:
    """The middle of each stretch of free cells along a border that is otherwise wall."""
    if min(free.shape) < 3:
        return []
    last_row, last_column = free.shape[0] - 1, free.shape[1] - 1
    border = [(0, column) for column in range(last_column)]
    border += [(row, last_column) for row in range(last_row)]
    border += [(last_row, column) for column in range(last_column, 0, -1)]
    border += [(row, 0) for row in range(last_row, 0, -1)]
    is_open = free[tuple(np.transpose(border))]
    if is_open.mean() > 0.5:
        return []
    first_wall = int(is_open.argmin())
    starts, ends = _runs(np.roll(is_open, -first_wall))
    halfway = (first_wall + (starts + ends - 1) // 2) % len(border)
    return sorted(border[index] for index in halfway.tolist())


def bands(pixels: Bools, axis: int) -> tuple[Ints, Ints]:
    """The runs of rows (axis 0) or of columns (axis 1) that hold any of those pixels."""
    return _runs(np.asarray(pixels.any(axis=1 - axis)))


def _runs(flags: Bools) -> tuple[Ints, Ints]:
    """Where each run of true values starts, and where it has ended."""
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return changes[::2], changes[1::2]


def middles(pixels: Bools) -> list[Cell]:
    """Of each patch; none if they sprawl, as walls and drawn routes do.

    Patches are told apart by the empty rows or columns between them.
    """
    if not pixels.any():
        return []
    patches = []
    for top, bottom in zip(*bands(pixels, 0), strict=True):
        for left, right in zip(*bands(pixels[top:bottom], 1), strict=True):
            patches.append((int(top), int(left), pixels[top:bottom, left:right]))
        if len(patches) > 1000:
            return []
    largest = max(patch.sum() for _, _, patch in patches)
    found = []
    for top, left, patch in patches:
        if patch.sum() * 10 < largest:
            continue  # JPEG leaves specks
        box = patch.any(axis=1).sum() * patch.shape[1]
        if box > max(1, pixels.size / 4) or patch.sum() < box / 5:
            return []
        places = np.argwhere(patch)
        row, column = places[np.abs(places - places.mean(axis=0)).sum(axis=1).argmin()].tolist()
        found.append((top + row, left + column))
    return found
