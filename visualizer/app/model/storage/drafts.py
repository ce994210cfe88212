"""Unsaved boards, kept on disk until they are saved or discarded.

A board that cannot be written stays in memory, and is tried again until it is given up.
"""

import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from visualizer.app.model.document import Document, Origin
from visualizer.app.model.notices import Notice, Notices
from visualizer.app.model.storage import draft_file
from visualizer.app.model.storage.draft_file import DraftFile, Restored
from visualizer.errors import InputError
from visualizer.formats.source import cause
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_PAUSE = 0.3  # seconds between writes while editing goes on
_RETRY = 2.0  # and after one that failed


class Unkept(NamedTuple):
    origin: Origin
    scene: Scene
    reason: str


class _Write(NamedTuple):
    origin: Origin
    scene: Scene
    future: "Future[None]"


class Drafts:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder, self._notices = folder, notices
        self._files: dict[Origin, DraftFile] = {}
        self._pending: dict[Origin, Scene] = {}  # changed since it was handed to the writer
        self._writes: list[_Write] = []
        self._failures: dict[Origin, str] = {}
        self._warnings: dict[Origin, Notice] = {}
        self._shown: Origin | None = None
        self._seen: object = None
        self._given_up: object = None
        self._to_confirm: Origin | None = None
        self._next_write = 0.0

    @cached_property
    def _writer(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)  # one, so that writes land in order

    @property
    def is_due(self) -> bool:
        return bool(self._pending) and not self._writes and time.monotonic() >= self._next_write

    def waiting(self, current: Origin | None = None) -> dict[Path, float]:
        """The drafts that are not on any window's board, with their times, newest first."""
        ours, dated = {file.path: origin for origin, file in self._files.items()}, []
        held = {self._shown, *(write.origin for write in self._writes)} - {None}
        for path in self.folder.glob("*.json"):
            origin = ours.get(path)
            if origin is not None and origin is current:
                continue
            if origin in held or not draft_file.is_in_use(path):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime, path))
        return {path: changed for changed, path in sorted(dated, reverse=True)}

    def left_from(self, origin: Origin) -> Path | None:
        """The newest draft that is an edit of the same file."""
        for path in self.waiting(origin) if origin.file else ():
            if draft_file.read_provenance(path)[0].file == origin.file:
                return path
        return None

    def read(self, path: Path) -> Restored:
        """Waits for the writes that are under way, so it is work for a job."""
        return self._writer.submit(draft_file.restore, path).result()

    def claim(self, draft: Restored) -> None:
        """Send a restored board's changes to its draft, unless another window took that."""
        file = DraftFile(draft.path, draft.stamp)
        for origin in [origin for origin, its in self._files.items() if its.path == draft.path]:
            if (former := self._files.pop(origin)).is_intact:
                file = former
            else:
                self._writer.submit(former.release)
        self._files[draft.origin] = file
        with suppress(OSError):
            file.hold()

    def set_aside(self, path: Path, error: InputError) -> None:
        """Keep an unreadable draft, under a name that is not tried again."""
        with suppress(OSError):
            path = path.replace(path.with_suffix(".damaged"))
        reason = str(error).partition(": ")[2] or error
        self._notices.warn(
            f"An unsaved board could not be restored ({reason}). It is kept as {path}"
        )

    def watch(self, document: Document) -> bool:
        """Write the board soon after it changes. Returns whether a write is still to come."""
        self._follow(document)
        self._collect()
        if self.is_due:
            self._write_all()
        return bool(self._writes or self._pending.keys() - self._failures.keys())

    def unkept(self, document: Document) -> Unkept | None:
        """The board that is shown, if it is known that its draft cannot be written."""
        self._verify(document)
        reason = self._failures.get(document.origin)
        return Unkept(document.origin, document.scene, reason) if reason else None

    def confirm(self, left: Origin, document: Document) -> None:
        """Say that the board which has just been left is kept, as soon as that is so."""
        self._to_confirm = None if self._given_up is self._seen else left
        self._follow(document)
        self._collect()

    def flush(self, document: Document) -> list[Unkept]:
        """Write everything now, and wait. Returns the boards that could not be written."""
        self._verify(document)
        self._await_writes()
        self._write_all()
        self._await_writes()
        return [Unkept(o, scene, self._failures[o]) for o, scene in self._pending.items()]

    def give_up(self, origin: Origin) -> None:
        """Stop trying to write this version of a board."""
        self._pending.pop(origin, None)
        self._writes = [write for write in self._writes if write.origin is not origin]
        self._forget_failure(origin)
        if origin is self._shown:
            self._given_up = self._seen

    def discard(self, document: Document) -> None:
        self._follow(document)
        self._remove(document.origin)

    def close(self, document: Document) -> str | None:
        """Write what is left. Returns why that failed, if it did."""
        unkept = self.flush(document)
        self._writer.shutdown()
        for file in self._files.values():
            file.release()
        return f"the unsaved board could not be kept: {unkept[0].reason}" if unkept else None

    def _follow(self, document: Document) -> None:
        origin, own = document.origin, document.origin.scene_file
        now = origin, document.scene, document.unsaved, own, own and own.fingerprint
        if now == self._seen:
            return
        left, self._shown, self._seen = self._shown, origin, now
        if left and left is not origin:
            self._write(left)
        if origin is self._to_confirm:
            self._to_confirm = None
        if document.unsaved:
            self._pending[origin] = document.scene
        else:
            self._remove(origin)

    def _verify(self, document: Document) -> None:
        """A draft that something else has deleted keeps nothing."""
        self._follow(document)
        self._collect()
        origin = document.origin
        if document.unsaved and self._given_up is not self._seen and not self._is_kept(origin):
            self._pending[origin] = document.scene

    def _is_kept(self, origin: Origin) -> bool:
        if origin in self._pending or any(write.origin is origin for write in self._writes):
            return False
        return origin in self._files and self._files[origin].is_intact

    def _write_all(self) -> None:
        self._next_write = time.monotonic() + _PAUSE
        for origin in list(self._pending):
            self._write(origin)

    def _write(self, origin: Origin) -> None:
        scene = self._pending.pop(origin, None)
        if scene and not origin.needs_saving(scene):
            self._remove(origin)
        elif scene:
            if origin not in self._files:
                self._files[origin] = DraftFile(DraftFile.new_path(self.folder, origin.name))
            source = draft_file.provenance(origin, scene)
            future = self._writer.submit(self._files[origin].write, scene, source)
            self._writes.append(_Write(origin, scene, future))
        if origin is not self._shown and origin in self._files:
            self._writer.submit(self._files[origin].release)

    def _remove(self, origin: Origin) -> None:
        self.give_up(origin)
        if file := self._files.pop(origin, None):
            self._writer.submit(file.remove)

    def _await_writes(self) -> None:
        for write in self._writes:
            write.future.exception()
        self._collect()

    def _collect(self) -> None:
        while self._writes and self._writes[0].future.done():
            origin, scene, future = self._writes.pop(0)
            if error := future.exception():
                if not any(later.origin is origin for later in self._writes):
                    self._pending.setdefault(origin, scene)
                self._fail(origin, error)
            elif self._forget_failure(origin):
                self._notices.say(f"The unsaved board '{origin.name}' is kept again.")
        if self._to_confirm and self._is_kept(self._to_confirm):
            self._to_confirm = None
            if self._notices.has_room:
                self._notices.say("Your unsaved board is kept in the File menu.")

    def _fail(self, origin: Origin, error: BaseException) -> None:
        detail = cause(error) if isinstance(error, OSError) else str(error).rpartition(": ")[2]
        reason = f"nothing can be written to {self.folder} ({detail})"
        if origin not in self._failures or origin is self._to_confirm:
            advice = "Save it with Ctrl+S" if origin is self._shown else "Undo brings it back"
            self._warnings[origin] = self._notices.warn(
                f"The unsaved board '{origin.name}' could not be kept: {reason}. {advice}."
            )
        if origin is self._to_confirm:
            self._to_confirm = None
        self._failures[origin], self._next_write = reason, time.monotonic() + _RETRY

    def _forget_failure(self, origin: Origin) -> bool:
        if warning := self._warnings.pop(origin, None):
            self._notices.dismiss(warning)
        return self._failures.pop(origin, None) is not None
