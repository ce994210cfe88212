"""The steps as JSON. A program would not see a note, so nothing is ever left out."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Row, Snapshot
from visualizer.teach.tables.table import MOST_STEPS
from visualizer.world.arrays import Ints
from visualizer.world.grid import Cell, Grid
from visualizer.world.numbers import plain
from visualizer.world.scene import World

_MOST_BYTES = 200 * 2**20
_OPENED_BYTES, _CLOSED_BYTES = 100, 12  # about what one entry takes


def json_node(world: World, node: int) -> str | Cell:
    """A node's name if it has one, else its row and column."""
    return world.key(node) if isinstance(world, Grid) else world.label(node)


def write(history: History, steps: range) -> str:
    """One step to a line. An entry stays in a list for many steps, so it is encoded only once."""
    _check_size(history, steps)
    trace = history.trace
    world, two_sided = trace.scene.world, trace.algorithm.two_sided
    name = cache(lambda node: json.dumps(json_node(world, node)))
    entries: dict[int, str] = {}

    def names(openings: Ints) -> str:
        return _array(name, trace.nodes.values[openings].tolist())

    lines = []
    for step in steps:
        snapshot = Snapshot(history, step)
        opened, closed, selected = snapshot.opened().tolist(), snapshot.closed, snapshot.selected
        for row in snapshot.rows([opening for opening in opened if opening not in entries]):
            entries[row.opening] = json.dumps(_entry(row, world, two_sided))
        fields = {
            "step": str(step),
            "selected": "null" if selected == NOBODY else name(trace.nodes.values.item(selected)),
            "opened": _array(entries.__getitem__, opened),
            "closed": names(closed),
        }
        if snapshot.bound is not None:
            fields["bound"] = json.dumps(plain(snapshot.bound))
        if two_sided:
            is_backward = selected != NOBODY and trace.sides.values.item(selected) == 1
            fields["backward"] = json.dumps(is_backward)
            fields["closed_backward"] = names(closed[trace.sides.values[closed] == 1])
        if trace.order == "unknown":
            fields["inferred"] = "true"
        if step == steps.start and trace.scene.remarks:
            fields["remarks"] = json.dumps(trace.scene.remarks)
        lines.append("{" + ", ".join(f'"{key}": {text}' for key, text in fields.items()) + "}")
    lines[0] = "[\n" + lines[0]  # added at the ends, so that the whole text is never copied
    lines[-1] += "\n]\n"
    return ",\n".join(lines)


def _array(encode: Callable[[int], str], items: list[int]) -> str:
    return f"[{', '.join(map(encode, items))}]"


def _entry(row: Row, world: World, two_sided: bool) -> dict[str, Any]:
    entry = {
        "node": json_node(world, row.node),
        "g": plain(row.g),
        "h": plain(row.h),
        "f": plain(row.f),
        "parent": None if row.parent is None else json_node(world, row.parent),
    }
    return entry | {"backward": row.backward} if two_sided else entry


def _check_size(history: History, steps: range) -> None:
    """Every step repeats both lists, so the size grows with the square of the steps."""
    numbers = np.array(steps[:MOST_STEPS])
    opened = history.opened_sizes.values[numbers - 1].astype(np.int64)
    closed = np.minimum(numbers, history.size)
    sizes = np.cumsum(opened * _OPENED_BYTES + closed * _CLOSED_BYTES)
    fitting = max(1, int(np.searchsorted(sizes, _MOST_BYTES)))
    if fitting < len(steps):
        raise InputError(
            f"{len(steps):,} steps with their lists are too much for one JSON document; "
            f"ask for a part, such as --steps {steps[0]}-{steps[fitting - 1]}"
        )
