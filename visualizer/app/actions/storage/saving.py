"""Saving a board to a scene file without replacing anyone's work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from visualizer.app.context import Context
from visualizer.app.model.document import Origin, bare, is_large
from visualizer.app.model.storage.saved_scene import SaveOutcome, SceneFile, save_unless_changed
from visualizer.app.model.work.jobs import SAVING
from visualizer.app.widgets.question import Question
from visualizer.formats.guard import files_read, is_same_file, protect
from visualizer.world.scene import Scene


class Save:
    """One version of one board on its way to a file. `then` follows if it gets there."""

    def __init__(
        self,
        context: Context,
        origin: Origin,
        scene: Scene,
        then: Callable[[], object] | None = None,
    ) -> None:
        self._context, self.origin, self._scene, self._then = context, origin, scene, then

    def to_path(self, path: Path) -> None:
        """The user has chosen this name, and has agreed to replace what is there."""
        own = self.origin.scene_file
        if own and own.path == path:
            self.to(own)
        elif own and is_same_file(own.path, path):
            self.to(SceneFile(path, own.fingerprint))
        else:
            protect(files_read(self._scene), path)
            self.to(SceneFile(path, None))

    def to(self, file: SceneFile) -> None:
        # It is the board's file at once, so that a Save made meanwhile follows this one there.
        origin, former = self.origin, self.origin.scene_file
        origin.scene_file = file

        def failed() -> None:
            if origin.scene_file is file and not file.fingerprint:
                origin.scene_file = former

        def done(outcome: SaveOutcome) -> None:
            if not outcome.is_saved:
                failed()
                self._ask_about_change(file, outcome.fingerprint)
                return
            file.fingerprint = outcome.fingerprint
            origin.name, origin.saved = file.path.stem, scene
            self._context.notices.say(" ".join([f"Saved {file.path.name}.", *outcome.losses]))
            if self._then:
                self._then()

        # Saves take turns, and each sees the fingerprint that the one before it left in `file`.
        scene = bare(self._scene)
        self._context.jobs.start(
            f"Saving {file.path.name}",
            partial(save_unless_changed, scene, file),
            done,
            failed=failed,
            apart=is_large(scene),
            slot=SAVING,
        )

    def _ask_about_change(self, file: SceneFile, found: str) -> None:
        name, sibling = file.path.name, file.sibling()
        question = Question(
            f"{name} has changed",
            f"Another window or program has written {name} since this board was opened or "
            f"saved. Keeping both saves this board as {sibling.path.name}.",
            safe=("Keep both", partial(self.to, sibling)),
            risky=("Replace it", partial(self.to, SceneFile(file.path, found))),
        )
        self._context.popups.open(question)
