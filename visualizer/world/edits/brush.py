"""The cells that a square brush covers."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from visualizer.world.arrays import Ints
from visualizer.world.grid import Cell, Grid

Block = tuple[slice, slice]  # of rows and columns


class Stroke(NamedTuple):
    """One stretch of cells in each row: from its left column up to, but not with, its right."""

    rows: Ints
    lefts: Ints
    rights: Ints

    def nodes(self, grid: Grid) -> Ints:
        widths = self.rights - self.lefts
        firsts = self.rows * grid.columns + self.lefts - (widths.cumsum() - widths)
        return np.asarray(firsts.repeat(widths) + np.arange(widths.sum()))

    def blocks(self) -> Iterator[Block]:
        """Rows that are alike make one block."""
        changes = np.diff([self.lefts, self.rights], prepend=-1, append=-1).any(axis=0)
        edges = np.flatnonzero(changes).tolist()
        rows, lefts, rights = (each.tolist() for each in self)
        for first, last in pairwise(edges):
            yield slice(rows[first], rows[last - 1] + 1), slice(lefts[first], rights[first])


def line(grid: Grid, here: Cell, there: Cell, thickness: int = 1) -> Stroke:
    """Each cell shares a side with the next, so that nothing slips through."""
    count = max(abs(there[0] - here[0]), abs(there[1] - here[1])) + 1
    rows, columns = (
        np.rint(np.linspace(a, b, count)).astype(np.int64).repeat(2)
        for a, b in zip(here, there, strict=True)
    )
    downwards = slice(None, None, 1 if here[0] <= there[0] else -1)
    rows, columns = rows[1:][downwards], columns[:-1][downwards]
    before, after = (thickness - 1) // 2, thickness // 2
    covered = np.arange(max(rows[0] - before, 0), min(rows[-1] + after + 1, grid.rows))
    ends = columns[
        [rows.searchsorted(covered - after), rows.searchsorted(covered + before + 1) - 1]
    ]
    lefts = np.maximum(ends.min(axis=0) - before, 0)
    rights = np.minimum(ends.max(axis=0) + after + 1, grid.columns)
    inside = lefts < rights
    return Stroke(covered[inside], lefts[inside], rights[inside])


def block(grid: Grid, here: Cell, there: Cell) -> Block:
    """The part of the board between two opposite corners."""
    rows, columns = (
        slice(min(max(min(a, b), 0), side), min(max(max(a, b) + 1, 0), side))
        for a, b, side in zip(here, there, grid.cells.shape, strict=True)
    )
    return rows, columns


def outline(grid: Grid, here: Cell, there: Cell, thickness: int = 1) -> list[Block]:
    """The four sides of that block, which grow inwards."""
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(here, there, strict=True))
    more = thickness - 1
    return [
        block(grid, (top, left), (min(top + more, bottom), right)),
        block(grid, (max(bottom - more, top), left), (bottom, right)),
        block(grid, (top, left), (bottom, min(left + more, right))),
        block(grid, (top, max(right - more, left)), (bottom, right)),
    ]
