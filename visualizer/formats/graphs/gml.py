"""Reads GML, as networkx, Gephi, igraph and yEd write it."""

import re
from collections.abc import Mapping
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.labels import AttributedEdge, as_drawn
from visualizer.formats.graphs.networkx_graph import from_attributes
from visualizer.formats.source import Source
from visualizer.world.limits import check_node_count
from visualizer.world.scene import Scene

SIGNATURE = re.compile(r"^[ \t]*graph\s*\[(?=\s*[A-Za-z]\w*\s+[^=\s])", re.M)
MOST_CHARACTERS = 20_000_000


def read(source: Source) -> Scene:
    graph = _parse(source.text)
    nodes = {node: _node(data) for node, data in graph.nodes(data=True)}
    if not nodes:
        raise InputError("the graph has no nodes")
    edges = []
    for tail, head, data in graph.edges(data=True):
        edge: AttributedEdge = tail, head, graph.is_directed(), _flat(data)
        if "yFiles" in source.text[:200] and isinstance(look := data.get("graphics", {}), Mapping):
            edge = as_drawn(edge, "sourceArrow" in look, "targetArrow" in look)
        edges.append(edge)
    is_drawing = not all("x" in data for _, data in graph.nodes(data=True))
    scene = from_attributes(source, nodes, edges, {"schematic": is_drawing, **graph.graph})
    return directions.directed(source, scene, "stated")


def _parse(text: str) -> Any:
    import networkx as nx

    if not (opening := SIGNATURE.search(text)):
        raise InputError("this is not GML, which has graph [ and then its nodes and edges")
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"GML is slow to read, so its limit is {MOST_CHARACTERS // 10**6} MB")
    check_node_count(len(re.findall(r"\bnode\s*\[", text)))
    # networkx refuses parallel edges unless it is told to expect them.
    body = re.sub(r"\bmultigraph\s+\d", "", text[opening.end() :])
    try:
        return nx.parse_gml(
            "\n" * text.count("\n", 0, opening.end()) + f"graph [ multigraph 1 {body}", label="id"
        )
    except (
        nx.NetworkXError,
        RecursionError,
        TypeError,
        AttributeError,
        ValueError,
        IndexError,
    ) as error:
        raise InputError(f"this is not valid GML ({str(error)[:120]})") from None


def _flat(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if not key.lower().endswith("graphics")}


def _node(data: Mapping[str, Any]) -> dict[str, Any]:
    look = data.get("graphics")
    if isinstance(look, Mapping) and all(isinstance(look.get(axis), int | float) for axis in "xy"):
        return {"x": look["x"], "y": -look["y"], **_flat(data)}
    return _flat(data)
