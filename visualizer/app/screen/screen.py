"""One frame: the parts of the window, drawn in order."""

from visualizer.app.actions.editing.drags import Drag
from visualizer.app.context import Context
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.screen.display import Display
from visualizer.app.screen.hover import describe
from visualizer.app.screen.messages import Messages
from visualizer.app.screen.notice_cards import NoticeCards
from visualizer.app.screen.rail import Rail
from visualizer.app.screen.regions import Regions, panel_width, presenting_scale, scale_for
from visualizer.app.screen.side import SidePanel
from visualizer.app.screen.slide_title import draw_slide_title
from visualizer.app.screen.top_bar import TopBar
from visualizer.app.screen.transport import Transport
from visualizer.app.widgets.buttons import Buttons
from visualizer.app.widgets.cards import draw_tip
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.fonts import NO_FONT
from visualizer.render.geometry import Point
from visualizer.render.theme import DARK, LIGHT, Theme


class Screen:
    def __init__(
        self,
        display: Display,
        context: Context,
        preferences: Preferences,
        top: TopBar,
        rail: Rail,
        messages: Messages,
    ) -> None:
        self._context, self._preferences, self._top, self._rail = context, preferences, top, rail
        self.display = display
        self._told_of_letters = False
        self.messages, self.cards = messages, NoticeCards(context)
        self.side, self.transport = SidePanel(context, preferences), Transport(context)
        self.buttons = Buttons(self._new_canvas())
        self.regions = Regions.of(self.buttons.canvas.surface.size, self.buttons.canvas.scale)

    def point(self, pointer: tuple[int, int]) -> Point:
        units = self.buttons.canvas.scale / self.buttons.canvas.density
        return pointer[0] / units, pointer[1] / units

    def node_at(self, point: Point) -> int | None:
        if self._context.popups.current or self.cards.covers(point):
            return None
        if self.regions.side.contains(point):
            return self.side.node_at(point)
        board = self._context.board
        return board.node_at(point) if board.shares_nodes(board.pane_at(point)) else None

    def draw(self, elapsed: float, pointer: Point | None, lingers: bool, drag: Drag | None) -> None:
        context, is_presenting = self._context, self._context.session.is_presenting
        self.display.fill_screen(is_presenting)
        canvas, has_panel = self._canvas(), self.side.is_shown
        regions = Regions.of(canvas.surface.size, canvas.scale, is_presenting, has_panel)
        self.regions, room, side = regions, regions.board, regions.side
        canvas.box(regions.rail._replace(width=side.x), canvas.theme.ground)
        canvas.box(side, canvas.theme.paper)
        if has_panel:  # then the board holds still when a notice comes or goes
            side, controls = self.cards.draw(canvas, side)
        else:
            room, controls = self.cards.draw(canvas, room)
        room, in_strip = self.messages.draw_strip(canvas, room)
        controls += in_strip
        context.board.arrange(room, canvas.fonts)
        pointed = None if pointer is None or drag else self.node_at(pointer)
        context.board.marked = context.session.node_in_question if pointed is None else pointed
        controls += context.board.draw(canvas)
        if drag:
            with canvas.clipped(room):
                drag.draw(canvas)
        controls += self.side.draw(canvas, regions.side, side)
        if is_presenting:
            controls += draw_slide_title(canvas, regions.top, context)
        else:
            controls += self._rail.draw(canvas, regions.rail)
            controls += self._top.draw(canvas, regions.top)
        canvas.box(regions.side._replace(x=side.x - 1, width=1), canvas.theme.line)
        controls += self.transport.draw(canvas, regions.bottom, panel_width(regions.window.width))
        self.messages.draw_hints(canvas, self.transport.timeline)
        self.buttons.show(controls, None if drag or context.popups.current else pointer)
        context.popups.draw(canvas, regions.window, pointer, elapsed)
        if pointer and lingers and not drag:
            self._draw_tip(canvas, pointer)
        if canvas.fonts.lacks_letters and not self._told_of_letters:
            self._told_of_letters = True
            context.notices.say(NO_FONT)

    def _draw_tip(self, canvas: PixelCanvas, pointer: Point) -> None:
        context, window = self._context, self.regions.window
        control = (context.popups.buttons or self.buttons).control_at(pointer)
        if control and control.tip:
            draw_tip(canvas, window, pointer, control.tip)
        elif not (context.popups.current or self.cards.covers(pointer)):
            pane, node = context.board.pane_at(pointer), context.board.node_at(pointer)
            if pane is None or node is None:
                return
            entry = pane.view.entry_at(pane.picture, pane.area, pane.camera, pointer)
            title, text, foot = describe(context.session, pane.picture, node, entry)
            draw_tip(canvas, window, pointer, text, title, foot)

    def _wanted(self) -> tuple[Theme, float, float]:
        chosen, density = self._preferences, self.display.density
        scale = scale_for(self.display.size, chosen.text_size)
        if self._context.session.is_presenting and not self._context.popups.current:
            scale = presenting_scale(self.display.size)  # a dialog would not fit
        return DARK if chosen.dark else LIGHT, scale * density, density

    def _new_canvas(self) -> PixelCanvas:
        return PixelCanvas(self.display.surface, *self._wanted())

    def _canvas(self) -> PixelCanvas:
        old = self.buttons.canvas
        if self._wanted() != (old.theme, old.scale, old.density):
            self.buttons = Buttons(self._new_canvas())
        self.buttons.canvas.surface = self.display.surface
        return self.buttons.canvas
