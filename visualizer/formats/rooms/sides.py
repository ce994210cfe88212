"""Rooms that each state their four sides. Neighbours share a wall, which shows how to read them."""

from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.rooms.maze import Maze
from visualizer.world import regions
from visualizer.world.arrays import Bools, Ints

COMPASS = "north", "east", "south", "west"  # the order of the planes in an array of sides


class Turn(NamedTuple):
    """From how rooms are stored to how they lie."""

    swaps: bool = False
    rows: int = 1  # -1 if they count from the bottom
    columns: int = 1

    def of(self, planes: Bools | Ints) -> Bools:
        turned = planes.swapaxes(-1, -2) if self.swaps else planes
        return np.asarray(turned[..., :: self.rows, :: self.columns])

    def node(self, shape: tuple[int, ...], first: int, second: int) -> int:
        """Where a stored room is, in a maze of that shape."""
        row, column = (second, first) if self.swaps else (first, second)
        return (
            range(shape[0])[:: self.rows][row] * shape[1] + range(shape[1])[:: self.columns][column]
        )


def disputes(sides: Bools) -> int:
    """How many walls one room has and its neighbour has not."""
    return sum(int(np.count_nonzero(found)) for found in _disputed(sides))


def _disputed(sides: Bools) -> tuple[Bools, Bools]:
    north, east, south, west = sides
    return east[:, :-1] != west[:, 1:], south[:-1] != north[1:]


def outline(sides: Bools) -> Bools:
    north, east, south, west = sides
    return np.concatenate([north[0], east[:, -1], south[-1], west[:, 0]])


def gaps(sides: Bools) -> int:
    """In the outer wall, whichever value stands for a wall."""
    outer = outline(sides)
    return int(min(outer.sum(), (~outer).sum()))


def best_turn(sides: Bools) -> Turn:
    """For sides whose names are known."""
    turns = [Turn(*parts) for parts in product((False, True), (1, -1), (1, -1))]
    return min(turns, key=lambda turn: (disputes(turn.of(sides)), gaps(turn.of(sides))))


def best_order(planes: Bools) -> list[int]:
    """Which plane is north, east, south and west, for rooms that lie as they are stored."""
    corner = planes[:, :200, :200]
    orders = list(map(list, permutations(range(4))))
    fewest = min(counts := [disputes(corner[order]) for order in orders])
    tied = [order for order, count in zip(orders, counts, strict=True) if count == fewest]
    return min(tied, key=lambda order: gaps(planes[order]))


def means_wall(sides: Bools) -> bool:
    """Whether a set side is a wall, and not a way through."""
    outer = outline(sides)
    if outer.any():
        return bool(outer.mean() >= 0.5)
    # Either the ways are set, or the outer wall goes without saying. A maze hangs together.
    return is_joined(sides) and not is_joined(~sides)


def is_joined(sides: Bools) -> bool:
    walls = _maze(sides).walls
    return len(regions.of_rooms(np.ones(walls.shape, bool), walls, 0)) == walls.size


def maze_of(walls: Bools) -> Maze:
    for found, (down, across) in zip(_disputed(walls), ((0, 1), (1, 0)), strict=True):
        if found.any():
            row, column = np.argwhere(found)[0].tolist()
            rooms = f"({row}, {column}) and ({row + down}, {column + across})"
            raise InputError(f"the rooms {rooms} disagree on the wall between them")
    return _maze(walls)


def _maze(walls: Bools) -> Maze:
    north, east, south, west = walls
    return Maze.within(np.hstack([west[:, :1], east]), np.vstack([north[:1], south]))
