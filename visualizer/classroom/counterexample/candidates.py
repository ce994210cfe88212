"""Random maps small enough to trace on paper, and the hardest case of each family."""

import math
import random
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Literal

import numpy as np

from visualizer.classroom import small_maps
from visualizer.classroom.counterexample.certainty import follows_any_path
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import FREE, WALL, Cell, Grid
from visualizer.world.kinds import graph_of
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

Family = Literal["plain", "terrain", "graph"]
SLIGHT_WEIGHT = 1.25

_SHAPES = (4, 4), (4, 5), (5, 5), (4, 6), (5, 6)
_TERRAIN = 1, 1, 1, 2, 3, 5, 9
_ROWS, _COLUMNS = 5, 6  # of a grid of corridors


def candidate(family: Family, settings: Settings, rng: random.Random) -> Scene:
    if family == "graph":
        scene = _graph(settings, rng)
    elif has_corridors(family, settings):
        scene = _two_corridors(rng)
    else:
        size = math.prod(shape := rng.choice(_SHAPES))
        walls = max(rng.randint(size // 8, size // 3), size - len(small_maps.LETTERS) - 2)
        costs = _TERRAIN if family == "terrain" else [1]
        scene = small_maps.lettered_grid(rng, shape, walls, costs, spread=6)
    return replace(scene, settings=settings)


def has_corridors(family: Family, settings: Settings) -> bool:
    return family == "plain" and settings.moves == 4 and not follows_any_path(settings)


def _two_corridors(rng: random.Random) -> Scene:
    """One that sets off towards T, and a shorter one that sets off away from it.

    In open ground nearly every miss hangs on a tie.
    """
    every = list(product(range(_ROWS), range(_COLUMNS)))
    while True:
        start, target = rng.sample(every, 2)
        nearer = [cell for cell in _beside(start) if _apart(cell, target) < _apart(start, target)]
        farther = [cell for cell in _beside(start) if cell not in nearer]
        if _apart(start, target) < 3 or not farther:
            continue
        short = _walk(rng, [start, rng.choice(farther)], target, set())
        long = short and _walk(rng, [start, rng.choice(nearer)], target, set(short[1:-1]))
        if len(long) > len(short) and len(free := {*short, *long}) <= len(small_maps.LETTERS):
            cells = [FREE if cell in free else WALL for cell in every]
            ends = every.index(start), every.index(target)
            return small_maps.with_letters(cells, (_ROWS, _COLUMNS), *ends)


def _walk(rng: random.Random, path: list[Cell], target: Cell, other: set[Cell]) -> list[Cell]:
    """On to the target at random, touching neither itself nor the other; empty if it gets stuck."""
    while target not in (ways := _beside(path[-1])):
        behind = other.union(path[:-1])
        if not (ways := [way for way in ways if behind.isdisjoint([way, *_beside(way)])]):
            return []
        path.append(rng.choice(ways))
    return [*path, target]


@cache
def _beside(cell: Cell) -> list[Cell]:
    return [near for near in product(range(_ROWS), range(_COLUMNS)) if _apart(cell, near) == 1]


def _apart(here: Cell, there: Cell) -> int:
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


def _graph(settings: Settings, rng: random.Random) -> Scene:
    """Its h never overestimates, unless the settings ask for a distance that does."""
    # A weight just above 1 misleads only between long paths of nearly the same cost.
    is_subtle = settings.algorithm == "weighted-astar" and 1 < settings.weight < SLIGHT_WEIGHT
    unit = math.ceil(1 / (settings.weight - 1)) + 1 if is_subtle else 1

    def cost() -> int:
        return rng.randint(1, 3) * unit + rng.randint(0, 1) if is_subtle else rng.randint(1, 9)

    size = rng.choice([small_maps.SMALL, small_maps.MEDIUM])
    while not small_maps.is_one_piece(scene := small_maps.lettered_graph(rng, size, cost)):
        pass
    if settings.heuristic:
        return scene
    true = small_maps.distances(graph := graph_of(scene), scene)
    return small_maps.with_h(scene, graph, [rng.choice([to, rng.randint(0, to)]) for to in true])


def hardest(family: Family, settings: Settings) -> Scene:
    """A map with all that can void a guarantee in its family: what holds here holds on them all."""
    if family != "graph":
        cells = np.array([[FREE, 2 if family == "terrain" else FREE, FREE]], np.uint8)
        return Scene(Grid(cells), 0, (2,), settings)
    # Unequal costs; an h that is admissible but inconsistent; edges cheaper than they are long.
    positions = np.array([[0.0, 0.0], [9.0, 0.0], [18.0, 0.0]])
    graph = Graph.from_edges(
        "SAT", [Edge(0, 1, 1), Edge(1, 2, 2)], positions=positions, tables={PLAIN: {0: 3}}
    )
    return Scene(graph, 0, (2,), settings)
