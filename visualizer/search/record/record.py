"""What happened in a search, in flat columns. Nothing here knows which algorithm it was."""

from functools import cached_property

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
        self._likely = likely = 2 * problem.names.size
        self.nodes, self.parents = Column("i", 2 * likely), Column("i", 2 * likely)
        self.g = Column("d", 2 * likely)
        self.sides = Column("b", 2 * likely)  # 1 for the search from the target
        self.selected_openings = Column("i", likely)  # for each step, an opening or NOBODY
        self.totals = Column("i", likely)  # for each step, the openings made by its end
        self.unexpanded = Column("i", likely)  # steps
        self.rounds, self.meetings = log.rounds, log.meetings
        self.withheld: str | None = None  # a value that is not to be shown, as in a quiz

    def __len__(self) -> int:
        return len(self.selected_openings)

    def __bool__(self) -> bool:
        return True  # even before its first step

    @cached_property
    def depths(self) -> Column:
        """For each opening, if the search keeps count."""
        return Column("i", 2 * self._likely)

    @cached_property
    def dropped(self) -> Events:
        """Openings taken out of the opened list unselected."""
        return Events(self._likely)

    @cached_property
    def skipped(self) -> Events:
        """Openings passed over, as their node was closed."""
        return Events(self._likely)

    @cached_property
    def beyond(self) -> Events:
        """Children passed over, as they were past a bound."""
        return Events(self._likely)

    @cached_property
    def cleared(self) -> Column:
        """The steps whose drops came before their openings."""
        return Column("i", self._likely)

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
        log, first_opening = self.log, len(self.nodes)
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
        self.sides.grow(count)
        for rare in "unexpanded", "depths", "cleared", "dropped", "skipped", "beyond":
            if items := getattr(log, rare):
                getattr(self, rare).take_from(items)
        if log.backward:
            self.sides.values[log.backward] = 1
            log.backward = []
        if log.adopted:
            openings, parents = np.array(log.adopted).T
            self.parents.values[openings] = parents
            log.adopted = []
        log.steps_stored, log.openings_stored = len(self), len(self.nodes)
