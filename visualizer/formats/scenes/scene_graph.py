"""The "graph" part of a scene file."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count
from operator import itemgetter
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import located, quoted
from visualizer.formats.scenes.json_fields import (
    each_of,
    expect,
    expect_all,
    fields,
    number,
    numbers,
    one_or_several,
)
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.estimating.tables import table_key, table_name
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.names import look_up
from visualizer.world.numbers import plain

_SWITCHES = ("geographic", "schematic")
_KEYS = ("nodes", "edges", "h_target", "h_targets", *_SWITCHES)
_LINKS = ("--", "->")  # undirected, directed
_IS_DIRECTED = {link: bool(place) for place, link in enumerate(_LINKS)}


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
    """It is read a column at a time, which is several times faster than an entry at a time."""
    members = fields(value, '"graph"', _KEYS)
    entries = expect(members.get("nodes", []), list, '"nodes"')
    check_node_count(len(entries))
    keys = _keys_of(entries)
    names = expect_all([entry.get("name") for entry in entries], str, "the name of node {}")
    if len(nodes := dict(zip(names, count()))) < len(names):
        twice = next(name for node, name in enumerate(names) if nodes[name] != node)
        raise InputError(f"two nodes are named {quoted(twice)}")
    positions = _positions(entries) if {"x", "y"} & keys.keys() else None
    tables: dict[str, dict[int, float]] = {}
    for key in keys:
        if name := table_name(key):
            values = numbers([entry.get(key, 0) for entry in entries], key + " of node {}").tolist()
            having = (node for node, entry in enumerate(entries) if key in entry)
            tables.setdefault(name, {}).update((node, values[node]) for node in having)
    edges = _read_edges(expect(members.get("edges", []), list, '"edges"'), nodes)
    with located('"h_target"'):
        meant = (expect(name, str, "a name") for name in each_of(members, "h_target"))
        h_targets = tuple(look_up(name, nodes) for name in meant)
    switches = {key: expect(members.get(key, False), bool, key) for key in _SWITCHES}
    return Graph(tuple(names), *edges, positions, tables=tables, h_targets=h_targets, **switches)


def _keys_of(entries: list[Any]) -> dict[str, None]:
    keys = dict.fromkeys(chain.from_iterable(expect_all(entries, dict, "node {}")))
    known = ["name", "x", "y", "h", *filter(table_name, keys)]
    if keys.keys() - known:
        for place, entry in enumerate(entries, 1):
            fields(entry, f"node {place}", known)
    return keys


def _positions(entries: list[dict[str, Any]]) -> Floats:
    if not {"x", "y"} & entries[0].keys():
        raise InputError("node 1 has no x and y, but other nodes have")
    axes = {axis: [entry.get(axis) for entry in entries] for axis in "xy"}
    return np.column_stack([numbers(axes[axis], axis + " of node {}", -MAX_COST) for axis in axes])


def _read_edges(entries: list[Any], nodes: Mapping[str, int]) -> tuple[Ints, Ints, Floats, Bools]:
    with suppress(KeyError, TypeError):
        if set(map(type, entries)) <= {list} and set(map(len, entries)) <= {4}:
            tails, links, heads, costs = (list(map(itemgetter(n), entries)) for n in range(4))
            ends = [np.fromiter(map(nodes.__getitem__, end), np.int32) for end in (tails, heads)]
            directed = np.fromiter(map(_IS_DIRECTED.__getitem__, links), bool)
            return ends[0], ends[1], numbers(costs, "edge {}: the cost"), directed
    # Some edge is at fault, or names its node loosely.
    edges: list[Edge] = []
    try:
        for entry in entries:
            edges.append(_read_edge(entry, nodes))
    except InputError as error:
        raise InputError(f"edge {len(edges) + 1}: {error}") from None
    read = Graph.from_edges(list(nodes), edges)
    return read.tails, read.heads, read.costs, read.directed


def _read_edge(entry: Any, nodes: Mapping[str, int]) -> Edge:
    match entry:
        case [str(tail), "--" | "->" as link, str(head), cost]:
            cost = number(cost, "the cost")
            return Edge(look_up(tail, nodes), look_up(head, nodes), cost, link == "->")
    raise InputError('an edge is ["A", "--", "B", cost], with "->" if it is directed')
