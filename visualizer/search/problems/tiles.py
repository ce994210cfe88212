"""Tables over a grid, filled a tile at a time so that a search pays for what it reaches."""

from collections.abc import Callable
from itertools import product
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from visualizer.search.problem import Table
from visualizer.world.arrays import Floats, sparse_zeros
from visualizer.world.grid import Grid
from visualizer.world.moves import legal_moves

SMALL = 300_000  # up to this many cells, plain lists are cheap to make and the fastest to use
_WHOLE = 40_000  # up to this many, one tile is the whole grid
_TILE = 64
Fill = Callable[[slice, slice], Any]


class TiledTables:
    def __init__(self, grid: Grid, moves: int, cut_corners: bool, effort: int = 1) -> None:
        self._grid, self._rules = grid, (moves, cut_corners)
        side = _TILE if grid.size <= SMALL else 2 * _TILE
        self._side = max(grid.cells.shape) if grid.size * effort <= _WHOLE else side
        self._masks = sparse_zeros(grid.cells.shape, np.uint8)
        self.masks = self._masks.reshape(-1).data  # 0 also where nothing is worked out yet
        self._written: list[tuple[Floats, Fill]] = []
        self._fixed: list[tuple[Floats, Fill]] = []
        self._reached: set[tuple[int, int]] = set()
        self._filled: set[tuple[int, int]] = set()  # those too that lie next to a reached one

    def table(self, fill: Fill, *needed: int) -> Table:
        """For a search to write in, so no cell of it is filled twice."""
        values = sparse_zeros(self._grid.cells.shape, np.float64)
        for tile in self._filled:
            values[self._area(*tile)] = fill(*self._area(*tile))
        self._written.append((values, fill))
        return self._ready(values, needed)

    def fixed_table(self, fill: Fill, *needed: int) -> Table:
        values = sparse_zeros(self._grid.cells.shape, np.float64)
        for tile in self._reached:
            values[self._area(*tile, rim=1)] = fill(*self._area(*tile, rim=1))
        self._fixed.append((values, fill))
        return self._ready(values, needed)

    def reach(self, node: int) -> int:
        """Make the tables ready for this node and its children, and return its mask."""
        row, column = divmod(node, self._grid.columns)
        if (tile := (row // self._side, column // self._side)) in self._reached:
            return self.masks[node]
        self._reached.add(tile)
        known, area = self._grid.derived(_known_masks, self._side, *self._rules), self._area(*tile)
        if tile not in known:
            known[tile] = legal_moves(self._grid, *self._rules, *area)
        self._masks[area] = known[tile]
        for values, fill in self._fixed:
            values[self._area(*tile, rim=1)] = fill(*self._area(*tile, rim=1))
        rows, columns = (range(max(place - 1, 0), place + 2) for place in tile)
        for near in set(product(rows, columns)) - self._filled:
            self._filled.add(near)
            for values, fill in self._written:
                values[self._area(*near)] = fill(*self._area(*near))
        return self.masks[node]

    def _ready(self, values: Floats, needed: tuple[int, ...]) -> Table:
        for node in needed:
            self.reach(node)
        return cast(Table, values.reshape(-1).data)

    def _area(self, row: int, column: int, rim: int = 0) -> tuple[slice, slice]:
        side, (rows, columns) = self._side, self._grid.cells.shape
        return (
            slice(max(row * side - rim, 0), min(row * side + side + rim, rows)),
            slice(max(column * side - rim, 0), min(column * side + side + rim, columns)),
        )


def _known_masks(
    grid: Grid, side: int, moves: int, cut_corners: bool
) -> dict[tuple[int, int], NDArray[np.uint8]]:
    """By tile, for all searches of the grid to fill and to share."""
    return {}
