"""Beam search: Greedy with an opened list of limited length."""

import math

from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.frontier import LOWEST_H, Frontier
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found, gave_up
from visualizer.search.problems import Problem


def beam(problem: Problem, log: Log) -> Search:
    """Expand the lowest h, then forget all but the best few opened nodes."""
    test_children = problem.settings.goal_test == "generate"
    dropped = 0

    frontier = Frontier(problem, log, LOWEST_H)
    frontier.open(problem.start, 0.0)
    yield NOBODY
    for g, selected, node, _ in frontier:
        if node == problem.target:
            return found(selected)
        for child, cost in problem.children(node):
            if frontier.g[child] == math.inf:
                opening = frontier.open(child, g + cost)
                if test_children and child == problem.target:
                    return found(opening, expanding=selected)
        dropped += frontier.keep_best(problem.settings.width)
        yield selected
    return gave_up("the beam ran out, after dropping nodes on the way") if dropped else NO_PATH


BEAM = Algorithm(
    name="beam",
    title="Beam search",
    search=beam,
    order=lambda settings: LOWEST_H,
    uses=("heuristic", "ties", "goal_test", "width"),
    guarantee=lambda problem: Guarantee(
        "Neither complete nor optimal: it drops nodes.", complete=False
    ),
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
        drop          |   keep the best {k} opened; drop the rest
        fail          | give up
    """,
)
