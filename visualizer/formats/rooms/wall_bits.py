"""A number for each room, whose four lowest bits are its sides."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import listed, skipped
from visualizer.formats.rooms import sides
from visualizer.formats.rooms.maze import Ends, Maze
from visualizer.formats.source import Source
from visualizer.formats.text.page import HEAD, Fit
from visualizer.world.arrays import Bools, Ints
from visualizer.world.limits import check_grid_size

_MARGIN = " \t,;|\"'{}"
_SEPARATORS = str.maketrans(_MARGIN, " " * len(_MARGIN))
_ROW = re.compile(r"[0-9a-fA-Fx ]+")
_FLOAT = re.compile(r"(?<![\w.])\d(?:\d?\d?\.0+|(?:\.\d+)?e\+0[0-2])(?![\w.])")
_FOUR_BITS = re.compile(r"\b[01]{4}\b")
_PLACE = re.compile(r"""\D{0,20}(\d{1,4})['"]?\s*,\s*['"]?(\d{1,4})\D{0,3}""")
_EXIT = re.compile(r"\W*(exit|end|goal|target|finish)", re.I)
_ROUTE = re.compile(r"[NESW]+")
_SAMPLE_LINES = 40
_FEW, _BEYOND_CHANCE = 12, 30  # rooms
_DIGITS = np.array([int(chr(c), 16) if chr(c) in "0123456789abcdef" else 0 for c in range(128)])


def find(source: Source) -> Maze | None:
    head = source.text[:HEAD].lower()
    if len(set(head) & set("0123456789abcdef")) < 3 and not _FOUR_BITS.search(head):
        return None
    try:
        lines = source.page.lines
    except InputError:  # another reader can say what is wrong with it
        return None
    if not begins_well(lines):
        return None
    check_grid_size(max(sum(map(bool, lines)) - _SAMPLE_LINES, 2), 1)
    if not (block := _block(lines)):
        return None
    numbers, others = block
    maze = from_numbers(numbers) if numbers.size < _BEYOND_CHANCE else None
    if maze or numbers.size >= _BEYOND_CHANCE:
        _refuse_uneven(lines, others, numbers.shape[1])
        maze = maze or from_numbers(numbers)
    return maze and _with_ends(maze, lines, others)


def begins_well(lines: Sequence[str]) -> bool:
    """Whether the rooms of the first rows agree on their walls."""
    sample = _block(lines[:_SAMPLE_LINES])
    return bool(sample and _agreeing(sample[0]))


def from_numbers(numbers: Ints) -> Maze | None:
    """None unless neighbours agree on their walls far too well for chance."""
    if (found := _agreeing(numbers)) is None:
        return None
    planes, order = found
    check_grid_size(*numbers.shape)
    is_sure, are_walls = numbers.size >= _FEW, sides.means_wall(planes)
    walls = planes if are_walls else ~planes
    # A small table may agree by luck, so it must also be a proper maze.
    is_proper = sides.gaps(planes) <= 2 * is_sure
    if not (numbers.size >= _BEYOND_CHANCE or (is_proper and (is_sure or sides.is_joined(walls)))):
        return None
    bits = [f"{side} {1 << bit}" for side, bit in zip(sides.COMPASS, order, strict=True)]
    remark = f"Each number adds up a room's {'walls' if are_walls else 'ways out'}: {listed(bits)}."
    remark += " Higher bits are left out." * bool(numbers.max() > 15)
    maze = sides.maze_of(walls)
    return replace(maze, remarks=(remark,), fit=Fit.SURE if is_sure else Fit.LIKELY)


def from_bytes(data: bytes) -> Maze | None:
    """A micromouse .maz file: a byte for each room, column by column from the bottom left."""
    side = {256: 16, 1024: 32}.get(len(data))
    if side is None or data.count(b"\n") + sum(byte >= 32 for byte in data) == len(data):
        return None
    planes = _planes(np.frombuffer(data, np.uint8).reshape(side, side))
    return sides.maze_of(sides.best_turn(planes).of(planes))


def _planes(numbers: Ints) -> Bools:
    return np.array([numbers & 1 << bit != 0 for bit in range(4)])


def _agreeing(numbers: Ints) -> tuple[Bools, list[int]] | None:
    if min(numbers.shape) < 2 or numbers.min() < 0 or numbers.max() > 255:
        return None
    planes = _planes(numbers)
    if (planes.all(axis=(1, 2)) | ~planes.any(axis=(1, 2))).any():
        return None
    planes = planes[order := sides.best_order(planes)]
    # In terrain, a cell's bits are as like its own as they are like its neighbour's.
    unlike = min(np.count_nonzero(planes[side] != planes[side + 2]) for side in (0, 1))
    return (planes, order) if 8 * sides.disputes(planes) < unlike else None


def _values(line: str) -> Sequence[str]:
    """A row's numbers: a list if they are apart, else the string of their digits."""
    line = line.translate(_SEPARATORS).strip().lower()
    if "." in line or "+" in line:  # as numpy and spreadsheets write whole numbers
        line = _FLOAT.sub(lambda found: f"{float(found[0]):.15g}", line)
    if not _ROW.fullmatch(line):
        return ""
    return line.split() if " " in line else line * ("x" not in line)


def _block(lines: Sequence[str]) -> tuple[Ints, list[int]] | None:
    """The largest run of rows that are alike, and the indices of the other lines."""
    rows = {index: _values(line) for index, line in enumerate(lines) if line.strip(_MARGIN)}
    runs = groupby(rows, lambda index: (type(rows[index]), len(rows[index])))
    blocks = [list(run) for _, run in runs]
    if not blocks:
        return None
    block = max(blocks, key=lambda run: (len(run) - 1) * len(rows[run[0]]))
    texts = [rows.pop(index) for index in block]
    if min(len(texts), len(texts[0])) < 2:
        return None
    if isinstance(texts[0], str):
        codes = np.frombuffer("".join(map(str, texts)).encode(), np.uint8)
        return _DIGITS.astype(np.uint8)[codes].reshape(len(texts), -1), list(rows)
    distinct = set[str]().union(*texts)
    base = 10 if all(map(str.isdecimal, distinct)) else 16
    base = 2 if all(map(_FOUR_BITS.fullmatch, distinct)) else base
    try:
        number = {text: min(int(text[:9], base), 256) for text in distinct}
    except ValueError:
        return None
    return np.array([list(map(number.get, row)) for row in texts], np.int16), list(rows)


def _refuse_uneven(lines: Sequence[str], others: list[int], columns: int) -> None:
    for index in others:
        count = len(_values(lines[index]))
        if count > max(columns // 2, 2) and not _ROUTE.fullmatch(lines[index].strip(_MARGIN)):
            raise InputError(
                f"line {index + 1} stands apart from the rows of {columns} rooms, or is not as long"
            )


def _with_ends(maze: Maze, lines: Sequence[str], others: list[int]) -> Maze:
    """Below the rows may come the start and the target, and then a path as compass letters."""
    places = {i: found for i in others if (found := _PLACE.fullmatch(lines[i].strip(_MARGIN)))}
    places = dict(list(places.items())[-2:])
    routes = {i: lines[i].strip(_MARGIN) for i in others}
    routes = {i: text for i, text in routes.items() if places and _ROUTE.fullmatch(text)}
    rows, columns = maze.walls.shape
    if len(places) < 2:
        return replace(maze, remarks=(*maze.remarks, *skipped(lines, others)))
    if _EXIT.match(lines[min(places)]):
        places = dict(reversed(places.items()))
    ends = [(int(found[2]), int(found[1])) for found in places.values()]
    route, form = "".join(routes.values()), "x,y"
    way = route.count("S") - route.count("N"), route.count("E") - route.count("W")
    if route and way[::-1] == (ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]) != way:
        ends, form = [(column, row) for row, column in ends], "row,column"
    for index, (row, column) in zip(places, ends, strict=True):
        if row >= rows or column >= columns:
            raise InputError(f"line {index + 1}: that {form} is outside the {rows}×{columns} rooms")
    start, target = (row * columns + column for row, column in ends)
    rest = skipped(lines, [index for index in others if index not in places | routes])
    remarks = *maze.remarks, f"The start and the target follow as {form}.", *rest
    return replace(maze, remarks=remarks, fit=Fit.SURE, ends=(Ends(start, (target,)),))
