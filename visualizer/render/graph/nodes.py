"""Drawing nodes one by one, with their names, values and marks."""

import math

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point
from visualizer.render.graph.frame import Frame
from visualizer.render.graph.labels import Label, Labels
from visualizer.render.graph.looks import (
    AGAIN,
    draw_badge,
    draw_footnote,
    fills,
    outline,
    reopened,
    strokes,
)
from visualizer.render.graph.search_state import SearchState
from visualizer.render.landmarks import draw_landmarks
from visualizer.render.marks import draw_start, draw_target, draw_visited
from visualizer.render.theme import Colour
from visualizer.search.record.snapshot import State
from visualizer.world.numbers import decimals_apart, show

_OUTLINED_FROM = 3.5  # the radius of a node
Value = tuple[str, Colour]


def draw_nodes(canvas: Canvas, frame: Frame, search: SearchState, labels: Labels) -> None:
    theme, radius, nodes = canvas.theme, frame.radius, frame.nodes
    colours, dots = fills(theme), strokes(theme)
    outlines = [outline(theme, state, False, radius) for state in State]
    outlines.append(outline(theme, State.CLOSED, True, radius))
    marks = set(search.ends)  # which are their nodes' names already
    columns = nodes, frame.x[nodes], frame.y[nodes], search.inks[nodes], search.states[nodes]
    for node, x, y, ink, state in zip(*(column.tolist() for column in columns), strict=True):
        if radius < _OUTLINED_FROM:
            canvas.disc((x, y), max(radius, 1.5), dots[ink])
            continue
        canvas.disc(
            (x, y), radius, colours[ink], *outlines[-1 if node == search.selected else state]
        )
        name = frame.plan.names[node]
        if (node, name) not in marks and (style := labels.inside_style(name)):
            canvas.text(name, (x, y), style, theme.ink, "centre")


def draw_labels(canvas: Canvas, search: SearchState, labels: Labels) -> None:
    theme, warned = canvas.theme, search.inconsistent
    for edge, box in labels.costs.items():
        alarming = warned is not None and warned[edge]
        fill, ink = (theme.inconsistent, theme.on_colour) if alarming else (theme.ground, theme.ink)
        canvas.box(box, fill, box.height / 2)
        canvas.text(labels.cost_text(edge), box.centre, labels.number_style, ink, "centre")
    nodes = np.fromiter(labels.nodes, np.intp)
    rows, letters = search.rows(nodes), search.letters
    for (node, label), h in zip(
        labels.nodes.items(), search.estimates(nodes).tolist(), strict=True
    ):
        values: list[Value] = []
        row = rows.get(node)
        deciding = letters[0] if row and search.snapshot and not search.faults else None
        if row and deciding:
            values.append((row.text(deciding), theme.edge(search.states[node]) or theme.accent))
        if "h" in letters and deciding != "h" and not math.isnan(h):
            values.append((f"h {show(row.h if row and deciding == 'f' else h)}", theme.muted))
        if search.faults:
            decimals = decimals_apart([h, *search.faults.at_most[search.places(np.array([node]))]])
            true = search.true_costs(np.array([node]), decimals)[0]
            values = [(f"h {show(h, decimals)}", theme.ink), (f"true {true}", theme.muted)]
        _draw_label(canvas, labels, label, values[: label.form.values])


def _draw_label(canvas: Canvas, labels: Labels, label: Label, values: list[Value]) -> None:
    """What there is to say keeps to the node's side of the room that was kept for it."""
    lines = [[value] for value in values] if label.form.stacked else [values] * bool(values)
    box, (across, down), pitch = label.box, label.side, labels.pitch
    spare = box.height - (len(lines) + bool(label.name)) * pitch
    y = box.y + pitch / 2 + spare * (1 - down) / 2
    fonts, number = canvas.fonts, labels.number_style

    def left(box: Box, width: float) -> float:
        return box.x + (box.width - width) * (1 - across) / 2

    if label.name:
        x = left(box, fonts.width(label.name, label.style))
        canvas.text(label.name, (x, y), label.style, canvas.theme.ink)
        y += pitch
    for line in lines:
        x = left(box, fonts.width(" ".join(text for text, _ in line), number))
        for text, colour in line:
            canvas.text(text, (x, y), number, colour)
            x += fonts.width(text + " ", number)
        y += pitch


def draw_marks(canvas: Canvas, frame: Frame, search: SearchState, labels: Labels) -> None:
    """What singles a node out, at any zoom."""
    theme, radius = canvas.theme, frame.radius
    shaped = frame.few_nodes and radius >= _OUTLINED_FROM
    if search.selected is not None and not shaped and not frame.sides[search.selected]:
        canvas.disc(frame.point(search.selected), max(radius, 5), theme.path, theme.ink, 1.5)

    def landmark_place(landmark: int) -> Point | None:
        node = frame.plan.find(landmark)
        return None if node is None or frame.sides[node] else labels.landmark_badge(node)

    draw_landmarks(canvas, search.picture, landmark_place, 9)
    for node, letter in search.ends:
        draw = {"S": draw_start, "T": draw_target}.get(letter, draw_visited)
        if node is not None and not frame.sides[node]:
            draw(canvas, *labels.end_badge(node, letter))
    if search.snapshot and shaped and search.snapshot.history.reopenings:
        again = frame.nodes[reopened(search.snapshot, search.openings(frame.nodes))]
        for corner, size in map(labels.reopening_badge, again.tolist()):
            draw_badge(canvas, corner, AGAIN, theme.opened_edge, size)
        if len(again):
            draw_footnote(canvas, frame.area, search.snapshot.trace.words(f"{AGAIN} reopened"))
    if search.picture.itinerary:
        draw_footnote(canvas, frame.area, search.picture.itinerary.note)
    if (marked := frame.plan.find(search.picture.marked)) is not None and not frame.sides[marked]:
        canvas.disc(frame.point(marked), max(radius + 4, 9), None, theme.accent, 2.5)
