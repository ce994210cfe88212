"""What every opened list does, whatever its order."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Self

from visualizer.search.frontier.guide import Guide
from visualizer.search.frontier.order import LOWEST_H, Order
from visualizer.search.frontier.repeats import Repeats
from visualizer.search.frontier.watchers import Entry, Trail, Twins, Watcher
from visualizer.search.log import NOBODY, Log, Measure, Outcome
from visualizer.search.problem import Problem

NOT_YET, BARRED = math.inf, -math.inf


class Frontier(ABC):
    """Holds the opened nodes, and records all that happens to them.

    `reached[node]` is the search's memory: the g that a new way to the node has to beat. Tree
    search remembers nothing, so there it stays NOT_YET. The `Repeats` rule decides.
    """

    _fresh_can_lead = True  # a new entry may have to come before those that are ready

    def __init__(
        self, problem: Problem, log: Log, order: Order, repeats: Repeats, guide: Guide | None = None
    ) -> None:
        self.problem, self.log, self.order, self.repeats = problem, log, order, repeats
        self.reached = problem.table(is_brief=order.priority == LOWEST_H.priority)
        self._nodes, self._costs, self._numbers = log.nodes, log.costs, log.numbers
        self._fresh: list[Entry] = []  # opened, and not yet put in order
        self._ready: list[Entry] = []  # the first in order, with the very next at the end
        self._node = NOBODY
        self._guide = guide
        self._keeps_g = repeats.while_opened == "cheaper"
        self._mark = BARRED if repeats.while_opened == "none" else NOT_YET
        self._goes_stale = repeats.replaces or repeats.skips_twins
        self._trail: Trail | None = None
        self._watchers: list[Watcher] = [Twins(log)] if repeats.skips_twins else []
        if repeats.once_closed == "none below" or order.depth_sign:
            self._follow_path()
        self._set_up()

    def open(self, node: int, g: float) -> int:
        """Add a node, as a child of the selected one. Returns the number of the opening."""
        self._nodes.append(node)  # `Log.open`, written out: this is the hottest code there is
        self._costs.append(g)
        opening = next(self._numbers)
        self.reached[node] = g if self._keeps_g else self._mark
        if self._watchers:
            for watcher in self._watchers:
                watcher.opened(opening, node)
        self._fresh.append((g, opening, node, self._node))
        return opening

    def __iter__(self) -> Iterator[tuple[int, float]]:
        """Select and close one node after another, each with its g, until none is left."""
        log, reached, watchers, goes_stale = (
            self.log,
            self.reached,
            self._watchers,
            self._goes_stale,
        )
        selected, firsts, nodes = log.selected, log.firsts, log.nodes
        bars = self.repeats.once_closed == "none"
        has_more_to_do = bars or bool(watchers)
        ready, put_in_order, guide = self._ready, self._put_in_order, self._guide
        rivals = guide or (self._fresh if self._fresh_can_lead else ())  # of the ready ones
        while True:
            if rivals or not ready:
                put_in_order()
                if not ready:
                    return
                if guide:
                    self._let_choose(guide)
            g, opening, node, parent = ready.pop()
            if goes_stale and reached[node] < g:  # `_is_live` and `Log.select`, written out
                continue
            selected.append(opening)
            firsts.append(len(nodes))
            self._node, log.came_from = node, parent
            if has_more_to_do:
                if bars:
                    reached[node] = BARRED
                for watcher in watchers:
                    watcher.closed(opening, node)
            yield node, g

    def sifted(self) -> Problem:
        """The problem, which may now leave out the children that this list would not open."""
        return self.problem.following(self.log, self.reached, self.repeats.while_opened)

    def path_to(self, node: int) -> Outcome:
        """End the search at the node that was just selected, or just opened."""
        if node != self._node:
            return Outcome("found", end=self.log.openings - 1)
        self.log.leave_unclosed()
        return Outcome("found", end=self.selected_opening)

    def peek(self) -> int | None:
        """The node that would be selected next."""
        return self._ready[-1][2] if self._live_front() else None

    @property
    def selected_opening(self) -> int:
        return self.log.selected[-1]

    @property
    def depth(self) -> int:
        """The moves from the start to the selected node, in a round or an order by depth."""
        assert self._trail is not None
        return self._trail.depth

    def restart(self, bound: Measure) -> None:
        """Begin a round that remembers nothing. The last one has emptied the opened list."""
        for node in (self._trail or self._follow_path()).forget():
            self.reached[node] = NOT_YET
        self._node = NOBODY
        self.log.restart(bound)

    def leave_unexpanded(self) -> None:
        self.log.leave_unexpanded()

    def cut_off(self, child: int) -> None:
        """Pass a child over, as it is past the round's bound."""
        self.log.beyond.append((self.log.step, child))

    def set_parent(self, opening: int, parent: int) -> None:
        """Give an opening a parent other than the selected one."""
        self.log.adopted.append((opening, parent))

    def reversed(self, problem: Problem) -> Self:
        """A second opened list of the same search, for the way back from the targets."""
        self.log.way_back = problem
        return type(self)(problem, self.log, self.order, self.repeats, self._guide)

    def _follow_path(self) -> Trail:
        bar: Callable[[int, bool], None] | None = None
        if self.repeats.once_closed == "none below":
            reached = self.reached

            def bar(node: int, is_on_path: bool) -> None:
                reached[node] = BARRED if is_on_path else NOT_YET

        self._trail = Trail(self.log, bar)
        self._watchers.append(self._trail)
        return self._trail

    def _is_live(self, entry: Entry) -> bool:
        """False once its node has a better entry, or is closed for good."""
        return not (self._goes_stale and self.reached[entry[2]] < entry[0])

    def _live_front(self) -> list[Entry]:
        """The ready entries, once the one at their end is the next to be selected."""
        self._put_in_order()
        while self._ready and not self._is_live(self._ready[-1]):
            self._ready.pop()
            self._put_in_order()
        return self._ready

    def _let_choose(self, guide: Guide) -> None:
        ready = self._ready
        live = filter(self._is_live, reversed(ready))
        if self._is_live(ready[-1]) and (chosen := guide.pick(live, self)):
            ready.remove(chosen)
            ready.append(chosen)

    def _set_up(self) -> None:  # noqa: B027
        """Make whatever else holds the entries."""

    @abstractmethod
    def _put_in_order(self) -> None:
        """See that `_ready` ends with the next entry and all that tie with it, if any is left."""
