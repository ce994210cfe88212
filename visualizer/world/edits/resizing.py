"""Adding rows and columns to a board, or cutting them off."""

from dataclasses import replace
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.world import thin_walls
from visualizer.world.grid import FREE, WALL, Cell, Grid
from visualizer.world.kinds import grid_of
from visualizer.world.limits import check_grid_size
from visualizer.world.scene import Scene

# The halves of the change that go above the map, and to its left.
ANCHORS = {
    "top left": (0, 0),
    "centre": (1, 1),
    "top right": (0, 2),
    "bottom left": (2, 0),
    "bottom right": (2, 2),
}


def resized(scene: Scene, size: Cell, anchor: str = "top left") -> tuple[Scene, list[str]]:
    """With sentences on what was lost or moved. New cells are floor, or on a ROS map unknown."""
    check_grid_size(*size)
    old = grid_of(scene)
    if size == old.cells.shape:
        return scene, []
    down, across = (
        int((new - was) * halves / 2)  # towards zero, so that resizing back undoes it
        for new, was, halves in zip(size, old.cells.shape, ANCHORS[anchor], strict=True)
    )
    grid = _shifted_grid(old, size, (down, across))

    def cell_of(node: int) -> Cell:
        row, column = old.cell(node)
        return row + down, column + across

    moved = {
        node: grid.node(row, column)
        for node in (*old.names, *scene.ends, *scene.dots)
        for row, column in [cell_of(node)]
        if 0 <= row < grid.rows and 0 <= column < grid.columns
    }
    remarks, targets = [], tuple(moved[node] for node in scene.targets if node in moved)
    start = None if scene.start is None else moved.get(scene.start)
    if start is None and scene.start is not None:
        start = _free_cell_near(grid, cell_of(scene.start), targets)
        remarks.append(f"The start was cut off, and is now at {grid.place(start)}.")
    if lost := len(scene.targets) - max(len(targets), bool(scene.targets)):
        remarks.append(f"Targets cut off: {lost}.")
    if scene.targets and not targets:
        targets = (_free_cell_near(grid, cell_of(scene.targets[0]), (start,)),)
        remarks.append(f"The target was cut off, and is now at {grid.place(targets[0])}.")
    names = {moved.get(node): name for node, name in old.names.items()}
    kept = {node: name for node, name in names.items() if node is not None}
    if lost := len({*old.names.values()} - {*kept.values(), "S", "T"}):
        remarks.append(f"Named cells cut off: {lost}.")
    grid = replace(grid, names=kept)
    if start is not None and {"S", "T"} & {*old.names.values()} - {*kept.values()}:
        grid = replace(grid, names={start: "S", **kept}).with_ends_named(start, targets)
    dots = tuple(moved[node] for node in scene.dots if node in moved)
    return replace(scene, world=grid, start=start, targets=targets, dots=dots, logs={}), remarks


def _shifted_grid(old: Grid, size: Cell, by: Cell) -> Grid:
    grid = replace(old, cells=_shifted(old.cells, size, by, WALL if old.has_scale else FREE))
    if old.has_scale or old.unknown is not None:
        was = np.zeros(old.cells.shape, bool) if old.unknown is None else old.unknown
        unknown = _shifted(was, size, by, old.has_scale)
        grid = replace(grid, unknown=unknown if unknown.any() else None)
    if old.has_scale and (corner := (-by[1], size[0] - by[0])) != (0, old.rows):
        grid = replace(grid, origin=(*old.frame.metres(*corner), old.origin[2]))
    if old.thin_walls is not None:  # the old outer wall stays, so no way is opened round the maze
        upright, level = thin_walls.with_outline(old.thin_walls)
        right = _shifted(upright, size, (by[0], by[1] - 1), False)
        below = _shifted(level, size, (by[0] - 1, by[1]), False)
        grid = replace(grid, thin_walls=thin_walls.packed(right, below))
    return grid


def _shifted(values: Any, size: Cell, by: Cell, new: int) -> Any:
    result = np.full(size, new, values.dtype)
    kept = values[max(-by[0], 0) : size[0] - by[0], max(-by[1], 0) : size[1] - by[1]]
    result[max(by[0], 0) :, max(by[1], 0) :][: kept.shape[0], : kept.shape[1]] = kept
    return result


def _free_cell_near(grid: Grid, cell: Cell, taken: tuple[int | None, ...]) -> int:
    free = grid.passable != WALL
    free.put([node for node in taken if node is not None], False)
    if not free.any():
        raise InputError("that size leaves no free cell for an endpoint")
    gaps = np.abs(np.arange(grid.columns, dtype=np.int16) - np.int16(cell[1]))
    columns = np.where(free, gaps, np.int16(2**15 - 1)).argmin(axis=1)  # the nearest in each row
    rows = np.flatnonzero(free.any(axis=1))
    row = int(rows[np.hypot(rows - cell[0], columns[rows] - cell[1]).argmin()])
    return grid.node(row, int(columns[row]))
