"""What a search reports, as it happens. A `Frontier` does the reporting for an algorithm.

An *opening* is one entry of the opened list: a node with its g and its parent. Openings are
numbered from 0 and steps from 1. Step 1 selects nothing; each selection or restart begins another.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal, NamedTuple

Status = Literal["running", "found", "no path", "gave up"]
NOBODY = -1  # in place of a node or an opening


@dataclass(frozen=True)
class Outcome:
    status: Status
    reason: str = ""  # why it gave up
    end: int = NOBODY  # the opening whose ancestors are the path
    rest: int = NOBODY  # for a search from both ends, the opening that leads on to the target
    path: tuple[tuple[int, ...], float] | None = None  # nodes and cost, if not told by openings


Search = Generator[int, None, Outcome]  # yields each node that it has selected and dealt with
NO_PATH = Outcome("no path")


def gave_up(reason: str) -> Outcome:
    return Outcome("gave up", reason)


class Measure(NamedTuple):
    """A named value. A depth counts moves; a cost or an f is in the problem's scale."""

    name: Literal["depth", "cost", "f"]
    value: float


class Log:
    """Plain lists, which are the fastest to append to. The trace empties them into its arrays."""

    def __init__(self) -> None:
        self.numbers = count()
        self.nodes: list[int] = []  # for each opening
        self.costs: list[float] = []
        self.selected: list[int] = [NOBODY]  # for each step, an opening
        self.firsts: list[int] = [0]  # for each step, how long `nodes` was when it began
        self.steps_stored = self.openings_stored = 0
        self.came_from = NOBODY  # the parent of the node being expanded
        self.chores: list[Iterator[int]] = []  # optional work between steps; yields its effort

        self.way_back: Any = None  # the problem of a search from the targets, if there is one
        self.depths: list[int] = []  # for each opening, if the search keeps count
        self.backward: list[int] = []  # openings made by the search from the target
        self.adopted: list[tuple[int, int]] = []  # (opening, parent other than the selected node)
        self.dropped: list[tuple[int, int]] = []  # (step, opening)
        self.skipped: list[tuple[int, int]] = []  # (step, opening of a node that is now closed)
        self.beyond: list[tuple[int, int]] = []  # (step, child that was past the round's bound)
        self.cleared: list[int] = []  # steps that dropped every opening before they made any
        self.unexpanded = [1]  # steps
        self.rounds: dict[int, Measure] = {}  # the step that begins each, and its bound
        self.meetings: dict[int, tuple[int, Measure]] = {}  # step: node and length of a join

    @property
    def step(self) -> int:
        """The number of the step being made."""
        return self.steps_stored + len(self.selected)

    @property
    def openings(self) -> int:
        return self.openings_stored + len(self.nodes)

    def open(self, node: int, g: float) -> int:
        """Put a node in the opened list, as a child of the node being expanded."""
        self.nodes.append(node)
        self.costs.append(g)
        return next(self.numbers)

    def select(self, opening: int) -> None:
        """Begin a step."""
        self.selected.append(opening)
        self.firsts.append(len(self.nodes))
        if opening == NOBODY:
            self.leave_unexpanded()

    def leave_unexpanded(self) -> None:
        """The selected node's children are not generated."""
        self.unexpanded.append(self.step)

    def leave_unclosed(self) -> None:
        """The selected node ends the search, so its other entries stay in the opened list."""
        self.leave_unexpanded()
        while self.skipped and self.skipped[-1][0] == self.step:
            self.skipped.pop()

    def restart(self, bound: Measure) -> None:
        """Forget both lists, and begin a round."""
        if self.rounds:
            self.select(NOBODY)
        self.rounds[self.step] = bound
