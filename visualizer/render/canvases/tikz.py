"""Drawing as TikZ, for a LaTeX document that needs no picture file. It draws shapes only."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from visualizer.explain.tables.as_latex import escaped
from visualizer.render.canvas import Align, Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme

_UNIT = 0.75  # TeX's points in one of ours
_FACES = {"regular": "", "medium": "", "bold": r"\bfseries", "mono": ""}
_ANCHORS = {"left": "base west", "centre": "base", "right": "base east"}
_BASELINE = 0.35  # of the font's size, below the middle of a capital


class TikzCanvas(Canvas):
    def __init__(self, size: tuple[int, int], theme: Theme, scale: float) -> None:
        super().__init__(theme, scale)
        self._commands = [rf"\useasboundingbox {_rectangle(Box(0, 0, *size))};"]

    def picture(self) -> str:
        options = f"x={_UNIT}pt,y=-{_UNIT}pt,line cap=round,line join=round,inner sep=0pt"
        return "\n".join(
            [rf"\begin{{tikzpicture}}[{options}]", *self._commands, r"\end{tikzpicture}"]
        )

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        options = [f"fill={_colour(fill)}"] if fill else []
        if edge:  # TikZ centres a stroke on the outline
            box, radius = box.inset(width / 2), radius - width / 2
            options.append(_pen(edge, width))
        radius = max(min(radius, box.width / 2, box.height / 2), 0)
        options.append(f"rounded corners={radius * _UNIT:.2f}pt")
        self._commands.append(rf"\path[{','.join(options)}] {_rectangle(box)};")

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._commands.append(rf"\path[{_pen(colour, width)}] {'--'.join(map(_point, points))};")

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        outline = "--".join(map(_point, points))
        self._commands.append(rf"\path[fill={_colour(fill)}] {outline}--cycle;")

    def text(
        self, text: str, at: Point, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        size, base = f"{style.size * _UNIT:.1f}", (at[0], at[1] + _BASELINE * style.size)
        font = rf"\sffamily{_FACES[style.face]}\fontsize{{{size}}}{{{size}}}\selectfont"
        options = f"anchor={_ANCHORS[align]},text={_colour(colour)},font={font}"
        self._commands.append(rf"\node[{options}] at {_point(base)} {{{escaped(text)}}};")

    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        raise TypeError("TikZ is for maps whose cells are large enough to be shapes")

    def layer(self, pixels: NDArray[np.uint32], box: Box) -> None:
        """It only ever lies over `pixels`."""

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self._commands.append(rf"\begin{{scope}}\clip {_rectangle(box)};")
        try:
            yield
        finally:
            self._commands.append(r"\end{scope}")


def _point(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"


def _rectangle(box: Box) -> str:
    return f"{_point((box.x, box.y))} rectangle {_point((box.right, box.bottom))}"


def _colour(colour: Colour) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*colour)


def _pen(colour: Colour, width: float) -> str:
    return f"draw={_colour(colour)},line width={width * _UNIT:.2f}pt"
