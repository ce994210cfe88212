"""Lowest priority first, with ties broken by convention."""

import math
from bisect import insort_left
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import repeat
from operator import itemgetter
from typing import Any

from visualizer.search.frontier.base import NOT_YET, Frontier
from visualizer.search.frontier.order import LOWEST_F, Order
from visualizer.search.frontier.watchers import Entry
from visualizer.search.problem import Problem, Table

Rank = Any  # a priority, or (depth, priority)
_PART = 64  # entries


class Ranked(Frontier):
    """A priority queue that sorts late, which is faster than one large heap.

    Entries wait, unsorted, in one list per rank. Only the lowest rank's list is sorted.
    """

    _fresh_can_lead = False

    def _set_up(self) -> None:
        order = self.order
        assert order.priority is not None
        self._g_weight, self._h_weight = order.priority.g, order.priority.h
        self._preference = _preference(self.problem, order)
        self._below_all: Rank = (-math.inf,) if order.depth_sign else -math.inf
        self._lowest: Rank = self._below_all
        self._waiting: dict[Rank, list[Entry]] = {}
        self._ranks: list[Rank] = []  # a heap of the keys of `_waiting`
        self.has_dropped = False
        self._h: Any = self.problem.h if order.priority.h else None  # asking builds its table
        self._is_plain_astar = order.priority == LOWEST_F.priority and self._keeps_g
        self._depth_sign = order.depth_sign
        if self._goes_stale:
            self.log.chores.append(_sweep(self._waiting, self._ranks, self.reached))

    def lowest(self) -> float:
        """The priority of the next entry, or ∞."""
        if not (tied := self._live_front()):
            return math.inf
        g, _, node, _ = tied[-1]
        return self._g_weight * g + self._h_weight * self.problem.h[node]

    @property
    def level_is_done(self) -> bool:
        """Whether no node at the selected one's depth is still opened."""
        return not self._live_front() or self._lowest[0] > self.depth

    def keep_best(self, count: int) -> None:
        """Drop all but the best entries."""
        kept: dict[Rank, list[Entry]] = {}
        dropped: list[Entry] = []
        while tied := self._live_front():
            alike = list(filter(self._is_live, reversed(tied)))
            tied.clear()
            if self._guide and 0 < count < len(alike):
                alike = self._guide.spare(alike)
            if count:
                kept[self._lowest] = sorted(alike[:count], key=itemgetter(1))
            dropped += alike[count:]
            count = max(count - len(alike), 0)
        self._lowest = self._below_all
        self._waiting |= kept
        self._ranks += kept  # in rising order, which is a heap
        for _, opening, node, _ in dropped:
            self.has_dropped = True
            self.log.dropped.append((self.log.step, opening))
            if self.repeats.forgets_dropped:
                self.reached[node] = NOT_YET

    def drop_all(self) -> None:
        """Drop every entry, before the selected node is expanded."""
        self.log.cleared.append(self.log.step)
        self.keep_best(0)

    def _put_in_order(self) -> None:
        if not self._ready and self._ranks:
            self._lowest = heappop(self._ranks)
            self._make_ready(self._waiting.pop(self._lowest))

    def _make_ready(self, tied: list[Entry]) -> None:
        tied.reverse()  # the sort is stable, so of equals the oldest ends up last
        if self._preference:
            tied.sort(key=self._preference)
        self._ready += tied

    def open(self, node: int, g: float) -> int:
        """As in any frontier, but filed at once. One call less here is a tenth of A*'s time."""
        self._nodes.append(node)
        self._costs.append(g)
        opening = next(self._numbers)
        if self._is_plain_astar:
            self.reached[node] = g
            rank = g + self._h[node]
        else:
            self.reached[node] = g if self._keeps_g else self._mark
            for watcher in self._watchers:
                watcher.opened(opening, node)
            rank = self._g_weight * g + self._h_weight * self._h[node] if self._h_weight else g
            if self._depth_sign:
                rank = self._depth_sign * (self.depth + 1), rank
        entry = g, opening, node, self._node
        if rank == self._lowest:
            if self._ready and self._preference:
                insort_left(self._ready, entry, key=self._preference)
            else:
                self._ready.insert(0, entry)
        elif alike := self._waiting.get(rank):
            alike.append(entry)
        else:
            self._waiting[rank] = [entry]
            heappush(self._ranks, rank)
            if rank < self._lowest:
                self._put_back()
        return opening

    def _put_back(self) -> None:
        if self._ready:
            self._waiting[self._lowest] = self._ready[::-1]
            heappush(self._ranks, self._lowest)
            self._ready.clear()
        self._lowest = self._below_all


class PlainRanked(Ranked):
    """For a graph search with no guide, in which closing a node changes nothing else."""

    def __iter__(self) -> Iterator[tuple[int, float]]:
        log, reached, goes_stale = self.log, self.reached, self._goes_stale
        selected, firsts, nodes = log.selected, log.firsts, log.nodes
        ready, ranks, waiting = self._ready, self._ranks, self._waiting
        while ready or ranks:
            if ready:
                g, opening, node, parent = ready.pop()
            else:
                self._lowest = lowest = heappop(ranks)
                if len(tied := waiting.pop(lowest)) > 1:
                    self._make_ready(tied)
                    continue
                g, opening, node, parent = tied[0]
            if goes_stale and reached[node] < g:
                continue
            selected.append(opening)
            firsts.append(len(nodes))
            self._node, log.came_from = node, parent
            yield node, g


def _sweep(waiting: dict[Rank, list[Entry]], ranks: list[Rank], reached: Table) -> Iterator[int]:
    """Clear out stale entries bit by bit. Left alone, a million can fall due in a single step."""
    while True:
        spent = []
        for rank in list(waiting):
            if alike := waiting.get(rank):
                looked_at, live = len(alike), [e for e in alike if e[0] <= reached[e[2]]]
                alike[:] = live or alike[:1]  # a waiting list is never empty
                spent += [] if live else [rank]
                # A long list is paid for in parts, or each short batch of steps would sweep one.
                yield from repeat(_PART, looked_at // _PART)
                yield looked_at % _PART + 2
        for rank in spent:
            if len(alike := waiting.get(rank, [])) == 1 and alike[0][0] > reached[alike[0][2]]:
                del waiting[rank]
        ranks[:] = sorted(waiting)
        yield len(ranks) + 1000  # a short list need not be swept again at once


def _preference(problem: Problem, order: Order) -> Callable[[Entry], Any] | None:
    """The tie key for entries of one rank, negated since the next one is kept last.

    None where it would tell no two of them apart, so that the oldest comes first.
    """
    if order.ties == "nearest" and order.priority and order.priority.g and order.priority.h:
        return itemgetter(0)  # at equal f, a lower h is a higher g
    if order.ties in ("nearest", "first"):
        return None
    return lambda entry: -order.tie_key(problem, entry[1], entry[2], 0)
