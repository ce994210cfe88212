"""Checking a hand trace or a student's code, and finding counterexamples."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.document import Origin
from visualizer.app.model.lead import Lead
from visualizer.app.model.mistake import Mistake
from visualizer.app.model.storage.watch import Stamp, stamp_of
from visualizer.app.model.work import tasks
from visualizer.app.widgets.file_picker import FilePicker
from visualizer.app.widgets.form import Field, Form, Switch
from visualizer.app.widgets.question import CheckResult
from visualizer.errors import InputError
from visualizer.render.kinds import has_states
from visualizer.search.registry import find_algorithm
from visualizer.world.graph import Graph
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import LOG_SUFFIXES, Scene, is_log

if TYPE_CHECKING:
    from visualizer.classroom.counterexample import Finding
    from visualizer.classroom.grading import Grade
    from visualizer.classroom.grading.ordering import WrongStep
    from visualizer.classroom.hand_trace import Report


class Classroom:
    def __init__(self, context: Context, files: Files) -> None:
        self._context, self._files, self._panes = context, files, context.session.panes
        self._typed, self._strict = "", False
        self._failed: tuple[Origin, str, Stamp | None] | None = None

    @property
    def code(self) -> Path | None:
        """The user's algorithm, if a pane is running one."""
        runs = self._panes.run, *self._panes.runs
        return next((Path(run.scene.settings.algorithm) for run in runs if run.is_external), None)

    def ask_hand_trace(self) -> None:
        session = self._context.session
        checked = session.document.scene
        scene, searched = self._panes.scene, self._panes.run.searched.world
        scene = scene.for_sending() if has_states(scene) else scene

        def done(report: "Report | InputError") -> None:
            if isinstance(report, InputError):
                form.tell(str(report), True)
            elif report.step and report.replay and session.document.scene is checked:
                form.close()
                version, guide = report.replay
                wrong = None if has_states(scene) else report.wrong
                lead, edit = Lead(guide, version=version), ("Edit…", self.ask_hand_trace)
                session.show_mistake(Mistake(report.step, report.message, wrong, lead, edit))
            else:
                session.mistake = None
                form.tell(report.message, not report.passed)

        def submit(text: str) -> None:
            self._typed = text
            work = partial(tasks.check_hand_trace, scene, text, self._strict)
            self._context.jobs.start("Checking", work, done, apart=has_states(scene), slot="check")

        def flip() -> None:
            self._strict = not self._strict
            form.accept()

        course = scene.settings.course
        loose = "Conventions: the course's" if course else "Conventions: any standard"
        switch = Switch(lambda: "Conventions: as chosen" if self._strict else loose, flip)
        title = f"Check a hand trace of {find_algorithm(scene.settings.algorithm).title}"
        label = "The nodes in the order you select them, such as S, B, E or (0, 0); (0, 1)"
        if has_states(scene):
            first = searched.label(0) if isinstance(searched, Puzzle) else ""
            label = f"The states in the order you select them, by text or number, from {first}"
        field = Field(label, self._typed)
        form = Form(
            title,
            [field],
            submit,
            button="Check",
            switches=[switch],
            width=480,
            near=(1e9, 40),
            stays_open=True,
        )
        self._context.popups.open(form)

    def ask_code(self) -> None:
        title, suffixes = "Run your own search(problem), or play a log", [".py", *LOG_SUFFIXES]
        picker = FilePicker(title, self._files.folder, suffixes, self._files.open)
        self._context.popups.open(picker)

    def ask_template(self) -> None:
        self._files.ask_template("algorithm")

    def grade(self, like: str) -> None:
        from visualizer.classroom.grading import check_code

        if (code := self.code) is None:
            return
        if is_log(code):
            self._files.logs.check(code, like)
            return

        def shown(scene: Scene, wrong: "WrongStep") -> None:
            self._beside(str(code), scene)
            self._context.session.show_mistake(Mistake(wrong.number, scene.note, wrong.node))
            self._failed = document.origin, like, version

        def done(grade: "Grade") -> None:
            if grade.scene and grade.step:
                self._show(grade.scene, "failing-map", partial(shown, grade.scene, grade.step))
                return
            lines = [grade.message, *grade.remarks]
            self._context.popups.open(CheckResult(code.name, grade.passed, lines))

        document, version = self._context.session.document, stamp_of(code)
        work = partial(check_code, code, like)
        self._context.jobs.start(
            f"Checking {code.name}", work, done, apart=True, reports=True, slot="check"
        )

    def follow_code(self) -> None:
        """Check again when the file that failed on this map is saved."""
        document, code = self._context.session.document, self.code
        if self._failed is None or code is None:
            return
        origin, like, version = self._failed
        if origin is document.origin and version != stamp_of(code):
            self._failed = None
            if not document.unsaved:  # its note tells of a failure that may be mended now
                document.scene = origin.saved = replace(document.scene, note="")
            self.grade(like)

    def _beside(self, code: str, scene: Scene) -> None:
        """The user's code next to the reference."""
        panes = self._panes
        if panes.comparing:
            panes.toggle_comparison()
        self._context.session.document.configure([scene.settings])
        panes.add(code)

    def counterexample(self) -> None:
        from visualizer.classroom.counterexample import find_counterexample

        def done(finding: "Finding") -> None:
            if finding.scene is None:
                self._context.notices.say(finding.message)
            else:
                self._show(finding.scene, "counterexample")

        scene = self._panes.scene
        settings = scene.settings
        if has_states(scene) or settings.heuristic in scene.world.guesses():
            settings = settings.changed(heuristic=None)  # no other map has this h
        wants_graph = isinstance(scene.world, Graph)
        work = partial(find_counterexample, settings, random.randrange(10**6), wants_graph)
        self._context.jobs.start("Looking for a counterexample", work, done, apart=True, slot="map")

    def _show(self, scene: Scene, name: str, then: Callable[[], object] | None = None) -> None:
        scene = tasks.made_ready(scene)
        self._files.show(scene, Origin(name, saved=scene), then)
