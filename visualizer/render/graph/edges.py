"""Drawing edges one by one, and the paths along them."""

from itertools import pairwise

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.graph import routes
from visualizer.render.graph.frame import Frame
from visualizer.render.graph.looks import PLAIN, strokes
from visualizer.render.graph.routes import Route, draw_route
from visualizer.render.graph.search_state import SearchState
from visualizer.render.theme import Colour, mix
from visualizer.world.arrays import Ints

Pen = tuple[Colour, float]  # a colour and a width


def path_pens(canvas: Canvas, radius: float) -> tuple[Pen, Pen]:
    """For the best path, and for the search's own, which lies on it."""
    width = min(max(radius * 0.3, 3), 5)
    return (canvas.theme.start, width * 1.5 + 1.5), (canvas.theme.path, width)


def draw_edges(canvas: Canvas, frame: Frame, search: SearchState) -> None:
    """Plain edges, then those from a parent to its child, then the paths."""
    theme, plan, colours = canvas.theme, frame.plan, strokes(canvas.theme)
    thin = 1.6 if frame.radius >= 9 else 1
    pens: dict[int, Pen] = {}
    for node, row in search.rows(frame.nodes).items():
        if (parent := plan.find(row.parent)) is not None:
            pen = colours[PLAIN + search.states.item(node)], thin * 1.7
            move = (node, parent) if row.backward else (parent, node)
            if move in frame.moves:
                pens[frame.moves[move]] = pen
            elif plan.diagram.allows_leaps:
                canvas.line(_leap(frame, *move), pen[0], thin)

    warned = search.inconsistent
    for edge, route in frame.routes.items():
        if warned is not None and warned[edge]:
            # The glow shows even where a path covers the edge.
            glow = mix(theme.ground, theme.inconsistent, 0.35)
            canvas.line(route, glow, min(max(frame.radius * 0.8, 8), 17))
            pens[edge] = theme.inconsistent, thin * 1.7
        elif edge not in pens:
            _draw_edge(canvas, frame, edge, (colours[PLAIN], thin))
    for edge, pen in pens.items():
        _draw_edge(canvas, frame, edge, pen)
    for path, pen in zip(
        (search.best_path, search.path), path_pens(canvas, frame.radius), strict=True
    ):
        draw_path(canvas, frame, path, pen)


def draw_path(canvas: Canvas, frame: Frame, path: Ints, pen: Pen) -> None:
    pieces = frame.may_cross(path[:-1], path[1:])
    if not frame.few_edges:
        draw_straight_path(canvas, frame, path, pieces, pen)
        return
    for piece in pieces.tolist():
        move = path.item(piece), path.item(piece + 1)
        if move in frame.moves:
            _draw_edge(canvas, frame, frame.moves[move], pen)
        elif frame.plan.diagram.allows_leaps:
            canvas.line(_leap(frame, *move), *pen)


def _leap(frame: Frame, tail: int, head: int) -> Route:
    """JPS and Theta* go between cells that no edge joins."""
    return routes.between(frame.point(tail), frame.point(head), frame.radius)


def _draw_edge(canvas: Canvas, frame: Frame, edge: int, pen: Pen) -> None:
    pointed = frame.has_arrows and frame.plan.wiring.pointed[edge]
    head = min(frame.radius * 0.35, 6) + 4 + pen[1] * 1.3 if pointed else 0
    draw_route(canvas, frame.routes[edge], *pen, head)


def draw_straight_path(canvas: Canvas, frame: Frame, path: Ints, pieces: Ints, pen: Pen) -> None:
    """Those pieces of a path, from centre to centre, with each unbroken run as one line."""
    breaks = np.flatnonzero(np.diff(pieces) > 1) + 1
    for first, last in pairwise([0, *breaks.tolist(), len(pieces)] if len(pieces) else []):
        run = path[pieces[first] : pieces[last - 1] + 2]
        canvas.line(list(zip(frame.x[run].tolist(), frame.y[run].tolist(), strict=True)), *pen)
