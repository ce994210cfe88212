"""Lines, rectangles and fills. The board changes once, when the button is let go."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice, pairwise
from typing import Literal

from visualizer.app.actions.editing.drags import Drag, brush_width, grid_point
from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import SMALL
from visualizer.render.geometry import Box, Point, around
from visualizer.render.theme import mix
from visualizer.world.edits import brush, grid_edits, room_edits
from visualizer.world.grid import FREE, WALL, Cell, Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

Shape = Literal["pen", "line", "box", "block", "fill"]
_AT_ONCE = 300_000  # cells; a larger board is edited in a thread
_MOST_DRAWN = 400  # blocks


def edit_board(
    context: Context,
    title: str,
    change: Callable[[Scene], tuple[Scene, list[str]]],
    then: Callable[[], object] = lambda: None,
    cells: int = 0,
) -> None:
    """One undo step, which also gives remarks. `cells` is the size of the board that it makes."""
    document = context.session.document
    scene, origin = document.scene, document.origin

    def done(result: tuple[Scene, list[str]]) -> None:
        if document.scene is scene:
            document.edit(result[0])
            if result[1]:
                context.notices.say(scene.settings.words(" ".join(result[1])))
            then()
        elif document.origin is origin:  # what was drawn meanwhile must not be lost
            edit_board(context, title, change, then, cells)

    if max(scene.world.size, cells) <= _AT_ONCE:
        done(change(scene))
    else:
        context.jobs.start(title, partial(change, scene), done)


class DrawShape(Drag):
    def __init__(
        self, context: Context, pane: Pane, point: Point, shape: Shape, cost: float, size: int
    ) -> None:
        self._context, self._pane, self._shape, self._cost = context, pane, shape, cost
        self._grid = grid_of(context.session.document.scene)
        self._width = brush_width(pane, size)
        self._from = self._to = grid_point(pane, point)

    def move(self, point: Point) -> None:
        self._to = grid_point(self._pane, point)

    def release(self, point: Point) -> None:
        self.move(point)
        edit_board(self._context, "Drawing", lambda scene: (self._drawn_on(scene), []))

    @property
    def _cells(self) -> tuple[Cell, Cell]:
        here, there = ((math.floor(row), math.floor(col)) for row, col in (self._from, self._to))
        return here, there

    @property
    def _draws_sides(self) -> bool:
        """In a maze of rooms, lines of wall run between the rooms."""
        is_thin = self._shape in ("line", "box") and self._cost in (WALL, FREE)
        return is_thin and self._grid.thin_walls is not None

    def _corners(self) -> list[Point]:
        here, there = self._from, self._to
        if self._shape == "line":
            return [here, there]
        return [here, (here[0], there[1]), there, (there[0], here[1]), here]

    def _blocks(self) -> Iterable[brush.Block]:
        grid, (here, there) = self._grid, self._cells
        if self._shape == "line":
            return brush.line(grid, here, there, self._width).blocks()
        if self._shape == "box":
            return brush.outline(grid, here, there, self._width)
        return [brush.block(grid, there if self._shape == "fill" else here, there)]

    def _drawn_on(self, scene: Scene) -> Scene:
        if not isinstance(grid := scene.world, Grid) or grid.cells.shape != self._grid.cells.shape:
            return scene
        if self._shape == "fill":
            return grid_edits.filled(scene, self._cells[1], self._cost)
        if self._draws_sides:
            along = room_edits.sides_along if self._cost == WALL else room_edits.sides_met
            sides = [side for ends in pairwise(self._corners()) for side in along(*ends)]
            scene = room_edits.with_sides(scene, sides, closed=self._cost == WALL)
            if self._cost == WALL:
                return scene
        elif grid.thin_walls is not None and self._cost == FREE:
            scene = room_edits.without_sides_in(scene, brush.block(grid, *self._cells))
        return grid_edits.painted_blocks(scene, self._blocks(), self._cost)

    def draw(self, canvas: Canvas) -> None:
        theme, pane = canvas.theme, self._pane
        ink = mix(theme.accent, theme.paper, 0.7 if self._cost == FREE else 0.25)
        with canvas.clipped(pane.area):
            if self._draws_sides:
                for ends in pairwise(self._corners()):
                    points = room_edits.course_of_wall(*ends) if self._cost == WALL else [*ends]
                    canvas.line([self._on_screen(*each) for each in points], ink, 4)
            elif len(blocks := list(islice(self._blocks(), _MOST_DRAWN + 1))) > _MOST_DRAWN:
                canvas.polygon(self._swept(), ink)
            else:
                for rows, columns in blocks:
                    x, y = self._on_screen(rows.start, columns.start)
                    right, bottom = self._on_screen(rows.stop, columns.stop)
                    canvas.box(Box(x, y, _seen(right - x), _seen(bottom - y)), ink)
            if self._shape != "fill" and not self._draws_sides:
                self._draw_size(canvas)

    def _swept(self) -> list[Point]:
        """The outline of a line whose steps are too many to draw."""
        (x, y), (to_x, to_y) = (self._on_screen(r + 0.5, c + 0.5) for r, c in self._cells)
        half = max(self._width * self._pane.camera.zoom / 2, 0.5)
        across, down = math.copysign(half, to_x - x), math.copysign(half, to_y - y)
        back = (x - across, y + down), (x - across, y - down), (x + across, y - down)
        return [*back, *((x + to_x - a, y + to_y - b) for a, b in back)]

    def _draw_size(self, canvas: Canvas) -> None:
        text = "{}×{}".format(*(abs(a - b) + 1 for a, b in zip(*self._cells, strict=True)))
        (x, y), area = self._on_screen(*self._to), self._pane.area
        at = min(x + 44, area.right - 40), max(y - 18, area.y + 12)
        canvas.box(around(at, canvas.fonts.width(text, SMALL) + 12, 20), canvas.theme.ink, 5)
        canvas.text(text, at, SMALL, canvas.theme.paper, "centre")

    def _on_screen(self, row: float, column: float) -> Point:
        return self._pane.camera.to_screen(self._pane.area, column, row)


def _seen(length: float) -> float:
    return length and max(length, 1)
