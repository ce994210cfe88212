"""What pictures are drawn on. Everything is drawn once, against this, for pixels and documents."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from visualizer.render.fonts import Fonts, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme

Align = Literal["left", "centre", "right"]


class Canvas(ABC):
    """Lengths are in points; `scale` is pixels per point. Text is placed by its middle height."""

    def __init__(self, theme: Theme, scale: float) -> None:
        self.theme, self.scale = theme, scale
        self.fonts = Fonts(scale)

    @abstractmethod
    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        """A rectangle, with any outline lying inside it."""

    @abstractmethod
    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """Joined straight lines, with round joints."""

    @abstractmethod
    def polygon(self, points: Sequence[Point], fill: Colour) -> None: ...

    @abstractmethod
    def text(
        self, text: str, at: Point, style: Style, colour: Colour, align: Align = "left"
    ) -> None: ...

    @abstractmethod
    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        """A picture of palette indices, stretched over the box without smoothing."""

    @abstractmethod
    def layer(self, pixels: NDArray[np.uint32], box: Box) -> None:
        """A translucent picture, each pixel as 0xAARRGGBB, of the box's size in pixels."""

    @abstractmethod
    def clipped(self, box: Box) -> AbstractContextManager[None]: ...

    @contextmanager
    def themed(self, theme: Theme) -> Iterator[None]:
        before, self.theme = self.theme, theme
        try:
            yield
        finally:
            self.theme = before

    def recurring(self, box: Box, draw: Callable[..., object], *details: Hashable) -> None:
        """Call `draw(canvas, box, *details)`, which uses nothing else and stays inside the box.

        On plain ground it must look the same each time, so pixels are copied from the last.
        """
        draw(self, box, *details)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        side = round(2 * radius * self.scale) / self.scale
        self.box(
            Box(centre[0] - side / 2, centre[1] - side / 2, side, side), fill, side / 2, edge, width
        )

    def arrow(self, tail: Point, tip: Point, colour: Colour, width: float, head: float) -> None:
        length = math.dist(tail, tip) or 1
        along, across = (tip[0] - tail[0]) / length * head, (tip[1] - tail[1]) / length * head
        x, y = tip[0] - along, tip[1] - across
        self.line([tail, (x, y)], colour, width)
        self.polygon(
            [tip, (x - across / 2, y + along / 2), (x + across / 2, y - along / 2)], colour
        )

    def paragraph(
        self, text: str, box: Box, style: Style, colour: Colour, leading: float = 1.45
    ) -> float:
        """Wrapped text, cut with an ellipsis where the box ends. Returns the height used."""
        pitch = style.size * leading
        lines = self.fonts.fitted(text, style, box.width, max(int(box.height / pitch + 0.01), 1))
        for number, line in enumerate(lines):
            self.text(line, (box.x, box.y + (number + 0.5) * pitch), style, colour)
        return len(lines) * pitch
