"""From a log's events to the steps of a search."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from visualizer.formats.logs.events import NONE, row_by_row
from visualizer.formats.logs.logged_search import OPENING, LoggedSearch
from visualizer.formats.logs.rounding import Rounding, rounding_of
from visualizer.formats.logs.vocabulary import Kind
from visualizer.progress import Progress, unwatched
from visualizer.search.log import NO_PATH, NOBODY, Measure, Outcome, gave_up
from visualizer.search.problem import Problem
from visualizer.search.problems import pose
from visualizer.search.reported.report import ReportedSearch

_GENERATE, _UPDATE, _EXPAND = map(int, (*OPENING, Kind.EXPAND))
_GAIN = 1 - 1e-12  # less is the noise of a sum made in another order


class Playing:
    """An entry is known by a *key*: its node or, in a tree search, its id."""

    def __init__(self, search: LoggedSearch, progress: Progress = unwatched) -> None:
        self._search, events = search, search.events
        moving = events.of(*OPENING, Kind.EXPAND)
        given = tuple(name for name in "fgh" if not np.isnan(getattr(events, name)[moving]).all())
        given = given[::-1] if given == ("g", "h") else given
        self.report = ReportedSearch("log", given, search.is_tree)
        self.lines = [0]  # for each step, the line on which it begins
        self.stale_pops = 0
        self._entries: dict[int, int] = {}  # each key's latest opening
        self._selected: dict[int, int] = {}  # and the latest that was selected
        self._waiting: set[int] = set()
        self._current, self._key = NOBODY, NONE
        self._again = 0  # the line of a second selection, which is a step only if it opens a node
        self._ending: Kind | None = None
        self._path: list[int] = []
        self._play(progress)
        self.report.outcome = self._outcome()

    def _rows(self, progress: Progress) -> Iterator[tuple[Any, ...]]:
        search, events = self._search, self._search.events
        keys, above = (
            (events.id, events.parent) if search.is_tree else (search.nodes, search.parents)
        )
        keys = np.where(keys == NONE, -2 - search.nodes, keys) if search.is_tree else keys
        self._keys = keys
        is_known = (search.nodes >= 0) | ~events.of(*OPENING, Kind.EXPAND, Kind.PATH)
        rows = np.flatnonzero(is_known & ~events.of(Kind.CLOSE, Kind.SOURCE, Kind.DESTINATION))
        columns = events.kind, events.line, search.nodes, keys, above, events.g, events.h, events.f
        return row_by_row(columns, rows, progress)

    def _play(self, progress: Progress) -> None:
        report, entries, waiting = self.report, self._entries, self._waiting
        for kind, line, node, key, above, g, h, f in self._rows(progress):
            if kind == _EXPAND:
                self._expand(line, node, key, above, g, h, f)
            elif kind in (_GENERATE, _UPDATE):
                parent = self._current if above == self._key else self._parent(key, above)
                g = g if g == g else self._inferred_g(parent, node)
                if (old := entries.get(key)) is not None and kind == _GENERATE:
                    if not g < report.g[old] * _GAIN:
                        continue
                    if old not in waiting and self._last_lines.get(key, 0) < line:
                        continue  # it stays closed
                if self._again:
                    parent = self._select_again(parent)
                self._open(node, key, g, parent, h, f)
            else:
                self._other(Kind(kind), line, node, key, above, g, h, f)

    @cached_property
    def _last_lines(self) -> dict[int, int]:
        """On which each key is selected."""
        events = self._search.events
        rows = events.of(Kind.EXPAND)
        return dict(zip(self._keys[rows].tolist(), events.line[rows].tolist(), strict=True))

    def _parent(self, key: int, above: int) -> int:
        if above in (NONE, key):
            return self._current
        return self._selected.get(above, self._entries.get(above, self._current))

    def _open(self, node: int, key: int, g: float, parent: int, h: float, f: float) -> int:
        if (old := self._entries.get(key)) in self._waiting:
            self._waiting.remove(old)
            if self.report.is_tree:
                self.report.drop(old)
        opening = self._entries[key] = self.report.open(node, g, parent, h, f)
        self._waiting.add(opening)
        return opening

    def _expand(
        self, line: int, node: int, key: int, above: int, g: float, h: float, f: float
    ) -> None:
        report, opening = self.report, self._entries.get(key)
        self.stale_pops += bool(self._again)
        self._again = 0
        change = 0.0 if opening is None else g - report.g[opening]
        is_closed = opening is not None and opening not in self._waiting
        if change and not (is_closed and change > 0) and not abs(change) > self._error(g):
            change = 0.0
        if opening is not None and is_closed and change >= 0:
            self._again, self._current, self._key = line, opening, key
            return
        if opening is None or change:
            parent = self._parent(key, above) if above != NONE else self._likely_parent(node)
            g = g if g == g else self._inferred_g(parent, node)
            report.implied.add(opening := self._open(node, key, g, parent, h, f))
        if report.f[opening] != report.f[opening]:
            report.f[opening] = f
        if report.h[opening] != report.h[opening]:
            report.h[opening] = h
        self._select(line, key, opening)

    def _select(self, line: int, key: int, opening: int) -> None:
        self._waiting.remove(opening)
        self.report.select(opening)
        self.lines.append(line)
        self._current = self._selected[key] = opening
        self._key = key

    def _select_again(self, parent: int) -> int:
        """A closed node is expanded once more, to some effect. Returns its child's parent."""
        report, old = self.report, self._current
        values = report.g[old], report.parents[old], report.h[old], report.f[old]
        report.implied.add(new := self._open(report.nodes[old], self._key, *values))
        self._select(self._again, self._key, new)
        self._again = 0
        return new if parent == old else parent

    def _other(self, kind: Kind, line: int, node: int, key: int, above: int, *ghf: float) -> None:
        report = self.report
        if kind == Kind.PATH:
            self._path.append(node)
        elif kind == Kind.CUTOFF:
            report.leave_unexpanded()
        elif kind == Kind.DROP and self._entries.get(key) in self._waiting:
            self._waiting.remove(opening := self._entries.pop(key))
            report.drop(opening)
        elif kind == Kind.RESTART:
            self._restart(line, *ghf)
        elif kind in (Kind.END, Kind.STOP):
            self._ending = kind
            is_reached = key in self._entries or above != NONE or ghf[0] == ghf[0]
            if node >= 0 and key not in self._selected and is_reached:
                self._expand(line, node, key, NONE if key in self._entries else above, *ghf)

    def _restart(self, line: int, g: float, h: float, f: float) -> None:
        report = self.report
        for opening in sorted(self._waiting):
            report.drop(opening)
        if not report.rounds and len(report.selected) > 1:  # the first round told of no bound
            report.rounds[1] = Measure("f" if f == f else "depth", math.nan)
        self.lines += [line] * bool(report.rounds)
        report.restart(Measure("f", f) if f == f else Measure("depth", g))
        for table in self._entries, self._selected, self._waiting:
            table.clear()
        self._current, self._key, self._again = NOBODY, NONE, 0

    def _error(self, g: float) -> float:
        return self._roundings[0].error_of(g) + self._roundings[1].error_of(g)

    @cached_property
    def _roundings(self) -> list[Rounding]:
        """Two print statements may round differently."""
        events = self._search.events
        each = (rounding_of(events.g[events.of(*kinds)]) for kinds in (OPENING, [Kind.EXPAND]))
        return [one if one.grain < 1 else one.unrounded for one in each]

    def _inferred_g(self, parent: int, node: int) -> float:
        if parent == NOBODY:
            return 0.0
        problem, tail = self._search.problem, self.report.nodes[parent]
        if (cost := dict(problem.children(tail)).get(node)) is None:
            cost = self._search.moves.measure(np.array([tail]), np.array([node])).costs[0]
        return self.report.g[parent] + cost / problem.scale

    def _likely_parent(self, node: int) -> int:
        """Of a node that is selected with no word of one: its cheapest expanded neighbour."""
        report, scale = self.report, self._search.problem.scale
        if node == self._search.scene.start or report.is_tree:
            return self._current if report.is_tree else NOBODY
        ways = [
            (report.g[opening] + cost / scale, opening)
            for other, cost in self._way_back.children(node)
            if (opening := self._selected.get(other)) is not None
        ]
        return min(ways)[1] if ways else self._current

    @cached_property
    def _as_logged(self) -> Problem:
        return pose(self._search.scene_as_logged.using(heuristic=None))

    @cached_property
    def _way_back(self) -> Problem:
        return self._as_logged.reversed()

    def _outcome(self) -> Outcome:
        search, report = self._search, self.report
        if not report.nodes:
            report.implied.add(report.open(search.problem.start, 0.0))
        end = self._arrival()
        if end == self._current != NOBODY and report.firsts[-1] == len(report.nodes):
            report.leave_unexpanded()
        path = whole_path(self._path, search) or (report.line_to(end) if end != NOBODY else [])
        if path:
            costs = search.moves.measure(np.array(path[:-1], int), np.array(path[1:], int)).costs
            cost = math.fsum(costs.tolist())
            if search.scene.world.is_partial and end != NOBODY and not self._path:
                cost = report.g[end] * search.problem.scale
            return Outcome("found", end=end, path=(tuple(search.moves.filled_in(path)), cost))
        if self._ending == Kind.STOP:
            return gave_up("the log stops with no path")
        if search.events.is_cut:
            return gave_up("the log is cut off")
        is_spent = len(report.implied) <= 1 and not (self._waiting or report.dropped)
        if self._ending or (is_spent and not self._owes_children()):
            return NO_PATH
        return gave_up("the log ends before it reaches the target")

    def _owes_children(self) -> bool:
        """Nothing waits, too, in a log that is cut short just after a selection."""
        if self._current == NOBODY:
            return True
        children = self._as_logged.children(self.report.nodes[self._current])
        return not np.isin([child for child, _ in children], self.report.nodes).all()

    def _arrival(self) -> int:
        """The opening of the target that was selected first, ended the last step, or is next."""
        report, scene = self.report, self._search.scene
        is_target = np.isin(report.nodes, scene.targets) & self._search.has_target
        selected = np.asarray(report.selected)
        candidates = selected[(selected != NOBODY) & is_target[selected]].tolist()
        if not (self._search.events.is_cut or self._ending == Kind.STOP):
            candidates += (
                np.flatnonzero(is_target[report.firsts[-1] :]) + report.firsts[-1]
            ).tolist()
            candidates = candidates or [each for each in self._next() if is_target[each]]
        return next((each for each in candidates if report.line_to(each)[0] == scene.start), NOBODY)

    def _next(self) -> list[int]:
        """Those that could be selected next: an engine may test its goal before it prints."""
        report, waiting = self.report, np.array(sorted(self._waiting), int)
        values = np.asarray(report.f if "f" in report.given else report.g)[waiting]
        return list(map(int, waiting[values == values.min(initial=np.inf)]))


def whole_path(told: list[int], search: LoggedSearch) -> list[int]:
    """The nodes of the `path` events from the start on. Engines print them either way round."""
    start, targets = search.scene.endpoints()
    if not told or search.events.is_cut:
        return []
    path = told[::-1] if told[0] != start and (told[0] in targets or told[-1] == start) else told
    return [start] * (path[0] != start) + path if path[-1] in targets else []
