"""Finds a grid in another program's JSON: rows under some key, cells as objects, or obstacles."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids import tiled
from visualizer.formats.grids.arrays import symbols_of
from visualizer.formats.grids.legend import interpret, usual_signs
from visualizer.formats.messages import listed, named, quoted
from visualizer.formats.rooms.records import sides_listed
from visualizer.formats.settling import settle
from visualizer.formats.source import Source
from visualizer.formats.text.json_text import is_object, parse_json
from visualizer.world.grid import Cell
from visualizer.world.limits import check_grid_size
from visualizer.world.reading import Choice
from visualizer.world.scene import Scene

_CELL_OBJECTS = re.compile(r'^\s*\[\s*\[\s*\{\s*"', re.M)
_KEYS = {
    "rows": "maze grid map board layout cells tiles terrain level data rows",
    "walls": "walls obstacles blocked blocks barriers",
    "start": "start source begin origin entrance entry player",
    "target": "target goal end finish exit destination",
    "height": "height rows",
    "width": "width cols columns",
}
_GRID_KEY = re.compile(
    rf'"(\w+_)?({"|".join((_KEYS["rows"] + " " + _KEYS["walls"]).split())})"\s*:\s*\[', re.I
)
_FLAGS = usual_signs.WORDS | {"solid": "wall", "occupied": "wall"}
_OPEN = ("walkable", "passable", "traversable", "open", "free")


class _Found(NamedTuple):
    rows: Any
    keys: set[str]
    orders: list[bool]  # whether a pair of numbers is (x, y), the likeliest first


def is_json(text: str) -> bool:
    return is_object(text) or bool(_CELL_OBJECTS.search(text[:4000]))


def has_grid(text: str) -> bool:
    return not is_object(text) or bool(_GRID_KEY.search(text))


def read(source: Source) -> Scene:
    document = parse_json(source.text)
    if isinstance(document, dict) and {"layers", "tilewidth"} <= document.keys():
        return tiled.read(source)  # its layers were too long for the signature to be seen
    members = _flattened(document if isinstance(document, dict) else {"grid": document})
    rows, used, orders = _rows(members)
    if _has_objects(rows):
        _refuse_sides(rows[0])
        rows = [[_symbol(cell) for cell in row] for row in rows]
    symbols = symbols_of(rows)
    given = {end: key for end in ("start", "target") if (key := _key(members, end))}
    used |= {*given.values()}
    left_out = tuple(named("the key", (key for key in members if key not in used)))

    def read_between(source: Source) -> Scene:
        scene = interpret(symbols, source, usual_signs.propose)
        own = [source.reading.start if wanted["start"] else None]
        own += source.reading.targets * wanted["target"]
        return replace(scene.between(*own), left_out=left_out)

    wanted = {"start": source.reading.start is None, "target": not source.reading.targets}
    ends = {end: members[key] for end, key in given.items() if wanted[end]}
    choices = {choice.options: choice for choice in (_choice(ends, xy) for xy in orders[::-1])}
    question = "the endpoints could be (row, column) or (x, y)."
    return settle(source, read_between, question, list(choices.values())[::-1])


def _choice(ends: Mapping[str, Any], as_xy: bool) -> Choice:
    places = {end: "{},{}".format(*_cell(place, as_xy)) for end, place in ends.items()}
    changes = {"start": places.get("start"), "targets": "target" in places and (places["target"],)}
    title = "(x, y)" if as_xy else "(row, column)"
    return Choice(title, {name: value for name, value in changes.items() if value})


def _flattened(document: dict[str, Any]) -> dict[str, Any]:
    """With the members of an object that wraps the map, such as {"maze": {"grid": …}}."""
    members = {key.lower(): value for key, value in document.items()}
    for key in [*_KEYS["rows"].split(), "size", "dimensions"]:
        if isinstance(members.get(key), dict):
            members = {name.lower(): part for name, part in members.pop(key).items()} | members
    return members


def _key(members: Mapping[str, Any], role: str) -> str | None:
    kinds = (
        int if role in ("height", "width") else list if role in ("rows", "walls") else list | dict
    )
    for word in _KEYS[role].split():
        for key, value in members.items():
            plain = re.sub(r"_?(pos|position|point|cell|node)$|^(n|num|maze|grid|map)_", "", key)
            if plain == word and isinstance(value, kinds):
                return key
    return None


def _rows(members: Mapping[str, Any]) -> _Found:
    sides = [_key(members, side) or "size" for side in ("height", "width")]
    height, width = (side if isinstance(side := members.get(key), int) else 0 for key in sides)
    rows_key, walls_key = _key(members, "rows"), _key(members, "walls")
    if rows_key and (rows := members[rows_key]):
        if walls_key and members[walls_key]:
            raise InputError(
                f"both {quoted(rows_key)} and {quoted(walls_key)} could hold the walls"
            )
        rows = list(map(_unwrapped, rows))
        if not isinstance(rows[0], list) and width * height == len(rows) != height:
            rows = [rows[first : first + width] for first in range(0, len(rows), width)]
        return _Found(rows, {rows_key, *sides}, [False, True])
    if not (walls_key and height and width):
        keys = listed([quoted(key) for key in _KEYS["rows"].split()[:3]], "or")
        raise InputError(
            f"this JSON is not a Searchscope scene, and has no graph and no rows under {keys}"
        )
    check_grid_size(height, width)
    # Who writes a width and a height mostly writes x and y. The endpoints go the same way.
    for as_xy in "width" in sides[1], "width" not in sides[1]:
        walls = [_cell(place, as_xy) for place in members[walls_key]]
        if all(0 <= row < height and 0 <= column < width for row, column in walls):
            cells = np.full((height, width), ".")
            for wall in walls:
                cells[wall] = "#"
            return _Found(cells, {walls_key, *sides}, [as_xy])
    raise InputError(f"some of the {quoted(walls_key)} are outside the {height}×{width} board")


def _unwrapped(row: Any) -> Any:
    """Some serialisers cannot nest lists, and put each row in an object."""
    members = list(row.values()) if isinstance(row, dict) else []
    return members[0] if len(members) == 1 and isinstance(members[0], list) else row


def _whole(number: Any) -> Any:
    is_whole = re.fullmatch(r"-?\d{1,9}(\.0*)?", str(number))
    return int(float(number)) if is_whole else number


def _cell(place: Any, as_xy: bool) -> Cell:
    if isinstance(place, dict):
        place = {str(key).lower(): _whole(value) for key, value in place.items()}
    elif isinstance(place, list):
        place = list(map(_whole, place))
    match place:
        case {"x": int(column), "y": int(row)} | {"row": int(row), "col": int(column)}:
            return row, column
        case {"row": int(row), "column": int(column)} | {"r": int(row), "c": int(column)}:
            return row, column
        case [int(first), int(second)]:
            return (second, first) if as_xy else (first, second)
    raise InputError(f'{quoted(place)} is not a cell, such as [0, 3] or {{"x": 3, "y": 0}}')


def _has_objects(rows: Any) -> bool:
    return (
        isinstance(rows, list)
        and all(isinstance(row, list) for row in rows)
        and any(isinstance(cell, dict) for cell in (rows or [[]])[0])
    )


def _refuse_sides(cells: list[Any]) -> None:
    """As a grid they would lose the walls between them."""
    facts = (fact for cell in cells if isinstance(cell, dict) for fact in cell.items())
    for key, value in facts:
        if len(sides_listed(value) or ()) > 1:
            raise InputError(
                f"the cells list sides under {quoted(key)}: name it 'walls' or 'moves' to say which"
            )


def _symbol(cell: Any) -> str:
    """One word or number for a cell that is an object."""
    if not isinstance(cell, dict):
        return str(cell)
    facts = {re.sub(r"^is_?", "", key.lower()): value for key, value in cell.items()}
    flags = {_FLAGS[key] for key, value in facts.items() if key in _FLAGS and value in (True, 1)}
    if any(facts.get(key) in (False, 0) for key in _OPEN):
        return "wall"
    for meaning in flags & {"wall"} or flags & {"start"} or flags & {"target"}:
        return meaning
    for key in "type", "kind", "state", "terrain", "cost", "weight", "value":
        if isinstance(facts.get(key), str | int | float):
            return str(facts[key])
    if facts.keys() & {*_FLAGS, *_OPEN}:
        return "floor"
    raise InputError(f"the cell {quoted(cell)} has no key such as 'wall', 'type' or 'cost'")
