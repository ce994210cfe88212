"""Gets each search the tables that it waits for, or that its board shows."""

import sys
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from visualizer.app.model.document import bare
from visualizer.app.model.run import Run
from visualizer.app.model.work import tasks
from visualizer.app.model.work.jobs import Jobs
from visualizer.search.starting import build_landmarks
from visualizer.search.true_costs.distance_field import DistanceField, distance_field, field_scene
from visualizer.search.true_costs.landmarks import Landmarks
from visualizer.world.grid import Grid
from visualizer.world.nearest import Nearest, nearest_reachable

_AT_ONCE = 6000  # nodes of a map, which take part of a frame
_IN_A_THREAD = 70_000  # nodes; scipy's Dijkstra holds the interpreter, so more need a process
_SETTLE = 0.2  # seconds to wait before starting a process, so that a drag starts one
_SLOT = "survey"


class _Request(NamedTuple):
    title: str
    work: Callable[..., Any]
    where: Literal["here", "thread", "process"]
    deliver: Callable[[Any], object] = lambda answer: None


class Surveyor:
    """Answers are kept by what they depend on, so panes and algorithms share them.

    One job runs at a time, since each can take much memory.
    """

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._answers: dict[Hashable, Any] = {}  # None if it is under way, failed or was cancelled
        self._serving: Hashable = None
        self._since = 0.0

    def field(self, run: Run) -> DistanceField | None:
        return self._answers.get(_key("field", run))

    def nearest(self, run: Run) -> Nearest | None:
        return self._answers.get(_key("nearest", run))

    def gets_no_landmarks(self, run: Run) -> bool:
        return run.awaits_landmarks and self._was_given_up(_landmarks_key(run))

    def follow(self, runs: Sequence[Run], overlay: str | None) -> bool:
        """Call it before the runs are judged. Returns whether anything has yet to be started."""
        wanted = dict(need for run in runs for need in _needs(run, overlay))
        self._answers = {key: answer for key, answer in self._answers.items() if key in wanted}
        if self._is_working and self._serving not in wanted:
            self._jobs.cancel(_SLOT)
        left = {key: ask() for key, ask in wanted.items() if key not in self._answers}
        for key, request in left.items():
            if request.where == "here":
                self._keep(key, request, request.work())
        if not self._is_working:
            self._serve(next((key for key in left if key not in self._answers), None), left)
        for run in runs:
            if run.appraisal:
                run.appraisal.awaits_faults = not self._was_given_up(run)
        return bool(left)

    @property
    def _is_working(self) -> bool:
        return any(job.slot == _SLOT for job in self._jobs.running)

    def _was_given_up(self, key: Hashable) -> bool:
        is_under_way = key == self._serving and self._is_working
        return self._answers.get(key, True) is None and not is_under_way

    def _serve(self, key: Hashable, requests: dict[Hashable, _Request]) -> None:
        if key != self._serving:
            self._serving, self._since = key, time.monotonic()
        if key is None:
            return
        title, work, where, _ = request = requests[key]
        if not (apart := where == "process") or time.monotonic() > self._since + _SETTLE:
            self._answers[key] = None
            keep = partial(self._keep, key, request)
            self._jobs.start(title, work, keep, apart=apart, reports=apart, slot=_SLOT)

    def _keep(self, key: Hashable, request: _Request, answer: object) -> None:
        self._answers[key] = answer
        request.deliver(answer)


def _needs(run: Run, overlay: str | None) -> Iterator[tuple[Hashable, Callable[[], _Request]]]:
    """The most urgent first. True costs are of one run's h, so the run is their key."""
    trace = run.trace
    if run.awaits_landmarks:
        yield _landmarks_key(run), partial(_ask_landmarks, run)
    if trace and not trace.faults and (overlay == "overestimates" or trace.guarantee_needs_truth):
        yield run, partial(_ask_faults, run)
    if isinstance(run.scene.world, Grid) and run.scene.settings.visit == "any":
        if trace and trace.status == "no path":
            yield _key("nearest", run), partial(_ask_nearest, run)
        if overlay == "distance":
            yield _key("field", run), partial(_ask_field, run)


def _key(kind: str, run: Run) -> Hashable:
    scene = run.scene
    return kind, scene.world, scene.ends, scene.settings.moves, scene.settings.cut_corners


def _landmarks_key(run: Run) -> Hashable:
    return Landmarks.of(run.searched)


def _elsewhere(run: Run) -> Literal["thread", "process"]:
    world = run.scene.world  # a robot's map is mostly unknown, which takes no time
    nodes = world.free_cells if isinstance(world, Grid) else world.size
    return "process" if nodes > _IN_A_THREAD else "thread"


def _ask_landmarks(run: Run) -> _Request:
    scene = run.searched
    # They take nine searches, and the first of all has to import scipy.
    is_quick = scene.world.size <= _AT_ONCE / 2 and "scipy.sparse.csgraph" in sys.modules
    work, where = partial(build_landmarks, scene.for_sending()), _elsewhere(run)
    title = "Measuring from the landmarks"
    return _Request(title, work, "here" if is_quick else where, Landmarks.of(scene).take_over)


def _ask_faults(run: Run) -> _Request:
    assert run.trace is not None
    title, problem = "Finding the true costs", run.trace.problem
    if problem.most_states is None and problem.names.size <= _AT_ONCE:
        return _Request(title, run.trace.find_faults, "here")
    work = partial(tasks.find_faults, run.scene.for_sending().using(heuristic=problem.heuristic))
    return _Request(title, work, "process", partial(setattr, run.trace, "faults"))


def _ask_nearest(run: Run) -> _Request:
    return _Request("Finding the nearest cell", partial(nearest_reachable, run.scene), "thread")


def _ask_field(run: Run) -> _Request:
    work = partial(distance_field, bare(field_scene(run.scene)))
    return _Request("Finding the distances", work, _elsewhere(run))
