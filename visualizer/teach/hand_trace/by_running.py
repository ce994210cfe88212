"""Judges selections by running the algorithm itself, letting them decide its ties or not."""

import numpy as np

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import Priority
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.teach.hand_trace.any_child_order import whose_turn
from visualizer.teach.hand_trace.verdict import Verdict, after_the_end, not_opened
from visualizer.world.arrays import Ints
from visualizer.world.grid import Grid
from visualizer.world.numbers import show_apart
from visualizer.world.scene import Scene

_TIE_RULES = {
    "nearest": "the lower h, then the first opened",
    "first": "the first opened",
    "last": "the last opened",
    "name": "the first by name",
}


def run(scene: Scene, algorithm: Algorithm, nodes: list[int], free_ties: bool) -> Verdict:
    trace = Trace(scene, algorithm, nodes if free_ties else ())
    while not trace.done and np.count_nonzero(trace.selected.values != NOBODY) <= len(nodes):
        trace.advance(len(nodes) + 2)
    rows = np.flatnonzero(trace.selected.values != NOBODY)
    selected = trace.nodes.values[trace.selected.values[rows]].tolist()
    accepted = 0
    while accepted < min(len(nodes), len(selected)) and nodes[accepted] == selected[accepted]:
        accepted += 1
    if accepted < len(selected):
        wrong = nodes[accepted] if accepted < len(nodes) else None
        turn = _Turn(trace, int(rows[accepted]) + 1)
        allowed = turn.tied if free_ties else [turn.due]
        why = "" if wrong is None else turn.why_not(wrong)
        return Verdict(accepted, turn.step, frozenset(allowed), False, why)
    while not trace.done:
        trace.advance(1)
    target = trace.problem.target
    is_met = algorithm.two_sided and bool(selected)
    is_unselected = trace.status == "found" and selected[-1:] != [target] and not is_met
    unselected = target if is_unselected else None
    return after_the_end(nodes[accepted:], accepted, len(trace) + 1, unselected)


class _Turn:
    """The lists as a step finds them, on the side whose turn it is."""

    def __init__(self, trace: Trace, step: int) -> None:
        self._trace, self.step = trace, step
        history = History(trace)
        history.update()
        before, chosen = Snapshot(history, step - 1), trace.selected.values[step - 1]
        self.due = int(trace.nodes.values[chosen])
        self._backward = bool(trace.sides.values[chosen])
        opened, closed = self._own(before.unordered()), self._own(before.closed)
        self._closed = set(trace.nodes.values[closed].tolist())
        keys = np.zeros(len(opened))
        if isinstance(order := trace.order, Priority):
            keys = order.g * trace.g.values[opened] + order.h * before.estimates(opened)
        self._keys = dict(zip(trace.nodes.values[opened].tolist(), keys.tolist(), strict=True))
        self.tied = [node for node, key in self._keys.items() if key == self._keys[self.due]]

    def _own(self, openings: Ints) -> Ints:
        own: Ints = openings[self._trace.sides.values[openings] == self._backward]
        return own

    def why_not(self, node: int) -> str:
        side = f"{whose_turn(self._backward)}, where " if self._trace.algorithm.two_sided else ""
        return side + self._reason(node)

    def _reason(self, node: int) -> str:
        trace, order = self._trace, self._trace.order
        world, settings = trace.scene.world, trace.scene.settings
        name, due = world.label(node), world.label(self.due)
        if node not in self._keys:
            return not_opened(name, node in self._closed and not trace.algorithm.rounds)
        if not isinstance(order, Priority):
            children = f"the order {settings.order}" if isinstance(world, Grid) else "name order"
            place = "at the front of the queue" if order == "queue" else "on top of the stack"
            return f"with children in {children}, {due} is {place}"
        unit = (order.g or order.h) * trace.problem.scale
        value, best = show_apart(self._keys[node] / unit, self._keys[self.due] / unit)
        if node not in self.tied:
            return f"{name} has {order.name} {value}, but {due} has {best}"
        rule = _TIE_RULES["first" if settings.ties == "nearest" and not order.h else settings.ties]
        return f"{name} ties with {due} at {order.name} {value}, and ties go to {rule}"
