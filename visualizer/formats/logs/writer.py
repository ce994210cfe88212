"""Our own search as a log, which Posthoc and Searchscope can both play."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from visualizer.formats.atomic import replacing
from visualizer.progress import Progress
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.numbers import plain

_STEPS_AT_ONCE = 2000
# How Posthoc is to draw a cell. Searchscope itself never reads this.
_CELL = {"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1}
_VIEWS = {"main": [_CELL | {"fill": "${{ $.type == 'expand' ? '#C5DBF5' : '#FFE1A0' }}"}]}


def write_log(trace: Trace, path: Path, progress: Progress) -> None:
    """Each event is one line of JSON, which is YAML too."""
    views = json.dumps(_VIEWS if _width(trace) else {})
    head, between, tail = {
        ".json": (f'{{"version": "1.4.0", "views": {views}, "events": [\n', ",\n", "\n]}\n"),
        **dict.fromkeys(
            (".yaml", ".yml"), (f"version: 1.4.0\nviews: {views}\nevents:\n  - ", "\n  - ", "\n")
        ),
    }.get(path.suffix.lower(), ("", "\n", "\n"))
    with replacing(path) as file:
        for events in _Writer(trace.finish()).batches(progress):
            file.write((head + between.join(events)).encode())
            head = between
        file.write(tail.encode())


class _Writer:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._history = trace, History(trace)
        self._history.update()
        self._last = Snapshot(self._history, len(trace))
        # Where a node may wait more than once, only the number of an entry tells them apart.
        self._by_entry = self._history.is_tree or trace.repeats.skips_twins
        self._place = _place_in(trace)

    def batches(self, progress: Progress) -> Iterator[list[str]]:
        trace = self._trace
        ends = [
            ("source", trace.problem.start),
            *(("destination", n) for n in trace.problem.targets),
        ]
        yield [self._mention(kind, node) for kind, node in ends]
        for first in range(1, len(trace) + 1, _STEPS_AT_ONCE):
            progress(first / len(trace))
            yield list(self._steps(first, min(first + _STEPS_AT_ONCE - 1, len(trace))))
        if trace.status != "found":
            yield ['{"type": "end"}' if trace.status == "no path" else '{"type": "stop"}']
        elif trace.way_back or not self._history.ends_on_target(len(trace)):
            yield [self._mention("path", node) for node in trace.route.tolist()]
        else:
            yield [self._events("end", trace.selected_openings.values[-1:].tolist())[0]]

    def _steps(self, first: int, last: int) -> Iterator[str]:
        trace, history = self._trace, self._history
        begin = history.total(first - 1)
        made = list(range(begin, history.total(last)))
        opened = self._events("generate", made)
        if not self._by_entry:
            for place in np.flatnonzero(history.previous.values[made] != NOBODY).tolist():
                opened[place] = opened[place].replace("generate", "update", 1)
        selected = trace.selected_openings.values[first - 1 : last]
        expansions = iter(self._events("expand", selected[selected != NOBODY].tolist()))
        unexpanded = trace.unexpanded.values
        cut_off = set(unexpanded[(unexpanded >= first) & (unexpanded <= last)].tolist())
        for step, opening in enumerate(selected.tolist(), first):
            if bound := trace.rounds.get(step):
                letter = "g" if bound.name == "depth" else "f"
                yield f'{{"type": "restart", "{letter}": {_figure(trace.readable(bound).value)}}}'
            if opening != NOBODY:
                yield next(expansions)
                if step in cut_off and not history.ends_on_target(step):
                    yield '{"type": "cutoff"}'
            new = history.total(step - 1)
            gone = [n for each in (trace.skipped, trace.dropped) if each for n in each.during(step)]
            yield from self._events("drop", [each for each in gone if each < new])
            yield from opened[new - begin : history.total(step) - begin]
            yield from self._events("drop", [each for each in gone if each >= new])

    def _events(self, kind: str, openings: list[int]) -> list[str]:
        if not openings:
            return []
        parents = self._trace.parents.values[openings].tolist()
        rows, letters = self._last.openings(openings), self._letters
        return [
            f'{{"type": "{kind}", "id": {self._id(row.number, row.node, row)}, "pId": '
            + ("null" if row.parent is None else str(self._id(parent, row.parent, row)))
            + self._place(row.node)
            + "".join([f', "{letter}": {_figure(getattr(row, letter))}' for letter in letters])
            + "}"
            for row, parent in zip(rows, parents, strict=True)
        ]

    @property
    def _letters(self) -> list[str]:
        return [letter for letter in "ghf" if letter in self._trace.values]

    def _id(self, opening: int, node: int, row: Opening) -> int:
        if self._by_entry:
            return opening
        return 2 * node + row.backward if self._trace.way_back else node

    def _mention(self, kind: str, node: int) -> str:
        own_id = "" if self._by_entry or self._trace.way_back else f', "id": {node}'
        return f'{{"type": "{kind}"{own_id}{self._place(node)}}}'


def _width(trace: Trace) -> int:
    """In cells; 0 unless its nodes are those of a grid."""
    return getattr(trace.problem.names, "columns", 0)


def _place_in(trace: Trace) -> Callable[[int], str]:
    names = trace.problem.names
    if width := _width(trace):
        return lambda node: f', "x": {node % width}, "y": {node // width}'
    whole = names.label if trace.problem.most_states is None else lambda n: str(names.for_json(n))
    return lambda node: f', "name": {json.dumps(whole(node))}'


def _figure(value: float) -> str:
    return str(plain(value)) if abs(value) < np.inf else "null"
