"""The event loop. Each frame takes the input, lets the searches work for a moment, and draws."""

import gc
import time
from collections.abc import Iterable
from pathlib import Path

import pygame

from visualizer.app.actions.classroom import Classroom
from visualizer.app.actions.editing.drags import HUGE, Drag, Follow
from visualizer.app.actions.editing.making import Maker
from visualizer.app.actions.editing.puzzle_start import PuzzleStart
from visualizer.app.actions.editing.tools import Tools
from visualizer.app.actions.keys import Keyboard, bindings
from visualizer.app.actions.pointer import end_at_hand, press_on_board
from visualizer.app.actions.storage.exports import Exports
from visualizer.app.actions.storage.files import Files
from visualizer.app.actions.storage.reloading import Reloader
from visualizer.app.context import Context
from visualizer.app.model.document import Document
from visualizer.app.model.notices import Notices
from visualizer.app.model.session import Session
from visualizer.app.model.storage.drafts import Drafts
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.model.work.jobs import Jobs
from visualizer.app.screen.board import Board
from visualizer.app.screen.display import Display
from visualizer.app.screen.help import Help
from visualizer.app.screen.menus.map_menus import MapsMenu
from visualizer.app.screen.messages import Messages
from visualizer.app.screen.rail import Rail
from visualizer.app.screen.screen import Screen
from visualizer.app.screen.top_bar import TopBar
from visualizer.app.widgets.popups import Popups
from visualizer.folders import working_folder
from visualizer.render.fonts import printable
from visualizer.render.geometry import Point

FRAME = 1 / 60
_LEAST_WORK = 0.003
_LINGER = 0.35  # seconds of rest before the pointer gets its card
_LULL, _NAP = 0.25, 0.008  # seconds between looks for news, and for input
_LOST_POINTER = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED


def _next_events() -> list[pygame.Event]:
    """Empty after a lull. `pygame.event.wait` would wake every millisecond."""
    until = time.monotonic() + _LULL
    while not (events := pygame.event.get()) and time.monotonic() < until:
        time.sleep(_NAP)
    return events


class Window:
    def __init__(
        self,
        display: Display,
        document: Document,
        notices: Notices,
        drafts: Drafts,
        preferences: Preferences,
    ) -> None:
        session = Session(document, jobs := Jobs(notices), notices)
        self.context = context = Context(session, Board(session), notices, jobs, Popups())
        self._start = start = PuzzleStart(context)
        self.tools, self.files = Tools(context), Files(context, drafts, start)
        self.reloader = Reloader(context, self.files.importer)
        maker = Maker(context, self.files, start)
        self._keyboard = Keyboard(
            bindings(context, self.tools, self.files, maker, preferences, self._show_help)
        )
        self._classroom, exports = (
            Classroom(context, self.files),
            Exports(context, self.files, preferences),
        )
        self._maps = MapsMenu(context, self.files, maker)
        top = TopBar(context, self._maps, self._classroom, exports, self._show_help)
        rail = Rail(context, self.tools, start, preferences)
        self.screen = Screen(
            display, context, preferences, top, rail, Messages(context, self.files, maker, start)
        )
        self.is_open = True
        self._drag: Drag | None = None
        self._drag_button = 0
        self._dragged_map: object = None
        self._pointer: Point | None = None
        self._input_at = self._frame_at = time.monotonic()
        self._drawing_took = 0.0
        self._title = ""
        self._is_pointing = False  # no card gets in the way after a key or a click

    def run(self) -> None:
        busy = self.frame([])
        self.get_ready()
        is_swept = False
        while self.is_open:
            if busy:
                time.sleep(max(self._frame_at + FRAME - time.monotonic() - 0.0002, 0))
                busy = self.frame(pygame.event.get())
            elif (events := _next_events()) or self._has_news():
                self._frame_at = time.monotonic()
                busy, is_swept = self.frame(events), False
            elif not is_swept:  # this can take several frames' time, so it waits for a lull
                gc.collect()
                is_swept = True

    def get_ready(self) -> None:
        """Load what the first menu or dialog would otherwise wait for."""
        self.context.popups.get_ready(self.screen.buttons.canvas)
        self._maps.columns()

    def _has_news(self) -> bool:
        return (
            self.context.notices.expire()
            or self.files.drafts.is_due
            or self.reloader.is_due
            or any(run.code_changed for run in self.context.session.panes.runs)
        )

    def frame(self, events: Iterable[pygame.Event]) -> bool:
        """Returns whether another frame is wanted even if no input comes."""
        context, now = self.context, time.monotonic()
        elapsed, self._frame_at = min(now - self._frame_at, 0.1), now
        working_folder()  # libraries ask for it too, and fail if it has been deleted
        shown = True
        for event in events:
            # A click means what is on screen, so a change is drawn before the next is read.
            if not shown and event.type in (
                pygame.MOUSEBUTTONDOWN,
                pygame.KEYDOWN,
                pygame.TEXTINPUT,
            ):
                self._catch_up(0, now)
                shown = True
            self._handle(event)
            if event.type == pygame.KEYDOWN and context.popups.types(event):
                continue  # a frame for each letter would fall behind a quick typist
            shown = shown and event.type not in (
                pygame.MOUSEBUTTONDOWN,
                pygame.MOUSEBUTTONUP,
                pygame.KEYDOWN,
            )
        busy = self._keyboard.repeat()
        context.notices.expire()
        self._classroom.follow_code()
        busy |= context.jobs.poll()
        busy |= self.reloader.follow(can_act=not (self._drag or context.popups.current))
        self.files.logs.follow()
        busy |= self._catch_up(elapsed, now + FRAME)
        busy |= self.files.drafts.watch(context.session.document)
        self.screen.display.flip()
        gc.collect(1)  # only this frame's objects; left to itself, Python takes a whole frontier
        return busy or context.board.is_changing or time.monotonic() < self._input_at + 2 * _LINGER

    def _catch_up(self, elapsed: float, frame_ends: float) -> bool:
        context, document = self.context, self.context.session.document
        if self._dragged_map is not document.origin:
            self._drag = None
        if self._drag:
            self._drag.keep_up()
        busy = context.session.update(elapsed, self._budget(frame_ends), context.board.overlay)
        end = self._drag.moves if self._drag else end_at_hand(context, self.tools, self._pointer)
        context.session.dragged_path.follow(
            context.session.panes.runs, end, bool(self._drag and end)
        )
        began = time.monotonic()
        lingers = self._is_pointing and began > self._input_at + _LINGER
        if self._start.is_shown and self._pointer and context.board.pane_at(self._pointer):
            lingers = False  # a card would hide the cells that are to be clicked
        self.screen.draw(elapsed, self._pointer, lingers, self._drag)
        self._drawing_took = time.monotonic() - began
        title = f"{document.origin.name}{' (unsaved)' * document.unsaved} - Searchscope"
        if title != self._title:
            self._title = title
            self.screen.display.set_title(printable(title))
        return busy

    def _budget(self, frame_ends: float) -> float:
        """The seconds that the searches get."""
        session = self.context.session
        world = session.document.scene.world
        is_huge_edit = world.size > HUGE and world is not session.panes.run.scene.world
        if is_huge_edit or session.dragged_path.is_awaited:  # those need the whole frame
            return 0
        return max((frame_ends - time.monotonic() - self._drawing_took) * 0.7, _LEAST_WORK)

    def _handle(self, event: pygame.Event) -> None:
        context = self.context
        self._input_at = time.monotonic()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = self.screen.point(event.pos)
        point = self._pointer or (-1.0, -1.0)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self._is_pointing = event.type == pygame.MOUSEMOTION
        if event.type == pygame.QUIT:
            self.files.leaving.window(self._stop)
        elif event.type == pygame.WINDOWLEAVE and not self._drag:
            self._pointer = None
        elif self._drag and self._continues_drag(self._drag, event, point):
            pass
        elif event.type == pygame.DROPFILE:
            self.files.open(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self.files.paste(event.text)
        elif context.popups.current:
            context.popups.handle(event, point)
        elif context.board.film and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            context.board.film = None
        elif event.type == pygame.KEYDOWN:
            if not self._start.key(event):
                self._keyboard.press(event, context.session.is_presenting)
        elif event.type == pygame.MOUSEWHEEL:
            self.screen.side.scroll(point, event.y)
            context.board.zoom(
                point, 1.2 ** max(min(getattr(event, "precise_y", event.y), 10), -10)
            )
        elif (
            not self.screen.buttons.handle(event, point)
            and event.type == pygame.MOUSEBUTTONDOWN
            and event.button <= 3
        ):
            self._drag, self._drag_button = self._press(point, event.button), event.button
            self._dragged_map = context.session.document.origin
            if self._drag:
                self._drag.move(point)

    def _continues_drag(self, drag: Drag, event: pygame.Event, point: Point) -> bool:
        """Give an event to the drag. Returns False if it is also for the rest of the window."""
        if event.type == pygame.MOUSEMOTION and event.buttons[self._drag_button - 1]:
            drag.move(point)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._drag_button:
            self._drag = None
            drag.release(point)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._drag = None  # a shape is given up
            drag.commit()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, *_LOST_POINTER):
            self._drag = None  # the button was let go where the window could not see it
            drag.commit()
            return False
        return event.type in (
            pygame.MOUSEMOTION,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEWHEEL,
            pygame.KEYDOWN,
        )

    def _press(self, point: Point, button: int) -> Drag | None:
        screen, session = self.screen, self.context.session
        if screen.cards.covers(point) or screen.buttons.control_at(point):
            return None
        if button == pygame.BUTTON_LEFT:
            self._start.press(point)
            screen.side.press(point)
        if screen.transport.timeline.inset(-10, -6).contains(point):
            return Follow(screen.transport.scrub)
        if screen.regions.side.contains(point) and (node := screen.side.node_at(point)) is not None:
            session.answer(node) if session.quiz else session.jump_to(node)
        return press_on_board(self.context, self.tools, point, button)

    def _stop(self) -> None:
        self.is_open = False

    def _show_help(self) -> None:
        self.context.popups.open(
            Help(self._keyboard.table, self.context.session.panes.settings.words)
        )

    def close(self) -> str | None:
        """Stop all work and keep what is unsaved. Returns why that failed, if it did."""
        self.context.jobs.close()
        self.context.session.panes.close()
        return self.files.drafts.close(self.context.session.document)
