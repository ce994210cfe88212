"""Writes a maze of rooms as a drawing."""

import numpy as np

from visualizer.formats.grids.characters import to_rows
from visualizer.formats.losses import Written, losses
from visualizer.world.arrays import Bools
from visualizer.world.grid import WALL, Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import with_outline


def write(scene: Scene) -> Written:
    grid = grid_of(scene)
    upright, level, lost = closed_sides(grid)
    codes = np.full((2 * grid.rows + 1, 4 * grid.columns + 1), ord(" "), np.uint8)
    codes[::2, :-1][level.repeat(4, axis=1)] = ord("-")
    codes[::2, ::4] = ord("+")
    codes[1::2, ::4][upright] = ord("|")
    marks = dict.fromkeys(scene.targets, "T")
    if scene.start is not None:
        marks[scene.start] = "S"
    if scene.start in scene.targets:
        lost.append("The start and the target share a room, so only the start is marked.")
    for node, mark in marks.items():
        codes[1::2, 2::4][grid.cell(node)] = ord(mark)
    lost += losses(scene, "A drawing of rooms", holds=["endpoints"])
    return Written("\n".join([*to_rows(codes), ""]), lost)


def closed_sides(grid: Grid) -> tuple[Bools, Bools, list[str]]:
    """The upright walls, the level ones, and what is lost by writing only those."""
    assert grid.thin_walls is not None
    upright, level = with_outline(grid.thin_walls)
    solid = grid.cells == WALL
    for side in upright[:, 1:], upright[:, :-1], level[1:], level[:-1]:
        side |= solid
    return upright, level, ["A solid cell becomes a room with four walls."] * bool(solid.any())
