"""The changes that people make to a board. S and T can never be walled over or lost."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from visualizer.world import regions
from visualizer.world.arrays import Bools, Ints
from visualizer.world.edits.brush import Block
from visualizer.world.grid import FREE, WALL, Cell, Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene


def blank(rows: int, columns: int) -> Scene:
    grid = Grid.empty(rows, columns)
    start = grid.node(rows // 2, columns // 6) if columns > 1 else 0
    target = grid.node(rows // 2, columns - 1 - columns // 6) if columns > 1 else rows - 1
    return Scene(replace(grid, names={start: "S", target: "T"}), start, (target,))


def painted(scene: Scene, nodes: Ints, cost: float) -> Scene:
    """The scene with those cells at that cost, or the very same scene if nothing changes."""
    if cost == WALL:
        nodes = nodes[~np.isin(nodes, scene.ends)]
    elif cost != FREE:  # only erasing removes a wall
        nodes = nodes[grid_of(scene).cells.reshape(-1)[nodes] != WALL]
    return _with_cost(scene, nodes, cost)


def painted_blocks(scene: Scene, blocks: Iterable[Block], cost: float) -> Scene:
    area = np.zeros(grid_of(scene).cells.shape, bool)
    for block in blocks:
        area[block] = True
    return _painted_area(scene, area, cost)


def filled(scene: Scene, cell: Cell, cost: float) -> Scene:
    """It spreads over the cells that are like that one and share a side, up to any thin wall."""
    grid = grid_of(scene)
    if not (0 <= cell[0] < grid.rows and 0 <= cell[1] < grid.columns):
        return scene
    alike, node = grid.cells == grid.cells[cell], grid.node(*cell)
    if grid.unknown is not None:
        alike &= grid.unknown == grid.unknown[cell]
    area, walls = np.zeros_like(alike), grid.thin_walls
    nodes = regions.of_cells(alike, node) if walls is None else regions.of_rooms(alike, walls, node)
    area.reshape(-1)[nodes] = True
    return _painted_area(scene, area, cost)


def _painted_area(scene: Scene, area: Bools, cost: float) -> Scene:
    """As `painted`, for more cells than are worth listing."""
    if cost == WALL:
        area.put(scene.ends, False)
    elif cost != FREE:
        area &= grid_of(scene).cells != WALL
    return _with_cost(scene, area.reshape(-1), cost)


def _with_cost(scene: Scene, nodes: Ints | Bools, cost: float) -> Scene:
    grid = grid_of(scene)
    are_known = grid.unknown is None or not grid.unknown.reshape(-1)[nodes].any()
    if are_known and (grid.cost_table == cost)[grid.cells.reshape(-1)[nodes]].all():
        return scene
    return replace(scene, world=grid.painted(nodes, cost))


def without_walls(scene: Scene) -> Scene:
    grid = grid_of(scene)
    if grid.cells.all() and (grid.thin_walls is None or not grid.thin_walls.any()):
        return scene
    thin = None if grid.thin_walls is None else np.zeros_like(grid.thin_walls)
    cleared = replace(grid, cells=grid.cells.clip(min=FREE), unknown=None, thin_walls=thin)
    return replace(scene, world=cleared)
