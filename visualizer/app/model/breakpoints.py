"""What playback is to stop at, and the steps at which that happens in the active pane."""

from typing import Literal, get_args
from weakref import ref

import numpy as np

from visualizer.app.model.panes import Panes
from visualizer.explain import breakpoints
from visualizer.explain.breakpoints import NodeEvent
from visualizer.render.kinds import has_states
from visualizer.search.record.history import History
from visualizer.world.arrays import Ints

Event = NodeEvent | Literal["reopened", "f falls", "panes differ"]
NODE_EVENTS: tuple[NodeEvent, ...] = get_args(NodeEvent)
_NONE: Ints = np.zeros(0, np.int64)


class Breakpoints:
    def __init__(self, panes: Panes) -> None:
        self._panes = panes
        self.events: frozenset[Event] = frozenset()
        self.steps = _NONE
        self._chosen: tuple[int, object] | None = None  # a node, and what gives it its meaning
        self._found_for: object = None
        self._falls: tuple[object, int, Ints] = None, 0, _NONE  # of a history, up to a step

    @property
    def node(self) -> int | None:
        """It is forgotten once its number may stand for another node."""
        if self._chosen and self._chosen[1] != self._meaning(self._chosen[0]):
            self._chosen, self.events = None, self.events - {*NODE_EVENTS}
        return self._chosen[0] if self._chosen else None

    def _meaning(self, node: int) -> object:
        run = self._panes.run
        if has_states(run.scene):  # each search numbers them for itself
            return ref(run)
        return run.scene.world.key(node) if node < run.scene.world.size else None

    def choose(self, node: int) -> None:
        self._chosen = node, self._meaning(node)
        if self.events.isdisjoint(NODE_EVENTS):
            self.events |= {*NODE_EVENTS}

    def toggle_node(self, node: int) -> None:
        if node == self.node:
            self._chosen, self.events = None, self.events - {*NODE_EVENTS}
        else:
            self.choose(node)

    def toggle(self, event: Event) -> None:
        self.events ^= {event}

    def clear(self) -> None:
        self._chosen, self.events = None, frozenset()

    def after(self, step: int) -> int | None:
        place = self.steps.searchsorted(step, "right")
        return int(self.steps[place]) if place < len(self.steps) else None

    def before(self, step: int) -> int | None:
        place = self.steps.searchsorted(step)
        return int(self.steps[place - 1]) if place else None

    def update(self) -> None:
        panes, node = self._panes, self.node
        progress = [(ref(run), run.steps, run.is_whole) for run in panes.runs]
        if self._found_for == (wanted := (self.events, node, panes.active, progress)):
            return
        self._found_for, history = wanted, panes.run.history
        found = [self._find(history, e) for e in self.events] if history and history.steps else []
        self.steps = np.sort(np.concatenate([_NONE, *found]), kind="stable")
        self.steps = self.steps[np.diff(self.steps, prepend=0) > 0]

    def _find(self, history: History, event: Event) -> Ints:
        if event == "reopened":
            return breakpoints.reopening_steps(history)
        if event == "f falls":  # only the new steps, since it is asked all through a long search
            of, known, steps = self._falls
            known, steps = (known, steps) if of == ref(history) else (0, _NONE)
            steps = np.append(steps, breakpoints.falling_steps(history, known))
            self._falls = ref(history), history.steps, steps
            return steps
        if event == "panes differ":
            others = (run.history for run in self._panes.runs if run is not self._panes.run)
            firsts = (breakpoints.first_difference(history, other) for other in others if other)
            return np.array([step for step in firsts if step], np.int64)
        node = self.node
        return _NONE if node is None else breakpoints.node_steps(history, node, event)
