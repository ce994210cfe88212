"""The explanation beside the board: the step in words, the two lists and the pseudocode."""

from dataclasses import dataclass
from typing import NamedTuple

from visualizer.explain.narration import Story
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, HEADING, SMALL, TITLE, Style
from visualizer.render.geometry import Box
from visualizer.render.lists import CHIP_ROW, HEADER, ROW, Listed, draw_closed, draw_opened
from visualizer.render.theme import Colour, mix
from visualizer.search.algorithm import Line
from visualizer.search.record.snapshot import Snapshot

PANEL_WIDTH = 384
_LEADING = BODY.size * 1.45
_GAP = 10


class Caption(NamedTuple):
    title: str
    text: str
    role: str = ""  # of the pseudocode's current line
    colour: Colour | None = None

    @classmethod
    def of(cls, story: Story) -> "Caption":
        return cls(story.title, story.text, story.role)


@dataclass
class PanelState:
    opened_scroll: int = 0
    closed_scroll: int = 0
    marked: int | None = None
    hide_order: bool = False
    pseudocode: bool = True


def draw_panel(
    canvas: Canvas, box: Box, snapshot: Snapshot, caption: Caption, state: PanelState
) -> tuple[Listed, Listed]:
    """Draw on the caller's paper, and return where the opened and the closed list went."""
    theme, trace = canvas.theme, snapshot.trace
    inner = box.inset(20, 12)
    lines = trace.pseudocode if state.pseudocode else []
    pitch = min(max((inner.height - 330) / max(len(lines), 9), 15), 21)
    code_height = HEADER - 4 + len(lines) * pitch if lines else 0

    # The sentences get what they need; the lists give way, down to a row or two each.
    least = 2 * HEADER + ROW + CHIP_ROW + _GAP
    words = Box(
        inner.x, inner.y + 30, inner.width + 12, inner.height - 30 - code_height - least - _GAP
    )
    _draw_title(canvas, inner, caption.title)
    needed = len(canvas.fonts.wrapped(caption.text, BODY, words.width)) * _LEADING
    style, leading = (BODY, 1.45) if needed <= words.height else (SMALL, 1.3)
    used = canvas.paragraph(caption.text, words, style, caption.colour or theme.ink, leading)
    usual = (3 if trace.problem.names.size <= 30 else 5) * _LEADING  # so that the lists hold still
    top = words.y + max(used, min(usual, words.height - ROW)) + _GAP

    room = inner.bottom - code_height - top
    chip_rows = min(max(int((room - 2 * HEADER) * 0.36 // CHIP_ROW), 1), 5)
    if (
        snapshot.history.is_whole
    ):  # an opened list that is never long leaves its room to the closed one
        spare = room - 2 * HEADER - _GAP - snapshot.history.largest_opened * ROW
        chip_rows = max(chip_rows, min(int(spare // CHIP_ROW), 1 + len(trace) // 5))
    closed_height = HEADER + chip_rows * CHIP_ROW
    opened_box = Box(inner.x, top, inner.width, room - closed_height - _GAP)
    closed_box = Box(inner.x, opened_box.bottom + _GAP / 2, inner.width, closed_height)
    opened = draw_opened(
        canvas, opened_box, snapshot, state.opened_scroll, state.marked, state.hide_order
    )
    closed = draw_closed(canvas, closed_box, snapshot, state.closed_scroll, state.marked)
    if lines:
        _draw_pseudocode(
            canvas, inner.below(inner.height - code_height), lines, caption.role, pitch
        )
        if trace.is_inferred:
            at = inner.right, inner.bottom - code_height + 8
            canvas.text("~ inferred; the queue's order is unknown", at, SMALL, theme.muted, "right")
    return opened, closed


def _draw_title(canvas: Canvas, box: Box, title: str) -> None:
    style = TITLE
    while canvas.fonts.width(title, style) > box.width and style.size > 12:
        style = Style(style.size - 1, "bold")
    text = canvas.fonts.shortened(title, style, box.width)
    canvas.text(text, (box.x, box.y + 14), style, canvas.theme.ink)


def _draw_pseudocode(canvas: Canvas, box: Box, lines: list[Line], role: str, pitch: float) -> None:
    theme = canvas.theme
    canvas.text("PSEUDOCODE", (box.x, box.y + 8), HEADING, theme.muted)
    longest, style = max((line.text for line in lines), key=len), Style(12, "mono")
    while canvas.fonts.width(longest, style) > box.width - 8 and style.size > 9:
        style = Style(style.size - 0.5, "mono")
    for number, line in enumerate(lines):
        row = Box(box.x - 8, box.y + HEADER - 4 + number * pitch, box.width + 22, pitch)
        y, current = row.centre[1], line.role == role
        if current:
            canvas.box(row, mix(theme.paper, theme.accent, 0.13), 6)
        canvas.text(str(number + 1), (box.x + 9, y), Style(10.5, "mono"), theme.muted, "right")
        canvas.text(line.text, (box.x + 18, y), style, theme.accent if current else theme.ink)
