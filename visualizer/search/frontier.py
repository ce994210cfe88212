"""The opened list of a best-first search: lowest priority first, ties by convention."""

import math
from bisect import insort_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from operator import itemgetter
from typing import Any

from visualizer.search.log import Log
from visualizer.search.problems import Problem
from visualizer.search.problems.base import NO_MOVE, Table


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

Entry = tuple[float, int, int, int]  # g, the opening, its node, and the move that led to it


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
    """A priority queue that sorts late, which is faster than one large heap.

    Entries wait, unsorted, in one list per priority. Only the lowest priority's list is sorted,
    with the entry to take next at its end.
    """

    def __init__(self, problem: Problem, log: Log, priority: Priority) -> None:
        self.g = problem.unreached()  # the lowest g that each node has been opened with
        self._log, self._nodes, self._costs, self._numbers = log, log.nodes, log.costs, log.numbers
        self._h: Any = problem.h if priority.h else None  # asking for it builds its table
        self._is_f = priority == LOWEST_F
        self._g_weight, self._h_weight = priority.g, priority.h
        self._preference = _preference(problem, priority)
        self._lowest = -math.inf
        self._tied: list[Entry] = []
        self._waiting: dict[float, list[Entry]] = {}
        self._priorities: list[float] = []  # a heap of the keys of `_waiting`
        log.chores.append(_sweep(self._waiting, self._priorities, self.g))

    def open(self, node: int, g: float, move: int = NO_MOVE) -> int:
        """Add a node. Any earlier entry for it is now stale, and will be skipped."""
        self._nodes.append(node)  # `Log.open`, written out: this is the hottest code there is
        self._costs.append(g)
        opening = next(self._numbers)
        self.g[node] = g
        if self._is_f:
            priority = g + self._h[node]
        elif self._h_weight:
            priority = self._g_weight * g + self._h_weight * self._h[node]
        else:
            priority = g
        if priority == self._lowest:
            if self._tied:
                insort_left(self._tied, (g, opening, node, move), key=self._preference)
            else:
                self._tied.append((g, opening, node, move))
        elif alike := self._waiting.get(priority):
            alike.append((g, opening, node, move))
        else:
            self._waiting[priority] = [(g, opening, node, move)]
            heappush(self._priorities, priority)
            if priority < self._lowest:
                self._put_back()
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
        lowest_g = self.g
        while self._tied or self._sort_next():
            entry = self._tied.pop()
            if entry[0] == lowest_g[entry[2]]:
                yield entry

    def lowest(self) -> float:
        """The priority of the next entry, or ∞."""
        while self._tied or self._sort_next():
            if self._tied[-1][0] == self.g[self._tied[-1][2]]:
                return self._lowest
            self._tied.pop()
        return math.inf

    def keep_best(self, count: int) -> int:
        """Drop and forget all but the best entries, and return how many were dropped."""
        self._put_back()
        ranked = []
        while self._sort_next():
            ranked += [(self._lowest, entry) for entry in reversed(self._tied)]
        self._tied, self._lowest = [], -math.inf
        for priority, entry in ranked[:count]:
            self._waiting.setdefault(priority, []).append(entry)
        self._priorities += self._waiting  # in rising order, which is a heap
        for _, (_, opening, node, _) in ranked[count:]:
            self._log.drop(opening)
            self.g[node] = math.inf
        return len(ranked[count:])

    def _sort_next(self) -> bool:
        if not self._priorities:
            return False
        self._lowest = lowest = heappop(self._priorities)
        self._tied = tied = self._waiting.pop(lowest)
        if len(tied) > 1:
            tied.reverse()  # the sort is stable, so of equals the first opened ends up last
            tied.sort(key=self._preference)
        return True

    def _put_back(self) -> None:
        if self._tied:
            self._waiting[self._lowest] = self._tied[::-1]
            heappush(self._priorities, self._lowest)
        self._tied, self._lowest = [], -math.inf

    def _take(self, wanted: int) -> Entry:
        """The wanted node's entry if it ties for best; else the best."""
        for place, (g, _, node, _) in enumerate(self._tied):
            if node == wanted and g == self.g[node]:
                return self._tied.pop(place)
        return self._tied.pop()


def _sweep(waiting: dict[float, list[Entry]], priorities: list[float], g: Table) -> Iterator[int]:
    """Clear out stale entries bit by bit. Left alone, a million can fall due in a single step."""
    while True:
        spent = []
        for priority in list(waiting):
            if alike := waiting.get(priority):
                looked_at, current = len(alike), [e for e in alike if e[0] == g[e[2]]]
                alike[:] = current or alike[:1]  # a waiting list is never empty
                spent += [] if current else [priority]
                yield looked_at + 2
        for priority in spent:
            if len(alike := waiting.get(priority, [])) == 1 and alike[0][0] != g[alike[0][2]]:
                del waiting[priority]
        priorities[:] = sorted(waiting)
        yield len(priorities) + 1000  # a short list need not be swept again at once


def _preference(problem: Problem, priority: Priority) -> Callable[[Entry], Any]:
    """`tie_key` for entries of one priority, negated since the next one is kept last."""
    if problem.settings.ties == "nearest" and priority.g:
        return itemgetter(0)  # at equal f, a lower h is a higher g
    tie = tie_key(problem)
    return lambda entry: -tie(entry[1], entry[2], 0)
