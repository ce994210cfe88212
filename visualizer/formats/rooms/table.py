"""A line for each room: pyamaze's CSV, others with headings, and micromouse's `x y N E S W`."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.rooms import records
from visualizer.formats.rooms.maze import Maze
from visualizer.formats.source import Source
from visualizer.formats.text.page import Fit
from visualizer.world.arrays import Ints

_SEPARATORS = str.maketrans(dict.fromkeys("()[],;|\"'", " "))
_BARE_ROW = re.compile(r"\s*\d+\s+\d+(\s+[01]){4}\s*")
_FLAGS = {"0": 0, "1": 1, "false": 0, "true": 1, "0.0": 0, "1.0": 1}
_HEAD_LINES = 20


def find(source: Source) -> Maze | None:
    lines = source.lines
    head = [line[:200].translate(_SEPARATORS).lower() for line in lines[:_HEAD_LINES]]
    for index, line in enumerate(head):
        if maze := _under_headings(lines, index, line.split()):
            return replace(maze, remarks=(*maze.remarks, *skipped(lines, _filled(head[:index]))))
    first = next((index for index, line in enumerate(head) if _BARE_ROW.fullmatch(line)), None)
    if first is None or len(_filled(head[:first])) > 2:
        return None
    return _without_headings(lines, first, _filled(head[:first]))


def _filled(lines: Sequence[str]) -> list[int]:
    return [index for index, line in enumerate(lines) if line.strip()]


def _under_headings(lines: Sequence[str], index: int, names: list[str]) -> Maze | None:
    if names[:1] == ["cell"] and 1 < len(names) < 5 and set(names[1:]) <= set("ewns"):
        raise InputError(f"line {index + 1}: a table of rooms needs the columns E, W, N and S")
    if len(names) < 5 or not records.four_sides(names):
        return None
    # A place such as "(1, 2)" is two values.
    names = [
        part for name in names for part in (("i", "j") if name in records.PLACE_NAMES else [name])
    ]
    axes = next((pair for pair in records.AXES if set(pair) <= set(names)), None)
    flags = records.four_sides(["" if axes and name in axes else name for name in names])
    if not (axes and flags):
        return None
    values = _values(lines, index + 1, len(names), [*map(names.index, axes), *flags])
    are_walls = records.says_wall(names[flags[0]])
    if names == ["i", "j", "e", "w", "n", "s"]:  # pyamaze
        are_walls = False
    return records.lay_out(values[:, :2], values[:, 2:] != 0, True, are_walls).maze


def _without_headings(lines: Sequence[str], first: int, titles: list[int]) -> Maze | None:
    """It is a maze only if it lists every room of a rectangle, and they agree."""
    try:
        values = _values(lines, first, 6, [1, 0, 2, 3, 4, 5])
    except InputError:
        return None
    is_long = len(values) > _HEAD_LINES and len(np.unique(values[:, :2], axis=0)) == len(values)
    try:
        maze = records.lay_out(values[:, :2], values[:, 2:] != 0, True, None).maze
    except InputError:
        if is_long and np.prod(np.ptp(values[:, :2], axis=0) + 1) < 1.2 * len(values):
            raise
        return None
    if min(maze.walls.shape) < 2:
        return None
    remarks = "Each line is x, y and the sides north, east, south and west.", *maze.remarks
    fit = Fit.SURE if len(values) > 4 else Fit.LIKELY
    return replace(maze, remarks=(*remarks, *skipped(lines, titles)), fit=fit)


def _values(lines: Sequence[str], first: int, count: int, columns: list[int]) -> Ints:
    """Those columns, of which the first two are the place."""
    rows = []
    for number, line in enumerate(lines[first:], first + 1):
        if not (texts := line.translate(_SEPARATORS).lower().split()):
            continue
        try:
            if len(texts) != count:
                raise ValueError
            place = int(texts[columns[0]][:9]), int(texts[columns[1]][:9])
            rows.append((*place, *[_FLAGS[texts[column]] for column in columns[2:]]))
        except (ValueError, KeyError):
            raise InputError(
                f"line {number}: {quoted(line.strip())} is not a room's place and its four sides"
            ) from None
    if not rows:
        raise InputError("there are no rooms below the headings")
    return np.array(rows)
