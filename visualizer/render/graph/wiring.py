"""How the edges of a graph lie beside each other, wherever its nodes are."""

from dataclasses import dataclass

import numpy as np

from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.graph import Graph

_MOST_UNPAIRED = 160  # nodes; in a larger graph, the two edges of a two-way street are one line
_MOST_STROKES = 500_000


@dataclass(frozen=True)
class Wiring:
    """Four arrays over the edges; then *strokes*, each for all the edges between two nodes."""

    twins: Ints  # the edge that shares its line; itself, if none does
    drawn: Bools
    pointed: Bools
    lanes: Floats  # 0 is straight, and more is bent to its right; loops count from 0
    tails: Ints
    heads: Ints


def wiring_of(graph: Graph) -> Wiring:
    low = np.minimum(graph.tails, graph.heads).astype(np.intp)
    high = np.maximum(graph.tails, graph.heads).astype(np.intp)
    pairs, rising, edges = low * graph.size + high, graph.tails < graph.heads, np.arange(len(low))
    twins = _twins(graph, pairs, rising) if graph.size > _MOST_UNPAIRED else edges
    drawn = edges <= twins

    order = edges[drawn][np.argsort((2 * pairs + rising)[drawn], kind="stable")]
    firsts = np.flatnonzero(np.diff(pairs[order], prepend=-1))
    counts = np.diff(firsts, append=len(order))
    middles = (counts - 1).repeat(counts) / 2 * (low != high)[order]
    lanes = np.zeros(len(edges))
    lanes[order] = np.arange(len(order)) - firsts.repeat(counts) - middles
    lanes[graph.tails > graph.heads] *= -1  # they were counted as seen from the lower node
    strokes = order[firsts][:: len(firsts) // _MOST_STROKES + 1]
    pointed = graph.directed & (twins == edges)
    return Wiring(twins, drawn, pointed, lanes, low[strokes], high[strokes])


def _twins(graph: Graph, pairs: Ints, rising: Bools) -> Ints:
    """Pair off the one-way edges that are opposite and cost the same."""
    one_way = np.flatnonzero(graph.directed)
    order = one_way[np.lexsort([key[one_way] for key in (rising, graph.costs, pairs)])]
    first, second = order[:-1], order[1:]
    alike = (pairs[first] == pairs[second]) & (graph.costs[first] == graph.costs[second])
    alike &= rising[first] != rising[second]
    twins = np.arange(len(pairs))
    twins[first[alike]], twins[second[alike]] = second[alike], first[alike]
    return twins
