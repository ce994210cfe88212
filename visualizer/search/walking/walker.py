"""What the rest of the program knows about a way to plan a walk, and what a planner is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from visualizer.search.algorithm import Algorithm, Line, Obstacle
from visualizer.search.frontier.order import LOWEST_G, Order
from visualizer.search.obstacles import use_astar
from visualizer.search.problem import Children
from visualizer.world.estimating.estimates import Estimate
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings


class Outlook(NamedTuple):
    """The problem as the agent now believes it to be."""

    agent: int
    targets: frozenset[int]
    children: Callable[[int], Children]
    parents: Callable[[int], Children]
    h: Estimate  # to where the search ends: for D* Lite, that is the agent
    changed: Iterable[int]  # the cells whose moves have other costs; at first, the targets
    km: float  # the sum of h from the place of each plan to that of the next


def _is_no_search(scene: Scene) -> Obstacle:
    reason = f"{scene.settings.algorithm} plans an agent's walk, which is not one search"
    return use_astar(scene, reason + ": use walk, or choose another algorithm")


@dataclass(frozen=True, kw_only=True)
class Walker(Algorithm):
    """Its `search` makes one plan, from an `Outlook` and a `Ledger`."""

    repairs: bool  # it keeps its ledger from plan to plan, and searches back from the targets
    order: Order = LOWEST_G  # unused, since the ledger has the queue
    obstacle: Callable[[Scene], Obstacle | None] = _is_no_search

    def settings_used(self, settings: Settings) -> set[str]:
        return {"sight", "max_steps"}

    @property
    def lines(self) -> list[Line]:
        rows = (row.split("| ", 1) for row in self.listing.strip().splitlines())
        return [Line(role.strip(), text) for role, text in rows]
