"""A puzzle as a problem."""

from dataclasses import replace
from functools import cached_property
from typing import Any, Self, cast

import numpy as np

from visualizer.errors import InputError
from visualizer.search.problem import Children, Problem, Table
from visualizer.world.estimating import heuristics
from visualizer.world.estimating.estimates import Nothing
from visualizer.world.names import name_order
from visualizer.world.puzzle import Puzzle
from visualizer.world.rules import rules_of
from visualizer.world.scene import Scene

_MOST_CHILDREN = 100_000  # of one state; a generator of them may never end


class PuzzleProblem(Problem):
    scene: Scene
    h_is_a_function = True

    def __init__(self, scene: Scene, backward: bool = False) -> None:
        self.scene, self.most_states = scene, scene.settings.max_states
        self._backward = backward
        self.names = self.puzzle = puzzle = cast(Puzzle, scene.world)
        rules, states, self.scale = puzzle.rules, puzzle.states, puzzle.scale
        self.targets = (puzzle.number(rules.target),) if puzzle.can_go_back else ()
        chosen = heuristics.choose(scene.settings.heuristic, puzzle, ())
        self.start, is_goal = 0, rules.is_goal
        if backward:
            self.start, self.targets = puzzle.number(rules.target), (0,)
            chosen, is_goal = _toward_the_start(puzzle, chosen), lambda state: state == states[0]

        def ends_there(node: int) -> bool:
            try:
                return is_goal(states[node])  # type: ignore[return-value]
            except (Exception, SystemExit) as error:
                puzzle.blame(error)

        self.is_goal, self.children = ends_there, _children_in(puzzle)
        self._estimate = chosen.estimate(
            puzzle, (), 1.0 if chosen.name in rules.heuristics else self.scale
        )
        self.h, self.heuristic = cast(Table, self._estimate), chosen.name
        is_promised = "consistent" in rules.promises and chosen.name in rules.heuristics
        self.consistent = isinstance(self._estimate, Nothing) or is_promised
        self.equal_costs = "equal costs" in rules.promises
        self.has_free_moves = not (self.equal_costs or puzzle.on_map)

    def estimate(self, nodes: Any) -> Any:
        return self._estimate(nodes)

    def action(self, node: int, child: int) -> object:
        return self.puzzle.action(node, child)

    def places(self, nodes: list[int]) -> list[int]:
        return self.puzzle.places(nodes)

    def reversed(self) -> Self:
        if not self.puzzle.can_go_back:
            return super().reversed()
        return type(self)(self.scene, backward=not self._backward)

    def name_rank(self, nodes: Any) -> Any:
        if isinstance(nodes, int):
            return self._name(nodes)
        keys = list(map(self._name, nodes.tolist()))
        places = {key: place for place, key in enumerate(sorted(set(keys)))}
        return np.array([places[key] for key in keys], np.int64)

    def _name(self, node: int) -> "_Name":
        if node not in self._names:
            self._names[node] = _Name(name_order(str(self.puzzle.for_json(node))))
        return self._names[node]

    @cached_property
    def _names(self) -> "dict[int, _Name]":
        return {}


def _children_in(puzzle: Puzzle) -> Any:
    states, numbered, neighbors = puzzle.states, puzzle.numbers.setdefault, puzzle.rules.neighbors

    def children(node: int) -> Children:
        found, count = {}, len(states)  # type: ignore[var-annotated]
        try:
            for move in neighbors(states[node]):
                child, cost = numbered(move[0], count), move[1]
                if child == count:
                    states.append(move[0])
                    count += 1
                    if len(found) > _MOST_CHILDREN:
                        raise InputError(f"a state has more than {_MOST_CHILDREN:,} children")
                elif child in found and found[child] <= cost:
                    continue  # of two moves to one state, the cheaper counts
                if not cost >= 0:
                    raise InputError(f"a cost must be a number from 0 up, not {cost!r}")
                found[child] = cost
        except (Exception, SystemExit) as error:
            _refuse_other_shapes(puzzle, node, error)
        return found.items()

    return children


def _refuse_other_shapes(puzzle: Puzzle, node: int, error: BaseException) -> None:
    """An error that arose here, and not in the user's code, is in what that code gave."""
    is_ours = error.__traceback__ is not None and error.__traceback__.tb_next is None
    if is_ours and isinstance(error, TypeError | LookupError) and "unhashable" not in str(error):
        raise InputError(
            f"{puzzle.title}: neighbors({puzzle.label(node)}) must give (child, cost) pairs,"
            f" or (child, cost, action), where a cost is a number ({error})"
        ) from None
    if is_ours and isinstance(error, InputError):
        raise InputError(f"{puzzle.title}: at {puzzle.label(node)}, {error}") from None
    puzzle.blame(error)


def _toward_the_start(puzzle: Puzzle, chosen: heuristics.Heuristic) -> heuristics.Heuristic:
    rules = puzzle.rules
    if rules.toward and isinstance(chosen, heuristics.Function) and chosen.name in rules.heuristics:
        backward = rules_of(puzzle.calling(rules.toward, rules.start))
        return replace(chosen, guess=backward.heuristics[chosen.name])
    return heuristics.HEURISTICS["zero"]


class _Name(tuple[str, str]):
    """No number can rank a name among names yet to be found, so this stands in for one."""

    def __neg__(self) -> tuple[float, ...]:
        return (*(-ord(letter) for letter in "\0".join(self)), float("inf"))
