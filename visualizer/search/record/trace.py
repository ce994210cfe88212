"""The record of one search. Steps are stored as changes, never as copies of the lists."""

import time
import weakref
from array import array
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from visualizer.progress import Progress, unwatched
from visualizer.search.algorithm import Algorithm, Line
from visualizer.search.frontier import Guide, make_frontier
from visualizer.search.log import NOBODY, Log, Outcome, Status
from visualizer.search.problem import Problem
from visualizer.search.promises import Conditions, Guarantee
from visualizer.search.record.branching import effective_branching
from visualizer.search.record.limits import Limits
from visualizer.search.record.record import Record
from visualizer.search.smoothing import Smoothed, can_smooth, smoothing
from visualizer.search.true_costs.faults import Faults, faults_of
from visualizer.world.arrays import Ints
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

_RUNNING = Outcome("running")
_LARGEST_BATCH = 4096
_LARGEST_TIMED_BATCH = 512  # steps can turn costly at once, as when they cross into new tiles
_PATH_SLICE = 20_000


class Trace(Record):
    """Made empty; `advance`, `run_for` or `finish` drives the algorithm and records it."""

    def __init__(
        self, problem: Problem, algorithm: Algorithm, settings: Settings, guide: Guide | None = None
    ) -> None:
        self.algorithm = algorithm = algorithm.under(settings)
        super().__init__(problem, Log(), algorithm.order, algorithm.rule(problem, settings))
        self.settings, self.guide = settings, guide
        self.scene: Scene | None = problem.scene  # as it was posed: of a tour, that has the map
        self.words = algorithm.words(settings, self.repeats)
        self.outcome = _RUNNING
        self.route: Ints = np.zeros(0, np.int32)  # the path's nodes; for JPS, only the jump points
        self.scaled_cost: float | None = None
        self.smoothed: Smoothed | None = None  # the route pulled straight, if that is asked for
        self.seconds = 0.0  # of the search itself; `problem.preparation` is apart
        self.faults: Faults | None = None  # of its h; from `find_faults`, or another process

        in_rounds = bool(algorithm.repeats and algorithm.repeats.is_tree_search)
        self._limits = Limits(
            self, settings.max_steps, in_rounds, guide.unled + len(guide.wanted) if guide else 0
        )
        self._side_work: Iterator[None] | None = problem.prepare()  # and at the end, smoothing
        self._search: Iterator[int] | None = None
        self._ending: Outcome | None = None
        self._chain = array("i")
        self._batch = 16

    def __repr__(self) -> str:
        return f"<Trace of {self.algorithm.name}: {self.status}, {len(self)} steps>"

    def _repr_html_(self) -> str | None:
        """A notebook shows it as a player."""
        from visualizer import notebook

        return notebook.player(self) if self.scene else None

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def done(self) -> bool:
        return self.outcome is not _RUNNING

    @property
    def was_stopped(self) -> bool:
        """Whether it was ended from outside, at a limit or in a loop."""
        return self.done and self._limits.is_reached

    @property
    def cost(self) -> float | None:
        return self.smoothed.cost if self.smoothed else self.search_cost

    @property
    def search_cost(self) -> float | None:
        """Of the path as it was found, before any smoothing."""
        return None if self.scaled_cost is None else self.scaled_cost / self.problem.scale

    @property
    def path_nodes(self) -> list[int]:
        return self.smoothed.corners if self.smoothed else self.problem.fill_in(self.route.tolist())

    @property
    def path(self) -> list[Hashable]:
        """From start to target: names, (row, column) or (x, y). Empty if none was found."""
        if self.scene and self.scene.world.xy:
            return list(map(self.scene.world.xy_of, self.path_places.tolist()))
        return self.problem.names.keys(self.path_nodes)

    @property
    def path_places(self) -> Ints:
        """The path on the map, with every cell that a jump passes."""
        return np.array(self.problem.places(self.path_nodes), np.int64)

    @property
    def actions(self) -> list[object]:
        """The moves along the path, each None unless the problem names it."""
        return [self.problem.action(*move) for move in pairwise(self.path_nodes)]

    @property
    def branching_factor(self) -> float | None:
        """The effective one, b*. None unless a path of at least one move was found."""
        return self._branching_factor if self.status == "found" else None

    @cached_property
    def _branching_factor(self) -> float | None:
        children = int(np.count_nonzero(self.parents.values != NOBODY))
        return effective_branching(children, len(self.problem.fill_in(self.route.tolist())) - 1)

    @cached_property
    def pseudocode(self) -> list[Line]:
        return self.algorithm.pseudocode(self.settings, self.repeats)

    @cached_property
    def settings_used(self) -> set[str]:
        return self.algorithm.settings_used(self.settings)

    @property
    def heuristic(self) -> str | None:
        """The name of the h that it really uses, if it uses one."""
        return self.problem.heuristic if "heuristic" in self.settings_used else None

    def find_faults(self, progress: Progress = unwatched) -> Faults:
        self.faults = self.faults or faults_of(self.problem, progress)
        return self.faults

    @property
    def guarantee_needs_truth(self) -> bool:
        """Whether asking for the guarantee would first have to `find_faults`."""
        problem = self.problem
        return bool(self.heuristic) and problem.can_check_h and not problem.consistent

    @cached_property
    def guarantee(self) -> Guarantee:
        def is_admissible(problem: Problem) -> bool:
            if not problem.can_check_h:
                return False
            faults = self.find_faults() if problem is self.problem else faults_of(problem)
            return faults.is_admissible

        given = Conditions(self.problem, self.settings, self.repeats, is_admissible)
        return self.algorithm.guarantee(given)

    def finish(self) -> Self:
        while not self.done:
            self.advance(_LARGEST_BATCH)
        return self

    def run_for(self, seconds: float) -> None:
        """Work for about that long, in batches sized by how long the last one took."""
        deadline = (now := time.perf_counter()) + seconds
        while not self.done and now < deadline:
            began, steps = now, len(self)
            self.advance(self._batch)
            self._do_chores(len(self) - steps)
            now = time.perf_counter()
            if len(self) > steps:
                fitting = int(self._batch * seconds / 4 / max(now - began, 1e-6))
                self._batch = max(1, min(fitting, 2 * self._batch, _LARGEST_TIMED_BATCH))

    def _do_chores(self, effort: int) -> None:
        """They change no step, but keep any one step from taking long."""
        for chore in self.log.chores:
            left = effort
            while left > 0:
                left -= next(chore)

    def advance(self, steps: int) -> None:
        """Do one short piece of work: a slice of preparation or of the path, or that many steps."""
        began = time.perf_counter()
        if self._side_work is not None and not next(self._side_work, True):
            if self.scaled_cost is not None:  # smoothing counts; preparation is told apart
                self.seconds += time.perf_counter() - began
            return
        self._side_work = None
        began = time.perf_counter()
        if not len(self):
            self._search = self._begin()
        if self._search is not None:
            self._record(self._search, min(steps, self._limits.steps_left(self)))
        if self._ending is not None:
            self._follow_path(self._ending)
        self.seconds += time.perf_counter() - began

    def _begin(self) -> Iterator[int]:
        rules = self.order, self.repeats, self.guide
        frontier = make_frontier(self.problem, self.log, *rules, not self.algorithm.opens_all)
        if self.algorithm.opens_all:
            problem = frontier.sifted()
        else:
            problem = self.problem.following(self.log, frontier.reached, "any")
        return self.algorithm.search(problem, frontier, self.settings)

    def _record(self, search: Iterator[int], steps: int) -> None:
        try:
            next(search)  # the first time this may make two steps; after that, each makes one
            for _ in range(steps - len(self.log.selected)):
                next(search)
        except StopIteration as stop:
            self._ending = stop.value
        self.store()
        self._ending = self._ending or self._limits.outcome(self)
        if self._ending is not None:
            self._search, self.log.chores = None, []

    def _follow_path(self, ending: Outcome) -> None:
        """Walk back from the end, a slice at a time: a depth-first path can be millions long."""
        if ending.path is not None:
            self.route, self.scaled_cost = np.array(ending.path[0]), ending.path[1]
        elif ending.status == "found":
            self._chain = self._chain or array("i", [ending.end])
            self._chain.fromlist(self.ancestors(self._chain[-1], _PATH_SLICE))
            if self.parents.values[self._chain[-1]] != NOBODY:
                return
            chain, cost = np.asarray(self._chain)[::-1], self.g.values[ending.end]
            if ending.rest != NOBODY:
                chain = np.append(chain, np.array(self.ancestors(ending.rest, len(self)), np.int32))
                cost += self.g.values[ending.rest]
            self.route, self.scaled_cost = self.nodes.values[chain], float(cost)
        self._ending, self._chain = None, array("i")
        if self.search_cost is not None and can_smooth(self.problem.scene):
            # Weakly, so that a search which is given up meanwhile is freed at once.
            self._side_work = Trace._smooth(weakref.proxy(self), ending, self.search_cost)
        else:
            self.outcome = ending

    def _smooth(self, ending: Outcome, cost: float) -> Iterator[None]:
        self.smoothed = yield from smoothing(self.problem, self.route.tolist(), cost)
        self.outcome = ending
        yield
