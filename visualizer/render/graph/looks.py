"""The colours and badges of nodes, which the Graph view and the Tree view share."""

import textwrap
from functools import lru_cache

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.faults import too_high_fill
from visualizer.render.fonts import SMALL, Style
from visualizer.render.geometry import Box, Point, around
from visualizer.render.graph.raster import Inks
from visualizer.render.theme import Colour, Theme, mix
from visualizer.render.view import Overlay
from visualizer.search.log import NOBODY
from visualizer.search.record.history import NEVER
from visualizer.search.record.snapshot import Snapshot, State
from visualizer.world.arrays import Bools, Floats, Ints

# An ink is 1 + a State, or one of these.
GROUND, PLAIN, PATH, BEST, WARNING, INCONSISTENT, _RAMP, _SHADES = 0, 1, 7, 8, 9, 10, 16, 48
AGAIN = "↺"
_LETTER = 6.4  # points: more than the average in a footnote


def inks_of(states: Inks, overlay: Overlay | None = None, shares: Floats | None = None) -> Inks:
    """Each node's ink: that of its state, unless the overlay has a shade for it."""
    inks = states + np.uint8(PLAIN)
    if shares is None:
        return inks
    shaded = ~np.isnan(shares)
    shades = _RAMP + shares[shaded].clip(0, 1) * (_SHADES - 1)
    inks[shaded] = WARNING if overlay == "overestimates" else shades.astype(np.uint8)
    return inks


def is_opened(states: Inks) -> Bools:
    return np.asarray((states == State.OPENED.value) | (states == State.OPENED_BACKWARD.value))


@lru_cache(maxsize=4)
def fills(theme: Theme) -> tuple[Colour, ...]:
    """For each ink, the inside of a large node."""
    named = [theme.ground, *map(theme.fill, State), theme.path, theme.start]
    named += [too_high_fill(theme), theme.inconsistent]
    ramp = [theme.shade(shade / (_SHADES - 1)) for shade in range(_SHADES)]
    return (*named, *[theme.ground] * (_RAMP - len(named)), *ramp)


@lru_cache(maxsize=4)
def strokes(theme: Theme) -> tuple[Colour, ...]:
    """For each ink, a colour strong enough for a line or a dot."""
    colours = list(fills(theme))
    colours[PLAIN : PLAIN + len(State)] = (
        mix(theme.ground, theme.muted, 0.52),
        theme.opened_edge,
        mix(theme.closed, theme.accent, 0.55),
        theme.opened_backward_edge,
        mix(theme.closed_backward, mix(theme.accent, theme.path, 0.45), 0.65),
        mix(theme.ground, theme.muted, 0.8),
    )
    colours[WARNING] = theme.warning
    colours[_RAMP:] = [mix(_vivid(colour), theme.ink, 0.15) for colour in colours[_RAMP:]]
    return tuple(colours)


def _vivid(colour: Colour) -> Colour:
    """The same hue, far enough from grey to be told from an unseen node's."""
    top, spread = max(colour), max(colour) - min(colour)
    red, green, blue = (round(top * (1 - 0.65 * (top - part) / (spread or 1))) for part in colour)
    return red, green, blue


def outline(theme: Theme, state: int, selected: bool, size: float) -> tuple[Colour, float]:
    """The colour and width of the outline of a node whose radius is about that size."""
    if strong := theme.ink if selected else theme.edge(state):
        return strong, min(max(round(size / 3.5) / 2, 1.5), 3)
    return strokes(theme)[PLAIN + state], 1.0 if size < 12 else 1.25


def reopened(snapshot: Snapshot, openings: Ints) -> Bools:
    """Which of these openings (or NOBODY) were made after their node had been closed."""
    history = snapshot.history
    if not history.reopenings:
        return np.zeros(len(openings), bool)
    closed_at = np.minimum(NEVER - history.first_closed[history.slots(openings)], history.steps)
    return np.asarray(
        (openings != NOBODY) & (openings >= history.trace.totals.values[closed_at - 1])
    )


def draw_badge(canvas: Canvas, at: Point, text: str, fill: Colour, size: float) -> None:
    """A small pill with a word or a number in it."""
    style, theme = Style(size, "bold"), canvas.theme
    height = size * 1.7
    width = max(canvas.fonts.width(text, style) + size * 0.8, height)
    canvas.box(around(at, width, height), fill, height / 2, theme.ground, 1)
    canvas.text(text, at, style, theme.on_colour, "centre")


def footnote_room(text: str, width: float) -> float:
    """At least what `draw_footnote` takes, reckoned without fonts."""
    letters = max(int((width - 24) / _LETTER), 1)
    return 6 + 16 * max(len(textwrap.wrap(text, letters)), 1)


def draw_footnote(canvas: Canvas, area: Box, text: str) -> None:
    lines = canvas.fonts.wrapped(text, SMALL, max(area.width - 24, 40))
    for number, line in enumerate(reversed(lines)):
        y, width = area.bottom - 13 - 16 * number, canvas.fonts.width(line, SMALL)
        canvas.box(Box(area.x + 6, y - 8, width + 12, 16), canvas.theme.ground)
        canvas.text(line, (area.x + 12, y), SMALL, canvas.theme.muted)
