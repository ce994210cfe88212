"""The part of a search tree that is laid out at once, and revealed as the steps go by.

A short search, or a short round of one, is a single part. A long one is cut into pages of steps,
and each part holds a page and the page before it.
"""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from visualizer.render.geometry import Box
from visualizer.render.puzzle import puzzle_of
from visualizer.render.puzzle.portraits import Portraits
from visualizer.render.tree.pictures import CardShape
from visualizer.render.tree.tidy import NO_PARENT, tidy
from visualizer.search.log import NOBODY
from visualizer.search.record.history import NEVER, History
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.arrays import Ints
from visualizer.world.numbers import show

_GAP, _DROP = 14, 24  # between cards, across and down
_LETTER, _DIGIT, _WIDEST = 8.0, 6.9, 150


class _Limits(NamedTuple):
    whole: int  # steps of a round that is a single part
    page: int  # steps
    made: int  # openings; past this, only the first children of each step are kept
    ancestors: int
    levels: int  # of ancestors


_FOR_NAMES, _FOR_PICTURES = _Limits(500, 250, 1200, 300, 40), _Limits(32, 3, 18, 8, 3)


def _limits(history: History) -> _Limits:
    return _FOR_PICTURES if puzzle_of(history.trace) else _FOR_NAMES


class Span(NamedTuple):
    first: int  # steps
    last: int


def span_at(history: History, step: int) -> Span:
    start, starts = history.round_start(step), history.round_starts
    later = bisect_right(starts, step)
    end = starts[later] - 1 if later < len(starts) else history.steps
    whole, length, *_ = _limits(history)
    if end - start < whole:
        return Span(start, end)
    page = start + (step - start) // length * length
    return Span(max(page - length, start), min(page + length - 1, end))


class Part:
    """Arrays with a place for each opening, oldest first. World units are points at zoom 1."""

    def __init__(self, snapshot: Snapshot, span: Span, portraits: Portraits | None = None) -> None:
        self.portraits, self._limits = portraits, _limits(snapshot.history)
        self.card: CardShape | None = None
        self.history, self.span, trace = snapshot.history, span, snapshot.trace
        made = self._made()
        selected = trace.selected_openings.values[span.first - 1 : span.last]
        self.openings = openings = self._with_ancestors(np.union1d(made, selected[selected >= 0]))
        self.nodes = trace.nodes.values[openings]
        above = trace.parents.values[openings]
        self.parents = np.where(np.isin(above, openings), openings.searchsorted(above), NO_PARENT)
        self.cut_off = (above != NOBODY) & (self.parents == NO_PARENT)
        self.is_made = np.isin(openings, made)
        self.needed_at = self._needed_at(selected)
        self.names = list(map(trace.label, self.nodes.tolist()))
        self._arrange(snapshot)

    def _made(self) -> Ints:
        """The openings that the span's steps make."""
        first, last = self.span
        totals = self.history.trace.totals.values[first - 1 : last]
        counts = np.diff(totals, prepend=self.history.total(first - 1))
        room = max(self._limits.made, 2 * len(counts))
        most = min(int(counts.max()), room)
        while (kept := np.minimum(counts, most)).sum() > room:
            most = most * 3 // 4
        return np.asarray(
            np.arange(kept.sum()) + (totals - counts - kept.cumsum() + kept).repeat(kept)
        )

    def _with_ancestors(self, openings: Ints) -> Ints:
        parents = self.history.trace.parents.values
        known = {NOBODY, *openings.tolist()}
        level, room = set(parents[openings].tolist()) - known, self._limits.ancestors
        for _ in range(self._limits.levels):
            known |= level
            room -= len(level)
            level = {parents.item(opening) for opening in level} - known
            if not 0 < len(level) <= room:
                break
        return np.array(sorted(known)[1:])

    def _needed_at(self, selected: Ints) -> Ints:
        """When each opening is first selected, or has a descendant that is, or that is made.

        An opening from before the span stays hidden until then: it is here only because of what
        is to come, and showing it sooner would give that away.
        """
        trace, openings = self.history.trace, self.openings
        made_at = np.searchsorted(trace.totals.values, openings.astype(np.int32), "right") + 1
        needed = np.where(self.is_made, made_at, NEVER)
        steps = np.flatnonzero(selected != NOBODY)
        np.minimum.at(needed, openings.searchsorted(selected[steps]), steps + self.span.first)
        earliest, parents = needed.tolist(), self.parents.tolist()
        for place in reversed(range(len(parents))):
            if (parent := parents[place]) != NO_PARENT and earliest[place] < earliest[parent]:
                earliest[parent] = earliest[place]
        return np.array(earliest)

    def _fit_words(self, snapshot: Snapshot) -> None:
        letters = snapshot.trace.values
        rows = snapshot.openings(self.openings[:: len(self.openings) // 150 + 1])
        longest = [2 + max(len(show(getattr(row, letter))) for row in rows) for letter in letters]
        values = (sum(longest[-2:]) + len(longest[-2:]) - 1) * _DIGIT
        lengths = np.fromiter(map(len, self.names), float)
        self.widths = (np.maximum(lengths * _LETTER, values) + 16).clip(52, _WIDEST)
        self.height = 54.0 if len(letters) > 2 else 40.0

    def _arrange(self, snapshot: Snapshot) -> None:
        parents = self.parents.tolist()
        depths: list[int] = []
        for parent in parents:
            depths.append(0 if parent == NO_PARENT else depths[parent] + 1)
        self.depths = np.array(depths)
        if self.portraits:
            leaves = len(set(range(len(parents))) - set(parents))
            self.card = CardShape.suiting(self.portraits.aspect, leaves, max(depths) + 1)
            self.widths, self.height = np.full(len(parents), self.card.width), self.card.height
        else:
            self._fit_words(snapshot)
        apart = 40 if snapshot.trace.way_back else 0
        x = np.array(tidy(parents, (self.widths + _GAP).tolist(), apart))
        y = self.depths * (self.height + _DROP)
        # A tree much wider than deep, or deeper than wide, is opened out towards the board's shape.
        shape = (np.ptp(x) + 100) / (y.max() + 100) / 1.3
        self.x, self.y = x * np.clip(0.8 / shape, 1, 3), y * np.clip(shape * 0.8, 1, 40)
        left, right = (self.x - self.widths / 2).min(), (self.x + self.widths / 2).max()
        bottom = float(self.y.max())
        self.bounds = Box(float(left), -self.height / 2, float(right - left), bottom + self.height)
