"""The values that a user's code reports: written in its process, and read as a `ReportedSearch`."""

import math
import reprlib
import struct
from collections import defaultdict
from numbers import Real
from typing import IO, NamedTuple

from visualizer.search.log import NOBODY, Outcome
from visualizer.search.reported.report import ReportedSearch
from visualizer.user_code.messages import Recording

_PACKED = struct.Struct("iiiddd?")


class Told(NamedTuple):
    """One call to `problem.report`. A value that was not given is NaN."""

    calls: int  # to `neighbors`, before it
    node: int
    parent: int
    g: float
    h: float
    f: float
    has_g: bool  # else it is worked out from the parents

    def write(self, file: IO[bytes]) -> None:
        file.write(_PACKED.pack(*self))


def as_value(name: str, value: object) -> float:
    if value is not None and (not isinstance(value, Real) or value == -math.inf):
        raise TypeError(f"the {name} that is reported must be a number, not {reprlib.repr(value)}")
    return math.nan if value is None else float(value)


def reported_search(recording: Recording, outcome: Outcome) -> ReportedSearch:
    data = recording.told[: len(recording.told) // _PACKED.size * _PACKED.size]
    after: dict[int, list[Told]] = defaultdict(list)
    has_f = has_g = has_h = False
    for told in map(Told._make, _PACKED.iter_unpack(data)):
        after[told.calls].append(told)
        has_f, has_g = has_f or not math.isnan(told.f), has_g or told.has_g
        has_h = has_h or not math.isnan(told.h)
    lists = _Lists(ReportedSearch("code", tuple("f" * has_f + "g" * has_g + "h" * has_h)))
    start, *others = after[0]  # which is written whether or not the code tells of it
    after[0] = others if any(told.node == start.node for told in others) else after[0]
    calls, path = recording.calls, recording.ending.path
    for place, node in enumerate([NOBODY, *calls]):
        if node >= 0:
            lists.select(node)
        for told in after.pop(place, ()):
            lists.open(told)
    report = lists.report
    if path and not (calls and calls[-1] == path[-1]):
        lists.select(path[-1])
        report.leave_unexpanded()
    report.outcome = (
        Outcome("found", "", report.selected[-1], path=outcome.path) if path else outcome
    )
    return report


class _Lists:
    def __init__(self, report: ReportedSearch) -> None:
        self.report = report
        self._waiting: dict[int, int] = {}  # each node's opening
        self._closed: dict[int, int] = {}

    def open(self, told: Told) -> None:
        report, node = self.report, told.node
        if (old := self._waiting.get(node)) is not None and told.f >= report.f[old]:
            return  # a queue that holds both entries gives out the old one first
        parent = self._closed.get(told.parent, self._waiting.get(told.parent, NOBODY))
        self._waiting[node] = report.open(node, told.g, parent, told.h, told.f)

    def select(self, node: int) -> None:
        report = self.report
        if (opening := self._waiting.pop(node, None)) is None:
            if (old := self._closed.get(node)) is None:
                opening = report.open(node, math.nan)
            else:
                values = report.g[old], report.parents[old], report.h[old], report.f[old]
                opening = report.open(node, *values)
            report.implied.add(opening)
        self._closed[node] = opening
        report.select(opening)
