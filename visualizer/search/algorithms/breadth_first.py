"""Breadth-first search."""

from collections import deque

from visualizer.search.algorithm import Algorithm
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found
from visualizer.search.problems import Problem
from visualizer.search.problems.base import NO_MOVE
from visualizer.search.promises import fewest_moves


def breadth_first(problem: Problem, log: Log) -> Search:
    """Expand nodes in the order they were opened, so all at N moves before any at N + 1."""
    moves, target = problem.moves, problem.target
    test_children = problem.settings.goal_test == "generate"

    reached = problem.unmarked()
    reached[problem.start] = True
    frontier = deque([(log.open(problem.start, 0.0), problem.start, 0.0, NO_MOVE)])
    yield NOBODY
    while frontier:
        selected, node, g, arrival = frontier.popleft()
        if node == target:
            return found(selected)
        for move, cost in moves(node, arrival):
            child = node + move
            if not reached[child]:
                reached[child] = True
                opening = log.open(child, child_g := g + cost)
                frontier.append((opening, child, child_g, move))
                if test_children and child == target:
                    return found(opening, expanding=selected)
        yield selected
    return NO_PATH


BFS = Algorithm(
    name="bfs",
    title="Breadth-first",
    key="1",
    search=breadth_first,
    order=lambda settings: "queue",
    uses=("goal_test",),
    guarantee=fewest_moves,
    listing="""
        start         | open the start
        loop          | while opened is not empty:
        select        |   node = take the oldest from opened
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each child of node:
        test          |     if child is neither opened nor closed:
        open          |       open child, at the back
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """,
)
