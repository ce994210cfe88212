"""Compare algorithms over many queries, and each cost with the best.

searchscope bench arena.map.scen -a astar -a jps     against the published lengths
searchscope bench level.map --random 200 -a astar    between random places that a path joins

The exit status is 1 if an algorithm that guarantees the optimum gives another length.
"""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np

from visualizer.cli import options, scenes, terminal
from visualizer.cli.commands.bench_pairs import Pair, random_ends, with_best_costs
from visualizer.cli.commands.bench_runs import Answer, Maps, Task, answers
from visualizer.cli.logs import logs_in
from visualizer.errors import InputError
from visualizer.explain.results import pane_labels, show_excess
from visualizer.formats.grids.scenario import Query, load_scenario
from visualizer.formats.messages import located
from visualizer.world.numbers import show
from visualizer.world.reading import Reading
from visualizer.world.world import World

_MOST_LISTED = 10
_SURELY_MAPS = ".map", ".yaml", ".yml", ".png", ".pgm", ".json", ".csv", ".graphml", ".tmx"
_HEADINGS = (
    "algorithm",
    "optimal",
    "agree",
    "differ",
    "gave up",
    "mean excess",
    "mean expanded",
    "median time",
    "total time",
    "preparation",
)

Summary = dict[str, Any]


class _Plan(NamedTuple):
    maps: Maps
    queries: Sequence[Sequence[Query | Pair]]  # for each query, as each algorithm is asked it
    title: str
    about: dict[str, Any]


def add_options(parser: options.Parser) -> None:
    purpose = "a Moving AI scenario with its map beside it; or any map, with --random"
    options.add_map(parser, metavar="FILE.scen|MAP", help=purpose)
    options.add_search(parser, several=True)
    add = parser.add_argument
    add("--random", type=options.count, metavar="N", help="make up N queries")
    add("--seed", type=int, metavar="N", help="each gives other queries; default: 0")
    add("--limit", type=options.count, metavar="N", help="only N queries, spread over the file")
    add("--jobs", type=options.count, default=1, metavar="N", help="run in N processes")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.start or arguments.target:
        raise InputError("each query has its own endpoints: give no --start or --target")
    if logs := logs_in(arguments):
        raise InputError(f"{logs[0]} is the log of one query: compare or check takes it")
    each = [{"algorithm": "astar"} | changes for changes in options.each_algorithm(arguments)]
    plan = (_made_up if arguments.random else _published)(arguments, each)
    first = plan.queries[0][0].posed(plan.maps[plan.queries[0][0].map_name])
    # Query by query, so that a change in the machine's load falls on every algorithm alike.
    tasks = [
        Task(query, changes, arguments.time_limit)
        for asked in plan.queries
        for query, changes in zip(asked, each, strict=True)
    ]
    done: list[Answer] = []
    with terminal.progress_bar("Searching") as progress:
        for answer in answers(plan.maps, tasks, min(arguments.jobs, os.cpu_count() or 1)):
            done.append(answer)
            progress(len(done) / len(tasks))
    labels = pane_labels([first.using(**changes) for changes in each])
    summaries = [
        _summary(changes["algorithm"], label, done[place :: len(each)], first.world)
        for place, (changes, label) in enumerate(zip(each, labels, strict=True))
    ]
    passed = not any(summary["disagreements"] for summary in summaries)
    if arguments.json:
        about = plan.about | {"queries": len(plan.queries), "passed": passed}
        terminal.say_json(about | {"algorithms": summaries, "remarks": first.remarks})
    else:
        terminal.say(f"{arguments.map}: {plan.title}")
        terminal.say(terminal.columns([_HEADINGS, *map(_row, summaries)], numeric=range(2, 10)))
        for summary in summaries:
            _list_disagreements(summary)
    return 0 if passed else 1


def _published(arguments: argparse.Namespace, each: list[options.Changes]) -> _Plan:
    if arguments.map is None or arguments.seed is not None or not _is_scenario(arguments.map):
        whose = f"{arguments.map}: " if arguments.map else ""
        raise InputError(f"{whose}give a scenario (FILE.scen), or a MAP with --random N")
    if any(changes.get("moves") == 4 or changes.get("cut_corners") for changes in each):
        raise InputError("the published lengths are for 8 moves without corner cutting")
    if arguments.radius or Reading(**options.reading(arguments)) != Reading():
        raise InputError("the published lengths are for the map as it is; --random N changes that")
    with terminal.progress_bar("Reading the scenario"):
        scenario = load_scenario(arguments.map)
    queries = spread(scenario.queries, arguments.limit)
    for query in queries:
        scenario.scene_for(query)  # refuses an endpoint on a wall before any search is run
    terminal.warn(*scenario.maps[queries[0].map_name].remarks)
    title = f"{len(queries):,} of {len(scenario.queries):,} queries"
    asked = [[query] * len(each) for query in queries]
    return _Plan(scenario.maps, asked, title, {"scenario": arguments.map})


def _is_scenario(name: str) -> bool:
    """Any file but one whose suffix says that it is a map."""
    suffix = Path(name).suffix.lower()
    return suffix == ".scen" or (Path(name).is_file() and suffix not in _SURELY_MAPS)


def _made_up(arguments: argparse.Namespace, each: list[options.Changes]) -> _Plan:
    if arguments.limit:
        raise InputError("--limit is for a scenario; --random already says how many")
    scene, seed = scenes.load_map(arguments, needs_endpoints=False), arguments.seed or 0
    with located(arguments.map or arguments.problem):
        with terminal.progress_bar("Choosing the queries"):
            ends = random_ends(scene, arguments.random, seed)
        with terminal.progress_bar("Finding the best paths") as progress:
            asked = with_best_costs(scene, ends, each, progress)
    title = f"{len(asked):,} random quer{'ies' if asked[1:] else 'y'}, seed {seed}"
    pairs = [list(map(scene.world.for_json, pair)) for pair in ends]
    about = {"map": arguments.map, "seed": seed, "pairs": pairs}
    return _Plan({Pair.map_name: scene}, asked, title, about)


def spread(queries: list[Query], limit: int | None) -> list[Query]:
    """A scenario goes from short queries to long ones, so its first few would mislead."""
    places = np.linspace(0, len(queries) - 1, min(limit or len(queries), len(queries)))
    return [queries[round(place)] for place in places.tolist()]


def _summary(algorithm: str, label: str, own: list[Answer], world: World) -> Summary:
    excesses = [
        0.0 if answer.agrees else answer.cost / answer.query.length - 1
        for answer in own
        if answer.cost is not None and answer.query.length
    ]
    return {
        "algorithm": algorithm,
        "label": label,
        "optimal": all(answer.promised for answer in own),
        "agree": sum(answer.agrees for answer in own),
        "differ": sum(answer.differs for answer in own),
        "gave_up": sum(answer.status == "gave up" for answer in own),
        "mean_excess": fmean(excesses) if excesses else None,
        "mean_expanded": fmean(answer.expanded for answer in own),
        "median_seconds": median(answer.seconds for answer in own),
        "seconds": sum(answer.seconds for answer in own),
        "preparation_seconds": max(answer.preparation for answer in own),
        "disagreements": [_disagreement(a, world) for a in own if a.promised and a.differs],
    }


def _disagreement(answer: Answer, world: World) -> dict[str, Any]:
    query = answer.query
    if isinstance(query, Pair):
        start, target = map(world.for_json, (query.start, query.target))
        return {"start": start, "target": target, "best": query.length, "cost": answer.cost}
    return {
        "line": query.line,
        "start": query.start,
        "target": query.target,
        "published": None if query.unreachable else query.length,
        "cost": answer.cost,
    }


def _row(summary: Summary) -> list[str]:
    return [
        summary["label"],
        "yes" if summary["optimal"] else "no",
        *(f"{summary[key]:,}" for key in ("agree", "differ", "gave_up")),
        show_excess(summary["mean_excess"]),
        f"{summary['mean_expanded']:,.0f}",
        *(terminal.duration(summary[key]) for key in ("median_seconds", "seconds")),
        terminal.duration(before) if (before := summary["preparation_seconds"]) else "",
    ]


def _list_disagreements(summary: Summary) -> None:
    for wrong in summary["disagreements"][:_MOST_LISTED]:
        source = "best" if "best" in wrong else "published"
        ours, theirs = (
            "no path" if cost is None else show(cost, 6) for cost in (wrong["cost"], wrong[source])
        )
        line = f"line {wrong['line']}, " if "line" in wrong else ""
        query = f"{line}{wrong['start']} to {wrong['target']}"
        terminal.say(f"{summary['label']} disagrees on {query}: {ours}, {source} {theirs}")
    if (more := len(summary["disagreements"]) - _MOST_LISTED) > 0:
        terminal.say(f"… and on {more:,} more; --json lists them all")
