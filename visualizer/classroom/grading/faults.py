"""What is wrong with one run of a user's code, if anything."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from visualizer.classroom.grading.ordering import (
    FIRST_SELECTION,
    WrongStep,
    first_repeat,
    too_often,
    wrong_selection,
)
from visualizer.search.problems import pose
from visualizer.search.starting import start_search
from visualizer.user_code.messages import Recording
from visualizer.world.numbers import show_apart
from visualizer.world.scene import Scene

PROMISES = {"bfs": ", the fewest moves", "ucs": ", the lowest cost", "astar": ", the lowest cost"}
WRONG_ORDER = "wrong order"
_MOST_JUDGED = 500  # nodes; on a larger map only the answer counts
_LONGEST_NAMED = 14  # nodes of a path


@dataclass(frozen=True)
class Fault:
    kind: str
    scene: Scene | None  # None if no one map shows it
    result: str  # what is wrong with the outcome
    step: WrongStep | None = None  # the first
    has_wrong_turn: bool = False  # that step is a selection
    hint: str = ""  # at the cause

    @property
    def is_about_order(self) -> bool:
        return self.kind in (WRONG_ORDER, "not optimal")


def find_fault(scene: Scene, recording: Recording) -> Fault | None:
    ending = recording.ending
    wrong_step = turn = (
        wrong_selection(scene, recording) if scene.world.size <= _MOST_JUDGED else None
    )
    if ending.kind not in ("found", "no path") and not _ends_as_berkeley_may(scene, recording):
        kind, result = str(ending.kind), recording.reason
        if kind == "too many calls" and (repeats := too_often(scene, recording)):
            kind, result = "too often", repeats
    elif result := worse_than_promised(scene, recording):
        kind, wrong_step = "not optimal", wrong_step or _better_way_ignored(scene, recording)
    elif wrong_step:
        kind, result = WRONG_ORDER, "Its answer is valid, but not its order of expansion"
    elif result := too_often(scene, recording):
        kind = "too often"
    else:
        return None
    if not wrong_step and kind in ("too many calls", "too slow", "too often"):
        wrong_step = first_repeat(scene, recording)
    if not wrong_step:
        last = len(recording.calls) + 1 + bool(ending.path)
        rest = ". Every selection until then is right" * (scene.world.size <= _MOST_JUDGED)
        wrong_step = WrongStep(last, f"the last, step {last}{rest}")
    return Fault(kind, scene, result, wrong_step, bool(turn))


def _ends_as_berkeley_may(scene: Scene, recording: Recording) -> bool:
    """That course leaves open what to do without a path, and its outline ends in an exit."""
    if not (recording.ending.by_actions and recording.ending.kind == "error"):
        return False
    reference = start_search(scene).finish()
    return reference.status == "no path" and {*recording.calls} == {*reference.nodes.values}


def _named(scene: Scene, path: Sequence[int]) -> str:
    names = [*map(scene.world.label, path)]
    return " ".join(names if len(names) <= _LONGEST_NAMED else [*names[:4], "…", *names[-4:]])


@lru_cache(maxsize=1000)  # every submission meets the same maps
def _best(scene: Scene) -> tuple[list[int], float]:
    """The built-in algorithm's path, and its cost in the problem's scale."""
    reference = start_search(scene).finish()
    return reference.route.tolist(), reference.scaled_cost or 0.0


def worse_than_promised(scene: Scene, recording: Recording) -> str:
    ending, like = recording.ending, scene.settings.algorithm
    if not ending.path or like not in PROMISES:
        return ""
    route, cost = _best(scene)
    if like == "bfs":
        measure, found, best = "has {} moves", len(ending.path) - 1.0, len(route) - 1.0
    else:
        measure, found, best = "costs {}", ending.cost, cost
    if found <= best:
        return ""
    scale = 1 if like == "bfs" else pose(scene).scale
    theirs, ours = _named(scene, ending.path), _named(scene, route)
    more, less = show_apart(found / scale, best / scale)
    return f"Its path {theirs} {measure.format(more)}, but {ours} {measure.split()[0]} only {less}"


def _better_way_ignored(scene: Scene, recording: Recording) -> WrongStep | None:
    """The order was right, so some expansion offered a node of the path a better parent."""
    problem, name = pose(scene), scene.world.label
    by_moves = scene.settings.algorithm == "bfs"
    scale = 1 if by_moves else problem.scale
    g, offers = {problem.start: 0.0}, {}
    for step, node in enumerate(recording.calls, FIRST_SELECTION):
        for child, cost in problem.children(node):
            if (child_g := g.get(node, math.inf) + (1 if by_moves else cost)) < g.get(
                child, math.inf
            ):
                g[child], offers[child] = child_g, (step, node)
    length = 0.0
    for parent, node in pairwise(recording.ending.path):
        length += 1 if by_moves else dict(problem.children(parent))[node]
        if node in offers and length > g[node]:
            step, better = offers[node]
            kept, offered = show_apart(length / scale, g[node] / scale)
            text = (
                f"step {step} reaches {name(node)} from {name(better)} with g {offered},"
                f" but the path keeps {name(parent)} as its parent, with g {kept}"
            )
            return WrongStep(step, text, node)
    return None
