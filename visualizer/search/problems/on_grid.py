"""A grid as a problem."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any, Self, cast

import numpy as np

from visualizer.search.problems.base import NO_MOVE, SMALL, Move, Problem, Table
from visualizer.search.problems.tiles import Tiles
from visualizer.world.grid import Grid
from visualizer.world.heuristics import DISTANCES
from visualizer.world.moves import BIT, directions_in_order
from visualizer.world.names import name_order
from visualizer.world.numbers import DIAGONAL, decimal_scale, scaled
from visualizer.world.scene import Scene


class GridBasics(Problem):
    """What every kind of search on a grid shares: costs, h and the order of names."""

    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self.grid = grid = cast(Grid, scene.world)
        default = "octile" if self.settings.moves == 8 else "manhattan"
        self.heuristic = self.settings.heuristic or default
        self.scale, self.terrain, h_factor = 1.0, grid.cost_table, 1.0
        if grid.has_terrain:
            self.scale = decimal_scale(grid.cost_table)
            self.terrain = scaled(grid.cost_table, self.scale)
            h_factor = float(scaled(np.array([grid.cheapest]), self.scale)[0])
        distance, (target_row, target_column) = DISTANCES[self.heuristic], grid.cell(self.target)

        columns = grid.columns

        def estimate_at(row: Any, column: Any) -> Any:
            estimate = distance(abs(row - target_row), abs(column - target_column))
            return estimate if h_factor == 1 else estimate * h_factor

        self.estimate_at, self._columns = estimate_at, columns

    def estimate(self, nodes: Any) -> Any:
        return self.estimate_at(*divmod(nodes, self._columns))

    def name_rank(self, nodes: Any) -> Any:
        if isinstance(nodes, int):
            return self._named_first.get(nodes, nodes)
        ranks = nodes.astype(np.int64)
        for node, rank in self._named_first.items():
            ranks[nodes == node] = rank
        return ranks

    @cached_property
    def _named_first(self) -> dict[int, int]:
        names = self.grid.names
        in_order = sorted(names, key=lambda node: name_order(names[node]))
        return {node: place - len(names) for place, node in enumerate(in_order)}

    @property
    def equal_costs(self) -> bool:
        return self.settings.moves == 4 and not self.grid.has_terrain

    @property
    def consistent(self) -> bool:
        return self.settings.moves == 4 or self.heuristic != "manhattan"


class GridProblem(GridBasics):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self._use(Tiles(self.grid, self.settings.moves, self.settings.cut_corners))

    def reversed(self) -> Self:
        other = super().reversed()
        other._use(self._tiles)  # shared, so that each side can read the other's tables
        return other

    def _use(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self.moves = self._terrain_moves() if self.grid.has_terrain else self._plain_moves()

    @cached_property
    def h(self) -> Table:  # type: ignore[override]
        estimate_at = self.estimate_at

        def fill(rows: slice, columns: slice) -> Any:
            down = np.arange(rows.start, rows.stop, dtype=np.float64)[:, None]
            return estimate_at(down, np.arange(columns.start, columns.stop, dtype=np.float64))

        return self._tiles.table(fill, self.start)

    def unreached(self) -> Table:
        if self.grid.size <= SMALL:
            return [math.inf] * self.grid.size
        return self._tiles.table(lambda rows, columns: math.inf, *self.scene.endpoints())

    def _plain_moves(self) -> Callable[[int, int], Iterable[Move]]:
        masks, reach = self._tiles.masks, self._tiles.reach
        onward = _onward(self.grid.columns, self.settings.order, self.settings.moves)

        def moves(node: int, arrival: int) -> Iterable[Move]:
            return onward[arrival][masks[node] or reach(node)]

        return moves

    def _terrain_moves(self) -> Callable[[int, int], Iterable[Move]]:
        masks, reach = self._tiles.masks, self._tiles.reach
        by_mask = _onward(self.grid.columns, self.settings.order, self.settings.moves)[NO_MOVE]
        cells, terrain = self.grid.cells.reshape(-1).data, self.terrain.data
        forward = not self.backward  # going backwards, the cell entered is the one we stand on

        def moves(node: int, arrival: int) -> Iterable[Move]:
            return [
                (move, length * terrain[cells[node + move if forward else node]])
                for move, length in by_mask[masks[node] or reach(node)]
            ]

        return moves


@lru_cache(maxsize=16)
def _onward(columns: int, order: str, count: int) -> dict[int, list[tuple[Move, ...]]]:
    """By the move that led to a cell and the cell's mask: the moves worth trying.

    On level ground, a cell that the parent could step to itself is never reached more cheaply
    by way of its child.
    """
    directions = directions_in_order(order, count)
    moves = {(r, c): (r * columns + c, DIAGONAL if r and c else 1.0) for r, c in directions}
    every = [tuple(moves[way] for way in directions if mask & BIT[way]) for mask in range(2**count)]
    onward = {arrival: every for arrival, _ in [(NO_MOVE, 0), *moves.values()]}
    for (down, across), (arrival, _) in moves.items() if columns > 2 else ():  # else moves coincide
        # For each way, the cells that must be free for the parent to get there too.
        needs = {
            BIT[r, c]: BIT.get((r, -across), 0) | BIT.get((-down, c), 0)
            if down + r and across + c
            else 0
            for r, c in directions
            if (down + r, across + c) in (*directions, (0, 0))
        }
        onward[arrival] = [
            every[mask & ~sum(way for way, free in needs.items() if mask & free == free)]
            for mask in range(2**count)
        ]
    return onward
