"""What is written around the board: its note, a scenario's query, notices and jobs."""

import time
from functools import partial

from visualizer.app.actions.files import Files
from visualizer.app.actions.kinds import handling_of
from visualizer.app.actions.making import Maker
from visualizer.app.actions.puzzle_start import PuzzleStart
from visualizer.app.context import Context
from visualizer.app.model.jobs import SAVING
from visualizer.app.model.notices import Notice
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.form import Field, Form, whole_number
from visualizer.errors import InputError
from visualizer.formats.grids.scenario import Scenario
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, LABEL, STRONG
from visualizer.render.geometry import Box, Point
from visualizer.world.numbers import show

_LINE = 19
_WORTH_SHOWING = 0.2  # seconds that a job runs before it gets a card


class Messages:
    def __init__(self, context: Context, files: Files, maker: Maker, start: PuzzleStart) -> None:
        self._start = start
        self._context, self._files, self._maker = context, files, maker
        self._cards: list[Box] = []

    def covers(self, point: Point) -> bool:
        return any(card.contains(point) for card in self._cards)

    def draw_strip(self, canvas: Canvas, box: Box) -> tuple[Box, list[Control]]:
        """Draw the lines above the board, and return the room that is left for it."""
        context, document = self._context, self._context.session.document
        if scenario := document.origin.scenario:
            return box.below(40), self._draw_query(canvas, box, scenario)
        if self._start.puzzle:
            return self._draw_about_puzzle(canvas, box), []
        scene, controls, room = document.scene, [], box.width - 32
        text = scene.note if context.session.tells_outcome else ""
        how_to_draw = handling_of(scene.world).how_to_draw
        if how_to_draw and not text and document.origin.name == "graph":
            text = " " if context.session.quiz or context.board.view_name == "tree" else how_to_draw
        if context.board.view_name == "graph" and self._maker.can_become_graph:
            room -= 130
            controls = [
                Control(
                    Box(box.right - 136, box.y + 8, 124, 28),
                    "Edit as a graph",
                    self._maker.become_graph,
                )
            ]
        place, saved = Box(box.x + 16, box.y + 10, room, 4 * _LINE), document.origin.saved
        canvas.paragraph(text, place, BODY, canvas.theme.muted)
        # The room of a note that an edit removed is kept, or the board would move under the mouse.
        text = text or (saved.note if saved else "")
        used = 10 + _LINE * min(len(canvas.fonts.wrapped(text, BODY, room)), 4) if text else 0
        return box.below(max(used, 36 * len(controls))), controls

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

    def _draw_query(self, canvas: Canvas, box: Box, scenario: Scenario) -> list[Control]:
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
            agrees = trace.status != "gave up" and query.agrees(trace.cost)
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

    def draw_cards(self, canvas: Canvas, box: Box) -> list[Control]:
        """Notices and jobs, stacked up from the foot of the board."""
        context, theme, controls = self._context, canvas.theme, []
        self._cards, y = [], box.bottom - 4
        for cell in filter(None, map(self._start.cursor_box, context.board.panes)):
            canvas.box(cell, None, 2, theme.accent, 3)
        for job in context.jobs.running:
            if time.monotonic() > job.began + _WORTH_SHOWING:
                card = self._card(canvas, box, y, 360, 44)
                share = "" if job.progress is None else f" {job.progress:.0%}"
                title = canvas.fonts.shortened(job.title, BODY, 220)
                canvas.text(f"{title}…{share}", (card.x + 14, card.centre[1]), BODY, theme.ink)
                canvas.box(
                    Box(card.x + 14, card.bottom - 8, 260 * (job.progress or 0), 3), theme.accent
                )
                controls.append(
                    Control(
                        Box(card.right - 76, card.y + 8, 68, 28),
                        "Cancel",
                        job.cancel,
                        enabled=job.slot != SAVING,
                    )
                )
                y = card.y
        for notice in reversed(context.notices.shown):
            controls += self._draw_notice(canvas, box, y, notice)
            y = self._cards[-1].y
        if not self._cards and (hint := self._hint()):
            width = canvas.fonts.width(hint, STRONG) + 32
            pill = Box(box.centre[0] - width / 2, box.bottom - 40, width, 30)
            canvas.box(pill, theme.ink, 15)
            canvas.text(hint, pill.centre, STRONG, theme.paper, "centre")
        return controls

    def _hint(self) -> str | None:
        if self._context.board.film:
            return "Press any key to skip"
        session = self._context.session
        is_new = not session.playback.has_moved and session.document.origin.name == "welcome"
        return "Press Space to watch the search" if is_new else None

    def _card(
        self,
        canvas: Canvas,
        box: Box,
        bottom: float,
        width: float,
        height: float,
        is_error: bool = False,
    ) -> Box:
        self._cards.append(
            card := Box(box.centre[0] - width / 2, bottom - height - 6, width, height)
        )
        draw_card(canvas, card, canvas.theme.path if is_error else None)
        return card

    def _draw_notice(
        self, canvas: Canvas, box: Box, bottom: float, notice: Notice
    ) -> list[Control]:
        fonts, dismiss = canvas.fonts, partial(self._context.notices.dismiss, notice)
        button = fonts.width(notice.action[0], LABEL) + 22 if notice.action else 0
        room = min(fonts.width(notice.text, BODY) + 20, min(box.width - 24, 700) - 58 - button)
        height = min(len(fonts.wrapped(notice.text, BODY, room)), 6) * _LINE
        card = self._card(canvas, box, bottom, room + button + 58, height + 24, notice.is_error)
        colour = canvas.theme.path if notice.is_error else canvas.theme.ink
        canvas.paragraph(notice.text, Box(card.x + 14, card.y + 12, room, height), BODY, colour)
        y = card.centre[1] - 14
        controls = [Control(Box(card.right - 34, y, 28, 28), "", dismiss, "link", icon="close")]
        if action := notice.action:
            place = Box(card.right - 38 - button, y, button, 28)
            controls.append(
                Control(place, action[0], lambda: (dismiss(), action[1]()), selected=True)
            )
        return controls
