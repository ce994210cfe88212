"""Which opened node is selected next."""

from dataclasses import dataclass
from math import gcd
from typing import Any, Literal, Self

from visualizer.search.problem import Problem
from visualizer.search.reported.report import ReportedSearch


@dataclass(frozen=True)
class Priority:
    """g and h, each times a whole number, so that equal priorities compare equal."""

    name: str
    g: float
    h: float

    @classmethod
    def weighted(cls, weight: float) -> Self:
        millionths = round(weight * 10**6)
        common = gcd(millionths, 10**6)
        return cls("f", g=10**6 / common, h=millionths / common)

    def of(self, g: Any, h: Any) -> Any:
        """The value as people write it."""
        return (self.g * g + self.h * h) / (self.g or self.h)


@dataclass(frozen=True)
class Order:
    """By when nodes were opened, by a priority, or by depth and then by a priority."""

    first: Literal["oldest", "newest", "shallowest", "deepest", "unknown", "reported", None] = None
    priority: Priority | None = None
    ties: str = "first"  # among equal priorities
    report: ReportedSearch | None = None  # of another program, which made the selections

    @property
    def depth_sign(self) -> int:
        """What a depth is multiplied by, so that the lowest comes first; 0 if it plays no part."""
        return (self.first == "shallowest") - (self.first == "deepest")

    @property
    def minds_cost(self) -> bool:
        return bool(self.priority and self.priority.g)

    def tie_key(self, problem: Problem, opening: Any, node: Any, h: Any) -> Any:
        """What orders equal priorities, for one entry or for arrays. Then comes the oldest."""
        if self.ties == "name":
            return problem.name_rank(node)
        return h if self.ties == "nearest" else -opening if self.ties == "last" else opening


OLDEST, NEWEST, UNKNOWN = Order("oldest"), Order("newest"), Order("unknown")
LOWEST_G = Order(priority=Priority("g", g=1.0, h=0.0))
LOWEST_H = Order(priority=Priority("h", g=0.0, h=1.0))
LOWEST_F = Order(priority=Priority("f", g=1.0, h=1.0))
