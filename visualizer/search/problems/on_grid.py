"""A grid as a problem."""

import math
from functools import cached_property, partial
from typing import Any, Self, cast

import numpy as np

from visualizer.search.log import Log
from visualizer.search.problem import Again, Children, Table
from visualizer.search.problems.on_map import MapProblem
from visualizer.search.problems.steps import Steps
from visualizer.search.problems.tiles import SMALL, TiledTables
from visualizer.world.frozen import altered
from visualizer.world.kinds import grid_of
from visualizer.world.names import name_order
from visualizer.world.numbers import decimal_scale, scaled
from visualizer.world.scene import Scene


class GridBasics(MapProblem):
    """What every kind of search on a grid shares: costs, h and the order of names."""

    has_free_moves = False

    def __init__(self, scene: Scene, backward: bool = False) -> None:
        self.grid = grid = grid_of(scene)
        self.settings = settings = scene.settings
        super().__init__(scene, decimal_scale(grid.cost_table) if grid.has_terrain else 1, backward)
        self.equal_costs = settings.moves == 4 and not grid.has_terrain
        self.consistent = settings.moves in self._heuristic.consistent_with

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


class GridProblem(GridBasics):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        settings = self.settings
        self._steps = Steps.of(self.grid.columns, settings.order, settings.moves)
        effort = max(len(self.targets), len(self.origins))  # h costs that much more to fill
        self._use(TiledTables(self.grid, settings.moves, settings.cut_corners, effort))

    def reversed(self) -> Self:
        other = super().reversed()
        other._use(self._tiles)  # shared, so that each side can read the other's tables
        return other

    @cached_property
    def h(self) -> Table:  # type: ignore[override]
        if self.h_is_a_function:
            return cast(Table, self._estimate)
        fill = partial(self._estimate.over, width=self.grid.columns)
        return self._tiles.fixed_table(fill, *self.origins)

    def table(self, is_brief: bool = False) -> Table:
        if self.grid.size <= SMALL and not is_brief:
            return [math.inf] * self.grid.size
        return self._tiles.table(lambda rows, columns: math.inf, *self.origins)

    def following(self, log: Log, reached: Table, opens_again: Again) -> Self:
        # A thin wall may part a cell's parent from a neighbour that they seem to share.
        has_shortcuts = self.grid.thin_walls is None or self.settings.moves == 4
        if self.grid.has_terrain or opens_again == "any" or not has_shortcuts:
            return self
        masks, reach, steps = self._tiles.masks, self._tiles.reach, self._steps
        around, onward, not_yet = steps.around, steps.onward, math.inf

        def cheaper_ones(node: int) -> Children:
            if (parent := log.came_from) < 0:
                return around[masks[node] or reach(node)](node)
            found, g = [], reached[node]  # if closing has barred it, this is below every g
            for move, length in onward[node - parent][masks[node] or reach(node)]:
                if g + length < reached[node + move]:
                    found.append((node + move, length))
            return found

        def new_ones(node: int) -> Children:
            if (parent := log.came_from) < 0:
                return around[masks[node] or reach(node)](node)
            found = []
            for move, length in onward[node - parent][masks[node] or reach(node)]:
                if reached[node + move] == not_yet:
                    found.append((node + move, length))
            return found

        return altered(self, children=new_ones if opens_again == "none" else cheaper_ones)

    def _use(self, tiles: TiledTables) -> None:
        self._tiles = tiles
        masks, reach, moves = tiles.masks, tiles.reach, self._steps.moves
        cells, terrain = (
            self.grid.cells.reshape(-1).data,
            scaled(self.grid.cost_table, self.scale).data,
        )
        around = self._steps.around
        forward = not self.backward  # going backwards, the cell entered is the one we stand on

        def on_the_level(node: int) -> Children:
            return around[masks[node] or reach(node)](node)

        def over_terrain(node: int) -> Children:
            return [
                (node + move, length * terrain[cells[node + move if forward else node]])
                for move, length in moves[masks[node] or reach(node)]
            ]

        self.children = over_terrain if self.grid.has_terrain else on_the_level
