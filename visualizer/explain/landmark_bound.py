"""How the landmarks give a node its h."""

from visualizer.search.problem import Problem
from visualizer.search.problems.on_map import MapProblem
from visualizer.world.numbers import show


def explain_bound(problem: Problem, node: int) -> list[str]:
    """Some short lines; none if h does not come from landmarks."""
    if not (isinstance(problem, MapProblem) and (by := problem.by_landmarks)):
        return []
    if (bound := by.deciding(node)) is None:
        return ["No landmark raises h here"]
    ends = bound.here, bound.there
    low, high = sorted(end / problem.scale for end in ends)
    here, there = (
        ("no way, taken as {}" if end == bound.cap else "{}").format(show(end / problem.scale))
        for end in ends
    )
    ways = (
        "To it from here: {}; from T: {}" if bound.is_towards else "From it to here: {}; to T: {}"
    )
    return [
        f"Landmark {bound.number} gives h: {show(high)} − {show(low)} = {show(high - low)}",
        ways.format(here, there),
    ]
