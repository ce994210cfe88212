"""A graph as a problem."""

import math
import time
from functools import cached_property
from typing import Any, NamedTuple, cast

import numpy as np

from visualizer.search.problem import Children, Table
from visualizer.search.problems.on_map import MapProblem
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.graph import Graph
from visualizer.world.kinds import graph_of
from visualizer.world.numbers import decimal_scale, exceeds, scaled
from visualizer.world.scene import Scene


class GraphProblem(MapProblem):
    can_check_h = True

    def __init__(self, scene: Scene, backward: bool = False) -> None:
        self.graph = graph = graph_of(scene)
        adjacency = graph.derived(_adjacency, scene.settings.graph_order, backward)
        super().__init__(scene, adjacency.scale, backward)
        self.preparation += adjacency.seconds
        self._estimates: Floats = self.estimate(np.arange(graph.size))
        self.h = cast(Table, self._estimates.data)
        self.equal_costs = bool((graph.costs == graph.costs[:1]).all())
        self.has_free_moves = not graph.costs.all()
        first, head, cost = adjacency.firsts.data, adjacency.heads.data, adjacency.costs.data

        def children(node: int) -> Children:
            own = slice(first[node], first[node + 1])
            return zip(head[own], cost[own], strict=False)

        self.children = children

    def name_rank(self, nodes: Any) -> Any:
        return self.graph.ranks.item(nodes) if isinstance(nodes, int) else self.graph.ranks[nodes]

    def table(self, is_brief: bool = False) -> Table:
        return [math.inf] * self.graph.size

    @cached_property
    def inconsistent_edges(self) -> Bools:
        """For each of the graph's edges, whether h falls along it by more than it costs."""
        graph, h = self.graph, self._estimates
        tails, heads, costs = h[graph.tails], h[graph.heads], scaled(graph.costs, self.scale)
        if self.backward:
            tails, heads = heads, tails
        return np.asarray(
            exceeds(tails, costs + heads) | ~graph.directed & exceeds(heads, costs + tails)
        )

    @property
    def consistent(self) -> bool:  # type: ignore[override]
        return not (self._estimates[list(self.targets)].any() or self.inconsistent_edges.any())


class _Adjacency(NamedTuple):
    """Each node's children side by side, from `firsts[node]` on."""

    scale: float
    firsts: Ints
    heads: Ints
    costs: Floats
    seconds: float


def _adjacency(graph: Graph, order: str, backward: bool) -> _Adjacency:
    """Of parallel edges, the cheapest is the move, and the first listed gives it its place."""
    began = time.perf_counter()
    tables = (list(table.values()) for table in graph.tables.values())
    scale = decimal_scale(np.concatenate([graph.costs, *tables]))
    tails, heads, costs = graph.arcs(backward)
    pairs = tails.astype(np.int64) * graph.size + graph.ranks[heads]
    by_name = np.argsort(pairs)
    distinct = np.flatnonzero(np.diff(pairs[by_name], prepend=-1))
    cheapest = np.minimum.reduceat(costs[by_name], distinct)
    tails, heads = tails[by_name[distinct]], heads[by_name[distinct]]
    if order != "name":
        edges = np.concatenate([np.arange(len(graph.costs)), np.flatnonzero(~graph.directed)])
        listed = np.minimum.reduceat(edges[by_name], distinct)
        places = listed if order.endswith("listed") else graph.ranks[heads]
        in_order = np.lexsort((-places if order.startswith("reverse") else places, tails))
        heads, cheapest = heads[in_order], cheapest[in_order]
    firsts = np.searchsorted(tails, np.arange(graph.size + 1))
    return _Adjacency(scale, firsts, heads, scaled(cheapest, scale), time.perf_counter() - began)
