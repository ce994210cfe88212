"""The record of one search. Steps are stored as changes, never as copies of the lists."""

import math
import time
from array import array
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Self

import numpy as np

from visualizer.errors import InputError
from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.frontier import Priority
from visualizer.search.log import NOBODY, Log, Outcome, Status, gave_up
from visualizer.search.problems import Problem
from visualizer.search.record.column import Column
from visualizer.world.arrays import Ints
from visualizer.world.scene import Scene

_RUNNING = Outcome("running")
_LARGEST_BATCH = 4096
_LARGEST_TIMED_BATCH = 512  # steps can turn costly at once, as when they cross into new tiles
_PATH_SLICE = 20_000


class Trace:
    """Made empty; `advance`, `run_for` or `finish` drives the algorithm and records it.

    Steps count from 1. Openings count from 0, and index `nodes`, `g`, `parents` and `sides`.
    """

    def __init__(self, scene: Scene, algorithm: Algorithm, choices: Sequence[int] = ()) -> None:
        if obstacle := algorithm.obstacle(scene):
            raise InputError(obstacle.reason + obstacle.option)
        began = time.perf_counter()
        self.scene, self.algorithm, self.choices = scene, algorithm, choices
        self.problem = algorithm.pose(scene)
        self.order = algorithm.order(scene.settings)
        self.log = Log(choices)
        self.outcome = _RUNNING
        self.route: Ints = np.zeros(0, np.int32)  # the path's nodes; for JPS, only the jump points
        self.cost: float | None = None
        likely = 2 * scene.world.size
        self.nodes, self.g, self.parents = (Column(kind, 2 * likely) for kind in "idi")
        self.sides = Column("b", 2 * likely)  # 1 for the search from the target
        self.selected = Column("i", likely)  # for each step, an opening or NOBODY
        self.totals = Column("i", likely)  # for each step, the openings made by its end
        self.drop_steps, self.dropped = Column("i", likely), Column("i", likely)
        self.unexpanded = Column("i", likely)  # steps
        self._limit = scene.settings.max_steps or algorithm.step_limit or math.inf
        self._preparation: Iterator[None] | None = self.problem.prepare()
        self._search: Iterator[int] | None = None
        self._ending: Outcome | None = None
        self._chain = array("i")
        self._batch = 16
        self.seconds = time.perf_counter() - began

    def __len__(self) -> int:
        return len(self.selected)

    def __repr__(self) -> str:
        return f"<Trace of {self.algorithm.name}: {self.status}, {len(self)} steps>"

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def done(self) -> bool:
        return self.outcome is not _RUNNING

    @property
    def hit_limit(self) -> bool:
        return self.status == "gave up" and len(self) > self._limit

    @property
    def generated(self) -> int:
        return len(self.nodes)

    @property
    def expanded(self) -> int:
        return self.expanded_by(len(self))

    def expanded_by(self, step: int) -> int:
        return step - int(np.searchsorted(self.unexpanded.values, np.int32(step), "right"))

    def dropped_by(self, step: int) -> int:
        return int(np.searchsorted(self.drop_steps.values, np.int32(step), "right"))

    @cached_property
    def guarantee(self) -> Guarantee:
        return self.algorithm.guarantee(self.problem)

    @property
    def values(self) -> tuple[str, ...]:
        """Which of f, g and h the algorithm has a use for, the deciding one first."""
        deciding = self.order.name if isinstance(self.order, Priority) else self.algorithm.rounds
        if deciding == "f":
            return "f", "g", "h"
        return ("h", "g") if deciding == "h" else ("g",)

    @cached_property
    def reversed_problem(self) -> Problem:
        return self.problem.reversed()

    @property
    def path_nodes(self) -> list[int]:
        return self.problem.fill_in(self.route.tolist())

    @property
    def path(self) -> list[Hashable]:
        """From start to target, each node as its name or (row, column). Empty if none was found."""
        return self.scene.world.keys(self.path_nodes)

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
        if self._preparation is not None and next(self._preparation, True):
            self._preparation, self._search = None, self.algorithm.search(self.problem, self.log)
        if self._search is not None:
            self._record(self._search, int(min(steps, self._limit + 1 - len(self))))
        if self._ending is not None:
            self._follow_path(self._ending)
        self.seconds += time.perf_counter() - began

    def _record(self, search: Iterator[int], steps: int) -> None:
        selected, nodes, totals = self.log.selected, self.log.nodes, []
        try:
            for _ in range(steps):
                selected.append(next(search))
                totals.append(len(nodes))
            if len(self) + steps > self._limit:
                self._ending = gave_up(f"it reached the limit of {self._limit:,} steps")
        except StopIteration as stop:
            self._ending = ending = stop.value
            if ending.last_step != NOBODY:
                if ending.last_step == ending.end:
                    self.log.leave_unexpanded()
                selected.append(ending.last_step)
                totals.append(len(nodes))
        self._store(totals)
        if self._ending is not None:
            self._search, self.log.chores = None, []

    def _store(self, totals: list[int]) -> None:
        log, first_step, first_opening = self.log, len(self) + 1, len(self.nodes)
        self.nodes.take_from(log.nodes)
        self.g.take_from(log.costs)
        selected = self.selected.take_from(log.selected)
        made = self.totals.take_from(totals)
        counts = made.copy()
        counts[1:] -= made[:-1]
        made += first_opening
        count = len(self.nodes) - first_opening
        self.parents.grow(count)[:] = selected.repeat(counts)
        self.sides.grow(count)[:] = 0
        log.unexpanded += ((selected == NOBODY).nonzero()[0] + first_step).tolist()
        log.unexpanded.sort()
        self.unexpanded.take_from(log.unexpanded)
        if log.backward:
            self.sides.values[log.backward] = 1
        if log.adopted:
            openings, parents = np.array(log.adopted).T
            self.parents.values[openings] = parents
        if log.dropped:
            self.drop_steps.take_from([step for step, _ in log.dropped])
            self.dropped.take_from([opening for _, opening in log.dropped])
        log.backward, log.adopted, log.dropped = [], [], []
        log.steps_stored = len(self)

    def _follow_path(self, ending: Outcome) -> None:
        """Walk back from the end, a slice at a time: a depth-first path can be millions long."""
        if ending.path is not None:
            self.route, self.cost = np.array(ending.path[0]), ending.path[1] / self.problem.scale
        elif ending.status == "found":
            self._chain = self._chain or array("i", [ending.end])
            self._chain.fromlist(self.ancestors(self._chain[-1], _PATH_SLICE))
            if self.parents.values[self._chain[-1]] != NOBODY:
                return
            chain, cost = np.asarray(self._chain)[::-1], self.g.values[ending.end]
            if ending.rest != NOBODY:
                chain = np.append(chain, np.array(self.ancestors(ending.rest, len(self)), np.int32))
                cost += self.g.values[ending.rest]
            self.route = self.nodes.values[chain]
            self.cost = float(cost) / self.problem.scale
        self.outcome, self._ending, self._chain = ending, None, array("i")

    def ancestors(self, opening: int, most: int) -> list[int]:
        """The parent of an opening, its parent, and so on."""
        parents, line = self.parents.values.data, []
        for _ in range(most):
            if (opening := parents[opening]) == NOBODY:
                break
            line.append(opening)
        return line
