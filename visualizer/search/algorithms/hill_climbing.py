"""Hill climbing: step to the best child for as long as that lowers h."""

import math

from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.frontier import LOWEST_H, Frontier
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found, gave_up
from visualizer.search.problems import Problem


def hill_climbing(problem: Problem, log: Log) -> Search:
    """Never look back: only the children of the current node are candidates."""
    test_children = problem.settings.goal_test == "generate"
    dropped = 0

    frontier = Frontier(problem, log, LOWEST_H)
    frontier.open(problem.start, 0.0)
    yield NOBODY
    for g, selected, node, _ in frontier:
        if node == problem.target:
            return found(selected)
        dropped += frontier.keep_best(0)
        for child, cost in problem.children(node):
            if frontier.g[child] == math.inf:
                opening = frontier.open(child, g + cost)
                if test_children and child == problem.target:
                    return found(opening, expanding=selected)
        yield selected
        if frontier.lowest() == math.inf and not dropped:
            return NO_PATH
        if frontier.lowest() >= problem.h[node]:
            break
    return gave_up("it is stuck where no child has a lower h")


HILL_CLIMBING = Algorithm(
    name="hill-climbing",
    title="Hill climbing",
    search=hill_climbing,
    order=lambda settings: LOWEST_H,
    uses=("heuristic", "ties", "goal_test"),
    drops_on_closing=True,
    guarantee=lambda problem: Guarantee(
        "Neither complete nor optimal: it stops where h stops falling.", complete=False
    ),
    listing="""
        start         | open the start
        loop          | while some opened node lowers h:
        select        |   node = take the lowest h from opened
        goal?expand   |   if node is the target: return its path
        close         |   close node; drop the other opened
        children      |   for each child of node:
        test          |     if child is not closed:
        open          |       open child, with node as its parent
        goal?generate |       if it is the target: return its path
        fail          | give up
    """,
)
