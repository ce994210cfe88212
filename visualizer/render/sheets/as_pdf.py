"""Worksheets as A4 pages. A table that does not fit goes on overleaf."""

from collections.abc import Sequence
from itertools import accumulate

from visualizer.classroom.questions import Page
from visualizer.render.canvases.pdf import PdfCanvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box
from visualizer.render.sheets.figure import SCALE, SIZE, draw_figure
from visualizer.render.theme import PRINT

_A4 = 793.7, 1122.5
_BODY = Box((_A4[0] - SIZE[0]) / 2, 48, SIZE[0], _A4[1] - 96)
_TITLE, _TEXT, _STRONG = Style(18, "bold"), Style(12), Style(12, "bold")
_LINE, _PAD, _GAP = 16, 6, 12
_HEADINGS = 68  # the width of the column that they stand in
_TO_WRITE_ON = 30  # the height of a field that is left empty
_LOWEST_ROW, _HIGHEST_ROW = 21, 34


def write(pages: Sequence[Page], title: str) -> bytes:
    canvas = PdfCanvas(PRINT, SCALE, title)
    for page in pages:
        _Setter(canvas, page).set_page()
    return canvas.document()


class _Setter:
    """Works down from the top of the page."""

    def __init__(self, canvas: PdfCanvas, page: Page) -> None:
        self._canvas, self._page, self._y = canvas, page, 0.0
        self._widths = [share * _BODY.width for share in page.shares]

    def set_page(self) -> None:
        page = self._page
        self._turn(page.title)
        self._fields(page.above)
        draw_figure(self._canvas, page, _BODY.x, self._y + _PAD)
        self._y += _PAD + SIZE[1]
        self._fields(page.rule)
        self._y += _GAP
        self._table()
        self._y += _GAP / 2
        self._fields([*page.below, *(("Note", note) for note in page.table.notes)])

    def _turn(self, title: str) -> None:
        self._canvas.new_page(*_A4)
        self._canvas.text(title, (_BODY.x, _BODY.y + 10), _TITLE, PRINT.ink)
        self._y = _BODY.y + 30

    def _turns_for(self, height: float) -> bool:
        if is_full := self._y + height > _BODY.bottom + 1:
            self._turn(f"{self._page.title} (continued)")
        return is_full

    def _fields(self, fields: Sequence[tuple[str, str]]) -> None:
        canvas, x = self._canvas, _BODY.x + _HEADINGS
        for heading, text in fields:
            lines = canvas.fonts.wrapped(text, _TEXT, _BODY.right - x)
            self._turns_for(height := len(lines) * _LINE + 2 if text else _TO_WRITE_ON)
            top = self._y if text else self._y + height - _LINE
            self._lines([heading], _BODY.x, top, _STRONG)
            self._lines(lines, x, top, _TEXT)
            self._y += height
            if not text:
                canvas.line([(x, self._y - 2), (x + 300, self._y - 2)], PRINT.muted, 0.7)

    def _table(self) -> None:
        page, table = self._page, self._page.table
        headings = self._wrapped(table.headings, _STRONG)
        room = _BODY.bottom - self._y - _height(headings) - _GAP - len(page.below) * _TO_WRITE_ON
        least = room / len(table.rows) if page.is_blank else 0
        least = min(least, _HIGHEST_ROW) if least >= _LOWEST_ROW else _LOWEST_ROW
        self._row(headings, _STRONG, _height(headings))
        for row in table.rows:
            # A line breaks between the pieces of a cell, and so not between a node and its value.
            texts = [" ".join(piece.replace(" ", "\xa0") for piece in cell) for cell in row]
            cells = self._wrapped(texts, _TEXT)
            if self._turns_for(height := max(_height(cells), least)):
                self._row(headings, _STRONG, _height(headings))
            self._row(cells, _TEXT, height)

    def _wrapped(self, texts: Sequence[str], style: Style) -> list[tuple[str, ...]]:
        return [
            self._canvas.fonts.wrapped(text, style, width - 2 * _PAD)
            for text, width in zip(texts, self._widths, strict=True)
        ]

    def _row(self, cells: list[tuple[str, ...]], style: Style, height: float) -> None:
        lefts = accumulate(self._widths, initial=_BODY.x)
        for lines, x, width in zip(cells, lefts, self._widths, strict=False):
            self._canvas.box(Box(x, self._y, width, height).inset(-0.35), None, 0, PRINT.muted, 0.7)
            self._lines(lines, x + _PAD, self._y + (height - len(lines) * _LINE) / 2, style)
        self._y += height

    def _lines(self, lines: Sequence[str], x: float, top: float, style: Style) -> None:
        for number, line in enumerate(lines):
            at = x, top + (number + 0.5) * _LINE
            self._canvas.text(line.replace("\xa0", " "), at, style, PRINT.ink)


def _height(cells: list[tuple[str, ...]]) -> float:
    return max(map(len, cells)) * _LINE + _LOWEST_ROW - _LINE
