"""The panel of a walk: its lists are the planner's queue, and what the latest plan expanded."""

import math

import numpy as np

from visualizer.explain.walking.story import column_texts, column_titles
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, STRONG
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
from visualizer.render.panel import Caption, DrawnPanel, Needs, PanelState, draw_parts, headings_of
from visualizer.search.walking.moment import Moment


def draw_walk_panel(
    canvas: Canvas, box: Box, moment: Moment, caption: Caption, state: PanelState
) -> DrawnPanel:
    needs = Needs(moment.walk.algorithm.lines, False, math.inf, 2)
    boxes = draw_parts(canvas, box, caption, state, needs)
    queue = _draw_queue(canvas, boxes["opened"], moment, state)
    expanded = _draw_expanded(canvas, boxes["closed"], moment, state)
    return DrawnPanel((queue, expanded), headings_of(boxes))


def _draw_queue(canvas: Canvas, box: Box, moment: Moment, state: PanelState) -> Listed:
    theme, workings = canvas.theme, moment.workings
    count = workings.queue_size if workings else 0
    heading = f"QUEUE  {count:,}" if workings or not moment.plan else "QUEUE: TOO MUCH TO KEEP"
    canvas.text(heading, (box.x, box.y + 10), HEADING, theme.opened_edge)
    if (room := rows_in(box)) < 1 or workings is None:
        return Listed(box)
    most_scroll = max(count - room, 0)
    scroll = min(state.opened_scroll, most_scroll)
    queued = workings.queue(scroll, scroll + room)
    texts = [column_texts(moment.walk, entry) for entry in queued]
    longest = max([3, *(len(text) for cells in texts for text in cells[1:])])
    pitch = max(longest * canvas.fonts.width("0", NUMBER) + 8, 48)
    rights = [box.right - 6 - pitch * place for place in (2, 1, 0)]
    has_next = moment.line is not None and moment.line < len(workings.plan.turns) and not scroll
    rows: list[ListRow] = []
    for entry, cells in zip(queued, texts, strict=True):
        free = rights[0] - box.x - canvas.fonts.width(cells[0], NUMBER) - 6
        name = moment.grid.label(entry.node)
        if canvas.fonts.width(name, STRONG) > free:
            name = canvas.fonts.shortened(moment.grid.short_label(entry.node), STRONG, free)
        rows.append(ListRow(entry.node, name, cells, is_next=has_next and not rows))
    columns = list(map(ListColumn, column_titles(moment.walk), rights))
    places = draw_rows(canvas, box, columns, rows, state.marked)
    draw_scrollbar(canvas, box, scroll, room, count)
    return Listed(box, most_scroll, places)


def _draw_expanded(canvas: Canvas, box: Box, moment: Moment, state: PanelState) -> Listed:
    workings, plan = moment.workings, moment.plan
    nodes, is_raised = workings.expansions if workings else (np.zeros(0, int), np.zeros(0, bool))
    count = plan.expanded if plan and not workings else len(nodes)
    heading = f"EXPANDED BY PLAN {moment.plans or 1:,}:  {count:,}"
    canvas.text(heading, (box.x, box.y + 10), HEADING, canvas.theme.accent)
    taken = workings.turn.taken if workings and moment.line else None
    current = taken[0].node if taken else None

    def chip(place: int) -> Chip:
        is_current = place == len(nodes) - 1 and nodes[place] == current
        return Chip(nodes.item(place), bool(is_raised[place]), is_current)

    label = moment.grid.label
    return draw_chips(canvas, box, len(nodes), chip, label, state.closed_scroll, state.marked)
