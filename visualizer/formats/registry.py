"""The formats, by suffix. A file with any other suffix is read by its content."""

from collections.abc import Callable
from typing import NamedTuple

from visualizer.formats import by_content, moving_ai, scenario, scene_file, text_grid_writer
from visualizer.formats.losses import Written
from visualizer.formats.source import Source
from visualizer.world.scene import Scene

Reader = Callable[[Source], Scene]


class Format(NamedTuple):
    read: Reader
    write: Callable[[Scene], Written] | None = None


FORMATS = {
    ".json": Format(by_content.read, scene_file.write),
    ".txt": Format(by_content.read, text_grid_writer.write),
    ".map": Format(by_content.read, moving_ai.write),
    ".lay": Format(by_content.read),
    ".scen": Format(scenario.read),
}
READABLE_SUFFIXES = tuple(FORMATS)
MAP_SUFFIXES = tuple(suffix for suffix, form in FORMATS.items() if form.write)
