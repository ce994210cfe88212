"""The usual mistakes in selecting. One is named only if it explains every run that was seen."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from visualizer.search.problems import pose
from visualizer.user_code.messages import Recording
from visualizer.world.scene import Scene

WRONG_NODE = "h is asked about the wrong node"
_FEWEST_RUNS = 30  # fewer can agree by chance


class _Entry(NamedTuple):
    g: float = 0
    h: float = 0
    moves: float = 0
    cost: float = 0  # of the last move
    parent_h: float = 0
    every_h: float = 0  # along the path


_PRIORITIES: dict[str, Callable[[_Entry], float]] = {
    "g + h": lambda e: e.g + e.h,
    "g alone, without problem.h": lambda e: e.g,
    "h alone, without g": lambda e: e.h,
    f"g + h(node), not g + h(child): {WRONG_NODE}": (lambda e: e.g + e.parent_h),
    f"h(node), not h(child): {WRONG_NODE}": lambda e: e.parent_h,
    "g + every h along the path: it passes f on as if it were g": lambda e: e.g + e.every_h,
    "the last move's cost + h: g must add up the whole path": lambda e: e.cost + e.h,
    "the last move's cost: g must add up the whole path": lambda e: e.cost,
    "g + h, with a g that lacks the last move": lambda e: e.g - e.cost + e.h,
    "the number of moves + h: g ignores the costs": lambda e: e.moves + e.h,
    "the number of moves, whatever they cost": lambda e: e.moves,
    "g + 2×h: h counts twice": lambda e: e.g + 2 * e.h,
    "g − h": lambda e: e.g - e.h,
    "the highest g + h, not the lowest": lambda e: -e.g - e.h,
}
_RIGHT = {"astar": "g + h", "ucs": "g alone, without problem.h", "greedy": "h alone, without g"}


def suspicion(like: str, runs: Sequence[tuple[Scene, Recording]]) -> str:
    if like not in _RIGHT or len(runs) < _FEWEST_RUNS:
        return ""
    expanded = [(scene, recording.calls) for scene, recording in runs]
    selected = [(scene, recording.calls + recording.ending.path[-1:]) for scene, recording in runs]
    for words in _RIGHT[like], *_PRIORITIES:
        if _explains_all(words, selected):
            found = f"On {len(runs)} maps, it selects as if its priority were {words}."
            return "" if words == _RIGHT[like] else found
    if all(_ends_at_first_sight(*run) for run in runs) and _explains_all(_RIGHT[like], expanded):
        return (
            f"On {len(runs)} maps, it stops as soon as the target is a child:"
            " test for the goal when a node is selected."
        )
    return ""


def _ends_at_first_sight(scene: Scene, recording: Recording) -> bool:
    problem = pose(scene)
    return not any(
        problem.is_goal(child)
        for node in recording.calls[:-1]
        for child, _ in problem.children(node)
    )


def _explains_all(words: str, runs: Sequence[tuple[Scene, Sequence[int]]]) -> bool:
    return any(
        all(_explains(_PRIORITIES[words], keeps, *run) for run in runs)
        for keeps in ("all", "cheaper", "first")
    )


def _explains(
    priority: Callable[[_Entry], float], keeps: str, scene: Scene, selected: Sequence[int]
) -> bool:
    """`keeps` says which entries for a node that is reached again the code might keep."""
    problem, g = pose(scene), {scene.start: 0.0}
    opened, closed = {problem.start: _Entry(h=problem.estimate(problem.start))}, set()
    for node in dict.fromkeys(selected):
        if node not in opened or priority(opened[node]) > min(map(priority, opened.values())):
            return False
        entry = opened.pop(node)
        closed.add(node)
        for child, cost in problem.children(node):
            h, best = problem.estimate(child), g.get(child, math.inf)
            new = _Entry(
                entry.g + cost, h, entry.moves + problem.scale, cost, entry.h, entry.every_h + h
            )
            is_kept = child not in g or keeps == "all" or (keeps == "cheaper" and new.g < best)
            if is_kept and child not in closed:
                opened[child], g[child] = min(opened.get(child, new), new, key=priority), new.g
    return True
