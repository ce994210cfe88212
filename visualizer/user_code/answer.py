"""The check of what a user's function returns."""

import reprlib
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from visualizer.search.algorithms.theta import THETA
from visualizer.search.problems.sight import SightProblem
from visualizer.search.starting import best_search
from visualizer.user_code.exploring import Timed, finished
from visualizer.user_code.messages import Ending
from visualizer.user_code.watched import Watched
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene


def judged(answer: object, watched: Watched, line: int | None, any_angle: bool = True) -> Ending:
    """If `any_angle`, a path may follow any line that Theta* could."""
    problem, is_list = watched.problem, isinstance(answer, list | tuple | deque)
    is_nothing = answer is None or answer is False or (is_list and not answer)
    if is_nothing and not (is_list and watched.by_actions and problem.is_goal(problem.start)):
        is_map = watched.world.needs_targets
        if is_map and np.isin(problem.targets, watched.world.joined(problem.start)).any():
            return Ending("wrong answer", f"it returned {answer}, but there is a path", line)
        return Ending("no path", line=None if is_map else line)
    if not isinstance(answer, list | tuple | deque):
        items = "actions" if watched.by_actions else "nodes or None"
        cause = f"it returned {reprlib.repr(answer)}, not a list of {items}"
        return Ending("wrong answer", cause, line)
    try:
        nodes = watched.follow(answer)[0] if watched.by_actions else [*map(watched.number, answer)]
    except ValueError as error:
        cause = f"in the path that it returned, {error}"
        if isinstance(answer, tuple) and any(isinstance(part, list | deque) for part in answer):
            cause = f"it returned {len(answer)} things, {reprlib.repr(answer)}, not the path alone"
        return Ending("wrong answer", cause, line)
    try:
        _check_ends(nodes, watched)
        path, cost = _walked(nodes, watched, _sight(watched.scene) if any_angle else lambda: None)
    except ValueError as error:
        return Ending("wrong answer", f"the path that it returned {error}", line)
    return Ending("found", line=line, path=path, cost=cost)


def confirmed(ending: Ending, watched: Watched, timed: Timed) -> Ending:
    """Among states, it takes a search to tell whether None is the right answer."""
    if ending.kind != "no path" or not isinstance(watched.world, Puzzle):
        return ending
    with timed():
        best = None if watched.world.why_impossible else best_search(watched.scene)
    if best is None or finished(best, timed).status == "no path":
        return ending
    there = "there is a path" if best.status == "found" else "there may be a path"
    return replace(ending, kind="wrong answer", cause=f"it returned None, but {there}")


def _check_ends(path: Sequence[int], watched: Watched) -> None:
    shown, start, targets = watched.shown, watched.problem.start, watched.problem.targets
    is_goal = watched.problem.is_goal
    if is_goal(path[0]) and path[-1] == start and not is_goal(start):
        raise ValueError("is reversed: it runs from the target to the start")
    if path[0] != start:
        raise ValueError(f"begins at {shown(path[0])}, not at the start {shown(start)}")
    if not is_goal(path[-1]):
        wanted = f"the target {shown(targets[0])}" if len(targets) == 1 else "a target"
        raise ValueError(f"ends at {shown(path[-1])}, not at {wanted}")


def _sight(scene: Scene) -> Callable[[], SightProblem | None]:
    """Its tables are built only for a path that needs them."""

    @cache
    def sight() -> SightProblem | None:
        if THETA.obstacle(scene):
            return None
        deque((problem := SightProblem(scene)).prepare(), maxlen=0)
        return problem

    return sight


def _walked(
    corners: Sequence[int], watched: Watched, sight: Callable[[], SightProblem | None]
) -> tuple["array[int]", float]:
    """The path with the cells that it leaves out, and its cost."""
    path, total, shown = array("i", corners[:1]), 0.0, watched.shown
    for here, there in pairwise(corners):
        for node in watched.nodes.between(here, there):
            cost = dict(watched.problem.children(path[-1])).get(node)
            is_slanting = cost is None and (path[-1], node) == (here, there) and here != there
            if is_slanting and (lines := sight()) and lines.in_sight(here, there):
                cost = lines.distance(here, there)
            if cost is None:
                raise ValueError(f"goes from {shown(here)} to {shown(there)}, which is not a move")
            path.append(node)
            total += cost
    return path, total
