"""What happened in a search, in flat columns. Nothing here knows which algorithm it was."""

import numpy as np

from visualizer.search.frontier.order import Order
from visualizer.search.frontier.repeats import Repeats
from visualizer.search.log import NOBODY, Log, Measure
from visualizer.search.problem import Problem
from visualizer.search.record.column import Column
from visualizer.search.reported.report import ReportedSearch
from visualizer.world.arrays import Ints


class Events:
    """Things that happen to an opening or a node, in order of their steps."""

    def __init__(self, likely_most: int) -> None:
        self.steps, self.items = Column("i", likely_most), Column("i", likely_most)

    def __len__(self) -> int:
        return len(self.steps)

    def take_from(self, events: list[tuple[int, int]]) -> None:
        if events:
            self.steps.take_from([step for step, _ in events])
            self.items.take_from([item for _, item in events])
            events.clear()

    def span(self, first: int, last: int) -> slice:
        """The places of those from one step to another, both included."""
        return slice(*np.searchsorted(self.steps.values, np.array([first, last + 1], np.int32)))

    def during(self, first: int, last: int | None = None) -> Ints:
        items: Ints = self.items.values[self.span(first, first if last is None else last)]
        return items


class Record:
    """Steps count from 1. Openings count from 0, and index `nodes`, `g`, `parents` and `sides`."""

    def __init__(self, problem: Problem, log: Log, order: Order, repeats: Repeats) -> None:
        self.problem, self.log, self.order, self.repeats = problem, log, order, repeats
        self.label = problem.names.label
        likely = 2 * problem.names.size
        self.nodes, self.g, self.parents = (Column(kind, 2 * likely) for kind in "idi")
        self.sides = Column("b", 2 * likely)  # 1 for the search from the target
        self.depths = Column("i", 2 * likely)  # empty unless the search keeps count
        self.selected_openings = Column("i", likely)  # for each step, an opening or NOBODY
        self.totals = Column("i", likely)  # for each step, the openings made by its end
        self.dropped = Events(likely)  # openings taken out of the opened list unselected
        self.skipped = Events(likely)  # openings passed over, as their node was closed
        self.beyond = Events(likely)  # children passed over, as they were past a bound
        self.cleared = Column("i", likely)  # steps whose drops came before their openings
        self.unexpanded = Column("i", likely)  # steps
        self.rounds, self.meetings = log.rounds, log.meetings
        self.withheld: str | None = None  # a value that is not to be shown, as in a quiz

    def __len__(self) -> int:
        return len(self.selected_openings)

    def __bool__(self) -> bool:
        return True  # even before its first step

    @property
    def generated(self) -> int:
        return len(self.nodes)

    @property
    def expanded(self) -> int:
        return self.expanded_by(len(self))

    def expanded_by(self, step: int) -> int:
        return step - int(np.searchsorted(self.unexpanded.values, np.int32(step), "right"))

    @property
    def way_back(self) -> Problem | None:
        """The problem of the search from the targets, if one was made."""
        problem: Problem | None = self.log.way_back
        return problem

    @property
    def is_inferred(self) -> bool:
        """Whether g and parents were worked out from outside, and the lists' order is unknown."""
        return self.order.first == "unknown"

    @property
    def report(self) -> ReportedSearch | None:
        """What another program said of its search, if the steps and the values are its own."""
        return self.order.report

    @property
    def deciding_value(self) -> str | None:
        """Which of g, h and f the selections or the bounds went by, if any."""
        if self.report:
            return next((value for value in self.report.given[:1] if value != "g"), None)
        if self.order.priority:
            return self.order.priority.name
        return "f" if self.rounds and self.rounds[1].name == "f" else None

    @property
    def values(self) -> tuple[str, ...]:
        """Which of f, g and h are worth showing, the deciding one first."""
        if self.report:
            return self.report.given or ("g",)
        values = {"f": ("f", "g", "h"), "h": ("h", "g")}.get(self.deciding_value or "", ("g",))
        return tuple(value for value in values if value != self.withheld)

    @property
    def shows_estimates(self) -> bool:
        """Whether its h is the problem's, and so is known of nodes that it has not opened."""
        return "h" in self.values and not self.report

    def readable(self, measure: Measure) -> Measure:
        """Its value as people read it."""
        is_count = measure.name == "depth"
        return measure if is_count else measure._replace(value=measure.value / self.problem.scale)

    def ancestors(self, opening: int, most: int) -> list[int]:
        """The parent of an opening, its parent, and so on."""
        parents, line = self.parents.values.data, []
        for _ in range(most):
            if (opening := parents[opening]) == NOBODY:
                break
            line.append(opening)
        return line

    def store(self) -> None:
        """Move what the log holds into the columns. Its last step must be complete."""
        log, first_step, first_opening = self.log, len(self) + 1, len(self.nodes)
        count = len(log.nodes)
        self.nodes.take_from(log.nodes)
        self.g.take_from(log.costs)
        selected = self.selected_openings.take_from(log.selected)
        log.firsts.append(count)
        made = self.totals.take_from(log.firsts[1:])
        log.firsts.clear()
        counts = made.copy()
        counts[1:] -= made[:-1]
        made += first_opening
        self.parents.grow(count)[:] = selected.repeat(counts)
        self.sides.grow(count)[:] = 0
        log.unexpanded += ((selected == NOBODY).nonzero()[0] + first_step).tolist()
        log.unexpanded.sort()
        self.unexpanded.take_from(log.unexpanded)
        for column, items in (self.depths, log.depths), (self.cleared, log.cleared):
            if items:
                column.take_from(items)
        self.dropped.take_from(log.dropped)
        self.skipped.take_from(log.skipped)
        self.beyond.take_from(log.beyond)
        if log.backward:
            self.sides.values[log.backward] = 1
        if log.adopted:
            openings, parents = np.array(log.adopted).T
            self.parents.values[openings] = parents
        log.backward, log.adopted = [], []
        log.steps_stored, log.openings_stored = len(self), len(self.nodes)
