"""Greedy, UCS, A* and weighted A*: one loop, with four ideas of which node is best."""

from collections.abc import Callable
from math import gcd, inf

from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.frontier import LOWEST_F, LOWEST_G, LOWEST_H, Frontier, Priority
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found
from visualizer.search.problems import Problem
from visualizer.search.promises import cheapest_path
from visualizer.world.settings import Settings


def best_first(problem: Problem, log: Log, priority: Priority) -> Search:
    """Always expand the opened node with the lowest priority."""
    moves, target = problem.moves, problem.target
    test_children = problem.settings.goal_test == "generate"
    g_matters = bool(priority.g)  # if not, a cheaper way to a node is no reason to open it again
    reopen = problem.settings.reopen

    frontier = Frontier(problem, log, priority)
    lowest_g = frontier.g
    frontier.open(problem.start, 0.0)
    yield NOBODY
    for g, selected, node, arrival in frontier:
        if node == target:
            return found(selected)
        if not reopen:
            frontier.seal(node)
        for move, cost in moves(node, arrival):
            child = node + move
            if g + cost < lowest_g[child] and (g_matters or lowest_g[child] == inf):
                opening = frontier.open(child, g + cost, move)
                if test_children and child == target:
                    return found(opening, expanding=selected)
        yield selected
    return NO_PATH


def weighted(settings: Settings) -> Priority:
    millionths = round(settings.weight * 10**6)
    common = gcd(millionths, 10**6)
    return Priority("f", g=10**6 / common, h=millionths / common)


def by(priority: Callable[[Settings], Priority]) -> Callable[[Problem, Log], Search]:
    return lambda problem, log: best_first(problem, log, priority(problem.settings))


GREEDY = Algorithm(
    name="greedy",
    title="Greedy best-first",
    key="2",
    search=by(lambda settings: LOWEST_H),
    order=lambda settings: LOWEST_H,
    uses=("heuristic", "ties", "goal_test"),
    guarantee=lambda problem: Guarantee("Complete, but not optimal: it ignores the cost so far."),
    listing="""
        start         | open the start
        loop          | while opened is not empty:
        select        |   node = take the lowest h from opened
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each child of node:
        test          |     if child is neither opened nor closed:
        open          |       open child, with node as its parent
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """,
)

_LISTING = """
    start          | open the start, with g = 0
    loop           | while opened is not empty:
    select         |   node = take the lowest PRIORITY
    goal?expand    |   if node is the target: return its path
    close          |   close node
    children       |   for each CHILD:
    test?reopen    |     if it is new, or its g is lowered:
    test?no-reopen |     if new, or opened with a higher g:
    open           |       open it, with node as its parent
    goal?generate  |       if it is the target: return its path
    fail           | report that there is no path
"""


def listing(priority: str, child: str = "child of node") -> str:
    return _LISTING.replace("PRIORITY", priority).replace("CHILD", child)


UCS = Algorithm(
    name="ucs",
    title="Uniform-cost",
    key="4",
    search=by(lambda settings: LOWEST_G),
    order=lambda settings: LOWEST_G,
    uses=("ties", "goal_test"),
    guarantee=lambda problem: cheapest_path(problem, uses_h=False),
    listing=listing("g from opened"),
)

ASTAR = Algorithm(
    name="astar",
    title="A*",
    key="5",
    search=by(lambda settings: LOWEST_F),
    order=lambda settings: LOWEST_F,
    uses=("heuristic", "ties", "goal_test", "reopen"),
    guarantee=cheapest_path,
    listing=listing("f = g + h"),
)

WEIGHTED_ASTAR = Algorithm(
    name="weighted-astar",
    title="Weighted A*",
    key="6",
    search=by(weighted),
    order=weighted,
    uses=(*ASTAR.uses, "weight"),
    guarantee=lambda problem: cheapest_path(problem, weight=problem.settings.weight),
    listing=listing("f = g + {w}·h"),
)
