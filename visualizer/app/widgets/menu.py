"""A menu of one or more columns, under the button that opened it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, HEADING, LABEL, SMALL
from visualizer.render.geometry import Box

_ROW, _TALL_ROW, _CHOICE_ROW, _PAD = 28, 42, 36, 7


@dataclass(frozen=True)
class Item:
    text: str
    action: Action
    key: str = ""
    chosen: bool = False
    enabled: bool = True
    detail: str = ""
    tip: str = ""


@dataclass(frozen=True)
class Choice:
    """Options side by side. Picking one leaves the menu open."""

    label: str
    options: Sequence[Item]


@dataclass(frozen=True)
class Shelf:
    """Items side by side."""

    items: Sequence[Item]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Note:
    text: str


MenuRow = Item | Choice | Shelf | Heading | Note


@dataclass(frozen=True)
class Column:
    width: float
    rows: Sequence[MenuRow]


class Menu(Popup):
    def __init__(self, anchor: Box, columns: Callable[[], list[Column]]) -> None:
        self._anchor, self._columns = anchor, columns

    def handle(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYDOWN

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, anchor, columns = layer.canvas, self._anchor, self._columns()
        width = sum(column.width + _PAD for column in columns) + _PAD
        height = (
            max(sum(_height(canvas, row, c.width) for row in c.rows) for c in columns) + 2 * _PAD
        )
        x = max(min(anchor.x, window.right - width - 8), 8)
        y = anchor.bottom + 4 if anchor.y < window.height / 2 else anchor.y - height - 4
        if anchor.x < 40 and anchor.y > 60:  # in the rail: beside it
            x, y = anchor.right + 6, anchor.y
        self.box = Box(x, max(min(y, window.bottom - height - 4), 4), width, height)
        draw_card(canvas, self.box)
        controls: list[Control] = []
        for column in columns:
            x, y = x + _PAD, self.box.y + _PAD
            for row in column.rows:
                box = Box(x, y, column.width, _height(canvas, row, column.width))
                controls += self._draw_row(canvas, row, box)
                y = box.bottom
            x += column.width
        return controls

    def _draw_row(self, canvas: Canvas, row: MenuRow, box: Box) -> list[Control]:
        theme = canvas.theme
        if isinstance(row, Heading):
            canvas.text(row.text.upper(), (box.x + 11, box.y + 16), HEADING, theme.muted)
        elif isinstance(row, Note):
            canvas.paragraph(row.text, box.inset(11, 5), SMALL, theme.muted)
        elif isinstance(row, Shelf):
            width = box.width // len(row.items)
            places = (box._replace(x=box.x + n * width, width=width) for n in range(len(row.items)))
            return [
                control
                for item, place in zip(row.items, places, strict=True)
                for control in self._draw_row(canvas, item, place)
            ]
        elif isinstance(row, Item):
            icon = "tick" if row.chosen and not row.key else ""
            text = (
                row.text if row.detail else canvas.fonts.shortened(row.text, LABEL, box.width - 36)
            )
            action = partial(self._pick, row.action)
            return [
                Control(
                    box,
                    text,
                    action,
                    "item",
                    row.chosen,
                    row.enabled,
                    row.tip,
                    row.key,
                    icon,
                    row.detail,
                )
            ]
        else:
            label = canvas.fonts.shortened(row.label, BODY, 96)
            canvas.text(label, (box.x + 11, box.centre[1]), BODY, theme.ink)
            left = box.x + 108
            each = (box.right - left) // len(row.options)
            return [
                Control(
                    Box(left + each * n, box.y + 4, each - 4, 28),
                    o.text,
                    o.action,
                    "button",
                    o.chosen,
                    o.enabled,
                    o.tip,
                )
                for n, o in enumerate(row.options)
            ]
        return []

    def _pick(self, action: Action) -> None:
        self.close()
        action()


def _height(canvas: Canvas, row: MenuRow, width: float) -> float:
    if isinstance(row, Note):
        return len(canvas.fonts.wrapped(row.text, SMALL, width - 22)) * 17 + 11
    if isinstance(row, Item) and row.detail:
        return _TALL_ROW
    return _CHOICE_ROW if isinstance(row, Choice) else _ROW
