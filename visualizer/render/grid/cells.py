"""The visible cells of a grid as palette indices, at a cost that follows the pixels."""

import math
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from visualizer.render.geometry import Box
from visualizer.render.grid.palette import (
    BEST_INK,
    DOT_INK,
    OVERESTIMATE_INK,
    PATH_INK,
    RULED,
    UNKNOWN_INK,
    WALL_INK,
    ground,
    shades_of,
)
from visualizer.render.overlay import shares
from visualizer.render.view import Picture
from visualizer.search.record.snapshot import Snapshot, State
from visualizer.search.true_costs.distance_field import DistanceField
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import Grid

if TYPE_CHECKING:
    from visualizer.render.grid.veil import Veil

_MOST_SHADED = 90_000
_MOST_OUTLINED = 800  # cells; among so few, an opened one is told by its outline
_EVEN_FROM = 3  # pixels a cell, from which one more or less is hardly seen


@dataclass
class Cells:
    grid: Grid
    rows: slice
    columns: slice
    states: NDArray[np.uint8]
    colours: NDArray[np.uint8]
    veil: "Veil | None" = None  # it has the walls, if `colours` has not

    @property
    def opened(self) -> Bools:
        states = self.states
        return np.asarray((states == State.OPENED.value) | (states == State.OPENED_BACKWARD.value))

    def marks(self) -> NDArray[np.uint8]:
        """The colours that must not be lost among small cells, and 0 for the rest."""
        colours = self.colours
        return np.asarray(colours * (self.opened | (colours == PATH_INK) | (colours == DOT_INK)))

    def nodes(self, every: int = 1) -> Ints:
        rows, columns = (
            np.arange(part.start, part.stop, part.step * every, dtype=np.int32)
            for part in (self.rows, self.columns)
        )
        return np.asarray(rows[:, None] * self.grid.columns + columns)

    def ruled(self, width: int, height: int) -> NDArray[np.uint8]:
        """The colours at that size in pixels, with a line between each two cells."""
        rows, columns = self.colours.shape
        tops, lefts = (
            np.arange(rows + 1) * height // rows,
            np.arange(columns + 1) * width // columns,
        )
        strips = self.colours.repeat(np.diff(lefts), 1)
        strips[:, lefts[1:-1]] |= RULED
        pixels = strips.repeat(np.diff(tops), 0)
        pixels[tops[1:-1]] |= RULED
        return pixels

    def paint_path(self, path: Ints) -> None:
        self._paint(path[:: max(self.rows.step, len(path) // 150_000)], PATH_INK)

    def emphasise_reached(self, snapshot: Snapshot, spread: int) -> None:
        """Make dots of nodes that are too few and too small to be seen otherwise."""
        nodes = snapshot.trace.nodes.values
        for openings, colour in (snapshot.closed, DOT_INK), (snapshot.unordered(), State.OPENED):
            self._paint(nodes[openings[-20_000:]], colour, spread)

    def _paint(self, nodes: Ints, colour: int, spread: int = 0) -> None:
        step, (height, width) = self.rows.step, self.colours.shape
        rows, columns = np.divmod(nodes, self.grid.columns)
        rows, columns = (rows - self.rows.start) // step, (columns - self.columns.start) // step
        inside = (
            (rows >= spread)
            & (rows < height - spread)
            & (columns >= spread)
            & (columns < width - spread)
        )
        places = rows[inside] * width + columns[inside]
        for down, across in product(range(-spread, spread + 1), repeat=2):
            self.colours.put(places + down * width + across, colour)


class CellSampler:
    """Keeps the ground's indices while the grid and the camera stay as they are."""

    def __init__(self) -> None:
        self._of: tuple[Grid, slice, slice, float] | None = None
        self._ground: NDArray[np.uint8] = np.zeros(0, np.uint8)
        self._walls: Bools = np.zeros(0, bool)
        self._veil: Veil | None = None
        self._shaded: tuple[DistanceField, NDArray[np.uint8]] | None = None

    def sample(self, picture: Picture, grid: Grid, seen: Box, pixels: float) -> Cells | None:
        # An even step would see only the walls of a maze, or only its corridors.
        step = 2 * int(0.5 / pixels) + 1
        rows = _span(seen.y, seen.bottom, grid.rows, step)
        columns = _span(seen.x, seen.right, grid.columns, step)
        if rows.start >= rows.stop or columns.start >= columns.stop:
            return None
        if self._of != (grid, rows, columns, pixels):
            self._of = grid, rows, columns, pixels
            self._survey(*self._of)
        states = np.zeros_like(self._ground)
        if picture.snapshot:
            states = picture.snapshot.states((grid.rows, grid.columns), rows, columns)
        elif picture.walk and picture.walk.workings:
            states = picture.walk.workings.states.reshape(grid.cells.shape)[rows, columns]
        elif picture.itinerary:
            states = picture.itinerary.states.reshape(grid.rows, grid.columns)[rows, columns]
        cells = Cells(grid, rows, columns, states, self._ground + states, self._veil)
        if picture.overlay == "distance":
            if picture.field:
                _cover(cells, self._shades_by(picture.field, cells), spares_opened=True)
        elif picture.overlay:
            _shade(cells, picture)
        if self._veil:
            _spread_into(cells.colours, self._walls & (states == 0))
        return cells

    def _shades_by(self, field: DistanceField, cells: Cells) -> NDArray[np.uint8]:
        if self._shaded is None or self._shaded[0] is not field:
            distances, is_best = (
                values.reshape(cells.grid.cells.shape)[cells.rows, cells.columns]
                for values in (field.distances, field.is_on_best_path)
            )
            shades = shades_of(
                np.where(distances < np.inf, distances / (field.farthest or 1), np.nan)
            )
            shades[is_best.view(bool)] = BEST_INK
            self._shaded = field, shades
        return self._shaded[1]

    def _survey(self, grid: Grid, rows: slice, columns: slice, pixels: float) -> None:
        self._ground, self._veil, self._shaded = ground(grid, rows, columns), None, None
        self._walls = self._ground == WALL_INK
        if _needs_veil(pixels):
            from visualizer.render.grid.veil import Veil  # with Pillow, which would slow the start

            width, height = (
                max(int((part.stop - part.start) * pixels + 0.5), 1) for part in (columns, rows)
            )
            self._veil = Veil(grid, rows, columns, (width, height), pixels)
            self._ground *= ~self._walls
        elif grid.unknown is not None:
            self._ground[self._walls & grid.unknown[rows, columns]] = UNKNOWN_INK


def _needs_veil(pixels: float) -> bool:
    """Whether cells of that many pixels are too small to be drawn one by one."""
    return pixels < _EVEN_FROM and not (pixels > 0.5 and abs(pixels - round(pixels)) < 1e-6)


def _spread_into(colours: NDArray[np.uint8], gaps: Bools) -> None:
    """Colour the walls like the cells beside them, or they would show pale through the veil."""
    colours *= ~gaps
    across = colours.copy()
    np.maximum(across[:, 1:], colours[:, :-1], out=across[:, 1:])
    np.maximum(across[:, :-1], colours[:, 1:], out=across[:, :-1])
    around = across.copy()
    np.maximum(around[1:], across[:-1], out=around[1:])
    np.maximum(around[:-1], across[1:], out=around[:-1])
    colours += around * gaps


def _span(low: float, high: float, count: int, step: int) -> slice:
    return slice(max(math.floor(low / step) * step, 0), min(math.ceil(high), count), step)


def _shade(cells: Cells, picture: Picture) -> None:
    """The overlay covers all but the walls and the opened cells."""
    every = math.ceil(math.sqrt(cells.colours.size / _MOST_SHADED))
    values = shares(picture, cells.nodes(every))
    shades = shades_of(values)
    if picture.overlay == "overestimates":
        shades[shades > 0] = OVERESTIMATE_INK
    height, width = cells.colours.shape
    shades = shades.repeat(every, 1)[:, :width].repeat(every, 0)[:height]
    is_outlined = picture.overlay == "overestimates" and cells.colours.size <= _MOST_OUTLINED
    _cover(cells, shades, spares_opened=not is_outlined)


def _cover(cells: Cells, shades: NDArray[np.uint8], spares_opened: bool) -> None:
    covered = (shades > 0) & (cells.colours < WALL_INK)
    if spares_opened:
        covered &= ~cells.opened | (shades == BEST_INK)
    np.copyto(cells.colours, shades, where=covered)
