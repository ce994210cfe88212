"""A dialog with text fields."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pygame

from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.errors import InputError
from visualizer.render.fonts import BODY, LABEL, SMALL, TITLE, printable
from visualizer.render.geometry import Box, Point
from visualizer.world.limits import MAX_COST
from visualizer.world.numbers import typed_number

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

_MARGIN = 18


class Field(NamedTuple):
    label: str
    text: str = ""


class Switch(NamedTuple):
    text: Callable[[], str]
    action: Action


def number(text: str, what: str) -> float:
    """A typed number that is not negative; a decimal comma is fine."""
    value = typed_number(text)
    if not 0 <= value <= MAX_COST:
        raise InputError(f"{what} must be a number from 0 up, not '{text.strip()}'")
    return value


def whole_number(text: str, what: str) -> int:
    digits = text.strip().replace(",", "").replace(" ", "")
    if not (digits.isdecimal() and len(digits) < 19):
        raise InputError(f"{what} must be a whole number, not '{text.strip()}'")
    return int(digits)


class Form(Popup):
    """`submit` gets the fields' texts. An `InputError` is shown, and the form stays open."""

    holds_input = True

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        submit: Callable[..., object],
        *,
        advice: str = "",
        button: str = "OK",
        switches: Sequence[Switch] = (),
        width: float = 360,
        near: Point | None = None,
        stays_open: bool = False,
        cancel: Action | None = None,
    ) -> None:
        self.title, self.advice, self.button = title, advice, button
        self.message, self.is_error = "", False
        self._labels, self._texts = (
            [field.label for field in fields],
            [field.text for field in fields],
        )
        self._submit, self._switches, self._cancel = submit, switches, cancel
        self._width, self._near, self._stays_open = width, near, stays_open
        self._entries: list[UITextEntryLine] = []
        self._built_for: object = None
        self.extra_height = 0.0  # room that a subclass fills, above the fields

    @property
    def texts(self) -> list[str]:
        return [entry.get_text() for entry in self._entries] or self._texts

    def set_text(self, field: int, text: str) -> None:
        self._entries[field].set_text(printable(text))
        self._focus(field)

    def tell(self, message: str, is_error: bool) -> None:
        self.message, self.is_error = message, is_error

    def close(self) -> None:
        super().close()
        if self._cancel:
            self._cancel()

    def accept(self) -> None:
        try:
            self._submit(*self.texts)
        except InputError as error:
            self.tell(str(error), True)
        else:
            self.is_done |= not self._stays_open
        if self._entries and not any(entry.is_focused for entry in self._entries):
            self._focus(0)

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.accept()
        elif event.key == pygame.K_TAB and self._entries:
            focused = [entry.is_focused for entry in self._entries]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self._focus((focused.index(True) + step) % len(focused) if any(focused) else 0)
        else:
            return False
        return True

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, theme, inner = layer.canvas, layer.canvas.theme, self._width - 2 * _MARGIN

        def height_of(text: str) -> float:
            return min(len(canvas.fonts.wrapped(text, BODY, inner)), 14) * 19 + 8 if text else 0

        fields_at = 48 + height_of(self.advice) + self.extra_height
        message_at = fields_at + 60 * bool(self._labels)
        x, y = (window.width - self._width) / 2, max((window.height - message_at - 150) / 2, 8)
        if self._near:
            x = min(max(self._near[0] + 30, 8), window.right - self._width - 8)
            y = min(max(self._near[1] + 20, 8), window.bottom - message_at - 110)
        self.box = box = Box(x, y, self._width, message_at + height_of(self.message) + 50)
        draw_card(canvas, box)
        x += _MARGIN
        canvas.text(canvas.fonts.shortened(self.title, TITLE, inner), (x, y + 28), TITLE, theme.ink)
        canvas.paragraph(
            self.advice,
            Box(x, y + 46, inner, height_of(self.advice)),
            BODY,
            theme.muted if self._labels else theme.ink,
        )
        colour = theme.path if self.is_error else theme.start
        canvas.paragraph(
            self.message, Box(x, y + message_at, inner, height_of(self.message)), BODY, colour
        )
        each = (inner + 10) / max(len(self._labels), 1)
        boxes = [
            Box(x + each * n, y + fields_at + 18, each - 10, 32) for n in range(len(self._labels))
        ]
        for label, place in zip(self._labels, boxes, strict=True):
            canvas.text(label, (place.x, place.y - 10), SMALL, theme.muted)
        if self._built_for != (layer, boxes):
            self._built_for = layer, boxes
            self.build(layer, boxes)
        return self._buttons(layer, Box(x, box.bottom - 46, inner, 32))

    def build(self, layer: Layer, boxes: list[Box]) -> None:
        """Make the widgets, again if the window or its text size changed."""
        self._texts = self.texts
        layer.clear()
        self._entries = list(map(layer.fields.line, boxes))
        for entry, text in zip(self._entries, self._texts, strict=True):
            entry.set_text(printable(text))
        if self._entries:
            self._focus(0)

    def _buttons(self, layer: Layer, row: Box) -> list[Control]:
        width = max(layer.canvas.fonts.width(self.button, LABEL) + 24, 68)
        controls = [
            Control(
                Box(row.right - width, row.y, width, 32), self.button, self.accept, selected=True
            ),
            Control(
                Box(row.right - width - 76, row.y, 68, 32),
                "Close" if self._stays_open else "Cancel",
                self.close,
            ),
        ]
        if not (self._labels or self._switches):  # a plain message has nothing to cancel
            del controls[1]
        x = row.x
        for switch in self._switches:
            width = layer.canvas.fonts.width(switch.text(), LABEL) + 22
            controls.append(Control(Box(x, row.y, width, 32), switch.text(), switch.action))
            x += width + 6
        return controls

    def _focus(self, field: int) -> None:
        entry = self._entries[field]
        entry.ui_manager.set_focus_set(entry)
        entry.select_range = [0, len(entry.get_text())]
        entry.edit_position = len(entry.get_text())
        entry.cursor_has_moved_recently = True
