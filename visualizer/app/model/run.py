"""One search in the window, driven a few milliseconds at a time."""

import threading
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.app.model.lead import Lead
from visualizer.app.model.storage.watch import Watch
from visualizer.classroom.quiz import question_step
from visualizer.errors import InputError
from visualizer.explain.appraisal import Appraisal
from visualizer.explain.verdict import Verdict
from visualizer.search.algorithm import Algorithm, Obstacle
from visualizer.search.frontier import Guide
from visualizer.search.problems.touring import as_searched
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.search.starting import lacks_landmarks, obstacle_to, start_search
from visualizer.search.true_costs.reference import Reference
from visualizer.user_code.stand_in import StandIn
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene, is_external, is_log, is_python

if TYPE_CHECKING:
    from visualizer.user_code.attempt import Attempt, Exploration
    from visualizer.user_code.explored import Explored
    from visualizer.user_code.replay import OwnAlgorithm

_SLOW_TO_FREE = 200_000  # steps
_SETTLE = 0.15  # seconds to wait before starting a user's code, so that a drag starts it once


def _free_elsewhere(thing: object, steps: int) -> None:
    """Let the last reference to a long search die in another thread."""
    if steps > _SLOW_TO_FREE:
        timer = threading.Timer(0.2, lambda thing: None, [thing])
        timer.daemon = True
        timer.start()


class Run:
    def __init__(self, scene: Scene, lead: Lead | None = None) -> None:
        self.scene, self.lead = scene, lead
        self._led = scene = (
            replace(scene, settings=lead.version) if lead and lead.version else scene
        )
        self.appraisal: Appraisal | None = None
        self.stand_in: Snapshot | None = None  # the search before an edit, until this catches up
        self.obstacle: Obstacle | None = None
        self.error: str | None = None
        self.printed = ""
        self._attempt: Attempt | Exploration | None = None
        self._found = 0
        self._born = time.monotonic()
        self.is_external = is_external(name := scene.settings.algorithm)
        self.is_log, self._is_python = is_log(name), is_python(name)
        own_problem = scene.world.file if isinstance(scene.world, StandIn) else None
        self.files = [Path(name)] * self.is_external + ([own_problem] if own_problem else [])
        self._watch = Watch(self.files)
        self.version = self._watch.version
        # Each search numbers a puzzle's states for itself, as its table of steps does.
        is_puzzle = isinstance(scene.world, Puzzle)
        self.searched = scene.for_sending() if is_puzzle else as_searched(scene)
        if not self.files:
            self.obstacle = obstacle_to(scene, algorithm := find_algorithm(name))
            if not (self.obstacle or self.awaits_landmarks):
                self.begin(algorithm)

    def begin(self, algorithm: Algorithm) -> None:
        self.appraisal = Appraisal(
            self.scene, start_search(self.searched, algorithm, self._guide())
        )
        self.appraisal.trace.withheld = self.lead.withheld if self.lead else None

    def _guide(self) -> Guide | None:
        return self.lead.new_guide() if self.lead else None

    @cached_property
    def _why_impossible(self) -> str | None:
        return self.searched.world.why_impossible

    @property
    def why_impossible(self) -> str | None:
        """Of a user's problem, it is known once that has run."""
        return None if isinstance(self.searched.world, StandIn) else self._why_impossible

    @property
    def history(self) -> History | None:
        return self.appraisal.history if self.appraisal else None

    @property
    def verdict(self) -> Verdict | None:
        return self.appraisal.verdict if self.appraisal else None

    @property
    def best(self) -> Reference | None:
        return self.appraisal.best if self.appraisal else None

    @property
    def guarantee(self) -> str:
        """Nothing until it is known: on a graph, that can take a search of its own."""
        is_known = self.appraisal and self.appraisal.knows_guarantee
        return self.appraisal.trace.guarantee.text if self.appraisal and is_known else ""

    @property
    def trace(self) -> Trace | None:
        return self.history.trace if self.history else None

    @property
    def steps(self) -> int:
        return self.history.steps if self.history else 0

    @property
    def is_whole(self) -> bool:
        return self.history is not None and self.history.is_whole

    @property
    def is_asking(self) -> bool:
        """Whether it waits at a quiz's question."""
        guide = self.trace.guide if self.trace and self.lead and self.lead.asks else None
        return guide is not None and guide.step == self.steps + 1

    @property
    def searching(self) -> bool:
        return not (self.obstacle or self.error or self.is_whole or self.is_asking)

    @property
    def judging(self) -> bool:
        return self.is_whole and self.verdict is None

    @property
    def problem(self) -> str | None:
        """Why it cannot run, or where a user's code went wrong."""
        if self._is_python and self.trace and self.trace.status == "gave up":
            return self.trace.outcome.reason
        return self.scene.settings.words(self.obstacle.reason) if self.obstacle else self.error

    @property
    def states_found(self) -> int:
        """While a user's problem is searched in its own process."""
        if self._attempt:
            self._found = max(self._found, self._attempt.states_found)
        return self._found

    @property
    def code_changed(self) -> bool:
        return self._watch.has_changed

    @property
    def has_settled(self) -> bool:
        return time.monotonic() > self._born + _SETTLE

    @property
    def awaits_log(self) -> bool:
        return self.is_log and self._is_waiting and not self.awaits_landmarks

    @property
    def awaits_landmarks(self) -> bool:
        return self._is_waiting and lacks_landmarks(self.searched)

    @property
    def _is_waiting(self) -> bool:
        return not (self.appraisal or self.obstacle or self.error)

    def search(self, seconds: float) -> None:
        if self.awaits_landmarks:
            return
        if self.appraisal is None and not self.files:
            self.begin(find_algorithm(self.scene.settings.algorithm))
        elif self.appraisal is None and not self.is_log:
            self._await_code()
        if self.appraisal and self.lead and self.lead.asks:
            self.appraisal.trace.run_for(seconds)
            self.appraisal.history.update(question_step(self.appraisal.trace))
        elif self.appraisal:
            self.appraisal.search(seconds)

    def judge(self, seconds: float) -> None:
        if self.appraisal:
            self.appraisal.judge(seconds)

    def cancel(self) -> None:
        if self._attempt:
            self._attempt.cancel()
        if self.best:
            self.best.cancel()
        _free_elsewhere(self, self.steps)

    def succeed(self, old: "Run", step: int) -> None:
        """Keep what the old run showed at that step, if only an edit of the map parts the two."""
        now, was = self.scene, old.scene
        edited = (now.world, now.start, now.targets) != (was.world, was.start, was.targets)
        if edited and now.settings == was.settings and now.world.size == was.world.size:
            self.stand_in = old.stand_in or old.snapshot(step)

    def drop_stand_in(self) -> None:
        if self.stand_in:
            _free_elsewhere(self.stand_in, self.stand_in.history.steps)
            self.stand_in = None

    def snapshot(self, step: int) -> Snapshot | None:
        """After that step, or after the last so far."""
        if self.history is None or not self.steps:
            return None
        return Snapshot(self.history, min(step, self.steps))

    def _await_code(self) -> None:
        from visualizer.user_code.attempt import Attempt, Exploration
        from visualizer.user_code.replay import OwnAlgorithm

        try:
            if self._attempt is None and self.has_settled:
                self._attempt = (
                    Attempt(self.scene, self.files[0])
                    if self.is_external
                    else Exploration(self._led, self.files[0], self._guide())
                )
            if not (self._attempt and (result := self._attempt.poll())):
                return
            self.printed = result.printed
            if isinstance(result, OwnAlgorithm):
                self._replay(result)
            elif result.ending.explored:
                self._search_again(result.ending.explored)
            else:
                self.error = result.reason
        except InputError as error:
            self.error = str(error)

    def _replay(self, algorithm: "OwnAlgorithm") -> None:
        if algorithm.explored:
            self._take_over(algorithm.explored)
        self.begin(algorithm)
        assert self.trace is not None
        self.trace.seconds = time.monotonic() - self._born - _SETTLE

    def _search_again(self, explored: "Explored") -> None:
        self._take_over(explored)
        algorithm, scene = find_algorithm(self.scene.settings.algorithm), self.scene
        if obstacle := obstacle_to(self.searched, algorithm):
            self.obstacle = obstacle._replace(
                fixed=lambda: replace(obstacle.fixed(), world=scene.world)
            )
        else:
            self.begin(algorithm)

    def _take_over(self, explored: "Explored") -> None:
        assert isinstance(self.scene.world, StandIn)
        self.scene.world.heuristics[:] = explored.heuristics
        self.searched = replace(self._led, world=explored.as_puzzle())
