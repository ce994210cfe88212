"""A planner's values and its queue, with a row for every change that is made to them.

A search's trace only ever adds openings. D* Lite also raises values and carries them from one
plan to the next, and an edit takes it back to an earlier plan; so these rows can be undone.
"""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import repeat
from typing import NamedTuple

import numpy as np

from visualizer.search.log import NOBODY
from visualizer.world.arrays import Floats, Ints

Key = tuple[float, float]
NO_KEY: Key = math.inf, math.inf
_NEVER = 2**31 - 1
_UNDONE_AT_ONCE = 200


class LedgerRow(NamedTuple):
    node: int
    g: float
    rhs: float
    key: Key  # NO_KEY if it is not in the queue
    via: int


class Ledger:
    def __init__(self) -> None:
        self.g: dict[int, float] = defaultdict(repeat(math.inf).__next__)
        self.rhs: dict[int, float] = defaultdict(repeat(math.inf).__next__)  # A* leaves it at ∞
        self.via: dict[int, int] = defaultdict(repeat(NOBODY).__next__)
        self.queue: dict[int, Key] = {}
        self.turns = array("i")  # for each node that is taken, its row; its neighbours' follow
        self._heap: list[tuple[float, float, int]] = []  # out-of-date entries wait to be skipped
        self._latest: dict[int, int] = {}
        self._nodes, self._vias, self._before, self._until = (array("i") for _ in range(4))
        self._values = array("d")  # four to a row

    def __len__(self) -> int:
        return len(self._nodes)

    def write(self, node: int, key: Key | None) -> None:
        """Note the node's values. With a key it is in the queue, and without one it is not."""
        self._queue(node, key)
        row, before = len(self._nodes), self._latest.get(node, NOBODY)
        if before != NOBODY:
            self._until[before] = row
        self._latest[node] = row
        self._nodes.append(node)
        self._vias.append(self.via[node])
        self._before.append(before)
        self._until.append(_NEVER)
        self._values.fromlist([self.g[node], self.rhs[node], *(key or NO_KEY)])

    def _queue(self, node: int, key: Key | None) -> None:
        if key:
            self.queue[node] = key
            heappush(self._heap, (*key, node))
        else:
            self.queue.pop(node, None)

    def lowest(self) -> Key:
        """The lowest key in the queue, which must not be empty."""
        heap = self._heap
        while self.queue.get(heap[0][2]) != (key := heap[0][:2]):
            heappop(heap)
        return key

    def take(self) -> tuple[int, Key]:
        """The node with the lowest key. It must be written next."""
        key = self.lowest()
        self.turns.append(len(self._nodes))
        return heappop(self._heap)[2], key

    def chain(self, node: int) -> tuple[int, ...]:
        nodes, via = [], self.via
        while node != NOBODY:
            nodes.append(node)
            node = via[node]
        return tuple(nodes)

    def close(self) -> None:
        """Keep only the rows."""
        for table in self.g, self.rhs, self.via, self.queue, self._heap, self._latest:
            table.clear()

    def undo(self, rows: int, turns: int) -> Iterator[None]:
        """Go back to when there were so many."""
        del self.turns[turns:]
        while len(self) > rows:
            old = self.before(len(self) - 1)
            node, self.g[old.node], self.rhs[old.node], key, self.via[old.node] = old
            self._queue(node, None if key == NO_KEY else key)
            self._latest[node] = before = self._before.pop()
            if before != NOBODY:
                self._until[before] = _NEVER
            del self._nodes[-1], self._vias[-1], self._until[-1], self._values[-4:]
            if not len(self) % _UNDONE_AT_ONCE:
                yield

    def row(self, number: int) -> LedgerRow:
        g, rhs, first, second = self._values[4 * number : 4 * number + 4]
        return LedgerRow(self._nodes[number], g, rhs, (first, second), self._vias[number])

    def before(self, number: int) -> LedgerRow:
        """That row's node, as it was until then."""
        if self._before[number] == NOBODY:
            return LedgerRow(self._nodes[number], math.inf, math.inf, NO_KEY, NOBODY)
        return self.row(self._before[number])

    # These return copies: an array cannot grow while numpy has a view of it.

    def in_force(self, rows: int) -> Ints:
        """Of the first so many rows, each node's last."""
        return np.flatnonzero(np.asarray(self._until)[:rows] >= rows)

    def nodes(self, rows: Ints) -> Ints:
        return np.asarray(self._nodes)[rows]

    def values(self, rows: Ints, column: int) -> Floats:
        """The columns are g, rhs, and the two parts of the key."""
        return np.asarray(self._values)[column::4][rows]

    def earlier_g(self, rows: Ints) -> Floats:
        before = np.asarray(self._before)[rows]
        return np.where(before == NOBODY, math.inf, self.values(before, 0))
