"""Every node's true cost to a goal, and where a heuristic is at fault against it."""

from functools import cached_property
from typing import Any

import numpy as np

from visualizer.progress import Progress, unwatched
from visualizer.search.problem import Problem
from visualizer.search.true_costs.space import Space, space_of
from visualizer.world import regions
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.numbers import exceeds

_PIECE = 20_000  # nodes whose h is worked out between two reports
_MOVES_AT_ONCE = 2_000_000
_ROUNDING = 1 + 1e-13  # what a long sum of costs can be out by


class Truth:
    """Each array has a value, scaled as the problem's costs are, for each place in `space`.

    In a part of a space, a cheaper way may lead through what was not explored. So the true cost
    is known to lie from `at_least` to `at_most`; in a whole space the two are the same.
    """

    def __init__(
        self, problem: Problem, progress: Progress = unwatched, whole_map: bool = False
    ) -> None:
        self.problem = problem
        self.space = space = space_of(problem, progress, whole_map)
        self.at_most, self.onward = _ways_to(space, space.goals)  # `onward` is below 0 for none

    @cached_property
    def at_least(self) -> Floats:
        space = self.space
        return (
            self.at_most if space.is_whole else _ways_to(space, space.goals | space.unexplored)[0]
        )

    def on_best_paths(self, progress: Progress = unwatched) -> Ints:
        """The places that lie on some cheapest path from the start."""
        space, left = self.space, self.at_most
        start = int(np.searchsorted(space.nodes, self.problem.start))
        if left[start] == np.inf:
            return np.zeros(0, np.int32)
        wasteless = []
        for first in range(0, len(space.nodes), _PIECE):
            firsts = space.firsts[first : first + _PIECE + 1]
            moves = slice(firsts[0], firsts[-1])
            heads = np.arange(first, first + len(firsts) - 1, dtype=np.int32).repeat(
                np.diff(firsts)
            )
            tails = space.tails[moves]
            near = np.flatnonzero(space.costs[moves] + left[heads] <= left[tails] * _ROUNDING)
            wasteless.append(np.array([tails[near], heads[near]]))
            progress(first / len(space.nodes))
        tails, heads = np.concatenate(wasteless, axis=1)
        return regions.of_arcs(len(space.nodes), tails, heads, start)

    def estimates(self, problem: Problem | None = None, progress: Progress = unwatched) -> Floats:
        """The h of this problem, or of another one on the same world."""
        nodes, h = self.space.nodes, np.zeros(len(self.space.nodes))
        for first in range(0, len(nodes), _PIECE):
            piece = slice(first, first + _PIECE)
            h[piece] = (problem or self.problem).estimate(nodes[piece].astype(np.int64))
            progress(first / len(nodes))
        return h

    def overestimated(self, h: Floats) -> Bools:
        """The places where that is certain."""
        return np.asarray(exceeds(h, self.at_most))

    def inconsistent(self, h: Floats) -> Ints:
        """The moves along which h falls by more than they cost."""
        space, found = self.space, [np.zeros(0, np.intp)]
        for first in range(0, len(space.costs), _MOVES_AT_ONCE):
            piece = slice(first, first + _MOVES_AT_ONCE)
            falls = exceeds(h[space.tails[piece]], space.costs[piece] + h[space.heads[piece]])
            found.append(first + np.flatnonzero(falls))
        return np.concatenate(found)


def true_costs(problem: Problem) -> Floats:
    """For each node of a graph, as people read it; ∞ where no target can be reached."""
    return Truth(problem).at_most / problem.scale


def _ways_to(space: Space, ends: Bools) -> tuple[Floats, Ints]:
    """Each place's distance to the nearest end, and the next place on its way there."""
    from scipy.sparse import csgraph, csr_array

    size = len(space.nodes)
    if not ends.any():
        return np.full(size, np.inf), np.full(size, -1)
    # Built row by row, since from pairs scipy would add parallel moves together.
    rows: Any = space.costs, space.tails, space.firsts
    backward = csr_array(rows, shape=(size, size))
    distances, onward, _ = csgraph.dijkstra(
        backward, indices=np.flatnonzero(ends), min_only=True, return_predecessors=True
    )
    return distances, onward
