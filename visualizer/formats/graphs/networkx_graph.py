"""Turns nodes and edges with attributes, from networkx or from a file, into a scene."""

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graphs.costs import NONE, with_cost
from visualizer.formats.graphs.labels import (
    AttributedEdge,
    Attributes,
    cost_in,
    own_names,
    with_labels_read,
)
from visualizer.formats.graphs.node_attributes import describe_nodes
from visualizer.formats.messages import located, named, quoted
from visualizer.formats.source import Source
from visualizer.world.estimating.tables import Tables, table_key, table_name
from visualizer.world.graph import Edge, Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.reading import Reading
from visualizer.world.scene import Scene

_COSTS = ("weight", "length", "cost", "distance")
_LIKELY_COSTS = ("label", "value", "w", "dist", "km", "miles", "time", "first", "second")
_NEVER_COSTS = re.compile(r"(edge.?)?id|key|osmid|index|\w*(width|size|colou?r)|minlen|[rgb]", re.I)
_GRAPH_KEYS = ("start", "target", "targets", "h_target", "h_targets", "note", "schematic")
_PROJECTED = re.compile(r"projc|proj=(?!longlat|latlong)", re.I)
# EPSG gives its systems of latitude and longitude the codes from 4000 to 4999.
_DEGREES = re.compile(r"epsg\W*4\d{3}\b|longlat|latlong|crs\W*84|geogc|^wgs ?84$", re.I)


def from_networkx(graph: Any, cost: str | None = None) -> Scene:
    """The scene of a networkx graph, whose nodes keep their order and are named by `str`."""
    check_node_count(len(graph))
    directed = graph.is_directed()
    edges = [(tail, head, directed, data) for tail, head, data in graph.edges(data=True)]
    nodes, usual = dict(graph.nodes(data=True)), _usual_cost(edges)
    read = partial(_scene, nodes, edges, graph.graph, "", list(map(str, nodes)))
    numeric = _numeric(edges) if cost else []
    return with_cost(Source(reading=Reading(cost=cost)), read, usual, numeric)


def from_attributes(
    source: Source,
    nodes: Mapping[Hashable, Attributes],
    edges: Sequence[AttributedEdge],
    whole: Attributes,
) -> Scene:
    """As from networkx; but in a file, labels may hold the names, h and the costs."""
    check_node_count(len(nodes))
    nodes = with_labels_read(nodes)
    edges = [
        (*edge[:3], {**edge[3], "label": cost_in(edge[3]["label"])}) if "label" in edge[3] else edge
        for edge in edges
    ]
    numeric, likeliest = _numeric(edges), _usual_cost(edges)
    if not likeliest:
        likeliest = [key for key in numeric if key.lower() in (*_COSTS, *_LIKELY_COSTS)]
        likeliest = likeliest or [*numeric, NONE]
    elif "label" in numeric and any(_differ(data, likeliest[0], "label") for *_, data in edges):
        likeliest.append("label")
    read = partial(_scene, nodes, edges, whole, *own_names(nodes, source.reading.ends))
    return with_cost(source, read, likeliest, numeric)


def _scene(
    nodes: Mapping[Hashable, Attributes],
    edges: Sequence[AttributedEdge],
    whole: Attributes,
    name_key: str,
    names: Sequence[str],
    cost_key: str | None,
) -> Scene:
    names = unique_names(names)
    numbers = {node: number for number, node in enumerate(nodes)}
    remarks = [f"The nodes go by their {name_key}s, not by their ids."] * bool(name_key)
    links = _read_edges(edges, cost_key, numbers, remarks)

    x: dict[int, float] = {}
    y: dict[int, float] = {}
    for number, data in enumerate(nodes.values()):
        if position := _position(data):
            x[number], y[number] = position
    tables = _read_tables(nodes.values(), names)

    by_name = {name: number for number, name in enumerate(names)}
    by_name |= {str(node): number for node, number in numbers.items() if name_key}

    def named_by(key: str) -> tuple[int, ...]:
        given = [whole[key]] if _is_given(whole.get(key)) else []
        if isinstance(several := whole.get(f"{key}s"), str | list | tuple):
            given += several.split("\n") if isinstance(several, str) else several
        for stranger in (name for name in given if str(name) not in by_name):
            remarks.append(f"The graph's {key}, {quoted(stranger)}, is not the id of a node.")
        return tuple(by_name[str(name)] for name in given if str(name) in by_name)

    start, targets = next(iter(named_by("start")), None), named_by("target")
    crs = str(whole.get("crs", ""))
    geographic = bool(_DEGREES.search(crs)) and not _PROJECTED.search(crs)
    details = describe_nodes(
        names, x, y, tables, geographic, remarks, named_by("h_target") or targets
    )
    schematic = str(whole.get("schematic")).lower() == "true"
    graph = Graph.from_edges(names, links, schematic=schematic, **details)
    place_keys = () if graph.positions is None else ("x", "y", "pos")
    left_out = (
        *_unused("node", nodes.values(), {"h", *map(table_key, tables), *place_keys, name_key}),
        *_unused("edge", (data for *_, data in edges), {cost_key}),
        *_unused("graph", [whole], {*_GRAPH_KEYS, "crs"} if graph.geographic else _GRAPH_KEYS),
        *["the impassable edges"] * (len(links) < len(edges)),
    )
    note = str(whole.get("note", ""))
    return Scene(graph, start, targets, note=note, remarks=tuple(remarks), left_out=left_out)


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


def _read_tables(nodes: Collection[Attributes], names: Sequence[str]) -> Tables:
    """An attribute that is only named like a table, and holds no number, is something else."""
    tables = {}
    for key in dict.fromkeys(key for data in nodes for key in data):
        if not (name := table_name(key)):
            continue
        given = {node: data[key] for node, data in enumerate(nodes) if _is_given(data.get(key))}
        if key == "h" or not all(math.isnan(_as_float(value)) for value in given.values()):
            tables[name] = table = dict[int, float]()
            for node, value in given.items():
                with located(f"node {quoted(names[node])}"):
                    table[node] = _number(value, key)
    return tables


def _usual_cost(edges: Sequence[AttributedEdge]) -> list[str]:
    return [key for key in _COSTS if any(_has(data, key) for *_, data in edges)][:1]


def _numeric(edges: Sequence[AttributedEdge]) -> list[str]:
    """The attributes that are numbers on most of the edges that have them."""
    found = []
    for key in dict.fromkeys(key for *_, data in edges for key in data):
        given = list(islice((data[key] for *_, data in edges if _is_given(data.get(key))), 200))
        numbers = sum(not isinstance(v, bool) and not math.isnan(_as_float(v)) for v in given)
        if isinstance(key, str) and numbers > len(given) / 2 and not _NEVER_COSTS.fullmatch(key):
            found.append(key)
    return found


def _differ(data: Attributes, one: str, other: str) -> bool:
    return _is_given(data.get(other)) and _as_float(data.get(one)) != _as_float(data[other])


def _read_edges(
    edges: Sequence[AttributedEdge],
    key: str | None,
    numbers: Mapping[Hashable, int],
    remarks: list[str],
) -> list[Edge]:
    """As in networkx, an edge without the attribute costs 1, and None or infinity hides it."""
    links, without = [], 0
    for tail, head, directed, data in edges:
        if key is None or not _has(data, key):
            cost, without = 1.0, without + 1
        elif _is_impassable(data[key]):
            continue
        else:
            try:
                cost = _number(data[key], f"the {key}")
            except InputError:
                with located(f"the edge from {quoted(tail)} to {quoted(head)}"):
                    raise
        links.append(Edge(numbers[tail], numbers[head], cost, directed))
    if key is None and edges:
        remarks.append("With no weights or lengths to go by, every edge costs 1.")
    elif key not in (None, "weight", "length"):
        remarks.append(f"Each edge costs its {quoted(key)}.")
    if key and without:
        remarks.append(f"The cost is the {key}; the edges that have none ({without:,}) cost 1.")
    if hidden := len(edges) - len(links):
        remarks.append(f"Edges whose {key} is None or infinite ({hidden:,}) are left out.")
    return links


def _position(data: Attributes) -> tuple[float, float] | None:
    """None also where these names mean something else, as pos does in a graph of words."""
    position = data.get("pos")
    if isinstance(position, str):  # Graphviz writes "1,2!"
        position = position.strip('"()[]! ').replace(",", " ").split()
    for pair in (data.get("x"), data.get("y")), position:
        with suppress(TypeError, LookupError):
            x, y = _as_float(pair[0]), _as_float(pair[1])  # type: ignore[index]
            if abs(x) <= MAX_COST and abs(y) <= MAX_COST:
                return x, y
    return None


def _unused(owner: str, each: Iterable[Attributes], used: Collection[object]) -> list[str]:
    return named(f"the {owner} attribute", (k for data in each for k in data if k not in used))


def _has(data: Attributes, key: str) -> bool:
    return key in data and (data[key] is None or _is_given(data[key]))


def _is_impassable(cost: object) -> bool:
    return cost is None or (isinstance(cost, str) and cost == "None") or _as_float(cost) == math.inf


def _is_given(value: object) -> bool:
    return value is not None and not (isinstance(value, str) and not value.strip())


def _as_float(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _number(value: object, what: str) -> float:
    if 0 <= (number := _as_float(value)) <= MAX_COST:
        return number
    fault = "not a number" if math.isnan(number) else "negative" if number < 0 else "too large"
    raise InputError(f"{what} {quoted(value)} is {fault}")
