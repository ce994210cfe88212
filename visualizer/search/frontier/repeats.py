"""What a search does about a node that it reaches again."""

from dataclasses import dataclass, replace
from typing import Literal

from visualizer.search.frontier.order import Order
from visualizer.search.problem import Again, Problem
from visualizer.world.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Repeats:
    """A rule for what `Frontier.reached` remembers, and so for which children are opened."""

    title: str
    test: str  # its line of pseudocode
    # What an opened node lets through: no other way to it, only a cheaper one, or any.
    while_opened: Again
    # What a closed one does: the same, none, or none among its own descendants.
    once_closed: Literal["same", "none", "none below"] = "same"
    replaces: bool = False  # a node's new entry takes the place of its old one
    forgets_dropped: bool = False
    lists_once: bool = True  # the closed list names a node once, however often it is selected

    @property
    def is_tree_search(self) -> bool:
        """Whether a node can be selected again by a way that is no better."""
        return self.while_opened == "any" and self.once_closed != "none"

    @property
    def may_loop(self) -> bool:
        return self.while_opened == "any" and self.once_closed == "same"

    @property
    def skips_twins(self) -> bool:
        """Whether a node can wait several times, although it is selected only once."""
        return self.while_opened == "any" and self.once_closed == "none" and not self.replaces


ALLOW = Repeats(
    title="tree search", test="seen before or not:", while_opened="any", lists_once=False
)
NOT_ON_PATH = Repeats(
    title="tree search that avoids its own path",
    test="if child is not on node's path:",
    while_opened="any",
    once_closed="none below",
    lists_once=False,
)
OPEN_ONCE = Repeats(
    title="graph search that opens a node only once",
    test="if child is neither opened nor closed:",
    while_opened="none",
)
CLOSE_ONCE = Repeats(
    title="graph search in which a node may wait several times",
    test="if child is not closed:",
    while_opened="any",
    once_closed="none",
)
REOPEN = Repeats(
    title="graph search that reopens a node reached more cheaply",
    test="if it is new, or its g is lowered:",
    while_opened="cheaper",
    replaces=True,
)
STAY_CLOSED = replace(
    REOPEN,
    title="graph search in which a closed node stays closed",
    test="if not closed, and its g is lowered:",
    once_closed="none",
)
MOVE_TO_TOP = replace(
    CLOSE_ONCE, title="graph search in which a node reached again moves to the top", replaces=True
)
_BY_NAME = {
    "allow": ALLOW,
    "not-on-path": NOT_ON_PATH,
    "open-once": OPEN_ONCE,
    "close-once": CLOSE_ONCE,
}


def named(settings: Settings) -> Repeats | None:
    """The rule that the settings ask for, unless they leave it to the algorithm."""
    return _BY_NAME.get(settings.repeats)


def usual(order: Order, problem: Problem, reopen: bool | None) -> Repeats:
    """The graph search that goes with an order."""
    if order.first in ("newest", "deepest"):
        return MOVE_TO_TOP
    if not (order.priority and order.priority.g):
        return replace(OPEN_ONCE, forgets_dropped=True)
    if reopen is None:
        # A weighted h is inconsistent by design, and reopening can then take exponential time.
        # Its bound holds without that, as long as h itself is consistent.
        reopen = order.priority.h <= order.priority.g or not problem.consistent
    return REOPEN if reopen else STAY_CLOSED
