"""Choosing the reader for text."""

from visualizer.formats import moving_ai, scene_file, text_grid
from visualizer.formats.source import Source
from visualizer.world.scene import Scene


def read(source: Source) -> Scene:
    for form in scene_file, moving_ai:
        if form.SIGNATURE.search(source.text[:10_000]):
            return form.read(source)
    return text_grid.read_lines(source.lines)
