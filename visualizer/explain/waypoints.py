"""A search's path as CSV or JSON, for another program to follow."""

import csv
import io
import json
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.encoding import encoded
from visualizer.formats.graphs.typed.edge_list import FORMULA
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk
from visualizer.world.numbers import plain
from visualizer.world.world import World


def write_waypoints(trace: Trace | Walk, suffix: str) -> bytes:
    if trace.finish().cost is None:
        raise InputError(f"there are no waypoints, since the search ended with '{trace.status}'")
    assert trace.scene is not None and trace.cost is not None
    world, path = trace.scene.world, trace.path_places
    points = [_waypoint(world, node) for node in path.tolist()]
    if suffix == ".json":
        figures = {"cost": plain(trace.cost)}
        figures |= {"metres": world.metres(path) or 0} if world.has_scale else {}
        return encoded(_as_json(figures, points), suffix)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(points[0])
    writer.writerows(
        [f"'{v}" if isinstance(v, str) and FORMULA.match(v) else v for v in point.values()]
        for point in points
    )
    # An engine's reader may stumble on the mark that a spreadsheet needs for other letters.
    return encoded(text.getvalue(), "" if text.getvalue().isascii() else suffix)


def _waypoint(world: World, node: int) -> dict[str, Any]:
    """With x,y it is only that. Else it has its usual name, and x,y too where they say more."""
    point = {} if world.xy else world.fields(node)
    if world.axes:
        point |= zip(world.axes, world.xy_of(node), strict=True)
    return point


def _as_json(figures: dict[str, Any], points: list[dict[str, Any]]) -> str:
    """One waypoint to a line."""
    lines = ",\n  ".join(map(json.JSONEncoder(ensure_ascii=False).encode, points))
    return f'{json.dumps(figures)[:-1]}, "waypoints": [\n  {lines}\n]}}\n'
