"""The state of a search at one step, or part of the way through one."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualizer.search.log import NOBODY, Measure
from visualizer.search.record.history import NEVER, History
from visualizer.search.reported.report import ReportedSearch
from visualizer.world.arrays import Floats, Ints
from visualizer.world.numbers import show

_MOST_MARKED = 30_000


class State(IntEnum):
    UNSEEN = 0
    OPENED = 1
    CLOSED = 2
    OPENED_BACKWARD = 3
    CLOSED_BACKWARD = 4
    DROPPED = 5


class Opening(NamedTuple):
    """One opening, with its values as people read them."""

    number: int
    node: int
    g: float
    h: float
    f: float  # the priority if it has g and h in it, else g + h
    parent: int | None
    backward: bool

    def text(self, value: str, decimals: int = 2) -> str:
        """One of its values with its letter, as in "h 4"."""
        return f"{value} {show(getattr(self, value), decimals)}"


@dataclass(frozen=True)
class PartOfStep:
    """How much of a step has happened, when it is shown a line of pseudocode at a time."""

    taken: bool = False
    closed: bool = False
    children: int = 0


class Snapshot:
    def __init__(self, history: History, step: int, progress: PartOfStep | None = None) -> None:
        self.history, self.trace, self.step = history, history.trace, step
        self.progress = progress
        self._settled = step - 1 if progress else step  # the last step that is wholly done
        self._chosen = int(self.trace.selected_openings.values[step - 1])
        self.selected_opening = self._chosen if not progress or progress.taken else NOBODY
        self.generated = history.total(self._settled) + (progress.children if progress else 0)
        self.expanded = self.trace.expanded_by(self._settled)
        self._sorted: Ints = np.zeros(0, np.int64)

    @property
    def is_last(self) -> bool:
        return self.trace.done and self._settled == len(self.trace)

    @property
    def bound(self) -> Measure | None:
        """The depth or f that this round may reach, if the search has rounds."""
        bound = self.trace.rounds.get(self.history.round_start(self.step))
        return bound and self.trace.readable(bound)

    @cached_property
    def opened_count(self) -> int:
        if self.progress:
            return len(self.unordered())
        return int(self.history.opened_sizes.values[self.step - 1])

    def unordered(self) -> Ints:
        """The openings in the opened list, oldest first."""
        return self._all_opened

    @cached_property
    def _all_opened(self) -> Ints:
        return self._with_progress(self.history.opened(self._settled))

    def _with_progress(self, opened: Ints) -> Ints:
        if not self.progress:
            return opened
        history = self.history
        new = np.arange(history.total(self._settled), self.generated)
        gone = [self.selected_opening]
        if self.trace.repeats.replaces:
            gone += history.previous.values[new].tolist()
        if self.progress.closed:
            gone += self.trace.skipped.during(self.step).tolist()
            gone += opened.tolist() if self.step in self.trace.cleared.values else []
        return np.concatenate([opened[~np.isin(opened, gone)], new])

    def opened(self, most: int | None = None) -> Ints:
        """The opened list in the order it will be taken: all of it, or its first entries."""
        most = self.opened_count if most is None else min(most, self.opened_count)
        if len(self._sorted) < most:
            self._sorted = self._in_order(most)
        return self._sorted[:most]

    def _in_order(self, most: int) -> Ints:
        trace, order = self.trace, self.trace.order
        keys: list[Any] = []  # the last one decides first
        if order.first == "newest" and self.opened_count > _MOST_MARKED:
            opened = self._with_progress(self.history.opened(self._settled, newest=most + 64))
        else:
            opened = self.unordered()
        if order.first == "newest":
            keys.append(-trace.parents.values[opened])
        elif trace.deciding_value and trace.report:
            h, f = self._reported(opened, trace.report)
            keys += h, f if trace.deciding_value == "f" else h
        elif priority := order.priority:
            h = self.estimates(opened) if priority.h else np.zeros(len(opened))
            values = priority.g * trace.g.values[opened] + priority.h * h
            if most < len(opened) and not (trace.way_back or order.depth_sign):
                near = values <= np.partition(values, most)[most]
                opened, h, values = opened[near], h[near], values[near]
            keys += order.tie_key(trace.problem, opened, trace.nodes.values[opened], h), values
            keys += [order.depth_sign * trace.depths.values[opened]] if order.depth_sign else []
        coming = self.step - (self.selected_opening != self._chosen)  # selections made, plus one
        if trace.way_back:  # the sides take turns, beginning at the start
            keys.append(trace.sides.values[opened] != (coming + 1) % 2)
        if (trace.guide or trace.report) and coming < len(trace):
            keys.append(opened != trace.selected_openings.values[coming])
        return opened[np.lexsort(keys)] if keys else opened

    @cached_property
    def closed(self) -> Ints:
        """The openings in the closed list, in the order they were closed."""
        closed = self.history.closed(self._settled)
        if not self.progress:
            return closed
        history, repeats = self.history, self.trace.repeats
        if history.reopenings:
            again = history.previous.values[history.total(self._settled) : self.generated]
            closed = closed[~np.isin(closed, again)]
        names_once = repeats.is_tree_search and repeats.lists_once
        if names_once and self.trace.nodes.values[self._chosen] in history.slots(closed):
            return closed
        return np.append(closed, self._chosen) if self.progress.closed else closed

    @property
    def path(self) -> Ints:
        """The nodes from the start to the selected one; at the end, the path that was found."""
        if self.is_last and self.trace.status in ("found", "no path"):
            return self.trace.route
        if self.selected_opening == NOBODY:
            return self.trace.route[:0]
        return self.history.lineage.nodes_to(self.selected_opening)

    @property
    def has_whole_path(self) -> bool:
        """False if `path` was too long to walk at once; asking again gives more of it."""
        return self.history.lineage.is_whole(self.selected_opening)

    def estimates(self, openings: Ints) -> Floats:
        trace = self.trace
        if trace.report:
            return self._reported(openings, trace.report)[0] * trace.problem.scale
        nodes = trace.nodes.values[openings]
        h = np.asarray(trace.problem.estimate(nodes), np.float64)
        if trace.way_back:
            return np.where(trace.sides.values[openings], trace.way_back.estimate(nodes), h)
        return h

    def _reported(self, openings: Ints, report: ReportedSearch) -> tuple[Floats, Floats]:
        """Their h and f. A search that tells of neither has the problem's h, unused, as BFS has."""
        g, h, f = (np.asarray(values)[openings] for values in (report.g, report.h, report.f))
        if not {"h", "f"} & set(report.given):
            problem = self.trace.problem
            h = problem.estimate(self.trace.nodes.values[openings]) / problem.scale
        return np.where(np.isnan(h), f - g, h), np.where(np.isnan(f), g + h, f)

    def values(self, openings: Ints) -> tuple[Floats, Floats, Floats]:
        """Their g, h and f, as people read them."""
        trace, scale = self.trace, self.trace.problem.scale
        if report := trace.report:
            return np.asarray(report.g)[openings], *self._reported(openings, report)
        g, h = trace.g.values[openings], self.estimates(openings)
        priority = trace.order.priority
        f = priority.of(g, h) if priority and priority.name == "f" else g + h
        return g / scale, h / scale, f / scale

    def openings(self, openings: Ints | list[int]) -> list[Opening]:
        trace, openings = self.trace, np.asarray(openings, np.int64)
        parents = trace.parents.values[openings]
        above = trace.nodes.values[parents].astype(object)
        above[parents == NOBODY] = None
        columns = openings, trace.nodes.values[openings], *self.values(openings), above
        backward = trace.sides.values[openings].astype(bool)
        return list(map(Opening, *(column.tolist() for column in (*columns, backward))))

    def latest(self, nodes: Ints, side: int | None = None) -> Ints:
        """Each node's most recent opening, on one side or on either; or NOBODY."""
        history = self.history
        if side is None and self.trace.way_back:
            forward = self.latest(nodes, 0)
            return np.where(forward == NOBODY, self.latest(nodes, 1), forward)
        return history.latest(nodes * history.sides + (side or 0), self.step, self.generated)

    def states(
        self, shape: tuple[int, int], rows: slice = slice(None), columns: slice = slice(None)
    ) -> NDArray[np.uint8]:
        """The `State` of each node in a window on the nodes, laid out in that shape.

        The slices may have a step, so that the cost follows the pixels rather than the cells.
        """
        history, trace = self.history, self.trace
        since = NEVER - self._settled

        def on_side(side: int) -> NDArray[np.uint8]:
            opened, closed = (
                table[side :: history.sides][: shape[0] * shape[1]].reshape(shape)[rows, columns]
                >= since
                for table in (history.first_opened, history.first_closed)
            )
            return opened.view(np.uint8) + closed.view(np.uint8)

        states = on_side(0)
        if trace.way_back:
            backward = on_side(1)
            states += (backward + np.uint8(2)) * ((backward > 0) & (states == 0))
        top, bottom, down = rows.indices(shape[0])
        left, right, across = columns.indices(shape[1])

        def mark(openings: Ints, state: State, only_over: State | None = None) -> None:
            row = (nodes := trace.nodes.values.take(openings)) // shape[1]
            column = nodes - row * shape[1]
            inside = (row >= top) & (row < bottom) & (column >= left) & (column < right)
            places = (row[inside] - top) // down * states.shape[1]
            places += (column[inside] - left) // across
            value: Any = state.value
            if trace.way_back:
                value += 2 * trace.sides.values[openings][inside]
            if only_over is not None:
                value = np.where(states.take(places) == only_over, value, states.take(places))
            states.put(places, value)

        # Those two comparisons are right for a node that is opened once and closed once.
        if trace.rounds:
            states[:] = State.UNSEEN
            mark(self.closed, State.CLOSED)
        elif self.progress and self.progress.closed:
            mark(np.array([self._chosen]), State.CLOSED)
        mark(trace.dropped.during(1, self._settled), State.DROPPED, only_over=State.OPENED)
        # A thin frontier can fall between the samples. A long stack is thick and slow to list.
        is_thick = trace.order.first == "newest" and self.opened_count > _MOST_MARKED
        may_be_missed = max(down, across) > 1 and not is_thick
        is_exact = not (
            history.reopenings
            or history.is_tree
            or self.progress
            or trace.way_back
            or len(trace.dropped)
        )
        if may_be_missed or not is_exact:
            mark(self.unordered(), State.OPENED)
        if trace.way_back and self.selected_opening != NOBODY and not self.progress:
            mark(
                np.array([self.selected_opening]), State.CLOSED
            )  # even if the other side has it opened
        return states
