"""The one menu or dialog that is open, which takes all input while it is."""

from abc import ABC, abstractmethod

import pygame

from visualizer.app.widgets.buttons import Buttons
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.layer import Layer
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.geometry import Box, Point


class Popup(ABC):
    box = Box(0, 0, 0, 0)
    is_done = False
    holds_input = False  # a click outside does not close it, since that would lose typing

    @abstractmethod
    def draw(self, layer: Layer, window: Box) -> list[Control]:
        """Draw what lies under the buttons, and return the buttons."""

    def handle(self, event: pygame.Event) -> bool:
        """See an event before the widgets do; True keeps it from them."""
        return False

    def close(self) -> None:
        self.is_done = True


class Popups:
    def __init__(self) -> None:
        self._current: Popup | None = None
        self._layer: Layer | None = None
        self._drawn: Popup | None = None
        self._typing_in: pygame.Rect | None = None

    @property
    def current(self) -> Popup | None:
        return None if self._current is None or self._current.is_done else self._current

    @property
    def layer(self) -> Layer | None:
        """The widgets of the popup that is open."""
        return self._layer if self.current else None

    @property
    def buttons(self) -> Buttons | None:
        return self.layer.buttons if self.layer else None

    def types(self, key: pygame.Event) -> bool:
        """Whether the key only puts a letter into a text field that is on screen."""
        is_letter = bool(key.unicode and key.unicode.isprintable())
        return is_letter and self._typing_in is not None and self.current is self._drawn

    def open(self, popup: Popup) -> None:
        self._current = popup

    def handle(self, event: pygame.Event, point: Point) -> None:
        popup = self.current
        if popup is None:
            return
        outside = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button <= 3
            and not popup.box.contains(point)
        )
        if (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE) or (
            outside and not popup.holds_input
        ):
            popup.close()
        elif popup is self._drawn and self._layer and not popup.handle(event):
            self._layer.handle(event, point)

    def draw(self, canvas: PixelCanvas, window: Box, pointer: Point | None, elapsed: float) -> None:
        popup = self.current
        if popup is not self._drawn and self._layer:
            self._layer.clear()
            pygame.key.set_repeat()  # a text field turns it on
        self._drawn = popup
        if popup:
            layer = self.get_ready(canvas)
            layer.show(popup.draw(layer, window), pointer, elapsed)
        self._allow_typing(self.layer.fields.focused() if self.layer else None)

    def _allow_typing(self, field: pygame.Rect | None) -> None:
        """Only in a field: anywhere else, an input method would swallow the shortcuts."""
        if field == self._typing_in:
            return
        self._typing_in = field
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()

    def get_ready(self, canvas: PixelCanvas) -> Layer:
        """Load the text fields. Called early, the first dialog opens without that pause."""
        if self._layer is None or self._layer.canvas is not canvas:
            self._layer = Layer(canvas)
        return self._layer
