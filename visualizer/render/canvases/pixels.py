"""Drawing on a pygame surface. Smooth shapes and text are made once and then copied."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import pairwise, repeat

import numpy as np
import pygame
from numpy.typing import NDArray

from visualizer.render.canvas import Align, Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme

_FINE = 4  # shapes are drawn this much larger and scaled down, which smooths them
_MOST_SMOOTHED = 300  # segments of one line
_MOST_KEPT = 200
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class PixelCanvas(Canvas):
    def __init__(
        self, surface: pygame.Surface, theme: Theme, scale: float = 1.0, density: float = 1.0
    ) -> None:
        """`density` is the part of the scale that is due to the screen's small pixels."""
        super().__init__(theme, scale)
        self.surface, self.density = surface, density
        self._rounded = lru_cache(maxsize=512)(_rounded)
        self._smooth_polygon = lru_cache(maxsize=2048)(_smooth_polygon)
        self._placed_polygon = lru_cache(maxsize=2048)(self._place_polygon)
        self._words = lru_cache(maxsize=128)(self._pen)
        self._kept: dict[Hashable, pygame.Surface] = {}

    def rect(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y, width, height = box
        left, top = int(x * scale + 0.5), int(y * scale + 0.5)
        return pygame.Rect(left, top, int(width * scale + 0.5), int(height * scale + 0.5))

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        rect = self.rect(box)
        if rect.width <= 0 or rect.height <= 0:
            return
        if radius or edge:
            shape = self._rounded(rect.size, fill, radius * self.scale, edge, width * self.scale)
            self.surface.blit(shape, rect)
        elif fill:  # both edges are rounded, so that neighbours leave no seam
            rect.width = max(int(box.right * self.scale + 0.5) - rect.x, 1)
            rect.height = max(int(box.bottom * self.scale + 0.5) - rect.y, 1)
            self.surface.fill(fill, rect.clip(self.surface.get_rect()))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        scale, surface = self.scale, self.surface
        thickness = max(round(width * scale), 1)
        places = points if scale == 1 else [(x * scale, y * scale) for x, y in points]
        half = thickness // 2
        if len(places) < 2:
            return
        if len(places) > _MOST_SMOOTHED:
            pygame.draw.lines(surface, colour, False, places, thickness)
            if thickness > 2:
                joint = self._rounded((thickness, thickness), colour, thickness / 2, None, 0)
                surface.fblits([(joint, (x - half, y - half)) for x, y in places])
            return
        if thickness == 1 and len(places) > 8 and surface.get_clip() == surface.get_rect():
            pygame.draw.aalines(surface, colour, False, places)
            return
        # Far-off ends are cut first: pygame walks a thick line pixel by pixel, seen or not.
        seen = surface.get_clip().inflate(4 * thickness, 4 * thickness)
        joint = self._rounded((thickness, thickness), colour, thickness / 2, None, 0)
        if thickness > 1 and all(map(seen.collidepoint, places)) and _is_curve(places):
            inner, outer = (_ribbon(places, thickness / 2 - inset) for inset in (1, 0.5))
            pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in inner])
            for outline in inner, outer:
                pygame.draw.aalines(surface, colour, True, outline)
            return
        for start, end in pairwise(places):
            if not (ends := seen.clipline(start, end)):
                continue
            (x, y), (to_x, to_y) = ends
            if (start[0] == end[0] and x == to_x) or (start[1] == end[1] and y == to_y):
                left, top = min(x, to_x) - half * (x == to_x), min(y, to_y) - half * (y == to_y)
                bar = pygame.Rect(left, top, abs(to_x - x) or thickness, abs(to_y - y) or thickness)
                surface.fill(colour, bar.clip(surface.get_clip()))
            else:
                whole = seen.collidepoint(start) and seen.collidepoint(end)
                # An even width is centred between pixels, as the bars and the joints are.
                shift = 0.5 * (thickness % 2 == 0)
                first, last = ((a - shift, b - shift) for a, b in ((start, end) if whole else ends))
                pygame.draw.aaline(surface, colour, first, last, thickness)
            if thickness > 2:
                surface.blits([(joint, (x - half, y - half)), (joint, (to_x - half, to_y - half))])

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        if len(points) > 4 or max(map(math.dist, points, repeat(points[0]))) > 60:
            scale = self.scale
            pygame.draw.polygon(self.surface, fill, [(x * scale, y * scale) for x, y in points])
        else:
            self.surface.blit(*self._placed_polygon(tuple(points), fill))

    def _place_polygon(
        self, points: tuple[Point, ...], fill: Colour
    ) -> tuple[pygame.Surface, tuple[int, int]]:
        places = [(x * self.scale, y * self.scale) for x, y in points]
        left, top = int(min(x for x, _ in places)), int(min(y for _, y in places))
        size = int(max(x for x, _ in places)) - left + 2, int(max(y for _, y in places)) - top + 2
        corners = tuple((round((x - left) * 2), round((y - top) * 2)) for x, y in places)
        return self._smooth_polygon(size, corners, fill), (left, top)

    def text(
        self, text: str, at: Point, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        pen, split = self._words(style, colour), self.fonts.parts(text, style)
        x, y = at[0] * self.scale + 0.5, at[1] * self.scale + 0.5
        if split is None:
            width, height = (whole := pen(text)).size
            self.surface.blit(whole, (int(x - width * _SHARES[align]), int(y - height / 2)))
            return
        parts, gap = list(map(pen, split[0])), split[1]
        if align != "left":
            x -= (sum([part.width + gap for part in parts]) - gap) * _SHARES[align]
        left, placed = int(x), []
        for part in parts:
            width, height = part.size
            placed.append((part, (left, int(y - height / 2))))
            left += width + gap
        self.surface.fblits(placed)

    def _pen(self, style: Style, colour: Colour) -> Callable[[str], pygame.Surface]:
        return lru_cache(maxsize=2048)(partial(self._render, style, colour))

    def _render(self, style: Style, colour: Colour, text: str) -> pygame.Surface:
        own, pieces = self.fonts.font(style), self.fonts.pieces(text, style)
        drawn = [(_lettering(piece, font, colour), font) for piece, font in pieces]
        # At some sizes a g makes its word a pixel taller, which centring would lift off the line.
        if len(drawn) == 1 and drawn[0][1] is own and drawn[0][0].height <= own.get_height():
            return drawn[0][0]
        # Other fonts stand on the bundled one's baseline, and may reach beyond its height.
        x, spare = 0, own.get_height() // 2
        size = sum(piece.width for piece, _ in drawn), own.get_height() + 2 * spare
        line = pygame.Surface(size, pygame.SRCALPHA)
        for piece, font in drawn:
            line.blit(piece, (x, spare + own.get_ascent() - font.get_ascent()))
            x += piece.width
        return line

    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        picture = pygame.image.frombuffer(
            np.ascontiguousarray(indices).data, indices.shape[::-1], "P"
        )
        picture.set_palette(palette)
        rect = self.rect(box)
        size = max(rect.width, 1), max(rect.height, 1)
        self.surface.blit(pygame.transform.scale(picture, size), rect)

    def layer(self, pixels: NDArray[np.uint32], box: Box) -> None:
        picture = pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")
        self.surface.blit(picture, self.rect(box))

    def recurring(self, box: Box, draw: Callable[..., object], *details: Hashable) -> None:
        surface, rect = self.surface, self.rect(box)
        if not (rect and surface.get_clip().contains(rect)):
            draw(self, box, *details)
            return
        key = draw, box, details, self.theme, surface.get_at_mapped(rect.topleft)
        if kept := self._kept.get(key):
            surface.blit(kept, rect)
            return
        draw(self, box, *details)
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        self._kept[key] = surface.subsurface(rect).copy()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)


def _lettering(text: str, font: pygame.Font, colour: Colour) -> pygame.Surface:
    try:
        return font.render(text, True, colour)
    except pygame.error:  # it has no width
        return pygame.Surface((0, 0))


def _is_curve(places: Sequence[Point]) -> bool:
    """Whether it only ever bends gently. Drawn a segment at a time, that would look ragged."""
    angles = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(places)]
    return len(places) > 3 and all(math.cos(a - b) > 0.8 for a, b in pairwise(angles))


def _ribbon(places: Sequence[Point], half: float) -> list[Point]:
    """The outline of a gentle curve with that much on either side."""
    left, right, last = [], [], len(places) - 1
    for place, (x, y) in enumerate(places):
        before, after = places[max(place - 1, 0)], places[min(place + 1, last)]
        share = half / (math.dist(before, after) or 1)
        across, down = (before[1] - after[1]) * share, (after[0] - before[0]) * share
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    return left + right[::-1]


def _rounded(
    size: tuple[int, int], fill: Colour | None, radius: float, edge: Colour | None, width: float
) -> pygame.Surface:
    """Only the corners are drawn finely; the middle row and column are stretched."""
    corner = int(max(radius, width)) + 2
    small = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    fine = pygame.Surface((small[0] * _FINE, small[1] * _FINE), pygame.SRCALPHA)
    fine.fill((*(edge or fill or (0, 0, 0)), 0))
    inset = round(width * _FINE) if edge else 0
    if edge:
        pygame.draw.rect(fine, edge, fine.get_rect(), border_radius=round(radius * _FINE))
    inner = fine.get_rect().inflate(-2 * inset, -2 * inset)
    inside = fill or (*(edge or (0, 0, 0)), 0)
    pygame.draw.rect(fine, inside, inner, border_radius=max(round(radius * _FINE) - inset, 0))
    shape = pygame.transform.smoothscale(fine, small)
    for axis in 0, 1:
        if small[axis] < size[axis]:
            shape = _stretched(shape, axis, corner, size[axis])
    return shape


def _stretched(shape: pygame.Surface, axis: int, middle: int, length: int) -> pygame.Surface:
    def pair(along: int, other: int) -> tuple[int, int]:
        return (other, along) if axis else (along, other)

    breadth = shape.get_size()[1 - axis]
    strip = shape.subsurface(pair(middle, 0), pair(1, breadth))
    longer = pygame.transform.scale(strip, pair(length, breadth))
    for source, place in (0, 0), (middle + 1, length - middle):
        longer.fill((0, 0, 0, 0), (pair(place, 0), pair(middle, breadth)))
        end = pygame.Rect(pair(source, 0), pair(middle, breadth))
        longer.blit(shape, pair(place, 0), end, pygame.BLEND_RGBA_ADD)
    return longer


def _smooth_polygon(
    size: tuple[int, int], half_pixels: tuple[tuple[int, int], ...], fill: Colour
) -> pygame.Surface:
    fine = pygame.Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    fine.fill((*fill, 0))
    pygame.draw.polygon(fine, fill, [(x * _FINE / 2, y * _FINE / 2) for x, y in half_pixels])
    return pygame.transform.smoothscale(fine, size)
