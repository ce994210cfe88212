"""Writing a scene to a file or as text to paste."""

from pathlib import Path

from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.formats.encoding import encoded
from visualizer.formats.kinds import writers_of
from visualizer.formats.messages import listed, located
from visualizer.formats.registry import FORMATS, MAP_SUFFIXES
from visualizer.formats.source import MAX_FILE_BYTES
from visualizer.world.scene import Scene


def save(scene: Scene, path: str | Path) -> list[str]:
    """Write in the format of the suffix. Returns sentences on what that format cannot hold."""
    if (form := FORMATS.get(Path(path).suffix.lower())) and form.save:
        return form.save(scene, Path(path))
    data, lost = file_contents(scene, path)
    write_atomically(path, data)
    return lost


def file_contents(scene: Scene, path: str | Path) -> tuple[bytes, list[str]]:
    """What `save` writes for a format of text, and what it returns."""
    with located(path):
        text, lost = _write(scene, Path(path).suffix.lower())
    data = encoded(text, Path(path).suffix)
    if len(data) > MAX_FILE_BYTES:
        lost.append("The file is too large for Searchscope to open again.")
    return data, lost


def to_text(scene: Scene) -> tuple[str, list[str]]:
    """A grid as plain text or a graph as an edge list, and what that cannot hold."""
    return _write(scene, next(iter(writers_of(scene.world)[1]), ".json"))


def _write(scene: Scene, suffix: str) -> tuple[str, list[str]]:
    if suffix not in FORMATS or not (write := FORMATS[suffix].write):
        raise InputError(f"a map's file name must end in {listed(MAP_SUFFIXES, 'or')}")
    text, lost = write(scene)
    return text, lost
