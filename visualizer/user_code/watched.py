"""The `problem` that a user's function is given, and the check of what it returns."""

import reprlib
from array import array
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import pairwise
from operator import index
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.search.problems import pose
from visualizer.search.touring import as_searched
from visualizer.user_code.messages import Ending
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.numbers import plain
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene


class TooManyCalls(BaseException):
    """Not an Exception, so that the user's `except Exception` lets it through."""


class BadProblem(BaseException):
    """The fault is in the user's problem, and not in their algorithm."""


class NotANode(ValueError):
    def __str__(self) -> str:
        return f"{reprlib.repr(self.args[0])} is not a node of this map"


class NotAState(NotANode):
    def __str__(self) -> str:
        return f"{reprlib.repr(self.args[0])} is not a state that neighbors has given"


@dataclass(frozen=True)
class Problem:
    """All that the user's code sees. The name appears in its error messages."""

    start: Hashable
    is_goal: Callable[[Any], bool]
    h: Callable[[Any], float]
    neighbors: Callable[[Any], list[tuple[Hashable, float]]]


class _Readable(dict[float, float]):
    """Costs as people read them: 3 rather than 3.0, and 0.1 rather than 1 tenth."""

    def __init__(self, scale: float) -> None:
        self._scale = scale

    def __missing__(self, scaled: float) -> float:
        self[scaled] = value = plain(scaled / self._scale)
        return value


class Watched:
    def __init__(self, scene: Scene, calls: memoryview) -> None:
        self.scene = scene = as_searched(scene)
        self.problem = pose(scene)
        self._calls, calls[0] = calls, 0
        self.world = world = scene.world
        self._shown, self._number = _TRANSLATIONS[world.kind](world)
        self.most_nodes = self.problem.most_states or world.size

    def offer(self) -> Problem:
        problem, calls, shown, number = self.problem, self._calls, self._shown, self._number
        children, readable, most = problem.children, _Readable(problem.scale), len(calls) - 1
        states = self.world.states if isinstance(self.world, Puzzle) else ()

        def neighbors(node: Any) -> list[tuple[Hashable, float]]:
            here, count = number(node), calls[0] + 1
            if count > most:
                cause = f"it was stopped after {most:,} calls to neighbors"
                raise TooManyCalls(f"{cause}; does it remember the nodes that it has reached?")
            if len(states) > self.most_nodes:
                raise TooManyCalls(f"it reached the limit of {self.most_nodes:,} states")
            calls[count], calls[0] = here, count
            return [(shown(child), readable[cost]) for child, cost in children(here)]

        def is_goal(node: Any) -> bool:
            return problem.is_goal(number(node))

        def h(node: Any) -> float:
            return readable[problem.estimate(number(node))]

        if states:
            return Problem(shown(problem.start), _blamed(is_goal), _blamed(h), _blamed(neighbors))
        return Problem(shown(problem.start), is_goal, h, neighbors)

    def judge(self, answer: object, line: int | None) -> Ending:
        problem = self.problem
        if answer is None:
            is_map = self.world.needs_targets
            if is_map and np.isin(problem.targets, self.world.joined(problem.start)).any():
                return Ending("wrong answer", "it returned None, but there is a path", line)
            return Ending("no path", line=None if is_map else line)
        if not isinstance(answer, list | tuple | deque) or not answer:
            cause = f"it returned {reprlib.repr(answer)}, not a list of nodes or None"
            return Ending("wrong answer", cause, line)
        try:
            path = array("i", map(self._number, answer))
            return Ending("found", line=line, path=path, cost=self._cost(path))
        except NotANode as error:
            return Ending("wrong answer", f"in the path that it returned, {error}", line)
        except ValueError as error:
            return Ending("wrong answer", f"the path that it returned {error}", line)

    def _cost(self, path: "array[int]") -> float:
        shown, start, targets = self._shown, self.problem.start, self.problem.targets
        is_goal = self.problem.is_goal
        if is_goal(path[0]) and path[-1] == start and not is_goal(start):
            raise ValueError("is reversed: it runs from the target to the start")
        if path[0] != start:
            raise ValueError(f"begins at {shown(path[0])}, not at the start {shown(start)}")
        if not is_goal(path[-1]):
            wanted = f"the target {shown(targets[0])}" if len(targets) == 1 else "a target"
            raise ValueError(f"ends at {shown(path[-1])}, not at {wanted}")
        total = 0.0
        for here, there in pairwise(path):
            if (cost := dict(self.problem.children(here)).get(there)) is None:
                raise ValueError(f"goes from {shown(here)} to {shown(there)}, which is not a move")
            total += cost
        return total


def _blamed(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def call(state: Any) -> Any:
        try:
            return function(state)
        except InputError as error:
            raise BadProblem(error) from None

    return call


_Translation = tuple[Callable[[int], Hashable], Callable[[Any], int]]  # to the user's node; back


def _cells(grid: Grid) -> _Translation:
    rows, columns, cells = grid.rows, grid.columns, grid.passable.reshape(-1).data

    def number(cell: Any) -> int:
        try:
            row, column = cell
            node = index(row * columns + column)
            if 0 <= row < rows and 0 <= column < columns and cells[node]:
                return node
        except (TypeError, ValueError):
            pass
        raise NotANode(cell)

    return columns.__rdivmod__, number


def _names(graph: Graph) -> _Translation:
    numbers = {name: node for node, name in enumerate(graph.names)}

    def number(name: Any) -> int:
        try:
            return numbers[name]
        except (KeyError, TypeError):
            raise NotANode(name) from None

    return graph.names.__getitem__, number


def _states(puzzle: Puzzle) -> _Translation:
    """Only `neighbors` numbers them, so a replay of its calls numbers them alike."""

    def number(state: Any) -> int:
        try:
            return puzzle.numbers[state]
        except (KeyError, TypeError):
            raise NotAState(state) from None

    return puzzle.key_of, number


_TRANSLATIONS: dict[str, Callable[[Any], _Translation]] = {
    "grid": _cells,
    "graph": _names,
    "puzzle": _states,
}
