"""A grid in any kind of text: drawn, or as a matrix."""

from dataclasses import replace

from visualizer.formats.grids import matrix, text_grid
from visualizer.formats.scenes import scene_file
from visualizer.formats.source import Source
from visualizer.formats.text.page import Fit
from visualizer.world.scene import Scene


def fit(source: Source) -> Fit:
    from visualizer.formats.graphs import edges

    return Fit.POSSIBLE if edges.fit(source) == Fit.LIKELY else Fit.LIKELY


def read(source: Source) -> Scene:
    if scene_file.is_object(source.text):
        return scene_file.read(source)
    page = source.page
    if page.separator is None:
        scene = text_grid.read_lines(page.lines)
    else:
        scene = matrix.read_lines(page.lines, page.separator, source.reading.wall)
    return replace(scene, remarks=(*scene.remarks, *page.remarks))
