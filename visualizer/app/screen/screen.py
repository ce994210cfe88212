"""One frame: the parts of the window, drawn in order."""

import pygame

from visualizer.app.actions.drags import Drag
from visualizer.app.desk import Desk
from visualizer.app.model.preferences import Preferences
from visualizer.app.screen.hover import describe
from visualizer.app.screen.layout import Layout, scale_for
from visualizer.app.screen.messages import Messages
from visualizer.app.screen.rail import Rail
from visualizer.app.screen.side import Side
from visualizer.app.screen.top_bar import TopBar
from visualizer.app.screen.transport import Transport
from visualizer.app.widgets.cards import draw_tip
from visualizer.app.widgets.layer import Layer
from visualizer.render.geometry import Point
from visualizer.render.pixel_canvas import PixelCanvas
from visualizer.render.theme import DARK, LIGHT, Theme


class Screen:
    def __init__(
        self, desk: Desk, preferences: Preferences, top: TopBar, rail: Rail, messages: Messages
    ) -> None:
        self._desk, self._preferences, self._top, self._rail = desk, preferences, top, rail
        self.messages, self.side, self.transport = messages, Side(desk), Transport(desk)
        self.layer = Layer(self._new_canvas())
        self.layout = Layout.of(self.layer.canvas.surface.size, self.layer.canvas.scale)

    def point(self, pixel: tuple[int, int]) -> Point:
        return pixel[0] / self.layer.canvas.scale, pixel[1] / self.layer.canvas.scale

    def node_at(self, point: Point) -> int | None:
        if self._desk.popups.current or self.messages.covers(point):
            return None
        return (
            self.side.node_at(point)
            if self.layout.side.contains(point)
            else self._desk.board.node_at(point)
        )

    def draw(self, elapsed: float, pointer: Point | None, lingers: bool, drag: Drag | None) -> None:
        desk, canvas = self._desk, self._canvas()
        self.layout = layout = Layout.of(canvas.surface.size, canvas.scale)
        canvas.box(layout.rail._replace(width=layout.side.x), canvas.theme.ground)
        room, controls = self.messages.draw_strip(canvas, layout.board)
        desk.board.arrange(room)
        desk.board.marked = None if pointer is None or drag else self.node_at(pointer)
        controls += desk.board.draw(canvas)
        if drag:
            with canvas.clipped(room):
                drag.draw(canvas)
        controls += self.side.draw(canvas, layout.side)
        controls += self._rail.draw(canvas, layout.rail)
        controls += self._top.draw(canvas, layout.top)
        controls += self.transport.draw(canvas, layout.bottom, layout.side.width)
        controls += self.messages.draw_cards(canvas, layout.board)
        self.layer.show(controls, elapsed)
        desk.popups.draw(canvas, layout.window, elapsed)
        if pointer and lingers and not drag:
            self._draw_tip(canvas, pointer)

    def _draw_tip(self, canvas: PixelCanvas, pointer: Point) -> None:
        desk, window = self._desk, self.layout.window
        control = (
            desk.popups.control_at(pointer)
            if desk.popups.current
            else self.layer.control_at(pointer)
        )
        if control and control.tip:
            draw_tip(canvas, window, pointer, control.tip)
        elif desk.board.marked is not None and (pane := desk.board.pane_at(pointer)):
            title, text, foot = describe(desk.session, pane.picture, desk.board.marked)
            draw_tip(canvas, window, pointer, text, title, foot)

    def _wanted(self) -> tuple[pygame.Surface, Theme, float]:
        surface, chosen = pygame.display.get_surface(), self._preferences
        assert surface is not None
        return surface, DARK if chosen.dark else LIGHT, scale_for(surface.size, chosen.text_size)

    def _new_canvas(self) -> PixelCanvas:
        return PixelCanvas(*self._wanted())

    def _canvas(self) -> PixelCanvas:
        surface, theme, scale = self._wanted()
        if (theme, scale) != (self.layer.canvas.theme, self.layer.canvas.scale):
            self.layer = Layer(self._new_canvas())
        self.layer.canvas.surface = surface
        return self.layer.canvas
