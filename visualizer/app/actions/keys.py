"""The one table that binds the keys and that the help is drawn from."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from visualizer.app.actions.editing.making import Maker
from visualizer.app.actions.editing.tools import KEYS, SHAPES, Tools
from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.widgets.chords import CTRL, key_name
from visualizer.search.registry import ALGORITHMS

_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.04


@dataclass(frozen=True)
class Binding:
    group: str
    keys: tuple[str, ...]
    does: str
    action: Callable[[], object] | None = None  # None for the mouse, which is only described
    repeats: bool = False
    presents: bool = False  # it works in a presentation too


def bindings(
    context: Context,
    tools: Tools,
    files: Files,
    maker: Maker,
    preferences: Preferences,
    show_help: Callable[[], None],
) -> list[Binding]:
    session, board = context.session, context.board
    playback, panes, document = session.playback, session.panes, session.document

    def next_algorithm() -> None:
        names, current = list(ALGORITHMS), panes.settings.algorithm
        panes.configure(
            algorithm=names[(names.index(current) + 1) % len(names) if current in names else 0]
        )

    def escape() -> None:
        if session.is_presenting:
            session.toggle_presenting()
        elif session.mistake:
            session.mistake = None
        elif context.notices.shown or context.jobs.running:
            context.notices.clear()
            context.jobs.cancel()
        elif session.quiz:
            session.toggle_quiz()

    def stop_at_node() -> None:
        if board.marked is not None and not session.quiz:
            session.breakpoints.toggle_node(board.marked)

    def query(by: int) -> None:
        files.go_to_query(document.origin.query + by)

    play, search = (partial(Binding, group, presents=True) for group in ("Play", "Algorithms"))
    draw, file = (partial(Binding, group) for group in ("Draw and look", "Files"))
    tool_names = {
        "wall": "Wall; draw a graph",
        "terrain": "Terrain; move a node",
        "add target": "Add or remove a target",
    }
    return [
        play(("Space",), "Play or pause", playback.toggle),
        play(("Right", "Page Down"), "Step forward", playback.forward, True),
        play(("Left", "Page Up"), "Step back", playback.back, True),
        play(("Shift+Right",), "One line forward", session.line_forward, True),
        play(("Shift+Left",), "One line back", session.line_back, True),
        play(("Home",), "First step", partial(playback.go_to, 1)),
        play(("End",), "Last step", partial(playback.go_to, math.inf)),
        play(("+",), "Faster", partial(playback.change_speed, 1)),
        play(("-",), "Slower", partial(playback.change_speed, -1)),
        play(("J",), "Jump to hovered node", lambda: session.jump_to(board.marked)),
        Binding("Play", ("B",), "Stop at hovered node", stop_at_node),  # a clicker has a B too
        play((f"{CTRL}+Right",), "Next breakpoint", session.next_breakpoint, True),
        play((f"{CTRL}+Left",), "Previous breakpoint", session.previous_breakpoint, True),
        play(("]",), "Next .scen query", partial(query, 1)),
        play(("[",), "Previous query", partial(query, -1)),
        play(("Q",), "Quiz from this step", session.toggle_quiz),
        play(("F5",), "Present", session.toggle_presenting),
        play(("Esc",), "Dismiss; leave", escape),
        play(("?", "F1"), "This help", show_help),
        draw(("Left drag",), "Draw; move S or T"),
        draw(("Right drag",), "Erase; remove a target"),
        *(
            draw((key,), tool_names.get(tool, tool.capitalize()), partial(tools.choose, tool))
            for tool, key in KEYS.items()
        ),
        *(
            draw((key,), shape.capitalize(), partial(tools.choose_shape, shape))
            for shape, (key, _) in SHAPES.items()
        ),
        draw((".",), "Larger brush", partial(tools.change_brush, 1)),
        draw((",",), "Smaller brush", partial(tools.change_brush, -1)),
        draw(("R",), "Random start; shuffle", maker.random_start),
        draw(("C",), "Clear the walls", maker.clear_walls),
        draw(("Wheel",), "Zoom"),
        draw(("Middle drag",), "Pan"),
        draw(("Shift+drag",), "Pan"),
        draw(("F",), "Fit", board.fit, presents=True),
        draw(("P",), "Hide or show the panel", preferences.toggle_panel, presents=True),
        *(
            search((a.key,), a.title, partial(panes.configure, algorithm=a.name))
            for a in ALGORITHMS.values()
            if a.key
        ),
        search(("A",), "Next algorithm", next_algorithm),
        file((f"{CTRL}+Z",), "Undo", document.undo, True),
        file((f"{CTRL}+Y",), "Redo", document.redo, True),
        file((f"{CTRL}+Shift+Z",), "Redo", document.redo, True),
        file((f"{CTRL}+N",), "New board", maker.ask_new_board),
        file((f"{CTRL}+E",), "Type or edit a graph", maker.graph_text.ask),
        file((f"{CTRL}+O",), "Open", files.ask_open),
        file((f"{CTRL}+S",), "Save", files.save),
        file((f"{CTRL}+Shift+S",), "Save as", files.ask_save),
        file((f"{CTRL}+C",), "Copy as text", files.copy),
        file((f"{CTRL}+V",), "Paste a map or a start", files.paste),
    ]


class Keyboard:
    def __init__(self, table: list[Binding]) -> None:
        self.table = table
        self._held: tuple[int, Callable[[], object]] | None = None
        self._repeat_at = 0.0

    def press(self, event: pygame.Event, is_presenting: bool) -> None:
        name, self._held = key_name(event), None
        for binding in self.table:
            if name in binding.keys and binding.action and (binding.presents or not is_presenting):
                binding.action()
                if binding.repeats:
                    self._held, self._repeat_at = (
                        (event.key, binding.action),
                        time.monotonic() + _FIRST_REPEAT,
                    )

    def repeat(self) -> bool:
        """Act again for a key that is held down, and say whether one is."""
        if self._held and not pygame.key.get_pressed()[self._held[0]]:
            self._held = None
        if self._held and time.monotonic() >= self._repeat_at:
            self._repeat_at = time.monotonic() + _NEXT_REPEAT
            self._held[1]()
        return self._held is not None
