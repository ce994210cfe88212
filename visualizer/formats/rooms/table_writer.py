"""Writes a maze of rooms as a table, with a line for each room."""

from visualizer.formats.losses import Written, losses
from visualizer.formats.rooms.drawing_writer import closed_sides
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene


def write(scene: Scene) -> Written:
    """As pyamaze has it: rooms count from 1, and 1 is a way through."""
    grid = grid_of(scene)
    upright, level, lost = closed_sides(grid)
    closed = upright[:, 1:] * 8 + upright[:, :-1] * 4 + level[:-1] * 2 + level[1:]
    ways = [",".join(f"{15 - bits:04b}") for bits in range(16)]
    lines = [
        f'"({row}, {column})",{ways[bits]}\n'
        for column, rooms in enumerate(closed.T.tolist(), 1)
        for row, bits in enumerate(rooms, 1)
    ]
    lost += losses(scene, "A table of rooms", holds=())
    return Written("  cell  ,E,W,N,S\n" + "".join(lines), lost)
