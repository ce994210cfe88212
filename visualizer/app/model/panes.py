"""The searches on the board: one, or up to four in a comparison."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from visualizer.app.model.document import Document
from visualizer.app.model.lead import Lead
from visualizer.app.model.run import Run
from visualizer.app.model.walk_run import WalkRun, new_run
from visualizer.world.frozen import altered
from visualizer.world.scene import MOST_PANES, Scene
from visualizer.world.settings import WALKS, Settings

_SUGGESTED = "astar", "bfs", "greedy", "ucs", "dfs"


class Panes:
    """A run for each of the searches in the document's scene."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.runs = [new_run(document.scene)]
        self.active = 0
        self.match_count()

    @property
    def run(self) -> Run:
        return self.runs[self.active]

    @property
    def comparing(self) -> bool:
        return len(self.runs) > 1

    @property
    def settings(self) -> Settings:
        return self._all_settings()[self.active]

    @property
    def scene(self) -> Scene:
        return altered(self._document.scene, settings=self.settings)

    @property
    def steps(self) -> int:
        return max(run.steps for run in self.runs)

    @property
    def searching(self) -> bool:
        return any(run.searching for run in self.runs)

    def configure(self, **changes: Any) -> None:
        """Change the active pane's settings."""
        settings = self._all_settings()
        settings[self.active] = settings[self.active].changed(**changes)
        self._document.configure(settings)

    def configure_all(self, **changes: Any) -> None:
        """For what must be the same in every pane, or their costs would not compare."""
        self._document.configure([each.changed(**changes) for each in self._all_settings()])

    def match_count(self) -> None:
        """Have as many runs as the scene has searches: another map, or undo, brings its own."""
        scene = self._document.scene
        while len(self.runs) > len(scene.searches):
            self.runs.pop().cancel()
        for settings in scene.searches[len(self.runs) :]:
            self.runs.append(new_run(replace(scene, settings=settings), beside=self.runs))
        self.active = min(self.active, len(self.runs) - 1)

    def add(self, algorithm: str | None = None) -> None:
        if len(self.runs) < MOST_PANES:
            used = {settings.algorithm for settings in self._all_settings()}
            suggested = (*WALKS * self.settings.is_walk, *_SUGGESTED)
            algorithm = algorithm or next(name for name in suggested if name not in used)
            added = self.settings.changed(algorithm=algorithm)
            self._document.configure([*self._all_settings(), added])
            self.match_count()
            self.active = len(self.runs) - 1

    def remove(self, pane: int) -> None:
        if self.comparing:
            settings, built_in = self._all_settings(), [*self._document.scene.built_in_searches]
            del settings[pane], built_in[pane]
            self.runs.pop(pane).cancel()
            self._document.configure(settings, built_in)
            self.active = min(self.active - (self.active > pane), len(self.runs) - 1)

    def toggle_comparison(self) -> None:
        if not self.comparing:
            self.add()
            return
        while self.comparing:
            self.remove(len(self.runs) - 1)

    def follow_document(self, leading: Lead | None = None) -> bool:
        """Start again each search that is out of date, and say whether any was."""
        scene, changed = self._document.scene, False
        for pane, settings in enumerate(self._all_settings()):
            run, lead = self.runs[pane], leading if pane == self.active else None
            was = (
                run.scene.world,
                run.scene.start,
                run.scene.targets,
                run.scene.settings,
                run.lead,
            )
            if was != (scene.world, scene.start, scene.targets, settings, lead) or run.code_changed:
                run.cancel()
                self.runs[pane], changed = (
                    new_run(replace(scene, settings=settings), lead, self.runs),
                    True,
                )
        return changed

    @property
    def walks(self) -> list[WalkRun]:
        return [run for run in self.runs if isinstance(run, WalkRun)]

    def pass_edit_to_walks(self, step: int) -> bool:
        """Returns whether any goes on from that step. Once all have arrived, they begin again."""
        if all(run.has_arrived(step) for run in self.walks):
            return False
        return sum(run.meet_edit(self._document.scene, step) for run in self.walks) > 0

    def forget_edits(self) -> None:
        for run in self.walks:
            run.cancel()
        self.runs = [new_run(run.scene) if run in self.walks else run for run in self.runs]

    def work(self, seconds: float) -> bool:
        """Share the time out: searches first, then verdicts. Returns whether there was work."""
        deadline, worked = time.perf_counter() + seconds, False
        kinds: tuple[tuple[Callable[[Run], bool], Callable[[Run, float], None]], ...] = (
            (lambda run: run.searching, lambda run, share: run.search(share)),
            (lambda run: run.judging, lambda run, share: run.judge(share)),
        )
        for wanted, do in kinds:
            waiting = [run for run in self.runs if wanted(run)]
            if waiting and (left := deadline - time.perf_counter()) > 0:
                for run in waiting:
                    do(run, left / len(waiting))
            worked = worked or bool(waiting)
        return worked

    def close(self) -> None:
        for run in self.runs:
            run.cancel()

    def _all_settings(self) -> list[Settings]:
        return list(self._document.scene.searches)
