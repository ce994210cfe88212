"""The opened list as a table, and the closed list as chips."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, SMALL, STRONG, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.puzzle import puzzle_of
from visualizer.render.theme import mix
from visualizer.search.record.snapshot import Opening, Snapshot, State
from visualizer.world.numbers import show, show_apart

HEADER, ROW, CHIP_ROW = 22, 21, 28
_CHIPS_A_NOTCH = 3
_CHIP, _TIGHT = Style(12, "bold"), Style(10, "mono")


@dataclass
class Listed:
    """Where a list was drawn, for the pointer."""

    box: Box
    most_scroll: int = 0
    places: list[tuple[Box, int]] = field(default_factory=list)

    def node_at(self, point: Point) -> int | None:
        return next((node for box, node in self.places if box.contains(point)), None)


class Chip(NamedTuple):
    node: int
    is_other: bool  # it has the second colour
    is_current: bool


def draw_opened(
    canvas: Canvas,
    box: Box,
    snapshot: Snapshot,
    scroll: int = 0,
    marked: int | None = None,
    hide_order: bool = False,
) -> Listed:
    theme, trace, count = canvas.theme, snapshot.trace, snapshot.opened_count
    label, unknown = trace.label, trace.is_inferred
    heading = f"{'DISCOVERED' if unknown else trace.words.opened.upper()}  {count:,}"
    canvas.text(heading, (box.x, box.y + 10), HEADING, theme.opened_edge)
    if (room := int((box.height - HEADER) // ROW)) < 1:
        return Listed(box)
    listed = Listed(box, max(count - room, 0))
    scroll = min(scroll, listed.most_scroll)
    if hide_order:
        opened = snapshot.unordered()
        opened = opened[np.argsort(trace.problem.name_rank(trace.nodes.values[opened]))]
    else:
        opened = snapshot.opened(scroll + room)
    rows = snapshot.openings(opened[scroll : scroll + room])

    titles = [*trace.values, "parent"]
    columns = [_apart([getattr(row, value) for row in rows]) for value in trace.values]
    texts = [[*cells, _parent(row, snapshot)] for row, *cells in zip(rows, *columns, strict=True)]
    titles = [f"~{title}" if title != "h" else title for title in titles] if unknown else titles
    digit = canvas.fonts.width("0", NUMBER)
    widths = [max([2, *(len(row[n]) for row in texts)]) * digit + 12 for n in range(len(titles))]
    names = (
        max(
            [
                canvas.fonts.width(heading, HEADING),
                *(canvas.fonts.width(label(row.node), STRONG) for row in rows),
            ]
        )
        + 6
    )
    spare = box.width - names - sum(widths[:-1])
    widths[-1] = max(min(widths[-1], max(spare, box.width * 0.24)), 52)
    if puzzle_of(trace) and any(
        canvas.fonts.width(cells[-1], _TIGHT) > widths[-1] - 8 for cells in texts
    ):  # half a state names nothing
        for row, cells in zip(rows, texts, strict=True):
            cells[-1] = (
                "–" if row.parent is None else f"step {snapshot.history.step_of(row.number):,}"
            )
        titles[-1] = "since"
    extra = min(max(spare - widths[-1] - 40, 0) / len(widths), 30)
    rights = (box.right - 6 - np.cumsum([0, *(width + extra for width in widths[:0:-1])]))[
        ::-1
    ].tolist()
    name_room = rights[0] - widths[0] - box.x + 6
    for title, right in zip(titles, rights, strict=True):
        canvas.text(title, (right, box.y + 10), SMALL, theme.muted, "right")
    is_tight = any(len(cells[-1]) * digit > widths[-1] - 8 for cells in texts)
    styles = [NUMBER] * len(trace.values) + [_TIGHT if is_tight else NUMBER]
    has_next = not (hide_order or unknown or snapshot.is_last or snapshot.progress)
    for place, (row, cells) in enumerate(zip(rows, texts, strict=True)):
        line = Box(box.x - 8, box.y + HEADER + place * ROW, box.width + 14, ROW)
        y, is_next = line.centre[1], has_next and scroll + place == 0
        state = State.OPENED_BACKWARD if row.backward else State.OPENED
        if is_next or row.node == marked:
            fill = mix(theme.paper, theme.fill(state), 0.5) if is_next else theme.paper
            canvas.box(line, fill, 6, theme.accent if row.node == marked else None, 1.5)
        name = canvas.fonts.shortened(label(row.node), STRONG, name_room)
        ink = theme.opened_backward_edge if row.backward else theme.ink
        canvas.text(name, (box.x + 2, y), STRONG, ink)
        if is_next and (x := canvas.fonts.width(name, STRONG) + 14) + 28 < name_room:
            canvas.text("next", (box.x + x, y), SMALL, theme.edge(state) or ink)
        cells[-1] = canvas.fonts.shortened(cells[-1], styles[-1], widths[-1] - 8)
        for column, (text, right, style) in enumerate(zip(cells, rights, styles, strict=True)):
            canvas.text(text, (right, y), style, theme.muted if column else theme.ink, "right")
        listed.places.append((line, row.node))
    if not rows:
        canvas.text("empty", (box.x + 2, box.y + HEADER + ROW / 2), SMALL, theme.muted)
    draw_scrollbar(canvas, box, scroll, room, count)
    return listed


def _apart(values: list[float]) -> list[str]:
    return show_apart(*values, decimals=2 if max(values, default=0) < 1000 else 1)


def _parent(row: Opening, snapshot: Snapshot) -> str:
    if row.parent is None:
        return "–"
    if puzzle := puzzle_of(snapshot.trace):
        return puzzle.label(row.parent).replace(", ", ",")
    return snapshot.trace.problem.names.short_label(row.parent)


def draw_closed(
    canvas: Canvas, box: Box, snapshot: Snapshot, scroll: int = 0, marked: int | None = None
) -> Listed:
    """The newest are shown; `scroll` counts notches of the wheel back from them."""
    theme, trace, closed = canvas.theme, snapshot.trace, snapshot.closed
    label = trace.label
    title = "EXPANDED" if trace.is_inferred else trace.words("closed").upper()
    canvas.text(f"{title}  {len(closed):,}", (box.x, box.y + 10), HEADING, theme.accent)
    if snapshot.bound is not None:
        limit = "depth limit" if snapshot.bound.name == "depth" else "bound on f"
        canvas.text(
            f"{limit} {show(snapshot.bound.value)}",
            (box.right, box.y + 10),
            STRONG,
            theme.ink,
            "right",
        )

    def chip(place: int) -> Chip:
        opening = closed.item(place)
        node, side = trace.nodes.values.item(opening), trace.sides.values.item(opening)
        return Chip(node, bool(side), opening == snapshot.selected_opening)

    return draw_chips(canvas, box, len(closed), chip, label, scroll, marked)


def draw_chips(
    canvas: Canvas,
    box: Box,
    count: int,
    chip_at: Callable[[int], Chip],
    label: Callable[[int], str],
    scroll: int,
    marked: int | None,
) -> Listed:
    if (room := int((box.height - HEADER) // CHIP_ROW)) < 1:
        return Listed(box)
    theme, listed, end = (
        canvas.theme,
        Listed(box),
        max(count - scroll * _CHIPS_A_NOTCH, min(count, 1)),
    )
    chips = list(map(chip_at, range(max(end - room * 12, 0), end)))
    places = _flow(canvas, [chip.node for chip in chips], label, box.width, room)
    listed.most_scroll = scroll + -(-(end - len(places)) // _CHIPS_A_NOTCH)
    shown = zip(places, chips[len(chips) - len(places) :], strict=True)
    for (row, x, width), (node, is_other, is_current) in shown:
        chip = Box(box.x + x, box.y + HEADER + row * CHIP_ROW, width, 24)
        edge = theme.accent if node == marked else theme.ink if is_current else None
        canvas.box(chip, theme.closed_backward if is_other else theme.closed, 6, edge, 1.3)
        text = canvas.fonts.shortened(label(node), _CHIP, width - 6)
        canvas.text(text, chip.centre, _CHIP, theme.ink, "centre")
        listed.places.append((chip, node))
    if not chips:
        canvas.text("empty", (box.x + 2, box.y + HEADER + ROW / 2), SMALL, theme.muted)
    draw_scrollbar(canvas, box, end - len(places), len(places), count)
    return listed


def _flow(
    canvas: Canvas, nodes: list[int], label: Callable[[int], str], width: float, rows: int
) -> list[tuple[int, float, float]]:
    """The row, x and width of chips for as many of the last nodes as fit, wrapped like words."""
    sizes: list[float] = []
    for node in reversed(nodes):
        sizes.insert(0, min(max(canvas.fonts.width(label(node), _CHIP) + 12, 28), width))
        if sum(sizes) > rows * width:
            break
    while True:
        places, row, x = [], 0, 0.0
        for size in sizes:
            if x + size > width:
                row, x = row + 1, 0.0
            places.append((row, x, size))
            x += size + 4
        if row < rows:
            return places
        del sizes[0]


def draw_scrollbar(canvas: Canvas, box: Box, first: int, shown: int, count: int) -> None:
    if count > shown:
        track = box.height - HEADER
        length = max(track * shown / count, 12)
        y = box.y + HEADER + (track - length) * first / (count - shown)
        colour = mix(canvas.theme.line, canvas.theme.muted, 0.4)
        canvas.box(Box(box.right + 9, y, 4, length), colour, 2)
