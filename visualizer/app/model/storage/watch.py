"""Noticing that files have been written."""

from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, int, int]


def stamp_of(path: Path) -> Stamp | None:
    """It differs whenever the file has been written or replaced."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Watch:
    def __init__(self, paths: Iterable[Path] = (), earlier: "Watch | None" = None) -> None:
        """The files as they are now, or as they were when the `earlier` one saw them."""
        seen = earlier._stamps if earlier else {}
        self._stamps: dict[Path, Stamp | None] = {
            path: seen[path] if path in seen else stamp_of(path) for path in paths
        }

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._stamps)

    @property
    def version(self) -> tuple[Stamp | None, ...]:
        return tuple(self._stamps.values())

    @property
    def has_changed(self) -> bool:
        return any(stamp_of(path) != seen for path, seen in self._stamps.items())
