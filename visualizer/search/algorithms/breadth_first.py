"""Breadth-first search."""

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import NOT_YET, Frontier
from visualizer.search.frontier.order import OLDEST
from visualizer.search.log import NO_PATH, Search
from visualizer.search.problem import Problem
from visualizer.search.promises import fewest_moves
from visualizer.world.settings import GOAL_TESTS, REPEATS, Settings


def first_reached(problem: Problem, frontier: Frontier, settings: Settings) -> Search:
    """Open each node when it is first reached, whatever the way there costs.

    With a queue as the frontier this is breadth-first search: all nodes at N moves are selected
    before any at N + 1. With a stack it is depth-first search.
    """
    tests_children = settings.goal_test == "generate"
    frontier.open(problem.start, g=0)
    for node, g in frontier:  # taking a node closes it
        if problem.is_goal(node):
            return frontier.path_to(node)
        for child, cost in problem.children(node):
            if frontier.reached[child] == NOT_YET:
                frontier.open(child, g + cost)
                if tests_children and problem.is_goal(child):
                    return frontier.path_to(child)
        yield node
    return NO_PATH


BFS = Algorithm(
    name="bfs",
    title="Breadth-first",
    key="1",
    search=first_reached,
    order=OLDEST,
    opens_all=True,
    uses=("goal_test", "repeats"),
    versions={"goal_test": GOAL_TESTS, "repeats": REPEATS},
    guarantee=fewest_moves,
    listing="""
        start         | open the start
        loop          | while opened is not empty:
        select        |   node = take the oldest from opened
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each child of node:
        test          |     {test}
        open          |       open child, at the back
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """,
)
