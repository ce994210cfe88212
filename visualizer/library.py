"""The functions behind `import visualizer`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, cast

from visualizer import formats
from visualizer.errors import InputError
from visualizer.explain.heuristic_report import Report, check_heuristics
from visualizer.explain.heuristic_report.checking import ROWS
from visualizer.posing import all_targets, as_heuristic, posed
from visualizer.search.record.steps import Step, steps_of
from visualizer.search.record.trace import Trace
from visualizer.search.registry import as_walk, find_algorithm
from visualizer.search.walking.walk import Walk
from visualizer.user_code.lookup import trace_of
from visualizer.world.estimating.heuristics import Heuristic
from visualizer.world.scene import Scene, is_log

Function = Callable[..., object]


def load(
    source: Any,
    *,
    as_: str | None = None,
    legend: str = "",
    wall: int | None = None,
    layer: str | None = None,
    directed: bool | None = None,
    cost: str | None = None,
    heuristic: str | Path | None = None,
    positions: str | Path | None = None,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
) -> Scene:
    """Read a map file, a bundled example by its name, or an array or a list of rows.

    The keywords are the commands' options. Endpoints may tell how a doubtful file is meant.

    >>> solve(load(["@.x", "x.$"], legend="@=start,$=target")).path
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    read = formats.load if isinstance(source, str | PathLike) else formats.from_rows
    ends = all_targets(target, targets)
    files = {"h_file": heuristic and str(heuristic), "positions_file": positions and str(positions)}
    told = {"kind": as_, "legend": legend, "wall": wall, "layer": layer, "cost": cost}
    scene = read(
        source, directed=directed, keeps_arrows=True, start=start, targets=ends, **told, **files
    )
    return scene.between(start, *ends)


def solve(
    world: Any,
    algorithm: str | Function | None = None,
    *,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    **options: Any,
) -> Trace:
    """Search a loaded map, rows of cells, a graph or a problem, and return the recorded trace.

    The algorithm is a name, a .py file, or a function like `search(problem)`.

    >>> trace = solve(load("greedy-maze"), "greedy")
    >>> trace.status, "".join(trace.path), trace.cost, trace.expanded
    ('found', 'SBEFGILT', 7.0, 7)
    """
    return _search(world, algorithm, start, target, targets, is_for_answer=True, **options).finish()


def steps(
    world: Any,
    algorithm: str | Function | None = None,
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
    return steps_of(_search(world, algorithm, start, target, targets, **options))


def walk(
    world: Any,
    algorithm: str | None = None,
    *,
    sight: int | None = None,
    start: Any = None,
    target: Any = None,
    targets: Iterable[Any] = (),
    **options: Any,
) -> Walk:
    """Walk an agent that sees `sight` cells around it, with "dstar-lite" or "astar".

    >>> found = walk(load(["S..", ".#.", ".#T"]), sight=1)
    >>> found.status, found.cost, found.plans
    ('found', 4.0, 2)
    """
    scene = posed(world, start, target, targets, **options)
    changes: dict[str, Any] = {} if sight is None else {"sight": sight}
    if algorithm is not None:
        changes["algorithm"] = find_algorithm(str(algorithm)).name
    return Walk(scene.using(**as_walk(changes, scene.settings))).finish()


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
    scene = posed(world, start, target, targets, **options)
    wanted = _heuristics([*several, *[heuristic] * (heuristic is not None)], scene)
    return check_heuristics(scene, wanted, rows)


def _heuristics(given: Any, scene: Scene) -> list[str | Heuristic]:
    if isinstance(given, list | tuple):
        return [each for part in given for each in _heuristics(part, scene)]
    parts = given.values() if isinstance(given, Mapping) else ()
    if not parts or not all(callable(part) or isinstance(part, Mapping) for part in parts):
        return [as_heuristic(given, scene)]
    made = (cast(Heuristic, as_heuristic(part, scene)) for part in parts)
    return [replace(h, name=str(name)) for name, h in zip(given, made, strict=True)]


def _require_ends(trace: Trace, scene: Scene, start: Any, target: Any, targets: Any) -> None:
    """A log brings its own, which must not silently replace any that were asked for."""
    own = trace.problem
    has_targets = target is not None or bool(targets)
    if (start is not None and own.start != scene.start) or (
        has_targets and own.targets != scene.targets
    ):
        raise InputError(f"{trace.algorithm.title} searches between other endpoints than those")


def _search(world: Any, algorithm: str | Function | None, *ends: Any, **options: Any) -> Trace:
    if not callable(algorithm):
        trace = trace_of(scene := posed(world, *ends, **options, algorithm=algorithm))
        if is_log(scene.settings.algorithm):
            _require_ends(trace, scene, *ends)
        return trace
    from visualizer.user_code.function import trace_of_function

    return trace_of_function(posed(world, *ends, **options), algorithm)
