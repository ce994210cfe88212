"""The algorithm and the conventions that decide its trace."""

from dataclasses import dataclass

from visualizer.errors import InputError

MOVES = (4, 8)
TIES = ("nearest", "first", "last", "name")
GOAL_TESTS = ("expand", "generate")
HEURISTICS = ("manhattan", "euclidean", "octile", "chebyshev", "zero")
MAX_WEIGHT = 1000


@dataclass(frozen=True)
class Settings:
    algorithm: str = "greedy"
    moves: int = 4
    cut_corners: bool = False
    order: str = "RDLU"
    ties: str = "nearest"
    goal_test: str = "expand"
    heuristic: str | None = None  # None picks one that never overestimates
    reopen: bool = True
    weight: float = 2.0
    width: int = 3
    max_steps: int | None = None  # None: only the exponential algorithms have a limit

    def __post_init__(self) -> None:
        def require(name: str, valid: bool, expected: str) -> None:
            if not valid:
                found = repr(getattr(self, name))[:40]
                raise InputError(f"{name.replace('_', ' ')} must be {expected}, not {found}")

        def is_count(value: object) -> bool:
            return type(value) is int and value >= 1

        require("algorithm", isinstance(self.algorithm, str), "a name")
        require("moves", is_count(self.moves) and self.moves in MOVES, "4 or 8")
        for switch in "cut_corners", "reopen":
            require(switch, isinstance(getattr(self, switch), bool), "true or false")
        is_order = isinstance(self.order, str) and sorted(self.order.upper()) == sorted("RDLU")
        require("order", is_order, "the letters R, D, L and U in any order")
        object.__setattr__(self, "order", self.order.upper())
        require("ties", self.ties in TIES, f"one of {', '.join(TIES)}")
        require("goal_test", self.goal_test in GOAL_TESTS, " or ".join(GOAL_TESTS))
        is_known = self.heuristic is None or self.heuristic in HEURISTICS
        require("heuristic", is_known, f"one of {', '.join(HEURISTICS)}")
        is_weight = isinstance(self.weight, int | float) and 0 <= self.weight <= MAX_WEIGHT
        require("weight", is_weight, f"a number from 0 to {MAX_WEIGHT}")
        require("width", is_count(self.width), "a whole number from 1 up")
        is_limit = self.max_steps is None or is_count(self.max_steps)
        require("max_steps", is_limit, "a whole number from 1 up")
