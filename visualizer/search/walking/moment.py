"""A walk after one step, or part of the way through that step's plan."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualizer.search.record.snapshot import State
from visualizer.search.walking.knowledge import NO_CELLS
from visualizer.search.walking.ledger import Ledger, LedgerRow
from visualizer.search.walking.plan import Plan
from visualizer.search.walking.walk import Walk
from visualizer.world.arrays import Ints

RAISED = State.CLOSED_BACKWARD  # a walk has no second side, so that colour is free


class Turn(NamedTuple):
    """What one line of a plan did: each cell that it wrote, before and after."""

    taken: tuple[LedgerRow, LedgerRow] | None  # None for the beginning
    others: list[tuple[LedgerRow, LedgerRow]]  # the first few
    total: int  # of those others


class Workings:
    """The planner's values and queue after so many turns of a plan."""

    def __init__(self, plan: Plan, ledger: Ledger, turns: int, size: int) -> None:
        self.plan, self.turns, self._ledger, self._size = plan, turns, ledger, size
        self._end = self._row_after(turns)

    def _row_after(self, turns: int) -> int:
        plan = self.plan
        return self._ledger.turns[plan.turns[turns]] if turns < len(plan.turns) else plan.rows.stop

    @cached_property
    def _in_force(self) -> Ints:
        return self._ledger.in_force(self._end)

    @cached_property
    def _queued(self) -> Ints:
        return self._in_force[self._ledger.values(self._in_force, 2) < math.inf]

    @property
    def queue_size(self) -> int:
        return len(self._queued)

    @cached_property
    def _in_order(self) -> Ints:
        ledger, rows = self._ledger, self._queued
        return rows[np.lexsort((ledger.nodes(rows), *(ledger.values(rows, n) for n in (3, 2))))]

    def queue(self, first: int, last: int) -> list[LedgerRow]:
        return list(map(self._ledger.row, self._in_order[first:last].tolist()))

    @cached_property
    def expansions(self) -> tuple[Ints, NDArray[np.bool_]]:
        """The cells that this plan has expanded, in order, and whether each had its g raised."""
        ledger, first = self._ledger, self.plan.turns.start
        rows = np.asarray(ledger.turns[first : first + self.turns])
        is_raised = ledger.values(rows, 0) > ledger.earlier_g(rows)
        kept = is_raised | (ledger.values(rows, 2) == math.inf)  # the rest were only queued anew
        if self.turns == len(self.plan.turns):  # A* does not expand the target
            kept[np.flatnonzero(kept)[self.plan.expanded :]] = False
        return ledger.nodes(rows[kept]), is_raised[kept]

    @cached_property
    def states(self) -> NDArray[np.uint8]:
        states, (nodes, is_raised) = np.zeros(self._size, np.uint8), self.expansions
        states[nodes] = State.CLOSED
        states[self._ledger.nodes(self._queued)] = State.OPENED
        states[nodes[is_raised]] = RAISED
        return states

    @cached_property
    def _rows(self) -> Ints:
        rows = np.zeros(self._size, np.int32)
        rows[self._ledger.nodes(self._in_force)] = self._in_force + 1
        return rows

    def row(self, node: int) -> LedgerRow | None:
        return self._ledger.row(number - 1) if (number := self._rows.item(node)) else None

    @cached_property
    def turn(self) -> Turn:
        ledger = self._ledger
        first = self._row_after(self.turns - 1) if self.turns else self.plan.rows.start
        rows = range(first, self._end)
        pairs = [(ledger.before(number), ledger.row(number)) for number in rows[:10]]
        if not self.turns:
            return Turn(None, pairs, len(rows))
        return Turn(pairs[0], pairs[1:], len(rows) - 1)


class Moment:
    """`line` is 0 for the beginning of the step's plan, and then counts the nodes taken."""

    def __init__(
        self, walk: Walk, step: int, line: int | None = None, like: "Moment | None" = None
    ) -> None:
        """It shares the workings of a moment `like` it, which are slow to read on a large map."""
        self.walk, self.step = walk, min(step, len(walk))
        self.stop = stop = walk.stops[self.step - 1]
        self.plan = plan = stop.plan
        self.grid = walk.changing.at(step)
        self.is_planning = stop.news is None
        self.has_new_plan = bool(plan and plan.step == step and not self.is_planning)
        is_inside = plan and self.has_new_plan and line is not None and line < plan.lines
        self.line = line if is_inside else None
        self.is_last = walk.done and self.step == len(walk) and self.line is None
        self.workings: Workings | None = None
        if plan and plan.ledger:
            turns = len(plan.turns) if self.line is None else self.line
            old = like.workings if like else None
            is_same = old and old.plan is plan and old.turns == turns
            self.workings = old if is_same else Workings(plan, plan.ledger, turns, self.grid.size)

    @cached_property
    def trail(self) -> Ints:
        return self.walk.trail(self.step)

    @property
    def ahead(self) -> Ints:
        """What is left of the plan. While one is being made, there is none."""
        is_made = self.plan and self.line is None and not self.is_planning
        return self.plan.rest(self.step) if self.plan and is_made else NO_CELLS

    @property
    def abandoned(self) -> Ints:
        """What was left of the plan before, if this step gives that up."""
        before = self.walk.stops[self.step - 2].plan if self.step > 1 else None
        is_given_up = self.is_planning or (self.plan and self.has_new_plan and self.plan.is_detour)
        return before.rest(self.step) if before and is_given_up else NO_CELLS

    @property
    def spent(self) -> float:
        return self.stop.spent / self.walk.scale

    @property
    def left(self) -> float:
        """The cost of what is left of the plan."""
        if self.plan is None:
            return math.inf
        since = self.stop.spent - self.walk.stops[self.plan.step - 1].spent
        return (self.plan.cost - since) / self.walk.scale

    @property
    def plans(self) -> int:
        return self.plan.number if self.plan else 0

    @property
    def expanded(self) -> int:
        total = self.plan.expanded_so_far if self.plan else 0
        if self.workings and self.line is not None:
            return total - self.workings.plan.expanded + len(self.workings.expansions[0])
        return total + self.walk.turns_in_hand * self.is_planning
