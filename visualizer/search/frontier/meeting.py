"""The two sides of a bidirectional search, and the best join between them so far."""

import math
from typing import Generic, Literal, TypeVar

from visualizer.search.frontier import Frontier
from visualizer.search.log import NO_PATH, Measure, Outcome

_Kind = TypeVar("_Kind", bound=Frontier)


class Side(Generic[_Kind]):
    def __init__(self, frontier: _Kind) -> None:
        self.frontier, self.take = frontier, iter(frontier).__next__
        self.children = frontier.sifted().children
        self.lengths = frontier.problem.table()  # of the way to each node from this side's end
        self.openings = frontier.problem.table()  # and where that way is recorded

    def next_length(self) -> float:
        node = self.frontier.peek()
        return math.inf if node is None else self.lengths[node]


class Meeting(Generic[_Kind]):
    """Opens the start on one side, and every target on the other."""

    def __init__(self, frontier: _Kind, counting: Literal["depth", "cost"]) -> None:
        problem, self._log, self._counting = frontier.problem, frontier.log, counting
        self.length, self.outcome = math.inf, NO_PATH
        self.sides = Side(frontier), Side(frontier.reversed(problem.reversed()))
        self.open(self.sides[0], problem.start, g=0, length=0)
        for target in problem.targets:
            self.open(self.sides[1], target, g=0, length=0)

    def open(self, side: Side[_Kind], node: int, g: float, length: float) -> None:
        """Open a node on one side, and note a join if the other side has it too."""
        forward, backward = self.sides
        side.lengths[node] = length
        side.openings[node] = opening = side.frontier.open(node, g)
        if side is backward:
            self._log.backward.append(opening)
        if (whole := forward.lengths[node] + backward.lengths[node]) < self.length:
            end, rest = int(forward.openings[node]), int(backward.openings[node])
            self.length, self.outcome = whole, Outcome("found", end=end, rest=rest)
            self._log.meetings[self._log.step] = node, Measure(self._counting, whole)
