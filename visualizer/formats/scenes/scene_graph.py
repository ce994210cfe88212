"""The "graph" part of a scene file."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import located, quoted
from visualizer.formats.scenes.json_fields import each_of, expect, fields, number, one_or_several
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.names import look_up
from visualizer.world.numbers import plain
from visualizer.world.tables import table_key, table_name

_SWITCHES = ("geographic", "schematic")
_KEYS = ("nodes", "edges", "h_target", "h_targets", *_SWITCHES)
_LINKS = ("--", "->")  # undirected, directed


def to_json(graph: Graph) -> dict[str, Any]:
    names = graph.names
    if len(set(names)) < len(names):
        raise InputError("two nodes have the same name: rename one of them")
    nodes: list[dict[str, Any]] = [{"name": name} for name in names]
    if graph.positions is not None:
        for entry, (x, y) in zip(nodes, graph.positions.tolist(), strict=True):
            entry["x"], entry["y"] = plain(x), plain(y)
    for name, table in graph.tables.items():
        for node, h in table.items():
            nodes[node][table_key(name)] = plain(h)
    return {
        "geographic": graph.geographic or None,
        "schematic": graph.schematic or None,
        **one_or_several("h_target", [names[node] for node in graph.h_targets]),
        "nodes": nodes,
        "edges": [
            (names[tail], _LINKS[directed], names[head], plain(cost))
            for tail, head, cost, directed in graph.edges
        ],
    }


def from_json(value: Any) -> Graph:
    members = fields(value, '"graph"', _KEYS)
    entries = expect(members.get("nodes", []), list, '"nodes"')
    check_node_count(len(entries))
    nodes: dict[str, int] = {}
    positions = []
    tables: dict[str, dict[int, float]] = {}
    for node, entry in enumerate(entries):
        what = f"node {node + 1}"
        named = {key: name for key in expect(entry, dict, what) if (name := table_name(key))}
        entry = fields(entry, what, ("name", "x", "y", "h", *named))
        if nodes.setdefault(expect(entry.get("name"), str, f"the name of {what}"), node) != node:
            raise InputError(f"two nodes are named {quoted(entry['name'])}")
        if "x" in entry or "y" in entry or "x" in entries[0]:
            positions.append([number(entry.get(k), f"{k} of {what}", -MAX_COST) for k in "xy"])
        for key in named.keys() & entry.keys():
            tables.setdefault(named[key], {})[node] = number(entry[key], f"{key} of {what}")
    if 0 < len(positions) < len(nodes):
        raise InputError("node 1 has no x and y, but other nodes have")

    edges: list[Edge] = []
    try:
        for entry in expect(members.get("edges", []), list, '"edges"'):
            edges.append(_read_edge(entry, nodes))
    except InputError as error:
        raise InputError(f"edge {len(edges) + 1}: {error}") from None
    with located('"h_target"'):
        meant = (expect(name, str, "a name") for name in each_of(members, "h_target"))
        h_targets = tuple(look_up(name, nodes) for name in meant)
    switches = {key: expect(members.get(key, False), bool, key) for key in _SWITCHES}
    placed = np.array(positions, np.float64) if positions else None
    return Graph.from_edges(
        list(nodes), edges, positions=placed, tables=tables, h_targets=h_targets, **switches
    )


def _read_edge(entry: Any, nodes: Mapping[str, int]) -> Edge:
    match entry:
        case [str(tail), "--" | "->" as link, str(head), cost]:
            cost = number(cost, "the cost")
            return Edge(look_up(tail, nodes), look_up(head, nodes), cost, link == "->")
    raise InputError('an edge is ["A", "--", "B", cost], with "->" if it is directed')
