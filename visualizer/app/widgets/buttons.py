"""Draws a frame's controls, and runs the action of the one that is clicked."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from visualizer.app.widgets.control import Control, Kind
from visualizer.app.widgets.icons import draw_icon
from visualizer.render.canvas import Canvas
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.fonts import LABEL, SMALL, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, Theme, mix

State = Literal["normal", "hovered", "active", "disabled"]
PADDING, RADIUS = 11, 7
_KEY, _LINK = Style(11, "mono"), Style(12, "medium")


class Look(NamedTuple):
    fill: Colour | None
    edge: Colour | None
    text: Colour
    aside: Colour  # of a key or an icon beside the text


@lru_cache(maxsize=64)
def look_of(theme: Theme, kind: Kind, state: State, is_selected: bool = False) -> Look:
    paper, accent, has_edge = theme.paper, theme.accent, kind in ("button", "wide")
    fill, edge = paper if has_edge else None, theme.line
    text, aside = accent if kind in ("link", "quiet") else theme.ink, theme.muted
    if state == "disabled":
        text = aside = mix(theme.muted, paper, 0.45)
    elif is_selected and has_edge:
        fill = edge = mix(accent, theme.ink, {"hovered": 0.15, "active": 0.3}.get(state, 0))
        text = aside = theme.on_colour
    elif is_selected:
        fill, text, aside = mix(paper, accent, 0.14), accent, accent
    elif state == "hovered" and kind != "quiet":  # on the ground, so pale a fill would be lost
        fill, edge = mix(paper, accent, 0.07), mix(theme.line, accent, 0.5)
    elif state != "normal":
        fill, edge = mix(paper, accent, 0.14), accent
    return Look(fill, edge if has_edge else None, text, aside)


class Buttons:
    def __init__(self, canvas: PixelCanvas) -> None:
        self.canvas = canvas
        self.controls: list[Control] = []
        self._held: Control | None = None

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls if control.box.contains(point)), None)

    def handle(self, event: pygame.Event, point: Point) -> bool:
        """Returns whether the event was for a button."""
        is_click = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if not (is_click and event.button == pygame.BUTTON_LEFT):
            return False
        control = self.control_at(point)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._held = control if control and control.enabled else None
            return control is not None
        is_clicked, self._held = control and self._is_held(control, point), None
        if control and control.enabled and is_clicked:
            control.action()
        return bool(is_clicked)

    def show(self, controls: list[Control], pointer: Point | None) -> None:
        self.controls = controls
        pointed = self.control_at(pointer) if pointer else None
        for control in controls:
            state: State = "normal" if control.enabled else "disabled"
            if control is pointed and pointer and control.enabled:
                state = "active" if self._is_held(control, pointer) else "hovered"
            look = look_of(self.canvas.theme, control.kind, state, control.selected)
            details = look, control.kind, control.text, control.detail, control.key, control.icon
            if look.edge:  # the others let what is behind them show
                self.canvas.recurring(control.box, _draw, *details)
            else:
                _draw(self.canvas, control.box, *details)

    def _is_held(self, control: Control, point: Point) -> bool:
        """Each frame makes its controls anew, and another may have taken the place."""
        held = self._held
        return held is not None and held.text == control.text and held.box.contains(point)


def _draw(
    canvas: Canvas, box: Box, look: Look, kind: Kind, text: str, detail: str, key: str, icon: str
) -> None:
    (middle, y), fit = box.centre, canvas.fonts.shortened
    if look.fill:
        canvas.box(box, look.fill, RADIUS, look.edge)
    if icon:
        at = (box.right - 15 if text else middle), y
        is_aside = text or kind == "link"
        draw_icon(canvas, icon, at, look.aside if is_aside else look.text)
    elif key:
        canvas.text(key, (box.right - 9, y), _KEY, look.aside, "right")
    left, style = box.x + PADDING, _LINK if kind in ("link", "quiet") else LABEL
    if detail:
        width = box.width - 2 * PADDING
        canvas.text(fit(text, style, width), (left, y - 8), style, look.text)
        canvas.text(fit(detail, SMALL, width), (left, y + 9), SMALL, canvas.theme.muted)
    elif text and kind in ("button", "link"):
        canvas.text(fit(text, style, box.width), (middle, y), style, look.text, "centre")
    elif text:
        canvas.text(fit(text, style, box.width - PADDING), (left, y), style, look.text)
