"""A dialog for several lines of text."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.chords import CTRL, key_name
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.layer import Layer
from visualizer.app.widgets.popups import Popup
from visualizer.errors import InputError
from visualizer.render.fonts import BODY, LABEL, SMALL, TITLE
from visualizer.render.geometry import Box
from visualizer.world.reading import Ambiguous, Choice

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryBox


MOST_CHARACTERS = 5000  # the widget lays out all of its text again after a paste
_MARGIN, _SIDE, _MESSAGE = 18, 230, 44


class TextEditor(Popup):
    """`submit` gets the text, and the answers to any questions that it raised about it."""

    holds_input = True

    def __init__(
        self,
        title: str,
        text: str,
        submit: Callable[..., object],
        keep: Callable[[str], object],
        examples: dict[str, str],
    ) -> None:
        self._title, self._text, self._examples = title, text, examples
        self._submit, self._keep = submit, keep
        self._entry: UITextEntryBox | None = None
        self._built_for: object = None
        self._choices: tuple[Choice, ...] = ()
        self.message = ""

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else self._text

    def close(self) -> None:
        super().close()
        self._keep(self.text)

    def accept(self, **answers: object) -> None:
        try:
            self._submit(self.text, **answers)
            self.is_done = True
        except Ambiguous as doubt:
            self.message = doubt.question[:1].upper() + doubt.question[1:]
            self._choices = tuple(
                choice._replace(changes={**answers, **choice.changes}) for choice in doubt.choices
            )
        except InputError as error:
            self.message, self._choices = str(error)[:1].upper() + str(error)[1:], ()
            if self._entry and (line := re.match(r"line (\d+)", str(error))):
                self._entry.edit_position = len("\n".join(self.text.split("\n")[: int(line[1])]))
                self._entry.cursor_has_moved_recently = True
        if self._entry:
            self._entry.ui_manager.set_focus_set(self._entry)

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if is_enter and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.accept()
            return True
        if key_name(event) == f"{CTRL}+V" and len(pygame.scrap.get_text()) > MOST_CHARACTERS:
            self.message = "That is too long to edit here: close this, and paste it on the board."
            return True
        event.key = pygame.K_RETURN if is_enter else event.key
        return False

    def draw(self, layer: Layer, window: Box) -> list[Control]:
        canvas, theme = layer.canvas, layer.canvas.theme
        width, height = min(window.width - 16, 760), min(window.height - 16, 560)
        self.box = box = Box(
            (window.width - width) / 2, (window.height - height) / 2, width, height
        )
        draw_card(canvas, box)
        x, inner = box.x + _MARGIN, width - 2 * _MARGIN
        canvas.text(self._title, (x, box.y + 28), TITLE, theme.ink)
        area = Box(x, box.y + 50, inner - _SIDE, height - 108 - _MESSAGE)
        if self._built_for != (layer, area):
            self._built_for, text = (layer, area), self.text
            layer.clear()
            self._entry = layer.fields.lines(area)
            self._entry.set_text(text)
            layer.fields.manager.set_focus_set(self._entry)
        for number, (meaning, example) in enumerate(self._examples.items()):
            if (y := area.y + 10 + 46 * number) + 24 < area.bottom:
                canvas.text(meaning, (area.right + 16, y), SMALL, theme.muted)
                canvas.text(example, (area.right + 16, y + 18), BODY, theme.ink)
        canvas.paragraph(self.message, Box(x, area.bottom + 8, inner, _MESSAGE), BODY, theme.path)
        return self._buttons(layer, Box(x, box.bottom - 46, inner, 32))

    def _buttons(self, layer: Layer, row: Box) -> list[Control]:
        fonts, apply = layer.canvas.fonts, f"Apply ({CTRL}+Enter)"
        width = fonts.width(apply, LABEL) + 24
        controls = [
            Control(Box(row.right - width, row.y, width, 32), apply, self.accept, selected=True),
            Control(Box(row.right - width - 76, row.y, 68, 32), "Close", self.close),
        ]
        x, choices = row.x, self._choices[:3]
        for title, changes in choices:
            room = (row.width - width - 82) / len(choices) - 28
            title = fonts.shortened(title[:1].upper() + title[1:], LABEL, room)
            place = Box(x, row.y, fonts.width(title, LABEL) + 22, 32)
            controls.append(Control(place, title, partial(self.accept, **changes)))
            x = place.right + 6
        return controls
