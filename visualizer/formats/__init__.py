"""Reading and writing maps. `registry` lists the formats; each has its own file."""

from visualizer.formats.loading import is_scene_file, load, parse_text
from visualizer.formats.registry import MAP_SUFFIXES, READABLE_SUFFIXES
from visualizer.formats.saving import save, to_text

__all__ = [
    "MAP_SUFFIXES",
    "READABLE_SUFFIXES",
    "is_scene_file",
    "load",
    "parse_text",
    "save",
    "to_text",
]
