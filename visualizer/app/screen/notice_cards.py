"""Notices and running jobs. They take room of their own, so that they cover nothing."""

import time
from functools import partial

from visualizer.app.context import Context
from visualizer.app.model.notices import Notice
from visualizer.app.model.work.jobs import SAVING, Job
from visualizer.app.widgets.cards import draw_card
from visualizer.app.widgets.control import Control
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, LABEL
from visualizer.render.geometry import Box, Point

_LINE, _MOST_LINES, _GAP = 19, 12, 6
_WIDEST = 700
_LEAST_LEFT = 60  # of the room, above the cards
_WORTH_SHOWING = 0.2  # seconds that a job runs before it gets a card


class NoticeCards:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._cards: list[Box] = []

    def covers(self, point: Point) -> bool:
        return any(card.contains(point) for card in self._cards)

    def draw(self, canvas: Canvas, room: Box) -> tuple[Box, list[Control]]:
        """Stack them up from the foot of the room, and return what is left of it."""
        self._cards, controls = [], []
        across = room.inset(max((room.width - _WIDEST) / 2, 8), 0)
        for job in self._context.jobs.running:
            is_due = time.monotonic() > job.began + _WORTH_SHOWING
            if is_due and (card := self._next_card(across, 44)):
                controls.append(_draw_job(canvas, card, job))
        for notice in reversed(self._context.notices.shown):
            controls += self._draw_notice(canvas, across, notice)
        left = self._cards[-1].y - room.y if self._cards else room.height
        return room._replace(height=left), controls

    def _next_card(self, room: Box, height: float) -> Box | None:
        """None if it has to wait until another has gone."""
        top = (self._cards[-1].y if self._cards else room.bottom) - _GAP - height
        if top < room.y + _LEAST_LEFT:
            return None
        self._cards.append(Box(room.x, top, room.width, height))
        return self._cards[-1]

    def _draw_notice(self, canvas: Canvas, room: Box, notice: Notice) -> list[Control]:
        theme, dismiss = canvas.theme, partial(self._context.notices.dismiss, notice)
        width = room.width - 46
        height = min(len(canvas.fonts.wrapped(notice.text, BODY, width)), _MOST_LINES) * _LINE
        if not (card := self._next_card(room, height + 18 + 34 * bool(notice.action))):
            return []
        draw_card(canvas, card, theme.path if notice.is_error else theme.accent)
        colour = theme.path if notice.is_error else theme.ink
        canvas.paragraph(notice.text, Box(card.x + 12, card.y + 9, width, height), BODY, colour)
        close = Box(card.right - 31, card.y + 5, 26, 26)
        controls = [Control(close, "", dismiss, "link", icon="close")]
        if action := notice.action:
            text = canvas.fonts.shortened(action[0], LABEL, width)
            place = Box(card.x + 12, card.bottom - 38, canvas.fonts.width(text, LABEL) + 22, 28)
            controls.append(Control(place, text, lambda: (dismiss(), action[1]()), selected=True))
        return controls


def _draw_job(canvas: Canvas, card: Box, job: Job) -> Control:
    theme, width = canvas.theme, card.width - 96
    draw_card(canvas, card)
    share = "" if job.progress is None else f" {job.progress:.0%}"
    title = canvas.fonts.shortened(job.title, BODY, width - 48)
    canvas.text(f"{title}…{share}", (card.x + 12, card.centre[1]), BODY, theme.ink)
    canvas.box(Box(card.x + 12, card.bottom - 8, width * (job.progress or 0), 3), theme.accent)
    cancel = Box(card.right - 76, card.y + 8, 68, 28)
    return Control(cancel, "Cancel", job.cancel, enabled=job.slot != SAVING)
