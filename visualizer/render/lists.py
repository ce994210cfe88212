"""Lists of nodes in the panel: as the rows of a table, or as chips."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import NUMBER, SMALL, STRONG, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import mix
from visualizer.search.record.snapshot import State

HEADER, ROW, CHIP_ROW = 22, 21, 28
_CHIPS_A_NOTCH = 3
_CHIP = Style(12, "bold")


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


class ListRow(NamedTuple):
    node: int
    name: str
    cells: list[str]
    is_next: bool
    state: State = State.OPENED
    aside: str = ""  # after the name


class ListColumn(NamedTuple):
    title: str
    right: float
    style: Style = NUMBER


def rows_in(box: Box) -> int:
    return int((box.height - HEADER) // ROW)


def draw_rows(
    canvas: Canvas, box: Box, columns: list[ListColumn], rows: list[ListRow], marked: int | None
) -> list[tuple[Box, int]]:
    """A table below its heading. Returns where each node's row is."""
    theme, places = canvas.theme, []
    for column in columns:
        canvas.text(column.title, (column.right, box.y + 10), SMALL, theme.muted, "right")
    for place, row in enumerate(rows):
        line = Box(box.x - 8, box.y + HEADER + place * ROW, box.width + 14, ROW)
        if row.is_next or row.node == marked:
            fill = mix(theme.paper, theme.fill(row.state), 0.5) if row.is_next else theme.paper
            canvas.box(line, fill, 6, theme.accent if row.node == marked else None, 1.5)
        y = line.centre[1]
        ink = theme.ink if row.state == State.OPENED else theme.opened_backward_edge
        canvas.text(row.name, (box.x + 2, y), STRONG, ink)
        if row.aside:
            x = box.x + canvas.fonts.width(row.name, STRONG) + 14
            canvas.text(row.aside, (x, y), SMALL, theme.edge(row.state) or ink)
        for number, (text, column) in enumerate(zip(row.cells, columns, strict=True)):
            ink = theme.muted if number else theme.ink
            canvas.text(text, (column.right, y), column.style, ink, "right")
        places.append((line, row.node))
    if not rows:
        _draw_empty(canvas, box)
    return places


def _draw_empty(canvas: Canvas, box: Box) -> None:
    canvas.text("empty", (box.x + 2, box.y + HEADER + ROW / 2), SMALL, canvas.theme.muted)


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
    theme, listed = canvas.theme, Listed(box)
    end = max(count - scroll * _CHIPS_A_NOTCH, min(count, 1))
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
        _draw_empty(canvas, box)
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
