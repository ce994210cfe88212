"""The two faults of a heuristic: too high is a pale fill, and inconsistent a dark arrow."""

import math

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Point, around
from visualizer.render.theme import Colour, Theme, mix
from visualizer.render.view import Picture
from visualizer.search.true_costs.faults import Faults
from visualizer.world.numbers import decimals_apart, show


def shown_faults(picture: Picture) -> Faults | None:
    """If the overlay asks for them, and they are known by now."""
    is_wanted = picture.overlay == "overestimates"
    return picture.snapshot.trace.faults if picture.snapshot and is_wanted else None


def too_high_fill(theme: Theme) -> Colour:
    return mix(theme.paper, theme.warning, 0.55)


def draw_fall(canvas: Canvas, tail: Point, tip: Point) -> None:
    """A move along which h falls by more than it costs."""
    length = math.dist(tail, tip)
    width, head = min(max(length / 6, 1.5), 3.5), min(max(length * 0.5, 5), 11)
    canvas.arrow(tail, tip, canvas.theme.inconsistent, width, head)


def draw_true_cost(
    canvas: Canvas, at: Point, h: float, faults: Faults, place: int, size: float, room: float
) -> None:
    """A pill with h and the true cost, which names them if it has the room."""
    theme, style = canvas.theme, Style(size, "medium")
    decimals = decimals_apart([h, faults.at_most[place]], 1)
    guess, true = show(h, decimals), faults.true_cost(place, decimals)
    for text in f"h {guess}, true {true}", f"{guess} / {true}":
        if (width := canvas.fonts.width(text, style) + size * 0.8) <= room + 8:
            fill = too_high_fill(theme) if faults.too_high[place] else theme.paper
            canvas.box(around(at, width, size * 1.45), fill, size * 0.7, theme.muted)
            canvas.text(text, at, style, theme.ink, "centre")
            return
