"""The searches with a queue or a stack, under every order of children at once.

Children opened together form a group. Only the order within a group is free, and it is left
undecided until one of them is selected. Each search here yields the choice that it faces, is sent
the node chosen, and returns whether it found the target without selecting it.
"""

import math
from collections import deque
from collections.abc import Callable, Collection, Generator
from functools import partial
from typing import NamedTuple

from visualizer.search.problems import Problem
from visualizer.teach.hand_trace.verdict import Verdict, after_the_end, not_opened
from visualizer.world.numbers import show


class Choice(NamedTuple):
    allowed: Collection[int]
    why_not: Callable[[int], str]
    rounds: int = 1  # begun so far; each takes a step of the table to open the start


Choices = Generator[Choice, int, bool]


def follow(search: Choices, nodes: list[int], target: int) -> Verdict:
    accepted, rounds = 0, 1
    try:
        choice = next(search)
        for node in nodes:
            if node not in choice.allowed:
                break
            accepted, rounds = accepted + 1, choice.rounds
            choice = search.send(node)
    except StopIteration as end:
        unselected = target if end.value else None
        return after_the_end(nodes[accepted:], accepted, accepted + rounds + 1, unselected)
    why = choice.why_not(nodes[accepted]) if accepted < len(nodes) else ""
    return Verdict(accepted, accepted + choice.rounds + 1, frozenset(choice.allowed), False, why)


class _Groups:
    """An opened list. `again` lets a node that is opened already join a later group too."""

    def __init__(self, problem: Problem, stack: bool = False, again: bool = False) -> None:
        self._problem, self._stack, self._again = problem, stack, again
        self._groups = deque([{problem.start}])  # the next one first
        self._parents: dict[int, int] = {}
        self._closed: set[int] = set()
        self.depths = {problem.start: 0}

    def next_group(self) -> set[int]:
        while self._groups:
            if group := self._groups[0] - self._closed:
                return group
            self._groups.popleft()
        return set()

    def expand(self, node: int) -> set[int]:
        self._closed.add(node)
        passed_over = self._closed if self._again else self.depths
        group = {child for child, _ in self._problem.children(node) if child not in passed_over}
        for child in group:
            self._parents[child], self.depths[child] = node, self.depths[node] + 1
        (self._groups.appendleft if self._stack else self._groups.append)(group)
        return group

    def why_not(self, node: int) -> str:
        name = self._problem.world.label
        if node in self._closed or node not in self.depths:
            return not_opened(name(node), node in self._closed)
        due = min(self.next_group())
        rule, when = ("last", "later") if self._stack else ("first", "earlier")
        return (
            f"{name(node)} was opened by {name(self._parents[node])}, but {name(due)} was opened"
            f" {when}, by {name(self._parents[due])}, and the rule is {rule} in, first out"
        )


def one_sided(problem: Problem, test_children: bool, stack: bool, again: bool) -> Choices:
    """BFS, or DFS in either style."""
    opened = _Groups(problem, stack, again)
    while group := opened.next_group():
        node = yield Choice(group, opened.why_not)
        if node == problem.target:
            break
        if problem.target in opened.expand(node) and test_children:
            return True
    return False


def two_sided(problem: Problem) -> Choices:
    """Bidirectional BFS."""
    turn, other = _Groups(problem), _Groups(problem.reversed())
    forward, shortest = turn, 0 if problem.start == problem.target else math.inf

    def why_not(node: int) -> str:
        return f"{whose_turn(turn is not forward)}, where {turn.why_not(node)}"

    while (group := turn.next_group()) and (waiting := other.next_group()):
        if turn.depths[min(group)] + other.depths[min(waiting)] + 1 >= shortest:
            break
        node = yield Choice(group, why_not)
        for child in turn.expand(node):
            shortest = min(shortest, turn.depths[child] + other.depths.get(child, math.inf))
        turn, other = other, turn
    return problem.start == problem.target


def whose_turn(backward: bool) -> str:
    return f"it is the turn of the search from the {'target' if backward else 'start'}"


def deepening(problem: Problem, test_children: bool, by_depth: bool) -> Choices:
    """Iterative deepening or IDA*."""
    name = problem.world.label

    def why_not(path: list[int], bound: float, node: int) -> str:
        limit = f"depth limit {bound:g}" if by_depth else f"f bound {show(bound / problem.scale)}"
        if not path:
            return f"a round begins here, with {limit}, and each round begins at the start"
        return (
            f"{name(path[-1])} still has children to try in this round, with {limit},"
            f" and {name(node)} is not one of them"
        )

    bound, rounds = 0.0 if by_depth else problem.h[problem.start], 0
    while bound < math.inf:
        next_bound, rounds = math.inf, rounds + 1
        groups, path = [{problem.start: 0.0}], list[int]()  # each child with its depth or its g
        while groups:
            if not groups[-1]:
                del groups[-1], path[-1:]
                continue
            node = yield Choice(groups[-1], partial(why_not, path, bound), rounds)
            if node == problem.target:
                return False
            so_far = groups[-1].pop(node)
            path.append(node)
            groups.append({})
            for child, cost in problem.children(node):
                if child in path:
                    continue
                length = so_far + (1 if by_depth else cost)
                if (value := length if by_depth else length + problem.h[child]) > bound:
                    next_bound = min(next_bound, value)
                else:
                    groups[-1][child] = length
            if test_children and problem.target in groups[-1]:
                return True
        bound = next_bound
    return False
