"""Searches a user's problem in the process that may run it, and writes down what it met."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import accumulate, islice
from time import monotonic
from typing import Any, TypeVar, cast

from visualizer.search.frontier import Guide
from visualizer.search.problems import pose
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.search.starting import best_search, obstacle_to, start_search
from visualizer.user_code.explored import Explored, Texts, packed
from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.puzzle import Puzzle
from visualizer.world.rules import State
from visualizer.world.scene import Scene

Timed = Callable[[], AbstractContextManager[object]]  # ends the process at the time limit
_SLICE = 0.2  # seconds; only work that makes no headway meets the time limit
_MOST_MOVES = 200_000  # of one state, which is more than a search accepts
_Value = TypeVar("_Value")


def finished(trace: Trace, timed: Timed) -> Trace:
    while not trace.done:
        with timed():
            trace.run_for(_SLICE)
    return trace


class Explorer:
    """Its `scene` asks the user's code for each state's moves once, and remembers them."""

    def __init__(self, scene: Scene, timed: Timed) -> None:
        self._timed, given = timed, cast(Puzzle, scene.world)
        self._moves: dict[State, Any] = {}
        self._h_back: dict[str, Callable[[int], float]] = {}
        with timed():
            self._neighbors = given.rules.neighbors
        rules = replace(given.rules, neighbors=self._remembered)
        self._puzzle = Puzzle(given.title, lambda: rules, file=given.file)
        self.scene = replace(scene, world=self._puzzle)
        if scene.settings.heuristic not in (*rules.heuristics, *HEURISTICS):
            self.scene = self.scene.using(heuristic=None)  # the file has lost it since

    def _remembered(self, state: State) -> Any:
        if state not in self._moves:
            moves = self._neighbors(state)
            is_many = isinstance(moves, Iterable)
            self._moves[state] = list(islice(moves, _MOST_MOVES)) if is_many else moves
        return self._moves[state]

    def search(self, guide: Guide | None) -> None:
        """Make the scene's search, and the reference that its verdict will need."""
        if obstacle_to(self.scene, find_algorithm(self.scene.settings.algorithm)):
            return
        with self._timed():
            trace = start_search(self.scene, guide=guide)
        finished(trace, self._timed)
        if trace.way_back:
            self._h_back = {trace.problem.heuristic: trace.way_back.estimate}
        if trace.status == "gave up" or (trace.status == "found" and not trace.guarantee.optimal):
            self.refer()
        if trace.way_back:  # the two halves met in a state that neither expanded
            with self._timed():
                for node in trace.path_nodes:
                    trace.problem.children(node)

    def refer(self) -> None:
        with self._timed():
            best = None if self._puzzle.why_impossible else best_search(self.scene)
        if best:
            finished(best, self._timed)

    def tables(self) -> Explored:
        puzzle, rules, each = self._puzzle, self._puzzle.rules, self._each
        with self._timed():
            problems, why = [pose(self.scene.using(heuristic=None))], puzzle.why_impossible
            problems.append(pose(self.scene))
        states, estimates = puzzle.states, {p.heuristic: p.h.__getitem__ for p in problems}
        moves = [self._moves.get(state, ()) for state in states]
        every = [move for its in moves for move in its]

        def action(move: int) -> str:
            named = every[move][2] if len(every[move]) > 2 else None
            return "" if named is None else puzzle.calling(str, named)

        def table(h: dict[str, Callable[[int], float]]) -> dict[str, "array[float]"]:
            return {name: array("d", each(h[name])) for name in h if name in rules.heuristics}

        return Explored(
            title=puzzle.title,
            texts=Texts(each(lambda node: puzzle.text(states[node]))),
            cells=Texts(each(lambda node: packed(puzzle.cells(node)))),
            goals=bytes(each(lambda node: puzzle.calling(bool, problems[0].is_goal(node)))),
            first_moves=array("q", accumulate(map(len, moves), initial=0)),
            children=array("i", [puzzle.numbers[move[0]] for move in every]),
            costs=array("d", [move[1] for move in every]),
            actions=Texts(each(action, len(every))),
            heuristics=tuple(rules.heuristics),
            h=table(estimates),
            h_back=table(self._h_back),
            target=next(iter(problems[0].targets), None),
            impossible=str(why) if why else None,
            look=str(rules.look),
            promises=tuple(map(str, rules.promises)),
        )

    def _each(self, value: Callable[[int], _Value], count: int | None = None) -> Iterator[_Value]:
        """By default, for every state."""
        place, count = 0, self._puzzle.size if count is None else count
        while place < count:
            with self._timed():
                until = monotonic() + _SLICE
                while place < count and monotonic() < until:
                    yield value(place)
                    place += 1
