"""Run several algorithms or heuristics on one map, and print one row for each.

With no --algorithm, every built-in one runs, for at most 10 seconds each (2 on a puzzle).
--time-limit sets that time, and here applies to every algorithm.
With several heuristics, or --heuristic all, A* runs with each. b* is the effective branching
factor.
"""

import argparse
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from visualizer.cli import options, scenes, terminal
from visualizer.cli.text.figures import cost_fields, show_cost
from visualizer.errors import InputError
from visualizer.explain.results import (
    Result,
    pane_labels,
    result_of,
    show_branching,
    show_excess,
    with_each_heuristic,
)
from visualizer.explain.verdict import needs_reference
from visualizer.search.record.history import History
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import obstacle_to, settings_used
from visualizer.search.true_costs.reference import Reference
from visualizer.world.arrays import Ints
from visualizer.world.numbers import decimals_apart
from visualizer.world.scene import Scene, is_external

_SENSIBLE_SECONDS = 10.0
_PUZZLE_SECONDS = 2.0  # most uninformed searches would use all of any time
_BAR = 12  # characters
_HEADINGS = (
    "algorithm",
    "status",
    "cost",
    "excess",
    "expanded",
    "",
    "b*",
    "largest opened",
    "time",
    "preparation",
    "",
)


class Entrant(NamedTuple):
    scene: Scene
    label: str
    result: Result | None  # None if the algorithm cannot serve the map
    reason: str
    route: Ints | None = None


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    options.add_search(parser, several=True, several_h=True)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    posed, limit = _searches(arguments)
    references: dict[tuple[int, bool], Reference] = {}
    rows = []
    with terminal.progress_bar("Comparing") as progress:
        for scene, label in zip(posed, pane_labels(posed), strict=True):
            if (moves := (scene.settings.moves, scene.settings.cut_corners)) not in references:
                references[moves] = Reference(scene)
            rows.append(_row(scene, label, references[moves], limit))
            progress(len(rows) / len(posed))
    if not any(row.result for row in rows):
        raise InputError(f"{arguments.map or arguments.problem}: {rows[0].reason}")
    if arguments.json:
        terminal.say_json(list(map(_as_json, rows)))
    else:
        terminal.say(_table(rows))
    return 0 if any(row.result and row.result.status == "found" for row in rows) else 1


def _searches(arguments: argparse.Namespace) -> tuple[list[Scene], float | None]:
    """What is to be compared, and the seconds that each may take."""
    each, limit = options.each_algorithm(arguments), arguments.time_limit
    loaded, names = scenes.load_map(arguments), arguments.heuristics
    if len(names) == 1 and names != ["all"]:
        each, names = [{"heuristic": names[0]} | changes for changes in each], []
    if names and not arguments.algorithm:
        each = [each[0] | {"algorithm": "astar"}]
    elif not arguments.algorithm:
        each = [each[0] | {"algorithm": name} for name in ALGORITHMS]
        is_map = loaded.world.needs_targets and loaded.using(**each[0]).settings.visit == "any"
        limit = limit or (_SENSIBLE_SECONDS if is_map else _PUZZLE_SECONDS)
    posed = [loaded.using(**changes) for changes in each]
    for scene, changes in zip(posed, each, strict=True):
        built_in = ALGORITHMS.get(scene.settings.algorithm)
        if built_in and "repeats" in changes.keys() - built_in.settings_used(scene.settings):
            terminal.warn(f"--repeats has no effect on {built_in.title}.")
    posed = [
        variant
        for scene, changes in zip(posed, each, strict=True)
        for variant in _variants(scene, [] if "heuristic" in changes else names)
    ]
    return posed, limit


def _variants(scene: Scene, heuristics: list[str]) -> list[Scene]:
    uses_h = is_external(scene.settings.algorithm) or "heuristic" in settings_used(scene)
    return with_each_heuristic(scene, heuristics) if heuristics and uses_h else [scene]


def _row(scene: Scene, label: str, best: Reference, limit: float | None) -> Entrant:
    built_in = ALGORITHMS.get(scene.settings.algorithm)
    if built_in and (obstacle := obstacle_to(scene, built_in)):
        return Entrant(scene, label, None, obstacle.reason)
    # A fresh world has no tables, so that no row's time gains from the work of an earlier one.
    trace = scenes.start_search(scene.for_sending(), limit)
    if limit and built_in:
        trace.run_for(limit)
    else:
        trace.finish()
    best_cost = trace.search_cost
    if best_cost is not None and needs_reference(trace):
        best_cost = best.finish().cost
    history = History(trace)
    history.update()
    result = result_of(trace, best_cost, history.largest_opened, label)
    if not trace.done:
        reason = f"it was stopped after {limit:g} s (--time-limit)"
        return Entrant(scene, label, replace(result, status="gave up"), reason)
    return Entrant(scene, label, result, trace.outcome.reason, trace.path_places)


def _as_json(row: Entrant) -> dict[str, Any]:
    figures = dict.fromkeys(Result.__annotations__) | {"label": row.label, "status": "cannot run"}
    return {
        "algorithm": row.scene.settings.algorithm,
        **(asdict(row.result) if row.result else figures),
        **cost_fields(row.result.cost if row.result else None, row.route, row.scene.world),
        "reason": row.reason or None,
        "remarks": row.scene.remarks,
    }


def _table(rows: list[Entrant]) -> str:
    results = [row.result for row in rows if row.result]
    # A search that gave up after countless steps would flatten every other bar.
    most = max([1, *(result.expanded for result in results if result.status != "gave up")])
    decimals = decimals_apart((result.cost or 0 for result in results), least=3)
    lines, factors = [list(_HEADINGS)], iter(show_branching(results))
    for scene, label, result, reason, route in rows:
        if result is None:
            lines.append([label, "cannot run", *[""] * 8, reason])
            continue
        cost, excess = (
            show_cost(result.cost, route, scene.world, decimals),
            show_excess(result.excess),
        )
        bar = "█" * min(_BAR, round(_BAR * result.expanded / most))
        work = f"{result.expanded:,}", bar, next(factors), f"{result.largest_opened:,}"
        time = "" if result.seconds is None else terminal.duration(result.seconds)
        before = terminal.duration(result.preparation_seconds) if result.preparation_seconds else ""
        lines.append([label, result.status, cost, excess, *work, time, before, reason])
    return terminal.columns(lines, numeric=(2, 3, 4, 6, 7, 8, 9))
