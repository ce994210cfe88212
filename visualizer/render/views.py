"""The views, by name."""

from collections.abc import Callable

from visualizer.render.graph import GraphView
from visualizer.render.grid_view import GridView
from visualizer.render.tree import TreeView
from visualizer.render.view import View, ViewName
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

_VIEWS: dict[ViewName, Callable[[], View]] = {
    "grid": GridView,
    "graph": GraphView,
    "tree": TreeView,
}


def make_view(name: ViewName) -> View:
    return _VIEWS[name]()


def natural_view(scene: Scene) -> ViewName:
    """The view that a scene opens in."""
    return "grid" if isinstance(scene.world, Grid) else "graph"
