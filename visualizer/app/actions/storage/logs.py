"""Reading the logs that panes are to play, and checking them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from visualizer.app.context import Context
from visualizer.app.model.document import Origin, bare
from visualizer.app.model.mistake import Mistake
from visualizer.app.model.notices import Notice
from visualizer.app.model.run import Run
from visualizer.app.widgets.question import CheckResult
from visualizer.errors import InputError
from visualizer.progress import Progress, unwatched
from visualizer.search.algorithm import Obstacle
from visualizer.world.scene import Scene
from visualizer.world.world import World

if TYPE_CHECKING:
    from visualizer.classroom.log_check import LogFinding
    from visualizer.formats.logs.played import PlayedLog

_QUICK_BYTES = 400_000


class _Known(NamedTuple):
    """The latest reading of one file."""

    log: "PlayedLog"
    version: object
    origin: Origin
    world: World


class Logs:
    """A run starts again when its file or its map changes, and this gives it its log."""

    def __init__(self, context: Context, open_alone: Callable[[Path], None]) -> None:
        self._context, self._open_alone = context, open_alone
        self._document, self._panes = context.session.document, context.session.panes
        self._known: dict[Path, _Known] = {}
        self._asked: dict[str, Run] = {}  # by the slot of the job
        self._said: dict[Path, Notice] = {}
        self._just_opened: Path | None = None
        self._checked: tuple[Path, str] | None = None  # a file that failed, and as what

    def open(self, path: Path) -> None:
        """On the board if it fits, and else as a tree."""
        self._panes.configure(algorithm=str(path))
        self._just_opened = path
        self._known.pop(path, None)
        if self._document.scene.world.is_partial:
            self._open_alone(path)

    def follow(self) -> None:
        jobs = self._context.jobs
        self._asked = {slot: run for slot, run in self._asked.items() if run in self._panes.runs}
        used = {file for run in self._panes.runs for file in run.files}
        self._known = {path: known for path, known in self._known.items() if path in used}
        for path in self._said.keys() - used:
            self._context.notices.dismiss(self._said.pop(path))
        for number, run in enumerate(self._panes.runs):
            if not run.awaits_log:
                continue
            path, slot, known = run.files[0], f"log {number}", self._known.get(run.files[0])
            if known and known.version == run.version and _is_alike(known.world, run.scene.world):
                self._give(run, known.log)
            elif self._asked.get(slot) is run:
                if not any(job.slot == slot for job in jobs.running):
                    run.error = f"{path.name} was not read to its end."
            elif run.has_settled:
                self._asked[slot] = run
                work, done = partial(_read, bare(run.scene), str(path)), partial(self._take, run)
                title, apart = f"Reading {path.name}", _is_large(path)
                jobs.start(title, work, done, apart=apart, reports=apart, slot=slot)

    def _take(self, run: Run, log: "PlayedLog | InputError") -> None:
        from visualizer.formats.logs.placing import Misfit

        if run not in self._panes.runs:
            return
        path, document, notices = run.files[0], self._document, self._context.notices
        is_just_opened, self._just_opened = path == self._just_opened, None
        if isinstance(log, InputError):
            run.error = f"{log}."
            if isinstance(log, Misfit) and is_just_opened:
                notices.say(run.error)
                self._open_alone(path)
            return
        known, world = self._known.get(path), run.scene.world
        is_news = not known or (known.version, known.origin) != (run.version, document.origin)
        # Or the panel would say (6, 10) of the node that the log and its check call x 10, y 6.
        turns_xy = log.is_in_xy and not world.xy and not (known and known.origin is document.origin)
        if is_news or log.own_map:
            posed = log.with_its_moves(log.between_its_ends(document.scene))
            self._pose(posed.in_units(xy=True) if turns_xy else posed)
            world = document.scene.world
        self._known[path] = _Known(log, run.version, document.origin, world)
        if is_news:
            has_changed = known and known.version != run.version
            news = (
                "has changed, and plays anew" if has_changed else "plays again whenever it changes"
            )
            places = ["Places are now x, y, as in the log."] * turns_xy
            if path in self._said:
                notices.dismiss(self._said[path])
            self._said[path] = notices.say(
                " ".join([f"{path.name} {news}.", *places, *log.remarks])
            )
            if self._checked and self._checked[0] == path:
                self._context.session.mistake = None
                self.check(*self._checked)

    def _pose(self, scene: Scene) -> None:
        """What the log brings is no work of the user's, and so needs no saving."""
        document = self._document
        was_saved = not document.unsaved
        if document.has_map_of(scene) or scene.world.is_partial:
            document.scene = scene
        else:
            document.edit(scene)
        if was_saved:
            document.origin.saved = bare(document.scene)

    def _give(self, run: Run, log: "PlayedLog") -> None:
        scene = run.scene
        if (scene.start, scene.targets, scene.settings.visit) == (log.start, log.targets, "any"):
            run.begin(log.algorithm)
            return
        start, target = map(scene.world.label, (log.start, log.targets[0]))
        reason = f"{run.files[0].name} searches from {start} to {target}"
        run.obstacle = Obstacle(reason, "Move S and T there", partial(log.between_its_ends, scene))

    def check(self, path: Path, like: str) -> None:
        from visualizer.classroom.log_check import check_log

        context, document, panes = self._context, self._document, self._panes

        def pane() -> int | None:
            return next((n for n, run in enumerate(panes.runs) if path in run.files), None)

        def done(finding: "LogFinding") -> None:
            self._checked = None if finding.passed else (path, like)
            if finding.step and (number := pane()) is not None and document.scene is checked:
                panes.active, text = number, finding.message.replace("give --", "turn on ")
                context.session.show_mistake(Mistake(finding.step, text, finding.node))
                return
            lines = [finding.message, *finding.remarks]
            context.popups.open(CheckResult(path.name, finding.passed, lines))

        checked = document.scene
        scene = bare(checked).with_searches([checked.searches[pane() or 0]])
        work = partial(check_log, path, scene, like)
        context.jobs.start(
            f"Checking {path.name}", work, done, apart=True, reports=True, slot="check"
        )


def _read(scene: Scene, path: str, progress: Progress = unwatched) -> "PlayedLog | InputError":
    from visualizer.formats.logs.played import play_log

    try:
        return play_log(scene, path, progress)
    except InputError as error:
        return error


def _is_alike(one: World, other: World) -> bool:
    """Moving an endpoint may rename a cell, which is nothing to a log."""
    arrays = list(map(id, one.bulk))
    return one is other or (bool(arrays) and arrays == list(map(id, other.bulk)))


def _is_large(path: Path) -> bool:
    try:
        return path.stat().st_size > _QUICK_BYTES
    except OSError:
        return False  # reading it will say what is wrong
