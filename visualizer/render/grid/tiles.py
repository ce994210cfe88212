"""Large cells: rounded tiles, with their names, values and parent arrows."""

import math

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.entries import shown_entries
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.grid.cells import Cells
from visualizer.render.grid.palette import palette
from visualizer.render.grid.path import path_width
from visualizer.render.theme import Colour, mix
from visualizer.render.view import Picture
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Opening, Snapshot, State
from visualizer.world.arrays import Ints
from visualizer.world.grid import WALL
from visualizer.world.numbers import decimals_apart, show

_NUMBERS_FROM, _NAMES_FROM, _VALUES_FROM, _ALL_VALUES_FROM = 22, 30, 46, 84  # points a cell
_MOST_ESTIMATED = 400  # cells in sight; among more, only those that were reached get a bare number


def draw_tiles(canvas: Canvas, box: Box, cells: Cells, picture: Picture) -> None:
    theme, zoom = canvas.theme, box.width / cells.colours.shape[1]
    colours, edges = palette(theme), [theme.edge(state) for state in State]
    gap, radius, thick = max(zoom * 0.047, 1.5), zoom * 0.07 + 1, min(max(zoom / 25, 1.5), 3)
    snapshot, selected = picture.snapshot, None
    if snapshot and snapshot.selected_opening != NOBODY:
        row, column = cells.grid.cell(snapshot.trace.nodes.values[snapshot.selected_opening])
        selected = row - cells.rows.start, column - cells.columns.start
    elif picture.itinerary and len(route := picture.itinerary.route):
        row, column = cells.grid.cell(route[-1])
        selected = row - cells.rows.start, column - cells.columns.start
    rows = zip(cells.colours.tolist(), cells.states.tolist(), strict=True)
    for row, (indices, states) in enumerate(rows):
        y = box.y + row * zoom + gap / 2
        for column, (index, state) in enumerate(zip(indices, states, strict=True)):
            tile = Box(box.x + column * zoom + gap / 2, y, zoom - gap, zoom - gap)
            if (row, column) == selected:
                fill = theme.closed if index == State.OPENED else colours[index]
                canvas.box(tile, fill, radius, theme.ink, thick)
            elif edge := edges[state]:
                canvas.box(tile, colours[index], radius, edge, thick)
            else:
                canvas.box(tile, colours[index], radius, None if index else theme.line)


def draw_tile_text(canvas: Canvas, box: Box, cells: Cells, picture: Picture, path: Ints) -> None:
    grid, snapshot = cells.grid, picture.snapshot
    zoom = box.width / cells.colours.shape[1]
    free = grid.passable[cells.rows, cells.columns] != WALL
    nodes, states = cells.nodes()[free], cells.states[free].tolist()
    ends, on_path = set(picture.scene.ends), set(nodes[np.isin(nodes, path[-5000:])].tolist())
    text = _TileText(canvas, zoom, snapshot, nodes)
    for place, (node, state) in enumerate(zip(nodes.tolist(), states, strict=True)):
        row, column = grid.cell(node)
        row, column = row - cells.rows.start, column - cells.columns.start
        tile = Box(box.x + column * zoom, box.y + row * zoom, zoom, zoom)
        known, name = text.openings.get(node), grid.names.get(node)
        if known and known.parent is not None and node not in on_path and node not in ends:
            middle = zoom * (0.36 if text.is_bare and not name else 0.5)
            _draw_arrow(canvas, (tile.x + middle, tile.y + middle), zoom, cells, known, state)
        if node in ends and zoom < _ALL_VALUES_FROM:
            continue
        if zoom >= _NAMES_FROM:
            if name and not (node in ends and name in ("S", "T")):
                text.draw_name(tile, name)
            if grid.has_terrain and grid.cost(node) != 1:
                text.draw_cost(tile, grid.cost(node))
        if text.is_bare:
            text.draw_bare_value(tile, known, place, node in on_path)
        elif zoom >= _VALUES_FROM:
            text.draw_value(tile, known, place)


class _TileText:
    """A `place` is one in `nodes`. A cell that has no opening may show its h."""

    def __init__(self, canvas: Canvas, zoom: float, snapshot: Snapshot | None, nodes: Ints) -> None:
        self._canvas, self._theme, self._zoom = canvas, canvas.theme, zoom
        self._pad, self._style = zoom * 0.11, Style(max(zoom * 0.115, 10), "mono")
        self.openings: dict[int, Opening] = {}
        self._value = ""  # the name of the one that is shown
        self._estimates: list[float] = []
        if snapshot:
            trace, entries = snapshot.trace, shown_entries(snapshot, nodes)
            self.openings = {row.node: row for row in snapshot.openings(entries[entries != NOBODY])}
            self._value = trace.values[0]
            if trace.shows_estimates:
                self._estimates = (trace.problem.estimate(nodes) / trace.problem.scale).tolist()
        shown = self.openings.values() if zoom >= _NUMBERS_FROM else ()
        values = (getattr(row, self._value) for row in shown)
        self._decimals = decimals_apart(values, least=2 if zoom >= _ALL_VALUES_FROM else 1)
        self.is_bare = bool(snapshot) and _NUMBERS_FROM <= zoom < _VALUES_FROM  # without its letter

    def draw_name(self, tile: Box, name: str) -> None:
        style, pad = Style(max(self._zoom * 0.155, 10), "bold"), self._pad
        name = self._canvas.fonts.shortened(name, style, self._zoom - 2 * pad)
        at = tile.x + pad, tile.y + pad + style.size * 0.42
        self._canvas.text(name, at, style, self._theme.ink)

    def draw_cost(self, tile: Box, cost: float) -> None:
        text = ("×" if self._zoom >= _VALUES_FROM else "") + show(cost, 1)
        at = tile.right - self._pad, tile.y + self._pad + self._style.size * 0.4
        self._canvas.text(text, at, self._style, self._theme.ink, "right")

    def draw_bare_value(
        self, tile: Box, known: Opening | None, place: int, is_on_path: bool
    ) -> None:
        theme = self._theme
        if known:
            value, ink = getattr(known, self._value), theme.ink
        elif self._value == "h" and 0 < len(self._estimates) <= _MOST_ESTIMATED:
            value, ink = self._estimates[place], mix(theme.muted, theme.paper, 0.25)
        else:
            return
        _draw_number(self._canvas, tile, show(value, self._decimals), ink, is_on_path)

    def draw_value(self, tile: Box, known: Opening | None, place: int) -> None:
        if known:
            text, ink = self._spelled(known), self._theme.ink
        elif self._estimates:
            text, ink = f"h {show(self._estimates[place], self._decimals)}", self._theme.muted
        else:
            return
        at = tile.right - self._pad, tile.bottom - self._pad - self._style.size * 0.3
        self._canvas.text(text, at, self._style, ink, "right")

    def _spelled(self, known: Opening) -> str:
        text = known.text(self._value, self._decimals)
        if self._value == "f" and self._zoom >= _ALL_VALUES_FROM:
            terms = f"{show(known.g, 1)}+{show(round(known.f - known.g, 9), 1)}"
            if len(whole := f"f {terms}={show(known.f, self._decimals)}") < 12:
                text = whole
        if len(text) > 8 and self._canvas.fonts.width(text, self._style) > self._zoom - self._pad:
            return f"{getattr(known, self._value):.3g}"  # a log's own unit may be far from ours
        return text


def _draw_number(canvas: Canvas, cell: Box, text: str, ink: Colour, is_on_path: bool) -> None:
    """In the corner; left out if it is too long, or would run into the path."""
    style = Style(10.5 if cell.width >= _NAMES_FROM else 9, "mono")
    x, y = cell.right - (1.5 if is_on_path else 3.5), cell.bottom - 2.5 - style.size / 2
    left = cell.centre[0] + path_width(cell.width) / 2 - 1 if is_on_path else cell.x + 2.5
    if max(canvas.fonts.width(text, style), style.size) <= x - left:
        canvas.text(text, (x, y), style, ink, "right")


def _draw_arrow(
    canvas: Canvas, at: Point, zoom: float, cells: Cells, row: Opening, state: int
) -> None:
    """Towards the parent: strong on an opened cell, faint on a closed one."""
    theme = canvas.theme
    (down, across), (to_down, to_across) = map(cells.grid.cell, (row.node, row.parent or 0))
    length = math.hypot(to_down - down, to_across - across) or 1
    x, y = (to_across - across) / length * zoom, (to_down - down) / length * zoom
    back, ahead = (0.0, 0.28) if zoom >= _ALL_VALUES_FROM else (0.16, 0.2)
    colour = theme.edge(state) or mix(theme.fill(state), theme.ink, 0.3)
    tail, tip = (at[0] - x * back, at[1] - y * back), (at[0] + x * ahead, at[1] + y * ahead)
    canvas.arrow(tail, tip, colour, 2 if zoom >= _VALUES_FROM else 1, max(zoom * 0.1, 5.5))
