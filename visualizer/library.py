"""The functions behind `import visualizer`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from visualizer import formats
from visualizer.errors import InputError
from visualizer.search.record.steps import Step, steps_of
from visualizer.search.record.trace import Trace
from visualizer.teach.lookup import trace_of
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def load(source: str | Path, *, wall: int | None = None, directed: bool = False) -> Scene:
    """Read a map file, or a bundled example by its name."""
    return formats.load(source, wall=wall, directed=directed)


def solve(
    world: Any,
    algorithm: str | None = None,
    *,
    start: Any = None,
    target: Any = None,
    **options: Any,
) -> Trace:
    """Search a loaded map or a networkx graph, and return the recorded trace.

    >>> trace = solve(load("greedy-maze"), "greedy")
    >>> trace.status, "".join(trace.path), trace.cost, trace.expanded
    ('found', 'SBEFGILT', 7.0, 7)
    """
    return trace_of(_scene(world, algorithm, start, target, options)).finish()


def steps(
    world: Any,
    algorithm: str | None = None,
    *,
    start: Any = None,
    target: Any = None,
    **options: Any,
) -> Iterator[Step]:
    """Search lazily, one step at a time.

    >>> [(step.selected, step.opened) for step in steps(load("greedy-maze"), "greedy")][:3]
    [(None, ['S']), ('S', ['B', 'D']), ('B', ['E', 'D'])]
    """
    return steps_of(trace_of(_scene(world, algorithm, start, target, options)))


def _scene(
    world: Any, algorithm: str | None, start: Any, target: Any, options: dict[str, Any]
) -> Scene:
    if isinstance(world, Grid | Graph):
        world = Scene(world)
    elif hasattr(world, "is_multigraph"):
        from visualizer.formats.networkx_graph import from_networkx

        scene = from_networkx(world)
        assert isinstance(scene.world, Graph)
        world = replace(scene, world=replace(scene.world, originals=tuple(world)))
    elif not isinstance(world, Scene):
        raise InputError(f"give a map from load() or a networkx graph, not {type(world).__name__}")
    if algorithm is not None:
        options["algorithm"] = str(algorithm)
    known = vars(world.settings)
    if unknown := options.keys() - known:
        raise InputError(f"there is no option '{min(unknown)}'; choose from {', '.join(known)}")
    posed: Scene = world.between(start, target).using(**options)
    return posed
