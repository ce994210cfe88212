"""Recursive division: wall each chamber in two, leaving one door."""

import math

import numpy as np
from numpy.random import Generator

from visualizer.world.arrays import Ints
from visualizer.world.grid import FREE, WALL
from visualizer.world.mazes.building import Building


def division(rows: int, columns: int, rng: Generator) -> Building:
    """Sizes count junctions. All the chambers of one depth are divided in one go."""
    corners, sizes = np.zeros((1, 2), np.int32), np.array([[rows, columns]], np.int32)
    depths = []
    while (wide := sizes.min(axis=1) > 1).any():
        corners, sizes = corners[wide], sizes[wide]
        # The longer side is cut, by a wall that runs along the other one.
        cuts_rows = sizes[:, 0] + rng.random(len(sizes)) > sizes[:, 1] + 0.5
        across = np.column_stack([cuts_rows, ~cuts_rows]).astype(np.int32)
        along = 1 - across
        before = rng.integers(1, sizes.max(axis=1), dtype=np.int32)[:, None] * across
        depths.append(_walls(2 * (corners + before) - across, along, sizes.min(axis=1), rng))
        corners = np.concatenate([corners, corners + before])
        sizes = np.concatenate([sizes * along + before, sizes - before])

    building = Building.blank(2 * rows - 1, 2 * columns - 1, FREE)
    # The first walls are few but shape the maze, so they get more than their share of the time.
    times = np.cumsum([0.0, *(math.sqrt(len(walls)) for walls in depths)])
    for depth, walls in enumerate(depths):
        progress = np.linspace(times[depth], times[depth + 1], len(walls)) / times[-1]
        building.put(tuple(walls.T), WALL, progress)
    return building


def _walls(firsts: Ints, directions: Ints, junctions: Ints, rng: Generator) -> Ints:
    """The cells of straight walls, each that many junctions long and with one door."""
    lengths = 2 * junctions - 1
    wall = np.repeat(np.arange(len(lengths)), lengths)
    offsets = np.arange(len(wall)) - (lengths.cumsum() - lengths)[wall]
    cells = firsts[wall] + directions[wall] * offsets[:, None].astype(np.int32)
    solid: Ints = cells[offsets != 2 * rng.integers(junctions)[wall]]
    return solid
