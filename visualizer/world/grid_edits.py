"""The changes that people make to a board. S and T can never be walled over or lost."""

from dataclasses import replace

import numpy as np

from visualizer.world.arrays import Ints
from visualizer.world.grid import FREE, WALL, Cell, Grid
from visualizer.world.scene import Scene


def blank(rows: int, columns: int) -> Scene:
    grid = Grid.empty(rows, columns)
    start = grid.node(rows // 2, columns // 6) if columns > 1 else 0
    target = grid.node(rows // 2, columns - 1 - columns // 6) if columns > 1 else rows - 1
    return Scene(replace(grid, names={start: "S", target: "T"}), start, (target,))


def grid_of(scene: Scene) -> Grid:
    assert isinstance(scene.world, Grid)
    return scene.world


def stroke(grid: Grid, here: Cell, there: Cell, thickness: int = 1) -> Ints:
    """The cells on a line, each sharing a side with the next so that nothing slips through."""
    count = max(abs(there[0] - here[0]), abs(there[1] - here[1])) + 1
    rows, columns = (np.rint(np.linspace(a, b, count)) for a, b in zip(here, there, strict=True))
    rows, columns = np.append(rows, rows[1:]), np.append(columns, columns[:-1])
    brush = np.arange(thickness) - thickness // 2
    rows, columns = np.broadcast_arrays(
        rows[:, None, None] + brush[:, None], columns[:, None, None] + brush
    )
    inside = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
    return np.asarray(rows[inside] * grid.columns + columns[inside], np.int64)


def painted(scene: Scene, nodes: Ints, cost: float) -> Scene:
    """The scene with those cells at that cost, or the very same scene if nothing changes."""
    grid = grid_of(scene)
    if cost == WALL:
        nodes = nodes[~np.isin(nodes, scene.ends)]
    elif cost != FREE:  # only erasing removes a wall
        nodes = nodes[grid.cells.reshape(-1)[nodes] != WALL]
    if grid.is_painted(nodes, cost):
        return scene
    return replace(scene, world=grid.painted(nodes, cost))


def without_walls(scene: Scene) -> Scene:
    grid = grid_of(scene)
    is_clear = grid.cells.all() and (grid.thin_walls is None or not grid.thin_walls.any())
    return scene if is_clear else replace(scene, world=grid.without_walls())
