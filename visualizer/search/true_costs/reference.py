"""The best path, which a verdict holds a search against."""

import math
import time
from collections.abc import Generator
from typing import Self

import numpy as np

from visualizer.progress import Progress, unwatched
from visualizer.search.problems.on_grid import GridProblem
from visualizer.search.record.trace import Trace
from visualizer.search.starting import best_search
from visualizer.search.true_costs.flood import flood
from visualizer.world.arrays import Floats, Ints
from visualizer.world.scene import Scene

_LEAST_TRIED = 20_000  # steps of A*, before a flood is worth its start
_SHARE_TRIED = 1 / 100  # of the cells
_STEPS_AT_ONCE = 128
_PATH_SLICE = 20_000
_SLICE = 0.1  # seconds between two reports


class Reference:
    """It is found a slice at a time. How is decided by counting steps, never by the clock."""

    def __init__(self, scene: Scene) -> None:
        self.done = False
        self.share = 0.0
        self.route: Ints = np.zeros(0, np.int32)  # it may leave out nodes on a straight line
        self.g: Floats = np.zeros(0)  # along the route, scaled as the problem's costs are
        self.why_unknown = ""  # if the search for it gave up
        self._search, self._seconds = best_search(scene), _SLICE
        self._work = self._find()

    @property
    def scaled_cost(self) -> float | None:
        return float(self.g[-1]) if len(self.g) else None

    @property
    def cost(self) -> float | None:
        return None if self.scaled_cost is None else self.scaled_cost / self._search.problem.scale

    def run_for(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.done and (left := deadline - time.perf_counter()) > 0:
            self._seconds = left
            share = next(self._work, None)
            self.done, self.share = share is None, max(self.share, 1 if share is None else share)

    def finish(self, progress: Progress = unwatched) -> Self:
        while not self.done:
            progress(self.share)
            self.run_for(_SLICE)
        return self

    def cancel(self) -> None:
        """Let go of a flood's tables now, rather than at the next collection of cycles."""
        self._work.close()

    def _find(self) -> Generator[float, None, None]:
        search, problem = self._search, self._search.problem
        if isinstance(problem, GridProblem):
            tried = max(_LEAST_TRIED, _SHARE_TRIED * problem.names.size)
            while not search.done and len(search) < tried:
                search.advance(_STEPS_AT_ONCE)
                yield 0
            if not search.done and (way := (yield from flood(problem))):
                self.route, self.g = way
                return
        while not search.done:
            search.run_for(self._seconds)
            yield share_done(search)
        if search.status == "gave up":
            self.why_unknown = search.outcome.reason
        elif search.status == "found":
            openings = [search.outcome.end]
            while earlier := search.ancestors(openings[-1], _PATH_SLICE):
                openings += earlier
                yield self.share
            self.route, self.g = search.route, search.g.values[openings][::-1]


def share_done(trace: Trace) -> float:
    """Nobody knows how long a search will be, but few take more steps than there are nodes."""
    half = math.ceil(trace.problem.names.size / 2)
    return 1.0 if trace.done else len(trace) / (len(trace) + half)
