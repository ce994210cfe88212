"""What the colours mean: only those that this picture can have."""

from dataclasses import replace
from typing import Literal, NamedTuple

from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_fall, too_high_fill
from visualizer.render.fonts import BODY
from visualizer.render.geometry import Box, Point
from visualizer.render.kinds import look_of, overlays_of
from visualizer.render.panes import pane_colour
from visualizer.render.puzzle.portraits import puzzle_of
from visualizer.render.theme import Colour, Theme
from visualizer.render.view import Picture, ViewName

SWATCH = 24  # from the left of a key to its text


class Key(NamedTuple):
    text: str
    fill: Colour
    edge: Colour | None = None
    shape: Literal["tile", "line", "arrow", "ramp"] = "tile"


def legend_keys(theme: Theme, picture: Picture, view: ViewName) -> list[Key]:
    if picture.paths:
        panes = range(len(picture.paths))
        return [Key(f"Pane {n + 1}", pane_colour(theme, n), shape="line") for n in panes]
    world, trace = picture.scene.world, picture.snapshot and picture.snapshot.trace
    words = trace.words if trace else picture.scene.settings.words
    opened, closed = words.opened.capitalize(), words("Closed")
    keys = [
        Key("Selected", theme.closed, theme.ink),
        Key(opened, theme.opened, theme.opened_edge),
    ]
    if picture.overlay not in overlays_of(picture.scene, view):
        picture = replace(picture, overlay=None)
    if picture.overlay in ("h", "g", "order"):
        names = {"h": "h: low–high", "g": "g: low–high", "order": "Early–late"}
        keys.append(Key(names[picture.overlay], theme.paper, shape="ramp"))
    else:
        keys.append(Key(closed, theme.closed))
    if trace and trace.way_back:
        keys.append(Key(f"{opened}, T", theme.opened_backward, theme.opened_backward_edge))
        keys.append(Key(f"{closed}, T", theme.closed_backward))
    if trace and len(trace.dropped):
        keys.append(Key("Dropped", theme.dropped))
    if picture.overlay == "overestimates":
        keys += fault_keys(theme, view)
    if view == (look := look_of(world)).natural_view:
        keys += [Key(*key) for key in look.ground_keys(theme)]
    if view in ("state", "tree") and trace and (puzzle := puzzle_of(trace)) and puzzle.rules.show:
        keys.append(Key("Position" if puzzle.on_map else "Changed", theme.accent))
    if view != "state":
        keys.append(Key("Path so far", theme.path, shape="line"))
    if picture.best_path is not None:
        keys.append(Key("Best path", theme.start, shape="line"))
    return keys


def fault_keys(theme: Theme, view: ViewName) -> list[Key]:
    is_line = view in ("graph", "tree")
    return [
        Key("h too high", too_high_fill(theme)),
        Key("Inconsistent", theme.inconsistent, shape="line" if is_line else "arrow"),
    ]


def draw_key(canvas: Canvas, at: Point, key: Key) -> None:
    """One swatch and its text, from that left edge and middle height."""
    x, y = at
    if key.shape == "line":
        canvas.box(Box(x, y - 2, 16, 4), key.fill, 1)
    elif key.shape == "arrow":
        draw_fall(canvas, (x, y), (x + 17, y))
    elif key.shape == "ramp":
        for part in range(8):
            canvas.box(Box(x + 2 * part, y - 7, 2.5, 14), canvas.theme.shade(part / 7))
    else:
        canvas.box(Box(x, y - 7.5, 16, 15), key.fill, 4, key.edge, 1.8)
    canvas.text(key.text, (x + SWATCH, y), BODY, canvas.theme.ink)
