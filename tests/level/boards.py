"""Seeded boards with everything that a grid can have."""

from dataclasses import replace

import numpy as np

from visualizer.world import thin_walls
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def board(seed, side=12, rooms=False, robot=False, costs=(1, 1, 1, 0.25, 3, 17.5), targets=1):
    rng = np.random.default_rng(seed)
    shape = tuple(rng.integers(side // 2, side + 1, 2))
    grid = Grid.from_costs(rng.choice(costs, shape) * (rng.random(shape) > 0.15))
    if rooms:
        grid = replace(grid, thin_walls=thin_walls.packed(*(rng.random((2, *shape)) < 0.3)))
    if robot:
        unknown = (grid.cells == 0) & (rng.random(shape) < 0.5)
        grid = replace(grid, metres_per_cell=0.05, origin=(-1.5, 2e-5, seed % 3), unknown=unknown)
    ends = rng.choice(np.flatnonzero(grid.cells == 1), 1 + targets, replace=False).tolist()
    return Scene(grid, ends[0], tuple(ends[1:]))


def costs_of(scene):
    return scene.world.cost_table[scene.world.cells]


def unknown_of(scene):
    grid = scene.world
    return np.zeros(grid.cells.shape, bool) if grid.unknown is None else grid.unknown
