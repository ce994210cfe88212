"""A `ReportedSearch` as an algorithm, so that it ends in the same trace as any other search."""

from functools import partial
from itertools import chain, pairwise
from typing import Any

import numpy as np

from visualizer.search.frontier import Frontier
from visualizer.search.frontier.order import Order
from visualizer.search.frontier.repeats import NOT_ON_PATH, REOPEN
from visualizer.search.log import NOBODY, Search
from visualizer.search.problem import Problem
from visualizer.search.promises import Guarantee
from visualizer.search.reported.report import ReportedSearch
from visualizer.world.numbers import scaled
from visualizer.world.settings import Settings

_LISTING = """
    start    | the {0} begins
    select   | it selects a node:
    children |   for each child that it tells of:
    open     |     open it, with the {0}'s own values
    fail     | the {0} ends
"""


def replaying(report: ReportedSearch) -> dict[str, Any]:
    """The fields of an `Algorithm` that plays the report, all but its name and title."""
    promise = f"Nothing is promised: these are the {report.teller}'s own steps and values."
    return {
        "search": partial(_replay, report),
        "order": Order("reported", report=report),
        "repeats": NOT_ON_PATH if report.is_tree else REOPEN,
        "listing": _LISTING.format(report.teller),
        "guarantee": lambda given: Guarantee(promise, complete=False),
        "uses": (),
    }


def _replay(
    report: ReportedSearch, problem: Problem, frontier: Frontier, settings: Settings
) -> Search:
    """The program kept its own lists, so this writes to the log itself."""
    log, nodes, parents, selected = frontier.log, report.nodes, report.parents, NOBODY
    g = report.g if problem.scale == 1 else scaled(np.asarray(report.g), problem.scale).data
    spans = pairwise(chain(report.firsts, [len(nodes)]))
    for step, (opening, (first, last)) in enumerate(zip(report.selected, spans, strict=True), 1):
        if step > 1:
            yield selected
        if bound := report.rounds.get(step):
            factor = 1 if bound.name == "depth" else problem.scale
            log.restart(bound._replace(value=bound.value * factor))
        elif step > 1:
            log.select(opening)
            selected = nodes[opening]
        log.nodes += nodes[first:last]
        log.costs += g[first:last]
        if parents[first:last].count(opening) < last - first:
            log.adopted += zip(range(first, last), parents[first:last], strict=True)
        if step in report.dropped:
            log.dropped += [(step, each) for each in report.dropped[step]]
        if step in report.unexpanded:
            log.leave_unexpanded()
    return report.outcome
