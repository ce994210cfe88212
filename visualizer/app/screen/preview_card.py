"""The preview: a file as a map, beside its legend and the other ways to read it."""

from collections.abc import Callable
from functools import partial

import pygame

from visualizer.app.model.storage.imports import without_options
from visualizer.app.model.storage.preview import Preview
from visualizer.app.screen.legend_rows import LegendRows
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, HEADING, LABEL, SMALL, TITLE
from visualizer.render.geometry import Box, around
from visualizer.render.kinds import look_of
from visualizer.render.view import Picture, View, ViewName
from visualizer.render.views import make_view
from visualizer.world.reading import KINDS, Choice, Symbol

_PANEL, _ROW = 486, 34
_KIND_TITLES = {"adjacency": "Neighbours", "adjacency-matrix": "Graph matrix"}
_SCROLLS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -8, pygame.K_PAGEDOWN: 8}
_MOST_WITHOUT_REST = 4  # symbols

_Row = str | Choice | Symbol  # text is a heading


class PreviewCard(Popup):
    holds_input = True

    def __init__(self, preview: Preview, accept: Callable[[], object]) -> None:
        self._preview, self._accept = preview, accept
        self._legend = LegendRows(preview)
        self._views: dict[ViewName, View] = {}
        self._first, self._is_accepted = 0, False

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._open()
        elif event.type == pygame.KEYDOWN:
            self._scroll(_SCROLLS.get(event.key, 0))
            self._legend.key(event)
        return event.type == pygame.KEYDOWN

    def close(self) -> None:
        super().close()
        self._preview.close()

    def _open(self) -> None:
        self._is_accepted = self._preview.is_busy  # it opens when the reading is done
        if self._preview.is_ready:
            self.close()
            self._accept()

    def _scroll(self, rows: int) -> None:
        self._first = max(self._first + rows, 0)

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, theme, preview = layer.canvas, layer.canvas.theme, self._preview
        if self._is_accepted and not preview.is_busy:
            self._open()
        self.box = around(window.centre, min(window.width - 24, 1400), min(window.height - 24, 860))
        canvas.box(window, theme.ground)  # or scraps of the window would show round the card
        draw_card(canvas, self.box)
        inner = self.box.inset(20, 14)
        title = canvas.fonts.shortened(f"How to read {preview.source.name}", TITLE, inner.width)
        canvas.text(title, (inner.x, inner.y + 14), TITLE, theme.ink)
        body = inner.below(36)
        self._draw_map(canvas, body._replace(width=body.width - _PANEL - 20))
        panel = Box(body.right - _PANEL, body.y, _PANEL, body.height - 42)
        if preview.question:
            words = panel._replace(height=60)
            panel = panel.below(canvas.paragraph(preview.question, words, BODY, theme.ink) + 4)
        controls = self._draw_kinds(canvas, panel) if preview.kind else []
        panel = panel.below(58) if controls else panel
        foot = Box(panel.x, body.bottom - 32, _PANEL, 32)
        return [
            *controls,
            *self._draw_rows(canvas, panel, foot),
            Control(Box(foot.right - 156, foot.y, 74, 32), "Cancel", self.close),
            Control(
                Box(foot.right - 74, foot.y, 74, 32),
                "Open",
                self._open,
                selected=True,
                enabled=not preview.error or preview.is_busy,
            ),
        ]

    def _draw_map(self, canvas: Canvas, box: Box) -> None:
        theme, preview = canvas.theme, self._preview
        area, words = box._replace(height=box.height - 76), box.below(box.height - 68)
        canvas.box(area, theme.ground)
        if preview.opened:
            scene = preview.opened.scene
            name = look_of(scene.world).natural_view
            view, picture = self._views.setdefault(name, make_view(name)), Picture(scene)
            with canvas.clipped(area), canvas.themed(theme.dimmed() if preview.error else theme):
                view.draw(canvas, area, view.fit(picture, area), picture)
        if preview.is_busy:
            canvas.paragraph("Reading…", words, BODY, theme.muted)
        elif preview.error:
            canvas.paragraph(preview.error, words, BODY, theme.path)
        elif preview.opened:
            remarks = without_options(" ".join(preview.opened.scene.remarks))
            canvas.paragraph(remarks, words, SMALL, theme.muted)

    def _draw_kinds(self, canvas: Canvas, panel: Box) -> list[Control]:
        canvas.text("KIND OF FILE", (panel.x, panel.y + 12), HEADING, canvas.theme.muted)
        titles = {kind: _KIND_TITLES.get(kind, kind.capitalize()) for kind in KINDS}
        widths = [canvas.fonts.width(title, LABEL) for title in titles.values()]
        spare, x, controls = (panel.width + 4 - sum(widths)) / len(widths), panel.x, []
        for (kind, title), width in zip(titles.items(), widths, strict=True):
            box = Box(x, panel.y + 24, width + spare - 4, 28)
            choose, is_chosen = partial(self._preview.choose_kind, kind), kind == self._preview.kind
            controls.append(
                Control(box, title, choose, selected=is_chosen, tip=f"Read it as {KINDS[kind]}")
            )
            x += width + spare
        return controls

    def _rows(self) -> list[_Row]:
        choices, symbols = self._preview.choices, self._preview.rows
        if len(symbols) > _MOST_WITHOUT_REST:
            symbols.insert(0, Symbol("else", 0, ""))
        return [*["READINGS"] * bool(choices), *choices, *["LEGEND"] * bool(symbols), *symbols]

    def _draw_rows(self, canvas: Canvas, box: Box, foot: Box) -> list[Control]:
        theme, rows, controls = canvas.theme, self._rows(), []
        most = max(int(box.height // _ROW), 1)
        self._first = first = min(self._first, max(len(rows) - most, 0))
        for number, row in enumerate(rows[first : first + most]):
            place = Box(box.x, box.y + number * _ROW, box.width, _ROW)
            if isinstance(row, str):
                canvas.text(row, (place.x, place.y + 22), HEADING, theme.muted)
                if row == "LEGEND":
                    self._legend.draw_note(canvas, place)
            elif isinstance(row, Symbol):
                controls += self._legend.draw(canvas, place, row)
            else:
                title = row.title[:1].upper() + row.title[1:]
                text = canvas.fonts.shortened(title, LABEL, box.width - 30)
                choose, is_taken = partial(self._preview.choose, row), self._preview.has_taken(row)
                tip = title * (text != title)
                controls.append(Control(place.inset(0, 3), text, choose, "wide", is_taken, tip=tip))
        if (hidden := len(rows) - most) > 0:
            back, on = (Box(foot.x + x, foot.y + 2, 60, 28) for x in (0, 64))
            controls.append(Control(back, "Back", partial(self._scroll, -most), enabled=first > 0))
            controls.append(
                Control(on, "More", partial(self._scroll, most), enabled=first < hidden)
            )
            below = f"{hidden - first} more below" * (first < hidden)
            canvas.text(below, (on.right + 10, foot.centre[1]), SMALL, theme.muted)
        return controls
