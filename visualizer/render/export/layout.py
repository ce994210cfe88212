"""Choosing a figure's views, its arrangement and its size in pixels."""

import math

from visualizer.errors import InputError
from visualizer.render.export.board import Board
from visualizer.render.export.figure import HEADER, LEGEND_ROW, Figure, Pane, Side
from visualizer.render.export.options import ExportOptions
from visualizer.render.export.run import Run
from visualizer.render.geometry import Box
from visualizer.render.legend import legend_keys
from visualizer.render.panel import PANEL_WIDTH
from visualizer.render.theme import Theme
from visualizer.render.view import Picture, View, ViewName
from visualizer.render.views import make_view, natural_view
from visualizer.teach.results import pane_labels
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

_SLIDE = 1280, 720  # points; a board alone takes a little less, which makes its text larger
_ALONE = 0.85
_STILL_SCALE, _ANIMATION_SCALE, _LARGEST_SCALE = 2.0, 1.5, 4.0
_EVEN_CELLS_BELOW = 20  # points a cell


def view_for(scene: Scene, options: ExportOptions) -> ViewName:
    name = options.view or natural_view(scene)
    if obstacle := make_view(name).obstacle(scene):
        raise InputError(obstacle)
    return name


def plain_map(scene: Scene, options: ExportOptions) -> Figure:
    picture = Picture(scene)
    board = Board(make_view(view_for(scene, options)), _room(options, _ALONE), [picture])
    return Figure([Pane(board, lambda step: picture)], 1, None)


def figure_of(runs: list[Run], steps: list[int], options: ExportOptions, theme: Theme) -> Figure:
    """A figure in which each of those steps can be drawn."""
    name, compared = view_for(runs[0].scene, options), len(runs) > 1
    room, side = _room(options, 1 if options.lists or compared else _ALONE), None
    labels = pane_labels([run.scene for run in runs]) if compared else [""]
    if options.lists:
        room = Box(0, 0, max(room.width - PANEL_WIDTH, PANEL_WIDTH), room.height - 2 * LEGEND_ROW)
        keys = [key for run in runs for key in legend_keys(theme, run.picture(len(run)))]
        results = list(map(Run.result, runs, labels)) if compared else []
        side = Side(list(dict.fromkeys(keys)), results)

    def board(run: Run, view: View, room: Box) -> Board:
        # Only a tree changes shape. The rest keep one size, so that slides of steps line up.
        shown = [min(step, len(run)) for step in steps] if name == "tree" else [len(run)]
        return Board(view, room, map(run.picture, dict.fromkeys(shown)))

    columns = 1
    if compared:
        shape = Board(make_view(name), room, [runs[0].picture(len(runs[0]))]).crop
        columns, room = _arrange(len(runs), room, shape.width / shape.height)
    panes = [
        Pane(board(run, make_view(name), room), run.picture, label)
        for run, label in zip(runs, labels, strict=True)
    ]
    return Figure(panes, columns, side)


def _arrange(count: int, room: Box, aspect: float) -> tuple[int, Box]:
    """The columns, and one board's room. A gap in the last row must earn its place."""

    def share(columns: int) -> Box:
        return Box(0, 0, room.width / columns, room.height / math.ceil(count / columns) - HEADER)

    def merit(columns: int) -> float:
        _, _, width, height = share(columns)
        return min(width / aspect, height) * (0.75 if count % columns else 1)

    columns = max(range(1, count + 1), key=merit)
    return columns, share(columns)


def _room(options: ExportOptions, share: float) -> Box:
    """A slide's area, in the shape of the size that was asked for."""
    width, height = options.size or _SLIDE
    points = share * math.sqrt(math.prod(_SLIDE) / (width * height))
    return Box(0, 0, width * points, height * points)


def size_and_scale(
    figure: Figure, scene: Scene, options: ExportOptions, animated: bool
) -> tuple[tuple[int, int], float]:
    """The size in pixels, and the pixels to a point."""
    if size := options.size:
        return size, min(size[0] / figure.width, size[1] / figure.height)
    scale, zoom = _ANIMATION_SCALE if animated else _STILL_SCALE, figure.panes[0].board.zoom
    is_grid = isinstance(scene.world, Grid) and view_for(scene, options) == "grid"
    if is_grid and zoom < _EVEN_CELLS_BELOW:
        # A whole number of pixels to a cell, or some walls would be thicker than others.
        even = max(math.floor(zoom * scale + (0.5 if animated else 0.8)), 1) / zoom
        scale = even if even <= (scale * 1.5 if animated else _LARGEST_SCALE) else scale
    return (math.ceil(figure.width * scale), math.ceil(figure.height * scale)), scale
