"""When a search is stopped from outside: at a limit, or once it is sure to loop for ever."""

import sys

import numpy as np

from visualizer.search.log import NOBODY, Outcome, gave_up
from visualizer.search.record.record import Record

TREE_STEPS = 200_000
MOST_WAITING = 200_000  # entries of a tree search; more would slow the window
_COUNT_EVERY = 1024  # steps, at most
_FIRST_LOOK = 32  # steps; then at twice as many, and so on
_TURNS = 4  # of a loop, in the last half of the steps
_LONGEST_CYCLE = 100_000
_MOST_NAMED = 9


class Limits:
    """A limit that the user sets is kept to the letter, so a loop is not cut shorter than that."""

    def __init__(self, record: Record, most_steps: int | None, in_rounds: bool, led: int) -> None:
        self.is_reached = False  # the record is not kept: a cycle would keep its map in memory
        self._is_tree = is_tree = record.repeats.is_tree_search and not record.report
        in_rounds = in_rounds and not record.report  # a report has an end of its own
        self._most_steps = most_steps or (TREE_STEPS if is_tree or in_rounds else sys.maxsize)
        looks = record.repeats.may_loop and not (most_steps or in_rounds)
        self._most_states = record.problem.most_states or sys.maxsize
        self._next_count = 8 if is_tree or record.problem.most_states else sys.maxsize
        self._next_look = max(_FIRST_LOOK, 4 * led) if looks else sys.maxsize

    def steps_left(self, record: Record) -> int:
        """Until `outcome` has to be asked again. Step 1 is not counted against the limit."""
        return min(self._most_steps + 1, self._next_look, self._next_count) - len(record)

    def outcome(self, record: Record) -> Outcome | None:
        if len(record) > self._most_steps:
            reason = f"it reached the limit of {self._most_steps:,} steps"
        elif len(record) >= self._next_count and (excess := self._count(record)):
            reason = excess
        elif len(record) < self._next_look:
            return None
        elif _is_periodic(record):
            reason = ""
        else:
            self._next_look *= 2
            return None
        self.is_reached = True
        cycle = name_cycle(record, record.selected_openings.values.item(-1))
        if not reason:
            return gave_up(f"it would go round the cycle {cycle} for ever")
        return gave_up(f"{reason}, with the cycle {cycle} on its path" if cycle else reason)

    def _count(self, record: Record) -> str:
        """Which limit on memory is passed, if any. The next count is due before one can be."""
        steps = len(record)
        waiting = (record.generated - steps - len(record.dropped)) * self._is_tree
        states = min(record.generated, record.problem.names.size)
        if waiting > MOST_WAITING:
            return f"more than {MOST_WAITING:,} entries are waiting"
        if states > self._most_states:
            return f"it reached the limit of {self._most_states:,} states"
        room = min(MOST_WAITING - waiting, self._most_states - states) * steps // record.generated
        self._next_count = steps + max(min(room // 2, 16 * steps, _COUNT_EVERY), 1)
        return ""


def name_cycle(record: Record, opening: int, ending_there: bool = False) -> str:
    """The latest cycle on the path to an opening, as "A → B → A"; or nothing."""
    if opening == NOBODY or not record.repeats.may_loop:
        return ""
    line = record.nodes.values[[opening, *record.ancestors(opening, _LONGEST_CYCLE)]].tolist()
    places: dict[int, int] = {}
    for place, node in enumerate(line):
        if (later := places.setdefault(node, place)) < place and not (ending_there and later):
            names = [record.label(each) for each in reversed(line[later : place + 1])]
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 3 : -2] = ["…"]
            return " → ".join(names)
    return ""


def _is_periodic(record: Record) -> bool:
    """Whether the last half of the steps repeats, in node, priority and age of the entry.

    Whatever has waited through several such turns lost to every node of them, and always will.
    """
    steps = np.arange(len(record) // 2, len(record))
    openings = record.selected_openings.values[steps]
    nodes = record.nodes.values[openings]
    ages = steps - np.searchsorted(record.totals.values, openings, "right")
    sequences = [nodes, ages, record.g.values[openings] * record.order.minds_cost]
    periods = len(steps) - 1 - np.flatnonzero(nodes[:-1] == nodes[-1])[::-1]
    for period in periods[(periods >= ages.max() / 2) & (periods <= len(steps) // _TURNS)][:64]:
        if all((each[period:] == each[:-period]).all() for each in sequences):
            return True
    return False
