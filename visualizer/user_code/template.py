"""What a user's new file begins as."""

TEMPLATE = '''\
"""A search problem for Searchscope: get from 1 to 25 by adding one and doubling.

Change it and save it, and the window searches again.
"""

start = 1  # a state is any hashable value: a number, a string, a tuple
GOAL = 25


def is_goal(state):
    return state == GOAL


def neighbors(state):
    """Each move from a state, as (child, cost, the name of the action)."""
    moves = [(state + 1, 1, "add 1"), (2 * state, 1, "double")]
    return [move for move in moves if move[0] <= GOAL]  # there is no way back from beyond it


# The rest is optional.


def h(state):
    """An estimate of the cost that remains. Name further ones h_something."""
    doublings = 0
    while state * 2**doublings < GOAL:
        doublings += 1
    return doublings


def show(state):
    """How a state is drawn: a line of text, or rows of cells such as [[1, 2], [3, None]]."""
    return str(state)
'''

ALGORITHM_TEMPLATE = '''\
"""A search algorithm for Searchscope: uniform-cost search, for you to change.

Save it, and the window runs it again. Learn → Check tests it on hundreds of maps.

    problem.start            a node: (row, column) on a grid, a name on a graph
    problem.targets          the nodes to reach; any one will do
    problem.is_goal(node)
    problem.neighbors(node)  [(child, cost), ...]; each call is one step on the board
    problem.h(node)          an estimate of the cost that remains
"""

import heapq
import itertools


def search(problem):
    """The nodes from the start to a target, or None if there is no path."""
    order = itertools.count()  # of equal priorities, the oldest comes first
    opened = [(0, next(order), 0, [problem.start])]
    closed = set()
    while opened:
        _, _, g, path = heapq.heappop(opened)
        node = path[-1]
        if problem.is_goal(node):
            return path
        if node in closed:
            continue
        closed.add(node)
        for child, cost in problem.neighbors(node):
            if child not in closed:
                priority = g + cost  # what would make this A*?
                heapq.heappush(opened, (priority, next(order), g + cost, [*path, child]))
    return None
'''

TEMPLATES = {"problem": TEMPLATE, "algorithm": ALGORITHM_TEMPLATE}
