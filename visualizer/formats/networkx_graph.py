"""Turns nodes and edges with attributes, from networkx or from GraphML, into a scene."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graph_details import describe_nodes
from visualizer.formats.messages import listed, located, quoted
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.scene import Scene

Attributes = Mapping[Any, Any]
AttributedEdge = tuple[Hashable, Hashable, bool, Attributes]  # tail, head, directed

_COSTS = ("weight", "length", "cost", "distance")
_PROJECTED = re.compile(r"projc|proj=(?!longlat|latlong)", re.I)
# EPSG gives its systems of latitude and longitude the codes from 4000 to 4999.
_DEGREES = re.compile(r"epsg\W*4\d{3}\b|longlat|latlong|crs\W*84|geogc|^wgs ?84$", re.I)


def from_networkx(graph: Any) -> Scene:
    """The scene of a networkx graph, whose nodes keep their order and are named by `str`."""
    check_node_count(len(graph))
    directed = graph.is_directed()
    edges = ((tail, head, directed, data) for tail, head, data in graph.edges(data=True))
    return from_attributes(dict(graph.nodes(data=True)), edges, graph.graph)


def from_attributes(
    nodes: Mapping[Hashable, Attributes], edges: Iterable[AttributedEdge], whole: Attributes
) -> Scene:
    names = unique_names(map(str, nodes))
    numbers = {node: number for number, node in enumerate(nodes)}
    remarks: list[str] = []
    links = _read_edges(edges, numbers, remarks)

    x: dict[int, float] = {}
    y: dict[int, float] = {}
    h: dict[int, float] = {}
    for number, data in enumerate(nodes.values()):
        try:
            for table, what, value in zip(
                (x, y, h), "xyh", (*_position(data), data.get("h")), strict=True
            ):
                if _is_given(value):
                    table[number] = _number(value, what, 0 if what == "h" else -MAX_COST)
        except InputError as error:
            raise InputError(f"node {quoted(names[number])}: {error}") from None

    by_name = {name: number for number, name in enumerate(names)}
    start, target, h_target = (
        by_name.get(str(whole[key])) if key in whole else None
        for key in ("start", "target", "h_target")
    )
    for key, node in ("start", start), ("target", target):
        if node is None and _is_given(whole.get(key)):
            remarks.append(f"The graph's {key}, {quoted(whole[key])}, is not the id of a node.")
    crs = str(whole.get("crs", ""))
    geographic = bool(_DEGREES.search(crs)) and not _PROJECTED.search(crs)
    written_for = target if h_target is None else h_target
    details = describe_nodes(names, x, y, h, geographic, remarks, written_for)
    schematic = str(whole.get("schematic")).lower() == "true"
    graph = Graph.from_edges(names, links, schematic=schematic, **details)
    return Scene(graph, start, target, note=str(whole.get("note", "")), remarks=tuple(remarks))


def unique_names(names: Iterable[str]) -> list[str]:
    """
    >>> unique_names(["1", "1", "1 (2)"])
    ['1', '1 (3)', '1 (2)']
    """
    unique = list(names)
    taken, uses = set(unique), Counter[str]()
    if len(taken) == len(unique):
        return unique
    for index, name in enumerate(unique):
        uses[name] += 1
        if uses[name] > 1:
            while (numbered := f"{name} ({uses[name]})") in taken:
                uses[name] += 1
            unique[index] = numbered
            taken.add(numbered)
    return unique


def _read_edges(
    edges: Iterable[AttributedEdge], numbers: Mapping[Hashable, int], remarks: list[str]
) -> list[Edge]:
    links = []
    sources = Counter[str | None]()
    for tail, head, directed, data in edges:
        key = _cost_key(data)
        sources[key] += 1
        try:
            cost = 1.0 if key is None else _number(data[key], f"the {key}", 0)
        except InputError:
            with located(f"the edge from {quoted(tail)} to {quoted(head)}"):
                raise
        links.append(Edge(numbers[tail], numbers[head], cost, directed))
    if set(sources) == {None}:
        remarks.append("No edge has a weight or a length, so every edge costs 1.")
    elif set(sources) in ({"cost"}, {"distance"}):
        remarks.append(f"No edge has a weight or a length, so each costs its '{key}'.")
    elif len(sources) > 1:
        shares = [f"{f'their {key}' if key else 1} for {count:,}" for key, count in sources.items()]
        remarks.append(f"The edges differ: the cost is {listed(shares)}.")
    return links


def _cost_key(data: Attributes) -> str | None:
    for key in _COSTS:
        if _is_given(data.get(key)):
            return key
    return None


def _position(data: Attributes) -> tuple[Any, Any]:
    position = data.get("pos")
    if "x" in data or not _is_given(position):
        return data.get("x"), data.get("y")
    if isinstance(position, str):  # Graphviz writes "1,2!"
        position = position.strip('"()[]! ').replace(",", " ").split()
    try:
        return position[0], position[1]  # type: ignore[index]
    except (TypeError, LookupError):
        raise InputError(f"pos {quoted(data['pos'])} is not (x, y)") from None


def _is_given(value: object) -> bool:
    return value is not None and not (isinstance(value, str) and not value.strip())


def _number(value: Any, what: str, lowest: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if lowest <= number <= MAX_COST:
        return number
    fault = "not a number" if math.isnan(number) else "negative" if number < 0 else "too large"
    raise InputError(f"{what} {quoted(value)} is {fault}")
