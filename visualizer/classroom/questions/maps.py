"""The kind of map that suits an algorithm, and random ones of that kind."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

import numpy as np

from visualizer.classroom import small_maps
from visualizer.errors import InputError
from visualizer.search.registry import find_algorithm
from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.kinds import graph_of
from visualizer.world.scene import Scene, is_external
from visualizer.world.settings import Settings


class Size(NamedTuple):
    graph: small_maps.GraphSize
    grid: tuple[int, int]
    walls: int
    selections: int  # that a question should take


SIZES = {
    "small": Size(small_maps.SMALL, (3, 4), 3, 5),
    "medium": Size(small_maps.MEDIUM, (4, 5), 6, 7),
    "large": Size(small_maps.LARGE, (4, 6), 7, 9),
}
_TERRAIN = 1, 1, 1, 2, 3, 4


@dataclass(frozen=True)
class MapMaker:
    settings: Settings
    size: Size
    on_grids: bool
    has_terrain: bool
    has_table: bool
    one_way: bool  # or a search that remembers nothing would go to and fro along an edge

    @classmethod
    def suiting(cls, settings: Settings, kind: str | None, size: str) -> Self:
        """Of graphs, unless a grid is asked for or the settings need one."""
        if is_external(settings.algorithm):
            raise InputError("a question is about a built-in algorithm: choose one")
        if settings.visit != "any" or settings.max_steps:
            raise InputError("a question has one target and no limit on steps")
        algorithm = find_algorithm(settings.algorithm)
        settings = replace(settings, algorithm=algorithm.name)
        sample = small_maps.lettered_graph(Random(0), small_maps.SMALL, lambda: 1)
        needs_plain_grid = bool(algorithm.obstacle(replace(sample, settings=settings)))
        heuristic = str(settings.heuristic or "").lower()
        if heuristic and heuristic not in HEURISTICS:
            raise InputError(f"a question's heuristic must be one of {', '.join(HEURISTICS)}")
        uses_h = "heuristic" in algorithm.settings_used(settings)
        needs = {
            algorithm.title: needs_plain_grid,
            "--moves 8": settings.moves == 8,
            f"--heuristic {heuristic}": uses_h and heuristic not in ("", "zero", PLAIN),
        }
        needs_grid = next((cause for cause, does in needs.items() if does), "")
        if needs_grid and kind == "graph":
            raise InputError(f"{needs_grid} needs a grid, not a graph")
        if (on_grids := bool(needs_grid) or kind == "grid") and heuristic == PLAIN:
            raise InputError(f"--heuristic {PLAIN} needs a graph, not a grid")
        priority = algorithm.under(settings).order.priority
        minds_cost = bool(priority.g) if priority else uses_h
        return cls(
            replace(settings, moves=8) if needs_plain_grid else settings,
            SIZES[size],
            on_grids,
            has_terrain=minds_cost and not needs_plain_grid,
            has_table=uses_h and heuristic != "zero",
            one_way=settings.repeats == "allow" and "repeats" in algorithm.uses,
        )

    def make(self, rng: Random) -> Scene:
        while not small_maps.is_one_piece(scene := self._draft(rng)):
            pass
        if self.has_table and not self.on_grids:
            scene = _with_consistent_h(scene, rng)
        return replace(scene, settings=self.settings)

    def _draft(self, rng: Random) -> Scene:
        size = self.size
        if self.on_grids:
            costs = _TERRAIN if self.has_terrain else [1]
            return small_maps.lettered_grid(rng, size.grid, size.walls, costs, rng.randint(1, 4))
        scene = small_maps.lettered_graph(rng, size.graph, lambda: rng.randint(1, 9), self.one_way)
        return replace(scene, world=replace(graph_of(scene), schematic=True))


def _with_consistent_h(scene: Scene, rng: Random) -> Scene:
    """h is the true cost in a world whose edges are no dearer, and all go both ways."""
    graph = graph_of(scene)
    costs = np.array([rng.randint(1, int(cost)) for cost in graph.costs], float)
    easier = replace(graph, costs=costs, directed=np.zeros_like(graph.directed))
    return small_maps.with_h(scene, graph, small_maps.distances(easier, scene))
