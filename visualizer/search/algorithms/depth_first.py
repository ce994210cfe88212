"""Depth-first search."""

from array import array

from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found
from visualizer.search.problems import Problem
from visualizer.search.problems.base import NO_MOVE


def depth_first(problem: Problem, log: Log) -> Search:
    """Expand the node opened last, and of a node's children the first one first."""
    moves, target = problem.moves, problem.target
    test_children = problem.settings.goal_test == "generate"

    closed = problem.unmarked()
    # (g, node, opening) side by side: a stack of millions of tuples would stall the collector.
    stack = array("d", [0.0, problem.start, log.open(problem.start, 0.0)])
    yield NOBODY
    while stack:
        selected, node, g = int(stack.pop()), int(stack.pop()), stack.pop()
        if closed[node]:
            continue  # it was reached again, moved to the top, and taken from there
        if node == target:
            return found(selected)
        closed[node] = True
        children: list[float] = []
        for move, cost in moves(node, NO_MOVE):
            child = node + move
            if not closed[child]:
                opening = log.open(child, g + cost)
                children += opening, child, g + cost
                if test_children and child == target:
                    return found(opening, expanding=selected)
        stack.fromlist(children[::-1])
        yield selected
    return NO_PATH


DFS = Algorithm(
    name="dfs",
    title="Depth-first",
    key="3",
    search=depth_first,
    order=lambda settings: "stack",
    uses=("goal_test",),
    guarantee=lambda problem: Guarantee("Complete, but not optimal: it takes the first path."),
    listing="""
        start         | open the start
        loop          | while opened is not empty:
        select        |   node = take the top of opened
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each child of node:
        test          |     if child is not closed:
        open          |       put it on top, first child highest
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """,
)
