"""A search one step at a time, with nodes as programs see them."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.world import World


class Entry(NamedTuple):
    """A node in the opened list, with its values."""

    node: Hashable
    g: float
    h: float
    f: float
    parent: Hashable | None
    backward: bool


class Step:
    """One row of the table. Its lists are built only when asked for."""

    def __init__(self, history: History, number: int) -> None:
        self.number, self._history, self._trace = number, history, history.trace
        names = history.trace.problem.names
        self._keys, self._key = names.keys, names.key
        if isinstance(names, World) and names.xy:
            self._keys, self._key = lambda nodes: list(map(names.xy_of, nodes)), names.xy_of

    def __repr__(self) -> str:
        return f"<Step {self.number}: {self.selected}>"

    @cached_property
    def snapshot(self) -> Snapshot:
        self._history.update()
        return Snapshot(self._history, self.number)

    @property
    def selected(self) -> Hashable | None:
        trace = self._trace
        opening = trace.selected_openings.values.item(self.number - 1)
        return None if opening == NOBODY else self._key(trace.nodes.values.item(opening))

    @property
    def opened(self) -> list[Hashable]:
        """The opened nodes after this step, next first."""
        return self._keys(self._trace.nodes.values[self.snapshot.opened()].tolist())

    @property
    def closed(self) -> list[Hashable]:
        return self._keys(self._trace.nodes.values[self.snapshot.closed].tolist())

    @property
    def entries(self) -> list[Entry]:
        """The opened list with each node's g, h, f and parent."""
        key = self._key
        return [
            Entry(key(node), g, h, f, None if parent is None else key(parent), backward)
            for _, node, g, h, f, parent, backward in self.snapshot.openings(self.snapshot.opened())
        ]


def steps_of(trace: Trace) -> Iterator[Step]:
    """Each step in turn. An unfinished search is run only a little ahead of the caller."""
    history, number = History(trace), 0
    while number < len(trace) or not trace.done:
        if number < len(trace):
            number += 1
            yield Step(history, number)
        else:
            trace.advance(min(number + 1, 256))
