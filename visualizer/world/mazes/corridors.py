"""Mazes of corridors. Their junctions are the cells whose row and column are both even."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from visualizer.world.arrays import Ints
from visualizer.world.grid import FREE, WALL
from visualizer.world.mazes.building import Building, moments
from visualizer.world.mazes.trees import Tree, backtracker

Builder = Callable[[int, int, Generator], Building]

_SMALLEST_WITH_BORDER = 7
_SIDES = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)])


def along(tree: Tree) -> Builder:
    """The builder that digs out a spanning tree."""
    return fitted(lambda rows, columns, rng: _dig(rows, columns, tree(rows, columns, rng)))


def _dig(rows: int, columns: int, passages: Ints, until: float = 1.0) -> Building:
    building = Building.blank(2 * rows - 1, 2 * columns - 1, WALL)
    progress = np.linspace(0, until, len(passages))
    building.put(tuple((passages[:, 0] + passages[:, 1]).T), FREE, progress)
    # A junction is dug with the first passage that touches it.
    first = np.full((rows, columns), moments(until))
    for end in 0, 1:
        np.minimum.at(first, tuple(passages[:, end].T), moments(progress))
    building.cells[::2, ::2], building.order[::2, ::2] = FREE, first
    return building


def braided(rows: int, columns: int, rng: Generator) -> Building:
    """A backtracker's maze in which every dead end is then knocked through."""
    digging = 0.75
    building = _dig(rows, columns, backtracker(rows, columns, rng), until=digging)
    outside = FREE + 1
    rimmed = np.pad(building.cells, 1, constant_values=outside)
    around = np.stack(
        [rimmed[1 + down :: 2, 1 + across :: 2][:rows, :columns] for down, across in _SIDES], axis=2
    )
    dead_ends = ((around == FREE).sum(axis=2) == 1) & (around == WALL).any(axis=2)
    walls = around[dead_ends] == WALL
    chosen = np.where(walls, rng.random(walls.shape), -1).argmax(axis=1)
    holes = 2 * np.argwhere(dead_ends) + _SIDES[chosen]
    building.put(tuple(holes.T), FREE, np.linspace(digging, 1, len(holes)))
    return building


def fitted(build: Builder) -> Builder:
    """From a builder that counts in junctions, one that fills a board of any size in cells."""

    def build_board(rows: int, columns: int, rng: Generator) -> Building:
        border = int(min(rows, columns) >= _SMALLEST_WITH_BORDER)
        rows, columns = rows - 2 * border, columns - 2 * border
        maze = build((rows + 1) // 2, (columns + 1) // 2, rng)
        where = np.ix_(_stretched(rows), _stretched(columns))
        cells, order = maze.cells[where], maze.order[where]
        # Two rows have no room for a wall between them, so the second holds dead ends.
        if rows == 2:
            cells[1, _stretched(columns) % 2 == 1] = WALL
        if columns == 2:
            cells[_stretched(rows) % 2 == 1, 1] = WALL
        return Building(np.pad(cells, border), np.pad(order, border), maze.initial)

    return build_board


def _stretched(length: int) -> Ints:
    """Which line of the maze each line of the board shows. An even side gets one thick wall.

    >>> _stretched(5).tolist(), _stretched(6).tolist()
    ([0, 1, 2, 3, 4], [0, 1, 2, 3, 3, 4])
    """
    lines = np.arange(length)
    if length % 2 == 0:
        lines[max(length - 2, 1) :] -= 1
    return lines
