"""From the name in a scene's settings to a search."""

from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.world.scene import Scene


def trace_of(scene: Scene) -> Trace:
    """The scene's search, not yet run."""
    return Trace(scene, find_algorithm(scene.settings.algorithm))
