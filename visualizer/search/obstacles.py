"""Why an algorithm cannot serve a scene, and what would mend that."""

from dataclasses import replace

from visualizer.search.algorithm import Obstacle
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def use_astar(scene: Scene, reason: str) -> Obstacle:
    return Obstacle(reason, "Use A*", lambda: scene.using(algorithm="astar"))


def unless_plain_grid(title: str, scene: Scene, jumps: bool = False) -> Obstacle | None:
    """A plain grid has 8 moves and no terrain."""
    grid = scene.world
    if not isinstance(grid, Grid):
        return use_astar(scene, f"{title} works on grids only; A* serves any map")
    if jumps and grid.thin_walls is not None:
        reason = f"{title} needs walls that fill whole cells; A* serves a maze of rooms"
        return use_astar(scene, reason)
    if jumps and len(scene.targets) > 1:
        return use_astar(scene, f"{title} aims its jumps at one target; A* serves several")
    if grid.has_terrain:
        reason = f"{title} needs every free cell to cost the same; A* serves terrain"

        def levelled() -> Scene:
            return replace(scene, world=replace(grid, cells=grid.cells.clip(max=1)))

        return Obstacle(reason, "Remove the terrain", levelled)
    if scene.settings.moves != 8:
        reason = f"{title} needs 8 moves, with diagonals"
        return Obstacle(reason, "Switch to 8 moves", lambda: scene.using(moves=8), " (--moves 8)")
    return None


def unless_reversible(scene: Scene) -> Obstacle | None:
    if scene.world.can_go_back:
        return None
    reason = "A search from both ends needs one known goal, and moves that can be taken back"
    return use_astar(scene, reason)
