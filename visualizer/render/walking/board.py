"""The fog, the planner's values, the trail, the plan and the agent."""

from collections.abc import Callable

import numpy as np

from visualizer.explain.walking.story import values_of
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point, around
from visualizer.render.grid.cells import Cells
from visualizer.render.grid.path import PathLine, path_width
from visualizer.render.theme import Colour, Theme, mix
from visualizer.search.walking.knowledge import in_sight
from visualizer.search.walking.moment import Moment
from visualizer.world.arrays import Ints
from visualizer.world.grid import WALL
from visualizer.world.numbers import show

_CLEAR, _ON_GROUND, _ON_SEARCH, _ON_WALL, _REMEMBERED = range(5)
_NUMBERS_FROM, _VALUES_FROM, _KEYS_FROM = 26, 46, 84  # points a cell


def fog_colour(theme: Theme) -> Colour:
    return mix(theme.paper, theme.muted, 0.42)


def remembered_colour(theme: Theme) -> Colour:
    return mix(theme.paper, theme.warning, 0.5)


def abandoned_colour(theme: Theme) -> Colour:
    return mix(theme.paper, theme.path, 0.4)


def draw_fog(canvas: Canvas, box: Box, cells: Cells, moment: Moment) -> None:
    """A wall that the agent does not know of is in the fog, even among cells that it has seen."""
    part, grid, theme = (cells.rows, cells.columns), cells.grid, canvas.theme
    first_seen, is_wall = moment.stop.known.first_seen[part], grid.passable[part] == WALL
    kinds = np.where(is_wall, np.uint8(_ON_WALL), (cells.states > 0) + np.uint8(_ON_GROUND))
    kinds *= (first_seen == 0) | (first_seen > moment.step)
    if len(mistakes := moment.stop.mistakes):
        is_wrong = np.zeros(grid.cells.shape, bool)
        is_wrong.put(mistakes, True)
        wrong = is_wrong[part]
        kinds[wrong] = np.where(is_wall[wrong], _ON_WALL, _REMEMBERED)
    fog, ghost = (int.from_bytes(bytes(c)) for c in (fog_colour(theme), remembered_colour(theme)))
    inks = np.array([0, 130 << 24 | fog, 70 << 24 | fog, 165 << 24 | fog, 200 << 24 | ghost])
    down, across = (
        ((np.arange(pixels) + 0.5) * (count / pixels)).astype(np.intp)
        for count, side in zip(kinds.shape, (box.height, box.width), strict=True)
        for pixels in [max(int(side * canvas.scale + 0.5), 1)]
    )
    canvas.layer(inks.astype(np.uint32).take(kinds.take(across, 1)).take(down, 0), box)


def draw_routes(
    canvas: Canvas, line: Callable[[Ints], PathLine], zoom: float, moment: Moment
) -> None:
    theme, width = canvas.theme, path_width(zoom)
    line(moment.abandoned).draw(canvas, abandoned_colour(theme), width * 0.7, is_cased=False)
    line(moment.trail).draw(canvas, theme.accent, width)
    line(moment.ahead).draw(canvas, theme.path, width)


def draw_values(canvas: Canvas, box: Box, cells: Cells, moment: Moment) -> None:
    zoom, workings = box.width / (cells.columns.stop - cells.columns.start), moment.workings
    if workings is None or zoom < _NUMBERS_FROM:
        return
    style, theme = Style(max(zoom * 0.115, 9 if zoom < 30 else 10), "mono"), canvas.theme
    pad = 3.5 if zoom < _VALUES_FROM else zoom * 0.09
    covered = {moment.stop.node, *moment.walk.scene.ends} if zoom < _KEYS_FROM else set()
    for (down, across), node in np.ndenumerate(cells.nodes()):
        if node in covered:  # by its mark
            continue
        if not (cells.grid.can_enter(int(node)) and (row := workings.row(int(node)))):
            continue
        cell = Box(box.x + across * zoom, box.y + down * zoom, zoom, zoom).inset(pad)
        top, bottom = cell.y + style.size / 2, cell.bottom - style.size / 2
        least = min(row.g, row.rhs) / moment.walk.scale
        texts = [(show(least, 1), bottom)] * (least < np.inf)
        if zoom >= _VALUES_FROM:
            values = values_of(moment.walk, row)
            texts = list(zip(values[-2:], (top, bottom), strict=False))
            if len(values) > 2 and zoom >= _KEYS_FROM:
                texts.append((values[0].removeprefix("key "), bottom - style.size * 1.3))
        ink = theme.ink if cells.states[down, across] else theme.muted
        for text, y in texts:
            if canvas.fonts.width(text, style) <= cell.width + pad:
                canvas.text(text, (cell.right, y), style, ink, "right")


def draw_agent(
    canvas: Canvas, centre: Callable[[int], Point], zoom: float, radius: float, moment: Moment
) -> None:
    """With the square that it sees, and the cell that its plan has just taken."""
    theme, grid = canvas.theme, moment.grid
    rows, columns = in_sight(grid, moment.stop.node, moment.walk.settings.sight)
    x, y = centre(grid.node(rows.start, columns.start))
    width, height = ((part.stop - part.start) * zoom for part in (columns, rows))
    x, y = x - zoom / 2, y - zoom / 2
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
    canvas.line(corners, theme.accent, 1.5)
    if moment.line and moment.workings and (taken := moment.workings.turn.taken):
        side = max(zoom, 10)
        canvas.box(around(centre(taken[0].node), side, side), None, side / 9, theme.ink, 2.5)
    at = centre(moment.stop.node)
    canvas.disc(at, radius + 1.5, theme.accent, theme.paper, 2)
    canvas.disc(at, radius * 0.36, theme.on_colour)
