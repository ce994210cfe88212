"""Random mazes of rooms as sets of walls, and their answers, found without the product."""

import math
import random
from fractions import Fraction
from itertools import product

import networkx as nx
import numpy as np

from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

WAYS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Maze:
    def __init__(self, seed, rows=None, columns=None, kept=1.0):
        """A perfect maze, with all but a share of its walls taken away."""
        rng = random.Random(seed)
        self.rows, self.columns = rows or rng.randint(3, 7), columns or rng.randint(4, 8)
        lattice = nx.grid_2d_graph(self.rows, self.columns)
        nx.set_edge_attributes(lattice, {edge: rng.random() for edge in lattice.edges}, "weight")
        closed = nx.difference(lattice, nx.minimum_spanning_tree(lattice)).edges
        self.walls = {frozenset(edge) for edge in sorted(closed) if rng.random() < kept}
        self.rooms = sorted(lattice)
        self.start, self.target = rng.sample(self.rooms, 2)

    def is_open(self, here, there):
        inside = here in self.rooms and there in self.rooms
        return inside and frozenset((here, there)) not in self.walls

    def has_wall(self, room, side):
        return not self.is_open(room, (room[0] + WAYS[side][0], room[1] + WAYS[side][1]))

    def table(self, value):
        return [[value((r, c)) for c in range(self.columns)] for r in range(self.rows)]

    def scene(self, **settings):
        grid = Grid.empty(self.rows, self.columns)
        bits = np.zeros((self.rows, self.columns), np.uint8)
        for here, there in map(sorted, self.walls):
            bits[here] |= 1 if here[0] == there[0] else 2
        grid = Grid(grid.cells, thin_walls=bits)
        return Scene(grid).between(self.start, self.target).using(**settings)

    def graph(self, moves=4, cut_corners=False):
        graph = nx.Graph()
        graph.add_nodes_from(self.rooms)
        for here, there in product(self.rooms, repeat=2):
            if (length := math.dist(here, there)) == 1 and self.is_open(here, there):
                graph.add_edge(here, there, weight=1)
            elif moves == 8 and 1 < length < 2 and self._passes_post(here, there, cut_corners):
                graph.add_edge(here, there, weight=length)
        return graph

    def _passes_post(self, here, there, cut_corners):
        ways = (here[0], there[1]), (there[0], here[1])
        clear = [self.is_open(here, way) and self.is_open(way, there) for way in ways]
        return any(clear) if cut_corners else all(clear)

    def touches_wall(self, here, there):
        """Whether the line between two centres meets any wall, in exact fractions."""
        for low, high in map(sorted, self.walls):
            axis = int(low[0] == high[0])
            if span := there[axis] - here[axis]:
                share = (Fraction(low[axis] + high[axis], 2) - here[axis]) / span
                along = here[1 - axis] + share * (there[1 - axis] - here[1 - axis])
                if 0 <= share <= 1 and abs(along - low[1 - axis]) <= Fraction(1, 2):
                    return True
        return False


def walls_of(scene):
    bits = scene.world.thin_walls
    return {
        frozenset([(r, c), there])
        for (r, c), value in np.ndenumerate(bits)
        for bit, there in ((1, (r, c + 1)), (2, (r + 1, c)))
        if value & bit
    }
