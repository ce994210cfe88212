"""A graph that a program hands to the library: a dict of neighbours, or a networkx graph."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.graphs import directions
from visualizer.formats.graphs.networkx_graph import from_attributes, from_networkx
from visualizer.formats.graphs.programs.shapes import from_neighbours
from visualizer.formats.source import Source
from visualizer.world.kinds import graph_of
from visualizer.world.reading import Reading
from visualizer.world.scene import Scene


def from_object(graph: Any, directed: bool | None = None, cost: str | None = None) -> Scene:
    """Paths through it are made of the caller's own nodes."""
    source = Source(reading=Reading(directed=directed, cost=cost))
    if not isinstance(graph, Mapping):
        scene, nodes = from_networkx(graph, cost), tuple(graph)
    elif graph:
        network = from_neighbours(graph)
        scene = from_attributes(source, network.nodes, network.edges, {})
        nodes = tuple(network.nodes)
    else:
        raise InputError("the dict of neighbours is empty")
    scene = directions.directed(source, scene, "listed" if isinstance(graph, Mapping) else "stated")
    return replace(scene, world=replace(graph_of(scene), originals=nodes))
