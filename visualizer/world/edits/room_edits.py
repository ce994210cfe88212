"""Drawing and erasing the walls between rooms. Points are (row, column), from the top left post."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from visualizer.world.edits.brush import Block
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import BELOW, RIGHT

Point = tuple[float, float]
_STRIDE = 0.2  # of a room, between the points of a line
_REACH = 0.3  # of a room, for the eraser
_MOST_FOLLOWED = 100  # rooms


class RoomSide(NamedTuple):
    row: int
    column: int
    bit: int


def side_at(point: Point, reach: float = 0.5, clear: float = 0.15) -> list[RoomSide]:
    """The nearest side of a room, if it is within `reach` and the point is `clear` of posts."""
    row, column = point
    to_level, to_upright = abs(row - round(row)), abs(column - round(column))
    if min(to_level, to_upright) > reach or max(to_level, to_upright) < clear:
        return []
    if to_level < to_upright:
        return [RoomSide(round(row) - 1, math.floor(column), BELOW)]
    return [RoomSide(math.floor(row), round(column) - 1, RIGHT)]


def sides_along(here: Point, there: Point) -> list[RoomSide]:
    """An unbroken wall from post to post, as near as it can be to that line."""
    sides = []
    for (row, column), (to_row, to_column) in pairwise(_posts(here, there)):
        if column != to_column:
            sides.append(RoomSide(row - 1, min(column, to_column), BELOW))
        if row != to_row:
            sides.append(RoomSide(min(row, to_row), to_column - 1, RIGHT))
    return sides


def _posts(here: Point, there: Point) -> list[tuple[int, int]]:
    return [(round(row), round(column)) for row, column in _points(here, there)]


def course_of_wall(here: Point, there: Point) -> list[Point]:
    """The corners of the wall that `sides_along` gives; of a long one, only its ends."""
    ends: list[Point] = [(round(row), round(column)) for row, column in (here, there)]
    if math.dist(here, there) > _MOST_FOLLOWED:
        return ends
    steps = pairwise(dict.fromkeys(_posts(here, there)))
    return ends[:1] + [post for one, other in steps for post in ((one[0], other[1]), other)]


def sides_met(here: Point, there: Point) -> list[RoomSide]:
    """Those that the line crosses or runs along."""
    return [side for point in _points(here, there) for side in side_at(point, _REACH, _REACH)]


def _points(here: Point, there: Point) -> list[Point]:
    count = math.ceil(math.dist(here, there) / _STRIDE) or 1
    down, across = (there[0] - here[0]) / count, (there[1] - here[1]) / count
    return [(here[0] + down * step, here[1] + across * step) for step in range(count + 1)]


def without_sides_in(scene: Scene, block: Block) -> Scene:
    """The rooms of that block made one hall."""
    grid = grid_of(scene)
    assert grid.thin_walls is not None
    walls = grid.thin_walls.copy()
    walls[block][:, :-1] &= BELOW
    walls[block][:-1] &= RIGHT
    is_same = (walls == grid.thin_walls).all()
    return scene if is_same else replace(scene, world=replace(grid, thin_walls=walls))


def with_sides(scene: Scene, sides: list[RoomSide], closed: bool) -> Scene:
    """The very same scene if nothing changes. The outer wall never does."""
    grid = grid_of(scene)
    assert grid.thin_walls is not None
    changed = {
        (row, column, bit)
        for row, column, bit in sides
        if 0 <= row < grid.rows - (bit == BELOW) and 0 <= column < grid.columns - (bit == RIGHT)
        if bool(grid.thin_walls[row, column] & bit) != closed
    }
    if not changed:
        return scene
    walls = grid.thin_walls.copy()
    for row, column, bit in changed:
        walls[row, column] ^= bit
    return replace(scene, world=replace(grid, thin_walls=walls))
