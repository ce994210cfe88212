"""Open ground: scattered walls, caves and hills."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from visualizer.world.grid import FREE, WALL
from visualizer.world.mazes.building import Building, moments

_SCATTERED = 0.28
_ROCK, _CAVE_ROUNDS = 0.46, 5
_LOWLAND, _HIGHEST_COST = 0.4, 9


def scatter(rows: int, columns: int, rng: Generator) -> Building:
    """Walls dropped on random cells."""
    building = Building.blank(rows, columns, FREE)
    turns = rng.random((rows, columns), np.float32) / _SCATTERED
    building.put(turns < 1, WALL, turns[turns < 1])
    return building


def caves(rows: int, columns: int, rng: Generator) -> Building:
    """Noise, smoothed in rounds: a cell becomes what most of the 3×3 cells round it are."""
    free = (rng.random((rows, columns), np.float32) > _ROCK).astype(np.uint8)
    sweep = np.linspace(0, 1, rows)[:, None]
    order = np.broadcast_to(moments(sweep / (_CAVE_ROUNDS + 1)), free.shape)
    for round_ in range(1, _CAVE_ROUNDS + 1):
        rimmed = np.pad(free, 1)
        threes = rimmed[:-2] + rimmed[1:-1] + rimmed[2:]
        smoothed = (threes[:, :-2] + threes[:, 1:-1] + threes[:, 2:] >= 5).astype(np.uint8)
        order = np.where(smoothed == free, order, moments((round_ + sweep) / (_CAVE_ROUNDS + 1)))
        free = smoothed
    return Building(free, order, WALL)


def terrain(rows: int, columns: int, rng: Generator) -> Building:
    """Hills that cost more the higher they are, raised from the lowest ground up."""
    breadth = 1.2 * max(rows, columns) ** 0.6
    height = _waves(rows, columns, breadth, rng) + 0.35 * _waves(rows, columns, breadth / 2.5, rng)
    plain, peak = np.quantile(height[:: 1 + rows // 256, :: 1 + columns // 256], [_LOWLAND, 1])
    rise = ((height - float(plain)) / max(float(peak - plain), 1e-6)).clip(0, 1)
    cells = FREE + np.ceil(rise * (_HIGHEST_COST - FREE)).astype(np.uint8)
    return Building(cells, moments(rise), FREE)


def _waves(rows: int, columns: int, breadth: float, rng: Generator) -> NDArray[np.float32]:
    """Random heights that far apart, with smooth slopes between them."""
    heights = rng.random((int(rows / breadth) + 3, int(columns / breadth) + 3), np.float32)
    for length in rows, columns:
        share, whole = np.modf(np.arange(length) / breadth + rng.random())
        eased = (share * share * (3 - 2 * share)).astype(np.float32)[:, None]
        before = whole.astype(int)
        heights = (heights[before] * (1 - eased) + heights[before + 1] * eased).T
    return heights
