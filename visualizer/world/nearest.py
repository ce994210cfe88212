"""The nearest place that can be reached, or stood on, where the one that was asked for cannot."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from visualizer.world.arrays import Bools, Ints
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene


class Nearest(NamedTuple):
    node: int
    distance: float  # in a straight line to the target
    unit: str


def nearest_reachable(scene: Scene) -> Nearest | None:
    """Of the places that the start can reach. None without distances, or if a target is one."""
    world, (start, targets) = scene.world, scene.endpoints()
    if not world.has_coordinates:
        return None
    nearest = _BY_KIND[world.kind](world, world.joined(start), list(targets))
    return None if nearest.node in targets else nearest


def way_out_of_margin(scene: Scene) -> tuple[str, Callable[[], Scene]]:
    """A title for what would mend endpoints that lie in the margin, and the mended scene."""
    grid = grid_of(scene)

    def moved() -> Scene:
        free = grid.passable != 0
        start, *rest = (_nearest_cell(free, *grid.cell(end), math.inf)[1] for end in scene.ends)
        targets = tuple(dict.fromkeys(rest))
        world = grid.with_ends_named(start, targets)
        return replace(scene, world=world, start=start, targets=targets)

    if grid.passable.any():
        return "Move it clear", moved
    return "Remove the radius", lambda: scene.in_units(radius=0)


def _nearest_cell(chosen: Bools, row: int, column: int, most: float) -> tuple[float, int]:
    """The distance to a chosen cell and its node, or ∞ if none is within `most` cells."""
    reach = 8
    while True:
        top, left = max(row - reach, 0), max(column - reach, 0)
        rows, columns = np.nonzero(chosen[top : row + reach + 1, left : column + reach + 1])
        apart = (rows + top - row) ** 2 + (columns + left - column) ** 2
        if len(apart) and apart[best := apart.argmin()] <= reach**2:
            node = (rows[best] + top) * chosen.shape[1] + columns[best] + left
            return math.sqrt(apart[best]), int(node)
        if reach > min(most, sum(chosen.shape)):
            return math.inf, 0
        reach *= 2


def _on_grid(grid: Grid, reached: Ints, targets: list[int]) -> Nearest:
    chosen, best = np.zeros(grid.cells.shape, bool), (math.inf, 0)
    chosen.reshape(-1)[reached] = True
    for target in targets:
        best = min(best, _nearest_cell(chosen, *grid.cell(target), best[0]))
    scale = grid.metres_per_cell
    return Nearest(best[1], best[0] * (scale or 1), "m" if scale else "cells")


def _on_graph(graph: Graph, reached: Ints, targets: list[int]) -> Nearest:
    assert graph.plane is not None
    places = graph.plane[reached]
    each = (np.hypot(*(places - graph.plane[target]).T) for target in targets)
    distance, node = min((float(apart.min()), int(reached[apart.argmin()])) for apart in each)
    return Nearest(node, distance, "m" if graph.geographic else "")


_BY_KIND: dict[str, Callable[[Any, Ints, list[int]], Nearest]] = {
    "grid": _on_grid,
    "graph": _on_graph,
}
