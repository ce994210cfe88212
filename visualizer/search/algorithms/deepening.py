"""Iterative deepening and IDA*: depth-first search within a bound that grows each round.

They remember only the current path, so they meet the same node again by every other route.
"""

import math

from visualizer.search.algorithm import Algorithm
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found
from visualizer.search.problems import Problem
from visualizer.search.promises import cheapest_path, fewest_moves

STEP_LIMIT = 200_000


def deepen(problem: Problem, log: Log, by_depth: bool) -> Search:
    """Search again and again, bounding either the number of moves or f."""
    start, target = problem.start, problem.target
    test_children = problem.settings.goal_test == "generate"

    bound = 0.0 if by_depth else problem.h[start]
    while bound < math.inf:
        log.restart(bound)
        next_bound = math.inf
        stack = [(log.open(start, 0.0), start, 0.0, 0)]
        path: dict[int, None] = {}  # ordered like a list, searched like a set
        yield NOBODY
        while stack:
            selected, node, g, depth = stack.pop()
            if node == target:
                return found(selected)
            while len(path) > depth:
                path.popitem()
            path[node] = None
            children = [
                (child, cost) for child, cost in problem.children(node) if child not in path
            ]
            if by_depth and depth == bound:
                log.leave_unexpanded()
                next_bound = bound + 1 if children else next_bound
                children = []
            top = len(stack)
            for child, cost in children:
                if not by_depth and (f := g + cost + problem.h[child]) > bound:
                    next_bound = min(next_bound, f)
                    continue
                opening = log.open(child, g + cost)
                stack.insert(top, (opening, child, g + cost, depth + 1))
                if test_children and child == target:
                    return found(opening, expanding=selected)
            yield selected
        bound = next_bound
    return NO_PATH


IDDFS = Algorithm(
    name="iddfs",
    title="Iterative deepening",
    search=lambda problem, log: deepen(problem, log, by_depth=True),
    order=lambda settings: "stack",
    uses=("goal_test",),
    rounds="depth",
    step_limit=STEP_LIMIT,
    guarantee=fewest_moves,
    listing="""
        start         | for limit = 0, 1, 2, …: open the start
        loop          |   while opened is not empty:
        select        |     node = take the top of opened
        goal?expand   |     if it is the target: return its path
        close         |     if its depth is the limit: skip it
        children      |     for each child of node:
        test          |       if child is not on node's path:
        open          |         put it on top, first one highest
        goal?generate |         if the target: return its path
        fail          |   if nothing was cut off: no path
    """,
)

IDASTAR = Algorithm(
    name="idastar",
    title="IDA*",
    key="0",
    search=lambda problem, log: deepen(problem, log, by_depth=False),
    order=lambda settings: "stack",
    uses=("heuristic", "goal_test"),
    rounds="f",
    step_limit=STEP_LIMIT,
    guarantee=lambda problem: cheapest_path(problem, tests_goal=False, closes=False),
    listing="""
        start         | each round: open the start (bound = h)
        loop          |   while opened is not empty:
        select        |     node = take the top of opened
        goal?expand   |     if it is the target: return its path
        children      |     for each child not on node's path:
        test          |       if its f = g + h is within bound:
        open          |         put it on top, first one highest
        goal?generate |         if the target: return its path
        fail          |   bound = lowest f cut off, or no path
    """,
)
