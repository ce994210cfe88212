"""What theory promises of a search, under the settings and the heuristic that it really has."""

import numpy as np

from visualizer.search.algorithm import Guarantee
from visualizer.search.problems import Problem
from visualizer.search.problems.on_graph import GraphProblem

_MOST_CHECKED = 5000  # edges; on a larger graph, checking h would take a noticeable time


def fewest_moves(problem: Problem) -> Guarantee:
    if problem.equal_costs:
        text = "Complete and optimal, since every move costs the same."
        return Guarantee(text, bound=1.0, fewest_moves=True)
    return Guarantee("Complete. Finds the fewest moves, not the lowest cost.", fewest_moves=True)


def cheapest_path(
    problem: Problem,
    *,
    weight: float = 1.0,
    uses_h: bool = True,
    tests_goal: bool = True,  # testing on generation can cut its proof short
    closes: bool = True,  # it has a closed list, so not reopening can matter
    both_ways: bool = False,
) -> Guarantee:
    """The promise of UCS, A* and their kin."""
    settings = problem.settings
    # With equal costs and no h, the first way to the target has the fewest moves.
    if tests_goal and settings.goal_test == "generate" and (uses_h or not problem.equal_costs):
        return Guarantee("Complete, but not optimal: the goal is tested too early.")
    for side in [problem, problem.reversed()] if both_ways else [problem]:
        if uses_h and not side.consistent:
            if not _admissible(side):
                return Guarantee("Complete, but not optimal: h may overestimate.")
            if closes and not settings.reopen:
                return Guarantee("Complete, but not optimal: h is inconsistent, with no reopening.")
    if weight > 1:
        return Guarantee(f"Complete. Costs at most {weight:g} times the best.", bound=weight)
    because = ", since h never overestimates" if uses_h else ""
    return Guarantee(f"Complete and optimal{because}.", bound=1.0)


def _admissible(problem: Problem) -> bool:
    if not isinstance(problem, GraphProblem) or len(problem.graph.costs) > _MOST_CHECKED:
        return False
    from visualizer.search.truth import TrueDistances  # which is itself a search

    return not TrueDistances(problem).finish().overestimated(np.arange(problem.graph.size)).any()
