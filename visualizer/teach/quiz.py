"""A quiz: the student selects each node, and the search goes on from their choice."""

import numpy as np

from visualizer.search.frontier import Priority
from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.numbers import show_apart


class Quiz:
    """Keeps the score. The caller searches again with `choices` whenever they leave its trace."""

    def __init__(self) -> None:
        self.choices: list[int] = []
        self.first_time = 0
        self.feedback = ""
        self.last_was_right = True

    @property
    def score(self) -> str:
        return f"{self.first_time} of {len(self.choices)} right the first time"

    def answer(self, snapshot: Snapshot, node: int) -> bool:
        """Judge a node as the one to select after this step."""
        objection = objection_to(snapshot, node)
        if objection is None:
            self.choices.append(node)
            self.first_time += self.last_was_right
        self.last_was_right = objection is None
        self.feedback = objection or f"Right: {snapshot.trace.scene.world.label(node)}."
        return self.last_was_right


def objection_to(snapshot: Snapshot, node: int) -> str | None:
    """Why that node cannot be selected next; None if it can, as any that ties for best can."""
    trace, history, order = snapshot.trace, snapshot.history, snapshot.trace.order
    label = trace.scene.world.label
    opened = snapshot.opened()
    entries = opened[np.flatnonzero(trace.nodes.values[opened] == node)[:1]]
    if not len(entries):
        if node in trace.nodes.values[snapshot.closed]:
            return f"{label(node)} is already closed. Only an opened node can be selected."
        dropped = snapshot.latest(np.array([node]))[0] != NOBODY
        return f"{label(node)} {'was dropped' if dropped else 'has not been opened yet'}."
    best, chosen = snapshot.rows([opened[0], entries[0]])
    own, other = label(node), label(best.node)
    if chosen.backward != best.backward:
        return f"The sides take turns, and it is the {'target' if best.backward else 'start'}'s."
    if isinstance(order, Priority):
        value, lowest = getattr(chosen, order.name), getattr(best, order.name)
        if value == lowest:
            return None
        return "{0} has {1} {3}, but {2} has {4}.".format(
            own, order.name, other, *show_apart(value, lowest)
        )
    if chosen == best:
        return None
    since, best_since = history.step_of(chosen.opening), history.step_of(best.opening)
    if since == best_since:
        return (
            f"{own} and {other} were both opened at step {since}, but {other} is the earlier child."
        )
    rule = "first in, first out" if order == "queue" else "last in, first out"
    return f"{own} was opened at step {since}, but {other} at step {best_since}: {rule}."
