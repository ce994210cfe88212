"""A state of a tour: the map, the place on it, and the targets that are left."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point, around
from visualizer.render.marks import draw_visited
from visualizer.render.puzzle.drawing import Drawing, write
from visualizer.render.theme import mix
from visualizer.render.thin_walls import draw_thin_walls
from visualizer.world.arrays import Floats
from visualizer.world.graph import Graph
from visualizer.world.grid import WALL, Grid
from visualizer.world.layout import laid_out
from visualizer.world.scene import Scene

_MOST_ACROSS = 256  # cells that are shown; a larger grid is sampled
_MOST_EDGES, _MOST_SMALL_EDGES, _MOST_POINTS = 400, 40, 2000
_DOTS = 96  # across, for a graph with more edges than that


def _walls(grid: Grid) -> NDArray[np.uint8]:
    every = math.ceil(max(grid.rows, grid.columns) / _MOST_ACROSS)
    return np.asarray(grid.cells[::every, ::every] == WALL, np.uint8)


def _spread(graph: Graph) -> Floats:
    """Each node's place from the top left, where the longer side is 1 and has a margin."""
    placed = laid_out(Scene(graph)).world
    assert isinstance(placed, Graph) and placed.plane is not None
    places = placed.plane * [1, -1]
    places -= places.min(axis=0)
    return np.asarray(places / (places.max() or 1) * 0.84 + 0.08)


class Tour(Drawing):
    """The first row holds the place, and the second the targets left."""

    is_dense = True

    @property
    def fits(self) -> bool:
        return isinstance(self.subject.on_map, Grid | Graph)

    @cached_property
    def _extent(self) -> tuple[float, float]:
        world = self.subject.on_map
        if isinstance(world, Grid):
            return world.columns, world.rows
        assert isinstance(world, Graph)
        width, height = world.derived(_spread).max(axis=0) + 0.08
        return float(width), float(height)

    @property
    def aspect(self) -> float:
        return self._extent[0] / self._extent[1]

    def _point(self, box: Box, node: int) -> Point:
        world, unit = self.subject.on_map, box.width / self._extent[0]
        if isinstance(world, Grid):
            row, column = world.cell(node)
            return box.x + (column + 0.5) * unit, box.y + (row + 0.5) * unit
        assert isinstance(world, Graph)
        x, y = world.derived(_spread)[node].tolist()
        return box.x + x * unit, box.y + y * unit

    def paint(self, canvas: Canvas, box: Box) -> None:
        theme, world, route = canvas.theme, self.subject.on_map, self.subject.route
        size = min(max(box.width / 28, 2.5), 9)
        if isinstance(world, Grid):
            canvas.pixels(world.derived(_walls), [theme.paper, theme.wall], box)
            draw_thin_walls(canvas, box, world, slice(0, world.rows), slice(0, world.columns))
            size = min(max(box.width / world.columns * 0.36, size * 0.8, 2.5), 14)
        elif isinstance(world, Graph):
            self._draw_graph(canvas, box, world)
        if len(route) > 1:
            some = [*route[: -1 : len(route) // _MOST_POINTS + 1], route[-1]]
            canvas.line([self._point(box, node) for node in some], theme.path, max(size / 3, 2))
        for target in self.subject.start[1]:
            mark = around(self._point(box, int(target)), 2 * size, 2 * size)
            if target in self.cells[1]:
                canvas.box(mark, theme.target, size / 2.5)
                write(canvas, "T", mark, size * 1.15, theme.on_colour)
            else:
                draw_visited(canvas, mark.centre, size)
        here = self._point(box, int(self.cells[0][0]))
        canvas.disc(here, size * 1.15 + 1, theme.accent, theme.paper, max(size / 6, 1))

    def _draw_graph(self, canvas: Canvas, box: Box, graph: Graph) -> None:
        theme, is_large = canvas.theme, box.width > 200
        grey = mix(theme.paper, theme.muted, 0.55)
        if len(graph.tails) > (_MOST_EDGES if is_large else _MOST_SMALL_EDGES):
            dots = np.zeros([math.ceil(side * _DOTS) for side in self._extent[::-1]], np.uint8)
            columns, rows = (graph.derived(_spread) * _DOTS).astype(int).T
            dots[rows, columns] = 1
            canvas.pixels(dots, [theme.paper, grey], box)
            return
        canvas.box(box, theme.paper, round(min(box.height / 12, 8)))
        points = [self._point(box, node) for node in range(min(graph.size, _MOST_POINTS))]
        for ends in zip(graph.tails.tolist(), graph.heads.tolist(), strict=True):
            canvas.line([self._point(box, end) for end in ends], grey)
        for point in points if is_large else ():
            canvas.disc(point, 3, grey)
