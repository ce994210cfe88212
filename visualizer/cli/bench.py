"""Run a Moving AI scenario file, and compare each cost with the published length.

The exit status is 1 if an algorithm that guarantees the optimum gives another length.
"""

import argparse
import os
from statistics import fmean, median
from typing import Any

import numpy as np

from visualizer.cli import options, terminal
from visualizer.cli.bench_runs import Answer, Task, answers
from visualizer.errors import InputError
from visualizer.explain.results import pane_labels, show_excess
from visualizer.formats.grids.scenario import Query, load_scenario
from visualizer.world.numbers import show

_MOST_LISTED = 10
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


def add_options(parser: options.Parser) -> None:
    add = parser.add_argument
    add("scenario", metavar="FILE.scen", help="with its map beside it")
    options.add_search(parser, several=True)
    add("--limit", type=options.count, metavar="N", help="only N queries, spread over the file")
    add("--jobs", type=options.count, default=1, metavar="N", help="run in N processes")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    each = [{"algorithm": "astar"} | changes for changes in options.each_algorithm(arguments)]
    if any(changes.get("moves") == 4 or changes.get("cut_corners") for changes in each):
        raise InputError("the published lengths are for 8 moves without corner cutting")
    scenario = load_scenario(arguments.scenario)
    queries = spread(scenario.queries, arguments.limit)
    first = scenario.scene_for(queries[0])
    terminal.warn(*first.remarks)
    # Query by query, so that a change in the machine's load falls on every algorithm alike.
    tasks = [Task(query, changes, arguments.time_limit) for query in queries for changes in each]
    done: list[Answer] = []
    with terminal.progress_bar("Searching") as progress:
        for answer in answers(scenario, tasks, min(arguments.jobs, os.cpu_count() or 1)):
            done.append(answer)
            progress(len(done) / len(tasks))
    labels = pane_labels([first.using(**changes) for changes in each])
    summaries = [
        _summary(changes["algorithm"], label, done[place :: len(each)])
        for place, (changes, label) in enumerate(zip(each, labels, strict=True))
    ]
    passed = not any(summary["disagreements"] for summary in summaries)
    if arguments.json:
        about = {"scenario": arguments.scenario, "queries": len(queries), "passed": passed}
        terminal.say_json(about | {"algorithms": summaries, "remarks": first.remarks})
    else:
        terminal.say(f"{arguments.scenario}: {len(queries):,} of {len(scenario.queries):,} queries")
        terminal.say(terminal.columns([_HEADINGS, *map(_row, summaries)], numeric=range(2, 10)))
        for summary in summaries:
            _list_disagreements(summary)
    return 0 if passed else 1


def spread(queries: list[Query], limit: int | None) -> list[Query]:
    """A scenario goes from short queries to long ones, so its first few would mislead."""
    places = np.linspace(0, len(queries) - 1, min(limit or len(queries), len(queries)))
    return [queries[round(place)] for place in places.tolist()]


def _summary(algorithm: str, label: str, own: list[Answer]) -> Summary:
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
        "disagreements": [_disagreement(a) for a in own if a.promised and a.differs],
    }


def _disagreement(answer: Answer) -> dict[str, Any]:
    query = answer.query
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
        ours, theirs = (
            "no path" if cost is None else show(cost, 6)
            for cost in (wrong["cost"], wrong["published"])
        )
        query = f"line {wrong['line']}, {wrong['start']} to {wrong['target']}"
        terminal.say(f"{summary['label']} disagrees on {query}: {ours}, published {theirs}")
    if (more := len(summary["disagreements"]) - _MOST_LISTED) > 0:
        terminal.say(f"… and on {more:,} more; --json lists them all")
