"""The opened list of a best-first search: lowest priority first, ties by convention."""

import math
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any

from visualizer.search.log import Log
from visualizer.search.problems import Problem
from visualizer.search.problems.base import NO_MOVE


@dataclass(frozen=True)
class Priority:
    """g and h, each times a whole number, so that equal priorities compare equal."""

    name: str
    g: float
    h: float

    def of(self, g: Any, h: Any) -> Any:
        """The value as people write it."""
        return (self.g * g + self.h * h) / (self.g or self.h)


LOWEST_G = Priority("g", g=1.0, h=0.0)
LOWEST_H = Priority("h", g=0.0, h=1.0)
LOWEST_F = Priority("f", g=1.0, h=1.0)

# Three negated sort keys, so that the best entry is last and cheap to pop; then the opening, its
# node, its g and the move that led to it.
Entry = tuple[float, float, int, int, int, float, int]


def tie_key(problem: Problem) -> Callable[[Any, Any, Any], Any]:
    """What orders equal priorities, from (opening, node, h). If that ties too, the first opened."""
    keys: dict[str, Callable[[Any, Any, Any], Any]] = {
        "nearest": lambda opening, node, h: h,
        "first": lambda opening, node, h: opening,
        "last": lambda opening, node, h: -opening,
        "name": lambda opening, node, h: problem.name_rank(node),
    }
    return keys[problem.settings.ties]


class Frontier:
    """A priority queue that sorts late, which takes a third less time than one large heap.

    Entries wait, unsorted, in one list per priority until that priority is the lowest.
    """

    def __init__(self, problem: Problem, log: Log, priority: Priority) -> None:
        self.g = problem.unreached()  # the lowest g that each node has been opened with
        self._log = log
        self._h = problem.h if priority.h else None
        self._g_weight, self._h_weight = -priority.g, -priority.h
        self._tie = None if problem.settings.ties == "nearest" else tie_key(problem)
        self._sorted: list[Entry] = []
        self._sorted_down_to = math.inf
        self._waiting: defaultdict[float, list[Entry]] = defaultdict(list)
        self._priorities: list[float] = []

    def open(self, node: int, g: float, move: int = NO_MOVE) -> int:
        """Add a node. Any earlier entry for it is now stale, and will be skipped."""
        log = self._log  # its `open`, written out here: this is the hottest code there is
        log.nodes.append(node)
        log.costs.append(g)
        opening = next(log.numbers)
        self.g[node] = g
        h = 0.0 if self._h is None else self._h[node]
        key = self._g_weight * g + self._h_weight * h
        tie = h if self._tie is None else self._tie(opening, node, h)
        entry = key, -tie, -opening, opening, node, g, move
        if key >= self._sorted_down_to:
            insort(self._sorted, entry)
        else:
            alike = self._waiting[key]
            if not alike:
                heappush(self._priorities, -key)
            alike.append(entry)
        return opening

    def seal(self, node: int) -> None:
        """See that this node is never opened again."""
        self.g[node] = -math.inf

    def __iter__(self) -> Iterator[Entry]:
        """Take entries, best first, until none is left."""
        for wanted in self._log.choices:
            if self.lowest() == math.inf:
                return
            yield self._take(wanted)
        entries, lowest_g = self._sorted, self.g
        while entries or self._sort_next():
            entry = entries.pop()
            if entry[5] == lowest_g[entry[4]]:
                yield entry

    def lowest(self) -> float:
        """The priority of the next entry, or ∞."""
        entries = self._sorted
        while entries or self._sort_next():
            if self._is_current(entries[-1]):
                return -entries[-1][0]
            entries.pop()
        return math.inf

    def keep_best(self, count: int) -> int:
        """Drop and forget all but the best entries, and return how many were dropped."""
        while self._sort_next():
            pass
        worst = self._sorted[: max(len(self._sorted) - count, 0)]
        del self._sorted[: len(worst)]
        for _, _, _, opening, node, _, _ in worst:
            self._log.drop(opening)
            self.g[node] = math.inf
        return len(worst)

    def _is_current(self, entry: Entry) -> bool:
        return entry[5] == self.g[entry[4]]

    def _sort_next(self) -> bool:
        if not self._priorities:
            return False
        self._sorted_down_to = key = -heappop(self._priorities)
        alike = self._waiting.pop(key)
        alike.sort()
        self._sorted[:0] = alike
        return True

    def _take(self, wanted: int) -> Entry:
        """The wanted node's entry if it ties for best; else the best."""
        entries = self._sorted
        for place in reversed(range(len(entries))):
            entry = entries[place]
            if entry[0] != entries[-1][0]:
                break
            if entry[4] == wanted and self._is_current(entry):
                return entries.pop(place)
        return entries.pop()
