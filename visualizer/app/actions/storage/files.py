"""Opening, saving, copying and pasting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from visualizer import formats
from visualizer.app.actions.editing.puzzle_start import PuzzleStart
from visualizer.app.actions.storage.graph_files import add_table, is_graph_data
from visualizer.app.actions.storage.importing import Importer
from visualizer.app.actions.storage.leaving import Leaving
from visualizer.app.actions.storage.logs import Logs
from visualizer.app.actions.storage.saving import Save
from visualizer.app.context import Context
from visualizer.app.model.carrying import in_course, with_searches_of, without_logs
from visualizer.app.model.document import Origin, bare, can_be_saved, is_large
from visualizer.app.model.storage.draft_file import Restored
from visualizer.app.model.storage.drafts import Drafts
from visualizer.app.model.storage.imports import Import
from visualizer.app.model.work import tasks
from visualizer.app.widgets.file_picker import FilePicker
from visualizer.folders import working_folder
from visualizer.formats.atomic import write_atomically
from visualizer.formats.examples import load_example
from visualizer.formats.guard import files_read, protect
from visualizer.user_code.problem_file import defines_problem
from visualizer.user_code.template import TEMPLATES
from visualizer.world.scene import LOG_SUFFIXES, Scene, is_log, is_python


class Files:
    def __init__(self, context: Context, drafts: Drafts, start: PuzzleStart) -> None:
        self._start = start
        self._context, self._document, self.drafts = context, context.session.document, drafts
        self.folder = self._document.origin.folder or working_folder()
        self.logs = Logs(context, self._open_map)
        self.importer = Importer(context, self)
        self.leaving = Leaving(context, drafts, self._ask_name)

    def ask_open(self) -> None:
        suffixes = [*formats.READABLE_SUFFIXES, ".py", *LOG_SUFFIXES]
        self._context.popups.open(
            FilePicker(
                "Open a map, or your own algorithm, problem or log",
                self.folder,
                suffixes,
                self.open,
            )
        )

    def open(self, path: Path) -> None:
        path = working_folder() / path
        self.folder = path.parent
        if is_log(path):
            self.logs.open(path)
            return
        if is_python(path.name) and defines_problem(path):
            self._open_problem(path)
            return
        if is_python(path.name) and not is_graph_data(path):
            self._context.session.panes.configure(algorithm=str(path))
            self._context.notices.say(f"Running {path.name}. It runs again whenever you save it.")
            return
        if not add_table(self._context, path):
            self._open_map(path)

    def _open_map(self, path: Path) -> None:
        self.importer.read(Import(path))

    def open_example(self, name: str) -> None:
        self._show_in_course(tasks.made_ready(load_example(name)), name)

    def open_puzzle(self, name: str) -> None:
        self._show_in_course(tasks.new_puzzle(name), name)

    def _show_in_course(
        self, scene: Scene, name: str, then: Callable[[], object] | None = None
    ) -> None:
        scene = in_course(scene, self._context.session.panes.settings.course)
        self.show(scene, Origin(name, saved=scene), then)

    def _open_problem(self, path: Path) -> None:
        news = f"Searching {path.name}. Change it in your editor: it runs again when you save it."
        say = partial(self._context.notices.say, news)
        self._show_in_course(tasks.read_problem(path), path.stem, say)

    def ask_template(self, kind: str = "problem") -> None:
        def chosen(path: Path) -> None:
            protect(files_read(self._document.scene), path)
            write_atomically(path, TEMPLATES[kind].encode())
            self.open(path)

        title = f"Write {'an' if kind == 'algorithm' else 'a'} {kind} for you to change"
        self._context.popups.open(FilePicker(title, self.folder, [".py"], chosen, f"my_{kind}.py"))

    def open_draft(self, path: Path) -> None:
        def done(draft: Restored) -> None:
            def claim() -> None:
                self.drafts.claim(draft)
                self.folder = draft.origin.folder or self.folder

            self.show(draft.scene, draft.origin, claim)

        self._context.jobs.start(
            "Opening the unsaved board", partial(self.drafts.read, path), done, slot="map"
        )

    def ask_draft(self) -> None:
        picker = FilePicker("Unsaved boards", self.drafts.folder, [".json"], self.open_draft)
        self._context.popups.open(picker)

    def discard(self) -> None:
        self.drafts.discard(self._document)
        self.open_example("welcome")
        self._context.notices.clear()
        self._context.notices.say("The unsaved board is discarded.", ("Undo", self._document.undo))

    def show(self, scene: Scene, origin: Origin, then: Callable[[], object] | None = None) -> None:
        """Put a map on the board. It may have to wait for an answer; `then` follows it."""

        def go() -> None:
            before = self._document.scene
            is_theirs = origin.file or origin.source  # no other map can be a log's level
            shown = with_searches_of(before if is_theirs else without_logs(before), scene)
            if origin.saved:  # searches that were carried over are no change to its file
                origin.saved = origin.saved.with_searches(shown.built_in_searches)
            self._document.open(shown, origin)
            self._context.session.panes.match_count()
            if then:
                then()

        self.leaving.board(go)

    def save(self) -> None:
        document = self._document
        if file := document.origin.scene_file:
            Save(self._context, document.origin, document.scene).to(file)
        else:
            self.ask_save()

    def ask_save(self) -> None:
        if can_be_saved(self._document.scene):
            self._ask_name(None)
        else:
            self._context.notices.say(
                "A scene never runs code, so it cannot hold your own problem."
                " The .py file is all that you need to keep."
            )

    def _ask_name(self, save: Save | None) -> None:
        """With no `save`, it is the board as it is when the name has been given."""
        document = self._document

        def chosen(path: Path) -> None:
            (save or Save(self._context, document.origin, document.scene)).to_path(path)
            self.folder = path.parent

        name = f"{(save or document).origin.name}.json"
        self._context.popups.open(
            FilePicker("Save the scene", self.folder, [".json"], chosen, name)
        )

    def copy(self) -> None:
        def done(result: tuple[str, list[str]]) -> None:
            try:
                pygame.scrap.put_text(result[0])
                self._context.notices.say(" ".join(["Copied the map as text.", *result[1]]))
            except (pygame.error, ValueError) as error:
                self._context.notices.warn(f"The clipboard did not take the text: {error}")

        scene = self._document.scene
        self._context.jobs.start(
            "Copying", partial(formats.to_text, bare(scene)), done, apart=is_large(scene)
        )

    def paste(self, text: str | None = None) -> None:
        try:
            text = pygame.scrap.get_text() if text is None else text
        except (pygame.error, UnicodeError):
            text = ""
        if not text.strip():
            self._context.notices.warn("The clipboard holds no text.")
            return
        if self._start.paste(text):
            return
        self.importer.read(Import(None, text))

    def go_to_query(self, number: int) -> None:
        """Pose one of the scenario's queries, on the map as it is in its file."""
        origin = self._document.origin
        if (scenario := origin.scenario) and origin.imported:
            number %= len(scenario.queries)
            scene = scenario.scene_for(scenario.queries[number])
            shown = self._document.scene
            scene = scene.with_searches(shown.searches, shown.built_in_searches)
            posed = Origin(origin.imported.stem, None, origin.imported, scenario, number, scene)
            posed.source = Import(origin.imported, query=number)
            self.show(scene, replace(posed, stated=tasks.Stated.of(scene), watch=origin.watch))
