"""What a map itself says of which symbol is the wall."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.world import regions
from visualizer.world.arrays import Bools
from visualizer.world.grid import Grid


def given_ends(proposal: Proposal) -> list[int]:
    """The cells that the user asks to start and end on."""
    nodes: list[int] = []
    if ends := proposal.reading.ends:
        board = Grid(np.ones(proposal.symbols.codes.shape, np.uint8)).in_units(proposal.reading.xy)
        for end in ends:
            with suppress(InputError):
                nodes.append(board.locate(end))
    return nodes


def marked_ends(proposal: Proposal) -> list[int]:
    codes = proposal.meaning("start", "target")
    return list(map(int, proposal.symbols.nodes(codes)[:300])) if codes else []


def underfoot(proposal: Proposal) -> set[int]:
    """The symbols that the user's endpoints stand on."""
    return {proposal.symbols.codes.item(node) for node in given_ends(proposal)}


def is_walked_on(proposal: Proposal, codes: Sequence[int]) -> bool:
    """Whether what is usually the wall must be floor, since the endpoints stand on it.

    One mistyped endpoint proves nothing, and neither do two corners of a maze's outer wall.
    """
    given, marks = given_ends(proposal), proposal.meaning("start", "target")
    under = underfoot(proposal) - set(marks)
    if not under or not under <= set(codes) or len(ends := {*given, *marked_ends(proposal)}) < 2:
        return False
    if len(given) < 2 and not is_beside(proposal.symbols.mask(codes), sorted(ends - {*given})):
        return False
    cells = proposal.symbols.mask(codes)
    is_outer_wall = border_share(cells) > 0.9 and not cells[1:-1, 1:-1].mean() > 0.7
    return not is_outer_wall and joins(cells, given if len(given) > 1 else sorted(ends))


def border_share(cells: Bools) -> float:
    """Of the border. A map under 5×5 has too little inside to be said to have one."""
    if min(cells.shape) < 5:
        return 0
    return float(np.concatenate([cells[0], cells[-1], cells[1:-1, 0], cells[1:-1, -1]]).mean())


def joins(cells: Bools, ends: Sequence[int]) -> bool:
    """Whether those cells lead from the first of the ends to another."""
    cells = cells.copy()
    cells.flat[list(ends)] = True
    return bool(np.isin(ends[1:], regions.of_cells(cells, ends[0])).any())


def beside(cells: Bools, node: int) -> set[tuple[int, int]]:
    row, column = divmod(node, cells.shape[1])
    around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    rows, columns = cells.shape
    return {(r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns and cells[r, c]}


def is_beside(cells: Bools, nodes: Sequence[int]) -> bool:
    return all(beside(cells, node) for node in nodes)


def is_enclosure(cells: Bools, ends: Sequence[int]) -> bool:
    """Whether they run all round the border. From 5×5 up, an endpoint may be a door in it."""
    if min(cells.shape) < 3:
        return False
    sides = [cells[:2], cells[:-3:-1], cells.T[:2], cells.T[:-3:-1]]
    if any(len(edge) - np.count_nonzero(edge) > len(ends) for edge, _ in sides):
        return False
    doors = np.zeros_like(cells)
    if min(cells.shape) >= 5:
        doors.flat[list(ends)] = True
    door_sides = [doors[0], doors[-1], doors.T[0], doors.T[-1]]
    return all(
        (edge | (door & ~inside)).all()
        for (edge, inside), door in zip(sides, door_sides, strict=True)
    )


def is_thin(cells: Bools) -> bool:
    """Whether they nowhere make a 2×2 block, as the walls of a maze do not."""
    pairs = cells[:-1] & cells[1:]
    return not (pairs[:, :-1] & pairs[:, 1:]).any()
