"""A scene as a user's function meets it, with every expansion written down."""

import io
import math
import reprlib
from collections.abc import Callable, Hashable, Iterable
from typing import IO, Any

from visualizer.errors import InputError
from visualizer.search.log import NOBODY
from visualizer.search.problems import pose
from visualizer.search.problems.touring import as_searched
from visualizer.user_code.kinds import translation_of
from visualizer.user_code.own_values import Told
from visualizer.world.numbers import plain
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene

_REPORTS_PER_CALL = 2


class TooManyCalls(BaseException):
    """Not an Exception, so that the user's `except Exception` lets it through."""


class BadProblem(BaseException):
    """The fault is in the user's problem, and not in their algorithm."""


class _Readable(dict[float, float]):
    """Costs as people read them: 3 rather than 3.0, and 0.1 rather than 1 tenth."""

    def __init__(self, scale: float) -> None:
        self._scale = scale

    def __missing__(self, scaled: float) -> float:
        self[scaled] = value = plain(scaled / self._scale)
        return value


class Watched:
    """Its functions take and give nodes as the user knows them."""

    def __init__(self, scene: Scene, calls: memoryview) -> None:
        self.scene = scene = as_searched(scene)
        self.problem = pose(scene)
        self._calls, calls[0] = calls, 0
        self.world = world = scene.world
        self.nodes = translation_of(world)
        self.shown, self.number = self.nodes.shown, self.nodes.number
        self.most_nodes = self.problem.most_states or world.size
        self.readable = _Readable(self.problem.scale)
        self.by_actions = False  # the code has used Berkeley's interface
        self.is_setting_up = False
        self.told: IO[bytes] = io.BytesIO()  # where its reports go
        self._g, self._reports = {self.problem.start: 0.0}, 0
        self._expanded: set[int] = set()  # of a puzzle
        self._moves: dict[int, dict[Hashable, tuple[int, float]]] = {}
        self.is_goal, self.h, self.neighbors = self._functions()

    def _functions(self) -> list[Callable[[Any], Any]]:
        problem, calls, shown, number = self.problem, self._calls, self.shown, self.number
        children, readable, most = problem.children, self.readable, len(calls) - 1
        states = self.world.states if isinstance(self.world, Puzzle) else ()

        def neighbors(node: Any) -> list[tuple[Hashable, float]]:
            here, count = number(node), calls[0] + 1
            if count > most:
                cause = f"it was stopped after {most:,} calls to neighbors"
                raise TooManyCalls(f"{cause}; does it remember the nodes that it has reached?")
            if len(states) > self.most_nodes:
                raise TooManyCalls(f"it reached the limit of {self.most_nodes:,} states")
            if states:
                self._expanded.add(here)
            if not self.is_setting_up:
                calls[count], calls[0] = here, count
            elif states:  # no step, but it numbers states, and so must the replay
                calls[count], calls[0] = ~here, count
            return [(shown(child), readable[cost]) for child, cost in children(here)]

        def is_goal(node: Any) -> bool:
            return problem.is_goal(number(node))

        def h(node: Any) -> float:
            return readable[problem.estimate(number(node))]

        return [_blamed(each) if states else each for each in (is_goal, h, neighbors)]

    def report(self, node: int, parent: int | None, g: float, h: float, f: float) -> None:
        calls, self._reports = self._calls, self._reports + 1
        if self._reports > _REPORTS_PER_CALL * len(calls):
            raise TooManyCalls(f"it was stopped after {self._reports - 1:,} calls to report")
        if self._reports == 1:
            Told(0, self.problem.start, NOBODY, 0, math.nan, math.nan, False).write(self.told)
        if parent is None:
            latest = (calls[place] for place in range(calls[0], 0, -1) if calls[place] >= 0)
            parent = NOBODY if node == self.problem.start else next(latest, NOBODY)
        if not (has_g := not math.isnan(g)):
            g = self._g_through(parent, node)
        self._g[node] = g
        Told(calls[0], node, parent, g, h, f, has_g).write(self.told)

    def _g_through(self, parent: int, node: int) -> float:
        if parent not in self._g:
            return 0.0 if node == self.problem.start else math.nan
        if isinstance(self.world, Puzzle) and parent not in self._expanded:
            return math.nan  # to ask for its children would number new states
        cost = dict(self.problem.children(parent)).get(node, math.nan)
        return self._g[parent] + cost / self.problem.scale

    def moves(self, node: int) -> dict[Hashable, tuple[int, float]]:
        """Each action there, with its child and its cost, in the order of `neighbors`."""
        if (moves := self._moves.get(node)) is None:
            moves = self._moves[node] = {}
            for child, cost in self.problem.children(node):
                action = self._action(node, child)
                moves[f"{action} ({len(moves)})" if action in moves else action] = child, cost
        return moves

    def _action(self, node: int, child: int) -> str:
        return str(self.problem.action(node, child) or self.nodes.move_name(node, child))

    def follow(self, actions: Iterable[Any]) -> tuple[list[int], float]:
        """The nodes that those actions pass from the start, and their cost."""
        path, total = [self.problem.start], 0.0
        for action in actions:
            here = path[-1]
            if not (isinstance(action, str) and (move := self.moves(here).get(action))):
                raise ValueError(f"{reprlib.repr(action)} is not an action at {self.shown(here)}")
            path.append(move[0])
            total += move[1]
        return path, total


def _blamed(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def call(state: Any) -> Any:
        try:
            return function(state)
        except InputError as error:
            raise BadProblem(error) from None

    return call
