"""A maze of rooms in characters: with lines if there is space, or else with _ and |."""

import numpy as np

from visualizer.world.arrays import Ints
from visualizer.world.grid import Grid
from visualizer.world.thin_walls import ThinWalls, with_outline

_POSTS = np.array(
    list(map(ord, " ╵╶└╷│┌├╴┘─┴┐┤┬┼"))
)  # by their arms: up 1, right 2, down 4, left 8


def has_space(grid: Grid, lines: int, width: int) -> bool:
    return grid.rows * (2 if 3 * grid.columns >= width else 1) < lines and 2 * grid.columns < width


def walled(rooms: Ints, walls: ThinWalls, lines: int, width: int) -> Ints:
    """Each room's character among its walls."""
    rows, columns = walls.shape
    upright, level = with_outline(walls)
    rooms = np.where(rooms == ord("."), ord(" "), rooms)
    if 2 * rows < lines:
        pitch = 4 if 4 * columns < width else 2
        codes = np.full((2 * rows + 1, pitch * columns + 1), ord(" "), np.uint32)
        codes[::2, :-1][level.repeat(pitch, axis=1)] = ord("─")
        codes[1::2, ::pitch][upright] = ord("│")
        down, right = np.pad(upright, ((1, 1), (0, 0))), np.pad(level, ((0, 0), (1, 1)))
        codes[::2, ::pitch] = _POSTS[
            down[:-1] + 2 * right[:, 1:] + 4 * down[1:] + 8 * right[:, :-1]
        ]
        codes[1::2, pitch // 2 :: pitch] = rooms
    else:
        codes = np.full((rows + 1, 3 * columns + 1), ord(" "), np.uint32)
        codes[:, :-1][level.repeat(3, axis=1)] = ord("_")
        codes[1:, ::3][upright] = ord("|")
        np.copyto(codes[1:, 1::3], rooms, "unsafe", where=rooms != ord(" "))
    return codes
