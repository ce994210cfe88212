"""Writes a graph as text that a person can read, change and paste back."""

import json
import re
from collections.abc import Iterable

from visualizer.formats.graphs.typed.words import usual_spelling
from visualizer.formats.kinds import Part
from visualizer.formats.losses import Written, losses
from visualizer.world.estimating.tables import table_key
from visualizer.world.graph import Graph
from visualizer.world.kinds import graph_of
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

_PLAIN = re.compile(r"[^\W\d_]\w*|0|[1-9][0-9]{0,8}")
# Words that would be read as something other than a name.
_RESERVED = re.compile(
    r"h(_\w+|\d+)?|(start|source|src|init|initial|origin|goal|target|destination|dest|end|stop|"
    r"finish|node|nodes|vertex|vertices|edges|arcs|graph|heuristic|position|coord|inf|cost|weight|"
    r"distance|label|none|null|nil|directed|undirected|eof)\w{0,8}",
    re.I,
)


def write(scene: Scene) -> Written:
    graph = graph_of(scene)
    holds: list[Part] = ["endpoints", "h"]
    holds += ["positions"] if graph.has_coordinates else []
    return Written("\n".join([*lines(scene), ""]), losses(scene, "Text", holds))


def lines(scene: Scene, with_positions: bool = True) -> list[str]:
    graph = graph_of(scene)
    names = list(map(_spelled, graph.names))

    def each(nodes: Iterable[int]) -> str:
        return ", ".join(names[node] for node in nodes)

    ends = [] if scene.start is None else [f"start {names[scene.start]}"]
    ends += [f"target{'s' * (len(scene.targets) > 1)} {each(scene.targets)}"] * bool(scene.targets)
    found = [", ".join(ends)] * bool(ends)
    for tail, head, cost, directed in graph.edges:
        found.append(
            f"{names[tail]} {'->' if directed else '--'} {names[head]}  cost {plain(cost)}"
        )
    if lone := _without_edges(graph):
        listed = each(lone)  # a bare number would be their count
        found.append(f'nodes: "{listed}"' if listed.isdecimal() else f"nodes: {listed}")
    is_for_others = graph.h_targets and set(graph.h_targets) != set(scene.targets)
    for name, table in graph.tables.items():
        key = table_key(name) + f" for {each(graph.h_targets)}" * bool(is_for_others)
        values = (f"{names[node]} {plain(table[node])}" for node in sorted(table))
        found.append(f"{key}: {', '.join(values)}")
    if with_positions and graph.has_coordinates and graph.positions is not None:
        places = zip(names, graph.positions.tolist(), strict=True)
        values = (f"{name} {plain(x)} {plain(y)}" for name, (x, y) in places)
        key = "longitude and latitude" if graph.geographic else "positions"
        found.append(f"{key}: {', '.join(values)}")
    return found


def _without_edges(graph: Graph) -> list[int]:
    return sorted(set(range(graph.size)) - {*graph.tails.tolist(), *graph.heads.tolist()})


def _spelled(name: str) -> str:
    if _PLAIN.fullmatch(name) and usual_spelling(name) == name and not _RESERVED.fullmatch(name):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())
