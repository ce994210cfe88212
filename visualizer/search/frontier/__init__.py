"""The opened list: the order in which it gives nodes back, and what it remembers of them."""

from visualizer.search.frontier.base import NOT_YET, Frontier
from visualizer.search.frontier.guide import Guide
from visualizer.search.frontier.heap import Heap
from visualizer.search.frontier.order import Order
from visualizer.search.frontier.queue import PlainQueue, Queue
from visualizer.search.frontier.ranked import PlainRanked, Ranked
from visualizer.search.frontier.repeats import Repeats
from visualizer.search.frontier.stack import Stack
from visualizer.search.log import Log
from visualizer.search.problem import Problem

__all__ = ["NOT_YET", "Frontier", "Guide", "Ranked", "make_frontier"]


def make_frontier(
    problem: Problem, log: Log, order: Order, repeats: Repeats, guide: Guide | None, drops: bool
) -> Frontier:
    is_plain = not (guide or order.depth_sign) and repeats.once_closed == "same"
    kind: type[Frontier]
    if order.priority and repeats.is_tree_search and not (guide or drops):
        kind = Heap
    elif order.priority:
        kind = PlainRanked if is_plain and not repeats.is_tree_search else Ranked
    elif order.first == "newest":
        kind = Stack
    else:
        kind = PlainQueue if is_plain and repeats.while_opened == "none" else Queue
    return kind(problem, log, order, repeats, guide)
