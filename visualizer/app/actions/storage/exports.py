"""Writing pictures, tables and maps from the window."""

import sys
from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

from visualizer import formats
from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.document import bare, is_large
from visualizer.app.model.run import Run
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.model.work import tasks
from visualizer.app.widgets.file_picker import FilePicker
from visualizer.formats.guard import files_read, protect
from visualizer.search.walking.walk import Walk
from visualizer.world.scene import Scene

TABLES = {".csv": "csv", ".md": "markdown", ".tex": "latex"}


class Exports:
    def __init__(self, context: Context, files: Files, preferences: Preferences) -> None:
        self._context, self._files, self._preferences = context, files, preferences
        self.with_lists = True
        self.as_paths = False
        self.with_expansions = False  # of a walk
        self.seconds: float | None = None

    def picture(self, suffix: str) -> None:
        session, playback = self._context.session, self._context.session.playback
        if suffix in (".gif", ".webp"):
            self._draw(suffix, "", seconds=self.seconds)
        elif isinstance(run := session.panes.run, WalkRun) and not session.panes.comparing:
            place = run.with_expansions(playback.step, playback.line)
            self._draw(suffix, f"-step-{playback.step}", step=place, expansions=True)
        else:
            step = self._context.session.playback.step or None
            self._draw(suffix, f"-step-{step}" if step else "", step=step)

    def lesson(self) -> None:
        self._draw(".html", "-lesson")

    def pages(self) -> None:
        self._draw(".pdf", "-steps", steps=range(1, sys.maxsize))

    def _draw(self, suffix: str, ending: str, **timing: Any) -> None:
        session, board = self._context.session, self._context.board
        if "step" not in timing:
            timing["expansions"] = self.with_expansions
        work = partial(
            tasks.export,
            list(map(_subject, session.panes.runs)),
            lists=self.with_lists,
            view=board.view_name,
            dark=self._preferences.dark and suffix != ".pdf",
            overlay=board.panes[session.panes.active].picture.overlay,
            best_path=board.shows_best,
            **timing,
        )
        self._ask(suffix, ending, work, reports=True)

    def table(self, suffix: str) -> None:
        work = partial(
            tasks.write_table,
            _subject(self._context.session.panes.run),
            form=TABLES[suffix],
            paths=self.as_paths and not self._context.session.panes.settings.is_walk,
        )
        self._ask(suffix, "-steps", work)

    def waypoints(self, suffix: str) -> None:
        work = partial(tasks.export, [_subject(self._context.session.panes.run)], waypoints=True)
        self._ask(suffix, "-waypoints", work, reports=True)

    def log(self) -> None:
        work = partial(tasks.export, [bare(self._context.session.panes.scene)])
        self._ask(".jsonl", "-log", work, reports=True)

    def map(self, suffix: str) -> None:
        scene = bare(self._context.session.document.scene)
        self._ask(suffix, "-map", partial(formats.save, scene), apart=is_large(scene))

    def _ask(
        self,
        suffix: str,
        ending: str,
        write: Callable[..., object],
        reports: bool = False,
        apart: bool = True,
    ) -> None:
        context, files, document = self._context, self._files, self._context.session.document
        read = [*files_read(document.scene), *filter(None, [document.origin.file])]

        def chosen(path: Path) -> None:
            def done(losses: list[str] | None) -> None:
                context.notices.say(" ".join([f"Exported {path}.", *(losses or [])]))

            protect(read, path)
            files.folder = path.parent
            context.jobs.start(
                f"Exporting {path.name}",
                partial(write, path),
                done,
                apart=apart,
                reports=reports,
                queue=path,
            )

        name = document.origin.name + ending + suffix
        context.popups.open(FilePicker("Export", files.folder, [suffix], chosen, name))


def _subject(run: Run) -> Scene | Walk:
    """The copy of a walk has its edits so far, and has yet to set out."""
    return copy(run.walk) if isinstance(run, WalkRun) else bare(run.scene)
