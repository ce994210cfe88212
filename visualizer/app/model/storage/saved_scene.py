"""A board's own scene file, which another window or program may change at any time."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from visualizer.formats.atomic import replacing
from visualizer.formats.saving import file_contents
from visualizer.world.scene import Scene

UNSEEN = ""  # the fingerprint of no contents at all, so whatever is found is someone else's


@dataclass(eq=False)
class SceneFile:
    path: Path
    fingerprint: str | None  # of what was last read or written here; None may replace anything

    def sibling(self) -> "SceneFile":
        """A new file beside it."""
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
        return SceneFile(next(name for name in names if not name.exists()), UNSEEN)


class SaveOutcome(NamedTuple):
    is_saved: bool
    fingerprint: str  # of what the file holds now
    losses: list[str]


class _Changed(Exception):
    pass


def fingerprint(path: Path) -> str:
    import hashlib

    try:
        if not path.is_file():
            return UNSEEN
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return UNSEEN


def save_unless_changed(scene: Scene, file: SceneFile) -> SaveOutcome:
    import hashlib

    data, losses = file_contents(scene, file.path)
    ours = hashlib.sha256(data).hexdigest()

    def check() -> None:
        if file.fingerprint is None or not file.path.exists():
            return
        if (found := fingerprint(file.path)) not in (file.fingerprint, ours):
            raise _Changed(found)

    try:
        with replacing(file.path, last_check=check) as stream:
            stream.write(data)
    except _Changed as changed:
        return SaveOutcome(False, changed.args[0], [])
    return SaveOutcome(True, ours, losses)
