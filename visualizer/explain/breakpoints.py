"""The steps at which something happens, read off a trace with arrays. Each list is in order."""

from typing import Literal

import numpy as np

from visualizer.search.log import NOBODY
from visualizer.search.record.history import NEVER, History
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.arrays import Ints

NodeEvent = Literal["opened", "improved", "selected"]
_NOISE = 1e-9  # of f, as a share: sums of the same costs differ in their last digits
_FIRST_COMPARED = 1024  # steps


def node_steps(history: History, node: int, event: NodeEvent) -> Ints:
    """A node is improved by an entry that is cheaper than all before it, in its side and round."""
    trace = history.trace
    openings = np.flatnonzero(trace.nodes.values[: history.openings] == node)
    if event == "selected":
        return np.sort(history.left_at.values[openings[history.taken.values[openings]]])
    steps = np.searchsorted(trace.totals.values, openings.astype(np.int32), "right") + 1
    if event == "improved":
        searches = 2 * np.searchsorted(history.round_starts, steps, "right")
        searches += trace.sides.values[openings]
        is_better = np.zeros(len(steps), bool)
        for search in np.unique(searches).tolist():
            places = np.flatnonzero(searches == search)
            g = trace.g.values[openings[places]]
            is_better[places[1:]] = g[1:] < np.minimum.accumulate(g)[:-1]
        steps = steps[is_better]
    return np.unique(steps)


def reopening_steps(history: History) -> Ints:
    """Those that open a closed node again."""
    steps = history.reopened_at.values
    return np.unique(steps[steps != NEVER] if history.reopenings else steps[:0])


def falling_steps(history: History, after: int = 0) -> Ints:
    """Those that select a lower f than the selection before, in the same side and round."""
    trace = history.trace
    first = max(after - 2, 0)  # the sides take turns
    selected = trace.selected_openings.values[first : history.steps]
    is_selection = selected != NOBODY
    f = np.full(len(selected), -np.inf)  # nothing falls from a restart
    f[is_selection] = Snapshot(history, 1).values(selected[is_selection])[2]
    sides = trace.sides.values[selected] if trace.way_back else None
    falls = np.zeros(len(selected), bool)
    for places in [slice(None)] if sides is None else [(sides == s) & is_selection for s in (0, 1)]:
        own = f[places]
        fell = np.zeros(len(own), bool)
        fell[1:] = own[1:] + _NOISE * np.abs(own[1:].clip(0)) < own[:-1]
        falls[places] = fell
    steps = np.flatnonzero(falls & is_selection) + first + 1
    return steps[steps > after]


def first_difference(one: History, other: History) -> int | None:
    """The first step at which two searches select different nodes, or only one goes on."""
    both, first, count = min(one.steps, other.steps), 0, _FIRST_COMPARED
    while first < both:
        steps = slice(first, min(first + count, both))
        if len(apart := np.flatnonzero(_selected(one, steps) != _selected(other, steps))):
            return first + int(apart[0]) + 1
        first, count = steps.stop, 4 * count
    shorter = one if one.steps == both else other
    return both + 1 if one.steps != other.steps and shorter.is_whole else None


def _selected(history: History, steps: slice) -> Ints:
    openings = history.trace.selected_openings.values[steps]
    return np.where(openings == NOBODY, NOBODY, history.trace.nodes.values[openings])
