"""The changes that people make to a graph."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from string import ascii_uppercase
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.world.as_graph import grid_as_graph
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Edge, Graph
from visualizer.world.kinds import graph_of
from visualizer.world.scene import Scene

MOST_EDITED = 2500  # nodes; each edit rebuilds the graph's tables
Position = tuple[float, float]


def blank() -> Scene:
    return Scene(Graph.from_edges("ST", [], positions=np.array([[0.0, 0.0], [5.0, 0.0]])), 0, (1,))


def from_grid(scene: Scene, h: list[float]) -> Scene:
    """An editable graph that keeps the grid's h, given for each free cell in reading order."""
    drawn = grid_as_graph(scene).using(heuristic=None)
    return _changed(drawn, tables={PLAIN: dict(enumerate(h))}, h_targets=drawn.targets)


def _changed(scene: Scene, **changes: Any) -> Scene:
    return replace(scene, world=replace(graph_of(scene), **changes))


def _with_edges(scene: Scene, edges: list[Edge], **changes: Any) -> Scene:
    return replace(scene, world=graph_of(scene).with_edges(edges, **changes))


def _positions(scene: Scene) -> Any:
    return graph_of(scene).positions


def with_node(scene: Scene, position: Position) -> Scene:
    """One more node, the last, with the first name that is free."""
    names = graph_of(scene).names
    candidates = chain(ascii_uppercase, (f"N{number}" for number in count(1)))
    name = next(name for name in candidates if name not in names)
    return _changed(scene, names=(*names, name), positions=np.vstack([_positions(scene), position]))


def with_position(scene: Scene, node: int, position: Position) -> Scene:
    positions = _positions(scene).copy()
    positions[node] = position
    return _changed(scene, positions=positions)


def with_details(
    scene: Scene, node: int, name: str, h: float | None, heuristic: object = None
) -> Scene:
    """Rename a node and set its h in the table in use. Tables for other targets are not kept."""
    graph, name = graph_of(scene), name.strip()
    if not name:
        raise InputError("a node needs a name")
    if name != graph.names[node] and name in graph.names:
        raise InputError(f"there is already a node named '{name}'")
    renamed = _changed(scene, names=(*graph.names[:node], name, *graph.names[node + 1 :]))
    chosen, in_use = table_in_use(scene, heuristic)
    if h == in_use.get(node):
        return scene if name == graph.names[node] else renamed
    table = {other: value for other, value in in_use.items() if other != node}
    tables = {
        **graph.tables_for(scene.targets)[0],
        chosen: table if h is None else table | {node: h},
    }
    return with_tables_in_use(_changed(renamed, tables=tables))


def table_in_use(scene: Scene, heuristic: object = None) -> tuple[str, Mapping[int, float]]:
    """The name and values of that table for the scene's targets, or else of its default one."""
    tables = scene.world.tables_for(scene.targets)[0]
    name = next((name for name in tables if name == heuristic), next(iter(tables), PLAIN))
    return name, tables.get(name, {})


def with_tables_in_use(scene: Scene) -> Scene:
    tied, chosen = _changed(scene, h_targets=scene.targets), scene.settings.heuristic
    return tied if chosen in graph_of(scene).tables else tied.using(heuristic=None)


def without_node(scene: Scene, node: int) -> Scene:
    graph = graph_of(scene)
    if node in scene.ends:
        raise InputError(f"{graph.names[node]} is an endpoint: put S or T on another node first")

    def renumbered(other: int) -> int:
        return other - (other > node)

    edges = [
        Edge(renumbered(tail), renumbered(head), cost, directed)
        for tail, head, cost, directed in graph.edges
        if node not in (tail, head)
    ]
    keeps_table = node not in graph.h_targets
    smaller = _with_edges(
        scene,
        edges,
        names=graph.names[:node] + graph.names[node + 1 :],
        positions=np.delete(_positions(scene), node, axis=0),
        tables={
            name: {renumbered(other): h for other, h in table.items() if other != node}
            for name, table in graph.tables.items()
            if keeps_table
        },
        h_targets=tuple(map(renumbered, graph.h_targets)) if keeps_table else (),
    )
    start, *targets = map(renumbered, scene.ends)
    return replace(smaller, start=start, targets=tuple(targets))


def with_edge(scene: Scene, place: int, edge: Edge | None) -> Scene:
    """Replace the edge at that place, or remove it; the place after the last adds one."""
    edges = graph_of(scene).edges
    edges[place : place + 1] = [] if edge is None else [edge]
    return _with_edges(scene, edges)


def place_for(graph: Graph, edge: Edge) -> int:
    """The place of the edge that already makes this connection, or else a new place."""
    for place, (tail, head, _, directed) in enumerate(graph.edges):
        reverse = (head, tail) == edge[:2] and not (directed and edge.directed)
        if (tail, head) == edge[:2] or reverse:
            return place
    return len(graph.costs)
