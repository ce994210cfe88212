"""Following a map's files as other programs write them."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.app.actions.storage.importing import QUICK_BYTES, Importer
from visualizer.app.context import Context
from visualizer.app.model.carrying import with_searches_of
from visualizer.app.model.document import Origin, bare
from visualizer.app.model.notices import Notice
from visualizer.app.model.storage.imports import Import, Kept, without_options
from visualizer.app.model.storage.saved_scene import fingerprint
from visualizer.app.model.storage.watch import Watch
from visualizer.app.model.work.jobs import SAVING
from visualizer.app.model.work.tasks import Opened
from visualizer.errors import InputError
from visualizer.world.reading import Ambiguous
from visualizer.world.scene import Scene

_QUIET = 0.3  # seconds without a write, after which a file is taken to be whole
_SLOT = "reload"


class Reloader:
    def __init__(self, context: Context, importer: Importer) -> None:
        self._context, self._document, self._importer = context, context.session.document, importer
        self._writing: tuple[Watch, float] | None = None  # the files as last seen, and since when
        self._finish: Callable[[], None] | None = None
        self._notice: Notice | None = None
        self._displaced: tuple[Scene, Kept] | None = None  # endpoints for which a map had no place

    @property
    def is_due(self) -> bool:
        return self._finish is not None or self._document.origin.watch.has_changed

    def follow(self, can_act: bool) -> bool:
        """Returns whether it is waiting for a write to end."""
        origin, jobs = self._document.origin, self._context.jobs
        if set(paths := _files_of(origin, self._document.scene)) != set(origin.watch.paths):
            origin.watch = Watch(paths, origin.watch)
        if not can_act or any(job.slot in (SAVING, _SLOT, "map") for job in jobs.running):
            return False
        if finish := self._finish:
            self._finish = None
            finish()
            return True
        if not origin.watch.has_changed:
            self._writing = None
            return False
        if self._writing is None or self._writing[0].has_changed:
            self._writing = Watch(paths), time.monotonic()
        if time.monotonic() >= self._writing[1] + _QUIET:
            origin.watch, self._writing = Watch(paths), None
            self._check(origin)
        return True

    def _later(self, origin: Origin, then: Callable[..., None]) -> Callable[[object], None]:
        """A job's result waits for a drag or a dialog to end, and lapses if the files move on."""

        def finish(result: object) -> None:
            if origin is not self._document.origin:
                return
            if not origin.watch.has_changed:
                then(result)

        return lambda result: setattr(self, "_finish", partial(finish, result))

    def _check(self, origin: Origin) -> None:
        if (file := origin.scene_file) is None:
            self._changed(origin)
            return

        def compare(found: str) -> None:
            if found != file.fingerprint:
                self._changed(origin)
            else:  # this window wrote it
                origin.stated = None

        work = partial(fingerprint, file.path)
        self._context.jobs.start(
            f"Checking {file.path.name}", work, self._later(origin, compare), slot=_SLOT
        )

    def _changed(self, origin: Origin) -> None:
        if _has_edits(origin, self._document.scene):
            news = f"{_source_of(origin).name} has changed on disk. Your unsaved edits stay."
            self._say(news, ("Open it", partial(self._importer.read, _source_of(origin))))
            return
        source, shown = _source_of(origin), self._document.scene
        kept = Kept.of(shown, origin.stated, self._document.unsaved)
        if self._displaced and self._document.has_map_of(self._displaced[0]):
            kept = self._displaced[1]
        self._context.jobs.start(
            f"Reloading {source.name}",
            partial(source.attempt, kept.applied),
            self._later(origin, partial(self._take, origin, shown, kept)),
            apart=not source.is_within(QUICK_BYTES),
            slot=_SLOT,
        )

    def _take(
        self, origin: Origin, before: Scene, kept: Kept, outcome: Opened | InputError
    ) -> None:
        document, name = self._document, _source_of(origin).name
        ask = "Read as…", self._importer.ask_again
        if not document.has_map_of(before) or _has_edits(origin, document.scene):
            self._changed(origin)
        elif isinstance(outcome, Ambiguous):
            self._say(f"{name} has changed, and could now be read in several ways.", ask)
        elif isinstance(outcome, InputError):
            cause = (without_options(outcome) or str(outcome)).removeprefix(f"{origin.file}: ")
            self._say(f"{name} has changed, but the board stays as it was: {cause}")
        else:
            self._put(origin, outcome)
            fits = kept.fits(document.scene) or not document.scene.world.needs_targets
            self._displaced = None if fits else (bare(document.scene), kept)
            news = f"Reloaded {name}." + " An endpoint no longer fits, and has moved." * (not fits)
            is_guessed = any(row.is_guess for row in outcome.scene.legend)
            self._say(news + " Its legend has a guess." * is_guessed, ask if is_guessed else None)

    def _put(self, origin: Origin, opened: Opened) -> None:
        document, scene = self._document, opened.scene
        shown, was_unsaved = document.scene, document.unsaved
        has_new_searches = not origin.stated or origin.stated.searches != opened.stated.searches
        if origin.scene_file and has_new_searches:
            scene = with_searches_of(shown, scene)
        else:
            scene = scene.with_searches(shown.searches, shown.built_in_searches)
        document.edit(scene)
        self._context.session.panes.match_count()
        # Endpoints that the user has moved are still not in the file.
        origin.saved = bare(replace(document.scene, start=None) if was_unsaved else document.scene)
        origin.stated, origin.scenario = opened.stated, opened.scenario
        origin.query = min(origin.query, len(opened.scenario.queries) - 1) if opened.scenario else 0
        origin.watch = Watch(_files_of(origin, scene), opened.watch)
        if origin.scene_file and opened.fingerprint:
            origin.scene_file.fingerprint = opened.fingerprint

    def _say(self, text: str, action: tuple[str, Callable[[], object]] | None = None) -> None:
        notices = self._context.notices
        if self._notice:
            notices.dismiss(self._notice)
        notices.say(text, action)
        self._notice = notices.shown[-1]


def _files_of(origin: Origin, scene: Scene) -> tuple[Path, ...]:
    if origin.scene_file:
        return (origin.scene_file.path,)
    if origin.imported is None or scene.world.is_partial:  # a log's own run follows it
        return ()
    return origin.imported, *scene.sources


def _source_of(origin: Origin) -> Import:
    return origin.source if origin.source and not origin.scene_file else Import(origin.file)


def _has_edits(origin: Origin, scene: Scene) -> bool:
    """Moving the endpoints of an imported map is no edit of it: they are kept."""
    saved = origin.saved
    if saved is None or origin.scene_file or not origin.needs_saving(scene):
        return origin.needs_saving(scene)
    world, ends = scene.world, scene.endpoints()
    before = saved.in_units(world.xy, scene.world.radius).world.with_ends_named(*ends)
    return before.contents != world.with_ends_named(*ends).contents or saved.note != scene.note
