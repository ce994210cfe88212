"""Lets a person make the choices that an algorithm leaves open, as in a quiz or a hand trace."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import Protocol

from visualizer.search.frontier.order import Order
from visualizer.search.frontier.watchers import Entry
from visualizer.search.log import Log


class _Asking(Protocol):
    log: Log
    order: Order


@dataclass
class Guide:
    """Selects the wanted nodes in turn, up to the first that the algorithm does not allow."""

    wanted: Sequence[int]
    any_tie: bool = True  # of equal priorities, any may come first
    any_child: bool = False  # a node's children may come in any order
    foresees: bool = False  # of equals, a beam drops those that are wanted last
    turns: Sequence[int] = ()  # which entry to take at each fork; by default the first
    unled: int = 0  # steps that the algorithm makes by itself before that
    by_opening: bool = False  # `wanted` holds openings, since each search numbers states anew

    accepted: int = 0
    allowed: list[int] | None = None  # the nodes that could be selected after the accepted ones
    step: int = 0  # in which they could
    forks: list[int] = field(default_factory=list)  # how many entries a wanted node had
    _families: list[int] = field(default_factory=list)  # each step's first opening

    def pick(self, upcoming: Iterator[Entry], frontier: _Asking) -> Entry | None:
        log = frontier.log
        is_leading = self.allowed is None and log.step >= self.unled
        if not is_leading or (first := next(upcoming, None)) is None:
            return None
        rivals = self._rivals(first, upcoming, frontier.order)
        wanted = self.wanted[self.accepted : self.accepted + 1]
        if not (entries := [entry for entry in rivals if self._name(entry) in wanted]):
            self.allowed, self.step = [entry[2] for entry in rivals], log.step + 1
            return None
        self.accepted += 1
        self._families.append(log.openings)
        return entries[self._turn(len(entries))]

    def _turn(self, ways: int) -> int:
        if ways == 1:
            return 0
        self.forks.append(ways)
        return self.turns[len(self.forks) - 1] if len(self.forks) <= len(self.turns) else 0

    def other_turns(self) -> Iterator[tuple[int, ...]]:
        """The ways not yet tried at the forks that this guide was the first to meet."""
        for place in range(len(self.turns), len(self.forks)):
            so_far = (*self.turns, *[0] * (place - len(self.turns)))
            yield from ((*so_far, turn) for turn in range(1, self.forks[place]))

    def has_led(self, step: int) -> bool:
        """Whether the person made that step's selection."""
        return self.unled < step and (not self.step or step < self.step)

    def spare(self, tied: list[Entry]) -> list[Entry]:
        """Entries that tie for the last places in a beam, with those to keep first."""
        if not (self.foresees and self.any_tie):
            return tied
        coming = list(self.wanted[self.accepted :])
        places = {name: place for place, name in reversed(list(enumerate(coming)))}
        return sorted(tied, key=lambda entry: places.get(self._name(entry), len(coming)))

    def repeating(self, openings: Sequence[int]) -> "Guide":
        """A new guide that makes these selections of its search again."""
        return Guide(openings, self.any_tie, self.any_child, self.foresees, by_opening=True)

    def _name(self, entry: Entry) -> int:
        return entry[1] if self.by_opening else entry[2]

    def _rivals(self, first: Entry, rest: Iterator[Entry], order: Order) -> list[Entry]:
        if order.priority and self.any_tie:
            return list(chain([first], rest))
        if not self.any_child or (order.priority and order.ties == "name"):
            return [first]
        family = bisect_right(self._families, first[1])
        by_h = order.ties == "nearest" and order.minds_cost  # then only an equal g ties still

        def is_sibling(entry: Entry) -> bool:
            same_parent = bisect_right(self._families, entry[1]) == family
            return same_parent and not (by_h and entry[0] != first[0])

        return [first, *takewhile(is_sibling, rest)]
