"""The report on heuristics, as a card with three pages."""

from collections.abc import Callable
from functools import partial

import pygame

from visualizer.app.model.work.report_sheet import ReportLine, ReportSheet
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.explain.heuristic_report.wording import SMALLEST
from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_fall, too_high_fill
from visualizer.render.fonts import BODY, NUMBER, SMALL, STRONG, TITLE
from visualizer.render.geometry import Box, around

_PAGES = "Verdicts", "Dominance", "Values"
_ROW, _LINE = 24, 18
_NAME, _VERDICT, _BUTTON = 110, 200, 104  # widths
_SCROLLS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -10, pygame.K_PAGEDOWN: 10}


class ReportCard(Popup):
    def __init__(self, sheet: ReportSheet, show: Callable[[ReportLine], object]) -> None:
        self._sheet, self._show = sheet, show
        self._page, self._first, self._has_more = _PAGES[0], 0, False

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._scroll(_SCROLLS.get(event.key, 0))
        return event.type == pygame.KEYDOWN

    def _scroll(self, rows: int) -> None:
        if rows < 0 or self._has_more:
            self._first = max(self._first + rows, 0)

    def _turn_to(self, page: str) -> None:
        self._page, self._first = page, 0

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, theme, sheet = layer.canvas, layer.canvas.theme, self._sheet
        self.box = box = around(
            window.centre, min(window.width - 40, 940), min(window.height - 40, 590)
        )
        draw_card(canvas, box)
        inner = box.inset(24, 14)
        canvas.text("Heuristics", (inner.x, inner.y + 16), TITLE, theme.ink)
        controls = [
            Control(
                Box(inner.x + 120 + 104 * number, inner.y + 2, 100, 28),
                page,
                partial(self._turn_to, page),
                selected=page == self._page,
            )
            for number, page in enumerate(_PAGES)
        ]
        used = canvas.paragraph(sheet.scope, inner.below(38), BODY, theme.ink)
        body = inner.below(46 + used)
        body = body._replace(height=body.height - 36)
        if self._page == "Values":
            note, count, shown = sheet.notes, len(sheet.values) - 1, self._draw_values(canvas, body)
        else:
            lines = sheet.verdicts if self._page == "Verdicts" else sheet.dominance
            note = SMALLEST if lines else "There is only one heuristic here."
            count, shown = len(lines), self._draw_lines(canvas, body, lines, controls)
        self._has_more = self._first + shown < count
        foot = Box(inner.x, inner.bottom - 34, inner.width - 230, 34)
        canvas.paragraph(note, foot, SMALL, theme.muted)
        if shown < count:
            place = f"{self._first + 1} to {self._first + shown} of {count}"
            canvas.text(place, (inner.right - 134, foot.centre[1]), SMALL, theme.muted, "right")
            back, on = (Box(inner.right - x, foot.y + 3, 60, 28) for x in (124, 60))
            controls += [
                Control(back, "Back", partial(self._scroll, -shown), enabled=self._first > 0),
                Control(on, "More", partial(self._scroll, shown), enabled=self._has_more),
            ]
        close = Box(box.right - 44, box.y + 14, 30, 30)
        return [*controls, Control(close, "", self.close, "link", icon="close")]

    def _draw_lines(
        self, canvas: Canvas, box: Box, lines: list[ReportLine], controls: list[Control]
    ) -> int:
        """Returns how many there was room for."""
        theme, fonts, y, shown = canvas.theme, canvas.fonts, box.y, 0
        self._first = min(self._first, max(len(lines) - 1, 0))
        room, name = box.width - _NAME - _VERDICT - _BUTTON - 10, None
        for line in lines[self._first :]:
            rows = len(fonts.wrapped(line.evidence, BODY, room))
            rows = min(max(rows, len(fonts.wrapped(line.verdict, BODY, _VERDICT - 34))), 6)
            if y + (height := rows * _LINE + 14) > box.bottom and shown:
                break
            if line.heuristic != name:
                canvas.box(Box(box.x, y, box.width, 1), theme.line)
                title = fonts.shortened(name := line.heuristic, STRONG, _NAME - 8)
                canvas.text(title, (box.x, y + 16), STRONG, theme.ink)
            _draw_sign(canvas, box.x + _NAME, y + 16, line)
            words = Box(box.x + _NAME + 24, y + 7, _VERDICT - 34, rows * _LINE)
            canvas.paragraph(line.verdict, words, BODY, theme.ink, _LINE / BODY.size)
            words = words._replace(x=box.x + _NAME + _VERDICT, width=room)
            canvas.paragraph(line.evidence, words, BODY, theme.ink, _LINE / BODY.size)
            if line.witness:
                place = Box(box.right - _BUTTON, y + 3, _BUTTON, 26)
                text = "Show" if line.witness.start is None else "Start there"
                controls.append(Control(place, text, partial(self._pick, line)))
            y, shown = y + height, shown + 1
        return shown

    def _pick(self, line: ReportLine) -> None:
        self.close()
        self._show(line)

    def _draw_values(self, canvas: Canvas, box: Box) -> int:
        theme, fonts, (headings, *rows) = canvas.theme, canvas.fonts, self._sheet.values
        most = max(int(box.height // _ROW) - 1, 1)
        self._first = min(self._first, max(len(rows) - most, 0))
        longest = max((row[0] for row in rows), key=len, default="")
        first = min(max(fonts.width(longest, NUMBER) + 12, 90), box.width * 0.6)
        width = min((box.width - first) / (len(headings) - 1), 130)
        rows = rows[self._first : self._first + most]
        for number, (label, *texts) in enumerate([headings, *rows]):
            y, style = box.y + (number + 0.5) * _ROW, NUMBER if number else STRONG
            canvas.box(Box(box.x, y + _ROW / 2, first + width * len(texts), 1), theme.line)
            canvas.text(fonts.shortened(label, style, first - 8), (box.x, y), style, theme.ink)
            for column, text in enumerate(texts, 1):
                right = box.x + first + column * width - 14
                if number and text.endswith("!"):
                    canvas.box(
                        Box(right - width + 22, y - 10, width - 8, 21), too_high_fill(theme), 4
                    )
                    canvas.text("!", (right + 2, y), style, theme.ink)
                text = fonts.shortened(text.rstrip("!"), style, width - 8)
                canvas.text(text, (right, y), style, theme.ink, "right")
        return len(rows)


def _draw_sign(canvas: Canvas, x: float, y: float, line: ReportLine) -> None:
    """The mark that the board has for that fault, or a tick."""
    if line.tone == "good":
        canvas.line([(x + 2, y), (x + 6, y + 4), (x + 14, y - 5)], canvas.theme.start, 2)
    elif line.tone == "too high":
        canvas.box(Box(x, y - 7.5, 16, 15), too_high_fill(canvas.theme), 4)
    elif line.tone == "inconsistent":
        draw_fall(canvas, (x, y), (x + 17, y))
