"""The algorithm and the conventions that decide its trace."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from visualizer.errors import InputError
from visualizer.world.courses import COURSES
from visualizer.world.estimating.heuristics import Heuristic
from visualizer.world.frozen import altered
from visualizer.world.words import Words

MOVES = (4, 8)
GRAPH_ORDERS = ("name", "listed", "reverse-name", "reverse-listed")
TIES = ("nearest", "first", "last", "name")
GOAL_TESTS = ("expand", "generate")
REPEATS = ("default", "allow", "not-on-path", "open-once", "close-once")
KEEPS = ("h", "f", "level")
VISITS = ("any", "all")
WALKS = ("dstar-lite", "repeated-astar")  # the algorithms that move an agent
MAX_WEIGHT = 1000

# Choosing a course sets all of these afresh.
_CONVENTIONS = "order", "graph_order", "ties", "goal_test", "repeats", "reopen", "keep", "backtrack"
_MAY_BE_DEFAULT = "heuristic", "reopen", "max_steps", "course"


@dataclass(frozen=True)
class Settings:
    algorithm: str = "astar"
    course: str | None = None
    moves: int = 4
    cut_corners: bool = False
    visit: str = "any"  # of the targets
    order: str = "RDLU"
    graph_order: str = "name"
    ties: str = "nearest"
    goal_test: str = "expand"
    repeats: str = "default"
    heuristic: str | Heuristic | None = None  # None picks the world's usual one
    reopen: bool | None = None  # None: yes, unless h is consistent and weighted
    weight: float = 2.0
    width: int = 3
    keep: str = "h"
    backtrack: bool = False
    depth: int = 5
    sight: int = 5  # cells that a walking agent sees around it
    smooth: bool = False  # pull the path straight afterwards
    max_steps: int | None = None  # None: only tree searches have a limit
    max_states: int = 500_000  # of a puzzle, whose space may have no end

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not _DEFAULTS[name] and not _RULES[name].allows(value):
                expected, found = _RULES[name].expected, repr(value)[:40]
                raise InputError(f"{name.replace('_', ' ')} must be {expected}, not {found}")
        if not self.order.isupper():
            object.__setattr__(self, "order", self.order.upper())

    @property
    def is_walk(self) -> bool:
        return self.algorithm in WALKS

    @property
    def words(self) -> Words:
        return COURSES[self.course].words if self.course else _OUR_WORDS

    @property
    def fixed_by_course(self) -> Mapping[str, tuple[object, ...]]:
        """The values that the course allows, for each setting that it does not leave open."""
        return COURSES[self.course].allowed(self.algorithm) if self.course else {}

    @property
    def following_course(self) -> list[str]:
        """The conventions that stand as the course has them."""
        return [name for name in _CONVENTIONS if getattr(self, name) == self._usual(name)]

    @property
    def own_conventions(self) -> dict[str, Any]:
        """The others, with their values."""
        following = self.following_course
        return {name: getattr(self, name) for name in _CONVENTIONS if name not in following}

    def changed(self, **changes: Any) -> Self:
        """These settings with some changed. What follows the course goes on following it.

        >>> berkeley = Settings().changed(course="berkeley", ties="name")
        >>> dfs = berkeley.changed(algorithm="dfs")
        >>> berkeley.order, dfs.order, dfs.ties
        ('UDRL', 'LRDU', 'name')
        """
        changes = as_fields(changes)
        new = altered(self, **changes)
        if not (self.course or new.course):
            return new
        names = _CONVENTIONS if "course" in changes else self.following_course
        return replace(new, **{name: new._usual(name) for name in names} | changes)

    def _usual(self, name: str) -> Any:
        own = COURSES[self.course].conventions(self.algorithm) if self.course else {}
        return own.get(name, getattr(Settings, name))


class _Rule(NamedTuple):
    allows: Callable[[Any], bool]
    expected: str


def _one_of(names: Iterable[str]) -> _Rule:
    return _Rule(tuple(names).__contains__, f"one of {', '.join(names)}")


def _count_from(least: int) -> _Rule:
    return _Rule(lambda n: type(n) is int and n >= least, f"a whole number from {least} up")


_SWITCH = _Rule(lambda value: isinstance(value, bool), "true or false")
_RULES = {  # for any value but the default
    "algorithm": _Rule(lambda name: isinstance(name, str), "a name"),
    "course": _one_of(COURSES),
    "moves": _Rule(lambda moves: type(moves) is int and moves in MOVES, "4 or 8"),
    "visit": _one_of(VISITS),
    "order": _Rule(
        lambda order: isinstance(order, str) and sorted(order.upper()) == sorted("RDLU"),
        f"the letters R, D, L and U in any order, or on a graph {', '.join(GRAPH_ORDERS)}",
    ),
    "graph_order": _one_of(GRAPH_ORDERS),
    "ties": _one_of(TIES),
    "goal_test": _one_of(GOAL_TESTS),
    "repeats": _one_of(REPEATS),
    "heuristic": _Rule(lambda name: isinstance(name, str | Heuristic), "a name"),
    "weight": _Rule(
        lambda weight: isinstance(weight, int | float) and 0 <= weight <= MAX_WEIGHT,
        f"a number from 0 to {MAX_WEIGHT}",
    ),
    "keep": _one_of(KEEPS),
    "depth": _count_from(0),
    **dict.fromkeys(["width", "sight", "max_steps", "max_states"], _count_from(1)),
    **dict.fromkeys(["cut_corners", "reopen", "backtrack", "smooth"], _SWITCH),
}
_DEFAULTS = {setting.name: setting.default for setting in fields(Settings)}
_OUR_WORDS = Words()


def as_fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options as people give them, as the values of the fields that they mean.

    >>> as_fields({"order": "listed", "heuristic": "default"})
    {'graph_order': 'listed', 'heuristic': None}
    """
    values = {}
    for name, value in options.items():
        if name == "order" and str(value).lower() in GRAPH_ORDERS:
            name, value = "graph_order", value.lower()
        values[name] = None if name in _MAY_BE_DEFAULT and value == "default" else value
    return values


def as_option(name: str, value: object) -> str:
    """
    >>> as_option("graph_order", "listed"), as_option("reopen", False)
    ('--order listed', '--no-reopen')
    """
    flag = f"--{'no-' * (value is False)}{name.removeprefix('graph_').replace('_', '-')}"
    return flag if isinstance(value, bool) else f"{flag} {value}"
