"""Whether the nodes were expanded in a legal order, and none too often."""

import math
from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from visualizer.classroom.hand_trace.judging import judge
from visualizer.classroom.hand_trace.report import one_of
from visualizer.search.problems import pose
from visualizer.user_code.messages import Recording
from visualizer.world.scene import Scene

FIRST_SELECTION = 2  # step 1 of the table opens the start
_USUAL_VERSION = "repeats", "goal_test", "reopen"


class WrongStep(NamedTuple):
    number: int
    text: str
    node: int | None = None  # that it concerns


def expansions(recording: Recording) -> list[int]:
    """Without the calls that only look: twice running, or along the path once it is found."""
    calls, path = [node for node, _ in groupby(recording.calls)], recording.ending.path[:-1]
    for walk in path.tolist(), path.tolist()[::-1]:
        if walk and calls[-len(walk) :] == walk and {*walk} <= {*calls[: -len(walk)]}:
            return calls[: -len(walk)]
    return calls


def wrong_selection(scene: Scene, recording: Recording) -> WrongStep | None:
    """Repeats are left out: with a consistent h they change nothing."""
    target = scene.targets[0]
    selections = [*recording.calls, *([target] if recording.ending.path else [])]
    firsts = tuple(dict.fromkeys(selections))
    find = _out_of_level if scene.settings.algorithm == "bfs" else _out_of_turn
    accepted, why, allowed = find(scene, firsts)
    choices = f". Allowed there: {one_of(scene, allowed)}" if allowed else ""
    if why:
        place, name = selections.index(firsts[accepted]), scene.world.label(firsts[accepted])
        act = "expands" if place < len(recording.calls) else "selects the target"
        step = place + FIRST_SELECTION
        return WrongStep(step, f"step {step}, which {act} {name}: {why}{choices}", firsts[accepted])
    # If its answer was refused, it may have selected the target unseen.
    if recording.ending.kind in ("no path", "wrong answer") and allowed and target not in allowed:
        step = len(selections) + FIRST_SELECTION
        text = f"step {step} is missing: it returns while nodes are still opened{choices}"
        return WrongStep(step, text)
    return None


_Finding = tuple[int, str, frozenset[int]]  # how many are right, why not the next, what is allowed


@lru_cache(maxsize=5000)  # submissions mostly agree
def _out_of_turn(scene: Scene, nodes: tuple[int, ...]) -> _Finding:
    verdict = judge(scene, nodes, _USUAL_VERSION)  # quick, and most code keeps to it
    verdict = verdict if verdict.passed else judge(scene, nodes)
    return verdict.accepted, verdict.why, frozenset() if verdict.passed else verdict.allowed


def _out_of_level(scene: Scene, nodes: tuple[int, ...]) -> _Finding:
    """Code may keep a level in any order, and may stop as soon as it has seen the target."""
    problem, name, target = pose(scene), scene.world.label, scene.targets[0]
    depths, level, coming = {problem.start: 0}, {problem.start}, set[int]()
    for accepted, node in enumerate(nodes):
        if not level:
            return accepted, "the search has already ended", frozenset()
        if node == target == nodes[-1] and node in depths:
            return accepted + 1, "", frozenset()
        if node not in level:
            why = f"{name(node)} has not been opened yet"
            if node in depths:
                why = (
                    f"{name(node)} is at depth {depths[node]}, but {name(min(level))} waits at"
                    f" depth {depths[node] - 1}, and the rule is first in, first out"
                )
            return accepted, why, frozenset(level)
        new = {child for child, _ in problem.children(node)} - depths.keys()
        depths |= dict.fromkeys(new, depths[node] + 1)
        level, coming = level - {node}, coming | new
        if not level:
            level, coming = coming, set()
    return len(nodes), "", frozenset({target} if target in depths else level)


def too_often(scene: Scene, recording: Recording) -> str:
    """A stale entry, a cheaper way or a backtrack each explain one repeat. Copies of a node that
    are all expanded beget more copies, and their number grows exponentially."""
    calls = expansions(recording)
    counts = Counter(calls)
    if max(counts.values(), default=0) <= 2:
        return ""
    problem, excused = pose(scene), Counter[int]()
    moves = {node: list(problem.children(node)) for node in counts}
    for node, children in moves.items():
        excused.update([node] * (len(children) + 1) + [child for child, _ in children])
    g = {problem.start: 0.0}
    for node in calls:
        for child, cost in moves[node]:
            if g.get(node, math.inf) + cost < g.get(child, math.inf):
                g[child] = g[node] + cost
                excused[child] += 1
    node = max(counts, key=lambda node: counts[node] - excused[node])
    if counts[node] <= excused[node]:
        return ""
    return (
        f"It expands {scene.world.label(node)} {counts[node]:,} times. Unless a closed node is"
        " skipped, or each node is opened only once, its copies multiply exponentially"
    )


def first_repeat(scene: Scene, recording: Recording) -> WrongStep | None:
    seen, calls = set(), recording.calls
    is_stuck = len(expansions(recording)) == len({*calls})  # on one node, again and again
    for place, node in enumerate(calls):
        if node in seen and (is_stuck or node != calls[place - 1]):
            step, name = place + FIRST_SELECTION, scene.world.label(node)
            return WrongStep(step, f"step {step} expands {name} again, although it is closed", node)
        seen.add(node)
    return None
