"""The colours of a grid's cells, and the index of each."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualizer.render.faults import too_high_fill
from visualizer.render.theme import Colour, Theme, mix
from visualizer.search.record.snapshot import State
from visualizer.world.grid import WALL, Grid

# An index is a State plus a kind of ground: plain, 8 depths of terrain, cheap, or not entered.
_STATES = len(State)
_DEPTHS, _CHEAP = 8, 9
WALL_INK, UNKNOWN_INK, _MARGIN_INK, PATH_INK = (kind * _STATES for kind in range(10, 14))
OVERESTIMATE_INK, DOT_INK, BEST_INK, _RAMP = range(PATH_INK + 1, PATH_INK + 5)
RULED = 128  # added to any other index, where a grid line crosses the cell
_SHADES = RULED - _RAMP


def margin_fill(theme: Theme) -> Colour:
    return mix(theme.paper, theme.wall, 0.27)


def best_fill(theme: Theme) -> Colour:
    return mix(theme.paper, theme.path, 0.36)


def terrain_fill(theme: Theme, grid: Grid, cost: float) -> Colour:
    return palette(theme)[int(_kinds(grid, np.array(cost))) * _STATES]


@lru_cache(maxsize=32)
def palette(theme: Theme, strong: bool = False, lines: float = 0) -> list[Colour]:
    """`strong` is for cells too small for an opened one's outline; `lines` is from 0 to 1."""
    colours = [theme.wall] * RULED
    for state in State:
        fill = theme.fill(state)
        if strong and (edge := theme.edge(state)):
            fill = mix(fill, edge, 0.7)
        for depth in range(_DEPTHS + 1):
            share = depth and 0.12 + 0.055 * depth
            colours[depth * _STATES + state] = mix(
                fill, theme.terrain, share * (0.7 if state else 1)
            )
        colours[_CHEAP * _STATES + state] = mix(fill, theme.start, 0.15)
        colours[UNKNOWN_INK + state] = theme.unknown
        colours[_MARGIN_INK + state] = margin_fill(theme)
    colours[PATH_INK], colours[OVERESTIMATE_INK] = theme.path, too_high_fill(theme)
    colours[DOT_INK], colours[BEST_INK] = mix(theme.closed, theme.accent, 0.6), best_fill(theme)
    colours[_RAMP:] = [theme.shade(shade / (_SHADES - 1)) for shade in range(_SHADES)]
    rule = mix(theme.line, theme.paper, 0.3)
    # On a dark cell the same line would be far the louder.
    faint = [lines * (0.3 if WALL_INK <= index < PATH_INK else 1) for index in range(RULED)]
    return colours + list(map(mix, colours, [rule] * RULED, faint))


def shades_of(shares: NDArray[np.floating]) -> NDArray[np.uint8]:
    """For places on an overlay's scale, from 0 to 1. NaN gives 0."""
    return np.asarray(np.nan_to_num(_RAMP + shares.clip(0, 1) * (_SHADES - 1)), np.uint8)


def ground(grid: Grid, rows: slice, columns: slice) -> NDArray[np.uint8]:
    cells = grid.cells[rows, columns]
    if grid.has_terrain:
        inks = (_kinds(grid, grid.cost_table) * _STATES).astype(np.uint8)
        inks[WALL] = WALL_INK
        inks = inks.take(cells)
    else:
        inks = np.equal(cells, WALL).view(np.uint8) * np.uint8(WALL_INK)
    if grid.radius:
        inks[grid.passable[rows, columns] != cells] = _MARGIN_INK
    return np.asarray(inks)


def _kinds(grid: Grid, costs: Any) -> Any:
    return np.where(costs < 1, _CHEAP, np.ceil((costs - 1) / (grid.cost_table.max() - 1) * _DEPTHS))
