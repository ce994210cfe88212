"""The `problem` that a user's function is given."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from visualizer.user_code.own_values import as_value
from visualizer.user_code.watched import Watched

_ILLEGAL = 999_999  # what Berkeley's problems say that impossible actions cost


class Problem:
    """All that the user's code sees. The name appears in its error messages."""

    def __init__(self, watched: Watched) -> None:
        self._watched = watched
        self.start = watched.shown(watched.problem.start)
        self.targets = tuple(map(watched.shown, watched.problem.targets))  # if they can be listed
        self.is_goal, self.h, self.neighbors = watched.is_goal, watched.h, watched.neighbors

    def report(
        self, node: Any, g: Any = None, h: Any = None, f: Any = None, parent: Any = None
    ) -> None:
        """The code opens this node. By default its parent is the node being expanded."""
        number = self._watched.number
        values = map(as_value, "ghf", (g, h, f))
        self._watched.report(number(node), None if parent is None else number(parent), *values)

    def select(self, node: Any) -> None:
        """Make a step, in code that knows the node's neighbours already."""
        self.neighbors(node)

    @contextmanager
    def setup(self) -> Iterator[None]:
        """Within this block, a call to `neighbors` is no step."""
        before, self._watched.is_setting_up = self._watched.is_setting_up, True
        try:
            yield
        finally:
            self._watched.is_setting_up = before

    # The rest is the interface of Berkeley's Pacman projects.

    @property
    def goal(self) -> Hashable:
        if len(self.targets) != 1:
            raise AttributeError("this problem has no one goal: use is_goal or targets")
        return self.targets[0]

    def heuristic(self, state: Any, problem: object = None) -> Any:
        return self.h(state)

    def getStartState(self) -> Hashable:
        self._watched.by_actions = True
        return self.start

    def isGoalState(self, state: Any) -> Any:
        return self.is_goal(state)

    def getSuccessors(self, state: Any) -> list[tuple[Hashable, Hashable, float]]:
        watched, children = self._watched, self.neighbors(state)
        watched.by_actions, actions = True, watched.moves(watched.number(state))
        return [
            (child, action, cost) for (child, cost), action in zip(children, actions, strict=True)
        ]

    def getCostOfActions(self, actions: Iterable[Any]) -> float:
        try:
            return self._watched.readable[self._watched.follow(actions)[1]]
        except (ValueError, TypeError):
            return _ILLEGAL

    expand, getCostOfActionSequence = getSuccessors, getCostOfActions  # in some years
