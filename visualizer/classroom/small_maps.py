"""Random maps that are small enough to trace on paper.

Only whole numbers decide anything here, so a seed gives the same map on every computer.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from visualizer.search.problems import pose
from visualizer.search.true_costs.truth import true_costs
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.scene import Scene

LETTERS = "ABCDEFGHIJKLMNOPQRUVWXYZ"  # without S and T
_HEIGHTS = {1: (0,), 2: (4, -4), 3: (5, 0, -5)}  # of the nodes in a column
_WIDTH = 24
_MOST_ROADS = 4  # at a node; more leave no room for its h

Road = tuple[int, int]


class GraphSize(NamedTuple):
    shapes: Sequence[tuple[int, ...]]  # each lists how many nodes stand in each inner column
    edges: int


SMALL = GraphSize([(2, 2), (2, 2), (3, 1), (1, 3)], 8)
MEDIUM = GraphSize([(2, 2, 2), (3, 3), (3, 2, 1), (1, 3, 2), (2, 3, 1)], 11)
LARGE = GraphSize([(3, 2, 3), (2, 3, 3), (3, 3, 2), (2, 2, 2, 2)], 14)


def lettered_grid(
    rng: Random, shape: tuple[int, int], walls: int, costs: Sequence[int], spread: int
) -> Scene:
    """Every free cell has a letter. S and T are the farthest apart of `spread` random pairs."""
    size, columns = shape[0] * shape[1], shape[1]
    cells = [WALL] * walls + [rng.choice(costs) for _ in range(size - walls)]
    rng.shuffle(cells)
    free = [node for node in range(size) if cells[node] != WALL]

    def apart(ends: list[int]) -> int:
        (row, column), (to_row, to_column) = (divmod(end, columns) for end in ends)
        return (row - to_row) ** 2 + (column - to_column) ** 2

    start, target = max((rng.sample(free, 2) for _ in range(spread)), key=apart)
    return with_letters(cells, shape, start, target)


def with_letters(cells: list[int], shape: tuple[int, int], start: int, target: int) -> Scene:
    cells[start] = cells[target] = FREE
    others = (node for node, cell in enumerate(cells) if cell and node not in (start, target))
    names = dict(zip(others, LETTERS, strict=False)) | {start: "S", target: "T"}
    return Scene(Grid(np.array(cells, np.uint8).reshape(shape), names=names), start, (target,))


def lettered_graph(
    rng: Random, size: GraphSize, cost: Callable[[], int], one_way: bool = False
) -> Scene:
    """Columns of nodes between S and T, with no edges that cross. One-way edges make no cycle.

    The edges are listed so that the order of a node's children is also their alphabetical one.
    """
    counts = 1, *rng.choice(size.shapes), 1
    inner = sum(counts) - 2
    names = [*LETTERS[:inner], "S", "T"]
    coming = iter([inner, *rng.sample(range(inner), inner), inner + 1])
    columns = [[next(coming) for _ in range(count)] for count in counts]
    positions = np.zeros((len(names), 2))
    for number, column in enumerate(columns):
        positions[column, 0] = _WIDTH * number / (len(columns) - 1)
        positions[column, 1] = _HEIGHTS[len(column)]
    roads = sorted(_roads(rng, columns, size.edges), key=sorted)
    edges = [Edge(tail, head, cost(), one_way) for tail, head in roads]
    return Scene(Graph.from_edges(names, edges, positions=positions), inner, (inner + 1,))


def _roads(rng: Random, columns: list[list[int]], count: int) -> list[Road]:
    while True:
        every = [road for left, right in pairwise(columns) for road in _rungs(rng, left, right)]
        for column in columns:
            every += pairwise(rng.choice([column, column[::-1]]))
        roads = rng.sample(every, count)
        if max(Counter(end for road in roads for end in road).values()) <= _MOST_ROADS:
            return roads


def _rungs(rng: Random, left: list[int], right: list[int]) -> list[Road]:
    """From the two top nodes to the two bottom ones, moving down on one side at a time."""
    sides = [0] * (len(left) - 1) + [1] * (len(right) - 1)
    rng.shuffle(sides)
    return [(left[sides[:n].count(0)], right[sides[:n].count(1)]) for n in range(len(sides) + 1)]


def distances(graph: Graph, scene: Scene) -> list[int]:
    """From each node to the scene's target along the edges of that graph; 0 if there is no way."""
    costs = true_costs(pose(Scene(graph, scene.start, scene.targets)))
    return [int(cost) for cost in np.nan_to_num(costs, posinf=0)]


def with_h(scene: Scene, graph: Graph, h: Sequence[int]) -> Scene:
    table = {node: float(value) for node, value in enumerate(h)}
    graph = replace(graph, tables={PLAIN: table}, h_targets=scene.targets, schematic=True)
    return replace(scene, world=graph)


def is_one_piece(scene: Scene) -> bool:
    """Whether every node can be reached from the start."""
    world = scene.world
    return len(world.joined(scene.start)) == len(world.named_nodes())
