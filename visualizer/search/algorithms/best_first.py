"""Greedy, UCS, A* and weighted A*: one loop, with four ideas of which node is best."""

from dataclasses import replace
from functools import partial

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import Frontier
from visualizer.search.frontier.order import LOWEST_F, LOWEST_G, LOWEST_H, Order, Priority
from visualizer.search.log import NO_PATH, Search
from visualizer.search.problem import Problem
from visualizer.search.promises import cheapest_path, first_path
from visualizer.world.settings import REPEATS, Settings


def best_first(problem: Problem, frontier: Frontier, settings: Settings) -> Search:
    """Always expand the opened node with the lowest priority."""
    tests_children = settings.goal_test == "generate"
    frontier.open(problem.start, g=0)
    for node, g in frontier:  # taking a node closes it
        if problem.is_goal(node):
            return frontier.path_to(node)
        for child, cost in problem.children(node):
            if g + cost < frontier.reached[child]:
                frontier.open(child, g + cost)
                if tests_children and problem.is_goal(child):
                    return frontier.path_to(child)
        yield node
    return NO_PATH


def listing(priority: str, child: str = "child of node", start: str = ", with g = 0") -> str:
    return f"""
        start         | open the start{start}
        loop          | while opened is not empty:
        select        |   node = take the lowest {priority}
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each {child}:
        test          |     {{test}}
        open          |       open child, with node as its parent
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """


# To ignore a cheaper way, or to test the goal early, is a mistake in UCS and A*, not a version.
_MINDING_COST = tuple(rule for rule in REPEATS if rule != "open-once")

GREEDY = Algorithm(
    name="greedy",
    title="Greedy best-first",
    key="2",
    search=best_first,
    opens_all=True,
    order=LOWEST_H,
    uses=("goal_test", "repeats"),
    versions={"repeats": REPEATS},
    guarantee=partial(first_path, flaw="h alone"),
    listing=listing("h from opened", start=""),
)
UCS = Algorithm(
    name="ucs",
    title="Uniform-cost",
    key="4",
    search=best_first,
    opens_all=True,
    order=LOWEST_G,
    uses=("goal_test", "repeats"),
    versions={"repeats": _MINDING_COST},
    guarantee=partial(cheapest_path, uses_h=False),
    listing=listing("g from opened"),
)
ASTAR = Algorithm(
    name="astar",
    title="A*",
    key="5",
    search=best_first,
    opens_all=True,
    order=LOWEST_F,
    uses=("goal_test", "repeats"),
    versions={"reopen": (True, False), "repeats": _MINDING_COST},
    guarantee=cheapest_path,
    listing=listing("f = g + h"),
)
WEIGHTED_ASTAR: Algorithm = replace(
    ASTAR,
    name="weighted-astar",
    title="Weighted A*",
    key="6",
    uses=(*ASTAR.uses, "weight"),
    variant=lambda settings: replace(
        WEIGHTED_ASTAR, order=Order(priority=Priority.weighted(settings.weight))
    ),
    guarantee=lambda given: cheapest_path(given, weight=given.settings.weight),
    listing=listing("f = g + {weight:g}·h"),
)
