"""Rooms in JSON or a Python literal: in rows, in one list, or keyed by their places."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.formats.rooms import records, wall_bits
from visualizer.formats.rooms.maze import Ends, Maze
from visualizer.formats.rooms.sides import Turn
from visualizer.formats.source import Source
from visualizer.formats.text.page import HEAD
from visualizer.world.arrays import Floats
from visualizer.world.limits import MAX_COST

_OPENING = re.compile(r"^(?:[^\n={\[]{1,80}=)?[ \t]*([\[{])", re.M)
_KEY = re.compile(r"""["'](\w{1,20})["']\s*:\s*(\S)""")
_NUMBERS = re.compile(r"\[([\d\s,]+)\]")
_LISTS_OF_FOUR = re.compile(r"\[\s*\[\s*\[(\s*\w+\s*,){3}\s*\w+\s*\]")
_WHOLE = re.compile(r"-?\d{1,6}(\.0*)?")
_PAIR = re.compile(r"\D?\s*(\d{1,6})\s*[,_ -]\s*(\d{1,6})\s*\D?")
_NUMBER = re.compile(r"\d+(\.\d*)?(e[-+]?\d+)?")
_LONGEST_LITERAL = 5_000_000  # characters
_STARTS = {"start", "entry", "entrance", "source", "begin", "initial"}
_TARGETS = {"end", "goal", "goals", "target", "targets", "exit", "finish", "destination"}
_END_FILLER = re.compile(r"^is|(cell|pos|position|point|state)s?$|[^a-z]")

Place = tuple[int, int]


class _Form(NamedTuple):
    """How a room gives its sides."""

    flags: Callable[[Any], list[Any]]
    are_named: bool
    are_walls: bool | None


def find(source: Source) -> Maze | None:
    opening = _OPENING.search(source.text[:HEAD])
    if not (opening and _is_worth_parsing(source.text, opening[1] == "{")):
        return None
    document = _parsed(source.text[opening.start(1) :].rstrip("; \t\n"))
    for rooms, holders in _parts(document, (), 3):
        if laid := _laid_out(rooms, holders):
            return _with_ends(*laid, holders)
    return None


def _is_worth_parsing(text: str, is_object: bool) -> bool:
    """Most JSON is some other map, which must not be parsed twice."""
    keys = _KEY.findall(text[:HEAD])
    if records.four_sides([key for key, _ in keys]) or _LISTS_OF_FOUR.search(text[:HEAD]):
        return True
    if any(_holds_sides(key) and value in "[\"'123456789" for key, value in keys):
        return True
    rows = _NUMBERS.findall(text[: 50 * HEAD]) if is_object else []
    return wall_bits.begins_well([row.replace("\n", " ") for row in rows])


def _holds_sides(key: object) -> bool:
    return records.says_wall(key) is not None or key in ("sides", "edges")


def _parsed(text: str) -> object:
    try:
        return json.JSONDecoder().raw_decode(text)[0]
    except (ValueError, RecursionError):
        try:
            return ast.literal_eval(text) if len(text) < _LONGEST_LITERAL else None
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return None


def _parts(
    value: Any, holders: tuple[Any, ...], depth: int
) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each list or object that could hold the rooms, with the objects around it."""
    if isinstance(value, list | dict) and value:
        yield value, holders
    if isinstance(value, dict) and depth and len(value) < 100:
        for member in value.values():
            yield from _parts(member, (value, *holders), depth - 1)


def _form(room: Any, name: object = "") -> _Form | None:
    said = records.says_wall(name)
    if isinstance(room, dict):
        keys = [key for key, value in room.items() if value in (0, 1)]
        if places := records.four_sides(keys):
            keys = [keys[place] for place in places]
            said = records.says_wall(keys[0]) if said is None else said
            return _Form(lambda room: [room[key] for key in keys], True, said)
        for key in sorted(room, key=lambda key: not records.says_wall(key)) if not name else ():
            if _holds_sides(key) and (form := _form(room[key], key)):
                return form._replace(flags=lambda room: form.flags(room[key]))  # noqa: B023
    elif isinstance(room, list | tuple) and len(room) == 4 and all(f in (0, 1) for f in room):
        return _Form(list, False, said)
    elif name and records.sides_listed(room):
        return _Form(_listed_sides, True, said)
    elif type(room) is int and name and room > 1:
        return _Form(lambda room: [room >> bit & 1 for bit in range(4)], False, said)
    return None


def _listed_sides(names: object) -> list[bool]:
    if (found := records.sides_listed(names)) is None:
        raise ValueError
    return [side in found for side in range(4)]


def _axes(thing: Any) -> tuple[str, str] | None:
    is_object = isinstance(thing, dict)
    return next((pair for pair in records.AXES if is_object and set(pair) <= thing.keys()), None)


def _place(thing: Any) -> Place | None:
    """A pair as it stands, or an object's as (down, across)."""
    if axes := _axes(thing):
        thing = [thing[axis] for axis in axes]
    elif isinstance(thing, dict):
        return next((_place(thing[name]) for name in records.PLACE_NAMES if name in thing), None)
    elif isinstance(thing, str) and (found := _PAIR.fullmatch(thing)):
        return int(found[1]), int(found[2])
    is_pair = isinstance(thing, list | tuple) and len(thing) == 2
    is_place = is_pair and all(_WHOLE.fullmatch(str(each)) for each in thing)
    return (int(float(thing[0])), int(float(thing[1]))) if is_place else None


def _laid_out(
    value: Any, holders: tuple[Any, ...]
) -> tuple[records.Laid, list[tuple[Place, Any]]] | None:
    rooms = list(value.values()) if isinstance(value, dict) else value
    in_rows = isinstance(value, list) and all(isinstance(row, list) and row for row in value)
    if in_rows and all(type(number) is int for row in value for number in row):
        return _numbers(value)
    if in_rows:
        rooms = [room for row in value for room in row]
    form = next(filter(None, map(_form, rooms[:5])), None)
    if form is None or len(rooms) < 2:
        return None
    places = list(map(_place, value if isinstance(value, dict) else rooms))
    if None in places and in_rows:
        places = [(r, c) for r, row in enumerate(value) for c in range(len(row))]
    elif None in places and isinstance(value, dict):
        places = list(map(_place, rooms))
    elif None in places and (width := _width(holders)):
        places = [divmod(node, width) for node in range(len(rooms))]
    placed = [(place, room) for place, room in zip(places, rooms, strict=True) if place]
    if len(placed) < len(rooms) or _are_scattered([place for place, _ in placed]):
        return None
    try:
        flags = np.array([_flags(form, *each) for each in placed], bool)
        laid = records.lay_out(np.array(places), flags, form.are_named, form.are_walls)
    except InputError:
        if form.are_named or form.are_walls is not None:
            raise
        return None  # four bare numbers may be anything, such as a colour
    return laid._replace(maze=replace(laid.maze, costs=_costs(laid, placed))), placed


def _are_scattered(places: list[Place]) -> bool:
    """As the nodes of a graph are, whose neighbours may be named like sides."""
    return bool(np.prod(np.ptp(places, axis=0) + 1) > 2 * len(places))


def _costs(laid: records.Laid, rooms: list[tuple[Place, Any]]) -> Floats | None:
    """Of entering each room; 1 for a room that states none."""
    stated = [(at, room["cost"]) for at, room in rooms if isinstance(room, dict) and "cost" in room]
    if not any(cost for _, cost in stated):  # a search's own field, not yet filled in
        return None
    costs = np.ones(laid.maze.walls.shape)
    for place, cost in stated:
        if not (_NUMBER.fullmatch(str(cost)) and 0 < float(str(cost)) <= MAX_COST):
            raise InputError(f"the room {place} costs {quoted(cost)}, but a cost is above 0")
        costs.flat[laid.node(*place) or 0] = float(cost)
    return costs


def _flags(form: _Form, place: Place, room: Any) -> list[Any]:
    try:
        flags = form.flags(room)
        if len(flags) == 4 and all(flag in (0, 1) for flag in flags):
            return flags
    except (LookupError, TypeError, ValueError):
        pass
    raise InputError(f"the room {place} does not give its four sides as the others do")


def _numbers(rows: list[list[int]]) -> tuple[records.Laid, list[tuple[Place, Any]]] | None:
    if len(set(map(len, rows))) > 1 or not all(0 <= min(row) <= max(row) < 256 for row in rows):
        return None
    maze = wall_bits.from_numbers(np.array(rows, np.uint8))
    return (records.Laid(maze, Turn(), (0, 0)), []) if maze else None


def _width(holders: tuple[Any, ...]) -> int | None:
    widths = (each.get(name) for each in holders for name in ("cols", "columns", "width", "size"))
    return next((width for width in widths if type(width) is int and width > 0), None)


def _role(key: object) -> str:
    return _END_FILLER.sub("", str(key).lower())


def _with_ends(
    laid: records.Laid, rooms: list[tuple[Place, Any]], holders: tuple[Any, ...]
) -> Maze:
    """A bare pair of numbers may be (row, column) or (x, y), if both lie in the maze."""
    ways = [
        [_nodes(laid, rooms, holders, roles, as_xy) for roles in (_STARTS, _TARGETS)]
        for as_xy in (False, True)
    ]
    lost = [sum(nodes is None for nodes in way) for way in ways]
    ways = [way for way, count in zip(ways, lost, strict=True) if count == min(lost)]
    remarks = [
        f"The file's {name} is left out: it is not clear which room it means."
        for name, nodes in zip(("start", "target"), ways[0], strict=True)
        if nodes is None
    ]
    if len(ways[0][0] or ()) > 1:
        raise InputError("more than one room is the start")
    ends = (Ends(starts[0] if starts else None, targets or ()) for starts, targets in ways)
    return replace(laid.maze, remarks=(*laid.maze.remarks, *remarks), ends=tuple(ends))


def _nodes(
    laid: records.Laid,
    rooms: list[tuple[Place, Any]],
    holders: tuple[Any, ...],
    roles: set[str],
    as_xy: bool,
) -> tuple[int, ...] | None:
    """The rooms that the file gives those roles; None if one of them is not in the maze."""
    keys = set[Any]().union(*(room for _, room in rooms if isinstance(room, dict)))
    flags = [key for key in keys if _role(key) in roles]
    nodes = [laid.node(*place) for key in flags for place, room in rooms if room.get(key) is True]
    given = [value for each in holders for key, value in each.items() if _role(key) in roles]
    for value in given[:1] if not nodes else ():
        places = value if isinstance(value, list) and not _place(value) else [value]
        nodes = [_node(laid, each, rooms[0][1] if rooms else None, as_xy) for each in places]
    return None if None in nodes else tuple(node for node in nodes if node is not None)


def _node(laid: records.Laid, given: Any, sample: Any, as_xy: bool) -> int | None:
    if (place := _place(given)) is None:
        return None
    is_placed = _place(sample) is not None
    if _axes(given):
        return laid.node(*(place[::-1] if laid.turn.swaps and not is_placed else place))
    if is_placed:
        return laid.node(*(place[::-1] if _axes(sample) == ("y", "x") else place))
    return laid.node(*(place[::-1] if as_xy != laid.turn.swaps else place))
