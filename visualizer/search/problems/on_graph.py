"""A graph as a problem."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any, cast

import numpy as np

from visualizer.search.problems.base import Move, Problem, Table
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.graph import Graph
from visualizer.world.heuristics import graph_estimates, graph_heuristic
from visualizer.world.numbers import decimal_scale, scaled
from visualizer.world.scene import Scene

_NOISE = 1 + 1e-9  # a straight line is worked out in floats, and may be off by this factor


def exceeds(estimates: Floats, bounds: Floats) -> Bools:
    """Where an estimate is above its bound by more than rounding can explain."""
    return estimates > bounds * _NOISE


class GraphProblem(Problem):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self.graph = graph = cast(Graph, scene.world)
        chosen = self.settings.heuristic
        # A table of h estimates the way to the target, never the way back to the start.
        self.heuristic = graph_heuristic(
            graph, chosen or ("euclidean" if backward else None), self.target
        )
        self.scale, firsts, steps, costs = _adjacency(graph, backward)
        self._estimates = scaled(graph_estimates(graph, self.heuristic, self.target), self.scale)
        self.h = cast(Table, self._estimates.data)
        first, step, cost = firsts.data, steps.data, costs.data

        def moves(node: int, arrival: int) -> Iterable[Move]:
            own = slice(first[node], first[node + 1])
            return zip(step[own], cost[own], strict=False)

        self.moves = moves

    def estimate(self, nodes: Any) -> Any:
        return self.h[nodes] if isinstance(nodes, int) else self._estimates[nodes]

    def name_rank(self, nodes: Any) -> Any:
        return self.graph.ranks.item(nodes) if isinstance(nodes, int) else self.graph.ranks[nodes]

    def unreached(self) -> Table:
        return [math.inf] * self.graph.size

    @cached_property
    def equal_costs(self) -> bool:
        return bool((self.graph.costs == self.graph.costs[:1]).all())

    @cached_property
    def inconsistent_edges(self) -> Bools:
        """For each of the graph's edges, whether h falls along it by more than it costs."""
        graph, h = self.graph, self._estimates
        tails, heads, costs = h[graph.tails], h[graph.heads], graph.costs * self.scale
        if self.backward:
            tails, heads = heads, tails
        return exceeds(tails, costs + heads) | ~graph.directed & exceeds(heads, costs + tails)

    @property
    def consistent(self) -> bool:
        return self.h[self.target] == 0 and not self.inconsistent_edges.any()


def _adjacency(graph: Graph, backward: bool) -> tuple[float, Ints, Ints, Floats]:
    """Each node's moves, side by side in name order. Of parallel edges the cheapest is the move."""
    key = f"adjacency {backward}"
    if key not in graph.tables:
        scale = decimal_scale(np.concatenate([graph.costs, list(graph.h.values())]))
        tails, heads, costs = graph.arcs(backward)
        pairs = tails.astype(np.int64) * graph.size + graph.ranks[heads]
        order = np.argsort(pairs)
        distinct = np.flatnonzero(np.diff(pairs[order], prepend=-1))
        cheapest = np.minimum.reduceat(costs[order], distinct)
        tails, heads = tails[order[distinct]], heads[order[distinct]]
        firsts = np.searchsorted(tails, np.arange(graph.size + 1))
        graph.tables[key] = scale, firsts, heads - tails, scaled(cheapest, scale)
    return cast(tuple[float, Ints, Ints, Floats], graph.tables[key])
