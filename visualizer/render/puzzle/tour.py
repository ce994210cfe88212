"""A state of a tour: the map, the place on it, and the targets that are left."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point, around
from visualizer.render.grid.thin_walls import draw_thin_walls
from visualizer.render.marks import draw_visited
from visualizer.render.puzzle.drawing import Drawing, write
from visualizer.render.theme import mix
from visualizer.world.arrays import Floats
from visualizer.world.graph import Graph
from visualizer.world.grid import WALL, Grid
from visualizer.world.kinds import graph_of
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
    plane = graph_of(laid_out(Scene(graph))).plane
    assert plane is not None
    places = plane * [1, -1]
    places -= places.min(axis=0)
    return np.asarray(places / (places.max() or 1) * 0.84 + 0.08)


class _Sketch(ABC):
    """A map with no detail, in a box of its own shape."""

    width: float
    height: float

    @abstractmethod
    def point(self, box: Box, node: int) -> Point: ...

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...

    def mark_size(self, box: Box) -> float:
        return min(max(box.width / 28, 2.5), 9)


class _GridSketch(_Sketch):
    def __init__(self, grid: Grid) -> None:
        self._grid, self.width, self.height = grid, grid.columns, grid.rows

    def point(self, box: Box, node: int) -> Point:
        (row, column), unit = self._grid.cell(node), box.width / self.width
        return box.x + (column + 0.5) * unit, box.y + (row + 0.5) * unit

    def draw(self, canvas: Canvas, box: Box) -> None:
        grid, theme = self._grid, canvas.theme
        canvas.pixels(grid.derived(_walls), [theme.paper, theme.wall], box)
        draw_thin_walls(canvas, box, grid, slice(0, grid.rows), slice(0, grid.columns))

    def mark_size(self, box: Box) -> float:
        return min(max(box.width / self.width * 0.36, super().mark_size(box) * 0.8, 2.5), 14)


class _GraphSketch(_Sketch):
    def __init__(self, graph: Graph) -> None:
        self._graph, self._places = graph, graph.derived(_spread)
        self.width, self.height = (self._places.max(axis=0) + 0.08).tolist()

    def point(self, box: Box, node: int) -> Point:
        (x, y), unit = self._places[node].tolist(), box.width / self.width
        return box.x + x * unit, box.y + y * unit

    def draw(self, canvas: Canvas, box: Box) -> None:
        graph, theme, is_large = self._graph, canvas.theme, box.width > 200
        grey = mix(theme.paper, theme.muted, 0.55)
        if len(graph.tails) > (_MOST_EDGES if is_large else _MOST_SMALL_EDGES):
            shape = math.ceil(self.height * _DOTS), math.ceil(self.width * _DOTS)
            dots = np.zeros(shape, np.uint8)
            columns, rows = (self._places * _DOTS).astype(int).T
            dots[rows, columns] = 1
            canvas.pixels(dots, [theme.paper, grey], box)
            return
        canvas.box(box, theme.paper, round(min(box.height / 12, 8)))
        for ends in zip(graph.tails.tolist(), graph.heads.tolist(), strict=True):
            canvas.line([self.point(box, end) for end in ends], grey)
        for node in range(min(graph.size, _MOST_POINTS)) if is_large else ():
            canvas.disc(self.point(box, node), 3, grey)


_SKETCHES: dict[str, Callable[[Any], _Sketch]] = {"grid": _GridSketch, "graph": _GraphSketch}


class Tour(Drawing):
    """The first row holds the place, and the second the targets left."""

    is_dense = True

    @property
    def fits(self) -> bool:
        return self.subject.on_map is not None

    @cached_property
    def _map(self) -> _Sketch:
        world = self.subject.on_map
        assert world is not None
        return _SKETCHES[world.kind](world)

    @property
    def aspect(self) -> float:
        return self._map.width / self._map.height

    def paint(self, canvas: Canvas, box: Box) -> None:
        theme, route, point = canvas.theme, self.subject.route, partial(self._map.point, box)
        size = self._map.mark_size(box)
        self._map.draw(canvas, box)
        if len(route) > 1:
            some = [*route[: -1 : len(route) // _MOST_POINTS + 1], route[-1]]
            canvas.line([point(node) for node in some], theme.path, max(size / 3, 2))
        for target in self.subject.start[1]:
            mark = around(point(int(target)), 2 * size, 2 * size)
            if target in self.cells[1]:
                canvas.box(mark, theme.target, size / 2.5)
                write(canvas, "T", mark, size * 1.15, theme.on_colour)
            else:
                draw_visited(canvas, mark.centre, size)
        here = point(int(self.cells[0][0]))
        canvas.disc(here, size * 1.15 + 1, theme.accent, theme.paper, max(size / 6, 1))
