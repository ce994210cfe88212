"""What an algorithm sees of a world: a start, a target, moves with their costs, and h."""

from visualizer.search.problems.base import Problem
from visualizer.search.problems.on_graph import GraphProblem
from visualizer.search.problems.on_grid import GridProblem
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

__all__ = ["Problem", "pose"]


def pose(scene: Scene, backward: bool = False) -> Problem:
    kind = GridProblem if isinstance(scene.world, Grid) else GraphProblem
    return kind(scene, backward)
