"""The numbers behind the overlays, for any view."""

import numpy as np

from visualizer.render.entries import shown_entries
from visualizer.render.view import Overlay, Picture
from visualizer.search.log import NOBODY
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Floats, Ints

TITLES: dict[Overlay, str] = {
    "h": "Shade by h",
    "g": "Shade by g",
    "order": "Shade closed nodes by order",
    "overestimates": "True costs, and the faults of h",
    "distance": "Distance to the target, and all best paths",
}


def shares(picture: Picture, nodes: Ints) -> Floats:
    """Each node's place on the overlay's scale, from 0 to 1; NaN where it has none."""
    values, snapshot = np.full(nodes.shape, np.nan), picture.snapshot
    if snapshot is None:
        return values
    trace, history = snapshot.trace, snapshot.history
    if picture.overlay == "overestimates":
        if faults := trace.faults:
            values[faults.too_high[faults.places(trace.problem.names, nodes)]] = 1.0
    elif picture.overlay == "h":
        values = trace.problem.estimate(nodes) / (highest_h(picture, trace) or 1)
    else:
        openings = shown_entries(snapshot, nodes)
        known = openings != NOBODY
        if picture.overlay == "g":
            return np.where(known, trace.g.values[openings] / (history.largest_g or 1), values)
        closed_at = history.left_at.values[openings]
        known &= history.taken.values[openings] & (closed_at <= snapshot.step)
        first = history.round_start(snapshot.step)
        values = np.where(known, (closed_at - first) / max(snapshot.step - first, 1), values)
    return values


def highest_h(picture: Picture, trace: Trace) -> float:
    """The top of the scale of h on a map, as the problem has it."""
    return float(trace.problem.estimate(picture.scene.world.outermost()).max())
