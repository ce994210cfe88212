"""The best path while S or T is dragged. The other end stays put, so one search serves the drag."""

from collections.abc import Hashable
from functools import partial

from visualizer.app.model.document import bare
from visualizer.app.model.run import Run
from visualizer.app.model.work.jobs import Jobs
from visualizer.search.true_costs.best_ways import BestWays, End, best_ways
from visualizer.search.true_costs.space import MOST_CELLS
from visualizer.world.arrays import Ints
from visualizer.world.scene import Scene
from visualizer.world.world import World

_AT_ONCE = 5000  # nodes; among so few, the search itself keeps up with the pointer
_IN_A_THREAD = 600_000


class DraggedPath:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._ways: dict[Hashable, BestWays | None] = {}  # None if under way, failed or cancelled
        self._paths: dict[Hashable, Ints | None] = {}
        self._end: End = "target"
        self._is_dragged = self._is_large = False

    def follow(self, runs: list[Run], end: End | None, is_dragged: bool) -> None:
        """`end` is the one that is dragged, or that a press would move: then the work begins."""
        self._end, self._is_dragged = end or self._end, is_dragged
        self._is_large = runs[0].scene.world.size > _AT_ONCE
        wanted = {self._key(run.scene): run.scene for run in runs if _has_one_path(run.scene)}
        self._ways = {key: ways for key, ways in self._ways.items() if key in wanted}
        slots = {_slot(key) for key in wanted}
        for job in self._jobs.running:
            if job.queue is self and job.slot not in slots:
                job.cancel()
        for key, scene in wanted.items():
            is_near = end and self._is_large and scene.world.size <= _IN_A_THREAD
            if key not in self._ways and (is_dragged or is_near):
                self._begin(key, scene)
        ends = {(key, scene.ends) for key, scene in wanted.items()}
        self._paths = {key: path for key, path in self._paths.items() if key in ends}

    @property
    def is_awaited(self) -> bool:
        """Whether a drag waits for a thread, which a search in the event loop would slow down."""
        is_under_way = any(job.queue is self and not job.apart for job in self._jobs.running)
        return self._is_dragged and self._is_large and is_under_way

    def path(self, run: Run) -> Ints | None:
        """It stays after the drag, until the search has caught up."""
        if not (self._ways and (self._is_dragged or run.stand_in) and _has_one_path(run.scene)):
            return None
        if not (ways := self._ways.get(key := self._key(run.scene))):
            return None
        if (key, run.scene.ends) not in self._paths:
            self._paths[key, run.scene.ends] = ways.path(run.scene)
        return self._paths[key, run.scene.ends]

    def _key(self, scene: Scene) -> Hashable:
        rules, staying = scene.settings, scene.targets if self._end == "start" else scene.start
        return scene.world.derived(_identity), self._end, staying, rules.moves, rules.cut_corners

    def _begin(self, key: Hashable, scene: Scene) -> None:
        def keep(ways: BestWays) -> None:
            self._ways[key] = ways

        self._ways[key], apart = None, scene.world.size > _IN_A_THREAD
        self._jobs.start(
            "Finding the best paths",
            partial(best_ways, bare(scene), self._end),
            keep,
            apart=apart,
            reports=apart,
            slot=_slot(key),
            queue=self,
        )


def _slot(key: Hashable) -> str:
    return f"best paths {hash(key)}"


def _identity(world: World) -> object:
    """Moving an end renames a cell, which makes a new world. That inherits this."""
    return object()


def _has_one_path(scene: Scene) -> bool:
    is_map = scene.world.needs_targets and scene.start is not None and bool(scene.targets)
    return is_map and scene.settings.visit == "any" and scene.world.size <= MOST_CELLS
