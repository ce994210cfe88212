"""How an algorithm reports its work.

An algorithm is a generator. It logs each node that it opens, which gives the *opening* a number,
yields once per step the opening that it selected, and returns an `Outcome`.
"""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

Status = Literal["running", "found", "no path", "gave up"]
NOBODY = -1  # yielded by a step that selects nothing: the first one, and each restart


@dataclass(frozen=True)
class Outcome:
    status: Status
    reason: str = ""  # why it gave up
    end: int = NOBODY  # the opening whose ancestors are the path
    rest: int = NOBODY  # for a search from both ends, the opening that leads on to the target
    last_step: int = NOBODY  # the opening selected in the step that the search ends in
    path: tuple[tuple[int, ...], float] | None = None  # nodes and cost, if not told by openings


Search = Generator[int, None, Outcome]
NO_PATH = Outcome("no path")


def found(opening: int, expanding: int | None = None) -> Outcome:
    """The target was selected, or it was opened while its parent was being expanded."""
    return Outcome("found", end=opening, last_step=opening if expanding is None else expanding)


def gave_up(reason: str) -> Outcome:
    return Outcome("gave up", reason)


class Log:
    """Plain lists, which are the fastest to append to. The trace empties them into its arrays."""

    def __init__(self, choices: Iterable[int] = ()) -> None:
        self.choices = iter(choices)  # the nodes that the caller wants selected, where ties allow
        self.numbers = count()
        self.nodes: list[int] = []
        self.costs: list[float] = []
        self.selected: list[int] = []
        self.steps_stored = 0
        self.chores: list[Iterator[int]] = []  # optional work between steps; yields its effort
        self.backward: list[int] = []  # openings made by the search from the target
        self.adopted: list[tuple[int, int]] = []  # (opening, parent other than the selected node)
        self.dropped: list[tuple[int, int]] = []  # (step, opening)
        self.unexpanded: list[int] = []  # steps
        self.bounds: dict[int, float] = {}  # the step that begins each round, and its bound
        self.meetings: dict[int, tuple[float, int]] = {}  # step: (cost, node) of a better join

    @property
    def step(self) -> int:
        """The number of the step being made."""
        return self.steps_stored + len(self.selected) + 1

    def open(self, node: int, g: float) -> int:
        """Put a node in the opened list, as a child of the node being expanded."""
        self.nodes.append(node)
        self.costs.append(g)
        return next(self.numbers)

    def drop(self, opening: int) -> None:
        """Take a node out of the opened list without selecting it."""
        self.dropped.append((self.step, opening))

    def leave_unexpanded(self) -> None:
        """The selected node's children are not generated."""
        self.unexpanded.append(self.step)

    def restart(self, bound: float) -> None:
        """Forget both lists, and begin a round with a new bound."""
        self.bounds[self.step] = bound

    def meet(self, node: int, cost: float) -> None:
        """Two frontiers have joined at this node, more cheaply than before."""
        self.meetings[self.step] = cost, node
