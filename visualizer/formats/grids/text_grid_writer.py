"""Writes the plain text grid."""

from collections import Counter
from dataclasses import replace

import numpy as np

from visualizer.formats.grids.characters import to_rows
from visualizer.formats.grids.marking import endpoint_marks, reads_back
from visualizer.formats.kinds import Part
from visualizer.formats.losses import Written, losses
from visualizer.world.grid import WALL, Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

_SYMBOLS = np.frombuffer(b"#.23456789", np.uint8)


def write(scene: Scene) -> Written:
    marked, marks, lost = endpoint_marks(scene)
    grid = grid_of(marked)
    digits = np.clip(np.rint(grid.cost_table), 1, 9).astype(np.uint8)
    digits[WALL] = WALL
    if grid.cells.max() > 9:
        lost.append("A text grid holds the costs 1 to 9 only: others are rounded to the nearest.")
    cells = digits[grid.cells]

    letters = _usable_names(grid) | marks
    text = _draw(Grid(cells), letters)
    # A name can be taken for an endpoint (E with no T), and a row of names for a title.
    if letters != marks and not reads_back(text, replace(marked, world=Grid(cells))):
        letters, text = marks, _draw(Grid(cells), marks)
    holds: list[Part] = ["terrain", "endpoints"]
    if grid.names.items() <= letters.items():
        holds.append("names")
    return Written(text, lost + losses(scene, "A text grid", holds))


def _usable_names(grid: Grid) -> dict[int, str]:
    uses = Counter(grid.names.values())
    return {
        node: name
        for node, name in grid.names.items()
        if len(name) == 1 and name.isalpha() and name.upper() not in ("S", "T")
        if uses[name] == 1 and grid.cost(node) == 1
    }


def _draw(grid: Grid, letters: dict[int, str]) -> str:
    rows = to_rows(_SYMBOLS[grid.cells])
    for node, letter in letters.items():
        row, column = grid.cell(node)
        rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return "\n".join([*rows, ""])
