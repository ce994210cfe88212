"""The functions behind `import visualizer`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, cast

from visualizer import formats
from visualizer.errors import InputError
from visualizer.explain.heuristic_report import Report, check_heuristics
from visualizer.explain.heuristic_report.checking import ROWS
from visualizer.search.record.steps import Step, steps_of
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.user_code.lookup import trace_of
from visualizer.world.graph_edits import graph_of
from visualizer.world.heuristics import Function, Heuristic
from visualizer.world.puzzle import Puzzle
from visualizer.world.rules import is_problem
from visualizer.world.scene import Scene, is_code
from visualizer.world.settings import Settings
from visualizer.world.world import World


def load(source: str | Path, *, wall: int | None = None, directed: bool = False) -> Scene:
    """Read a map file, or a bundled example by its name."""
    return formats.load(source, wall=wall, directed=directed)


def solve(
    world: Any,
    algorithm: str | None = None,
    *,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    **options: Any,
) -> Trace:
    """Search a loaded map, a networkx graph or a problem, and return the recorded trace.

    >>> trace = solve(load("greedy-maze"), "greedy")
    >>> trace.status, "".join(trace.path), trace.cost, trace.expanded
    ('found', 'SBEFGILT', 7.0, 7)
    """
    return _search(world, algorithm, (start, target, *_several(targets)), options).finish()


def steps(
    world: Any,
    algorithm: str | None = None,
    *,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    **options: Any,
) -> Iterator[Step]:
    """Search lazily, one step at a time.

    >>> [(step.selected, step.opened) for step in steps(load("greedy-maze"), "greedy")][:3]
    [(None, ['S']), ('S', ['B', 'D']), ('B', ['E', 'D'])]
    """
    return steps_of(_search(world, algorithm, (start, target, *_several(targets)), options))


def heuristics(
    world: Any,
    *several: Any,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    heuristic: Any = None,
    rows: int = ROWS,
    **options: Any,
) -> Report:
    """Check heuristics against the true cost: by default, all that suit the world.

    Each is a name, a function or a dict of values. A dict of functions or dicts names them.

    >>> report = heuristics(load("overestimate"), "table", {"mine": {"S": 1}})
    >>> report["table"].admissible, report["table"].overestimate.node, report["mine"].consistent
    (False, 'A', True)
    """
    if type(rows) is not int or rows < 1:
        raise InputError(f"rows must be a whole number from 1 up, not {rows!r}")
    scene = _posed(world, (start, target, *_several(targets)), options)
    given = [
        each
        for one in (*several, *[heuristic] * (heuristic is not None))
        for each in (one if isinstance(one, list | tuple) else [one])
    ]
    wanted: list[str | Heuristic] = []
    for each in given:
        parts = each.values() if isinstance(each, Mapping) else ()
        if parts and all(callable(part) or isinstance(part, Mapping) for part in parts):
            made = (cast(Heuristic, _heuristic(part, scene)) for part in parts)
            wanted += [replace(h, name=str(name)) for name, h in zip(each, made, strict=True)]
        else:
            wanted.append(_heuristic(each, scene))
    return check_heuristics(scene, wanted, rows)


def _several(targets: Iterable[Any]) -> Iterable[Any]:
    if isinstance(targets, str) or not isinstance(targets, Iterable):
        raise InputError("targets must be a list of nodes; for one node there is target")
    return targets


def _search(
    world: Any, algorithm: str | None, ends: tuple[Any, ...], options: dict[str, Any]
) -> Trace:
    if algorithm is not None:
        name = str(algorithm)
        options["algorithm"] = name if is_code(name) else find_algorithm(name).name
    return trace_of(_posed(world, ends, options))


def _posed(world: Any, ends: tuple[Any, ...], options: dict[str, Any]) -> Scene:
    known = [*(setting.name for setting in fields(Settings)), "xy", "radius"]
    if unknown := options.keys() - known:
        raise InputError(f"there is no option '{min(unknown)}'; choose from {', '.join(known)}")
    scene = _scene(world).in_units(options.pop("xy", None), options.pop("radius", None))
    if closed := (scene := scene.between(*ends)).closed_end:
        raise InputError(closed)
    if options.get("heuristic") is not None:
        options["heuristic"] = _heuristic(options["heuristic"], scene)
    return scene.using(**options)


def _heuristic(given: Any, scene: Scene) -> str | Heuristic:
    if isinstance(given, Mapping):
        return Function("given", "Given", guess=lambda node: given.get(node, 0))
    if callable(given):
        name = getattr(given, "__name__", "given").replace("<lambda>", "given")
        return Function(name, name, guess=scene.world.as_guess(given))
    if not isinstance(given, str | Heuristic):
        raise InputError(f"heuristic must be a name, a function or a dict, not {given!r:.40}")
    return given


def _scene(world: Any) -> Scene:
    if isinstance(world, Scene):
        return world
    if isinstance(world, World):
        return Scene(world)
    if is_problem(world):
        return Scene(Puzzle(getattr(world, "__name__", type(world).__name__), lambda: world), 0)
    if not hasattr(world, "is_multigraph"):
        kinds = (
            "a map from load(), a networkx graph, or a problem with start, is_goal and neighbors"
        )
        raise InputError(f"give {kinds}, not {type(world).__name__}")
    from visualizer.formats.graphs.networkx_graph import from_networkx

    scene = from_networkx(world)
    return replace(scene, world=replace(graph_of(scene), originals=tuple(world)))
