"""One plan of a walk, and one step of it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from visualizer.search.walking.knowledge import NO_CELLS, Change, Knowledge, News
from visualizer.search.walking.ledger import Ledger
from visualizer.world.arrays import Ints


@dataclass(frozen=True, eq=False)
class Plan:
    number: int  # from 1
    step: int
    path: Ints  # from the agent; empty if it knows of no way
    cost: float  # in the walk's scale, like `km` and `cheapest`
    is_detour: bool  # it is not the rest of the plan before
    expanded: int
    ledger: Ledger | None  # None if it was too much to keep
    rows: range  # of the ledger
    turns: range
    km: float
    cheapest: float  # the cost of a cell, by which its h was multiplied
    expanded_so_far: int  # these three count the plans before it too
    rows_so_far: int
    largest_queue: int

    @property
    def is_fresh(self) -> bool:
        return self.rows.start == 0

    @property
    def lines(self) -> int:
        """The parts that it can be watched in: its beginning, and each node that it takes."""
        return len(self.turns) + 1 if self.ledger and self.rows else 0

    def rest(self, step: int) -> Ints:
        return self.path[step - self.step :]

    def survives(self, change: Change, known: Knowledge, step: int) -> bool:
        """Whether it is sure to be the cheapest still."""
        rest = self.rest(step)
        if change.is_cheaper or np.isin(rest[1:], change.dearer).any():
            return False
        near = np.flatnonzero(np.isin(rest[:-1], change.cells)).tolist()
        return all(rest.item(at + 1) in dict(known.children(rest.item(at))) for at in near)


class Stop(NamedTuple):
    """The agent has moved here, looked around, and planned if it had to."""

    node: int
    spent: float  # in the walk's scale
    seconds: float  # of work, until it got here
    known: Knowledge
    plan: Plan | None
    news: News | None = None  # None until the step is complete
    mistakes: Ints = NO_CELLS
