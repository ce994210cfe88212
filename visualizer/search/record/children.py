"""What became of each child in a step.

Storing every child that is passed over would cost more than the search. So unless the record
gives the reason itself, it is read off the search's rule for repeats and the lists at that step.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Opening, Snapshot

Opened = Literal["new", "again", "lowered", "reopened", "moved"]
PassedOver = Literal[
    "opened", "no cheaper", "ignored", "closed", "sealed", "dropped", "on path", "beyond", "known"
]


@dataclass(frozen=True)
class Child:
    node: int
    fate: Opened | PassedOver
    opening: Opening | None = None  # if it was opened in this step
    offered: float = 0.0  # its new g, or the f that was past the bound
    against: float = 0.0  # its old g, or the bound


def children_of(before: Snapshot, after: Snapshot, selected: Opening) -> list[Child]:
    trace = after.trace
    if trace.report:
        return _reported(before, after, trace.report.implied)
    problem = trace.way_back if selected.backward and trace.way_back else trace.problem
    parent = selected.node if selected.parent is None else selected.parent
    children = list(problem.children_after(parent, selected.node))
    made = {
        each.node: each for each in after.openings(np.arange(before.generated, after.generated))
    }
    if after.is_last and trace.outcome.end >= before.generated and not trace.way_back:
        nodes, goal = [node for node, _ in children], trace.nodes.values[trace.outcome.end]
        del children[nodes.index(goal) + 1 if goal in nodes else len(nodes) :]  # it stopped there
    nodes = [node for node, _ in children]
    earlier = before.latest(np.array(nodes, np.int64), int(selected.backward)).tolist()
    beyond, told = trace.beyond.during(after.step).tolist(), []
    for (node, cost), old in zip(children, earlier, strict=True):
        g, opening = trace.g.values[selected.number] + cost, made.pop(node, None)
        old_g = trace.g.values[old] / problem.scale
        if opening:
            told.append(Child(node, _how_opened(after, old), opening, opening.g, old_g))
        elif node in beyond and after.bound:
            f = (g + problem.estimate(node)) / problem.scale
            told.append(Child(node, "beyond", None, f, after.bound.value))
        else:
            fate = _why_passed_over(after, old, is_cheaper=g < trace.g.values[old])
            told.append(Child(node, fate, None, g / problem.scale, old_g))
    return told


def _reported(before: Snapshot, after: Snapshot, implied: set[int]) -> list[Child]:
    """Only those that the program told of."""
    made = after.openings([n for n in range(before.generated, after.generated) if n not in implied])
    earlier = before.latest(np.array([each.node for each in made], np.int64)).tolist()
    told = []
    for each, old in zip(made, earlier, strict=True):
        fate, old_g = _how_opened(after, old), after.openings([max(old, 0)])[0].g
        is_no_cheaper = fate in ("lowered", "reopened") and each.g >= old_g
        told.append(Child(each.node, "again" if is_no_cheaper else fate, each, each.g, old_g))
    return told


def _state(after: Snapshot, opening: int) -> Literal["unseen", "opened", "closed", "dropped"]:
    """Of the node whose latest opening before this step that is."""
    history, trace = after.history, after.trace
    if opening == NOBODY:
        return "unseen"
    if (left_at := history.left_at.values.item(opening)) > after.step:
        return "opened"
    if history.taken.values[opening] or opening in trace.skipped.during(left_at):
        return "closed"
    is_gone = left_at < after.step or after.step in trace.cleared.values
    return "dropped" if is_gone and opening in trace.dropped.during(left_at) else "opened"


def _how_opened(after: Snapshot, earlier: int) -> Opened:
    state, repeats = _state(after, earlier), after.trace.repeats
    if state != "unseen" and repeats.while_opened == "any" and not repeats.replaces:
        return "again"
    if state in ("unseen", "dropped"):
        return "new"
    if state == "closed":
        return "reopened"
    return "lowered" if repeats.while_opened == "cheaper" else "moved"


def _why_passed_over(after: Snapshot, earlier: int, is_cheaper: bool) -> PassedOver:
    trace, state = after.trace, _state(after, earlier)
    if trace.is_inferred:
        return "known"
    if trace.repeats.once_closed == "none below":
        return "on path"
    matters = is_cheaper and trace.order.minds_cost
    if state == "closed" or trace.repeats.while_opened == "any":
        return "sealed" if matters and not trace.repeats.skips_twins else "closed"
    if state == "dropped":
        return "dropped"
    if trace.repeats.while_opened == "cheaper":
        return "no cheaper"
    return "ignored" if matters else "opened"
