"""What passes between Searchscope and the process that runs a user's code.

Jobs and endings go through pipes. What must outlive a sudden death goes into a shared folder.
"""

from array import array
from dataclasses import dataclass, field
from typing import Literal

from visualizer.search.frontier import Guide
from visualizer.user_code.explored import Explored
from visualizer.world.scene import Scene

CALLS = "calls"  # 32-bit numbers: how many nodes were expanded, then those nodes
TOLD = "told"  # the values that the code reported
PRINTED = "printed"
LAST_WORDS = "last-words"  # where the code was when its process ended
FOUND = "found"  # how many states of a user's problem are known so far, in 8 bytes
MOST_CALLS = 5_000_000
LONGEST_LIMIT = 86_400  # seconds

Kind = Literal[
    "found",
    "no path",
    "wrong answer",
    "error",
    "too slow",
    "too many calls",
    "not loaded",  # the file raised an exception before its algorithm was called
    "unusable",  # the file is bad input
    "bad problem",  # the cause has its own file and line
    "explored",
]


@dataclass(frozen=True)
class Limit:
    seconds: float
    by_work: bool = False  # processor time, which a busy machine does not add to

    def times(self, factor: float) -> "Limit":
        return Limit(factor * self.seconds, self.by_work)


@dataclass(frozen=True)
class Job:
    scene: Scene
    limit: Limit
    most_calls: int | None  # None if the scene's built-in algorithm is to explore it
    guide: Guide | None = None
    like: str | None = None  # the algorithm that is wanted, if the file has several
    fresh: bool = False  # load the file again, so that nothing is left from an earlier call

    @property
    def is_check(self) -> bool:
        """Else the code is only watched, and `like` is no more than a preference."""
        return self.limit.by_work


@dataclass(frozen=True)
class Ending:
    kind: Kind
    cause: str = ""
    line: int | None = None
    path: "array[int]" = field(default_factory=lambda: array("i"))
    cost: float = 0.0  # in the problem's scale
    explored: Explored | None = None  # if the problem is a user's
    seconds: float = 0.0  # that the code took
    kept: tuple[str, ...] = ()  # the global collections that calls have changed
    function: str = ""  # its name, if the file has several algorithms
    by_actions: bool = False  # it used Berkeley's interface


@dataclass(frozen=True)
class Recording:
    file: str
    calls: "array[int]"  # the nodes given to `neighbors`, in order; ~node during set-up
    ending: Ending
    printed: str
    told: bytes = b""

    @property
    def reason(self) -> str:
        if self.ending.kind == "bad problem":
            return self.ending.cause
        line = f", line {self.ending.line}" if self.ending.line else ""
        return f"{self.file}{line}: {self.ending.cause}"
