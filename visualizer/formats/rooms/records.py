"""Rooms listed one by one, each with its place and its four sides: as a table, or as JSON."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.rooms import sides
from visualizer.formats.rooms.maze import Maze
from visualizer.world.arrays import Bools, Ints
from visualizer.world.limits import check_grid_size

_NAMES = "n north top up u t", "e east right r", "s south bottom down d b", "w west left l"
_SIDES = {name: side for side, names in enumerate(_NAMES) for name in names.split()}
_WALLS = re.compile(r"walls?|borders?|blocked|closed")
_WAYS = re.compile(
    r"open(?:ings?)?|passages?|doors?|exits?|links?|paths?|cango|canmove|connections?"
    r"|moves?|actions|directions"
)
_FILLER = re.compile(rf"^(?:has|is)|{_WALLS.pattern}|{_WAYS.pattern}|[^a-z]")
_LETTERS = re.compile(r"[nesw]{1,4}|[udlr]{1,4}", re.I)
AXES = ("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j")  # down, then across
PLACE_NAMES = "cell", "pos", "position", "coords", "coordinates", "location"


def side_named(name: object) -> int | None:
    """
    >>> [side_named(name) for name in ("N", "hasRightWall", "wall_bottom", "visited")]
    [0, 1, 2, None]
    """
    return _SIDES.get(_FILLER.sub("", str(name)[:40].lower()))


def sides_listed(given: object) -> set[int] | None:
    """
    >>> [sides_listed(each) for each in (["up", "left"], "n, e", "SW", "", "grass", [("B", 1)])]
    [{0, 3}, {0, 1}, {2, 3}, set(), None, None]
    """
    if isinstance(given, str):
        given = list(given) if _LETTERS.fullmatch(given) else re.findall(r"[^\s,;|]+", given)
    if not isinstance(given, list | tuple) or not all(isinstance(name, str) for name in given):
        return None
    found = list(map(side_named, given))
    return None if None in found else {side for side in found if side is not None}


def four_sides(names: Sequence[object]) -> list[int] | None:
    """Where north, east, south and west are among those names. A long name beats a letter."""
    by_length = sorted(range(len(names)), key=lambda place: len(str(names[place]).strip()))
    places = {side_named(names[place]): place for place in by_length}
    return [places[side] for side in range(4)] if places.keys() >= set(range(4)) else None


def says_wall(name: object) -> bool | None:
    """Whether a name says that what is set is a wall, or a way; None if it says neither."""
    text = str(name).lower().replace("_", "")
    return False if _WAYS.search(text) else True if _WALLS.search(text) else None


class Laid(NamedTuple):
    maze: Maze
    turn: sides.Turn
    least: tuple[int, int]  # what the file counts from

    def node(self, first: int, second: int) -> int | None:
        """Of a place as the file gives it; None if there is no such room."""
        shape = self.maze.walls.shape
        stored = shape[::-1] if self.turn.swaps else shape
        first, second = first - self.least[0], second - self.least[1]
        is_inside = 0 <= first < stored[0] and 0 <= second < stored[1]
        return self.turn.node(shape, first, second) if is_inside else None


def lay_out(places: Ints, flags: Bools, are_named: bool, are_walls: bool | None) -> Laid:
    """A row of `places` and of `flags` for each room. Named flags are in compass order."""
    least = places.min(axis=0)
    places = places - least
    rows, columns = (places.max(axis=0) + 1).tolist()
    check_grid_size(rows, columns)
    counts = np.bincount(places[:, 0] * columns + places[:, 1], minlength=rows * columns)
    if (counts != 1).any():
        node = int((counts != 1).argmax())
        place = tuple((least + divmod(node, columns)).tolist())
        raise InputError(f"the room {place} is {'listed twice' if counts[node] else 'missing'}")
    planes = np.zeros((4, rows, columns), bool)
    planes[:, places[:, 0], places[:, 1]] = flags.T
    turn = sides.best_turn(planes) if are_named else sides.Turn()
    if not are_named and sides.disputes(planes):
        # Most lists run clockwise from the top, and some programs store column by column.
        turn = sides.Turn(swaps=not sides.disputes(sides.Turn(swaps=True).of(planes)))
    planes = turn.of(planes)
    if not are_named:
        planes = planes[sides.best_order(planes)]
    are_walls = sides.means_wall(planes) if are_walls is None else are_walls
    maze = sides.maze_of(planes if are_walls else ~planes)
    remarks = [f"A side that is set is {'a wall' if are_walls else 'a way through'}."]
    if turn != sides.Turn() or least.any():
        remarks.append("The file numbers them in its own way; here (0, 0) is at the top left.")
    return Laid(replace(maze, remarks=tuple(remarks)), turn, (int(least[0]), int(least[1])))
