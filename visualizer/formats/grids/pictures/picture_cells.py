"""Finding the cells of a maze that is drawn with many pixels to a cell, or inside a margin."""

from typing import Any, NamedTuple

import numpy as np

from visualizer.formats.grids.pictures.patches import bands, openings
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import Cell

_SMALLEST_CELL = 4  # pixels; smaller blocks come about by chance
_FEWEST_CELLS = 5  # along a side; with fewer, blocks are as likely to be obstacles


class Sampling(NamedTuple):
    """The rows and the columns of pixels that stand for the cells."""

    rows: Ints
    columns: Ints
    remarks: list[str]

    def cell(self, pixel: Cell) -> Cell:
        row, column = np.abs(self.rows - pixel[0]), np.abs(self.columns - pixel[1])
        return int(row.argmin()), int(column.argmin())

    def of(self, pixels: Any) -> Any:
        if pixels.shape[:2] == (len(self.rows), len(self.columns)):
            return pixels
        return pixels[self.rows][:, self.columns]


def find_cells(free: Bools, colours: Ints, marks: list[Cell]) -> Sampling:
    for tiles in free, ~free:
        rows, columns = _between_lines(tiles, 0), _between_lines(tiles, 1)
        if rows is not None and columns is not None:
            remark = f"The picture is ruled into {len(rows)}×{len(columns)} squares, each one cell."
            ruled = Sampling(rows, columns, [remark])
            if 0 < ruled.of(free).mean() < 1:
                return ruled

    top, bottom, left, right = box = _inside_margin(free, marks)
    remarks = []
    if box != (0, free.shape[0], 0, free.shape[1]):
        remarks.append("The margin is cut off, or a path could go round the outside of the maze.")
    side = _block_side(free[top:bottom, left:right])
    if side == 1:  # terrain may be told apart by colour alone
        side = _block_side(colours[top:bottom, left:right])
    if side > 1:
        remarks.append(f"The picture is made of blocks of {side}×{side} pixels, each one cell.")
    middle = side // 2
    return Sampling(
        np.arange(top + middle, bottom, side), np.arange(left + middle, right, side), remarks
    )


def _between_lines(tiles: Bools, axis: int) -> Ints | None:
    """The middles of the squares along one side, if thin lines divide it evenly."""
    starts, ends = bands(tiles, axis)
    if len(starts) < 2:
        return None
    # The outermost squares may lack their outer line, so only inner edges are measured.
    line = int((starts[1:] - ends[:-1]).min())
    pitch = int(np.median(ends - starts)) + line
    is_even = np.ptp(ends - starts) <= line and not ((starts[1:] - starts[1]) % pitch).any()
    if not is_even or pitch < 5 * line or (ends[0] + line - starts[1]) % pitch:
        return None
    first = (starts[1] + (pitch - line) // 2) % pitch
    return np.arange(first, tiles.shape[axis], pitch)


def _inside_margin(free: Bools, marks: list[Cell]) -> tuple[int, int, int, int]:
    """The box round the walls if they are a maze with two doors; else the whole picture."""
    whole = 0, free.shape[0], 0, free.shape[1]
    rows, columns = np.flatnonzero(~free.all(axis=1)), np.flatnonzero(~free.all(axis=0))
    if not len(rows):
        return whole
    top, bottom, left, right = (
        int(rows[0]),
        int(rows[-1]) + 1,
        int(columns[0]),
        int(columns[-1]) + 1,
    )
    inside = free[top:bottom, left:right]
    has_margin = (top > 0 or bottom < whole[1]) and (left > 0 or right < whole[3])
    holds_marks = all(top <= row < bottom and left <= column < right for row, column in marks)
    is_maze = (
        has_margin and holds_marks and inside.size >= free.size / 3 and min(inside.shape) >= 20
    )
    return (top, bottom, left, right) if is_maze and len(openings(inside)) == 2 else whole


def _block_side(pixels: Bools | Ints) -> int:
    """The side of the square blocks that the whole picture is made of, or 1."""
    other_axes = tuple(range(1, pixels.ndim))
    row_changes = 1 + np.flatnonzero((pixels[1:] != pixels[:-1]).any(axis=other_axes))
    column_changes = 1 + np.flatnonzero(
        (pixels[:, 1:] != pixels[:, :-1]).any(axis=(0, *other_axes[1:]))
    )
    side = int(np.gcd.reduce([*row_changes, *column_changes, *pixels.shape[:2]]))
    stripes = 1 + min(len(row_changes), len(column_changes))
    return side if side >= _SMALLEST_CELL and stripes >= _FEWEST_CELLS else 1
