"""Pulling a path on a grid straight, like a string, without making it cost more."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from visualizer.search.problem import Problem
from visualizer.search.problems.straight_lines import Price, StraightLines
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

_NOISE = 1 + 1e-9  # lengths are rounded, so the parts of a line need not add up to it
_BETWEEN_PAUSES = 1000  # cells


class Smoothed(NamedTuple):
    corners: list[int]
    cost: float


def can_smooth(scene: Scene | None) -> bool:
    """Whether it is asked for, of a single path on a grid."""
    if scene is None or not scene.settings.smooth:
        return False
    return isinstance(scene.world, Grid) and scene.settings.visit == "any"


def smoothing(problem: Problem, route: list[int], cost: float) -> Generator[None, None, Smoothed]:
    """It pauses often, so that a window stays live. No corner of the result can be left out."""
    assert problem.scene is not None
    grid, rules, path = grid_of(problem.scene), problem.scene.settings, problem.fill_in(route)
    lines = StraightLines(grid, rules.cut_corners and rules.moves == 8)
    string = _String(lines, path, grid.has_terrain)
    yield from string.pull()
    yield from string.slide_back()
    count = 0
    while count != (count := len(string.corners)):
        yield from string.pull()
    total = 0.0
    for leg in pairwise(string.corners):
        if (price := string.price(*leg)) is None:  # another program's path may pass through a wall
            return Smoothed(path, cost)
        total += price.by_steps
        yield
    return Smoothed([path[corner] for corner in string.corners], min(total, cost))


class _String:
    """`corners` are places in the path, between which the string runs straight."""

    def __init__(self, lines: StraightLines, path: list[int], has_terrain: bool) -> None:
        self._lines, self._path, self._has_terrain = lines, path, has_terrain
        self.corners: list[int] | range = range(len(path))

    def price(self, first: int, last: int) -> Price | None:
        return self._lines.price(self._path[first], self._path[last])

    def pull(self) -> Iterator[None]:
        """From each corner, go straight to one as far ahead as can be."""
        corners, legs = self.corners, list[Price | None]()
        for number, leg in enumerate(pairwise(corners) if self._has_terrain else ()):
            legs.append(self.price(*leg))
            if not number % _BETWEEN_PAUSES:
                yield

        def can_skip(first: int, count: int) -> bool:
            line = self.price(corners[first], corners[first + 1 + count])
            if line is None or not self._has_terrain:  # on the level, straight is never longer
                return line is not None
            return _is_no_dearer([line], legs[first : first + 1 + count])

        kept, at = [corners[0]], 0
        while at < len(corners) - 1:
            at += 1 + (yield from _most(partial(can_skip, at), len(corners) - at - 2))
            kept.append(corners[at])
        self.corners = kept

    def slide_back(self) -> Iterator[None]:
        """Pulling overshoots each bend, so move each corner back to where the next is in sight."""
        corners = self.corners = list(self.corners)

        def is_better(number: int, now: list[Price | None], back: int) -> bool:
            before, corner, after = corners[number - 1 : number + 2]
            onward = self.price(corner - back, after)
            return bool(onward) and _is_no_dearer([self.price(before, corner - back), onward], now)

        for number in range(1, len(corners) - 1):
            now = [self.price(*leg) for leg in pairwise(corners[number - 1 : number + 2])]
            room = corners[number] - corners[number - 1] - 1
            corners[number] -= yield from _most(partial(is_better, number, now), room)


def _is_no_dearer(new: list[Price | None], old: list[Price | None]) -> bool:
    if None in new:
        return False
    ours, theirs = (
        [sum(leg[way] for leg in legs if leg) for way in range(len(Price._fields))]
        for legs in (new, old)
    )
    return all(one <= other * _NOISE for one, other in zip(ours, theirs, strict=True))


def _most(holds: Callable[[int], bool], limit: int) -> Generator[None, None, int]:
    """A count up to the limit for which it holds, or 0: found by doubling, then by halving."""
    good, bad = 0, limit + 1
    while good + 1 < bad:
        tried = min(2 * good + 1, limit) if bad > limit else (good + bad) // 2
        good, bad = (tried, bad) if holds(tried) else (good, tried)
        yield
    yield
    return good
