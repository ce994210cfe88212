"""A grid on which a path may follow any clear straight line between cell centres."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Self

import numpy as np

from visualizer.search.log import Log
from visualizer.search.problem import Again, Table
from visualizer.search.problems.on_grid import GridProblem
from visualizer.search.problems.prepared import Prepared
from visualizer.search.problems.straight_lines import StraightLines
from visualizer.world.estimating.distances import euclidean
from visualizer.world.grid import WALL, Grid
from visualizer.world.scene import Scene

_BAND = 64  # rows summed between two pauses


class _WallCounts(Prepared):
    """The walls above and left of each corner, so that any box is four look-ups."""

    def _fill(self, grid: Grid) -> Iterator[None]:
        self.sums = sums = np.zeros((grid.rows + 1, grid.columns + 1), np.int32)
        for top in range(0, grid.rows, _BAND):
            walls = grid.passable[top : top + _BAND] == WALL
            band = walls.cumsum(1, np.int32).cumsum(0, np.int32) + sums[top, 1:]
            sums[top + 1 : top + _BAND + 1, 1:] = band
            yield


class SightProblem(GridProblem):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene.using(heuristic=scene.settings.heuristic or "euclidean"), backward)
        self._columns = self.grid.columns

    def prepare(self) -> Iterator[None]:
        counts = self.grid.derived(_WallCounts)
        yield from counts.build(self.grid)
        self._sums, self.preparation = counts.sums.reshape(-1).data, counts.seconds

    def following(self, log: Log, reached: Table, opens_again: Again) -> Self:
        """A parent here may be any cell in sight, so no child can be left out."""
        return self

    def distance(self, here: int, there: int) -> float:
        columns = self._columns
        down, across = here // columns - there // columns, here % columns - there % columns
        return float(euclidean(abs(down), abs(across)))

    def in_sight(self, here: int, there: int) -> bool:
        """Whether the line is clear. It may touch a wall's corner only if corners can be cut."""
        if self.grid.thin_walls is not None:
            return self._lines.entered(here, there) is not None
        (y, x), (end_y, end_x) = divmod(here, self._columns), divmod(there, self._columns)
        x_stride, y_stride = 1, self._columns + 1
        if abs(end_y - y) > abs(end_x - x):  # call the longer axis x
            x, y, end_x, end_y, x_stride, y_stride = y, x, end_y, end_x, y_stride, x_stride
        if end_x < x:
            x, y, end_x, end_y = end_x, end_y, x, y
        run, rise = end_x - x, abs(end_y - y)
        cut, sums = self.settings.cut_corners, self._sums
        spans = [(0, run)] if run else []
        while spans:
            first, last = spans.pop()
            # The rows that the line meets in these columns, counted from its first row.
            low = max(((2 * first - 1) * rise + run - (not cut)) // (2 * run), 0)
            high = min(((2 * last + 1) * rise + run - cut) // (2 * run), rise)
            top, bottom = (y + low, y + high + 1) if end_y >= y else (y - high, y - low + 1)
            top, bottom = top * y_stride, bottom * y_stride
            left, right = (x + first) * x_stride, (x + last + 1) * x_stride
            if sums[bottom + right] - sums[bottom + left] != sums[top + right] - sums[top + left]:
                if first == last:
                    return False
                middle = (first + last) // 2
                spans += (first, middle), (middle + 1, last)
        return not (cut and self._squeezes(here, there))

    @cached_property
    def _lines(self) -> StraightLines:
        return StraightLines(self.grid, self.settings.cut_corners)

    def _squeezes(self, here: int, there: int) -> bool:
        """Whether the line passes between two walls that touch at a corner."""
        grid = self.grid
        (row, column), (end_row, end_column) = grid.cell(here), grid.cell(there)
        parts = math.gcd(end_row - row, end_column - column)
        down, across = (end_row - row) // parts, (end_column - column) // parts
        if down % 2 == 0 or across % 2 == 0:  # such a line never meets a corner
            return False
        step_down, step_across = (1 if down > 0 else -1), (1 if across > 0 else -1)
        before = here + grid.node((down - step_down) // 2, (across - step_across) // 2)
        return any(
            not (
                grid.can_enter(cell + step_across)
                or grid.can_enter(cell + step_down * grid.columns)
            )
            for cell in (before + part * grid.node(down, across) for part in range(parts))
        )
