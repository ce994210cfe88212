"""A search run to its end, with whatever else its pictures need."""

from collections.abc import Sequence
from dataclasses import replace

from visualizer.explain.appraisal import Appraisal
from visualizer.explain.results import pane_labels
from visualizer.progress import Progress, part_of
from visualizer.render.export.finished_walk import FinishedWalk
from visualizer.render.export.options import ExportOptions
from visualizer.render.export.subjects import Subject, scene_of, search_of
from visualizer.render.kinds import look_of
from visualizer.render.view import Picture
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.true_costs.distance_field import distance_field
from visualizer.search.true_costs.reference import share_done
from visualizer.search.walking.walk import Walk
from visualizer.user_code.replay import OwnAlgorithm
from visualizer.world.grid import Grid
from visualizer.world.nearest import nearest_reachable
from visualizer.world.scene import Scene

_SLICE = 0.1  # seconds of searching between two reports


class FinishedSearch(Appraisal):
    def __init__(
        self, scene: Scene, options: ExportOptions, report: Progress, trace: Trace | None = None
    ) -> None:
        super().__init__(scene, trace := search_of(scene if trace is None else trace))
        self._options = options
        while not trace.done:
            report(0.7 * share_done(trace))
            self.search(_SLICE)
        self.history.update()
        if options.best_path or options.lists:
            self.finish(part_of(report, 0.7, 0.9))
        if options.overlay == "overestimates":
            trace.find_faults(part_of(report, 0.9, 1))
        self._field = self._nearest = None
        if options.overlay == "distance":
            self._field = distance_field(scene, part_of(report, 0.9, 1))
        if trace.status == "no path" and isinstance(scene.world, Grid):
            self._nearest = nearest_reachable(scene)

    def __len__(self) -> int:
        return len(self.trace)

    def picture(self, step: int) -> Picture:
        """After that step; a search that has ended by then stays at its end."""
        snapshot = Snapshot(self.history, min(step, len(self))) if len(self) else None
        # A very long path is walked a piece at a time, each time that it is asked for.
        while snapshot and len(snapshot.path) and not snapshot.has_whole_path:
            pass
        best_path = (self.best or self.trace).route if self._options.best_path else None
        picture = Picture(self.scene, snapshot, self._options.overlay, best_path)
        return replace(picture, field=self._field, nearest=self._nearest)


Finished = FinishedSearch | FinishedWalk


def labels_of(runs: Sequence[Finished]) -> list[str]:
    """A user's function has no name in its scene, so its trace gives one."""
    used = ((run, run.trace.algorithm) for run in runs if isinstance(run, FinishedSearch))
    own: dict[Finished, str] = {run: a.title for run, a in used if isinstance(a, OwnAlgorithm)}
    labels = pane_labels([run.scene for run in runs if run not in own])
    return [own[run] if run in own else labels.pop(0) for run in runs]


def placed_scenes(subjects: Sequence[Subject]) -> list[Scene]:
    """With a place for every node. Those that share a world share its layout."""
    scenes = list(map(scene_of, subjects))
    users = {id(scene.world): scene for scene in reversed(scenes)}
    worlds = {key: look_of(scene.world).placed(scene).world for key, scene in users.items()}
    return [replace(scene, world=worlds[id(scene.world)]) for scene in scenes]


def finish_searches(
    subjects: Sequence[Subject], scenes: Sequence[Scene], options: ExportOptions, report: Progress
) -> list[Finished]:
    """`scenes` are the subjects' `placed_scenes`."""
    runs, count = list[Finished](), len(scenes)
    for number, (subject, scene) in enumerate(zip(subjects, scenes, strict=True)):
        part = part_of(report, number / count, (number + 1) / count)
        if scene.settings.is_walk:
            walk = subject if isinstance(subject, Walk) else Walk(scene)
            runs.append(FinishedWalk(walk, options, part))
            continue
        trace = subject if isinstance(subject, Trace) else None
        runs.append(FinishedSearch(scene, options, part, trace))
    return runs
