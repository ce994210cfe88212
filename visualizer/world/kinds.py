"""A scene's world as the kind that it is known to be."""

from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def grid_of(scene: Scene) -> Grid:
    assert isinstance(scene.world, Grid)
    return scene.world


def graph_of(scene: Scene) -> Graph:
    assert isinstance(scene.world, Graph)
    return scene.world
