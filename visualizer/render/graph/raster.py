"""Thousands of lines and dots at once, painted by numpy into one picture of palette indices."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box
from visualizer.render.theme import Colour, mix
from visualizer.world.arrays import Bools, Floats, Ints

Inks = NDArray[np.uint8]  # places in a list of at most 64 colours

_LEVELS = 4  # of how much of a pixel is covered: an index is ink × 4 + level
_RIM = 16  # pixels around the picture, so that a dot near its border needs no clipping
_MOST_SAMPLES = 350_000  # past this, lines are dotted
_MOST_SMOOTHED = 90_000


class Stroke(NamedTuple):
    """The pixels of some lines, ready to be painted in any colours."""

    counts: Ints  # how many pixels each line has
    pixels: Ints
    level: Any  # how much of each is covered
    beside: Ints | None  # the pixels that get the rest, if the lines are smoothed


def sides(area: Box, x: Floats, y: Floats) -> NDArray[np.uint8]:
    """For each point, a bit for each side of the area that it is beyond."""
    beyond = x < area.x, x > area.right, y < area.y, y > area.bottom
    left, right, above, below = (side.view(np.uint8) for side in beyond)
    return np.asarray(left + 2 * right + 4 * above + 8 * below, np.uint8)


def clip(area: Box, ends: Sequence[Any]) -> tuple[list[Any], Bools]:
    """The parts inside the area of the lines (x, y, to x, to y), and which lines have one."""
    x, y, to_x, to_y = ends
    enter, leave = np.zeros_like(x), np.ones_like(x)
    for start, end, low, high in (x, to_x, area.x, area.right), (y, to_y, area.y, area.bottom):
        run = np.where(start == end, 1e-9, end - start)
        first, second = (low - start) / run, (high - start) / run
        enter = np.maximum(enter, np.minimum(first, second))
        leave = np.minimum(leave, np.maximum(first, second))
    parts = [a + (b - a) * share for share in (enter, leave) for a, b in ((x, to_x), (y, to_y))]
    return parts, enter <= leave


class Raster:
    """The pixels of an area. `stroke` and `spots` depend on the camera alone, and can be kept."""

    def __init__(self, area: Box, scale: float) -> None:
        self.area, self.scale = area, scale
        self.width = max(math.ceil(area.width * scale), 1) + 2 * _RIM
        self.height = max(math.ceil(area.height * scale), 1) + 2 * _RIM
        self._indices = np.zeros(self.width * self.height, np.uint8)

    def _in_pixels(self, x: Floats, y: Floats) -> tuple[Any, Any]:
        area, scale = self.area, self.scale
        return (x - area.x) * scale + _RIM, (y - area.y) * scale + _RIM

    def spots(self, x: Floats, y: Floats) -> Ints:
        """The pixel of each point, which must be in the area."""
        column, row = self._in_pixels(x, y)
        return np.asarray(row.astype(np.intp) * self.width + column.astype(np.intp))

    def stroke(self, x: Floats, y: Floats, tails: Ints, heads: Ints) -> Stroke:
        """Lines between some of these points."""
        outside = sides(self.area, x, y) > 0
        points = [part.astype(np.float32) for part in self._in_pixels(x, y)]
        ends = [part.take(end) for end in (tails, heads) for part in points]
        if len(cut := np.flatnonzero(outside.take(tails) | outside.take(heads))):
            exact = [part[end[cut]] for end in (tails, heads) for part in (x, y)]
            parts, seen = clip(self.area, exact)
            inside = *self._in_pixels(*parts[:2]), *self._in_pixels(*parts[2:])
            for whole, part in zip(ends, inside, strict=True):
                whole[cut] = np.where(seen, part, 0)
        column, row, across, down = ends[0], ends[1], ends[2] - ends[0], ends[3] - ends[1]
        steep = np.abs(down) > np.abs(across)
        lengths = np.maximum(np.abs(down), np.abs(across))
        total = float(lengths.sum())
        if total > _MOST_SAMPLES:
            lengths *= _MOST_SAMPLES / total
            lengths += np.arange(len(lengths), dtype=np.float32) * 0.618 % 1 - 1
        counts = np.ceil(lengths).astype(np.intp).clip(0)
        lines = np.arange(len(counts)).repeat(counts)
        share = np.arange(0.5, len(lines), dtype=np.float32)
        share -= (counts.cumsum() - counts).astype(np.float32).take(lines)
        pieces = np.maximum(counts, 1).astype(np.float32)
        column = column.take(lines) + (across / pieces).take(lines) * share
        row = row.take(lines) + (down / pieces).take(lines) * share
        pixels = row.astype(np.intp) * self.width + column.astype(np.intp)
        if total > _MOST_SMOOTHED:
            return Stroke(counts, pixels, np.uint8(_LEVELS - 1), None)
        steep = steep.take(lines)
        sideways = np.where(steep, column, row)
        off = sideways - np.floor(sideways) - 0.5
        step = np.where(steep, 1, self.width)
        level = (_LEVELS - 0.4 - np.abs(off) * 2.6).astype(np.uint8)
        return Stroke(counts, pixels, level, pixels + np.where(off < 0, -step, step))

    def clear(self) -> None:
        self._indices.fill(0)

    def paint_lines(self, stroke: Stroke, inks: Inks, thick: bool = False) -> None:
        colours = (inks * np.uint8(_LEVELS)).repeat(stroke.counts)
        if thick:
            for shift in 0, 1, self.width:
                self._indices[shift:][stroke.pixels] = colours + np.uint8(_LEVELS - 1)
            return
        if stroke.beside is not None:
            self._indices[stroke.beside] = colours + (np.uint8(_LEVELS - 1) - stroke.level)
        self._indices[stroke.pixels] = colours + stroke.level

    def paint_dots(self, spots: Ints, inks: Inks, radius: float) -> None:
        down, across, levels = _dot(min(round(radius * self.scale * 4) / 4, _RIM - 2))
        colours, shifts = inks * np.uint8(_LEVELS), down * self.width + across
        self._indices[shifts[:, None] + spots] = levels[:, None] + colours

    def paint_specks(self, spots: Ints, inks: Inks, wide: bool) -> None:
        """Dots of one pixel, or of four."""
        colours = inks * np.uint8(_LEVELS) + np.uint8(_LEVELS - 1)
        for shift in (self.width + 1, self.width, 1, 0) if wide else (0,):
            self._indices[shift:][spots] = colours

    def draw(self, canvas: Canvas, colours: tuple[Colour, ...]) -> None:
        """Ink 0 has to be the ground."""
        indices = self._indices.reshape(self.height, self.width)[_RIM:-_RIM, _RIM:-_RIM]
        height, width = indices.shape
        box = Box(self.area.x, self.area.y, width / self.scale, height / self.scale)
        canvas.pixels(indices, _palette(colours), box)


@lru_cache(maxsize=64)
def _dot(radius: float) -> tuple[Ints, Ints, Inks]:
    reach = math.ceil(radius)
    down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    cover = np.clip(radius + 0.5 - np.hypot(down, across), 0, 1)
    kept = cover > 0.3
    return down[kept], across[kept], np.rint(cover[kept] * (_LEVELS - 1)).astype(np.uint8)


@lru_cache(maxsize=8)
def _palette(colours: tuple[Colour, ...]) -> list[Colour]:
    shares = 0.12, 0.4, 0.7, 1.0
    return [mix(colours[0], colour, share) for colour in colours for share in shares]
