"""What happens between pressing a mouse button and letting go."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Point
from visualizer.search.true_costs.best_ways import End
from visualizer.world.arrays import Ints
from visualizer.world.edits import brush, grid_edits, room_edits
from visualizer.world.grid import FREE, Cell, Grid
from visualizer.world.scene import Scene

HUGE = 2048**2  # cells


class Drag:
    moves: End | None = None

    def move(self, point: Point) -> None:
        """The pointer is here now."""

    def commit(self) -> None:
        """Do the work that need not be done for every movement."""

    def keep_up(self) -> None:
        """Called once a frame."""
        self.commit()

    def release(self, point: Point) -> None:
        self.move(point)
        self.commit()

    def draw(self, canvas: Canvas) -> None:
        """Show what letting go would do."""


class Follow(Drag):
    """Tell a function where the pointer is."""

    def __init__(self, told: Callable[[Point], None]) -> None:
        self._told = told

    def move(self, point: Point) -> None:
        self._told(point)


class Pan(Drag):
    def __init__(self, context: Context, point: Point) -> None:
        self._board, self._last = context.board, point

    def move(self, point: Point) -> None:
        if point != self._last:
            self._board.pan(point[0] - self._last[0], point[1] - self._last[1])
            self._last = point


class Paint(Drag):
    def __init__(self, context: Context, pane: Pane, grid: Grid, cost: float, size: int) -> None:
        self._grid, self._width = grid, brush_width(pane, size)
        self._document, self._pane, self._cost = context.session.document, pane, cost
        self._last: Cell | None = None
        self._pending: list[Ints] = []  # until they are in the document
        self._jobs = context.jobs

    def move(self, point: Point) -> None:
        grid, pane = self._grid, self._pane
        row, column = map(math.floor, grid_point(pane, point))
        stroke = brush.line(grid, self._last or (row, column), (row, column), self._width)
        self._pending.append(stroke.nodes(grid))
        self._last = row, column

    def commit(self) -> None:
        if self._pending:
            nodes, self._pending = np.concatenate(self._pending), []
            self._document.edit(grid_edits.painted(self._document.scene, nodes, self._cost), self)

    def keep_up(self) -> None:
        """A huge board is copied in a thread, as that can take longer than a frame."""
        if self._grid.size <= HUGE:
            self.commit()
        elif self._pending and not any(job.queue is self for job in self._jobs.running):
            scene, count = self._document.scene, len(self._pending)

            def take(painted: Scene) -> None:
                if self._document.scene is scene and self._pending:  # else a commit came first
                    del self._pending[:count]
                    self._document.edit(painted, self)

            work = partial(grid_edits.painted, scene, np.concatenate(self._pending), self._cost)
            self._jobs.start("Drawing", work, take, queue=self)


class DrawSides(Drag):
    """Walls between rooms. The eraser also clears the rooms themselves, as it does on any grid."""

    def __init__(self, context: Context, pane: Pane, grid: Grid, closed: bool) -> None:
        self._grid, self._closed = grid, closed
        self._document, self._pane = context.session.document, pane
        self._last: Point | None = None
        self._sides: list[room_edits.RoomSide] = []
        self._rooms: list[Ints] = []

    def move(self, point: Point) -> None:
        here = grid_point(self._pane, point)
        if self._last is None:
            self._sides += room_edits.side_at(here)
        else:
            along = room_edits.sides_along if self._closed else room_edits.sides_met
            self._sides += along(self._last, here)
        if not self._closed:
            ends = (
                (math.floor(row), math.floor(column)) for row, column in (self._last or here, here)
            )
            self._rooms.append(brush.line(self._grid, next(ends), next(ends)).nodes(self._grid))
        self._last = here

    def commit(self) -> None:
        scene = room_edits.with_sides(self._document.scene, self._sides, self._closed)
        if self._rooms:
            scene = grid_edits.painted(scene, np.concatenate(self._rooms), FREE)
        self._sides, self._rooms = [], []
        self._document.edit(scene, self)


def brush_width(pane: Pane, size: int) -> int:
    """Never thinner than a pixel."""
    return max(size, 2 * int(0.5 / pane.camera.zoom) + 1)


def grid_point(pane: Pane, point: Point) -> Point:
    """As (row, column). Nothing is painted out of sight, under the panels."""
    area = pane.area
    point = min(max(point[0], area.x), area.right), min(max(point[1], area.y), area.bottom)
    column, row = pane.camera.to_world(area, point)
    return row, column
