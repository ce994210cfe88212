"""On a grid: h over the true cost in each large cell, and an arrow on each inconsistent move."""

import math

from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_fall
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.grid.cells import Cells
from visualizer.search.problem import Problem
from visualizer.search.true_costs.faults import Faults
from visualizer.world.grid import WALL
from visualizer.world.numbers import decimals_apart, show

VALUES_FROM, _NAMED_FROM = 27, 70  # points a cell
_APART = 40  # points between arrows, where there are too many to draw them all
_MOST_ARROWS = 600


def _centre(box: Box, cells: Cells, zoom: float, node: int) -> Point:
    row, column = cells.grid.cell(node)
    return (
        box.x + (column - cells.columns.start + 0.5) * zoom,
        box.y + (row - cells.rows.start + 0.5) * zoom,
    )


def draw_falls(canvas: Canvas, box: Box, cells: Cells, zoom: float, faults: Faults) -> None:
    tails = faults.tags[faults.moves >> 32] if len(faults.moves) <= _MOST_ARROWS else None
    if tails is None:
        every = 1 if zoom >= VALUES_FROM else math.ceil(_APART / zoom / cells.rows.step)
        tails = cells.nodes(every).reshape(-1)
    reach = max(zoom * 0.2, 5)
    for tail, head in faults.moves_from(tails):
        (x, y), (to_x, to_y) = (_centre(box, cells, zoom, end) for end in (tail, head))
        length = math.hypot(to_x - x, to_y - y)
        across, down = (to_x - x) / length * reach, (to_y - y) / length * reach
        x, y = (x + to_x) / 2, (y + to_y) / 2
        if box.inset(-zoom).contains((x, y)):
            draw_fall(canvas, (x - across, y - down), (x + across, y + down))


def draw_true_costs(
    canvas: Canvas, box: Box, cells: Cells, zoom: float, faults: Faults, problem: Problem
) -> None:
    nodes = cells.nodes()[cells.grid.passable[cells.rows, cells.columns] != WALL]
    estimates = (problem.estimate(nodes) / problem.scale).tolist()
    places, ends = faults.places(problem.names, nodes).tolist(), (problem.start, *problem.targets)
    size, is_named = min(max(zoom * 0.2, 9), 13), zoom >= _NAMED_FROM
    for node, h, place in zip(nodes.tolist(), estimates, places, strict=True):
        if node in ends and not is_named:
            continue
        x, y = _centre(box, cells, zoom, node)
        decimals = decimals_apart([h, faults.at_most[place]], 2 if is_named else 1)
        lines = (
            ("h " * is_named + show(h, decimals), "bold", -1),
            ("true " * is_named + faults.true_cost(place, decimals), "regular", 1),
        )
        for text, weight, side in lines:
            style = Style(size, weight)  # type: ignore[arg-type]
            if canvas.fonts.width(text, style) <= zoom - 1:
                at = x, y + side * zoom * (0.3 if is_named else 0.21)
                canvas.text(text, at, style, canvas.theme.ink, "centre")
