"""A log with no map: the graph of the nodes and moves that it tells of."""

from dataclasses import dataclass, replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.logs.events import NONE, Events, read_events
from visualizer.formats.logs.logged_search import OPENING, LoggedSearch, placed
from visualizer.formats.logs.placing import Places, by_id
from visualizer.formats.logs.vocabulary import Kind
from visualizer.formats.source import Source, real_path
from visualizer.world.arrays import Floats
from visualizer.world.graph import Graph
from visualizer.world.limits import MAX_NODES
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

_APART = 100.0  # points between two nodes in the Graph view


@dataclass(frozen=True, eq=False)
class LoggedGraph(Graph):
    """There may be more to the real map, so nothing is known of the best path."""

    is_partial = True


def read(source: Source) -> Scene:
    assert source.path is not None
    scene = on_its_own(read_events(source).searches()[-1]).scene
    remark = "With no map, the log plays as a tree. Open its map to see it there."
    return replace(scene, remarks=(remark,)).using(algorithm=str(real_path(source.path)))


def on_its_own(events: Events) -> LoggedSearch:
    names, places = _nodes(events)
    if len(names) > MAX_NODES:
        raise InputError(f"with no map, a log may have {MAX_NODES:,} nodes: give its map")
    search = placed(events, Scene(Graph.from_edges(names, [])), places)
    events, nodes, tails = search.events, search.nodes, search.tails
    rows = np.flatnonzero(events.of(*OPENING, Kind.EXPAND) & (tails >= 0))
    rows = rows[np.unique(tails[rows] * len(names) + nodes[rows], return_index=True)[1]]
    costs = np.nan_to_num(search.gains[rows], nan=1.0).clip(min=0)
    edges = tails[rows].astype(np.int32), nodes[rows].astype(np.int32), costs, costs >= 0
    graph = LoggedGraph(tuple(names), *edges, _positions(search, len(names)), schematic=True)
    return replace(search, scene=replace(search.scene, world=graph))


def _nodes(events: Events) -> tuple[list[str], Places]:
    """A node is known by its name, else by its place, else by its id."""
    if (events.name != NONE).any() or np.isnan(events.x + events.y).all():
        words = events.name if (events.name != NONE).any() else events.id
        used, nodes = np.unique(np.append(words, NONE), return_inverse=True)
        return [events.words[word] for word in used[1:].tolist()], by_id(events, nodes[:-1] - 1)
    numbers: dict[tuple[float, float], int] = {}
    places = zip(events.x.tolist(), events.y.tolist(), strict=True)
    found = [
        numbers.setdefault((x, y), len(numbers)) if x == x and y == y else NONE for x, y in places
    ]
    above = zip(events.px.tolist(), events.py.tolist(), strict=True)
    parents = np.array([numbers.get(place, NONE) for place in above])
    return [f"{plain(x)},{plain(y)}" for x, y in numbers], by_id(events, np.array(found), parents)


def _positions(search: LoggedSearch, count: int) -> Floats:
    """Those of the log, or else a row for each depth."""
    events, rows = search.events, search.nodes >= 0
    positions = np.full((count, 2), np.nan)
    positions[search.nodes[rows]] = np.column_stack([events.x, -events.y])[rows] * _APART
    if not np.isnan(positions).any():
        return positions
    depths, widths = {NONE: -1}, dict[int, int]()
    for node, tail in zip(search.nodes.tolist(), search.tails.tolist(), strict=True):
        if node not in depths:
            depth = depths[node] = depths.get(tail, -1) + 1
            widths[depth] = widths.get(depth, -1) + 1
            positions[node] = widths[depth] * _APART, -depth * _APART
    return np.where(np.isnan(positions), 0.0, positions)
