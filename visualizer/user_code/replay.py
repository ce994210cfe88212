"""Turns the watched calls to `neighbors` into the steps of an ordinary search."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import Frontier
from visualizer.search.frontier.order import UNKNOWN
from visualizer.search.frontier.repeats import REOPEN
from visualizer.search.log import NO_PATH, NOBODY, Log, Outcome, Search, gave_up
from visualizer.search.problem import Problem
from visualizer.search.problems import pose
from visualizer.search.promises import Conditions, Guarantee
from visualizer.search.reported.replaying import replaying as replaying_report
from visualizer.user_code.explored import Explored
from visualizer.user_code.messages import Recording
from visualizer.user_code.own_values import reported_search
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

_UNSEEN, _OPENED, _CLOSED = 0, 1, 2
_LISTING = """
    start    | search(problem) is called
    select   | it calls problem.neighbors(node):
    children |   for each child that it is given:
    open     |     infer its g and its parent
    fail     | it returns a path, or None
"""


@dataclass(frozen=True, kw_only=True)
class OwnAlgorithm(Algorithm):
    """A user's code, as it ran on one scene. It serves no other."""

    printed: str
    explored: Explored | None  # if the problem is a user's too


def replaying(recording: Recording, name: str) -> OwnAlgorithm:
    """With the values that the code reported, or else with inferred ones."""
    playing: dict[str, Any] = {
        "search": partial(_replay, recording),
        "order": UNKNOWN,
        "repeats": REOPEN,
        "listing": _LISTING,
        "guarantee": _no_promise,
        "uses": ("heuristic",),
    }
    if recording.told:
        playing = replaying_report(reported_search(recording, _outcome(recording)))
        playing["search"] = partial(_numbering_states, recording, playing["search"])
    explored = recording.ending.explored
    return OwnAlgorithm(
        name=name,
        title=": ".join(filter(None, [recording.file, recording.ending.function])),
        printed=recording.printed,
        explored=explored,
        pose=partial(_afresh, explored),
        **playing,
    )


def _outcome(recording: Recording, end: int = NOBODY) -> Outcome:
    if (ending := recording.ending).path:
        return Outcome("found", end=end, path=(tuple(ending.path), ending.cost))
    return NO_PATH if ending.kind == "no path" else gave_up(recording.reason)


def _numbering_states(
    recording: Recording,
    search: Callable[..., Search],
    problem: Problem,
    frontier: Frontier,
    settings: Settings,
) -> Search:
    """States get their numbers from the calls, so each is made again before its step plays."""
    steps = search(problem, frontier, settings)
    for node in recording.calls if problem.most_states else ():
        problem.children(max(node, ~node))
        if node >= 0:
            yield next(steps)
    return (yield from steps)


def _afresh(explored: Explored | None, scene: Scene) -> Problem:
    """With no state numbered yet, as it was when the code began."""
    if isinstance(scene.world, Puzzle):
        scene = replace(scene, world=explored.as_puzzle() if explored else replace(scene.world))
    return pose(scene)


def _no_promise(given: Conditions) -> Guarantee:
    return Guarantee("Your own code: g and parents are inferred from its calls.", complete=False)


def _zeros(problem: Problem, kind: type) -> Any:
    return defaultdict(int) if problem.most_states else np.zeros(problem.names.size, kind).data


class _Inference:
    """A node's parent is the one in the returned path, or else its cheapest expanded one."""

    def __init__(self, problem: Problem, log: Log, recording: Recording) -> None:
        self._problem, self._log = problem, log
        self._states, self._openings, self._parent_openings, self._parents = (
            _zeros(problem, np.int32) for _ in range(4)
        )
        self._g, path = _zeros(problem, float), recording.ending.path
        self._told = _zeros(problem, np.int32)  # each node's parent in the path, plus 1
        if problem.most_states:
            self._told.update((child, parent + 1) for parent, child in pairwise(path))
        else:
            np.asarray(self._told)[np.asarray(path)[1:]] = np.asarray(path)[:-1] + 1

    def ready(self, node: int) -> int:
        """The node's opening. Only an opened node can be selected, so any other is opened now."""
        if self._states[node] == _UNSEEN:
            self._parent_openings[node] = NOBODY
        if self._states[node] != _OPENED:
            self._log.adopted.append((self._open(node), self._parent_openings[node]))
        return int(self._openings[node])

    def expand(self, node: int) -> None:
        states, g, told, parents = self._states, self._g, self._told, self._parents
        states[node] = _CLOSED
        for child, cost in self._problem.children(node):
            is_better = states[child] == _UNSEEN or g[node] + cost < g[child]
            if told[child] == node + 1:
                is_better |= parents[child] != told[child]
            elif told[child] and parents[child] == told[child]:
                is_better = False
            if is_better:
                g[child], parents[child] = g[node] + cost, node + 1
                self._parent_openings[child] = self._openings[node]
                if states[child] != _CLOSED:
                    self._open(child)

    def _open(self, node: int) -> int:
        self._states[node] = _OPENED
        self._openings[node] = opening = self._log.open(node, self._g[node])
        return opening


def _replay(
    recording: Recording, problem: Problem, frontier: Frontier, settings: Settings
) -> Search:
    """The code kept its own lists, so this writes to the log itself."""
    ending, calls, log = recording.ending, recording.calls, frontier.log
    if ending.path and calls and calls[-1] == ending.path[-1]:
        calls = calls[:-1]  # the last step selects the target in any case
    known = _Inference(problem, log, recording)
    known.ready(problem.start)
    selected = NOBODY
    for node in calls:
        if node < 0:
            problem.children(~node)
            continue
        coming = known.ready(node)  # in the step before, which is not yet yielded
        yield selected
        log.select(coming)
        known.expand(selected := node)
    if not ending.path:
        return _outcome(recording)
    log.select(last := known.ready(ending.path[-1]))
    log.leave_unexpanded()
    return _outcome(recording, last)
