"""Gets each search what its board shows of the map: distances, and the nearest reachable cell."""

import time
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from visualizer.app.model.document import bare
from visualizer.app.model.jobs import Jobs
from visualizer.app.model.run import Run
from visualizer.search.distance_field import DistanceField, distance_field, field_scene
from visualizer.world.grid import Grid
from visualizer.world.nearest import Nearest, nearest_reachable

_IN_A_THREAD = 70_000  # cells; scipy's Dijkstra holds the interpreter, so more need a process
_SETTLE = 0.2  # seconds to wait before starting a process, so that a drag starts one
_SLOT = "survey"


class _Request(NamedTuple):
    title: str
    work: Callable[..., Any]
    apart: bool = False


class Surveyor:
    """Answers are kept by what they depend on, so panes and algorithms share them."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._answers: dict[Hashable, Any] = {}  # None if it is under way, failed or was cancelled
        self._serving: Hashable = None
        self._since = 0.0

    def field(self, run: Run) -> DistanceField | None:
        return self._answers.get(_key("field", run))

    def nearest(self, run: Run) -> Nearest | None:
        return self._answers.get(_key("nearest", run))

    def follow(self, runs: Sequence[Run], wants_field: bool) -> bool:
        """Returns whether anything has yet to be started."""
        wanted: dict[Hashable, Callable[[], _Request]] = {}
        for run in runs:
            if isinstance(run.scene.world, Grid) and run.scene.settings.visit == "any":
                if run.trace and run.trace.status == "no path":
                    wanted[_key("nearest", run)] = partial(_ask_nearest, run)
                if wants_field:
                    wanted[_key("field", run)] = partial(_ask_field, run)
        self._answers = {key: answer for key, answer in self._answers.items() if key in wanted}
        job = next((job for job in self._jobs.running if job.slot == _SLOT), None)
        if job and self._serving in wanted:
            return False
        if job:
            job.cancel()
        if (
            key := next((key for key in wanted if key not in self._answers), None)
        ) != self._serving:
            self._serving, self._since = key, time.monotonic()
        if key is None:
            return False
        title, work, apart = wanted[key]()
        if not apart or time.monotonic() > self._since + _SETTLE:
            self._answers[key] = None
            keep = partial(self._keep, key)
            self._jobs.start(title, work, keep, apart=apart, reports=apart, slot=_SLOT)
        return True

    def _keep(self, key: Hashable, answer: object) -> None:
        self._answers[key] = answer


def _key(kind: str, run: Run) -> Hashable:
    scene = run.scene
    return kind, scene.world, scene.ends, scene.settings.moves, scene.settings.cut_corners


def _ask_nearest(run: Run) -> _Request:
    return _Request("Finding the nearest cell", partial(nearest_reachable, run.scene))


def _ask_field(run: Run) -> _Request:
    work = partial(distance_field, bare(field_scene(run.scene)))
    return _Request("Finding the distances", work, run.scene.world.size > _IN_A_THREAD)
