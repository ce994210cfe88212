"""The heuristics: where each applies, what it estimates, and what it promises."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.world.estimating import distances
from visualizer.world.estimating.estimates import Estimate, Listed, Nothing
from visualizer.world.estimating.guessed import Guessed
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.numbers import scaled
from visualizer.world.world import World

Targets = tuple[int, ...]
LANDMARKS = "landmarks"
_MOST_FOR_LANDMARKS = 2048**2  # nodes; their tables take 64 bytes each, or twice that


@dataclass(frozen=True)
class Heuristic(ABC):
    name: str
    title: str
    consistent_with: tuple[int, ...] = (4, 8)  # moves on a grid; a graph's edges are checked

    @abstractmethod
    def suits(self, world: World, targets: Targets) -> bool:
        """Whether the world has what it takes to work this h out."""

    @abstractmethod
    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        """Each node's h times `scale`: the lowest over the targets."""


@dataclass(frozen=True, kw_only=True)
class _Distance(Heuristic):
    measure: distances.Distance

    def suits(self, world: World, targets: Targets) -> bool:
        return world.has_coordinates

    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        return world.distance_to(targets, self.measure, scale)


class _Zero(Heuristic):
    def suits(self, world: World, targets: Targets) -> bool:
        return True

    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        return Nothing()


class _Table(Heuristic):
    """The values written on the nodes. They say nothing of any target added since."""

    def suits(self, world: World, targets: Targets) -> bool:
        return self.name in world.tables_for(targets)[0]

    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        tables, left_out = world.tables_for(targets)
        table, values = tables[self.name], np.zeros(world.size)
        values[list(table)] = list(table.values())
        values = scaled(values, scale)
        if added := tuple(left_out):
            to_those = distance("euclidean", world).estimate(world, added, scale)
            values = np.minimum(values, to_those(np.arange(world.size)))
        return Listed(values)


class _Landmarks(Heuristic):
    """`search.landmarks` raises this estimate, with the true distances that it measures."""

    def suits(self, world: World, targets: Targets) -> bool:
        return world.needs_targets and world.size <= _MOST_FOR_LANDMARKS

    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        return Nothing()


@dataclass(frozen=True, kw_only=True)
class Function(Heuristic):
    """A problem's own h, or a caller's: a function of a node as programs see it."""

    guess: Callable[[Any], float]
    consistent_with: tuple[int, ...] = ()

    def suits(self, world: World, targets: Targets) -> bool:
        return True

    def estimate(self, world: World, targets: Targets, scale: float) -> Estimate:
        return Guessed(self.guess, world, scale)


HEURISTICS: dict[str, Heuristic] = {
    heuristic.name: heuristic
    for heuristic in (
        _Distance("manhattan", "Manhattan", (4,), measure=distances.manhattan),
        _Distance("euclidean", "Euclidean", measure=distances.euclidean),
        _Distance("octile", "Octile", measure=distances.octile),
        _Distance("chebyshev", "Chebyshev", measure=distances.chebyshev),
        _Zero("zero", "Zero"),
        _Table(PLAIN, "Table"),
        _Landmarks(LANDMARKS, "Landmarks"),
    )
}


def own(world: World) -> dict[str, Heuristic]:
    """A problem's functions, or a graph's tables."""
    found: dict[str, Heuristic] = {
        name: _Table(name, title_of(name)) for name in world.table_names()
    }
    guesses = world.guesses().items()
    return found | {name: Function(name, title_of(name), guess=guess) for name, guess in guesses}


def title_of(name: str) -> str:
    if re.fullmatch(r"h(\d*|_.*)", name):
        return name
    return name[:1].upper() + name[1:].replace("_", " ")


def distance(name: str, world: World) -> Heuristic:
    """That built-in one, even if a table has its name; zero where it does not suit."""
    return HEURISTICS[name if HEURISTICS[name].suits(world, ()) else "zero"]


def offered(world: World, targets: Targets) -> dict[str, Heuristic]:
    """Those that suit the world, its own first."""
    suitable: dict[str, Heuristic] = {}
    for each in *own(world).values(), *HEURISTICS.values():
        if each.suits(world, targets):
            suitable.setdefault(each.name, each)
    return suitable


def at_hand(world: World, targets: Targets) -> dict[str, Heuristic]:
    """What "all" means: those that are offered and need no preparation."""
    return {name: h for name, h in offered(world, targets).items() if h != HEURISTICS[LANDMARKS]}


def choose(
    name: str | Heuristic | None, world: World, targets: Targets, moves: int = 4
) -> Heuristic:
    """The heuristic that is really used: the one named or the world's usual one, if it suits."""
    if isinstance(name, Heuristic):
        return name
    its_own = own(world)
    if name is not None and name not in HEURISTICS and name not in its_own:
        spellings = {known.casefold(): known for known in HEURISTICS | its_own}
        if name.casefold() not in spellings:
            known = ", ".join(offered(world, targets))
            raise InputError(f"heuristic must be one of {known}, not {name[:40]!r}")
        name = spellings[name.casefold()]
    names = [name or ""]
    if name in (None, PLAIN, *world.table_names()):
        # A named table has to be asked for: an attribute such as h_index may be no estimate.
        names += [PLAIN, *world.guesses(), world.usual_distance(moves)]
    for each in names:
        for heuristic in its_own.get(each), HEURISTICS.get(each):
            if heuristic and heuristic.suits(world, targets):
                return heuristic
    return HEURISTICS["zero"]
