"""The formats, by suffix. A file with any other suffix is read by its content."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from visualizer.errors import InputError
from visualizer.formats.kinds import STORAGE, writers_of
from visualizer.formats.losses import Written, with_left_out
from visualizer.formats.messages import listed, located
from visualizer.formats.source import Source
from visualizer.world.scene import Scene

Reader = Callable[[Source], Scene]


class Format(NamedTuple):
    read: Reader
    write: Callable[[Scene], Written] | None = None  # as text
    save: Callable[[Scene, Path], list[str]] | None = None  # where the map is not one text


def _from(module: str, function: str) -> Callable[[Any], Any]:
    """A function whose module is imported when it is first called, to keep start-up quick."""
    return lambda given: getattr(import_module(f"visualizer.formats.{module}"), function)(given)


def _reader(module: str) -> Reader:
    return _from(module, "read")


def _writer(module: str) -> Callable[[Scene], Written]:
    return lambda scene: with_left_out(_from(module, "write")(scene), scene)


read_by_content = _reader("by_content")


def _module_for(scene: Scene, suffix: str, title: str) -> str:
    kind, writers = writers_of(scene.world)
    if suffix not in writers:
        held = " or a ".join(name for name in STORAGE if suffix in STORAGE[name].writers)
        others = listed([".json", *reversed(writers)], "or")
        raise InputError(f"{title} holds a {held}, not a {kind}: use {others}")
    return writers[suffix]


def _map_writer(suffix: str, title: str) -> Callable[[Scene], Written]:
    return lambda scene: _writer(_module_for(scene, suffix, title))(scene)


def _map_saver(suffix: str, title: str) -> Callable[[Scene, Path], list[str]]:
    def save(scene: Scene, path: Path) -> list[str]:
        with located(path):
            module = import_module(f"visualizer.formats.{_module_for(scene, suffix, title)}")
        return with_left_out(Written("", module.save(scene, path)), scene).lost

    return save


_PICTURES = (".bmp", ".gif", ".jpg", ".jpeg", ".pbm", ".ppm", ".webp")
FORMATS = {
    ".json": Format(read_by_content, _writer("scenes.scene_file")),
    ".txt": Format(read_by_content, _map_writer(".txt", "plain text")),
    ".csv": Format(read_by_content, _map_writer(".csv", "CSV")),
    ".map": Format(read_by_content, _map_writer(".map", "a .map file")),
    ".graphml": Format(_reader("graphs.graphml"), _map_writer(".graphml", "GraphML")),
    ".npy": Format(_reader("grids.arrays")),
    **dict.fromkeys((".tmx", ".tmj"), Format(_reader("grids.tiled"))),
    ".maz": Format(_from("rooms.reader", "read_maz")),
    **dict.fromkeys((".dot", ".gv"), Format(_reader("graphs.dot"))),
    ".gml": Format(_reader("graphs.gml")),
    ".py": Format(_reader("graphs.programs.program")),
    ".scen": Format(_reader("grids.scenario")),
    **dict.fromkeys((".tsv", ".lay", ".edgelist", ".adjlist"), Format(read_by_content)),
    **dict.fromkeys(_PICTURES, Format(_reader("grids.pictures.picture"))),
    **{
        suffix: Format(_reader("grids.pictures.picture"), save=_map_saver(suffix, "a picture"))
        for suffix in (".png", ".pgm")
    },
    **dict.fromkeys(
        (".yaml", ".yml"), Format(_reader("grids.ros"), save=_map_saver(".yaml", "a ROS map"))
    ),
}
READABLE_SUFFIXES = tuple(FORMATS)
MAP_SUFFIXES = tuple(suffix for suffix, form in FORMATS.items() if form.write or form.save)
