"""What the rest of the program knows about an algorithm."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from visualizer.search.frontier import Priority
from visualizer.search.log import Log, Search
from visualizer.search.problems import Problem, pose
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

Order = Priority | Literal["queue", "stack", "unknown"]  # in which the opened list is taken


@dataclass(frozen=True)
class Guarantee:
    text: str
    complete: bool = True  # it finds a path if there is one, given enough steps
    bound: float | None = None  # its path costs at most this many times the best
    fewest_moves: bool = False
    any_angle: bool = False  # it may beat the best path along the grid

    @property
    def optimal(self) -> bool:
        return self.bound == 1 and not self.any_angle


class Line(NamedTuple):
    role: str  # how the explanation of a step finds this line
    text: str


class Obstacle(NamedTuple):
    """Why an algorithm cannot serve a scene, and a scene that it can serve."""

    reason: str
    remedy: str
    fixed: Callable[[], Scene]
    option: str = ""  # the remedy on the command line


@dataclass(frozen=True, kw_only=True)
class Algorithm:
    name: str
    title: str
    key: str = ""  # in the window
    search: Callable[[Any, Log], Search]
    order: Callable[[Settings], Order]
    listing: str  # pseudocode: "role | text" per line; see `pseudocode`
    guarantee: Callable[[Problem], Guarantee]
    uses: tuple[str, ...]  # the settings that can change its trace, besides those of the moves
    pose: Callable[[Scene], Problem] = pose
    plain_grid_only: bool = False  # it needs 8 moves and no terrain
    step_limit: int | None = None
    two_sided: bool = False
    jumps: bool = False  # its nodes are few and far apart, and are drawn so
    drops_on_closing: bool = False  # closing a node empties the opened list
    rounds: Literal["depth", "f", None] = None  # what it bounds, if it restarts

    def pseudocode(self, settings: Settings) -> list[Line]:
        """The listing's lines. A role ending in `?condition` is there only under that condition."""
        test = settings.goal_test if "goal_test" in self.uses else "expand"
        holds = {"", test, "reopen" if settings.reopen else "no-reopen"}
        lines = []
        for row in self.listing.strip().splitlines():
            head, text = row.split("| ", 1)
            role, _, condition = head.strip().partition("?")
            if condition in holds:
                lines.append(Line(role, text.format(w=f"{settings.weight:g}", k=settings.width)))
        return lines

    def obstacle(self, scene: Scene) -> Obstacle | None:
        grid = scene.world
        if not self.plain_grid_only:
            return None
        if not isinstance(grid, Grid):
            reason = f"{self.title} works on grids only; A* serves graphs"
            return Obstacle(reason, "Use A*", lambda: scene.using(algorithm="astar"))
        if grid.has_terrain:
            reason = f"{self.title} needs every free cell to cost the same; A* serves terrain"

            def levelled() -> Scene:
                return replace(scene, world=replace(grid, cells=grid.cells.clip(max=1)))

            return Obstacle(reason, "Remove the terrain", levelled)
        if scene.settings.moves != 8:
            reason = f"{self.title} needs 8 moves, with diagonals"
            return Obstacle(
                reason, "Switch to 8 moves", lambda: scene.using(moves=8), " (--moves 8)"
            )
        return None
