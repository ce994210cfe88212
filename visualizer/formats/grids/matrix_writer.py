"""Writes a grid as a CSV matrix."""

import numpy as np

from visualizer.formats.grids.marking import endpoint_marks, reads_back
from visualizer.formats.losses import Written, losses
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene


def write(scene: Scene) -> Written:
    marked, marks, lost = endpoint_marks(scene)
    grid = grid_of(marked)
    lost += losses(scene, "A matrix", holds=("terrain", "endpoints"))
    wall, free = ("0", "1") if grid.has_terrain else ("1", "0")
    numbers = _draw(grid, marks, wall, free)
    if reads_back(numbers, marked):
        return Written(numbers, lost)
    # Some boards would be misread as numbers alone: a ring of free cells, a lone 2 and 3.
    symbols = _draw(grid, marks, "#", ".")
    if reads_back(symbols, marked):
        lost.append("Walls are # and free cells are dots, as numbers would open as another map.")
        return Written(symbols, lost)
    lost.append("A matrix cannot hold this board so that it opens the same: save it as .json.")
    return Written(numbers, lost)


def _draw(grid: Grid, marks: dict[int, str], wall: str, free: str) -> str:
    texts = np.array([wall, free, *(str(plain(cost)) for cost in grid.costs[2:])], object)
    lines = []
    for row in range(grid.rows):
        values = texts[grid.cells[row]].tolist()
        for node, mark in marks.items():
            if node // grid.columns == row:
                values[node % grid.columns] = mark
        lines.append(",".join(values) + "\n")
    return "".join(lines)
