"""The steps as JSON. A program would not see a note, so nothing is ever left out."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.explain.heuristic_used import unexpected_h
from visualizer.explain.tables.table import MOST_STEPS
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Ints
from visualizer.world.numbers import plain

_MOST_BYTES = 200 * 2**20
_OPENED_BYTES, _CLOSED_BYTES = 100, 12  # about what one entry takes


def write(history: History, steps: range, remarks: Sequence[str], paths: bool) -> str:
    """One step to a line. An entry stays in a list for many steps, so it is encoded only once."""
    _check_size(history, steps, paths)
    trace = history.trace
    two_sided = trace.way_back is not None
    name = cache(lambda node: json.dumps(trace.problem.names.for_json(node)))
    entries: dict[int, str] = {}

    def names(openings: Ints) -> str:
        return _array(name, trace.nodes.values[openings].tolist())

    lines = []
    for step in steps:
        snapshot = Snapshot(history, step)
        opened, closed, selected = (
            snapshot.opened().tolist(),
            snapshot.closed,
            snapshot.selected_opening,
        )
        for each in snapshot.openings([opening for opening in opened if opening not in entries]):
            entries[each.number] = json.dumps(_entry(trace, each, paths))
        fields = {
            "step": str(step),
            "selected": "null" if selected == NOBODY else name(trace.nodes.values.item(selected)),
            "opened": _array(entries.__getitem__, opened),
            "closed": names(closed),
        }
        if snapshot.bound is not None:
            fields["bound"] = json.dumps(plain(snapshot.bound.value))
        if two_sided:
            is_backward = selected != NOBODY and trace.sides.values.item(selected) == 1
            fields["backward"] = json.dumps(is_backward)
            fields["closed_backward"] = names(closed[trace.sides.values[closed] == 1])
        if trace.is_inferred:
            fields["inferred"] = "true"
        if step == steps.start and unexpected_h(trace):
            fields["heuristic"] = json.dumps(trace.heuristic)
        if step == steps.start and remarks:
            fields["remarks"] = json.dumps(remarks)
        lines.append("{" + ", ".join(f'"{key}": {text}' for key, text in fields.items()) + "}")
    lines[0] = "[\n" + lines[0]  # added at the ends, so that the whole text is never copied
    lines[-1] += "\n]\n"
    return ",\n".join(lines)


def _array(encode: Callable[[int], str], items: list[int]) -> str:
    return f"[{', '.join(map(encode, items))}]"


def _number(value: float) -> float | None:
    """None for a value that another program did not report."""
    return None if np.isnan(value) else plain(value)


def _entry(trace: Trace, opening: Opening, with_path: bool) -> dict[str, Any]:
    name = trace.problem.names.for_json
    entry = {
        "node": name(opening.node),
        "g": _number(opening.g),
        "h": _number(opening.h),
        "f": _number(opening.f),
        "parent": None if opening.parent is None else name(opening.parent),
    }
    if with_path:
        line = [opening.number, *trace.ancestors(opening.number, len(trace))][::-1]
        entry["path"] = list(map(name, trace.nodes.values[line].tolist()))
    return entry | {"backward": opening.backward} if trace.way_back else entry


def _check_size(history: History, steps: range, paths: bool) -> None:
    """Every step repeats both lists, so the size grows with the square of the steps."""
    numbers = np.array(steps[:MOST_STEPS])
    opened = history.opened_sizes.values[numbers - 1].astype(np.int64)
    closed = numbers if history.is_tree else np.minimum(numbers, history.trace.problem.names.size)
    longest = len(history.trace.ancestors(history.total(numbers[-1]) - 1, MOST_STEPS)) * paths
    sizes = np.cumsum(opened * (_OPENED_BYTES + longest * _CLOSED_BYTES) + closed * _CLOSED_BYTES)
    fitting = max(1, int(np.searchsorted(sizes, _MOST_BYTES)))
    if fitting < len(steps):
        raise InputError(
            f"{len(steps):,} steps with their lists are too much for one JSON document; "
            f"ask for a part, such as --steps {steps[0]}-{steps[fitting - 1]}"
        )
