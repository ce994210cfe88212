"""Reading a map onto the board, by way of the preview if its file leaves a doubt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from visualizer.app.context import Context
from visualizer.app.model.document import Origin
from visualizer.app.model.storage.imports import (
    Import,
    Kept,
    Prepare,
    TrialReading,
    without_options,
)
from visualizer.app.model.storage.saved_scene import SceneFile
from visualizer.app.model.work.tasks import Opened
from visualizer.errors import InputError
from visualizer.formats.source import real_path
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from visualizer.app.actions.storage.files import Files
    from visualizer.app.widgets.popups import Popup

QUICK_BYTES = 30_000
_ALL_FLOOR = {"legend": "else=floor"}


def origin_of(source: Import, opened: Opened) -> Origin:
    path = source.path
    if path is None:
        return Origin("pasted", source=source, stated=opened.stated)
    origin = Origin(path.stem, scenario=opened.scenario, saved=opened.scene)
    if opened.fingerprint is not None:
        origin.scene_file = SceneFile(real_path(path), opened.fingerprint)
    elif path.is_file():
        origin.imported = real_path(path)
        origin.source = source
    origin.stated, origin.watch = opened.stated, opened.watch
    return origin


class Importer:
    def __init__(self, context: Context, files: "Files") -> None:
        self._context, self._document, self._files = context, context.session.document, files
        self._card: Popup | None = None

    def read(self, source: Import) -> None:
        def done(trial: TrialReading) -> None:
            outcome = trial.outcome
            if trial.is_in_doubt:
                self.ask(source, trial)
            elif isinstance(outcome, Opened):
                self._show(source, outcome, self._with_my_settings(outcome))
            else:
                notice = self._context.notices.warn(without_options(outcome) or outcome)
                if "--legend" in str(outcome):  # any symbol can be read as floor, and then changed
                    notice.action = "Read as…", partial(self.ask, source.changed(_ALL_FLOOR))

        self.close_preview()
        is_quick = source.is_within(QUICK_BYTES)
        self._context.jobs.start(
            f"Opening {source.name}", source.trial, done, apart=not is_quick, slot="map"
        )

    def ask(
        self, source: Import, trial: TrialReading | None = None, prepare: Prepare | None = None
    ) -> None:
        """`prepare` has the command line's options, which a job cannot be sent."""

        def finish(opened: Opened) -> Scene:
            return prepare(opened.scene) if prepare else self._with_my_settings(opened)

        self._preview(source, source.posed, finish, trial)

    @property
    def can_ask_again(self) -> bool:
        origin, is_log = self._document.origin, self._document.scene.world.is_partial
        return origin.source is not None and origin.scenario is None and not is_log

    def ask_again(self) -> None:
        """The preview of the map on the board, whose endpoints and searches stay."""
        document = self._document

        def finish(opened: Opened) -> Scene:
            return opened.scene.with_searches(
                document.scene.searches, document.scene.built_in_searches
            )

        if source := document.origin.source:
            self._preview(source, Kept.of(document.scene, document.origin.stated).applied, finish)

    def close_preview(self) -> None:
        if self._card and not self._card.is_done:
            self._card.close()

    def _preview(
        self,
        source: Import,
        prepare: Prepare,
        finish: Callable[[Opened], Scene],
        trial: TrialReading | None = None,
    ) -> None:
        from visualizer.app.model.storage.preview import Preview
        from visualizer.app.screen.preview_card import PreviewCard

        def accept() -> None:
            assert preview.opened is not None
            scene, warn = replace(preview.opened.scene, remarks=()), None
            try:
                scene = replace(finish(preview.opened), remarks=())
            except InputError as error:
                warn = partial(self._context.notices.warn, error)
            self._show(preview.settled, preview.opened, scene, warn)

        self.close_preview()
        preview = Preview(self._context.jobs, source, prepare, trial)
        self._card = PreviewCard(preview, accept)
        self._context.popups.open(self._card)

    def _with_my_settings(self, opened: Opened) -> Scene:
        scene = opened.scene
        if opened.fingerprint is not None:
            return scene
        # It has no settings, but for how its map is searched.
        own, current = scene.settings, self._document.scene.settings
        return replace(
            scene, settings=replace(current, moves=own.moves, visit=own.visit, heuristic=None)
        )

    def _show(
        self, source: Import, opened: Opened, scene: Scene, then: Callable[[], object] | None = None
    ) -> None:
        origin = origin_of(source, opened if opened.fingerprint else opened._replace(scene=scene))
        self._files.show(scene, origin, then or self.announce)

    def announce(self) -> None:
        """Say how the map on the board was read, and offer other readings and any lost edits."""
        scene, notices = self._document.scene, self._context.notices
        can_differ = self.can_ask_again and (scene.legend or scene.other_readings)
        if remarks := without_options(" ".join(scene.remarks)):
            notices.say(remarks, ("Read as…", self.ask_again) if can_differ else None)
        if draft := self._files.drafts.left_from(self._document.origin):
            restore = partial(self._files.open_draft, draft)
            notices.say("There are unsaved changes to this file.", ("Restore them", restore))
