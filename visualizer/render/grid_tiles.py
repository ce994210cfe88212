"""Large cells: rounded tiles, with their names, values and parent arrows."""

import math

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.entries import shown_entries
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, Point
from visualizer.render.grid_cells import Cells
from visualizer.render.grid_palette import palette
from visualizer.render.grid_path import path_width
from visualizer.render.theme import Colour, mix
from visualizer.render.view import Picture
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Opening, State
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
    theme, grid, snapshot = canvas.theme, cells.grid, picture.snapshot
    zoom = box.width / cells.colours.shape[1]
    free = grid.passable[cells.rows, cells.columns] != WALL
    nodes, states = cells.nodes()[free], cells.states[free].tolist()
    ends = set(picture.scene.ends)
    rows: dict[int, Opening] = {}
    names: tuple[str, ...] = ()
    estimates: list[float] = []
    if snapshot:
        openings = shown_entries(snapshot, nodes)
        rows = {row.node: row for row in snapshot.openings(openings[openings != NOBODY])}
        names = snapshot.trace.values
        problem = snapshot.trace.problem
        estimates = (problem.estimate(nodes) / problem.scale).tolist()
    on_path = set(nodes[np.isin(nodes, path[-5000:])].tolist())
    pad, number = zoom * 0.11, Style(max(zoom * 0.115, 10), "mono")
    shown = (getattr(row, names[0]) for row in rows.values()) if zoom >= _NUMBERS_FROM else ()
    decimals = decimals_apart(shown, least=2 if zoom >= _ALL_VALUES_FROM else 1)
    is_bare = bool(names) and _NUMBERS_FROM <= zoom < _VALUES_FROM  # a number without its letter
    has_all_h = snapshot and snapshot.trace.shows_estimates and names[0] == "h"
    has_all_h = has_all_h and len(nodes) <= _MOST_ESTIMATED
    for place, (node, state) in enumerate(zip(nodes.tolist(), states, strict=True)):
        row, column = grid.cell(node)
        x = box.x + (column - cells.columns.start) * zoom
        y = box.y + (row - cells.rows.start) * zoom
        top, bottom = y + pad + number.size * 0.4, y + zoom - pad - number.size * 0.3
        known = rows.get(node)
        if known and known.parent is not None and node not in on_path and node not in ends:
            middle = zoom * (0.36 if is_bare and not grid.names.get(node) else 0.5)
            _draw_arrow(canvas, (x + middle, y + middle), zoom, cells, known, state)
        if node in ends and zoom < _ALL_VALUES_FROM:
            continue
        name = grid.names.get(node)
        if name and zoom >= _NAMES_FROM and not (node in ends and name in ("S", "T")):
            style = Style(max(zoom * 0.155, 10), "bold")
            name = canvas.fonts.shortened(name, style, zoom - 2 * pad)
            canvas.text(name, (x + pad, y + pad + style.size * 0.42), style, theme.ink)
        if zoom >= _NAMES_FROM and grid.has_terrain and grid.cost(node) != 1:
            cost = ("×" if zoom >= _VALUES_FROM else "") + show(grid.cost(node), 1)
            canvas.text(cost, (x + zoom - pad, top), number, theme.ink, "right")
        if is_bare and (known or has_all_h):
            value = getattr(known, names[0]) if known else estimates[place]
            ink = theme.ink if known else mix(theme.muted, theme.paper, 0.25)
            _draw_number(canvas, Box(x, y, zoom, zoom), show(value, decimals), ink, node in on_path)
        if zoom < _VALUES_FROM:
            continue
        corner = x + zoom - pad, bottom
        if known:
            text = known.text(names[0], decimals)
            if names[0] == "f" and zoom >= _ALL_VALUES_FROM:
                sum_ = f"{show(known.g, 1)}+{show(round(known.f - known.g, 9), 1)}"
                text = f"f {sum_}={show(known.f, decimals)}"
                text = text if len(text) < 12 else known.text("f", decimals)
            if len(text) > 8 and canvas.fonts.width(text, number) > zoom - pad:  # a log's own unit
                text = f"{getattr(known, names[0]):.3g}"
            canvas.text(text, corner, number, theme.ink, "right")
        elif snapshot and snapshot.trace.shows_estimates:
            canvas.text(
                f"h {show(estimates[place], decimals)}", corner, number, theme.muted, "right"
            )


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
