"""What the renderer knows about each kind of world."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, get_args

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.geometry import Box
from visualizer.render.grid.palette import margin_fill
from visualizer.render.theme import Colour, Theme
from visualizer.render.view import Overlay, ViewName
from visualizer.search.problems import pose
from visualizer.world.arrays import Ints
from visualizer.world.as_graph import grid_as_graph
from visualizer.world.edits.graph_edits import with_tables_in_use
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.kinds import graph_of
from visualizer.world.layout import laid_out
from visualizer.world.scene import Scene
from visualizer.world.world import World

MOST_CELLS = 2500  # in the Graph view


class Diagram(NamedTuple):
    """A world as the Graph view draws it."""

    graph: Graph
    ids: Ints  # the world's node for each of the graph's
    names: tuple[str, ...]
    allows_leaps: bool = False  # a search may go between nodes that no edge joins
    is_evenly_spaced: bool = False  # no edge passes a node, and every label finds a place
    shows_costs: bool = True


class Look:
    """Any world can be shown as the tree of its search."""

    natural_view: ViewName = "tree"

    def __init__(self, world: World) -> None:
        self._world = world

    def obstacle(self, view: ViewName) -> str | None:
        """Why that view cannot show this world. Cheap enough for every frame."""
        if view in (self.natural_view, "tree"):
            return None
        return f"This map is a {self._world.kind}, not a {view}"

    @property
    def aspect(self) -> float:
        """Its width for a height of 1, roughly."""
        return 1.3

    def ground_keys(self, theme: Theme) -> list[tuple[str, Colour]]:
        """The colours of the map itself in its natural view."""
        return []

    def placed(self, scene: Scene) -> Scene:
        """The scene with whatever its natural view needs and its file may lack."""
        return scene

    def warmed_up(self, scene: Scene) -> Scene:
        """With the slow tables worked out that its first search and frame would need."""
        return scene

    def diagram(self, scene: Scene) -> Diagram:
        graph = graph_of(self.placed(scene))
        return Diagram(graph, np.arange(graph.size), graph.names)

    def close_up(self, scene: Scene, box: Box, panes: int) -> Camera | None:
        """A camera on a query too short to be seen on the whole map."""
        return None


class _GraphLook(Look):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.natural_view = "tree" if graph.is_partial else "graph"

    def obstacle(self, view: ViewName) -> str | None:
        return None if view == "graph" else super().obstacle(view)

    def placed(self, scene: Scene) -> Scene:
        return laid_out(scene)

    def warmed_up(self, scene: Scene) -> Scene:
        from visualizer.render.graph.plan import warm_up

        if (graph := graph_of(scene)).tables and not graph.h_targets:
            scene = replace(with_tables_in_use(scene), settings=scene.settings)
        pose(scene).reversed()
        warm_up(scene)
        return scene


class _GridLook(Look):
    natural_view = "grid"

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid

    def obstacle(self, view: ViewName) -> str | None:
        if view != "graph":
            return super().obstacle(view)
        if (free := self._grid.free_cells) > MOST_CELLS:
            return f"This grid has {free:,} free cells; the Graph view shows up to {MOST_CELLS:,}"
        return None

    @property
    def aspect(self) -> float:
        return self._grid.columns / self._grid.rows

    def ground_keys(self, theme: Theme) -> list[tuple[str, Colour]]:
        return [
            ("Wall", theme.wall),
            *[("Unknown", theme.unknown)] * (self._grid.unknown is not None),
            *[("Margin", margin_fill(theme))] * bool(self._grid.radius),
        ]

    def diagram(self, scene: Scene) -> Diagram:
        graph, ids = graph_of(grid_as_graph(scene)), np.flatnonzero(self._grid.cells)
        return Diagram(
            graph,
            ids,
            tuple(map(self._grid.short_label, ids.tolist())),
            allows_leaps=True,
            is_evenly_spaced=True,
            shows_costs=bool((graph.costs != 1).any()),
        )

    def close_up(self, scene: Scene, box: Box, panes: int) -> Camera | None:
        grid = self._grid
        (row, column), (to_row, to_column) = map(grid.cell, scene.ends[:2])
        span = 3 * max(abs(to_row - row), abs(to_column - column), 8)
        if span > max(grid.rows, grid.columns) / 2:
            return None
        middle = (column + to_column + 1) / 2, (row + to_row + 1) / 2
        return Camera(*middle, min(box.width, box.height) / span / min(panes, 2))


class _PuzzleLook(Look):
    natural_view = "state"


_LOOKS: dict[str, Callable[[Any], Look]] = {
    "grid": _GridLook,
    "graph": _GraphLook,
    "puzzle": _PuzzleLook,
}


def has_states(scene: Scene) -> bool:
    """Whether its search is among states that are more than places."""
    return not scene.world.needs_targets or scene.settings.visit != "any"


def views_of(scene: Scene) -> list[ViewName]:
    """Those that are worth offering."""
    of_maps: list[ViewName] = ["grid", "graph"] if scene.world.needs_targets else []
    return [*of_maps, "state", "tree"] if has_states(scene) else [*of_maps, "tree"]


def overlays_of(scene: Scene, view: ViewName) -> tuple[Overlay, ...]:
    """Those that the view can draw. Of states, only the tree shows enough to be shaded."""
    if scene.settings.is_walk:
        return ()
    if view == "state":
        return ("overestimates",)
    offered = get_args(Overlay) if view == "tree" or not has_states(scene) else ()
    return tuple(name for name in offered if name != "distance" or view == "grid")


def view_obstacle(scene: Scene, view: ViewName) -> str | None:
    if scene.settings.is_walk and isinstance(scene.world, Grid) and view != "grid":
        return "A walk is shown in the Grid view"
    if view != "state":
        return look_of(scene.world).obstacle(view)
    if has_states(scene):
        return None
    return "The State view shows a puzzle, or a map on which every target is to be visited"


def look_of(world: World) -> Look:
    return _LOOKS.get(world.kind, Look)(world)
