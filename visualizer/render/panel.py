"""The explanation beside the board: the step in words, the two lists and the pseudocode."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from visualizer.explain.narration import Story
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, HEADING, SMALL, TITLE, Style
from visualizer.render.geometry import Box
from visualizer.render.lists import (
    CHIP_ROW,
    HEADER,
    ROW,
    Listed,
    draw_scrollbar,
)
from visualizer.render.search_lists import draw_closed, draw_opened
from visualizer.render.theme import Colour, mix
from visualizer.search.algorithm import Line
from visualizer.search.record.snapshot import Snapshot

PANEL_WIDTH = 384
Part = Literal["words", "opened", "closed", "code"]
PARTS: tuple[Part, ...] = get_args(Part)
_TITLE, _GAP = 30, 5
_ASIDE = 19  # of the margins, which a highlight and a scroll bar reach into
_LEADING, _TIGHT_LEADING = 1.45, 1.3
_LEAST_PITCH, _MOST_PITCH = 15, 21  # of the pseudocode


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
    folded: frozenset[Part] = frozenset()
    least_rows: int = 2  # of the opened list, for which the pseudocode gives way


class DrawnPanel(NamedTuple):
    """Where things went, for the pointer."""

    lists: tuple[Listed, Listed]
    headings: dict[Part, Box]


class Needs(NamedTuple):
    """What there is to find room for."""

    code: list[Line]
    is_small: bool  # a small problem's steps take few words
    rows: float
    chip_rows: int


def draw_panel(
    canvas: Canvas, box: Box, snapshot: Snapshot, caption: Caption, state: PanelState
) -> DrawnPanel:
    """Draw on the caller's paper."""
    trace, history = snapshot.trace, snapshot.history
    rows = history.largest_opened if history.is_whole else math.inf
    chip_rows = 1 + len(trace) // 5 if history.is_whole else 3
    needs = Needs(trace.pseudocode, trace.problem.names.size <= 30, rows, chip_rows)
    boxes = draw_parts(canvas, box, caption, state, needs)
    opened = draw_opened(
        canvas, boxes["opened"], snapshot, state.opened_scroll, state.marked, state.hide_order
    )
    closed = draw_closed(canvas, boxes["closed"], snapshot, state.closed_scroll, state.marked)
    if trace.is_inferred and (code := boxes.get("code")):
        note, at = "~ inferred; the queue's order is unknown", (code.right, code.y + 10)
        canvas.text(note, at, SMALL, canvas.theme.muted, "right")
    return DrawnPanel((opened, closed), headings_of(boxes))


def draw_parts(
    canvas: Canvas, box: Box, caption: Caption, state: PanelState, needs: Needs
) -> dict[Part, Box]:
    """All but the two lists. Returns the place of every part."""
    theme, inner = canvas.theme, box.inset(20, 10)
    width = inner.width + 12

    def taken(style: Style, leading: float) -> float:
        return len(canvas.fonts.wrapped(caption.text, style, width)) * style.size * leading

    usual = (3 if needs.is_small else 5) * BODY.size * _LEADING  # so that the lists hold still
    needed = taken(BODY, _LEADING)
    least = usual if needed <= usual else max(usual, taken(SMALL, _TIGHT_LEADING))
    heights = _share_out(inner.height, needs, state, math.ceil(needed), math.ceil(least))
    spare = inner.height - sum(heights.values()) - _TITLE - (len(heights) - 1) * HEADER
    boxes, y, gap = {}, inner.y, min(max(spare // (len(heights) - 1), _GAP), 3 * _GAP)
    for part, height in heights.items():
        boxes[part] = Box(inner.x, y, inner.width, height + (_TITLE if part == "words" else HEADER))
        y = boxes[part].bottom + gap

    _draw_title(canvas, inner, caption.title)
    if heights["words"]:
        words = boxes["words"].below(_TITLE)._replace(width=width)
        style, leading = (BODY, _LEADING) if needed <= words.height else (SMALL, _TIGHT_LEADING)
        canvas.paragraph(caption.text, words, style, caption.colour or theme.ink, leading)
    if code := boxes.get("code"):
        canvas.recurring(code.inset(-_ASIDE, 0), _draw_pseudocode, tuple(needs.code), caption.role)
    return boxes


def headings_of(boxes: dict[Part, Box]) -> dict[Part, Box]:
    return {
        part: each._replace(height=_TITLE - 2 if part == "words" else HEADER - 2)
        for part, each in boxes.items()
    }


def _share_out(
    height: float, needs: Needs, state: PanelState, words: int, least_words: int
) -> dict[Part, float]:
    """Each part's height below its heading. Wishes are met in turn, in whole rows."""
    (_, _, rows, chip_rows), lines = needs, len(needs.code)
    wishes: list[tuple[Part, float, int]] = [  # a part, so many units, and the unit
        ("opened", 1, ROW),
        ("words", least_words, 1),
        ("closed", 1, CHIP_ROW),
        ("opened", min(rows, 2), ROW),
        ("code", 1, _LEAST_PITCH),  # a heading alone would look like a fault
        ("opened", min(rows, state.least_rows), ROW),
        ("code", lines, _LEAST_PITCH),
        ("words", words, 1),
        ("code", lines * 17, 1),
        ("opened", min(rows, 8), ROW),
        ("closed", min(chip_rows, 2), CHIP_ROW),
        ("code", lines * _MOST_PITCH, 1),
        ("opened", min(rows, 14), ROW),
        ("closed", min(chip_rows, 5), CHIP_ROW),
        ("opened", rows, ROW),
        ("closed", math.inf, CHIP_ROW),
    ]
    heights = dict.fromkeys(PARTS if lines else PARTS[:-1], 0.0)
    room = height - _TITLE - (len(heights) - 1) * (HEADER + _GAP)
    for part, count, unit in wishes:
        if part in heights and part not in state.folded:
            more = max(min(count * unit - heights[part], room), 0) // unit * unit
            heights[part], room = heights[part] + more, room - more
    return heights


def _draw_title(canvas: Canvas, box: Box, title: str) -> None:
    style = TITLE
    while canvas.fonts.width(title, style) > box.width - 14 and style.size > 12:
        style = Style(style.size - 1, "bold")
    text = canvas.fonts.shortened(title, style, box.width - 14)
    canvas.text(text, (box.x, box.y + 14), style, canvas.theme.ink)


def _draw_pseudocode(canvas: Canvas, box: Box, lines: tuple[Line, ...], role: str) -> None:
    """All of it, or as many lines as fit around the current one."""
    box, theme, room = box.inset(_ASIDE, 0), canvas.theme, box.height - HEADER
    canvas.text("PSEUDOCODE", (box.x, box.y + 10), HEADING, theme.muted)
    if not (shown := min(int(room // _LEAST_PITCH), len(lines))):
        return
    current = next((number for number, line in enumerate(lines) if line.role == role), 0)
    first, pitch = min(max(current - shown // 2, 0), len(lines) - shown), room / shown
    longest, style = max((line.text for line in lines), key=len), Style(12, "mono")
    while canvas.fonts.width(longest, style) > box.width - 8 and style.size > 9:
        style = Style(style.size - 0.5, "mono")
    for place, line in enumerate(lines[first : first + shown]):
        row = Box(box.x - 8, box.y + HEADER + place * pitch, box.width + 22, pitch)
        y, is_current = row.centre[1], line.role == role
        if is_current:
            canvas.box(row, mix(theme.paper, theme.accent, 0.13), 6)
        number = str(first + place + 1)
        canvas.text(number, (box.x + 9, y), Style(10.5, "mono"), theme.muted, "right")
        canvas.text(line.text, (box.x + 18, y), style, theme.accent if is_current else theme.ink)
    draw_scrollbar(canvas, box._replace(width=box.width + 5), first, shown, len(lines))
