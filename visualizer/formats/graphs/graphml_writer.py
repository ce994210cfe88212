"""Writes GraphML that networkx, Gephi and igraph can read."""

import re
from collections.abc import Iterator

from visualizer.formats.graphs.networkx_graph import unique_names
from visualizer.formats.losses import Written, losses
from visualizer.world.as_graph import grid_as_graph
from visualizer.world.estimating.tables import table_key
from visualizer.world.graph import Edge, Graph
from visualizer.world.kinds import graph_of
from visualizer.world.scene import Scene

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in '&<>"\t\n\r'}


def write(scene: Scene) -> Written:
    lost, given = [], scene
    if (scene := grid_as_graph(given)) is not given:
        lost.append("GraphML holds the grid as a graph: its free cells and the moves between them.")
    graph = graph_of(scene)
    names = unique_names(_NOT_IN_XML.sub("\ufffd", name) or "\ufffd" for name in graph.names)
    if tuple(names) != graph.names:
        lost.append("XML cannot hold control characters, so names that have them are changed.")
    names = [name.translate(_ESCAPES) for name in names]

    edges, directed = graph.edges, bool(graph.directed.any())
    if directed and not graph.directed.all():
        # GraphML allows a mix, but most programs that read it do not.
        edges += [
            Edge(e.head, e.tail, e.cost) for e in edges if not e.directed and e.tail != e.head
        ]
        lost.append("Each undirected edge is written as two directed ones.")
    whole = _graph_attributes(scene, graph, names)
    node_keys = [*"xy" * (graph.positions is not None), *map(table_key, graph.tables)]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
        *(_key(name, "graph", "string") for name in whole),
        *(_key(name, "node", "double") for name in node_keys),
        _key("weight", "edge", "double"),
        f'  <graph edgedefault="{"directed" if directed else "undirected"}">',
        *(f"    {_data(name, value)}" for name, value in whole.items()),
        *_nodes(graph, names),
        *(_edge(names[tail], names[head], cost) for tail, head, cost, _ in edges),
        "  </graph>",
        "</graphml>\n",
    ]
    lost += losses(given, "GraphML", ("terrain", "names", "positions", "h", "endpoints", "note"))
    return Written("\n".join(lines), lost)


def _graph_attributes(scene: Scene, graph: Graph, names: list[str]) -> dict[str, str]:
    starts = () if scene.start is None else (scene.start,)
    whole = {
        key + "s" * (len(nodes) > 1): "&#10;".join(names[node] for node in nodes)
        for key, nodes in [
            ("start", starts),
            ("target", scene.targets),
            ("h_target", graph.h_targets),
        ]
        if nodes
    }
    if graph.geographic:
        whole["crs"] = "epsg:4326"
    if graph.schematic:
        whole["schematic"] = "true"
    if scene.note:
        whole["note"] = _NOT_IN_XML.sub("\ufffd", scene.note).translate(_ESCAPES)
    return whole


def _nodes(graph: Graph, names: list[str]) -> Iterator[str]:
    positions = [] if graph.positions is None else graph.positions.tolist()
    tables = [(table_key(name), table) for name, table in graph.tables.items()]
    for node, name in enumerate(names):
        data = "".join(map(_data, "xy", positions[node])) if positions else ""
        for key, table in tables:
            data += _data(key, float(table[node])) if node in table else ""
        yield f'    <node id="{name}">{data}</node>'


def _edge(tail: str, head: str, cost: float) -> str:
    return f'    <edge source="{tail}" target="{head}">{_data("weight", cost)}</edge>'


def _key(name: str, owner: str, kind: str) -> str:
    return f'  <key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>'


def _data(key: str, value: object) -> str:
    return f'<data key="{key}">{value}</data>'
