"""Estimates of distance, each written once for two numbers or for two whole arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np

from visualizer.world.arrays import Floats
from visualizer.world.graph import Graph
from visualizer.world.numbers import DIAGONAL

Distance = Callable[[Any, Any], Any]  # of the two distances along the axes, neither negative

_HALF_DIAGONAL, _THE_REST = DIAGONAL / 2, 1 - DIAGONAL / 2
_ROUNDER = 2.0**22  # adding it pushes everything below 2⁻³⁰ off the end of a float


def manhattan(down: Any, across: Any) -> Any:
    return down + across


def chebyshev(down: Any, across: Any) -> Any:
    return (down + across + abs(down - across)) * 0.5


def octile(down: Any, across: Any) -> Any:
    return (down + across) * _HALF_DIAGONAL + abs(down - across) * _THE_REST


def euclidean(down: Any, across: Any) -> Any:
    """The straight line, rounded like a diagonal move so that equal lengths compare equal."""
    return ((down - across) ** 2 + down * across * DIAGONAL**2) ** 0.5 + _ROUNDER - _ROUNDER


def zero(down: Any, across: Any) -> Any:
    return (down + across) * 0.0


DISTANCES: dict[str, Distance] = {
    distance.__name__: distance for distance in (manhattan, euclidean, octile, chebyshev, zero)
}


def graph_heuristic(graph: Graph, chosen: str | None, target: int) -> str:
    """The name of the heuristic that a graph gives: "table", or one of the distances."""
    if chosen is None and graph.h and graph.h_target in (target, None):
        return "table"
    return "zero" if graph.positions is None or graph.schematic else chosen or "euclidean"


def graph_estimates(graph: Graph, heuristic: str, target: int) -> Floats:
    """Every node's h."""
    estimates = np.zeros(graph.size)
    if heuristic == "table":
        estimates[list(graph.h)] = list(graph.h.values())
    elif heuristic != "zero" and (plane := graph.plane) is not None:
        apart = np.abs(plane - plane[target]).T
        if heuristic == "euclidean":
            return np.asarray(np.hypot(*apart) * _cost_per_length(graph, plane))
        # Plain coordinates are taken at face value, as in an exercise; degrees have no such value.
        factor = _cost_per_length(graph, plane) if graph.geographic else 1.0
        estimates = DISTANCES[heuristic](*apart) * factor
    return estimates


def _cost_per_length(graph: Graph, plane: Floats) -> float:
    """The most that a straight line can be multiplied by without passing any edge's cost."""
    if "cost per length" not in graph.tables:
        lengths = np.hypot(*(plane[graph.tails] - plane[graph.heads]).T)
        apart = lengths > 0
        ratios = graph.costs[apart] / lengths[apart]
        graph.tables["cost per length"] = ratios.min() if apart.any() else 0
    return float(graph.tables["cost per length"])
