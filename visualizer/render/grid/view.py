"""A grid: tiles with text when cells are large, one scaled picture when they are small."""

import math
from functools import partial

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.faults import shown_faults
from visualizer.render.geometry import Box, Point, around
from visualizer.render.graph.looks import draw_footnote, footnote_room
from visualizer.render.grid.cells import Cells, CellSampler
from visualizer.render.grid.faults import VALUES_FROM, draw_falls, draw_true_costs
from visualizer.render.grid.field import draw_flow, draw_nearest, nearest_note
from visualizer.render.grid.palette import palette
from visualizer.render.grid.path import PathLine, path_width
from visualizer.render.grid.rulers import draw_rulers, ruler_room
from visualizer.render.grid.thin_walls import draw_thin_walls
from visualizer.render.grid.tiles import draw_tile_text, draw_tiles
from visualizer.render.landmarks import draw_landmarks
from visualizer.render.marks import draw_start, draw_target, draw_visited
from visualizer.render.panes import laid_over
from visualizer.render.puzzle.on_map import on_map
from visualizer.render.theme import mix
from visualizer.render.view import Picture, View
from visualizer.render.walking.board import draw_agent, draw_fog, draw_routes, draw_values
from visualizer.search.log import NOBODY
from visualizer.search.problem import Problem
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.true_costs.faults import Faults
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of

_TILES_FROM = 20  # points a cell
_LINES_FROM = 7
_JUMPS_SHOWN = 100


class GridView(View):
    is_map = True

    def __init__(self) -> None:
        self._sampler = CellSampler()

    def fit(self, picture: Picture, area: Box) -> Camera:
        grid = grid_of(picture.scene)
        margin = min(area.width, area.height) * (0.06 if grid.size < 100 else 0.025)
        left, top = (max(need + 2 - margin, 0) for need in ruler_room(grid))
        foot = footnote_room(note := nearest_note(picture), area.width)
        # An edit may bring the note while the camera is held, so a large board always has a line.
        bottom = max((foot if note else min(foot, area.height * 0.05)) - margin, 0)
        room = Box(0, 0, area.width - left, area.height - top - bottom)
        rows, columns = grid.known_part
        known = Box(columns.start, rows.start, len(columns), len(rows))
        camera = Camera.fitting(known, room, margin, 150)
        return camera.panned(left / 2, (top - bottom) / 2)

    def closest(self, picture: Picture) -> float:
        return 200

    def close_up(self, picture: Picture, node: int) -> Camera:
        row, column = grid_of(picture.scene).cell(node)
        return Camera(column + 0.5, row + 0.5, 48)

    def node_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        grid = grid_of(picture.scene)
        column, row = map(math.floor, camera.to_world(area, point))
        inside = 0 <= row < grid.rows and 0 <= column < grid.columns
        return grid.node(row, column) if inside else None

    def draw(self, canvas: Canvas, area: Box, camera: Camera, picture: Picture) -> None:
        picture = on_map(picture)
        grid, snapshot, zoom = grid_of(picture.scene), picture.snapshot, camera.zoom
        cells = self._sampler.sample(picture, grid, camera.visible(area), zoom * canvas.scale)
        if cells is None:
            return
        board = _Painter(canvas, area, camera, grid)
        path = snapshot.path if snapshot else np.zeros(0, np.int32)
        path = picture.itinerary.route if picture.itinerary else path
        line = board.line(path)
        board.draw_cells(picture, cells, path if line.is_too_fine else None)
        board.draw_paths(picture, cells, path, line)
        if snapshot and (faults := shown_faults(picture)):
            board.draw_faults(cells, faults, snapshot.trace.problem)
        elif zoom >= _TILES_FROM and not picture.field:
            draw_tile_text(canvas, board.box_of(cells), cells, picture, path)
        board.draw_marks(picture, cells)
        draw_rulers(canvas, area, camera, grid)


def _are_apart(grid: Grid, here: Ints, there: Ints) -> Bools:
    apart = np.abs(np.subtract(np.divmod(here, grid.columns), np.divmod(there, grid.columns)))
    return np.asarray(apart.max(axis=0) > 1)


def _has_leapt(grid: Grid, trace: Trace) -> bool:
    """Whether its first steps open cells far from the selected one. Then they are few."""
    selected = trace.selected_openings.values[1:_JUMPS_SHOWN]
    counts = np.diff(trace.totals.values[:_JUMPS_SHOWN])
    first, nodes = trace.totals.values[0], trace.nodes.values
    apart = _are_apart(grid, nodes[selected.repeat(counts)], nodes[first : first + counts.sum()])
    return not (trace.rounds or trace.is_inferred) and bool(apart.any())


class _Painter:
    """One frame's drawing of the things that lie across cells."""

    def __init__(self, canvas: Canvas, area: Box, camera: Camera, grid: Grid) -> None:
        self.canvas, self.area, self.camera, self.grid = canvas, area, camera, grid

    def centre(self, node: int) -> Point:
        row, column = self.grid.cell(node)
        return self.camera.to_screen(self.area, column + 0.5, row + 0.5)

    def landmark_place(self, picture: Picture, radius: float, node: int) -> Point:
        """It keeps clear of a large cell's text, and of S and T, which are often as far out."""
        (x, y), zoom = self.centre(node), self.camera.zoom
        if zoom >= 2 * _TILES_FROM:
            return x + zoom / 2 - 4, y - zoom / 2 + 4
        ends = [picture.scene.start, *picture.scene.targets]
        for end in (self.centre(end) for end in ends if end is not None):
            if math.dist(end, (x, y)) < radius + 4:
                return end[0] + math.copysign(radius + 11, self.area.centre[0] - x), y
        return x, y

    def box_of(self, cells: Cells) -> Box:
        rows, columns, zoom = cells.rows, cells.columns, self.camera.zoom
        x, y = self.camera.to_screen(self.area, columns.start, rows.start)
        return Box(x, y, (columns.stop - columns.start) * zoom, (rows.stop - rows.start) * zoom)

    def draw_cells(self, picture: Picture, cells: Cells, fine_path: Ints | None) -> None:
        """A path that is too fine for a line is painted into the cells."""
        canvas, grid, zoom, snapshot = self.canvas, self.grid, self.camera.zoom, picture.snapshot
        has_leapt = bool(snapshot and _has_leapt(grid, snapshot.trace))
        if zoom >= _TILES_FROM:
            draw_tiles(canvas, self.box_of(cells), cells, picture)
            draw_thin_walls(canvas, self.box_of(cells), grid, cells.rows, cells.columns)
        else:
            if fine_path is not None:
                cells.paint_path(fine_path)
            if snapshot and zoom < _LINES_FROM and has_leapt:
                cells.emphasise_reached(snapshot, spread=int(zoom * canvas.scale < 1.8))
            self.draw_small(cells)
        if picture.field:
            draw_flow(canvas, self.box_of(cells), cells, picture.field)
        if picture.walk:
            draw_fog(canvas, self.box_of(cells), cells, picture.walk)
        if snapshot:
            self.draw_jumps(snapshot, has_leapt)

    def draw_paths(self, picture: Picture, cells: Cells, path: Ints, line: PathLine) -> None:
        canvas, theme, zoom = self.canvas, self.canvas.theme, self.camera.zoom
        width, snapshot = path_width(zoom), picture.snapshot
        if picture.best_path is not None:
            self.line(picture.best_path).draw(canvas, theme.start, width + 1)
        for route, pen in laid_over(theme, picture, max(width * 0.8, 2.5)):
            self.line(route).draw(canvas, *pen, is_cased=False)
        if picture.walk:
            draw_routes(canvas, self.line, zoom, picture.walk)
            draw_values(canvas, self.box_of(cells), cells, picture.walk)
        smoothed = snapshot.trace.smoothed if snapshot and snapshot.is_last else None
        line.draw(canvas, theme.path, width / 2 if smoothed else width)
        if smoothed:
            self.line(np.array(smoothed.corners)).draw(canvas, theme.accent, width)
        if len(path):
            canvas.disc(self.centre(path[-1]), max(width * 1.4, 4), theme.path)

    def draw_marks(self, picture: Picture, cells: Cells) -> None:
        canvas, theme, zoom, area = self.canvas, self.canvas.theme, self.camera.zoom, self.area
        radius = max(min(zoom * 0.36, 13), zoom * 0.17, 7)
        if picture.nearest and picture.snapshot and picture.snapshot.is_last:
            # Wide enough to go round the start's mark.
            draw_nearest(canvas, area, self.centre(picture.nearest.node), radius * 1.2 + 5, picture)
        draw_landmarks(canvas, picture, partial(self.landmark_place, picture, radius))
        for target in picture.itinerary.visited if picture.itinerary else ():
            draw_visited(canvas, self.centre(target), radius)
        for target in picture.scene.targets:
            draw_target(canvas, self.centre(target), radius)
        if picture.scene.start is not None:
            draw_start(canvas, self.centre(picture.scene.start), radius)
        if picture.walk:
            draw_agent(canvas, self.centre, zoom, radius, picture.walk)
        if picture.itinerary:
            box = self.box_of(cells)
            left, bottom = max(box.x - 12, area.x), min(box.bottom + 26, area.bottom)
            draw_footnote(canvas, Box(left, bottom, area.right - left, 0), picture.itinerary.note)
        if picture.marked is not None:
            side = max(zoom + 2, 12)
            canvas.box(
                around(self.centre(picture.marked), side, side), None, side / 9, theme.accent, 2.5
            )

    def draw_small(self, cells: Cells) -> None:
        canvas, box, zoom = self.canvas, self.box_of(cells), self.camera.zoom
        theme = canvas.theme
        rim = box.inset(-1)
        for x, y in (rim.x, rim.y), (rim.right - 2, rim.bottom - 2):  # the cells cover the rest
            canvas.box(Box(x, rim.y, 2, rim.height), theme.line)
            canvas.box(Box(rim.x, y, rim.width, 2), theme.line)
        colours, lines = cells.colours, 0.0
        if zoom >= _LINES_FROM and not cells.veil:
            colours = cells.ruled(round(box.width * canvas.scale), round(box.height * canvas.scale))
            lines = (int(zoom) + 1 - _LINES_FROM) / (_TILES_FROM - _LINES_FROM)
        inks = palette(theme, zoom < 4, lines)
        canvas.pixels(colours, inks, box)
        draw_thin_walls(canvas, box, self.grid, cells.rows, cells.columns)
        if cells.veil:
            canvas.layer(cells.veil.layer(theme, cells.marks(), inks), box)

    def draw_faults(self, cells: Cells, faults: Faults, problem: Problem) -> None:
        canvas, box, zoom = self.canvas, self.box_of(cells), self.camera.zoom
        draw_falls(canvas, box, cells, zoom, faults)
        note = "Zoom in for h and the true cost"
        if zoom >= VALUES_FROM:
            draw_true_costs(canvas, box, cells, zoom, faults, problem)
            note = "In each cell: h, and below it the true cost"
        draw_footnote(canvas, self.area, note + faults.caveat)

    def line(self, nodes: Ints) -> PathLine:
        return PathLine(nodes, self.grid.columns, self.area, self.camera, self.canvas.scale)

    def draw_jumps(self, snapshot: Snapshot, has_leapt: bool) -> None:
        """Lines from the newest openings to their parents, which need not be next to them."""
        trace, canvas, theme = snapshot.trace, self.canvas, self.canvas.theme
        this_step = snapshot.history.total(snapshot.step - 1)
        earlier = _JUMPS_SHOWN if has_leapt else 0
        for opening in range(max(this_step - earlier, 0), snapshot.generated):
            if (parent := trace.parents.values[opening]) == NOBODY:
                continue
            nodes = trace.nodes.values[[parent, opening]]
            if not (earlier or _are_apart(self.grid, *nodes)):
                continue
            ends = list(map(self.centre, nodes))
            if opening >= this_step:
                canvas.line(ends, theme.opened_edge, 2)
            else:
                canvas.line(ends, mix(theme.accent, theme.paper, 0.55), 1)
