"""On a grid: arrows along the way to the targets, and how near a search that failed can get."""

import math

import numpy as np

from visualizer.explain.nearness import describe_nearest
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.graph.looks import draw_footnote
from visualizer.render.grid.cells import Cells
from visualizer.render.theme import mix
from visualizer.render.view import Picture
from visualizer.search.true_costs.distance_field import DistanceField
from visualizer.world.numbers import show

_APART = 26  # points between arrows
_MOST_ARROWS = 700
_VALUES_FROM = 36  # points a cell


def draw_flow(canvas: Canvas, box: Box, cells: Cells, field: DistanceField) -> None:
    """An arrow in every large cell, with its distance; among small ones, in every few."""
    grid, rows, columns = cells.grid, cells.rows, cells.columns
    zoom = box.width / (columns.stop - columns.start)
    apart = max(_APART, math.sqrt(box.width * box.height / _MOST_ARROWS))
    every = 1 if zoom >= _APART else math.ceil(apart / zoom)
    # Counted from the map's corner, so that the arrows stay put when it is panned.
    down, across = (
        np.arange(part.start + (every // 2 - part.start) % every, part.stop, every)
        for part in (rows, columns)
    )
    nodes = (down[:, None] * grid.columns + across).ravel()
    has_values, colour = zoom >= _VALUES_FROM, mix(canvas.theme.ink, canvas.theme.paper, 0.3)
    reach, style = min(max(zoom * 0.17, 6), 16), Style(min(max(zoom * 0.2, 10), 14), "mono")
    for node in nodes[field.distances[nodes] < np.inf].tolist():
        if (way := field.way(node)) == (0, 0):
            continue
        row, column = grid.cell(node)
        x = box.x + (column - columns.start + 0.5) * zoom
        y = box.y + (row - rows.start + (0.4 if has_values else 0.5)) * zoom
        below, right = (part * reach / math.hypot(*way) for part in way)
        canvas.arrow((x - right, y - below), (x + right, y + below), colour, 1, reach * 0.85)
        text = show(round(field.distance(node), 1), 1) if has_values else ""
        if text and canvas.fonts.width(text, style) < zoom:
            canvas.text(text, (x, y + zoom * 0.38), style, canvas.theme.ink, "centre")


def draw_nearest(canvas: Canvas, area: Box, at: Point, radius: float, picture: Picture) -> None:
    theme = canvas.theme
    canvas.disc(at, radius + 1.5, None, theme.paper, 6)
    canvas.disc(at, radius, None, theme.warning, 3)
    draw_footnote(canvas, area, nearest_note(picture))


def nearest_note(picture: Picture) -> str:
    text = picture.nearest and describe_nearest(picture.scene, picture.nearest)
    return f"The nearest cell that can be reached is {text}" if text else ""
