"""The scene on the board, where it came from, and its undo history."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.app.model.carrying import with_known_heuristics
from visualizer.app.model.storage.imports import Import
from visualizer.app.model.storage.saved_scene import SceneFile
from visualizer.app.model.storage.watch import Watch
from visualizer.app.model.work.tasks import Stated
from visualizer.user_code.stand_in import StandIn
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

if TYPE_CHECKING:
    from visualizer.formats.grids.scenario import Scenario

_UNDO_BYTES = 600_000_000
_UNDO_STEPS = 1000


@dataclass(eq=False)
class Origin:
    """One map's identity, shared by all its edited versions."""

    name: str
    scene_file: SceneFile | None = None  # the one that Save writes to
    imported: Path | None = None  # a file of another kind, which is never written to
    scenario: "Scenario | None" = None
    query: int = 0
    saved: Scene | None = None  # the version that needs no saving; None if there is none
    source: Import | None = None  # how to read an imported map again
    stated: Stated | None = None
    watch: Watch = field(default_factory=Watch)  # over its files, since they were read

    @property
    def file(self) -> Path | None:
        return self.scene_file.path if self.scene_file else self.imported

    @property
    def folder(self) -> Path | None:
        return self.file.parent if self.file and self.file.parent.is_dir() else None

    def __post_init__(self) -> None:
        self.saved = self.saved and bare(self.saved)

    def is_examples_note(self, note: str) -> bool:
        return bool(note and self.file is None and self.saved and note == self.saved.note)

    def needs_saving(self, scene: Scene) -> bool:
        """Trying another algorithm on an example is not work; in one's own scene file it is."""
        if not can_be_saved(scene):
            return False
        if self.saved is None or _contents(self.saved) != _contents(scene):
            return True
        return bool(self.scene_file) and self.saved.built_in_searches != scene.built_in_searches


def can_be_saved(scene: Scene) -> bool:
    return not isinstance(scene.world, StandIn)


def bare(scene: Scene) -> Scene:
    """The scene without the tables that searches keep on it, which can be many times larger."""
    world = scene.world.for_keeping()
    return scene if world is scene.world else replace(scene, world=world)


def is_large(scene: Scene) -> bool:
    """Whether writing it out takes long enough to need another process."""
    return scene.world.is_slow_to_write


def _contents(scene: Scene) -> tuple[object, ...]:
    return *scene.world.contents, scene.start, scene.targets, scene.note


class Document:
    def __init__(self, scene: Scene, origin: Origin) -> None:
        self._scene, self.origin = scene, origin
        self._undo: list[tuple[Scene, Origin]] = []
        self._redo: list[tuple[Scene, Origin]] = []
        self._stroke: object = None

    @property
    def scene(self) -> Scene:
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        self._scene = with_known_heuristics(scene)

    def drop_lost_heuristics(self) -> set[object]:
        """Those that a user's problem turns out not to have. Returns their names."""
        asked: set[object] = {search.heuristic for search in self._scene.searches}
        self._scene = with_known_heuristics(self._scene)
        return asked - {search.heuristic for search in self._scene.searches}

    @property
    def unsaved(self) -> bool:
        return self.origin.needs_saving(self.scene)

    def has_map_of(self, scene: Scene) -> bool:
        return _contents(scene) == _contents(self.scene)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def edit(self, scene: Scene, stroke: object = None) -> None:
        """Change the map. Edits of one stroke are undone together."""
        if scene is self.scene:
            return
        if stroke is None or stroke is not self._stroke:
            self._remember()
        if self.origin.is_examples_note(scene.note):
            scene = replace(scene, note="")  # an example's note is not true of an edited example
        if scene.wrong_step:
            scene = replace(scene, wrong_step=0)
        self.scene, self._stroke = scene.with_known_heuristics(), stroke

    def retract(self, stroke: object) -> None:
        """Take back that stroke, if it is the last edit, as if it had never been made."""
        if stroke is not None and stroke is self._stroke:
            self._move(self._undo, [])

    def configure(self, searches: Sequence[Settings], instead_of: Sequence[Settings] = ()) -> None:
        self.scene = self.scene.with_searches(searches, instead_of).with_known_heuristics()

    def open(self, scene: Scene, origin: Origin) -> None:
        """Put another map on the board. That too can be undone."""
        self._remember()
        self.scene, self.origin, self._stroke = scene.with_known_heuristics(), origin, None

    def undo(self) -> None:
        self._move(self._undo, self._redo)

    def redo(self) -> None:
        self._move(self._redo, self._undo)

    def _move(self, source: list[tuple[Scene, Origin]], sink: list[tuple[Scene, Origin]]) -> None:
        if source:
            sink.append((bare(self.scene), self.origin))
            scene, origin = source.pop()
            same_map = origin is self.origin and type(scene.world) is type(self.scene.world)
            if same_map:
                scene = scene.with_searches(self.scene.searches, self.scene.built_in_searches)
            self.scene, self.origin, self._stroke = scene.with_known_heuristics(), origin, None

    def _remember(self) -> None:
        self._undo.append((bare(self.scene), self.origin))
        self._redo.clear()
        del self._undo[:-_UNDO_STEPS]
        while len(self._undo) > 1 and self._undo_bytes() > _UNDO_BYTES:
            del self._undo[0]

    def _undo_bytes(self) -> int:
        arrays = (array for scene, _ in self._undo for array in scene.world.bulk)
        return sum({id(array): array.nbytes for array in arrays}.values())
