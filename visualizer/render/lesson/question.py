"""What a reader is told for each node that they might predict. The page only looks it up."""

from typing import NamedTuple

from visualizer.classroom.quiz import Quiz
from visualizer.explain.selection import why_not
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Opening, Snapshot


class Answer(NamedTuple):
    node: int
    is_right: bool
    feedback: str


def has_question(snapshot: Snapshot) -> bool:
    """Whether a selection follows this step, by a rule that is known."""
    trace, step = snapshot.trace, snapshot.step
    is_followed = step < len(trace) and trace.selected_openings.values[step] != NOBODY
    return bool(is_followed) and not (trace.is_inferred or trace.report)


def answers(snapshot: Snapshot, waiting: list[Opening]) -> list[Answer]:
    """For the first entries of the opened list, one to a node."""
    trace, due = snapshot.trace, waiting[0]
    any_tie = Quiz().guide(trace.settings).any_tie
    tied = {entry.node for entry in waiting if any_tie and _ties(snapshot, entry, due)}

    def answer(node: int) -> Answer:
        name = trace.label(node)
        if node == due.node:
            return Answer(node, True, f"Right: {name}.")
        if node in tied:  # the window would search on from this one; a page has only its own steps
            return Answer(
                node,
                True,
                f"Right: {why_not(snapshot, node)}. So {trace.label(due.node)} is taken.",
            )
        return Answer(node, False, f"Not that one: {why_not(snapshot, node, as_hint=True)}.")

    return list(map(answer, sorted({entry.node for entry in waiting})))


def _ties(snapshot: Snapshot, entry: Opening, due: Opening) -> bool:
    order, depths = snapshot.trace.order, snapshot.trace.depths.values
    if not order.priority or entry.backward != due.backward:
        return False
    if order.depth_sign and depths[entry.number] != depths[due.number]:
        return False
    return bool(getattr(entry, order.priority.name) == getattr(due, order.priority.name))
