"""What stands around a pane's board: its title above, and what its program said below."""

from typing import NamedTuple

from visualizer.app.model.run import Run
from visualizer.app.widgets.control import Action, Control
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, SMALL, STRONG, Fonts
from visualizer.render.geometry import Box
from visualizer.render.panes import PANE_HEADER, draw_badge, pane_colour

_LINE, _MOST_LINES, _AROUND = 19, 5, 18


class Remark(NamedTuple):
    text: str
    is_error: bool

    def height(self, fonts: Fonts, width: float) -> float:
        return min(len(fonts.wrapped(self.text, BODY, width - 28)), _MOST_LINES) * _LINE + _AROUND


def remarks_on(run: Run, is_alone: bool) -> list[Remark]:
    remarks = []
    if run.problem and (run.trace or not is_alone):  # else the panel says it
        remarks.append(Remark(run.problem, True))
    if printed := run.printed.strip().splitlines():
        shown = [line[:80] for line in printed[:3]] + ["…"] * (len(printed) > 3)
        remarks.append(Remark("\n".join(["It printed:", *shown]), False))
    return remarks


def draw_remarks(canvas: Canvas, room: Box, remarks: list[Remark]) -> None:
    """If the room is short, each gets its share."""
    heights = [remark.height(canvas.fonts, room.width) for remark in remarks]
    share = min(room.height / (sum(heights) or 1), 1)
    for remark, height in zip(remarks, heights, strict=True):
        colour = canvas.theme.path if remark.is_error else canvas.theme.muted
        card = Box(room.x + 4, room.y, room.width - 8, height * share - 4)
        canvas.box(card, canvas.theme.paper, 7, colour)
        canvas.paragraph(remark.text, card.inset(10, 7), BODY, colour)
        room = room.below(height * share)


def draw_title(
    canvas: Canvas,
    box: Box,
    number: int,
    label: str,
    expanded: int | None,
    is_active: bool,
    close: Action,
) -> Control:
    theme, measure = canvas.theme, canvas.fonts.width
    bar = Box(box.x + 3, box.y + 3, box.width - 6, PANE_HEADER - 4)
    y, room = bar.centre[1], bar.width - 66
    edge = pane_colour(theme, number) if is_active else theme.line
    canvas.box(bar, theme.paper, 7, edge, 1 + is_active)
    draw_badge(canvas, bar.x + 6, y, number)
    counts = [] if expanded is None else [f"{expanded:,}{unit}" for unit in (" expanded", "")]
    fitting = (c for c in counts if measure(label, STRONG) + measure(c, SMALL) + 10 < room)
    canvas.text(next(fitting, ""), (bar.right - 32, y), SMALL, theme.muted, "right")
    canvas.text(canvas.fonts.shortened(label, STRONG, room), (bar.x + 30, y), STRONG, theme.ink)
    place = Box(bar.right - 26, y - 11, 22, 22)
    return Control(place, "", close, "link", icon="close", tip="Close this pane")
