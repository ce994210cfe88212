"""An h from the true distances to a few landmarks.

By the triangle inequality, a node that is 30 from a landmark is at least 20 from a target that is
10 from it. The best such bound over all the landmarks is admissible and consistent.
"""

import time
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from visualizer.progress import Progress, unwatched
from visualizer.search.problem import Problem
from visualizer.search.true_costs.space import space_of
from visualizer.world.arrays import Floats, Ints
from visualizer.world.estimating.estimates import Estimate
from visualizer.world.scene import Scene
from visualizer.world.world import World

COUNT = 8
_LEAST_SHARE = 0.05  # of the map, for a part that is cut off to get landmarks of its own


class Landmarks:
    """They belong to one world. An edit makes a new world, which gets new ones."""

    def __init__(self, world: World, moves: int, cut_corners: bool) -> None:
        self.nodes: list[Ints] = []  # each round has one landmark in every large part of the map
        self.to: Floats = np.zeros((0, 0))  # by round and node: the distance to its landmark
        self.back: Floats = self.to  # from it; the same array where every way costs the same back
        self.caps: Floats = self.to  # for those two, by round: what stands for no way at all
        self.seconds = 0.0

    @staticmethod
    def of(scene: Scene) -> "Landmarks":
        return scene.world.derived(Landmarks, scene.settings.moves, scene.settings.cut_corners)

    def take_over(self, built: "Landmarks") -> None:
        """From a copy of the world, as in another process."""
        vars(self).update(vars(built))

    def build(self, problem: Problem, progress: Progress = unwatched) -> None:
        """Each landmark is the node that lies farthest from those before it."""
        if self.nodes:
            return
        from scipy.sparse import csgraph, csr_array

        began, space = time.perf_counter(), space_of(problem, unwatched, whole_map=True)
        size, count = len(space.nodes), min(COUNT, max(len(space.nodes) // 4, 1))
        inward: Any = csr_array((space.costs, space.tails, space.firsts), shape=(size, size))
        assert problem.scene is not None
        is_symmetric = problem.scene.world.is_symmetric
        ways = [inward] if is_symmetric else [inward, inward.T.tocsr()]
        tables = [np.zeros((count, problem.names.size)) for _ in ways]
        caps = np.zeros((len(ways), count))
        _, part_of = csgraph.connected_components(inward, connection="weak")
        sizes = np.bincount(part_of)
        large = np.flatnonzero(sizes >= min(_LEAST_SHARE * size, sizes.max()))
        parts = [np.flatnonzero(part_of == part) for part in large]

        def measure(places: Ints) -> list[Floats]:
            return [csgraph.dijkstra(way, indices=places, min_only=True) for way in ways]

        nearest, rounds = reduce(np.minimum, measure(np.array([part[0] for part in parts]))), []
        for number in range(count):
            rounds.append(np.array([part[nearest[part].argmax()] for part in parts]))
            distances = measure(rounds[-1])
            nearest = reduce(np.minimum, [*distances, *[nearest] * bool(number)])
            for table, cap, row in zip(tables, caps, distances, strict=True):
                # A cap keeps every bound true, and ∞ − ∞ out of them.
                cap[number] = row[row < np.inf].max() + problem.scale
                table[number, space.nodes] = np.minimum(row, cap[number])
            progress((number + 1) / count)
        to, back = (-1, 0) if problem.backward else (0, -1)
        self.to, self.back, self.caps = tables[to], tables[back], caps[[to, back]]
        self.nodes = [space.nodes[places] for places in rounds]
        self.seconds = time.perf_counter() - began


class Bound(NamedTuple):
    """One landmark's distances, whose difference is a node's h."""

    number: int  # from 1
    is_towards: bool  # they are of the ways to the landmark, and else from it
    here: float
    there: float  # of the target
    cap: float


class ByLandmarks(Estimate):
    """Never lower than `floor`, which must be consistent too."""

    def __init__(self, landmarks: Landmarks, problem: Problem, floor: Estimate) -> None:
        self.landmarks, self._floor, self._targets = landmarks, floor, problem.targets
        self._to, self._back = landmarks.to, landmarks.back
        if problem.backward:
            self._to, self._back = self._back, self._to

    def __call__(self, nodes: Any) -> Any:
        h = self._lowest(self._to[:, nodes], self._back[:, nodes], self._floor(nodes))
        return float(h) if isinstance(nodes, int) else h

    def over(self, rows: slice, columns: slice, width: int) -> Any:
        to, back = (t.reshape(len(t), -1, width)[:, rows, columns] for t in (self._to, self._back))
        return self._lowest(to, back, self._floor.over(rows, columns, width))

    def bounds(self, to: Floats, back: Floats, target: int) -> Floats:
        """What each round's landmark says of the way from some nodes to the target."""
        shape = (-1, *[1] * (to.ndim - 1))
        ahead = to - self._to[:, target].reshape(shape)
        if self._back is self._to:
            return np.abs(ahead, out=ahead)
        return np.maximum(ahead, self._back[:, target].reshape(shape) - back, out=ahead)

    def deciding(self, node: int) -> Bound | None:
        """In a search towards the targets. None where the floor is higher than every bound."""
        to, back = self._to[:, node], self._back[:, node]
        target = min(self._targets, key=lambda target: self.bounds(to, back, target).max())
        best = int((bounds := self.bounds(to, back, target)).argmax())
        if bounds[best] <= 0 or bounds[best] < self._floor(node):
            return None
        is_towards = self._back is self._to or to[best] - self._to[best, target] == bounds[best]
        row = (self._to if is_towards else self._back)[best]
        cap = self.landmarks.caps.item(int(not is_towards), best)
        return Bound(best + 1, bool(is_towards), row.item(node), row.item(target), cap)

    def _lowest(self, to: Floats, back: Floats, floor: Any) -> Any:
        each = (self.bounds(to, back, target).max(axis=0) for target in self._targets)
        return np.maximum(reduce(np.minimum, each), floor)
