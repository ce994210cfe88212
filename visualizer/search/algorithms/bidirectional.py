"""Searches from both ends at once. The first meeting is not always the best, so they go on."""

import math
from collections import deque

from visualizer.search.algorithm import Algorithm
from visualizer.search.frontier import LOWEST_F, Frontier
from visualizer.search.log import NO_PATH, NOBODY, Log, Outcome, Search
from visualizer.search.problems import Problem
from visualizer.search.problems.base import NO_MOVE
from visualizer.search.promises import cheapest_path, fewest_moves

FORWARD, BACKWARD = 0, 1


class _Meeting:
    """The best join so far between the search from the start and the search from the target."""

    def __init__(self, sides: tuple[Problem, Problem], log: Log) -> None:
        self.length = math.inf
        self.outcome = NO_PATH
        self._log = log
        self._lengths = [problem.unreached() for problem in sides]
        self._openings = [problem.unreached() for problem in sides]

    def knows(self, side: int, node: int) -> bool:
        return self._lengths[side][node] != math.inf

    def note(self, side: int, node: int, length: float, opening: int) -> None:
        self._lengths[side][node], self._openings[side][node] = length, opening
        if side == BACKWARD:
            self._log.backward.append(opening)
        whole = length + self._lengths[1 - side][node]
        if whole < self.length:
            self.length = whole
            end, rest = (int(openings[node]) for openings in self._openings)
            self.outcome = Outcome("found", end=end, rest=rest)
            self._log.meet(node, whole)


def bidirectional_bfs(problem: Problem, log: Log) -> Search:
    """Two breadth-first searches take turns, until no shorter join can exist."""
    sides = problem, problem.reversed()
    best = _Meeting(sides, log)
    queues: list[deque[tuple[int, int, int, float]]] = []
    for side in FORWARD, BACKWARD:
        opening = log.open(sides[side].start, 0.0)
        queues.append(deque([(0, opening, sides[side].start, 0.0)]))
        best.note(side, sides[side].start, 0, opening)
    yield NOBODY
    side = FORWARD
    while all(queues) and queues[FORWARD][0][0] + queues[BACKWARD][0][0] + 1 < best.length:
        depth, selected, node, g = queues[side].popleft()
        for move, cost in sides[side].moves(node, NO_MOVE):
            child = node + move
            if not best.knows(side, child):
                opening = log.open(child, g + cost)
                queues[side].append((depth + 1, opening, child, g + cost))
                best.note(side, child, depth + 1, opening)
        yield selected
        side = 1 - side
    return best.outcome


def bidirectional_astar(problem: Problem, log: Log) -> Search:
    """Two A* searches take turns, until either one's lowest f rules out a cheaper join."""
    sides = problem, problem.reversed()
    best = _Meeting(sides, log)
    frontiers = [Frontier(side, log, LOWEST_F) for side in sides]
    takers = [iter(frontier) for frontier in frontiers]
    # Without h, f is the cost of half a path, and the two halves add up.
    combine = sum if all(side.heuristic == "zero" for side in sides) else max
    for side in FORWARD, BACKWARD:
        best.note(side, sides[side].start, 0.0, frontiers[side].open(sides[side].start, 0.0))
    yield NOBODY
    side = FORWARD
    while combine([frontier.lowest() for frontier in frontiers]) < best.length:
        frontier = frontiers[side]
        g, selected, node, arrival = next(takers[side])
        if not problem.settings.reopen:
            frontier.seal(node)
        for move, cost in sides[side].moves(node, arrival):
            child = node + move
            if g + cost < frontier.g[child]:
                best.note(side, child, g + cost, frontier.open(child, g + cost, move))
        yield selected
        side = 1 - side
    return best.outcome


_LISTING = """
    start    | open the start, and the target too
    loop     | while a BETTER join could exist:
    select   |   change sides; node = its TAKEN
    close    |   close node on this side
    children |   for each child of node:
    test     |     if it is TEST:
    open     |       open it, with node as its parent
    meet     |       if both sides have it: note a join
    fail     | return the best join, or no path
"""


def _listing(better: str, taken: str, test: str) -> str:
    return _LISTING.replace("BETTER", better).replace("TAKEN", taken).replace("TEST", test)


BIDIRECTIONAL_BFS = Algorithm(
    name="bidirectional-bfs",
    title="Bidirectional BFS",
    search=bidirectional_bfs,
    order=lambda settings: "queue",
    uses=(),
    two_sided=True,
    guarantee=fewest_moves,
    listing=_listing("shorter", "oldest", "new to this side"),
)

BIDIRECTIONAL_ASTAR = Algorithm(
    name="bidirectional-astar",
    title="Bidirectional A*",
    key="7",
    search=bidirectional_astar,
    order=lambda settings: LOWEST_F,
    uses=("heuristic", "ties", "reopen"),
    two_sided=True,
    guarantee=lambda problem: cheapest_path(problem, tests_goal=False, both_ways=True),
    listing=_listing("cheaper", "lowest f", "new here, or its g is lowered"),
)
