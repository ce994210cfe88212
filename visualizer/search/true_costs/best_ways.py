"""The best path for every place that one endpoint could be moved to, from a single search."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.problems import pose
from visualizer.search.true_costs.distance_field import field_scene
from visualizer.search.true_costs.space import Space, space_of
from visualizer.world.arrays import Floats, Ints
from visualizer.world.scene import Scene

End = Literal["start", "target"]
_BAND = 15_000  # places, which take scipy a few milliseconds
_LONGEST = 200_000  # moves; a longer path cannot be followed within a frame


@dataclass(frozen=True, eq=False)
class BestWays:
    """They lead from any node to the end that stays where it is."""

    moving: End
    nodes: Ints
    distances: Floats
    onward: Ints

    def path(self, scene: Scene) -> Ints | None:
        """From the start to the nearest target, wherever the moving end now is."""
        start, targets = scene.endpoints()
        ends = np.array([start] if self.moving == "start" else targets, self.nodes.dtype)
        places = self.nodes.searchsorted(ends).clip(max=len(self.nodes) - 1)
        distances = np.where(self.nodes[places] == ends, self.distances[places], np.inf)
        if distances.min() == np.inf:
            return None
        place, onward, way = int(places[distances.argmin()]), self.onward.data, []
        for _ in range(_LONGEST):
            way.append(place)
            if (place := onward[place]) < 0:
                return self.nodes[way if self.moving == "start" else way[::-1]]
        return None


def best_ways(scene: Scene, moving: End, progress: Progress = unwatched) -> BestWays:
    problem = pose(field_scene(scene))
    problem = problem if moving == "start" else problem.reversed()
    space = space_of(problem, part_of(progress, 0, 0.3), whole_map=True)
    return BestWays(moving, space.nodes, *_in_bands(space, lambda s: progress(0.3 + 0.7 * s)))


def _in_bands(space: Space, progress: Progress) -> tuple[Floats, Ints]:
    """Dijkstra from the goals, a band of distances at a time.

    scipy holds the interpreter throughout a call, so a single one would stop the window. Each
    call begins at one extra place, which has a move to every place on the rim of what is settled.
    """
    from scipy.sparse import csgraph, csr_array

    size, count = len(space.nodes), len(space.costs)
    left, onward = np.where(space.goals, 0, np.inf), np.full(size, -1, np.int32)
    costs, tails = np.append(space.costs, left), np.append(space.tails, onward)
    firsts, is_open = np.append(space.firsts, np.int32(0)), np.ones(size, bool)
    width, band = 16 * float(np.median(costs[: min(count, 999) or 1]) or 1), max(_BAND, size // 20)
    while len(rim := np.flatnonzero(is_open & (left < np.inf))):
        firsts[-1] = last = count + len(rim)
        costs[count:last], tails[count:last] = left[rim], rim
        rows: Any = costs[:last], tails[:last], firsts
        reached, before, _ = csgraph.dijkstra(
            csr_array(rows, shape=(size + 1, size + 1)),
            indices=np.array([size]),
            limit=float(left[rim].min()) + width,
            min_only=True,
            return_predecessors=True,
        )
        new = np.flatnonzero(is_open & (reached[:size] < np.inf))
        left[new], is_open[new] = reached[new], False
        onward[new] = np.where(before[new] == size, onward[new], before[new])
        counts = firsts[new + 1] - firsts[new]
        moves = (firsts[new] - (counts.cumsum() - counts)).repeat(counts) + np.arange(counts.sum())
        leaving = is_open[tails[moves]]
        heads, beyond = new.repeat(counts)[leaving], tails[moves[leaving]]
        through = left[heads] + costs[moves[leaving]]
        np.minimum.at(left, beyond, through)
        is_best = through == left[beyond]
        onward[beyond[is_best]] = heads[is_best]
        costs[moves] = np.inf  # no later call goes back through them
        width *= min(band / len(new), 2)
        progress(1 - np.count_nonzero(is_open) / size)
    return left, onward
