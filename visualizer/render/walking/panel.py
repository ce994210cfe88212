"""The panel of a walk: its lists are the planner's queue, and what the latest plan expanded."""

import math

import numpy as np

from visualizer.explain.walking.story import column_texts, column_titles
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, SMALL, STRONG
from visualizer.render.geometry import Box
from visualizer.render.lists import HEADER, ROW, Chip, Listed, draw_chips, draw_scrollbar
from visualizer.render.panel import Caption, DrawnPanel, Needs, PanelState, draw_parts, headings_of
from visualizer.render.theme import mix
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
    if (room := int((box.height - HEADER) // ROW)) < 1 or workings is None:
        return Listed(box)
    listed = Listed(box, max(count - room, 0))
    scroll = min(state.opened_scroll, listed.most_scroll)
    rows = workings.queue(scroll, scroll + room)
    texts = [column_texts(moment.walk, row) for row in rows]
    longest = max([3, *(len(text) for cells in texts for text in cells[1:])])
    pitch = max(longest * canvas.fonts.width("0", NUMBER) + 8, 48)
    rights = [box.right - 6 - pitch * place for place in (2, 1, 0)]
    for title, right in zip(column_titles(moment.walk), rights, strict=True):
        canvas.text(title, (right, box.y + 10), SMALL, theme.muted, "right")
    has_next = moment.line is not None and moment.line < len(workings.plan.turns)
    for place, (row, cells) in enumerate(zip(rows, texts, strict=True)):
        line = Box(box.x - 8, box.y + HEADER + place * ROW, box.width + 14, ROW)
        y, is_next = line.centre[1], has_next and scroll + place == 0
        if is_next or row.node == state.marked:
            fill = mix(theme.paper, theme.opened, 0.5 * is_next)
            canvas.box(line, fill, 6, theme.accent if row.node == state.marked else None, 1.5)
        free = rights[0] - box.x - canvas.fonts.width(cells[0], NUMBER) - 6
        name = moment.grid.label(row.node)
        if canvas.fonts.width(name, STRONG) > free:
            name = canvas.fonts.shortened(moment.grid.short_label(row.node), STRONG, free)
        canvas.text(name, (box.x + 2, y), STRONG, theme.ink)
        for column, (text, right) in enumerate(zip(cells, rights, strict=True)):
            canvas.text(text, (right, y), NUMBER, theme.muted if column else theme.ink, "right")
        listed.places.append((line, row.node))
    if not rows:
        canvas.text("empty", (box.x + 2, box.y + HEADER + ROW / 2), SMALL, theme.muted)
    draw_scrollbar(canvas, box, scroll, room, count)
    return listed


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
