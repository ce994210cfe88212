"""Tries every accepted reading of an algorithm, and keeps the one that gets furthest."""

from collections.abc import Iterator
from dataclasses import replace

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import Priority
from visualizer.teach.hand_trace.any_child_order import deepening, follow, one_sided, two_sided
from visualizer.teach.hand_trace.by_running import run
from visualizer.teach.hand_trace.verdict import Verdict
from visualizer.world.scene import Scene


def judge(scene: Scene, algorithm: Algorithm, nodes: list[int], strict: bool = False) -> Verdict:
    if strict:
        return run(scene, algorithm, nodes, free_ties=False)
    verdicts = []
    for verdict in _readings(scene, algorithm, nodes):
        if verdict.passed:
            return verdict
        verdicts.append(verdict)
    furthest = max(verdicts, key=lambda verdict: verdict.accepted)
    equals = [verdict.allowed for verdict in verdicts if verdict.accepted == furthest.accepted]
    return replace(furthest, allowed=frozenset().union(*equals))


def _readings(scene: Scene, algorithm: Algorithm, nodes: list[int]) -> Iterator[Verdict]:
    order = algorithm.order(scene.settings)
    if isinstance(order, Priority):
        # The order of children matters here only through ties.
        yield run(scene, algorithm, nodes, free_ties=True)
        return
    problem, early = algorithm.pose(scene), scene.settings.goal_test == "generate"
    if algorithm.rounds:
        searches = [deepening(problem, early, by_depth=algorithm.rounds == "depth")]
    elif algorithm.two_sided:
        searches = [two_sided(problem)]
    elif order == "stack":
        searches = [one_sided(problem, early, stack=True, again=again) for again in (True, False)]
    else:
        searches = [one_sided(problem, t, stack=False, again=False) for t in (early, not early)]
    for search in searches:
        yield follow(search, nodes, problem.target)
    if scene.settings.max_steps:  # only the search itself stops at a limit
        yield run(scene, algorithm, nodes, free_ties=False)
