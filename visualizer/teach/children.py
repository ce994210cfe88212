"""What became of each child in an expansion."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from visualizer.formats import messages
from visualizer.search.frontier import Priority
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Row, Snapshot
from visualizer.world.numbers import show_apart

_MOST_LISTED = 8

# For one child and for several, in the order they are told.
_FATES = {
    "new": ("It opens {}.", "It opens {}."),
    "lowered": ("{} gets a cheaper way{}.", "{} get a cheaper way."),
    "reopened": ("{} is reopened by a cheaper way{}.", "{} are reopened by a cheaper way."),
    "moved": ("{} moves to the top.", "{} move to the top."),
    "opened": ("{} is already opened.", "{} are already opened."),
    "no cheaper": ("{} is already opened, as cheaply.", "{} are already opened, as cheaply."),
    "closed": ("{} is already closed.", "{} are already closed."),
    "sealed": ("{} is cheaper now{}, but stays closed.", "{} are cheaper now, but stay closed."),
    "on path": ("{} is on the path already.", "{} are on the path already."),
    "beyond": ("{} is past the bound{}.", "{} are past the bound."),
    "known": ("{} was seen before.", "{} were seen before."),
}


@dataclass(frozen=True)
class Child:
    node: int
    fate: str
    row: Row | None  # its opening in this step, if it had one
    detail: str = ""  # the numbers behind its fate
    via: int | None = None  # a parent other than the selected node


def children_of(before: Snapshot, after: Snapshot, chosen: Row) -> list[Child]:
    trace, history = after.trace, after.history
    problem = trace.reversed_problem if chosen.backward else trace.problem
    parent = chosen.node if chosen.parent is None else chosen.parent
    children = problem.children_via(parent, chosen.node)
    made = {row.node: row for row in after.rows(np.arange(before.generated, after.generated))}
    if after.is_last and trace.outcome.end >= before.generated and not trace.algorithm.two_sided:
        nodes = [node for node, _ in children]  # the search stopped on opening the target
        children = children[: nodes.index(problem.target) + 1 if problem.target in nodes else None]
    if trace.algorithm.rounds:
        return [_in_a_round(after, chosen, node, cost, made.get(node)) for node, cost in children]
    side = int(chosen.backward)
    earlier = before.latest(np.array([node for node, _ in children], np.int64), side).tolist()
    by_cost = isinstance(trace.order, Priority) and bool(trace.order.g)
    told = []
    for (node, cost), opening in zip(children, earlier, strict=True):
        row, g = made.get(node), trace.g.values[chosen.opening] + cost
        has_left = opening != NOBODY and history.left_at.values[opening] <= after.step
        is_closed = has_left and history.taken.values[opening]
        was_dropped = has_left and not is_closed and opening in trace.dropped.values
        old_g = trace.g.values[opening] / problem.scale
        detail = " (g\xa0{1}\xa0→\xa0{0})".format(
            *show_apart(row.g if row else g / problem.scale, old_g)
        )
        if row and (opening == NOBODY or was_dropped):
            fate = "new"
        elif row:
            fate = "reopened" if is_closed else "moved" if trace.order == "stack" else "lowered"
        elif trace.order == "unknown":
            fate = "known"
        elif is_closed:
            fate = "sealed" if by_cost and g < trace.g.values[opening] else "closed"
        else:
            fate = "no cheaper" if by_cost else "opened"
        via = row.parent if row and row.parent != chosen.node else None
        told.append(Child(node, fate, row, detail, via))
    return told


def _in_a_round(after: Snapshot, chosen: Row, node: int, cost: float, row: Row | None) -> Child:
    if row:
        return Child(node, "new", row)
    if node in after.history.lineage.nodes_to(chosen.opening):
        return Child(node, "on path", None)
    problem = after.trace.problem
    f = chosen.g + (cost + problem.estimate(node)) / problem.scale
    return Child(
        node, "beyond", None, " (f\xa0{}\xa0>\xa0{})".format(*show_apart(f, after.bound or 0))
    )


def listed(names: list[str]) -> str:
    """
    >>> listed(["A"]), listed(["A", "B", "C"])
    ('A', 'A, B and C')
    """
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 2], f"{len(names) - _MOST_LISTED + 2} more"]
    return messages.listed(names)


def summary(children: list[Child], label: Callable[[int], str]) -> str:
    if not children:
        return "It has no children."
    sentences, fates = [], list(_FATES)
    in_order = sorted(children, key=lambda child: fates.index(child.fate))
    for fate, group in groupby(in_order, key=lambda child: child.fate):
        alike = list(group)
        names = listed([label(child.node) for child in alike])
        sentences.append(_FATES[fate][len(alike) > 1].format(names, alike[0].detail))
    if adopted := [child for child in children if child.via is not None]:
        names, via = listed([label(child.node) for child in adopted]), label(adopted[0].via or 0)
        sentences.append(f"{via} is in sight of {names}, and becomes the parent.")
    return " ".join(sentences)


def finding(child: Child, label: Callable[[int], str]) -> str:
    """The outcome of the test on one child, before anything is done about it."""
    if child.fate == "new":
        return f"{label(child.node)} is new."
    return summary([Child(child.node, child.fate, None, child.detail)], label)
