"""Theta*: A* in which a child takes its grandparent as parent whenever it can see it."""

from visualizer.search.algorithm import Algorithm, Guarantee
from visualizer.search.frontier import LOWEST_F, Frontier
from visualizer.search.log import NO_PATH, NOBODY, Log, Search, found
from visualizer.search.problems import Problem
from visualizer.search.problems.sight import SightProblem
from visualizer.search.promises import cheapest_path

_ROUNDING = 1e-7  # lengths are rounded, so a smaller gain than this is no gain


def theta(problem: SightProblem, log: Log) -> Search:
    """Find a path of straight lines at any angle."""
    test_children = problem.settings.goal_test == "generate"

    frontier = Frontier(problem, log, LOWEST_F)
    start = frontier.open(problem.start, 0.0)
    parents = {problem.start: (start, problem.start, 0.0)}  # of opened nodes: (opening, node, g)
    yield NOBODY
    for g, selected, node, _ in frontier:
        if node == problem.target:
            return found(selected)
        frontier.seal(node)
        above = parents.pop(node)
        for child, cost in problem.children(node):
            to_beat = frontier.g[child] - _ROUNDING
            if to_beat < 0 or (direct := above[2] + problem.distance(above[1], child)) >= to_beat:
                continue  # closed; or even the straight line is no gain, so no need to look
            if problem.in_sight(above[1], child):
                parents[child], child_g = above, direct
            elif g + cost < to_beat:
                parents[child], child_g = (selected, node, g), g + cost
            else:
                continue
            opening = frontier.open(child, child_g)
            log.adopted.append((opening, parents[child][0]))
            if test_children and child == problem.target:
                return found(opening, expanding=selected)
        yield selected
    return NO_PATH


def _guarantee(problem: Problem) -> Guarantee:
    on_the_grid = cheapest_path(problem)
    if not on_the_grid.optimal:
        return on_the_grid
    return Guarantee(
        "Complete. Never longer than the best grid path, but not always the shortest line.",
        bound=1.0,
        any_angle=True,
    )


THETA = Algorithm(
    name="theta",
    title="Theta*",
    key="9",
    search=theta,
    order=lambda settings: LOWEST_F,
    uses=("heuristic", "ties", "goal_test"),
    pose=SightProblem,
    plain_grid_only=True,
    guarantee=_guarantee,
    listing="""
        start         | open the start, with g = 0
        loop          | while opened is not empty:
        select        |   node = take the lowest f = g + h
        goal?expand   |   if node is the target: return its path
        close         |   close node
        children      |   for each child that is not closed:
        test          |     via = node's parent if seen, else node
        open          |     if that lowers g: open it from via
        goal?generate |       if it is the target: return its path
        fail          | report that there is no path
    """,
)
