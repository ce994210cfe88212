"""Reads a matrix of numbers: walls and free cells, or terrain costs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.cell_table import CellTable, read_cell_table
from visualizer.formats.grids.letters import Lettering, read_letters
from visualizer.formats.messages import quoted
from visualizer.formats.text.decimals import read_numbers
from visualizer.world.arrays import Bools, Floats
from visualizer.world.grid import Grid
from visualizer.world.limits import MAX_COST, MAX_SIDE, check_grid_size
from visualizer.world.scene import Scene


class _Reading(NamedTuple):
    costs: Floats  # of each of the table's texts, with 0 for a wall
    wall: int | None
    remarks: list[str]


def read_lines(lines: Sequence[str], separator: str, wall: int | None) -> Scene:
    table, remarks = read_cell_table(lines, separator)
    check_grid_size(*table.codes.shape)
    # Titles and labels are among the texts too, but no cell refers to them.
    texts = [
        text if count else ""
        for text, count in zip(table.texts, table.counts.tolist(), strict=True)
    ]
    numbers = read_numbers(texts, separator, table.first_place)
    walls = _wall_symbols(table, texts)
    letters = _letter_codes(table, texts, numbers, walls)
    nodes_of = {texts[code]: np.flatnonzero(table.codes == code) for code in letters}
    ends = read_letters(nodes_of, table.place)

    if walls or "." in texts:
        reading = _read_symbols(texts, numbers, walls)
    elif not letters and (marked := _number_markers(table, numbers)):
        ends = marked
        reading = _read_zeros_and_ones(table, numbers, ends, wall)
    elif np.isin(numbers[~np.isnan(numbers)], (0, 1)).all():
        reading = _read_zeros_and_ones(table, numbers, ends, wall)
    else:
        reading = _read_costs(numbers, ends, wall)
    if ends.start is None and _is_like_adjacency_matrix(table, numbers):
        remarks.append("If this is the adjacency matrix of a graph, list its edges instead.")

    # The costs of the few texts are coded once, as a small grid, and every cell looks one up.
    palette = Grid.from_costs(np.resize(reading.costs, (1 + len(texts) // MAX_SIDE, MAX_SIDE)))
    grid = Grid(palette.cells.reshape(-1)[table.codes], palette.costs, ends.names)
    remarks = [*reading.remarks, *ends.remarks, *remarks]
    return Scene(grid, ends.start, ends.targets, remarks=tuple(remarks), wall_value=reading.wall)


def _wall_symbols(table: CellTable, texts: list[str]) -> list[str]:
    if "#" in texts:
        return ["#"]
    crosses = [cross for cross in "Xx" if table.counts[ord(cross)] > 1]
    if crosses or not table.has_blank_floor:
        return crosses
    return [symbol for symbol in "1Xx" if symbol in texts][:1]


def _letter_codes(
    table: CellTable, texts: list[str], numbers: Floats, walls: list[str]
) -> list[int]:
    """The texts that are letters, having checked that all the others are costs or symbols."""
    for code in np.flatnonzero((numbers < 0) | (numbers > MAX_COST)).tolist():
        raise InputError(
            f"{table.first_place(code)}: {quoted(texts[code])} is not a cost; "
            f"a cost is positive and at most {MAX_COST:g}, and 0 is a wall"
        )
    others = np.flatnonzero(np.isnan(numbers)).tolist()
    letters = [code for code in others if texts[code] not in ("", ".", *walls)]
    for code in letters:
        if len(texts[code]) > 1 or not texts[code].isalpha():
            place = table.first_place(code)
            raise InputError(f"{place}: {quoted(texts[code])} is not a number or a letter")
    return letters


def _number_markers(table: CellTable, numbers: Floats) -> Lettering | None:
    """The endpoints, if a single 2 and a single 3 stand among 0s and 1s."""
    if any(table.counts[numbers == marker].sum() != 1 for marker in (2, 3)):
        return None
    if not np.isin(numbers[~np.isnan(numbers)], (0, 1, 2, 3)).all():
        return None
    start, target = (int(table.find(numbers == marker)[0]) for marker in (2, 3))
    return Lettering({}, start, (target,), ["The one 2 is the start and the one 3 is the target."])


def _read_symbols(texts: list[str], numbers: Floats, walls: list[str]) -> _Reading:
    costs = np.where(numbers > 0, numbers, 1.0)
    costs[[texts.index(symbol) for symbol in walls]] = 0
    zero = ", and 0 is free" if (numbers == 0).any() else ""
    remark = f"Read as a matrix in which {' or '.join(walls) or '#'} is a wall{zero}."
    return _Reading(costs, None, [remark])


def _read_zeros_and_ones(
    table: CellTable, numbers: Floats, ends: Lettering, wall: int | None
) -> _Reading:
    reason = ""
    if wall is None:
        wall = 0 if _is_maze_in_zeros((numbers == 0)[table.codes], ends) else 1
        reason = "" if wall else ", as the 0s draw a border and thin walls"
    remark = f"Read as a matrix in which {wall} is a wall{reason}; --wall {1 - wall} flips that."
    return _Reading(np.where(numbers == wall, 0.0, 1.0), wall, [remark])


def _read_costs(numbers: Floats, ends: Lettering, wall: int | None) -> _Reading:
    wall = wall or 0
    costs = np.where(numbers == wall, 0.0, np.where(numbers > 0, numbers, 1.0))
    remarks = [f"Read as terrain costs, with {wall} as the wall; --wall {1 - wall} flips that."]
    if not ends.names and (numbers == 0).any() and np.isin(numbers[numbers > 1], (2, 3)).all():
        remarks.append("2 and 3 are costs here: they mark the endpoints if there is one of each.")
    return _Reading(costs, wall, remarks)


def _is_maze_in_zeros(zeros: Bools, ends: Lettering) -> bool:
    """Whether 0s run all round the border, and nowhere make a 2×2 block."""
    if min(zeros.shape) < 3:
        return False
    sides = [zeros[:2], zeros[:-3:-1], zeros.T[:2], zeros.T[:-3:-1]]
    # In a maze of any size, an endpoint in the border is a door to a corridor.
    doors = np.zeros_like(zeros)
    if min(zeros.shape) >= 5:
        doors.flat[[node for node in (ends.start, *ends.targets) if node is not None]] = True
    door_sides = [doors[0], doors[-1], doors.T[0], doors.T[-1]]
    for (edge, inside), door in zip(sides, door_sides, strict=True):
        if not (edge | (door & ~inside)).all():
            return False
    pairs = zeros[:-1] & zeros[1:]
    return not (pairs[:, :-1] & pairs[:, 1:]).any()


def _is_like_adjacency_matrix(table: CellTable, numbers: Floats) -> bool:
    codes = table.codes
    if len(codes) < 3 or codes.shape[0] != codes.shape[1] or numbers[codes.diagonal()].any():
        return False
    return bool((numbers > 0).any()) and np.array_equal(codes, codes.T)
