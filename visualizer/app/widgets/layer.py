"""A set of pygame_gui widgets that follows a list of controls."""

import warnings
from collections import Counter
from functools import partial
from weakref import WeakKeyDictionary

import pygame
import pygame_gui
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIButton, UITextEntryBox, UITextEntryLine

from visualizer.app.widgets.chords import with_latin_key
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.icons import draw_icon
from visualizer.app.widgets.skin import PADDING, faded, skin
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.font_choice import in_memory
from visualizer.render.fonts import FILES, LABEL, SMALL, Style, printable
from visualizer.render.geometry import Point

_KEY = Style(11, "mono")
_AWAKE = 12  # frames; pygame_gui draws a new button's other states over several
_Identity = tuple[str, str, tuple[int, int], int]


class Layer:
    def __init__(self, canvas: PixelCanvas, has_fields: bool = False) -> None:
        self._has_fields, self._frames_awake = has_fields, _AWAKE
        self._state: object = None
        self.canvas = canvas
        self.manager = UIManager(canvas.surface.size, skin(canvas.theme, canvas.scale), False)
        self.manager.mouse_pos_scale_factor = [canvas.density, canvas.density]
        self._font_files = WeakKeyDictionary[UIButton | UITextEntryLine, str]()
        self.controls: list[Control] = []
        self._buttons: dict[_Identity, UIButton] = {}
        self._actions: dict[_Identity, Action] = {}
        self._unmade: dict[_Identity, Control] = {}
        self._pressed: list[Action] = []

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls if control.box.contains(point)), None)

    def focused_field(self) -> pygame.Rect | None:
        """Where the text field that takes the typing is, in the pointer's units."""
        for widget in self.manager.get_focus_set() or ():
            if isinstance(widget, UITextEntryLine | UITextEntryBox):
                return pygame.Rect([round(part / self.canvas.density) for part in widget.rect])
        return None

    def handle(self, event: pygame.Event) -> bool:
        """Pass an event on, and run the action of any button that it pressed."""
        self._frames_awake = _AWAKE
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._make_item_at([part * self.canvas.density for part in event.pos])
        used = bool(self.manager.process_events(with_latin_key(event)))
        while self._pressed:
            self._pressed.pop()()
        return used

    def show(self, controls: list[Control], elapsed: float) -> None:
        canvas, old, alike = self.canvas, self._buttons, Counter[object]()
        if self.manager.window_resolution != canvas.surface.size:
            self.manager.set_window_resolution(canvas.surface.size)
        was_empty = not old
        self.controls, self._buttons, self._actions, self._unmade = controls, {}, {}, {}
        for control in controls:
            rect = canvas.rect(control.box)
            look = "" if self._draws_text(control) else control.text, control.kind, rect.size
            alike[look] += 1
            identity = *look, alike[look]
            self._actions[identity] = control.action
            if control.kind == "item" and not control.selected and identity not in old:
                self._unmade[identity] = control
                continue
            button = old.pop(identity, None) or self._create(identity, rect)
            self._buttons[identity] = button
            _restate(button, control, rect)
        for button in old.values():
            button.kill()
        # Updating is a tenth of a frame, and only input or a change of controls calls for it.
        state = [(*control.box, control.selected, control.enabled) for control in controls]
        if old or state != self._state:
            self._state, self._frames_awake = state, _AWAKE
        if (self._frames_awake or self._has_fields) and not was_empty:  # new buttons cost enough
            self._frames_awake = max(self._frames_awake - 1, 0)
            self.manager.update(elapsed)
        if self._has_fields:
            self._choose_fonts()
        self.manager.draw_ui(canvas.surface)
        for control in controls:
            self._decorate(control)

    def clear(self) -> None:
        """Remove every widget, also those that a dialog added itself."""
        self.manager.set_focus_set(None)
        self.manager.clear_and_reset()
        self.manager.update(0)  # or it goes on drawing them
        self.controls, self._buttons, self._unmade = [], {}, {}

    def _make_item_at(self, pixel: list[float]) -> None:
        """Buttons are slow to make, and a menu's item is only text until it is pointed at."""
        for identity, control in list(self._unmade.items()):
            if (rect := self.canvas.rect(control.box)).collidepoint(pixel):
                self._buttons[identity] = self._create(identity, rect)
                _restate(self._buttons[identity], self._unmade.pop(identity), rect)

    def _choose_fonts(self) -> None:
        """A dialog's own widgets draw with one font each: the one that has their rarer letters."""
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

    def _draws_text(self, control: Control) -> bool:
        """Whether the text is not left to a button, which has one line and one font."""
        is_plain = not control.detail and control.kind != "item"
        return not is_plain or not self.canvas.fonts.is_bundled(control.text, LABEL.face)

    def _create(self, identity: _Identity, rect: pygame.Rect) -> UIButton:
        text, kind, _, _ = identity
        style = ObjectID(class_id=None if kind == "button" else f"@{kind}")
        with warnings.catch_warnings(action="ignore"):  # of text that nearly fills its button
            button = UIButton(rect, printable(text), self.manager, object_id=style)
        button.bind(pygame_gui.UI_BUTTON_PRESSED, partial(self._press, identity))
        return button

    def _press(self, identity: _Identity, _details: object) -> None:
        self._pressed.append(self._actions[identity])

    def _decorate(self, control: Control) -> None:
        """What a plain button cannot show: icons, keys and a second line."""
        canvas, theme, box = self.canvas, self.canvas.theme, control.box
        ink, muted = (theme.ink, theme.muted) if control.enabled else (faded(theme), faded(theme))
        if control.selected and control.enabled:
            ink = muted = theme.accent if control.kind == "item" else theme.on_colour
        y = box.centre[1]
        if control.icon:
            at = (box.right - 15, y) if control.text else box.centre
            is_quiet = control.text or control.kind == "link"
            draw_icon(canvas, control.icon, at, muted if is_quiet else ink)
        elif control.key:
            canvas.text(control.key, (box.right - 9, y), _KEY, muted, "right")
        if control.detail:
            width = box.width - 2 * PADDING
            canvas.text(
                canvas.fonts.shortened(control.text, LABEL, width),
                (box.x + PADDING, y - 8),
                LABEL,
                ink,
            )
            detail = canvas.fonts.shortened(control.detail, SMALL, width)
            canvas.text(detail, (box.x + PADDING, y + 9), SMALL, theme.muted)
        elif self._draws_text(control):
            if control.kind in ("wide", "item"):
                canvas.text(control.text, (box.x + PADDING, y), LABEL, ink)
            else:
                canvas.text(control.text, box.centre, LABEL, ink, "centre")


def _restate(button: UIButton, control: Control, rect: pygame.Rect) -> None:
    if button.rect.topleft != rect.topleft:
        button.set_position(rect.topleft)
    if button.is_enabled != control.enabled:
        button.enable() if control.enabled else button.disable()
    shape = button.drawable_shape
    if control.selected and control.enabled:
        # Hovering would otherwise take the look away, and leave the icon white on white.
        if shape is not None and shape.active_state.state_id != "selected":
            button.select()
    elif button.is_selected:
        button.unselect()
        if not control.enabled and shape is not None:
            shape.set_active_state("disabled")
