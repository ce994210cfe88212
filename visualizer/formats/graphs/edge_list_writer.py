"""Writes a graph as a CSV edge list."""

import re

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs.networkx_graph import unique_names
from visualizer.formats.graphs.typed.edge_list import FORMULA
from visualizer.formats.graphs.typed.words import usual_spelling
from visualizer.formats.losses import Written, losses
from visualizer.formats.messages import quoted
from visualizer.world.kinds import graph_of
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

_CONTROLS = re.compile("[\x00-\x1f\ud800-\udfff]")
_NEEDS_QUOTES = re.compile(r'[,;|"#%/\[({<:]')


def write(scene: Scene) -> Written:
    graph = graph_of(scene)
    if not len(graph.costs):
        raise InputError("an edge list cannot hold a graph with no edges: use .json or .graphml")
    names = list(map(_field, unique_names(map(_as_read, graph.names))))
    # A pair that is listed from both ends would suggest one-way edges.
    pairs = set(zip(graph.tails.tolist(), graph.heads.tolist(), strict=True))
    has_one_way = graph.directed.any() or any(a != b and (b, a) in pairs for a, b in pairs)
    lines = ["from,to,cost,directed" if has_one_way else "from,to,cost"]
    for tail, head, cost, directed in graph.edges:
        way = f",{str(directed).lower()}" if has_one_way else ""
        lines.append(f"{names[tail]},{names[head]},{plain(cost)}{way}")

    lost = losses(scene, "An edge list", holds=())
    if alone := graph.size - len(np.union1d(graph.tails, graph.heads)):
        lost.append(f"An edge list cannot hold the nodes that have no edge ({alone:,}).")
    for name in graph.names:
        if name != _as_read(name):
            lost.append(f"An edge list cannot hold a name such as {quoted(name)} exactly.")
            break
    return Written("\n".join([*lines, ""]), lost)


def _as_read(name: str) -> str:
    return usual_spelling(_CONTROLS.sub(" ", name).strip()) or "?"


def _field(name: str) -> str:
    if FORMULA.match(name):
        name = "'" + name
    return '"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name
