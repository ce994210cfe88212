"""The maps that code is tried on, the plainest first.

Their costs add up exactly in floats, and their h is consistent, so that a correct search is never
misled by rounding and never has to reopen a node.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

# A grid's longest side or a graph's nodes, and how many of each to make.
_SIZES = {3: 20, 4: 30, 5: 35, 6: 40, 9: 15, 12: 10}
_NAMES = "STABCDEFGHIJ"
_FRACTION = 1 / 16
_CEILING = "It passes where costs are small. Does some number stand in for infinity?"
_ROUNDING = "It passes where costs are whole. Does it round a cost?"
_CAP = "It passes on small maps. Does it limit its steps, its depth or the length of a path?"


class Sample(NamedTuple):
    scene: Scene
    hint: str = ""  # for code that passes every map before this one
    patience: float = 1  # times the usual limit; 0 if to run out of time here is no fault


@lru_cache(maxsize=5)
def samples(like: str, seed: int) -> tuple[Sample, ...]:
    return tuple(_samples(random.Random(seed), Settings(algorithm=like)))


def _samples(rng: random.Random, settings: Settings) -> Iterator[Sample]:
    yield Sample(Scene(Grid.empty(1, 3), 1, (0,), settings))
    yield Sample(Scene(Grid.empty(1, 3), 1, (2,), settings))
    for size, count in _SIZES.items():
        for _ in range(count):
            yield Sample(_grid(rng, size, settings))
            yield Sample(_graph(rng, size, settings))
    yield Sample(Scene(Grid.empty(1, 2), 0, (0,), settings))
    for unit, hint in (_FRACTION, _ROUNDING), (1000, _CEILING), (10**9, _CEILING):
        for size in [4, 5, 6] * (6 if unit < 1 else 1):
            yield Sample(_graph(rng, size, settings, unit), hint)
            yield Sample(_grid(rng, size, settings, unit), hint)
    diagonal = replace(settings, moves=8)
    for size in [3, 4, 5, 6, 9] * 7:
        yield Sample(_grid(rng, size, diagonal))
    yield Sample(Scene(Grid.empty(6, 6), 0, (35,), settings))  # where equal paths multiply
    yield Sample(_grid(rng, 20, settings))
    yield Sample(_winding(47, 45, settings), _CAP, patience=5)
    yield Sample(_comb(101, 205, settings), _CAP, patience=0)


def plainest_graph(like: str) -> Scene:
    graph = Graph.from_edges(_NAMES[:3], [Edge(0, 2, 1, False), Edge(2, 1, 1, False)])
    return Scene(graph, 0, (1,), Settings(algorithm=like))


def needs_reopening() -> Scene:
    """h never overestimates, but it hides the cheap way to C until C is closed."""
    arcs = (0, 2, 1), (0, 3, 1), (2, 4, 1), (3, 4, 3), (4, 1, 4)
    graph = Graph.from_edges(
        _NAMES[:5], [Edge(*arc, directed=True) for arc in arcs], tables={PLAIN: {2: 5}}
    )
    return Scene(graph, 0, (1,), Settings(algorithm="astar"))


def _grid(rng: random.Random, side: int, settings: Settings, unit: float = 1) -> Scene:
    rows, columns = rng.randint(side - 2, side), rng.randint(side - 1, side)
    walls, terrain = rng.choice([0, 0.15, 0.3]), rng.choice([[1], [1, 1, 2, 3, 5, 9]])
    if unit != 1:  # above 1, so that h stays a count of moves
        terrain = [1 + unit * each for each in range(1, 10)]  # type: ignore[misc]
    costs = [WALL if rng.random() < walls else rng.choice(terrain) for _ in range(rows * columns)]
    start, target = rng.sample(range(len(costs)), 2)
    costs[start] = costs[target] = FREE
    grid = Grid.from_costs(np.array(costs, float).reshape(rows, columns))
    return Scene(grid, start, (target,), settings)


def _graph(rng: random.Random, size: int, settings: Settings, unit: float = 1) -> Scene:
    directed, density = rng.random() < 0.5, rng.choice([2, 3, 4]) / size
    edges, cheaper = [], np.full((size, size), np.inf)
    for tail in range(size):
        for head in range(0 if directed else tail, size):
            if tail != head and rng.random() < density:
                cost = rng.randint(1, 9)
                edges.append(Edge(tail, head, cost * unit, directed))
                cheaper[tail, head] = rng.randint(0, cost) * unit
    # True distances along cheaper edges make a consistent h.
    cheaper = cheaper if directed else np.minimum(cheaper, cheaper.T)
    h = np.where(np.arange(size) == 1, 0, np.inf)
    for _ in range(size):
        h = np.minimum(h, (cheaper + h).min(1))
    h[np.isinf(h)] = h[np.isfinite(h)].max()
    graph = Graph.from_edges(
        _NAMES[:size], edges, tables={PLAIN: dict(enumerate(h.tolist()))}, h_targets=(1,)
    )
    return Scene(graph, 0, (1,), settings)


def _winding(rows: int, columns: int, settings: Settings) -> Scene:
    """One corridor, to and fro: a path of over a thousand moves."""
    free = np.ones((rows, columns), bool)
    free[1::4, :-1] = free[3::4, 1:] = False
    return Scene(Grid.from_free(free), 0, ((rows - 1) * columns,), settings)


def _comb(rows: int, columns: int, settings: Settings) -> Scene:
    """Ten thousand cells of dead ends, all of which look better than the short way round."""
    free = np.ones((rows, columns), bool)
    free[1:, 1::2] = False
    free[0, -2], free[-1, -2] = False, True
    return Scene(Grid.from_free(free), 0, (columns - 1,), settings)
