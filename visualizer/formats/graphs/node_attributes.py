"""The positions and the tables of h that graph files give node by node."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from visualizer.formats.messages import quoted
from visualizer.world.estimating.tables import Tables


def describe_nodes(
    names: Sequence[str],
    x: Mapping[int, float],
    y: Mapping[int, float],
    tables: Tables,
    geographic: bool,
    remarks: list[str],
    targets: tuple[int, ...] = (),
) -> dict[str, Any]:
    """Those arguments of Graph. Whatever has to be left out is added to `remarks`."""
    details: dict[str, Any] = {}
    nodes = range(len(names))
    unplaced = next((node for node in nodes if node not in x or node not in y), None)
    if unplaced is None and names:
        positions = details["positions"] = np.array([(x[node], y[node]) for node in nodes])
        details["geographic"] = geographic and bool((np.abs(positions) <= (360, 90)).all())
        if geographic and not details["geographic"]:
            remarks.append("The positions are not degrees, so they are read as plain x and y.")
    elif unplaced is not None and (x or y):
        remarks.append(f"{quoted(names[unplaced])} has no position, so none of them is used.")
    if filled := [table for table in tables.values() if table]:
        zeros = set.intersection(*({n for n, h in table.items() if h == 0} for table in filled))
        details["tables"] = tables
        details["h_targets"] = targets or (tuple(zeros) if len(zeros) == 1 else ())
    return details
