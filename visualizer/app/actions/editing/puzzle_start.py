"""Setting a puzzle's start: by hand on the first step's picture, as text, or by shuffling."""

import random
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

import pygame

from visualizer.app.context import Context
from visualizer.app.model.work import tasks
from visualizer.app.screen.board import Pane
from visualizer.app.widgets.chords import key_name
from visualizer.app.widgets.form import Field, Form, whole_number
from visualizer.errors import InputError
from visualizer.render.geometry import Box, Point
from visualizer.render.puzzle.drawing import Cell
from visualizer.render.view import View
from visualizer.world.puzzle import Puzzle
from visualizer.world.shuffling import can_shuffle

if TYPE_CHECKING:
    from visualizer.render.puzzle.view import StateView

_QUICK_DEPTH = 15  # a deeper shuffle may list enough states to need another process
_LONGEST_STATE = 1000  # characters of pasted text
_ARROWS = {
    pygame.K_UP: (-1, 0),
    pygame.K_DOWN: (1, 0),
    pygame.K_LEFT: (0, -1),
    pygame.K_RIGHT: (0, 1),
}
_ERASERS = pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PERIOD
_ENDERS = pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER


class _Manner(NamedTuple):
    by_hand: str
    as_text: str
    empty: str = ""  # its cells are typed into, and this start has none filled


_MANNERS = {
    "tiles": _Manner(
        "click a tile beside the blank to slide it", "The tiles row by row, with 0 for the blank"
    ),
    "sudoku": _Manner(
        "click a cell and type a digit; 0 empties it, and the arrow keys move",
        "81 digits row by row, with . or 0 for an empty cell",
        "." * 81,
    ),
    "chess": _Manner(
        "click a square to place or remove a queen",
        "The size of the board, or each column's row, as in 24..",
    ),
    "jugs": _Manner("click a jug to add a litre, or to empty a full one", "The litres in each jug"),
    "pegs": _Manner(
        "click a disc to take it to the next peg",
        "The number of discs, or each one's peg from the smallest, as in ABA",
    ),
    "river": _Manner(
        "click a person or the boat to send it across",
        "The missionaries, cannibals and boats on the first bank",
    ),
}


def _is_state_view(view: View) -> "TypeGuard[StateView]":
    from visualizer.render.puzzle.view import StateView

    return isinstance(view, StateView)


class PuzzleStart:
    def __init__(self, context: Context) -> None:
        self._context, self._session = context, context.session
        self._document = context.session.document
        self._cursor: tuple[object, Cell] | None = None  # with the board that it is on
        self._depth = "12"

    @property
    def puzzle(self) -> Puzzle | None:
        world = self._document.scene.world
        return world if isinstance(world, Puzzle) else None

    @property
    def _manner(self) -> _Manner | None:
        puzzle = self.puzzle
        return _MANNERS[puzzle.rules.look] if puzzle and puzzle.rules.edit else None

    @property
    def is_editable(self) -> bool:
        return self._manner is not None

    @property
    def can_shuffle(self) -> bool:
        return self.puzzle is not None and can_shuffle(self.puzzle)

    @property
    def can_clear(self) -> bool:
        return bool(self._manner and self._manner.empty)

    @property
    def is_shown(self) -> bool:
        """Whether the large picture is the start, ready to be edited."""
        session, playback = self._session, self._session.playback
        is_first = playback.step == 1 and playback.line is None and not playback.playing
        is_there = is_first and self._context.board.view_name == "state"
        return self.is_editable and is_there and not session.is_locked

    @property
    def advice(self) -> str:
        manner = self._manner
        return f"To change the start, {manner.by_hand}." if manner and self.is_shown else ""

    def show(self) -> None:
        self._session.playback.go_to(1)
        if self._context.board.view_name != "state":
            self._context.board.choose_view("state")

    def cursor_box(self, pane: Pane) -> Box | None:
        cell = self._cell()
        if cell is None or not _is_state_view(pane.view):
            return None
        return pane.view.cell_box(pane.picture, pane.area, cell)

    def press(self, point: Point) -> None:
        """A left click anywhere; off the picture, it only ends the typing."""
        self._cursor, pane = None, self._context.board.pane_at(point)
        if not (self.is_editable and pane and _is_state_view(pane.view)):
            return
        if self._session.is_locked or not (
            hit := pane.view.cell_at(pane.picture, pane.area, point)
        ):
            return
        if not self.is_shown:
            text = "This is a step of the search. Only the start can be changed."
            self._context.notices.say(text, ("Edit the start", self.show))
        elif self.can_clear:
            self._cursor = self._document.origin, hit[1]
        else:
            self._edit(hit[1], "")

    def key(self, event: pygame.Event) -> bool:
        """Returns whether the key was for the cell that is being typed into."""
        if (cell := self._cell()) is None or self.puzzle is None:
            return False
        if (name := key_name(event)).isdecimal() or event.key in _ERASERS:
            self._edit(cell, name if name.isdecimal() else "0")
        elif event.key in _ARROWS:
            rows, (down, across) = self.puzzle.cells(0) or [], _ARROWS[event.key]
            moved = (cell[0] + down) % len(rows), (cell[1] + across) % len(rows[0])
            self._cursor = self._document.origin, moved
        elif event.key in _ENDERS:
            self._cursor = None
        else:
            return False
        return True

    def ask_text(self) -> None:
        if (puzzle := self.puzzle) is None:
            return
        if manner := self._manner:
            field = Field(manner.as_text, puzzle.text(puzzle.rules.start))
        else:
            label = "As parse(text) reads it, or else as Python writes it; empty for the file's own"
            field = Field(label, str(puzzle.start_place or ""))
        width = 760 if self.can_clear else 500
        self._context.popups.open(Form("The start", [field], self._set_text, width=width))

    def paste(self, text: str) -> bool:
        """Returns whether the text was meant as this puzzle's start, and not as a map."""
        puzzle = self.puzzle
        if not (puzzle and puzzle.bundled) or len(text) > _LONGEST_STATE or "{" in text:
            return False
        try:
            posed = puzzle.posed(text, ())[0]
        except InputError as error:
            if is_one_line := len(text.strip().splitlines()) == 1:
                self._context.notices.warn(error)
            return is_one_line
        if set(filter(str.isalpha, text.upper())) - set(posed.text(posed.rules.start)):
            return False  # the numbers in an edge list would pass for jugs
        self._set(puzzle.starting_at(posed.rules.start))
        return True

    def clear(self) -> None:
        if self._manner and self._manner.empty:
            self._set_text(self._manner.empty)

    def ask_shuffle(self) -> None:
        def submit(depth: str) -> None:
            self.shuffle(whole_number(depth, "The number of moves"))
            self._depth = depth

        if self.can_shuffle and not self._session.quiz:
            field = Field("Moves in the shortest solution", self._depth)
            self._context.popups.open(Form("Shuffle", [field], submit, button="Shuffle"))

    def shuffle(self, depth: int) -> None:
        def done(text: str) -> None:
            if self.puzzle is puzzle:
                self._set_text(text)

        if puzzle := self.puzzle:
            work = partial(tasks.shuffle, puzzle.for_sending(), depth, random.Random())
            self._context.jobs.start(
                "Shuffling", work, done, apart=depth > _QUICK_DEPTH, slot="start"
            )

    def _cell(self) -> Cell | None:
        if self._cursor and not (self.is_shown and self._cursor[0] is self._document.origin):
            self._cursor = None
        return self._cursor[1] if self._cursor else None

    def _edit(self, cell: Cell, typed: str) -> None:
        if (puzzle := self.puzzle) and (edit := puzzle.rules.edit):
            self._set(puzzle.starting_at(edit(puzzle.rules.start, *cell, typed)))

    def _set_text(self, text: str) -> None:
        if (puzzle := self.puzzle) and puzzle.bundled:
            self._set(puzzle.posed(text, ())[0])
        elif puzzle:
            self._set(replace(puzzle, start_place=text.strip() or None))

    def _set(self, puzzle: Puzzle) -> None:
        if not (self.puzzle and puzzle.bundled and puzzle.rules.start == self.puzzle.rules.start):
            self._document.edit(replace(self._document.scene, world=puzzle))
        self._session.playback.go_to(1)
