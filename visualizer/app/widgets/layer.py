"""A popup's widgets: its buttons, and pygame_gui's text fields and lists."""

from weakref import WeakKeyDictionary

import pygame
from pygame_gui import UIManager
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIButton, UITextEntryBox, UITextEntryLine

from visualizer.app.widgets.buttons import Buttons
from visualizer.app.widgets.chords import with_latin_key
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.skin import skin
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.font_choice import in_memory
from visualizer.render.fonts import FILES, LABEL
from visualizer.render.geometry import Point


class Layer:
    def __init__(self, canvas: PixelCanvas) -> None:
        self.canvas, self.buttons = canvas, Buttons(canvas)
        self.manager = UIManager(canvas.surface.size, skin(canvas.theme, canvas.scale), False)
        self.manager.mouse_pos_scale_factor = [canvas.density, canvas.density]
        self._font_files = WeakKeyDictionary[UIButton | UITextEntryLine, str]()

    def focused_field(self) -> pygame.Rect | None:
        """Where the text field that takes the typing is, in the pointer's units."""
        for widget in self.manager.get_focus_set() or ():
            if isinstance(widget, UITextEntryLine | UITextEntryBox):
                return pygame.Rect([round(part / self.canvas.density) for part in widget.rect])
        return None

    def handle(self, event: pygame.Event, point: Point) -> None:
        if not self.buttons.handle(event, point):  # so a click on one leaves a field its focus
            self.manager.process_events(with_latin_key(event))

    def show(self, controls: list[Control], pointer: Point | None, elapsed: float) -> None:
        surface = self.canvas.surface
        if self.manager.window_resolution != surface.size:
            self.manager.set_window_resolution(surface.size)
        self.manager.update(elapsed)
        self._choose_fonts()
        self.manager.draw_ui(surface)
        self.buttons.show(controls, pointer)

    def clear(self) -> None:
        self.manager.set_focus_set(None)
        self.manager.clear_and_reset()
        self.manager.update(0)  # or it goes on drawing them
        self.buttons = Buttons(self.canvas)

    def _choose_fonts(self) -> None:
        """These widgets draw with one font each: the one that has their rarer letters."""
        for widget in self.manager.get_sprite_group().sprites():
            if isinstance(widget, UIButton | UITextEntryLine):
                own = FILES[LABEL.face]
                parts = self.canvas.fonts.stretches(widget.text, LABEL.face)
                file = next((part.file for part in parts if part.file not in (None, own)), own)
                if file and file != self._font_files.get(widget, own):
                    self._font_files[widget] = file
                    size = round(LABEL.size * self.canvas.scale)
                    widget.font = GUIFontPygame(in_memory(file), size)
                    widget.rebuild()  # type: ignore[no-untyped-call]
