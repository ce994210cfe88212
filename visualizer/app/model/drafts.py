"""Unsaved boards, kept on disk until they are saved or discarded.

Each has a file of its own, locked while a window has it, so windows never touch each other's.
"""

import os
import re
import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer import formats
from visualizer.app.model.document import Document, Origin, bare, is_large
from visualizer.app.model.jobs import SAVING, Job
from visualizer.app.model.notices import Notices
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from filelock import BaseFileLock

_PAUSE = 0.3  # seconds between writes while editing goes on


def draft_name(path: Path) -> str:
    return path.stem.rpartition("~")[0] or path.stem


def _source_of(draft: Path) -> Path | None:
    try:
        return Path(os.fsdecode(draft.with_suffix(".source").read_bytes()))
    except OSError:
        return None


class Drafts:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder, self._notices = folder, notices
        self._paths: dict[Origin, Path] = {}
        self._locks: dict[Path, BaseFileLock] = {}
        self._writes: list[Future[None]] = []
        self._seen: tuple[Origin, Scene, bool] | None = None
        self._is_stored = True
        self._stored_at = 0.0
        self._last_error = ""

    @cached_property
    def _writer(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)  # one, so that writes land in order

    def waiting(self, current: Origin | None = None) -> dict[Path, float]:
        """The drafts that are not on any window's board, with their times, newest first."""
        dated = []
        for path in self.folder.glob("*.json"):
            with suppress(OSError):
                if path not in self._locks:
                    with self._lock(path).acquire(timeout=0):
                        pass
                if current is None or path != self._paths.get(current):
                    dated.append((path.stat().st_mtime, path))
        return {path: changed for changed, path in sorted(dated, reverse=True)}

    def left_from(self, origin: Origin) -> Path | None:
        """The newest draft that is an edit of the same file."""
        edits = (path for path in self.waiting(origin) if _source_of(path) == origin.file)
        return next(edits, None) if origin.file else None

    def claim(self, path: Path) -> Origin:
        """A restored draft's origin. Its changes go to that file, unless another window took it."""
        origin = Origin(draft_name(path), former=_source_of(path))
        if origin.former and origin.former.suffix.lower() != ".json":
            origin.imported = origin.former
        with suppress(OSError):
            self._hold(path)
            self._paths = {other: its for other, its in self._paths.items() if its != path}
            self._paths[origin] = path
        return origin

    def set_aside(self, path: Path, error: InputError) -> None:
        """Keep an unreadable draft, under a name that is not tried again."""
        with suppress(OSError):
            path = path.replace(path.with_suffix(".damaged"))
        cause = str(error).partition(": ")[2] or error
        self._notices.warn(
            f"An unsaved board could not be restored ({cause}). It is kept as {path}"
        )

    def watch(self, document: Document) -> bool:
        """Write the board soon after it changes. Returns whether a write is still to come."""
        now = document.origin, document.scene, document.unsaved
        if now != self._seen:
            if self._seen and self._seen[0] is not document.origin:
                self._store()
            self._seen, self._is_stored = now, False
            if is_large(document.scene):  # it waits for a pause, as even handing it over is slow
                self._stored_at = time.monotonic()
        self._check_writes()
        if not self._writes and time.monotonic() > self._stored_at + _PAUSE:
            self._store()
        return not self._is_stored

    def discard(self, origin: Origin) -> None:
        if self._seen and self._seen[0] is origin:
            self._is_stored = True
        if path := self._paths.pop(origin, None):
            for file in path, path.with_suffix(".source"):
                self._writes.append(self._writer.submit(file.unlink, missing_ok=True))

    def close(self, document: Document) -> str | None:
        """Write what is left. Returns why that failed, if it did."""
        self.watch(document)
        self._is_stored = self._is_stored and not self._last_error
        self._store()
        self._writer.shutdown()
        self._check_writes()
        for path, lock in self._locks.items():
            lock.release()
            if not path.exists():
                with suppress(OSError):
                    Path(lock.lock_file).unlink()
        return self._last_error if document.unsaved and self._last_error else None

    def _store(self) -> None:
        if self._is_stored or self._seen is None:
            return
        origin, scene, unsaved = self._seen
        self._is_stored, self._stored_at = True, time.monotonic()
        if not unsaved:
            self.discard(origin)
            return
        name = re.sub(r"[^\w.-]+", "-", origin.name)[:40]
        path = self._paths.setdefault(origin, self.folder / f"{name}~{os.urandom(4).hex()}.json")
        self._writes.append(self._writer.submit(self._write, path, scene, origin.file))

    def _write(self, path: Path, scene: Scene, source: Path | None) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._hold(path)
        if source:
            write_atomically(path.with_suffix(".source"), os.fsencode(source))
        if not is_large(scene):
            formats.save(scene, path)
            return
        job = Job(
            "Keeping the board", lambda losses: None, SAVING
        )  # writing it here would stall the frames
        job.run_apart(partial(formats.save, bare(scene), path), reports=False)
        if job.result and job.result[0] == "failed":
            raise InputError(job.result[1])

    def _check_writes(self) -> None:
        while self._writes and self._writes[0].done():
            error = self._writes.pop(0).exception()
            message = f"The unsaved board could not be kept: {error}" if error else ""
            if message and not self._last_error:
                self._notices.warn(f"{message}. Save it with Ctrl+S.")
            self._last_error = message

    def _hold(self, path: Path) -> None:
        if path not in self._locks:
            lock = self._lock(path)
            lock.acquire(timeout=0)
            self._locks[path] = lock

    @staticmethod
    def _lock(path: Path) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(path.with_suffix(".lock"), thread_local=False)
