"""The "grid" part of a scene file."""

import string
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.characters import Drawing, to_codes, to_rows
from visualizer.formats.messages import located, quoted
from visualizer.formats.scenes.json_fields import expect, fields, number, positive
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import DIGIT_COSTS, NO_OFFSET, WALL, Grid, Pose
from visualizer.world.limits import MAX_COST, check_grid_size
from visualizer.world.numbers import plain
from visualizer.world.thin_walls import BELOW, RIGHT, ThinWalls, packed

# A cell is written as its index into the grid's costs, with these as the digits.
# So a is the first of "other_costs", and past Z every cell takes two characters.
_DIGITS = "#.23456789" + string.ascii_letters
_BASE = len(_DIGITS)
_UNKNOWN = "?"
_SIDES = ".|_J"  # of a room: no wall, one to its right, one below it, and both
_KEYS = ("rows", "thin_walls", "other_costs", "names", "metres_per_cell", "origin")
_MEANINGS = {digit: value for value, digit in enumerate(_DIGITS)} | {" ": 1, "1": 1, _UNKNOWN: WALL}
_ADVICE = 'use # for a wall, . for a free cell and 2 to 9 for terrain; "start" gives the start'


def to_json(grid: Grid) -> dict[str, Any]:
    symbols = np.frombuffer(_DIGITS.encode(), np.uint8)
    digits = grid.cells
    if (width := _cell_width(len(grid.costs))) > 1:
        places = [grid.cells // _BASE**power % _BASE for power in reversed(range(width))]
        digits = np.stack(places, axis=-1).reshape(grid.rows, -1)
    codes = symbols[digits]
    if grid.unknown is not None:
        codes[grid.unknown.repeat(width, axis=1)] = ord(_UNKNOWN)
    sides = np.frombuffer(_SIDES.encode(), np.uint8)
    return {
        "metres_per_cell": grid.metres_per_cell,
        "origin": None if grid.origin == NO_OFFSET else grid.origin,
        "other_costs": list(map(plain, grid.costs[len(DIGIT_COSTS) :])),
        "rows": to_rows(codes),
        "thin_walls": None if grid.thin_walls is None else to_rows(sides[grid.thin_walls]),
        "names": {"{},{}".format(*grid.cell(n)): grid.names[n] for n in sorted(grid.names)},
    }


def from_json(value: Any) -> Grid:
    members = fields(value, '"grid"', _KEYS)
    others = expect(members.get("other_costs", []), list, '"other_costs"')
    costs = DIGIT_COSTS + tuple(positive(cost, 'each of "other_costs"') for cost in others)
    cells, unknown = _read_cells(expect(members.get("rows"), list, '"rows"'), len(costs))
    scale = members.get("metres_per_cell")
    scale = None if scale is None else positive(scale, '"metres_per_cell"')

    unnamed = Grid(cells)
    nodes: dict[str, int] = {}
    with located('"names"'):
        for place, name in expect(members.get("names", {}), dict, "this").items():
            if expect(name, str, f"the name of {quoted(place)}") in nodes:
                raise InputError(f"two cells are named {quoted(name)}")
            nodes[name] = unnamed.find(place)
    names = {node: name for name, node in nodes.items()}
    with located('"thin_walls"'):
        thin_walls = _read_thin_walls(members.get("thin_walls"), unnamed)
    origin = _read_origin(members.get("origin"))
    return Grid(cells, costs, names, scale, unknown, origin, thin_walls)


def _read_thin_walls(value: Any, grid: Grid) -> ThinWalls | None:
    if value is None:
        return None
    lengths = [len(expect(row, str, "each row")) for row in expect(value, list, "this")]
    if lengths != [grid.columns] * grid.rows:
        raise InputError(f"there must be {grid.rows} rows of {grid.columns} characters")
    meanings = {symbol: bits for bits, symbol in enumerate(_SIDES)}
    advice = "use | for a wall to its right, _ for one below it, J for both and . for neither"
    bits = Drawing(to_codes(value)).translate(meanings, advice)
    return packed(bits & RIGHT != 0, bits & BELOW != 0)


def _read_origin(value: Any) -> Pose:
    if value is None:
        return NO_OFFSET
    if len(expect(value, list, '"origin"')) != 3:
        raise InputError('"origin" must be [x, y, yaw]')
    x, y, yaw = (number(each, 'each of "origin"', -MAX_COST) for each in value)
    return x, y, yaw


def _cell_width(cost_count: int) -> int:
    width = 1
    while _BASE**width < cost_count:
        width += 1
    return width


def _read_cells(rows: list[Any], cost_count: int) -> tuple[Ints, Bools | None]:
    width = _cell_width(cost_count)
    length = len(expect(rows[0], str, "row 0")) if rows else 0
    check_grid_size(len(rows), length // width)
    for index, row in enumerate(rows):
        if len(expect(row, str, f"row {index}")) != length or length % width:
            expected = length - length % width
            raise InputError(f"row {index} has {len(row)} characters, not {expected}")
    drawing = Drawing(to_codes(rows))
    meanings = {digit: value for digit, value in _MEANINGS.items() if value < cost_count}
    digits = drawing.translate(meanings, _ADVICE)
    cells = digits if width == 1 else _join_digits(digits, width, cost_count)
    unknown = (drawing.codes[:, ::width] == ord(_UNKNOWN)) & (cells == WALL)
    return cells, unknown if unknown.any() else None


def _join_digits(digits: Ints, width: int, cost_count: int) -> Ints:
    cells: Ints = np.zeros(digits[:, ::width].shape, np.uint32)
    for place in range(width):
        cells = cells * _BASE + digits[:, place::width]
    if cells.max() >= cost_count:
        raise InputError(f'row {cells.max(axis=1).argmax()} has a cost not in "other_costs"')
    return cells.astype(np.min_scalar_type(cost_count - 1))
