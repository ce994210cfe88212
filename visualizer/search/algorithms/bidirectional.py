"""Searches from both ends at once. The first meeting is not always the best, so they go on."""

import math
from functools import partial
from itertools import cycle

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import NOT_YET, Frontier, Ranked
from visualizer.search.frontier.meeting import Meeting
from visualizer.search.frontier.order import LOWEST_F, OLDEST
from visualizer.search.log import NOBODY, Search
from visualizer.search.obstacles import unless_reversible
from visualizer.search.problem import Problem
from visualizer.search.promises import cheapest_path, fewest_moves
from visualizer.world.settings import Settings


def bidirectional_bfs(problem: Problem, frontier: Frontier, settings: Settings) -> Search:
    """Two breadth-first searches take turns, until no shorter join can exist."""
    best = Meeting(frontier, counting="depth")
    yield NOBODY
    for side in cycle(best.sides):
        if sum(each.next_length() for each in best.sides) + 1 >= best.length:
            break
        node, g = side.take()
        for child, cost in side.children(node):
            if side.frontier.reached[child] == NOT_YET:
                best.open(side, child, g + cost, length=side.lengths[node] + 1)
        yield node
    return best.outcome


def bidirectional_astar(problem: Problem, frontier: Ranked, settings: Settings) -> Search:
    """Two A* searches take turns, until either one's lowest f rules out a cheaper join."""
    best = Meeting(frontier, counting="cost")
    # Without h, f is the cost of half a path, and the two halves add up.
    has_h = any(side.frontier.problem.heuristic != "zero" for side in best.sides)
    combine = max if has_h else math.fsum
    yield NOBODY
    for side in cycle(best.sides):
        if combine([each.frontier.lowest() for each in best.sides]) >= best.length:
            break
        node, g = side.take()
        for child, cost in side.children(node):
            if g + cost < side.frontier.reached[child]:
                best.open(side, child, g + cost, length=g + cost)
        yield node
    return best.outcome


def _listing(better: str, taken: str, test: str) -> str:
    return f"""
        start    | open the start, and the target too
        loop     | while a {better} join could exist:
        select   |   change sides; node = its {taken}
        close    |   close node on this side
        children |   for each child of node:
        test     |     if it is {test}:
        open     |       open it, with node as its parent
        meet     |       if both sides have it: note a join
        fail     | return the best join, or no path
    """


BIDIRECTIONAL_BFS = Algorithm(
    name="bidirectional-bfs",
    title="Bidirectional BFS",
    search=bidirectional_bfs,
    order=OLDEST,
    uses=(),
    obstacle=unless_reversible,
    guarantee=fewest_moves,
    listing=_listing("shorter", "oldest", "new to this side"),
)
BIDIRECTIONAL_ASTAR = Algorithm(
    name="bidirectional-astar",
    title="Bidirectional A*",
    key="7",
    search=bidirectional_astar,
    order=LOWEST_F,
    uses=(),
    obstacle=unless_reversible,
    versions={"reopen": (True, False)},
    guarantee=partial(cheapest_path, both_ways=True),
    listing=_listing("cheaper", "lowest f", "new here, or its g is lowered"),
)
