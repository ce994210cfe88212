"""A dungeon: a room on each plot of the board, and corridors between neighbouring plots."""

import numpy as np
from numpy.random import Generator

from visualizer.world.arrays import Ints
from visualizer.world.grid import FREE, WALL
from visualizer.world.mazes.building import Building
from visualizer.world.mazes.trees import all_passages, prim

_SHORT_CUTS = 0.25  # the share of neighbours that are joined whether they need it or not


def rooms(rows: int, columns: int, rng: Generator) -> Building:
    plot = max(5, round(1.3 * max(rows, columns) ** 0.5))
    plots = max(rows // plot, 1), max(columns // plot, 1)
    tops, bottoms = _extents(rows, plots, rng)
    lefts, rights = (edges.T for edges in _extents(columns, plots[::-1], rng))
    building = Building.blank(rows, columns, WALL)

    def dig(top: int, bottom: int, left: int, right: int, progress: float) -> None:
        area = slice(top, bottom + 1), slice(left, right + 1)
        part = Building(building.cells[area], building.order[area], WALL)
        part.put(part.cells == WALL, FREE, progress)

    outlines = np.stack([tops, bottoms, lefts, rights], axis=2).reshape(-1, 4).tolist()
    for number, (top, bottom, left, right) in enumerate(outlines):
        dig(top, bottom, left, right, number / len(outlines) / 2)

    middles = np.stack([tops + bottoms, lefts + rights], axis=2) // 2
    pairs = all_passages(*plots)
    joins = np.concatenate([prim(*plots, rng), pairs[rng.random(len(pairs)) < _SHORT_CUTS]])
    for number, ends in enumerate(middles[joins[..., 0], joins[..., 1]].tolist()):
        (row, column), (end_row, end_column) = ends
        progress = (1 + number / len(joins)) / 2
        dig(row, row, min(column, end_column), max(column, end_column), progress)
        dig(min(row, end_row), max(row, end_row), end_column, end_column, progress)
    return building


def _extents(length: int, plots: tuple[int, int], rng: Generator) -> tuple[Ints, Ints]:
    """The first and last line of each room along one axis, with a wall between plots."""
    margin = int(length >= 5)
    edges = np.linspace(margin, length, plots[0] + 1).astype(int)[:, None]
    space = edges[1:] - edges[:-1] - margin
    sizes = rng.integers((space + 1) // 2, space + 1, plots)
    firsts = edges[:-1] + rng.integers(space - sizes + 1)
    return firsts, firsts + sizes - 1
