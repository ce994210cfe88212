"""The values of a heuristic, for one node or for a whole array of them."""

from abc import ABC, abstractmethod
from functools import reduce
from typing import Any

import numpy as np

from visualizer.world.arrays import Floats
from visualizer.world.estimating.distances import Distance, octile
from visualizer.world.numbers import DIAGONAL

_EXTRA = DIAGONAL - 1  # what a diagonal move costs more
_FEW = 4  # targets; among more, those too far away to matter are left out first


class Estimate(ABC):
    @abstractmethod
    def __call__(self, nodes: Any) -> Any:
        """The h of a node, or of an array of nodes."""

    def __getitem__(self, node: int) -> Any:
        return self(node)

    def over(self, rows: slice, columns: slice, width: int) -> Any:
        """The h of a block of cells, on a grid that wide."""
        down, across = np.ogrid[rows, columns]
        return self(down * width + across)


class Nothing(Estimate):
    def __call__(self, nodes: Any) -> Any:
        return nodes * 0.0


class Listed(Estimate):
    def __init__(self, values: Floats) -> None:
        self._values = values

    def __call__(self, nodes: Any) -> Any:
        return self._values.item(nodes) if isinstance(nodes, int) else self._values[nodes]


class ToCells(Estimate):
    """The distance to the nearest of some cells of a grid, times a factor."""

    def __init__(
        self, cells: list[tuple[int, int]], width: int, measure: Distance, factor: float
    ) -> None:
        self._cells, self._width, self._measure, self._factor = cells, width, measure, factor

    def __call__(self, nodes: Any) -> Any:
        return self._at(*divmod(nodes, self._width))

    def over(self, rows: slice, columns: slice, width: int) -> Any:
        down = np.arange(rows.start, rows.stop, dtype=np.float64)[:, None]
        return self._at(down, np.arange(columns.start, columns.stop, dtype=np.float64))

    def _at(self, row: Any, column: Any) -> Any:
        if len(cells := self._cells) == 1:
            nearest = self._measure(abs(row - cells[0][0]), abs(column - cells[0][1]))
        else:
            cells = self._in_reach(row, column) if len(cells) > _FEW and np.size(row) else cells
            each = (self._measure(abs(row - r), abs(column - c)) for r, c in cells)
            nearest = reduce(np.minimum, each)
        return nearest if self._factor == 1 else nearest * self._factor

    def _in_reach(self, row: Any, column: Any) -> list[tuple[int, int]]:
        """The targets that can be the nearest for some cell in the box round these."""
        cells = np.array(self._cells)
        before = np.array([np.min(row), np.min(column)]) - cells
        beyond = cells - np.array([np.max(row), np.max(column)])
        least = self._measure(*np.maximum(before, beyond).clip(0).T)
        most = self._measure(*np.maximum(abs(before), abs(beyond)).T)
        return [(r, c) for r, c in cells[least <= most.min()].tolist()]


class OctileToCell(ToCells):
    """The usual h of Jump Point Search, which asks for one node at a time."""

    def __init__(self, cell: tuple[int, int], width: int) -> None:
        super().__init__([cell], width, octile, 1)
        self._row, self._column = cell

    def __getitem__(self, node: int) -> float:
        down = abs(node // self._width - self._row)
        across = abs(node % self._width - self._column)
        return down + _EXTRA * across if down > across else across + _EXTRA * down
