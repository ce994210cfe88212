"""The preview's legend: a row for each symbol, with a button for each meaning."""

from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray

from visualizer.app.actions.editing.tools import TERRAIN_COSTS
from visualizer.app.model.storage.preview import Preview
from visualizer.app.widgets.control import Control
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import LABEL, NUMBER, SMALL, STRONG, Style
from visualizer.render.geometry import Box, Point
from visualizer.world.arrays import Ints
from visualizer.world.numbers import plain
from visualizer.world.reading import Symbol

_WIDTHS = {"wall": 46, "floor": 50, "cost": 56, "start": 50, "target": 58, "unknown": 76}
_GAP, _SWATCH = 3, 28
_BUTTONS = sum(_WIDTHS.values()) + _GAP * (len(_WIDTHS) - 1)
_SYMBOL = Style(17, "mono")
_COST_TIP = "A cost to enter: click again for another, or type it"


class LegendRows:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._costed: str | None = None  # the symbol whose cost can be typed
        self._typed = ""

    def key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif event.unicode and event.unicode in "0123456789.,":
            self._typed = (self._typed + event.unicode.replace(",", "."))[:9]
        if self._costed and (cost := _cost(self._typed)):
            self._preview.mean(self._costed, str(plain(cost)))

    def draw(self, canvas: Canvas, box: Box, row: Symbol) -> list[Control]:
        x = box.right - _BUTTONS
        _draw_name(canvas, box._replace(width=x - box.x - 6), row)
        controls = []
        for meaning, width in _WIDTHS.items():
            is_chosen = row.meaning == meaning or (meaning == "cost" and _cost(row.meaning) > 0)
            text, tip = meaning.capitalize(), _COST_TIP * (meaning == "cost")
            if is_chosen and meaning == "cost":
                text = canvas.fonts.shortened(f"×{row.meaning}", LABEL, width - 8)
            if row.name != "else" or meaning in ("wall", "floor"):
                place, choose = Box(x, box.y + 3, width, 28), partial(self._choose, row, meaning)
                controls.append(Control(place, text, choose, selected=is_chosen, tip=tip))
            x += width + _GAP
        return controls

    def draw_note(self, canvas: Canvas, heading: Box) -> None:
        """Above the buttons, what the mark beside some of them means."""
        if any(row.is_guess for row in self._preview.rows):
            x, y = heading.right - _BUTTONS, heading.y + 22
            _draw_guess_mark(canvas, (x - 9, y))
            note = "marks a guess: nothing in the file says what it means"
            canvas.text(note, (x, y), SMALL, canvas.theme.warning)

    def _choose(self, row: Symbol, meaning: str) -> None:
        self._costed, self._typed = row.name if meaning == "cost" else None, ""
        if meaning == "cost":
            higher = (cost for cost in TERRAIN_COSTS if cost > _cost(row.meaning))
            meaning = str(plain(next(higher, TERRAIN_COSTS[0])))
        self._preview.mean(row.name, meaning)


def _cost(text: str) -> float:
    """0 for what is no cost."""
    try:
        return float(text)
    except ValueError:
        return 0


def _draw_name(canvas: Canvas, box: Box, row: Symbol) -> None:
    theme, fonts, y = canvas.theme, canvas.fonts, box.centre[1]
    if row.name == "else":
        canvas.text("All but those I set", (box.x, y), LABEL, theme.ink)
        return
    place, name = Box(box.x, y - _SWATCH / 2, _SWATCH, _SWATCH), row.name
    if row.swatch is not None:
        canvas.box(place.inset(-1), theme.line)
        canvas.layer(_fitted(row.swatch, int(_SWATCH * canvas.scale + 0.5)), place)
    elif len(name) <= 2:  # in small type, one mark is hardly told from another
        canvas.box(place, theme.ground, 5, theme.line)
        canvas.text(name, place.centre, _SYMBOL, theme.ink, "centre")
        name = ""
    x = box.x if name and row.swatch is None else place.right + 8
    count, room = f"{row.cells:,} cell{'s' * (row.cells != 1)}", box.right - x - 8 * row.is_guess
    canvas.text(fonts.shortened(name, NUMBER, room), (x, y - 7), NUMBER, theme.ink)
    canvas.text(fonts.shortened(count, SMALL, room), (x, y + 8 * bool(name)), SMALL, theme.muted)
    if row.is_guess:
        _draw_guess_mark(canvas, (box.right - 3, y))


def _draw_guess_mark(canvas: Canvas, at: Point) -> None:
    canvas.text("?", at, STRONG, canvas.theme.warning, "centre")


def _fitted(swatch: Ints, side: int) -> NDArray[np.uint32]:
    rows, columns = (np.arange(side) * length // side for length in swatch.shape[:2])
    red, green, blue, *alpha = np.moveaxis(swatch[rows][:, columns].astype(np.uint32), -1, 0)
    opacity = alpha[0] if alpha else np.uint32(255)
    return np.ascontiguousarray(opacity << 24 | red << 16 | green << 8 | blue, np.uint32)
