"""A dialog's text fields and lists, which are pygame_gui's."""

from weakref import WeakKeyDictionary

import pygame
from pygame_gui import UIManager
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIButton, UISelectionList, UITextEntryBox, UITextEntryLine

from visualizer.app.widgets.chords import with_latin_key
from visualizer.app.widgets.skin import skin
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.font_choice import in_memory
from visualizer.render.fonts import FILES, LABEL
from visualizer.render.geometry import Box


class Fields:
    def __init__(self, canvas: PixelCanvas) -> None:
        self.canvas = canvas
        self.manager = UIManager(canvas.surface.size, skin(canvas.theme, canvas.scale), False)
        self.manager.mouse_pos_scale_factor = [canvas.density, canvas.density]
        self._font_files = WeakKeyDictionary[UIButton | UITextEntryLine, str]()
        self.line(Box(0, 0, 90, 40))  # which loads the fonts
        self.clear()

    def line(self, box: Box) -> UITextEntryLine:
        return UITextEntryLine(self.canvas.rect(box), self.manager)

    def lines(self, box: Box) -> UITextEntryBox:
        return UITextEntryBox(self.canvas.rect(box), manager=self.manager)

    def choices(self, box: Box) -> UISelectionList:
        return UISelectionList(self.canvas.rect(box), [], self.manager)

    def focused(self) -> pygame.Rect | None:
        """Where the text field that takes the typing is, in the pointer's units."""
        for widget in self.manager.get_focus_set() or ():
            if isinstance(widget, UITextEntryLine | UITextEntryBox):
                return pygame.Rect([round(part / self.canvas.density) for part in widget.rect])
        return None

    def handle(self, event: pygame.Event) -> None:
        self.manager.process_events(with_latin_key(event))

    def show(self, elapsed: float) -> None:
        surface = self.canvas.surface
        if self.manager.window_resolution != surface.size:
            self.manager.set_window_resolution(surface.size)
        self.manager.update(elapsed)
        self._choose_fonts()
        self.manager.draw_ui(surface)

    def clear(self) -> None:
        self.manager.set_focus_set(None)
        self.manager.clear_and_reset()
        self.manager.update(0)  # or it goes on drawing them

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
