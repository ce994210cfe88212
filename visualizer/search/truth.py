"""The right answers, against which a search and its heuristic are judged."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from visualizer.search.algorithms.best_first import ASTAR, UCS
from visualizer.search.algorithms.jump_point import JPS
from visualizer.search.log import NOBODY
from visualizer.search.problems import Problem, pose
from visualizer.search.problems.on_graph import exceeds
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Bools, Floats, Ints, sparse_zeros
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings


def _plainly(scene: Scene) -> Scene:
    """The same moves, with no setting that could cost the optimum."""
    settings = scene.settings
    return replace(scene, settings=Settings(moves=settings.moves, cut_corners=settings.cut_corners))


def best_search(scene: Scene) -> Trace:
    """A search, not yet run, that is sure to find the cheapest path along the moves."""
    scene = _plainly(scene)
    if not isinstance(scene.world, Grid):
        return Trace(scene, UCS)
    # JPS first builds tables for the whole map, which a short query would not repay.
    is_short = 50 * math.dist(*map(scene.world.cell, scene.endpoints())) ** 2 < scene.world.size
    return Trace(scene, ASTAR if is_short or JPS.obstacle(scene) else JPS)


class TrueDistances:
    """Every node's cheapest cost to the target, found by UCS from the target backwards."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        scene = _plainly(problem.scene)
        endless = pose(scene, problem.backward).reversed()
        endless.target = NOBODY
        self._flood = Trace(scene, replace(UCS, pose=lambda scene: endless))
        self._taken_in = 0
        self._known = sparse_zeros((scene.world.size,), bool)
        self._distances = sparse_zeros((scene.world.size,), float)

    @property
    def done(self) -> bool:
        return self._flood.done

    def run_for(self, seconds: float) -> None:
        self._flood.run_for(seconds)
        self._take_in()

    def finish(self) -> Self:
        self._flood.finish()
        self._take_in()
        return self

    def _take_in(self) -> None:
        flood = self._flood
        closed = flood.selected.values[self._taken_in :]
        closed, self._taken_in = closed[closed != NOBODY], len(flood)
        self._known[flood.nodes.values[closed]] = True
        self._distances[flood.nodes.values[closed]] = flood.g.values[closed]

    def of(self, nodes: Ints) -> Floats:
        """The distances as people read them; ∞ for a node not known to reach the target."""
        return np.where(self._known[nodes], self._distances[nodes] / self._problem.scale, np.inf)

    def overestimated(self, nodes: Ints) -> Bools:
        return exceeds(self._problem.estimate(nodes) / self._problem.scale, self.of(nodes))
