"""One draft on disk: the scene, a note of where it came from, and a lock.

It is locked only while a window shows or writes it, since each lock takes a file descriptor.
"""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from visualizer import formats
from visualizer.app.model.document import Origin, bare, is_large
from visualizer.app.model.storage.saved_scene import UNSEEN, SceneFile
from visualizer.app.model.storage.watch import Stamp, stamp_of
from visualizer.app.model.work import tasks
from visualizer.app.model.work.jobs import save_apart
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Restored(NamedTuple):
    path: Path
    stamp: Stamp | None
    scene: Scene
    origin: Origin


def draft_name(path: Path) -> str:
    return path.stem.rpartition("~")[0] or path.stem


def provenance(origin: Origin, scene: Scene) -> bytes:
    """What a draft must remember for its files to stay as safe as they are now."""
    own = origin.scene_file
    note = {
        "scene_file": own and str(own.path),
        "fingerprint": own and own.fingerprint,
        "imported": origin.imported and str(origin.imported),
        "sources": list(map(str, scene.sources)),
    }
    return json.dumps(note).encode()


def read_provenance(draft: Path) -> tuple[Origin, list[Path]]:
    origin = Origin(draft_name(draft))
    try:
        data = draft.with_suffix(".source").read_bytes()
        if not data.startswith(b"{"):  # a draft of version 1 has only the path of one file
            origin.imported = Path(os.fsdecode(data))
            return origin, []
        note = json.loads(data)
        if note["scene_file"]:
            origin.scene_file = SceneFile(Path(note["scene_file"]), note["fingerprint"] or UNSEEN)
        origin.imported = Path(note["imported"]) if note["imported"] else None
        return origin, list(map(Path, note["sources"]))
    except (OSError, ValueError, LookupError, TypeError):
        return origin, []


def restore(path: Path) -> Restored:
    stamp, scene = stamp_of(path), tasks.read(path).scene
    origin, sources = read_provenance(path)
    if origin.file and not sources:  # only reading it again tells which files it refers to
        sources = [origin.file]
        with suppress(InputError):
            sources += formats.load(origin.file).sources
        if origin.imported and formats.is_scene_file(origin.imported):
            origin.scene_file, origin.imported = SceneFile(origin.imported, UNSEEN), None
    every = tuple(dict.fromkeys([*sources, *scene.sources]))
    return Restored(path, stamp, replace(scene, sources=every), origin)


def is_in_use(path: Path) -> bool:
    try:
        with _lock_of(path).acquire(timeout=0):
            return False
    except OSError as error:  # a folder that takes no lock can still be read
        return isinstance(error, TimeoutError)


class DraftFile:
    def __init__(self, path: Path, stamp: Stamp | None = None) -> None:
        self.path, self._stamp = path, stamp
        self._lock: BaseFileLock | None = None

    @staticmethod
    def new_path(folder: Path, name: str) -> Path:
        name = re.sub(r"[^\w.-]+", "-", name)[:40]
        return folder / f"{name}~{os.urandom(4).hex()}.json"

    @property
    def is_intact(self) -> bool:
        """Whether it is on disk as this window left it."""
        return self._stamp is not None and self._stamp == stamp_of(self.path)

    def hold(self) -> bool:
        """Lock it, unless another window has it or has changed it."""
        if self._lock is None:
            lock = _lock_of(self.path)
            try:
                lock.acquire(timeout=0.02)  # another window may be just looking
            except TimeoutError:
                return False
            self._lock = lock
        if stamp_of(self.path) in (None, self._stamp):
            return True
        self.release()
        return False

    def release(self) -> None:
        if lock := self._lock:
            self._lock = None
            with suppress(OSError):
                lock.release()
                if not self.path.exists():
                    Path(lock.lock_file).unlink()

    def write(self, scene: Scene, source: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.release()  # the lock's own file may have been deleted with it
        while not self.hold():
            self.path, self._stamp = self.new_path(self.path.parent, draft_name(self.path)), None
        write_atomically(self.path.with_suffix(".source"), source)
        if is_large(scene):  # writing it here would stall the frames
            save_apart("Writing", partial(formats.save, bare(scene), self.path))
        else:
            formats.save(scene, self.path)
        self._stamp = stamp_of(self.path)

    def remove(self) -> None:
        with suppress(OSError):
            if self.path.parent.is_dir() and self.hold():
                self.path.unlink(missing_ok=True)
                self.path.with_suffix(".source").unlink(missing_ok=True)
        self.release()


def _lock_of(path: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(path.with_suffix(".lock"), thread_local=False)
