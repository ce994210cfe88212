"""What the window knows about each kind of world: its tools, and what a press does."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np

from visualizer.app.actions.editing import graph_editing
from visualizer.app.actions.editing.drags import Drag, DrawSides, Paint, Pan
from visualizer.app.actions.editing.shapes import DrawShape, Shape
from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.render.geometry import Point
from visualizer.render.kinds import look_of
from visualizer.render.view import ViewName
from visualizer.search.problems import pose
from visualizer.world.coordinates import show_xy
from visualizer.world.edits import graph_edits, grid_edits
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.numbers import plain, show
from visualizer.world.scene import Scene
from visualizer.world.world import World

# On a graph, "wall" draws nodes and edges, and "terrain" moves nodes.
Tool = Literal["wall", "erase", "terrain", "start", "target", "add target"]
_MARKER = 8  # points; S and T are never drawn smaller, however small the cells
_SHARED_TOOLS: dict[Tool, tuple[str, str]] = {
    "erase": ("Erase", "Erase; the right button always does"),
    "start": ("Start", "Place the start"),
    "target": ("Target", "Place the target, or drag one of several"),
    "add target": ("+", "Add a target; click or right-click one to remove it"),
}


@dataclass(frozen=True)
class Press:
    tool: Tool
    pane: Pane
    point: Point
    terrain_cost: float
    one_way: bool
    shape: Shape
    brush_size: int


class Handling:
    """By default a world is only looked at."""

    tools: ClassVar[Mapping[Tool, tuple[str, str]]] = {}  # a title and a tip
    heuristic_titles: ClassVar[Mapping[str, str]] = {}  # where they differ from the usual
    how_to_draw: ClassVar[str] = ""  # shown above a new one
    has_walls: ClassVar[bool] = False
    has_terrain_costs: ClassVar[bool] = False
    has_edge_directions: ClassVar[bool] = False
    tools_act_on_ends: ClassVar[bool] = False  # else a press on S or T picks it up

    def __init__(self, world: World) -> None:
        self._world = world

    def obstacle(self, view: ViewName) -> str | None:
        """Why it cannot be drawn on in that view."""
        return None

    def press(self, context: Context, press: Press) -> Drag | None:
        """Begin to draw."""
        return Pan(context, press.point)

    def end_near(
        self, pane: Pane, view: ViewName, point: Point, reach: float = _MARKER
    ) -> int | None:
        """The endpoint whose marker is under a point."""
        node = pane.node_at(point)
        return node if node in pane.picture.scene.ends else None

    def describe(self, node: int) -> tuple[str, list[str]]:
        """The title and the first lines of a node's card."""
        return self._world.label(node), []

    def as_typed(self, node: int) -> str:
        world = self._world
        return show_xy(world.xy_of(node))[1:-1] if world.xy else world.label(node)

    def units(self, xy: bool) -> str:
        """Of the places that are typed."""
        return ", ".join(self._world.axes or ()) if xy else "names"

    def advice_on_places(self) -> str:
        return f"Places are given as {self.units(self._world.xy)}."

    @property
    def radius_unit(self) -> str | None:
        """None if it takes no radius."""
        return None

    def without_walls(self, scene: Scene) -> Scene:
        return scene

    @property
    def can_become_graph(self) -> bool:
        return False

    def as_graph(self, scene: Scene) -> Scene:
        return scene


class _GridHandling(Handling):
    tools: ClassVar = _SHARED_TOOLS | {
        "wall": ("Wall", "Draw walls"),
        "terrain": ("Terrain", "Paint cells that cost more to enter; press again for another cost"),
    }
    has_walls = has_terrain_costs = True

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid

    def obstacle(self, view: ViewName) -> str | None:
        return "Draw in the Grid view, or choose “Edit as a graph”" if view == "graph" else None

    def press(self, context: Context, press: Press) -> Drag | None:
        cost = {"wall": WALL, "erase": FREE}.get(press.tool, press.terrain_cost)
        if press.shape != "pen":
            return DrawShape(context, press.pane, press.point, press.shape, cost, press.brush_size)
        if self._grid.thin_walls is not None and press.tool in ("wall", "erase"):
            return DrawSides(context, press.pane, self._grid, closed=press.tool == "wall")
        return Paint(context, press.pane, self._grid, cost, press.brush_size)

    def end_near(
        self, pane: Pane, view: ViewName, point: Point, reach: float = _MARKER
    ) -> int | None:
        def distance(end: int) -> float:
            row, column = self._grid.cell(end)
            return math.dist(point, pane.camera.to_screen(pane.area, column + 0.5, row + 0.5))

        end, has_sides = super().end_near(pane, view, point), self._grid.thin_walls is not None
        if view != "grid" or (end is not None and not has_sides):
            return end
        nearest = min(pane.picture.scene.ends, key=distance)
        # The rim of an endpoint's room is left for the walls around it.
        return nearest if distance(nearest) <= max(reach, pane.camera.zoom * 0.33) else None

    def describe(self, node: int) -> tuple[str, list[str]]:
        grid = self._grid
        title, lines = grid.label(node) + f"  {grid.place(node)}" * (node in grid.names), []
        if grid.has_scale:
            metres = "x {} m, y {} m".format(*map(plain, grid.frame.shown(node)))
            lines = ["Row {}, column {}".format(*grid.cell(node)) if grid.xy else metres]
            title = f"{grid.names.get(node, '')}  {metres}".lstrip() if grid.xy else title
        if grid.is_wall(node):
            return title, [*lines, "Unknown" if grid.is_unknown(node) else "Wall"]
        if not grid.can_enter(node):
            return title, [*lines, "Inside the margin: too near a wall"]
        return title, lines + [f"Costs {show(grid.cost(node))} to enter"] * (grid.cost(node) != 1)

    def as_typed(self, node: int) -> str:
        return self._grid.place(node)[1:-1]

    def units(self, xy: bool) -> str:
        return "row, column" if not xy else "x, y in metres" if self._grid.has_scale else "x, y"

    def advice_on_places(self) -> str:
        if self._grid.xy and not self._grid.has_scale:
            return "Places are given as x, y: column, then row."
        return super().advice_on_places()

    @property
    def radius_unit(self) -> str | None:
        if self._grid.thin_walls is not None:
            return None
        return "metres" if self._grid.has_scale else "cells"

    def without_walls(self, scene: Scene) -> Scene:
        return grid_edits.without_walls(scene)

    @property
    def can_become_graph(self) -> bool:
        return look_of(self._grid).obstacle("graph") is None

    def as_graph(self, scene: Scene) -> Scene:
        problem = pose(scene)
        h = problem.estimate(np.flatnonzero(self._grid.cells)) / problem.scale
        return graph_edits.from_grid(scene, h.tolist())


class _GraphHandling(Handling):
    tools: ClassVar = _SHARED_TOOLS | {
        "wall": ("Draw", "Click for a node, drag from one for an edge, click either to change it"),
        "terrain": ("Move", "Drag nodes about"),
    }
    heuristic_titles: ClassVar = {"euclidean": "Straight line"}
    how_to_draw = (
        "Click for a node. Drag from one node to another for an edge. Click either to change it."
    )
    has_edge_directions = tools_act_on_ends = True

    def describe(self, node: int) -> tuple[str, list[str]]:
        world = self._world
        return world.label(node), [f"At {show_xy(world.xy_of(node))}"] if world.xy else []

    def obstacle(self, view: ViewName) -> str | None:
        most = graph_edits.MOST_EDITED
        return f"Graphs of up to {most:,} nodes can be edited" if self._world.size > most else None

    def press(self, context: Context, press: Press) -> Drag | None:
        pane, point = press.pane, press.point
        if press.tool == "erase":
            graph_editing.erase(context, pane, point)
            return None
        if press.tool == "wall":
            return graph_editing.Connect(context, pane, point, press.one_way)
        node = pane.node_at(point)
        return (
            Pan(context, point)
            if node is None
            else graph_editing.MoveNode(context, pane, node, point)
        )


_HANDLINGS: dict[str, Callable[[Any], Handling]] = {"grid": _GridHandling, "graph": _GraphHandling}


def handling_of(world: World) -> Handling:
    return _HANDLINGS.get(world.kind, Handling)(world)
