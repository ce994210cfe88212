"""Row and column numbers, or metres. They stay at the area's edge when the grid goes beyond it."""

import math
from typing import NamedTuple

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box
from visualizer.world.grid import Grid
from visualizer.world.numbers import plain

_DIGIT, _LINE = 6.5, 16  # the room for a digit, across and down
_OUTER_WALL = 4  # the most by which it stands out from a maze of rooms
_Mark = tuple[float, str]  # cells from the edge, and the text there


def ruler_room(grid: Grid) -> tuple[float, float]:
    """What they need to the left of the grid, and above it."""
    return _axes(grid)[1].digits * _DIGIT + 8 + _overhang(grid), _LINE + _overhang(grid)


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
    across, down = _axes(grid)
    if isinstance(across, _Metres):
        canvas.text("m", (x - width + 2, y - height + _LINE / 2), style, theme.muted)
    apart = (across.digits * _DIGIT + 6) / zoom
    for column, text in across.marks((x - left) / zoom, (right - left) / zoom, apart):
        at = left + column * zoom, y - height + _LINE / 2
        if at[0] + len(text) * _DIGIT / 2 <= area.right:
            canvas.text(text, at, style, theme.muted, "centre")
    for row, text in down.marks((y - top) / zoom, (bottom - top) / zoom, _LINE / zoom):
        at = x - 5 - _overhang(grid), top + row * zoom
        if at[1] + style.size / 2 <= area.bottom:
            canvas.text(text, at, style, theme.muted, "right")


class _Cells(NamedTuple):
    cells: int

    @property
    def digits(self) -> int:
        return len(str(self.cells - 1))

    def marks(self, low: float, high: float, least_apart: float) -> list[_Mark]:
        """The cells whose middles lie between those two: each, or well-spaced round numbers."""
        every = 1 if least_apart <= 1 else round(_round_above(2 * least_apart))
        cells = range(math.ceil((low - 0.5) / every) * every, math.ceil(high - 0.5), every)
        return [(cell + 0.5, str(cell)) for cell in cells]


class _Metres(NamedTuple):
    cells: int
    first: float  # at the left or the top edge
    per_cell: float  # below 0 down the side, since y runs upwards

    @property
    def digits(self) -> int:
        farthest = max(abs(self.first), abs(self.first + self.cells * self.per_cell))
        decimals = max(-math.floor(math.log10(_round_above(abs(self.per_cell)))), 0)
        return len(f"-{farthest:.{decimals}f}")

    def marks(self, low: float, high: float, least_apart: float) -> list[_Mark]:
        every = _round_above(max(1.5 * least_apart, 1) * abs(self.per_cell))
        least, most = sorted((self.first + cells * self.per_cell) / every for cells in (low, high))
        values = (round(n * every, 9) for n in range(math.ceil(least), math.floor(most) + 1))
        return [((value - self.first) / self.per_cell, str(plain(value))) for value in values]


def _axes(grid: Grid) -> tuple[_Cells, _Cells] | tuple[_Metres, _Metres]:
    """Across and down. The edges of a turned map run along neither x nor y."""
    if grid.xy and (scale := grid.metres_per_cell) and not grid.origin[2]:
        left, top = grid.frame.metres(0, 0)
        return _Metres(grid.columns, left, scale), _Metres(grid.rows, top, -scale)
    return _Cells(grid.columns), _Cells(grid.rows)


def _round_above(least: float) -> float:
    """
    >>> _round_above(0.03), _round_above(2), _round_above(51)
    (0.05, 2.0, 100.0)
    """
    power = math.floor(math.log10(least))
    return next(n for lead in (1, 2, 5, 10) if (n := float(f"{lead}e{power}")) >= least)
