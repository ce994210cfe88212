"""From what a caller gives the library to a scene."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

import numpy as np

from visualizer import formats
from visualizer.errors import InputError
from visualizer.search.registry import as_walk, find_algorithm
from visualizer.world.estimating.heuristics import Function, Heuristic
from visualizer.world.puzzle import Puzzle
from visualizer.world.rules import is_problem
from visualizer.world.scene import Scene, is_external
from visualizer.world.settings import Settings
from visualizer.world.world import World

_OF_ROWS = "legend", "wall"
_OF_GRAPHS = "directed", "cost"
_OF_READERS = *_OF_ROWS, *_OF_GRAPHS
_KNOWN = (*(setting.name for setting in fields(Settings)), "xy", "radius", *_OF_READERS)


def posed(
    world: Any,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    *,
    is_for_answer: bool = False,
    **options: Any,
) -> Scene:
    """If it `is_for_answer`, a doubtful map passes when its readings give one path and cost."""
    if unknown := options.keys() - _KNOWN:
        raise InputError(f"there is no option '{min(unknown)}'; choose from {', '.join(_KNOWN)}")
    if (algorithm := options.pop("algorithm", None)) is not None:
        name = str(algorithm)
        options["algorithm"] = name if is_external(name) else find_algorithm(name).name
    ends = all_targets(target, targets)
    xy, radius = options.pop("xy", None), options.pop("radius", None)
    reading = {name: options.pop(name) for name in _OF_READERS if name in options}
    is_comparable = is_for_answer and not radius and isinstance(options.get("heuristic", ""), str)
    search = options if is_comparable else None
    scene = _read(world, reading, start=start, targets=ends, xy=xy, search=search)
    scene = scene.in_units(xy, radius).between(start, *ends)
    if closed := scene.closed_end:
        raise InputError(closed)
    if options.get("heuristic") is not None:
        options["heuristic"] = as_heuristic(options["heuristic"], scene)
    return scene.using(**as_walk(options, scene.settings) if "sight" in options else options)


def all_targets(target: Any, targets: Iterable[Any]) -> tuple[Any, ...]:
    if isinstance(targets, str) or not hasattr(targets, "__iter__"):
        raise InputError("targets must be a list of nodes; for one node there is target")
    return tuple(each for each in (target, *targets) if each is not None)


def as_heuristic(given: Any, scene: Scene) -> str | Heuristic:
    if isinstance(given, str | Heuristic):
        return given
    if isinstance(given, Mapping):
        return Function("given", "Given", guess=lambda node: given.get(node, 0))
    if callable(given):
        name = getattr(given, "__name__", "given").replace("<lambda>", "given")
        return Function(name, name, guess=scene.world.as_guess(given))
    raise InputError(f"heuristic must be a name, a function or a dict, not {given!r:.40}")


def _read(world: Any, reading: dict[str, Any], **query: Any) -> Scene:
    """The scene for a world of any kind, whose endpoints may tell how it is meant."""
    if isinstance(world, Scene) and not reading:
        return formats.read_for(world, **query)
    of_graph = {name: reading.pop(name) for name in _OF_GRAPHS if name in reading}
    if isinstance(world, Mapping) or hasattr(world, "is_multigraph"):
        from visualizer.formats.graphs.in_memory import from_object

        world = from_object(world, **of_graph)
    elif of_graph:
        raise InputError(f"give {min(of_graph)} to load(), or with a dict or a networkx graph")
    if isinstance(world, np.ndarray | list | tuple):
        return formats.from_rows(world, **reading, **query)
    if reading:
        raise InputError(f"give {min(reading)} to load(), or with an array or a list of rows")
    return _scene(world)


def _scene(world: Any) -> Scene:
    if isinstance(world, Scene):
        return world
    if isinstance(world, World):
        return Scene(world)
    if is_problem(world):
        return Scene(Puzzle(getattr(world, "__name__", type(world).__name__), lambda: world), 0)
    kinds = "a map from load(), an array, a list of rows, a dict of neighbours, a networkx graph"
    problem = "a problem with start, is_goal and neighbors"
    raise InputError(f"give {kinds}, or {problem}, not {type(world).__name__}")
