"""What is written around the board: its note, a scenario's query, a mistake, and hints."""

from functools import partial
from typing import TYPE_CHECKING

from visualizer.app.actions.editing.making import Maker
from visualizer.app.actions.editing.puzzle_start import PuzzleStart
from visualizer.app.actions.kinds import handling_of
from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.mistake import Mistake
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.form import Field, Form, whole_number
from visualizer.errors import InputError
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, LABEL, STRONG, Style
from visualizer.render.geometry import Box
from visualizer.world.numbers import show

if TYPE_CHECKING:
    from visualizer.formats.grids.scenario import Scenario

_LINE = 19
_HOW_TO_WALK = "Press Space, and draw walls in the agent's way as it walks."
_FINDING = Style(15, "medium")


class Messages:
    def __init__(self, context: Context, files: Files, maker: Maker, start: PuzzleStart) -> None:
        self._start = start
        self._context, self._files, self._maker = context, files, maker

    def draw_strip(self, canvas: Canvas, box: Box) -> tuple[Box, list[Control]]:
        """Draw the lines above the board, and return the room that is left for it."""
        context, document = self._context, self._context.session.document
        if mistake := context.session.mistake:
            return self._draw_mistake(canvas, box, mistake)
        controls = self._buttons(box)
        if scenario := document.origin.scenario:
            return box.below(40), controls + self._draw_query(canvas, box, scenario)
        if self._start.puzzle:
            return self._draw_about_puzzle(canvas, box), []
        scene, room = document.scene, box.width - 32 - 130 * len(controls)
        text = scene.note if context.session.tells_outcome else ""
        if document.origin.is_examples_note(text) and context.session.panes.settings.is_walk:
            text = "" if context.session.is_locked else _HOW_TO_WALK  # the note is of searches
        how_to_draw = handling_of(scene.world).how_to_draw
        if how_to_draw and not text and document.origin.name == "graph":
            text = (
                " "
                if context.session.is_locked or context.board.view_name == "tree"
                else how_to_draw
            )
        place, saved = Box(box.x + 16, box.y + 10, room, 4 * _LINE), document.origin.saved
        canvas.paragraph(text, place, BODY, canvas.theme.muted)
        # The room of a note that an edit removed is kept, or the board would move under the mouse.
        text = text or (saved.note if saved else "")
        used = 10 + _LINE * min(len(canvas.fonts.wrapped(text, BODY, room)), 4) if text else 0
        return box.below(max(used, 36 * bool(controls))), controls

    def _buttons(self, box: Box) -> list[Control]:
        board, controls = self._context.board, list[Control]()
        if self._context.session.is_presenting:
            return []
        place = Box(box.right - 136, box.y + 8, 124, 28)
        if board.can_lay_paths_over:
            tip = "One board, with the paths laid over each other"
            action, chosen = board.toggle_one_board, board.is_one_board
            controls.append(Control(place, "Overlay paths", action, selected=chosen, tip=tip))
            place = place._replace(x=place.x - 130)
        if board.view_name == "graph" and self._maker.can_become_graph:
            controls.append(Control(place, "Edit as a graph", self._maker.become_graph))
        return controls

    def _draw_mistake(
        self, canvas: Canvas, box: Box, mistake: Mistake
    ) -> tuple[Box, list[Control]]:
        width = box.width - 74 - 70 * bool(mistake.mend)
        for style in _FINDING, BODY:
            height = len(canvas.fonts.wrapped(mistake.text, style, width)) * style.size * 1.4
            if height <= box.height * 0.4:
                break
        card = Box(box.x + 12, box.y + 10, box.width - 24, min(height, box.height / 2) // 1 + 22)
        draw_card(canvas, card, canvas.theme.path)
        words = Box(card.x + 14, card.y + 11, width, card.height - 20)
        canvas.paragraph(mistake.text, words, style, canvas.theme.ink, 1.4)
        close = Box(card.right - 33, card.y + 8, 26, 26)
        dismiss = partial(setattr, self._context.session, "mistake", None)
        controls = [Control(close, "", dismiss, "link", tip="Dismiss (Esc)", icon="close")]
        if mistake.mend:
            controls.append(Control(Box(close.x - 68, card.y + 7, 64, 28), *mistake.mend))
        return box.below(card.height + 12), controls

    def _draw_about_puzzle(self, canvas: Canvas, box: Box) -> Box:
        """Its room is kept whatever is said, or the start would move under the mouse."""
        session, theme, room = self._context.session, canvas.theme, box.width - 32
        note, why = session.document.scene.note, session.panes.run.why_impossible
        if not session.tells_outcome:
            note, why = " ", None
        lines = min(max(len(canvas.fonts.wrapped(note, BODY, room)), 1 + (room < 760)), 4)
        text, colour = (
            (f"This start is impossible: {why}.", theme.path) if why else (note, theme.muted)
        )
        place = Box(box.x + 16, box.y + 8, room, lines * _LINE)
        canvas.paragraph(text or self._start.advice, place, BODY, colour)
        return box.below(4 + place.height)

    def _draw_query(self, canvas: Canvas, box: Box, scenario: "Scenario") -> list[Control]:
        theme, session, go = canvas.theme, self._context.session, self._files.go_to_query
        number, count = session.document.origin.query, len(scenario.queries)
        query, trace = scenario.queries[number], session.panes.run.trace
        text = (
            "Published: no path"
            if query.unreachable
            else f"Published length {show(query.length, 3)}"
        )
        colour = theme.muted
        if not session.document.has_map_of(scenario.scene_for(query)):
            text += ", before your edits"
        elif trace and trace.done:
            agrees = trace.status != "gave up" and query.agrees(trace.search_cost)
            text, colour = (
                f"{text}: {'agrees' if agrees else 'differs'}",
                theme.start if agrees else theme.path,
            )
        if session.tells_outcome:
            canvas.text(text, (box.x + 256, box.y + 22), LABEL, colour)

        def submit(typed: str) -> None:
            if not 1 <= (wanted := whole_number(typed, "The query")) <= count:
                raise InputError(f"The queries run from 1 to {count}.")
            go(wanted - 1)

        def ask() -> None:
            self._context.popups.open(
                Form("Go to a query", [Field(f"1 to {count}", str(number + 1))], submit)
            )

        x, y = box.x + 12, box.y + 8
        return [
            Control(
                Box(x, y, 28, 28),
                "",
                partial(go, number - 1),
                icon="back",
                tip="Previous query ([)",
            ),
            Control(
                Box(x + 32, y, 168, 28),
                f"Query {number + 1:,} of {count:,}",
                ask,
                tip="Go to a query",
            ),
            Control(
                Box(x + 204, y, 28, 28),
                "",
                partial(go, number + 1),
                icon="forward",
                tip="Next query (])",
            ),
        ]

    def draw_hints(self, canvas: Canvas, timeline: Box) -> None:
        theme = canvas.theme
        for cell in filter(None, map(self._start.cursor_box, self._context.board.panes)):
            canvas.box(cell, None, 2, theme.accent, 3)
        if hint := self._hint():
            pill = Box(timeline.x + 14, timeline.y, canvas.fonts.width(hint, STRONG) + 28, 26)
            canvas.box(pill, theme.ink, 13)
            canvas.text(hint, pill.centre, STRONG, theme.paper, "centre")

    def _hint(self) -> str | None:
        if self._context.board.film:
            return "Press any key to skip"
        session = self._context.session
        is_new = not session.playback.has_moved and session.document.origin.name == "welcome"
        return "Press Space to watch the search" if is_new and not session.is_locked else None
