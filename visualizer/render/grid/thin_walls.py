"""The walls between rooms: bars when rooms are large, and one kept picture when they are small."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box
from visualizer.world.arrays import Bools
from visualizer.world.grid import Grid
from visualizer.world.thin_walls import ThinWalls, with_outline

_BARS_FROM = 20  # points a room
_LINES_FROM = 2  # pixels a room; below that, a pixel is as dark as its share of wall
_INK = 85  # of 255, that one wall gives its room
_KEPT = 4  # pictures


def draw_thin_walls(canvas: Canvas, box: Box, grid: Grid, rows: slice, columns: slice) -> None:
    """Those rooms fill the box."""
    if grid.thin_walls is None:
        return
    area = rows.start, rows.stop, columns.start, columns.stop
    zoom = box.width / (columns.stop - columns.start)
    if zoom >= _BARS_FROM:
        _draw_bars(canvas, box, *_sides(grid.thin_walls, *area))
        return
    width, height = (max(int(side * canvas.scale + 0.5), 1) for side in (box.width, box.height))
    kept, key = grid.derived(_pictures), (*area, width, height, canvas.theme.wall)
    if key not in kept:
        if len(kept) >= _KEPT:
            del kept[next(iter(kept))]
        if zoom * canvas.scale >= _LINES_FROM:
            alpha = _lines(*_sides(grid.thin_walls, *area), width, height)
        else:
            alpha = _shares(grid, *area, width, height)
        colour = int.from_bytes(bytes(canvas.theme.wall))
        kept[key] = np.asarray(alpha.astype(np.uint32) << 24 | colour, np.uint32)
    canvas.layer(kept[key], box)


def _pictures(grid: Grid) -> dict[object, NDArray[np.uint32]]:
    return {}


def _sides(walls: ThinWalls, top: int, bottom: int, left: int, right: int) -> tuple[Bools, Bools]:
    """The upright and the level walls around those rooms."""
    above, before = min(top, 1), min(left, 1)
    upright, level = with_outline(walls[top - above : bottom + 1, left - before : right + 1])
    height, width = bottom - top, right - left
    return upright[above:, before:][:height, : width + 1], level[above:, before:][
        : height + 1, :width
    ]


def _draw_bars(canvas: Canvas, box: Box, upright: Bools, level: Bools) -> None:
    zoom: float = box.width / level.shape[1]
    thick = round(min(max(zoom * 0.1, 2.5), 8) * canvas.scale) / canvas.scale

    def snapped(edge: float, rooms: int) -> float:
        return round((edge + rooms * zoom - thick / 2) * canvas.scale) / canvas.scale

    for row, first, last in _runs(level):
        x, y = snapped(box.x, first), snapped(box.y, row)
        canvas.box(Box(x, y, snapped(box.x, last) - x + thick, thick), canvas.theme.wall)
    for column, first, last in _runs(upright.T):
        x, y = snapped(box.x, column), snapped(box.y, first)
        canvas.box(Box(x, y, thick, snapped(box.y, last) - y + thick), canvas.theme.wall)


def _runs(walls: Bools) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch: its row, and the posts at its ends."""
    rows, posts = np.nonzero(np.diff(walls, prepend=False, append=False))
    return zip(rows[::2].tolist(), posts[::2].tolist(), posts[1::2].tolist(), strict=True)


def _lines(upright: Bools, level: Bools, width: int, height: int) -> NDArray[np.uint8]:
    rows, columns = upright.shape[0], level.shape[1]
    thick = max(round(width / columns / 7), 1)
    tops, lefts = np.arange(rows + 1) * height // rows, np.arange(columns + 1) * width // columns
    ink = np.zeros((height, width), bool)
    for canvas, walls, across, along in (ink, level, tops, lefts), (ink.T, upright.T, lefts, tops):
        bars = walls.repeat(np.diff(along), 1)
        # Each reaches over the posts at its ends.
        for offset in range(-(thick // 2), thick - thick // 2):
            posts = (along + offset).clip(0, along[-1] - 1)
            bars[:, posts[:-1]] |= walls
            bars[:, posts[1:]] |= walls
        for offset in range(thick):
            canvas[(across - thick // 2).clip(0, max(across[-1] - thick, 0)) + offset] |= bars
    return ink.view(np.uint8) * np.uint8(255)


def _shares(
    grid: Grid, top: int, bottom: int, left: int, right: int, width: int, height: int
) -> NDArray[np.uint8]:
    from PIL import Image

    from visualizer.render.grid.veil import darkened

    pixels = width / (right - left)
    side = 2 ** max(math.floor(-math.log2(pixels)), 0)
    part = left / side, top / side, right / side, bottom / side
    blocks = Image.fromarray(grid.derived(_blocks, side))
    shares = np.asarray(blocks.resize((width, height), Image.Resampling.BILINEAR, part))
    return darkened(shares, pixels * _INK / 255)


def _blocks(grid: Grid, side: int) -> NDArray[np.uint8]:
    from PIL import Image

    assert grid.thin_walls is not None
    ink = (grid.thin_walls - (grid.thin_walls >> 1)) * np.uint8(_INK)  # by its count of bits
    return np.asarray(Image.fromarray(ink).reduce(side))
