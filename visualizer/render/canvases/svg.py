"""Drawing as SVG: shapes stay shapes and text stays text, so a figure can be edited."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from html import escape

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from visualizer.render.canvas import Align, Canvas
from visualizer.render.canvases.images import enlarged, translucent
from visualizer.render.fonts import Face, Style, printable
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme, to_hex

# No stand-in is wider than the font it replaces, so text keeps within its room without ours.
SANS = "Inter, 'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif"
MONO = "'JetBrains Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace"
_FACES: dict[Face, str] = {
    "regular": "",
    "medium": ' font-weight="500"',
    "bold": ' font-weight="600"',
    "mono": f' font-family="{MONO}"',
}
_ANCHORS = {"left": "", "centre": ' text-anchor="middle"', "right": ' text-anchor="end"'}
_NOT_FOR_XML = re.compile("[\x80-\x9f\ufffe\uffff]")  # besides those that `printable` removes


class SvgCanvas(Canvas):
    def __init__(self, size: tuple[int, int], theme: Theme, scale: float = 1.0) -> None:
        """The size is in pixels, as for a surface."""
        super().__init__(theme, scale)
        self._size = size
        self._elements: list[str] = []
        self._rectangle = lru_cache(maxsize=20_000)(_rectangle)  # most recur from step to step

    def document(self, shrunk: float = 1) -> str:
        """It asks to be shown that many times smaller than its size in pixels."""
        width, height = self._size
        root = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{_number(width / shrunk)}" height="{_number(height / shrunk)}" '
            f'viewBox="0 0 {_number(width / self.scale)} {_number(height / self.scale)}" '
            f'font-family="{SANS}" stroke-linecap="round" stroke-linejoin="round">'
        )
        return "\n".join(
            ['<?xml version="1.0" encoding="UTF-8"?>', root, *self._elements, "</svg>"]
        )

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        if element := self._rectangle(box, fill, radius, edge, width):
            self._elements.append(element)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._elements.append(f'<polyline {_points(points)} fill="none" {_stroke(colour, width)}/>')

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        self._elements.append(f'<polygon {_points(points)} fill="{to_hex(fill)}"/>')

    def text(
        self, text: str, at: Point, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        font, text = self.fonts.font(style), _NOT_FOR_XML.sub("", printable(text))
        # Placed by its baseline, as many editors ignore `dominant-baseline`.
        baseline = at[1] + (font.get_ascent() - font.get_height() / 2) / self.scale
        spaces = ' xml:space="preserve"' if "  " in f" {text} " else ""
        self._elements.append(
            f'<text x="{_number(at[0])}" y="{_number(baseline)}" '
            f'font-size="{_number(font.point_size / self.scale)}" fill="{to_hex(colour)}"'
            f"{self._face(style.face)}{_ANCHORS[align]}{spaces}>{escape(text, quote=False)}</text>"
        )

    def _face(self, face: Face) -> str:
        return _FACES[face]

    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        self._embed(enlarged(indices, palette, box.width * self.scale), box)

    def layer(self, pixels: NDArray[np.uint32], box: Box) -> None:
        self._embed(translucent(pixels), box)

    def _embed(self, picture: Image.Image, box: Box) -> None:
        png = io.BytesIO()
        picture.save(png, "PNG")
        self._elements.append(
            f'<image {placement(box)} preserveAspectRatio="none" image-rendering="optimizeSpeed" '
            'style="image-rendering:pixelated" '
            f'xlink:href="{data_address(png.getvalue(), "image/png")}"/>'
        )

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        # Named for its place, so that pictures on one web page cannot take each other's.
        name = "clip_" + "_".join(map(_number, box))
        outline = f'<clipPath id="{name}"><rect {placement(box)}/></clipPath>'
        if outline not in self._elements:
            self._elements.append(outline)
        self._elements.append(f'<g clip-path="url(#{name})">')
        try:
            yield
        finally:
            self._elements.append("</g>")


def _rectangle(
    box: Box, fill: Colour | None, radius: float, edge: Colour | None, width: float
) -> str:
    """Its element, or nothing if it is too small to have an inside."""
    paint = f'fill="{to_hex(fill) if fill else "none"}"'
    if edge:  # SVG centres a stroke on the outline
        box, radius = box.inset(width / 2), radius - width / 2
        paint += f" {_stroke(edge, width)}"
    if box.width <= 0 or box.height <= 0:
        return ""
    radius = min(radius, box.width / 2, box.height / 2)
    corners = f' rx="{_number(radius)}"' if radius > 0 else ""
    return f"<rect {placement(box)}{corners} {paint}/>"


def data_address(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def placement(box: Box) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(_number, box))


def _points(points: Sequence[Point]) -> str:
    return 'points="{}"'.format(" ".join(f"{_number(x)},{_number(y)}" for x, y in points))


def _stroke(colour: Colour, width: float) -> str:
    return f'stroke="{to_hex(colour)}" stroke-width="{_number(width)}"'
