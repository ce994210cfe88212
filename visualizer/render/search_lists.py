"""A search's opened list as a table, and its closed list as chips."""

import numpy as np

from visualizer.explain.narration import describe_bound
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, STRONG, Fonts, Style
from visualizer.render.geometry import Box
from visualizer.render.lists import (
    Chip,
    ListColumn,
    Listed,
    ListRow,
    draw_chips,
    draw_rows,
    draw_scrollbar,
    rows_in,
)
from visualizer.render.puzzle import puzzle_of
from visualizer.search.record.snapshot import Opening, Snapshot, State
from visualizer.world.numbers import show_apart

_TIGHT = Style(10, "mono")


def draw_opened(
    canvas: Canvas,
    box: Box,
    snapshot: Snapshot,
    scroll: int = 0,
    marked: int | None = None,
    hide_order: bool = False,
) -> Listed:
    trace, count = snapshot.trace, snapshot.opened_count
    heading = f"{'DISCOVERED' if trace.is_inferred else trace.words.opened.upper()}  {count:,}"
    canvas.text(heading, (box.x, box.y + 10), HEADING, canvas.theme.opened_edge)
    if (room := rows_in(box)) < 1:
        return Listed(box)
    most_scroll = max(count - room, 0)
    scroll = min(scroll, most_scroll)
    if hide_order:
        opened = snapshot.unordered()
        opened = opened[np.argsort(trace.problem.name_rank(trace.nodes.values[opened]))]
    else:
        opened = snapshot.opened(scroll + room)
    table = _Table(
        canvas.fonts, box, snapshot, snapshot.openings(opened[scroll : scroll + room]), heading
    )
    has_next = not (hide_order or trace.is_inferred or snapshot.is_last or snapshot.progress)
    places = draw_rows(canvas, box, table.columns, table.rows(has_next and scroll == 0), marked)
    draw_scrollbar(canvas, box, scroll, room, count)
    return Listed(box, most_scroll, places)


class _Table:
    """The values take the room that they need. The names and the parents share the rest."""

    def __init__(
        self, fonts: Fonts, box: Box, snapshot: Snapshot, shown: list[Opening], heading: str
    ) -> None:
        self._fonts, self._trace, self._shown = fonts, snapshot.trace, shown
        trace, digit = snapshot.trace, fonts.width("0", NUMBER)
        self._values = [_apart([getattr(row, value) for row in shown]) for value in trace.values]
        parents, parent_title = [_parent(row, snapshot) for row in shown], "parent"
        *widths, wanted = (
            max([2, *map(len, texts)]) * digit + 12 for texts in [*self._values, parents]
        )
        names = [fonts.width(trace.label(row.node), STRONG) for row in shown]
        spare = box.width - max([fonts.width(heading, HEADING), *names]) - 6 - sum(widths)
        widths.append(max(min(wanted, max(spare, box.width * 0.24)), 52))

        room = widths[-1] - 8
        if puzzle_of(trace) and any(fonts.width(text, _TIGHT) > room for text in parents):
            # Half a state names nothing.
            parents, parent_title = [_since(row, snapshot) for row in shown], "since"
        style = _TIGHT if any(len(text) * digit > room for text in parents) else NUMBER
        parents = [fonts.shortened(text, style, room) for text in parents]

        titles = [*trace.values, parent_title]
        if trace.is_inferred:
            titles = [title if title in ("h", "since") else f"~{title}" for title in titles]
        styles = [NUMBER] * len(trace.values) + [style]
        self._cells = [*self._values, parents]
        is_cut = max(names, default=0) > box.width - sum(widths) or "…" in "".join(parents)
        if is_cut and trace.values and trace.scene and trace.scene.world.xy:
            # Half a place in metres names nothing, and the board shows each parent.
            del titles[-1], styles[-1], self._cells[-1]
            spare += widths[-2]
            widths.pop()
        gap = min(max(spare - widths[-1] - 40, 0) / len(widths), 30)
        rights = [
            box.right - 6 - sum(width + gap for width in widths[place + 1 :])
            for place in range(len(widths))
        ]
        self.columns = list(map(ListColumn, titles, rights, styles))
        self._name_room = rights[0] - widths[0] - box.x + 6

    def rows(self, first_is_next: bool) -> list[ListRow]:
        fonts, rows = self._fonts, list[ListRow]()
        for row, *cells in zip(self._shown, *self._cells, strict=True):
            name = fonts.shortened(self._trace.label(row.node), STRONG, self._name_room)
            is_next = first_is_next and not rows
            aside = "next" if is_next and fonts.width(name, STRONG) + 42 < self._name_room else ""
            state = State.OPENED_BACKWARD if row.backward else State.OPENED
            rows.append(ListRow(row.node, name, cells, is_next, state, aside))
        return rows


def _apart(values: list[float]) -> list[str]:
    return show_apart(*values, decimals=2 if max(values, default=0) < 1000 else 1)


def _parent(row: Opening, snapshot: Snapshot) -> str:
    if row.parent is None:
        return "–"
    if puzzle := puzzle_of(snapshot.trace):
        return puzzle.label(row.parent).replace(", ", ",")
    return snapshot.trace.problem.names.short_label(row.parent)


def _since(row: Opening, snapshot: Snapshot) -> str:
    return "–" if row.parent is None else f"step {snapshot.history.step_of(row.number):,}"


def draw_closed(
    canvas: Canvas, box: Box, snapshot: Snapshot, scroll: int = 0, marked: int | None = None
) -> Listed:
    """The newest are shown; `scroll` counts notches of the wheel back from them."""
    theme, trace, closed = canvas.theme, snapshot.trace, snapshot.closed
    label = trace.label
    title = "EXPANDED" if trace.is_inferred else trace.words("closed").upper()
    canvas.text(f"{title}  {len(closed):,}", (box.x, box.y + 10), HEADING, theme.accent)
    if snapshot.bound is not None:
        canvas.text(
            describe_bound(snapshot.bound), (box.right, box.y + 10), STRONG, theme.ink, "right"
        )

    def chip(place: int) -> Chip:
        opening = closed.item(place)
        node, side = trace.nodes.values.item(opening), trace.sides.values.item(opening)
        return Chip(node, bool(side), opening == snapshot.selected_opening)

    return draw_chips(canvas, box, len(closed), chip, label, scroll, marked)
