"""The landmarks that h is measured from, as numbered diamonds."""

from collections.abc import Callable

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Point
from visualizer.render.view import Picture
from visualizer.search.problems.on_map import MapProblem
from visualizer.search.true_costs.landmarks import ByLandmarks


def landmarks_shown(picture: Picture) -> ByLandmarks | None:
    problem = picture.snapshot.trace.problem if picture.snapshot else None
    return problem.by_landmarks if isinstance(problem, MapProblem) else None


def landmark_nodes(picture: Picture) -> list[int]:
    by = landmarks_shown(picture)
    return [node for nodes in by.landmarks.nodes for node in nodes.tolist()] if by else []


def draw_landmarks(
    canvas: Canvas, picture: Picture, place: Callable[[int], Point | None], radius: float = 10
) -> None:
    """`place` gives None if out of sight. The one that gives the marked node its h is lit."""
    if (by := landmarks_shown(picture)) is None:
        return
    bound = None if picture.marked is None else by.deciding(picture.marked)
    for number, nodes in enumerate(by.landmarks.nodes, 1):
        for at in filter(None, map(place, nodes.tolist())):
            is_lit = bound is not None and bound.number == number
            draw_landmark(canvas, at, radius * (1.4 if is_lit else 1), str(number), is_lit)


def draw_landmark(
    canvas: Canvas, at: Point, radius: float, text: str = "", is_lit: bool = False
) -> None:
    theme, (x, y) = canvas.theme, at
    for size, fill in (radius + 2, theme.paper), (radius, theme.accent if is_lit else theme.ink):
        canvas.polygon([(x, y - size), (x + size, y), (x, y + size), (x - size, y)], fill)
    if text:
        canvas.text(text, at, Style(radius * 1.1, "bold"), theme.paper, "centre")
