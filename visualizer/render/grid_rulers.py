"""Row and column numbers. They stay at the edge of the area when the grid reaches beyond it."""

import math
from itertools import count

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box
from visualizer.world.grid import Grid

_DIGIT, _LINE = 6.5, 16  # the room for a digit, across and down
_OUTER_WALL = 4  # the most by which it stands out from a maze of rooms


def ruler_room(grid: Grid) -> tuple[float, float]:
    """What they need to the left of the grid, and above it."""
    return len(str(grid.rows - 1)) * _DIGIT + 8 + _overhang(grid), _LINE + _overhang(grid)


def _overhang(grid: Grid) -> float:
    return 0 if grid.thin_walls is None else _OUTER_WALL


def draw_rulers(canvas: Canvas, area: Box, camera: Camera, grid: Grid) -> None:
    theme, zoom, (width, height) = canvas.theme, camera.zoom, ruler_room(grid)
    left, top = camera.to_screen(area, 0, 0)
    x, y = max(left, area.x + width), max(top, area.y + height)  # the corner of what is in sight
    seen = camera.visible(area.inset(-2))
    if seen.x <= 0 and seen.y <= 0 and seen.right >= grid.columns and seen.bottom >= grid.rows:
        x, y = left, top  # a grid that is wholly in sight stays so
    right = min(left + grid.columns * zoom, area.right)
    bottom = min(top + grid.rows * zoom, area.bottom)
    if left < x - 0.5:
        canvas.box(Box(area.x, y - height, width, bottom - y + height), theme.ground)
    if top < y - 0.5:
        canvas.box(Box(x - width, area.y, right - x + width, height), theme.ground)
    style = Style(10.5 if zoom < 50 else 12.5, "mono")
    apart = len(str(grid.columns - 1)) * _DIGIT + 6
    for column in _numbered((x - left) / zoom, (right - left) / zoom, apart / zoom):
        at = left + (column + 0.5) * zoom, y - height + _LINE / 2
        if at[0] + len(str(column)) * _DIGIT / 2 <= area.right:
            canvas.text(str(column), at, style, theme.muted, "centre")
    for row in _numbered((y - top) / zoom, (bottom - top) / zoom, _LINE / zoom):
        at = x - 5 - _overhang(grid), top + (row + 0.5) * zoom
        if at[1] + style.size / 2 <= area.bottom:
            canvas.text(str(row), at, style, theme.muted, "right")


def _numbered(low: float, high: float, least_apart: float) -> range:
    """The cells whose middles lie between those two: every one, or well-spaced round numbers."""
    rounds = (lead * 10**power for power in count() for lead in (1, 2, 5))
    every = 1 if least_apart <= 1 else next(n for n in rounds if n >= 2 * least_apart)
    return range(math.ceil((low - 0.5) / every) * every, math.ceil(high - 0.5), every)
