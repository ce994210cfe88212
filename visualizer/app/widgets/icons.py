"""Icons as shapes, so that no font has to have them."""

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Point
from visualizer.render.theme import Colour

Shape = list[Point]


def _bar(left: float, right: float) -> Shape:
    return [(left, -6.5), (right, -6.5), (right, 6.5), (left, 6.5)]


def _mirrored(shapes: list[Shape]) -> list[Shape]:
    return [[(-x, y) for x, y in shape] for shape in shapes]


_FORWARD: list[Shape] = [[(-5, -6), (6, 0), (-5, 6)]]
_LAST: list[Shape] = [[(-7, -6), (4, 0), (-7, 6)], _bar(5, 7.5)]
_FILLED: dict[str, list[Shape]] = {
    "play": [[(-6, -8.5), (9, 0), (-6, 8.5)]],
    "pause": [_bar(-6, -2), _bar(2, 6)],
    "forward": _FORWARD,
    "back": _mirrored(_FORWARD),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "menu": [[(-5, -2.5), (5, -2.5), (0, 3.5)]],
}
_CHEVRON: list[Shape] = [[(-2, -4), (2, 0), (-2, 4)]]
_CHEVRONS: list[Shape] = [[(x, -4), (x + 4, 0), (x, 4)] for x in (-5, 1)]
_STROKED: dict[str, list[Shape]] = {
    "close": [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]],
    "unfolded": [[(-3, -1.5), (0, 1.5), (3, -1.5)]],
    "folded": [[(-1.5, -3), (1.5, 0), (-1.5, 3)]],
    "next": _CHEVRON,
    "previous": _mirrored(_CHEVRON),
    "hide": _CHEVRONS,
    "show": _mirrored(_CHEVRONS),
    "tick": [[(-5, 0), (-2, 4), (5, -4)]],
}


def draw_icon(canvas: Canvas, name: str, at: Point, colour: Colour, width: float = 2) -> None:
    if name == "stop":  # as a polygon it would not be smoothed
        canvas.disc(at, 5.5, colour)
    for shape in _FILLED.get(name, []):
        canvas.polygon([(at[0] + x, at[1] + y) for x, y in shape], colour)
    for shape in _STROKED.get(name, []):
        canvas.line([(at[0] + x, at[1] + y) for x, y in shape], colour, width)
