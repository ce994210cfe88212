"""Reading and writing maps. `registry` lists the formats; each has its own file."""

from visualizer.formats.loading import from_rows, is_scene_file, load, parse_text, read_for
from visualizer.formats.registry import MAP_SUFFIXES, READABLE_SUFFIXES
from visualizer.formats.saving import save, to_text

__all__ = [
    "MAP_SUFFIXES",
    "READABLE_SUFFIXES",
    "from_rows",
    "is_scene_file",
    "load",
    "parse_text",
    "read_for",
    "save",
    "to_text",
]
