"""Writing pictures, tables and maps from the window."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from visualizer import formats
from visualizer.app.actions.files import Files
from visualizer.app.context import Context
from visualizer.app.model import tasks
from visualizer.app.model.document import bare, is_large
from visualizer.app.model.preferences import Preferences
from visualizer.app.widgets.file_picker import FilePicker
from visualizer.formats.guard import files_read, protect

TABLES = {".csv": "csv", ".md": "markdown", ".tex": "latex"}


class Exports:
    def __init__(self, context: Context, files: Files, preferences: Preferences) -> None:
        self._context, self._files, self._preferences = context, files, preferences
        self.with_lists = True
        self.as_paths = False
        self.seconds: float | None = None

    def picture(self, suffix: str) -> None:
        if suffix in (".gif", ".webp"):
            self._draw(suffix, "", seconds=self.seconds)
        else:
            step = self._context.session.playback.step or None
            self._draw(suffix, f"-step-{step}" if step else "", step=step)

    def lesson(self) -> None:
        self._draw(".html", "-lesson")

    def pages(self) -> None:
        self._draw(".pdf", "-steps", steps=range(1, sys.maxsize))

    def _draw(self, suffix: str, ending: str, **timing: Any) -> None:
        session, board = self._context.session, self._context.board
        work = partial(
            tasks.export,
            [bare(run.scene) for run in session.panes.runs],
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
            bare(self._context.session.panes.scene),
            form=TABLES[suffix],
            paths=self.as_paths,
        )
        self._ask(suffix, "-steps", work)

    def waypoints(self, suffix: str) -> None:
        scene = bare(self._context.session.panes.scene)
        work = partial(tasks.export, [scene], waypoints=True)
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
