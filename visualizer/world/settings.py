"""The algorithm and the conventions that decide its trace."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from visualizer.errors import InputError
from visualizer.world.courses import COURSES
from visualizer.world.estimating.heuristics import Heuristic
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
        def require(name: str, valid: bool, expected: str) -> None:
            if not valid:
                found = repr(getattr(self, name))[:40]
                raise InputError(f"{name.replace('_', ' ')} must be {expected}, not {found}")

        def is_count(value: object, least: int = 1) -> bool:
            return type(value) is int and value >= least

        def is_unset(name: str) -> bool:
            return name in _MAY_BE_DEFAULT and getattr(self, name) is None

        require("algorithm", isinstance(self.algorithm, str), "a name")
        require("moves", is_count(self.moves) and self.moves in MOVES, "4 or 8")
        for name in "cut_corners", "reopen", "backtrack", "smooth":
            require(name, is_unset(name) or isinstance(getattr(self, name), bool), "true or false")
        is_order = isinstance(self.order, str) and sorted(self.order.upper()) == sorted("RDLU")
        orders = f"the letters R, D, L and U in any order, or on a graph {', '.join(GRAPH_ORDERS)}"
        require("order", is_order, orders)
        object.__setattr__(self, "order", self.order.upper())
        choices: dict[str, Collection[str]] = {
            "course": COURSES,
            "graph_order": GRAPH_ORDERS,
            "ties": TIES,
            "goal_test": GOAL_TESTS,
            "repeats": REPEATS,
            "visit": VISITS,
            "keep": KEEPS,
        }
        for name, known in choices.items():
            is_known = is_unset(name) or getattr(self, name) in tuple(known)
            require(name, is_known, f"one of {', '.join(known)}")
        require("heuristic", isinstance(self.heuristic, str | Heuristic | None), "a name")
        require("max_states", is_count(self.max_states), "a whole number from 1 up")
        is_weight = isinstance(self.weight, int | float) and 0 <= self.weight <= MAX_WEIGHT
        require("weight", is_weight, f"a number from 0 to {MAX_WEIGHT}")
        require("width", is_count(self.width), "a whole number from 1 up")
        require("sight", is_count(self.sight), "a whole number from 1 up")
        require("depth", is_count(self.depth, least=0), "a whole number from 0 up")
        is_limit = is_unset("max_steps") or is_count(self.max_steps)
        require("max_steps", is_limit, "a whole number from 1 up")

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
        new = replace(self, **changes)
        if not (self.course or new.course):
            return new
        names = _CONVENTIONS if "course" in changes else self.following_course
        return replace(new, **{name: new._usual(name) for name in names} | changes)

    def _usual(self, name: str) -> Any:
        own = COURSES[self.course].conventions(self.algorithm) if self.course else {}
        return own.get(name, getattr(Settings, name))


_OUR_WORDS = Words()


def as_fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options as people give them, as the values of the fields that they mean.

    >>> as_fields({"order": "listed", "heuristic": "default"})
    {'graph_order': 'listed', 'heuristic': None}
    """
    fields = {}
    for name, value in options.items():
        if name == "order" and str(value).lower() in GRAPH_ORDERS:
            name, value = "graph_order", value.lower()
        fields[name] = None if name in _MAY_BE_DEFAULT and value == "default" else value
    return fields


def as_option(name: str, value: object) -> str:
    """
    >>> as_option("graph_order", "listed"), as_option("reopen", False)
    ('--order listed', '--no-reopen')
    """
    flag = f"--{'no-' * (value is False)}{name.removeprefix('graph_').replace('_', '-')}"
    return flag if isinstance(value, bool) else f"{flag} {value}"
