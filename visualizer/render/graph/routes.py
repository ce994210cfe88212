"""The line that an edge takes between the rims of its nodes: straight, bent or a loop."""

import cmath
import math
from collections.abc import Iterable
from itertools import pairwise

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Point
from visualizer.render.theme import Colour

Route = list[Point]


def between(tail: Point, head: Point, radius: float, bulge: float = 0) -> Route:
    """`bulge` is how far the middle lies to the right of the straight line."""
    start, end = complex(*tail), complex(*head)
    if abs(end - start) <= 2 * radius:
        return [tail, head]
    middle = (start + end) / 2 + 1j * bulge * _unit(end - start)
    control = 2 * middle - (start + end) / 2
    start, end = start + radius * _unit(control - start), end + radius * _unit(control - end)
    if not bulge:
        return [(start.real, start.imag), (end.real, end.imag)]
    control = 2 * middle - (start + end) / 2  # again, as the ends have moved to the rims
    pieces = 2 * min(max(round(abs(end - start) / 45), 2), 5)
    shares = (piece / pieces for piece in range(pieces + 1))
    return _points((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares)


def loop(centre: Point, radius: float, angle: float, lane: float) -> Route:
    """A circle that leaves a node and comes back, on the side that the angle points to."""
    size = max(radius * 0.7, 5) * (1 + 0.6 * min(lane, 5))
    away = math.hypot(radius, size) + 0.2 * min(radius, size)
    hidden = math.acos(min((away**2 + size**2 - radius**2) / (2 * away * size), 1))
    middle = complex(*centre) + cmath.rect(away, angle)
    turns = (angle + (math.pi - hidden) * (piece / 7 - 1) for piece in range(15))
    return _points(middle + cmath.rect(size, turn) for turn in turns)


def widest_gap(angles: list[float]) -> float:
    """The direction farthest from all of these; upwards if there are none."""
    if not angles:
        return -math.pi / 2
    angles = sorted(angles)
    gap, first = max((b - a, a) for a, b in pairwise([*angles, angles[0] + 2 * math.pi]))
    return first + gap / 2


def along(route: Route, share: float) -> Point:
    place = share * (len(route) - 1)
    piece = min(int(place), len(route) - 2)
    (x, y), (to_x, to_y) = route[piece : piece + 2]
    return x + (to_x - x) * (place - piece), y + (to_y - y) * (place - piece)


def distance_to(route: Route, point: Point) -> float:
    gaps = []
    for tail, head in pairwise(route):
        offset, piece = complex(*point) - complex(*tail), complex(*head) - complex(*tail)
        share = min(max((offset / piece).real, 0), 1) if piece else 0
        gaps.append(abs(offset - share * piece))
    return min(gaps)


def draw_route(canvas: Canvas, route: Route, colour: Colour, width: float, head: float) -> None:
    """With an arrowhead of that length, if it is not 0."""
    if not head:
        canvas.line(route, colour, width)
        return
    last = len(route) - 2
    while last and math.dist(route[last], route[-1]) < head:
        last -= 1
    canvas.line(route[: last + 1], colour, width)
    head = min(head, math.dist(route[last], route[-1]))
    canvas.arrow(route[last], route[-1], colour, width, head)


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def _points(places: Iterable[complex]) -> Route:
    return [(place.real, place.imag) for place in places]
