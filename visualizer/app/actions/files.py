"""Opening, saving, copying and pasting."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from visualizer import formats
from visualizer.app.desk import Desk
from visualizer.app.model import tasks
from visualizer.app.model.document import Origin, bare, is_large
from visualizer.app.model.drafts import Drafts
from visualizer.app.model.jobs import SAVING
from visualizer.app.model.tasks import Opened
from visualizer.app.widgets.file_picker import FilePicker
from visualizer.errors import InputError
from visualizer.formats.examples import load_example
from visualizer.teach.own_code import is_code
from visualizer.world.scene import Scene

_QUICK_BYTES = 30_000
_NAMES_OTHER_FILES = ".scen", ".yaml", ".yml"
_OPTION_ADVICE = re.compile(r"; --(wall|directed) [^.]*\.")  # the window has a button instead
Reader = Callable[..., Opened]


def origin_of(path: Path, opened: Opened) -> Origin:
    origin = Origin(path.stem, scenario=opened.scenario, saved=opened.scene)
    if opened.is_scene_file:
        origin.path = path.resolve()
    elif path.is_file():
        origin.imported = path.resolve()
    return origin


class Files:
    def __init__(self, desk: Desk, drafts: Drafts) -> None:
        self._desk, self._document, self.drafts = desk, desk.session.document, drafts
        self.folder = self._document.origin.folder or Path.cwd()

    def ask_open(self) -> None:
        suffixes = [*formats.READABLE_SUFFIXES, ".py"]
        self._desk.popups.open(
            FilePicker("Open a map, or your own algorithm", self.folder, suffixes, self.open)
        )

    def open(self, path: Path) -> None:
        self.folder = path.parent
        if is_code(path.name):
            self._desk.session.panes.configure(algorithm=str(path))
            self._desk.notices.say(f"Running {path.name}. It runs again whenever you save it.")
            return
        try:
            quick = (
                path.stat().st_size < _QUICK_BYTES and path.suffix.lower() not in _NAMES_OTHER_FILES
            )
        except (OSError, ValueError):
            quick = True  # reading it will say what is wrong
        self._read(
            f"Opening {path.name}", partial(tasks.read, path), partial(origin_of, path), quick
        )

    def open_example(self, name: str) -> None:
        scene = tasks.made_ready(load_example(name))
        self.show(scene, Origin(name, saved=scene))

    def open_draft(self, path: Path) -> None:
        def done(opened: Opened) -> None:
            self.show(opened.scene, origin := self.drafts.claim(path))
            self.folder = origin.folder or self.folder

        self._desk.jobs.start(
            "Opening the unsaved board", partial(tasks.read, path), done, slot="map"
        )

    def ask_draft(self) -> None:
        picker = FilePicker("Unsaved boards", self.drafts.folder, [".json"], self.open_draft)
        self._desk.popups.open(picker)

    def discard(self) -> None:
        origin = self._document.origin
        self.drafts.discard(origin)
        self.open_example("welcome")
        self._desk.notices.clear()
        self._desk.notices.say("The unsaved board is discarded.", ("Undo", self._document.undo))

    def show(self, scene: Scene, origin: Origin) -> None:
        """Put a map on the board. A user's algorithm stays, to be tried on it."""
        document, notices = self._document, self._desk.notices
        notices.clear()
        if document.unsaved:
            notices.say("Your unsaved board is kept in the Maps menu.")
        if is_code(algorithm := document.scene.settings.algorithm):
            scene = scene.using(algorithm=algorithm)
        document.open(scene, origin)

    def announce(self, reader: Reader, origin: Callable[[Opened], Origin], quick: bool) -> None:
        """Say how the map on the board was read, and offer the other reading and any lost edits."""
        scene, notices, flip = self._document.scene, self._desk.notices, None
        remarks = " ".join(scene.remarks)

        def again(**reading: object) -> Callable[[], None]:
            return partial(
                self._read, "Reading it again", partial(reader, **reading), origin, quick
            )

        if scene.wall_value is not None:
            flip = f"Make {1 - scene.wall_value} the wall", again(wall=1 - scene.wall_value)
        elif "--directed makes" in remarks:
            flip = "Make them one-way", again(directed=True)
        if remarks:
            notices.say(_OPTION_ADVICE.sub(".", remarks) if flip else remarks, flip)
        if draft := self.drafts.left_from(self._document.origin):
            notices.say(
                "There are unsaved changes to this file.",
                ("Restore them", partial(self.open_draft, draft)),
            )

    def _read(
        self, title: str, reader: Reader, origin: Callable[[Opened], Origin], quick: bool
    ) -> None:
        def done(opened: Opened) -> None:
            scene = opened.scene
            if not opened.is_scene_file:  # it has no settings of its own, except for its moves
                current = self._document.scene.settings
                scene = replace(
                    scene, settings=replace(current, moves=scene.settings.moves, heuristic=None)
                )
            self.show(scene, origin(opened))
            self.announce(reader, origin, quick)

        self._desk.jobs.start(title, reader, done, apart=not quick, slot="map")

    def save(self) -> None:
        if path := self._document.origin.path:
            self._save_to(path)
        else:
            self.ask_save()

    def ask_save(self) -> None:
        name = f"{self._document.origin.name}.json"
        self._desk.popups.open(
            FilePicker("Save the scene", self.folder, [".json"], self._save_to, name)
        )

    def protect_import(self, path: Path) -> None:
        if path == self._document.origin.imported:
            raise InputError(
                f"{path.name} is the file that this map came from. Choose another name."
            )

    def _save_to(self, path: Path) -> None:
        self.protect_import(path)
        scene, origin, self.folder = self._document.scene, self._document.origin, path.parent

        def done(_losses: object) -> None:
            origin.name, origin.path, origin.saved = path.stem, path, scene
            self._desk.notices.say(f"Saved {path.name}.")

        self._desk.jobs.start(
            f"Saving {path.name}",
            partial(formats.save, bare(scene), path),
            done,
            apart=is_large(scene),
            slot=SAVING,
        )

    def copy(self) -> None:
        def done(result: tuple[str, list[str]]) -> None:
            try:
                pygame.scrap.put_text(result[0])
                self._desk.notices.say(" ".join(["Copied the map as text.", *result[1]]))
            except (pygame.error, ValueError) as error:
                self._desk.notices.warn(f"The clipboard did not take the text: {error}")

        scene = self._document.scene
        self._desk.jobs.start(
            "Copying", partial(formats.to_text, bare(scene)), done, apart=is_large(scene)
        )

    def paste(self, text: str | None = None) -> None:
        try:
            text = pygame.scrap.get_text() if text is None else text
        except (pygame.error, UnicodeError):
            text = ""
        if not text.strip():
            self._desk.notices.warn("The clipboard holds no text.")
            return
        reader = partial(tasks.read_text, text)
        self._read(
            "Reading the pasted text",
            reader,
            lambda opened: Origin("pasted"),
            len(text) < _QUICK_BYTES,
        )

    def go_to_query(self, number: int) -> None:
        """Pose one of the scenario's queries, on the map as it is in its file."""
        origin = self._document.origin
        if (scenario := origin.scenario) and origin.imported:
            number %= len(scenario.queries)
            scene = scenario.scene_for(scenario.queries[number])
            scene = replace(scene, settings=self._document.scene.settings)
            self.show(
                scene, Origin(origin.imported.stem, None, origin.imported, scenario, number, scene)
            )
