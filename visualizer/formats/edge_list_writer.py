"""Writes a graph as a CSV edge list."""

import re

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.edge_list import FORMULA
from visualizer.formats.losses import Written, losses
from visualizer.formats.messages import quoted
from visualizer.world.graph import Graph
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

_NEEDS_QUOTES = re.compile(r'[,;|"\t\n#%/\[({<]')


def write(scene: Scene) -> Written:
    graph = scene.world
    assert isinstance(graph, Graph)
    if not len(graph.costs):
        raise InputError("an edge list cannot hold a graph with no edges: use .json or .graphml")
    names = list(map(_field, graph.names))
    has_one_way = graph.directed.any()
    lines = ["from,to,cost,directed" if has_one_way else "from,to,cost"]
    for tail, head, cost, directed in graph.edges:
        way = f",{str(directed).lower()}" if has_one_way else ""
        lines.append(f"{names[tail]},{names[head]},{plain(cost)}{way}")

    lost = losses(scene, "An edge list", holds=())
    if alone := graph.size - len(np.union1d(graph.tails, graph.heads)):
        lost.append(f"An edge list cannot hold the nodes that have no edge ({alone:,}).")
    for name in graph.names:
        if name != name.strip() or not name or "\r" in name or "\0" in name:
            lost.append(f"An edge list cannot hold a name such as {quoted(name)} exactly.")
            break
    return Written("\n".join([*lines, ""]), lost)


def _field(name: str) -> str:
    name = name.strip().replace("\r", "\n").replace("\0", " ")
    if FORMULA.match(name):
        name = "'" + name
    return '"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name
