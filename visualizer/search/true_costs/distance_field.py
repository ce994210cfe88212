"""Every cell's true distance to the targets. It is plain arrays, so a job can send it back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.problems import pose
from visualizer.search.true_costs.truth import Truth
from visualizer.world.arrays import Bools
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

_STILL = 4  # the middle of the nine cells round a cell, in reading order
_LARGE = 1_000_000  # cells, from which single precision halves what has to be sent


@dataclass(frozen=True, eq=False)
class DistanceField:
    """Each array has a value for each node of a grid."""

    distances: NDArray[np.floating]  # ∞ where no target can be reached
    ways: NDArray[np.uint8]
    is_on_best_path: Bools  # from the start
    farthest: float

    def distance(self, node: int) -> float:
        return float(str(self.distances[node]))  # with no more digits than it has

    def way(self, node: int) -> tuple[int, int]:
        """The rows down and columns right of a best move; none from a target or a dead end."""
        down, across = divmod(self.ways.item(node), 3)
        return down - 1, across - 1


def field_scene(scene: Scene) -> Scene:
    """The scene with only those settings that the field depends on."""
    rules = scene.settings
    return scene.with_searches([Settings(moves=rules.moves, cut_corners=rules.cut_corners)])


def distance_field(scene: Scene, progress: Progress = unwatched) -> DistanceField:
    grid, problem = grid_of(scene), pose(field_scene(scene))
    truth = Truth(problem, part_of(progress, 0, 0.3), whole_map=True)
    nodes, left = truth.space.nodes, truth.at_most / problem.scale
    farthest = float(left.max(where=left < np.inf, initial=0))
    is_short = grid.size > _LARGE and farthest < float(np.finfo(np.float32).max)
    distances: NDArray[np.floating] = np.full(grid.size, np.inf, "f4" if is_short else "f8")
    distances[nodes] = left
    goes_on = truth.onward >= 0
    here, there = nodes[goes_on], nodes[truth.onward[goes_on]]
    down = there // grid.columns - here // grid.columns
    ways = np.full(grid.size, _STILL, np.uint8)
    ways[here] = _STILL + 3 * down + (there - here - down * grid.columns)
    best = np.zeros(grid.size, bool)
    if scene.closed_end is None:
        best[nodes[truth.on_best_paths(part_of(progress, 0.7, 0.95))]] = True
    return DistanceField(distances, ways, best, farthest)
