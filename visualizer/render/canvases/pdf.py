"""Drawing as PDF, a page after another: shapes stay shapes, and text is text in its own font."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle
from numpy.typing import NDArray

from visualizer.render.canvas import Align, Canvas
from visualizer.render.canvases.images import enlarged, translucent
from visualizer.render.font_choice import Stretch, stand_in
from visualizer.render.fonts import FILES, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme

_UNIT = 0.75  # a PDF's points in one of ours, as in a browser
_SHARES = {"left": 0, "centre": 0.5, "right": 1}
_MOST_RUNS = 20_000  # of one colour along a row; a busier picture stays a picture
_UNJOINED = "", "Hani", "Hira", "Kata", "Hang"  # scripts whose letters stand as they come
_CELL_BASELINE = 0.3  # of the font's size, below the middle of one of fpdf's cells


class PdfCanvas(Canvas):
    def __init__(self, theme: Theme, scale: float, title: str) -> None:
        super().__init__(theme, scale)
        self._pdf = pdf = FPDF(unit=_UNIT)
        self._families: dict[str, str | None] = {}  # by file
        pdf.set_auto_page_break(False)
        pdf.set_title(title)
        pdf.set_creator("Searchscope")
        pdf.c_margin = 0

    def new_page(self, width: float, height: float) -> None:
        self._pdf.add_page(format=(width, height))

    def document(self) -> bytes:
        return bytes(self._pdf.output())

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1,
    ) -> None:
        if edge:  # PDF centres a stroke on the outline
            box, radius = box.inset(width / 2), radius - width / 2
            self._take_pen(edge, width)
        if fill:
            self._pdf.set_fill_color(fill)
        if (fill or edge) and box.width > 0 and box.height > 0:
            style = "D" * bool(edge) + "F" * bool(fill)
            self._pdf.rect(*box, style, round_corners=radius > 0, corner_radius=max(radius, 0))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        if len(points) > 1:
            self._take_pen(colour, width)
            with self._pdf.local_context(
                stroke_cap_style=StrokeCapStyle.ROUND, stroke_join_style=StrokeJoinStyle.ROUND
            ):
                self._pdf.polyline(points)

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        self._pdf.set_fill_color(fill)
        self._pdf.polygon(points, style="F")

    def _take_pen(self, colour: Colour, width: float) -> None:
        self._pdf.set_draw_color(colour)
        self._pdf.set_line_width(width)

    def text(
        self, text: str, at: Point, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        pdf, font = self._pdf, self.fonts.font(style)
        baseline = at[1] + (font.get_ascent() - font.get_height() / 2) / self.scale
        parts = [self._embeddable(part, style) for part in self.fonts.stretches(text, style.face)]
        widths = [self._take_font(part, style) for part in parts]
        x = at[0] - sum(widths) * _SHARES[align]
        pdf.set_text_color(colour)
        for part, width in zip(parts, widths, strict=True):
            if len(parts) > 1:
                self._take_font(part, style)
            if (
                part.script not in _UNJOINED
            ):  # only a cell joins letters, and sets them from right to left
                pdf.set_xy(x, baseline - (_CELL_BASELINE + 0.5) * pdf.font_size)
                pdf.cell(width, pdf.font_size, part.text)
            elif part.text:
                pdf.text(x, baseline, part.text)
            x += width

    def _embeddable(self, part: Stretch, style: Style) -> Stretch:
        if part.file and self._family(part.file):
            return part
        self.fonts.lacks_letters = True
        return Stretch(stand_in(part.text), FILES[style.face])

    def _family(self, file: str) -> str | None:
        """The name under which a font is embedded; None if it is of a kind that cannot be."""
        if file not in self._families:
            try:
                self._pdf.add_font(name := f"font{len(self._families)}", fname=Path(file))
                self._families[file] = name
            except ValueError:
                self._families[file] = None
        return self._families[file]

    def _take_font(self, part: Stretch, style: Style) -> float:
        """Returns the width of the letters in it."""
        size = self.fonts.font(style).point_size / self.scale
        self._pdf.set_font(self._family(part.file or ""), size=size * _UNIT)
        self._pdf.set_text_shaping(part.script not in _UNJOINED)
        return self._pdf.get_string_width(part.text)

    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        height, width = indices.shape
        tops = np.flatnonzero(np.append(True, (indices[1:] != indices[:-1]).any(axis=1)))
        bands = indices[tops]  # of rows that are alike
        begins = np.insert(bands[:, 1:] != bands[:, :-1], 0, True, axis=1)
        if np.count_nonzero(begins) > _MOST_RUNS:
            self._pdf.image(enlarged(indices, palette, box.width * self.scale), *box)
            return
        # Each run reaches under the later ones, or a viewer would show seams between them.
        seam = min(box.width / width, box.height / height) / 2
        ys = (box.y + np.append(tops, height) * box.height / height).tolist()
        for band, (row, lefts) in enumerate(zip(bands, map(np.flatnonzero, begins), strict=True)):
            xs = (box.x + np.append(lefts, width) * box.width / width).tolist()
            top, bottom = ys[band], min(ys[band + 1] + seam, box.bottom)
            for index, left, right in zip(row[lefts].tolist(), xs, xs[1:], strict=False):
                run = Box(left, top, min(right + seam, box.right) - left, bottom - top)
                self.box(run, palette[index])

    def layer(self, pixels: NDArray[np.uint32], box: Box) -> None:
        self._pdf.image(translucent(pixels), *box)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        # The context makes fpdf forget, as the page does, the colours and fonts set inside.
        with self._pdf.local_context(), self._pdf.rect_clip(*box):
            yield
