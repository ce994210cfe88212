"""The formats, by suffix. A file with any other suffix is read by its content."""

from collections.abc import Callable
from typing import NamedTuple

from visualizer.formats import (
    by_content,
    edge_list_writer,
    graphml,
    graphml_writer,
    matrix_writer,
    moving_ai,
    picture,
    ros,
    scenario,
    scene_file,
    text_grid_writer,
)
from visualizer.formats.losses import Written
from visualizer.formats.source import Source
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

Reader = Callable[[Source], Scene]


class Format(NamedTuple):
    read: Reader
    write: Callable[[Scene], Written] | None = None


def _read_json(source: Source) -> Scene:
    is_list = source.text.lstrip().startswith("[")
    return by_content.read(source) if is_list else scene_file.read(source)


def _write_csv(scene: Scene) -> Written:
    is_grid = isinstance(scene.world, Grid)
    return matrix_writer.write(scene) if is_grid else edge_list_writer.write(scene)


_PICTURES = (".png", ".bmp", ".gif", ".jpg", ".jpeg", ".pgm", ".pbm", ".ppm", ".webp")
FORMATS = {
    ".json": Format(_read_json, scene_file.write),
    ".txt": Format(by_content.read, text_grid_writer.write),
    ".csv": Format(by_content.read, _write_csv),
    ".map": Format(by_content.read, moving_ai.write),
    ".graphml": Format(graphml.read, graphml_writer.write),
    ".scen": Format(scenario.read),
    **dict.fromkeys((".tsv", ".lay", ".edgelist"), Format(by_content.read)),
    **dict.fromkeys((".yaml", ".yml"), Format(ros.read)),
    **dict.fromkeys(_PICTURES, Format(picture.read)),
}
READABLE_SUFFIXES = tuple(FORMATS)
MAP_SUFFIXES = tuple(suffix for suffix, form in FORMATS.items() if form.write)
