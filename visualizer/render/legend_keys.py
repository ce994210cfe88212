"""What the colours mean: only those that this picture can have."""

from dataclasses import replace
from typing import Literal, NamedTuple

from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_fall, too_high_fill
from visualizer.render.fonts import BODY
from visualizer.render.geometry import Box, Point
from visualizer.render.grid.palette import best_fill, terrain_fill
from visualizer.render.kinds import has_states, look_of, overlays_of
from visualizer.render.landmarks import draw_landmark, landmarks_shown
from visualizer.render.overlay import highest_h
from visualizer.render.panes import pane_colour
from visualizer.render.puzzle import puzzle_of
from visualizer.render.theme import Colour, Theme, mix
from visualizer.render.view import Picture, ViewName
from visualizer.render.walking.board import fog_colour, remembered_colour
from visualizer.search.smoothing import can_smooth
from visualizer.search.walking.moment import RAISED, Moment
from visualizer.world.grid import Grid

SWATCH = 24  # from the left of a key to its text


class Key(NamedTuple):
    text: str
    fill: Colour
    edge: Colour | None = None  # of a ramp, its far end; else it is the theme's
    shape: Literal["tile", "line", "arrow", "ramp", "flow", "ring", "diamond"] = "tile"


def legend_keys(
    theme: Theme, picture: Picture, view: ViewName, any_step: bool = False
) -> list[Key]:
    """`any_step` is for a legend that stays while the steps change."""
    if picture.paths:
        panes = range(len(picture.paths))
        return [Key(f"Pane {n + 1}", pane_colour(theme, n), shape="line") for n in panes]
    if picture.walk:
        return _walk_keys(theme, picture, picture.walk)
    return [*_state_keys(theme, picture, view, any_step), *_map_keys(theme, picture, view)]


def _state_keys(theme: Theme, picture: Picture, view: ViewName, any_step: bool) -> list[Key]:
    trace = picture.snapshot and picture.snapshot.trace
    words = trace.words if trace else picture.scene.settings.words
    opened, closed = words.opened.capitalize(), words("Closed")
    keys = [
        Key("Selected", theme.closed, theme.ink),
        Key(opened, theme.opened, theme.opened_edge),
    ]
    if picture.overlay not in overlays_of(picture.scene, view):
        picture = replace(picture, overlay=None)
    shading = shading_keys(theme, picture, view, any_step)
    keys += [Key(closed, theme.closed)] if picture.overlay in (None, "overestimates") else shading
    if trace and trace.way_back:
        keys.append(Key(f"{opened}, T", theme.opened_backward, theme.opened_backward_edge))
        keys.append(Key(f"{closed}, T", theme.closed_backward))
    if trace and len(trace.dropped):
        keys.append(Key("Dropped", theme.dropped))
    if picture.overlay == "overestimates":
        keys += shading
    return keys


def _map_keys(theme: Theme, picture: Picture, view: ViewName) -> list[Key]:
    """The ground, and what is laid over it."""
    world, trace = picture.scene.world, picture.snapshot and picture.snapshot.trace
    keys = []
    if view == (look := look_of(world)).natural_view:
        keys += [Key(*key) for key in look.ground_keys(theme)]
        keys += _terrain_keys(theme, world) if isinstance(world, Grid) else []
    if view in ("state", "tree") and trace and (puzzle := puzzle_of(trace)) and puzzle.rules.show:
        keys.append(Key("Position" if puzzle.on_map else "Changed", theme.accent))
    if view != "state":
        keys.append(Key("Path so far", theme.path, shape="line"))
    if view == "grid" and can_smooth(picture.scene):
        keys.append(Key("Smoothed", theme.accent, shape="line"))
    if view == "grid" and picture.nearest:
        keys.append(Key("Nearest", theme.warning, shape="ring"))
    if view in ("grid", "graph") and landmarks_shown(picture):
        keys.append(Key("Landmark", theme.ink, shape="diamond"))
    if picture.best_path is not None:
        keys.append(Key("Best path", theme.start, shape="line"))
    return keys


def _walk_keys(theme: Theme, picture: Picture, moment: Moment) -> list[Key]:
    return [
        Key("Unseen", fog_colour(theme)),
        Key("Queued", theme.opened, theme.opened_edge),
        Key("Expanded", theme.closed),
        *[Key("g raised", theme.fill(RAISED))] * moment.walk.algorithm.repairs,
        *[Key("Gone, unseen", remembered_colour(theme))]
        * any(edit.opens for edit in moment.walk.changing.edits),
        *_terrain_keys(theme, moment.grid),
        Key("Trail", theme.accent, shape="line"),
        Key("Plan", theme.path, shape="line"),
        *[Key("Best path", theme.start, shape="line")] * (picture.best_path is not None),
    ]


def shading_keys(theme: Theme, picture: Picture, view: ViewName, any_step: bool) -> list[Key]:
    if picture.overlay == "overestimates":
        is_line = view in ("graph", "tree")
        return [
            Key("h too high", too_high_fill(theme)),
            Key("Inconsistent", theme.inconsistent, shape="line" if is_line else "arrow"),
        ]
    keys = [Key(_scale(picture, view, any_step), theme.paper, shape="ramp")]
    if picture.overlay == "distance":
        keys += [Key("Best paths", best_fill(theme)), Key("Best move", theme.ink, shape="flow")]
    return keys if picture.overlay else []


def _scale(picture: Picture, view: ViewName, any_step: bool) -> str:
    """What the two ends of the ramp stand for. Some trees shade only by what is in view."""
    overlay, snapshot = picture.overlay, picture.snapshot
    if overlay == "distance":
        return f"To go 0–{_short(picture.field.farthest) if picture.field else '…'}"
    if snapshot and overlay == "g":
        return f"g 0–{_short(snapshot.history.largest_g / snapshot.trace.problem.scale)}"
    if snapshot and overlay == "h" and not has_states(picture.scene):
        return f"h 0–{_short(highest_h(picture, snapshot.trace) / snapshot.trace.problem.scale)}"
    if snapshot and overlay == "order" and view != "tree":
        first = max(snapshot.history.round_start(snapshot.step), 1)
        if not (any_step and first > 1):
            return f"Step {_short(first)}–{'now' if any_step else _short(snapshot.step)}"
    return "Early–late" if overlay == "order" else f"{overlay}: low–high"


def _terrain_keys(theme: Theme, grid: Grid) -> list[Key]:
    if not grid.has_terrain:
        return []
    keys = []
    if grid.cheapest < 1:
        keys.append(Key("Cost below 1", terrain_fill(theme, grid, grid.cheapest)))
    if ends := grid.derived(_dear_costs):
        text = "–".join(dict.fromkeys(map(_short, ends)))
        low, high = (terrain_fill(theme, grid, cost) for cost in ends)
        keys.append(Key(f"Cost {text}", low, high, "ramp"))
    return keys


def _dear_costs(grid: Grid) -> tuple[float, float] | None:
    """The lowest and the highest cost on the board that is above 1."""
    last = int(grid.cells.max())
    dear = sorted((cost, code) for code, cost in enumerate(grid.costs[: last + 1]) if cost > 1)
    low, high = (
        next((cost for cost, code in order if code == last or code in grid.cells), 0)
        for order in (dear, reversed(dear))
    )
    return (low, high) if low else None


def _short(value: float) -> str:
    """
    >>> [_short(value) for value in (2.5, 88.698, 797.2, 6362.4, 56_440, 2.5e6)]
    ['2.5', '88.7', '797', '6362', '56.4k', '2.5M']
    """
    for least, unit, letter in (1e9, 1, ""), (999_500, 1e6, "M"), (9999.5, 1e3, "k"):
        if value >= least:
            return f"{value / unit:.3g}{letter}"
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def draw_key(canvas: Canvas, at: Point, key: Key) -> None:
    """One swatch and its text, from that left edge and middle height."""
    x, y = at
    if key.shape == "line":
        canvas.box(Box(x, y - 2, 16, 4), key.fill, 1)
    elif key.shape == "arrow":
        draw_fall(canvas, (x, y), (x + 17, y))
    elif key.shape == "ramp":
        for part in range(8):
            shade = mix(key.fill, key.edge, part / 7) if key.edge else canvas.theme.shade(part / 7)
            canvas.box(Box(x + 2 * part, y - 7, 2.5, 14), shade)
    elif key.shape == "flow":
        canvas.arrow((x + 1, y), (x + 15, y), key.fill, 1, 6)
    elif key.shape == "diamond":
        draw_landmark(canvas, (x + 8, y), 7.5)
    elif key.shape == "ring":
        canvas.disc((x + 8, y), 7.5, None, key.fill, 2.5)
    else:
        canvas.box(Box(x, y - 7.5, 16, 15), key.fill, 4, key.edge, 1.8)
    canvas.text(key.text, (x + SWATCH, y), BODY, canvas.theme.ink)
