"""What the rest of the program knows about an algorithm."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from visualizer.search.frontier.order import Order
from visualizer.search.frontier.repeats import Repeats, named, usual
from visualizer.search.log import Search
from visualizer.search.problem import Problem
from visualizer.search.promises import Conditions, Guarantee, first_path
from visualizer.world.frozen import altered
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings
from visualizer.world.words import Words

_NEVER_OPENED = "if child has never been opened:"


class Line(NamedTuple):
    role: str  # how the explanation of a step finds this line
    text: str


class Obstacle(NamedTuple):
    """Why an algorithm cannot serve a scene, and a scene that it can serve."""

    reason: str
    remedy: str
    fixed: Callable[[], Scene]
    option: str = ""  # the remedy on the command line


def _no_obstacle(scene: Scene) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Algorithm:
    name: str
    title: str
    key: str = ""  # in the window
    search: Callable[[Any, Any, Settings], Search]  # of a problem and a frontier
    order: Order
    listing: str  # pseudocode: "role | text" per line; see `pseudocode`
    guarantee: Callable[[Conditions], Guarantee] = first_path
    uses: tuple[str, ...] = ("repeats",)  # settings that matter, besides those that `order` implies
    repeats: Repeats | None = None  # by default, the graph search that goes with its order
    opens_all: bool = False  # it offers every child and drops none, so grids can offer fewer
    versions: Mapping[str, tuple[object, ...]] | None = None  # other values that textbooks use
    variant: "Callable[[Settings], Algorithm] | None" = None  # if settings choose among several
    pose: Callable[[Scene], Problem] | None = None  # if it needs more than the usual problem
    obstacle: Callable[[Scene], Obstacle | None] = _no_obstacle

    def under(self, settings: Settings) -> "Algorithm":
        """The variant that those settings ask for, with their ties."""
        chosen = self.variant(settings) if self.variant else self
        return altered(chosen, variant=None, order=altered(chosen.order, ties=settings.ties))

    def rule(self, problem: Problem, settings: Settings) -> Repeats:
        asked = named(settings) if "repeats" in self.uses else None
        return asked or self.repeats or usual(self.order, problem, settings.reopen)

    def words(self, settings: Settings, repeats: Repeats) -> Words:
        if not repeats.is_tree_search:
            return settings.words
        # Within a depth limit, some nodes are selected and not expanded.
        return settings.words.without_closed_list("tried" if self.repeats else "expanded")

    def settings_used(self, settings: Settings) -> set[str]:
        """The settings that can change its trace, besides those of the map's moves."""
        chosen = self.under(settings)
        used, priority = {"max_steps", "course", *chosen.uses}, chosen.order.priority
        if priority:
            used |= {"ties", "heuristic"} if priority.name != "g" else {"ties"}
            if priority.name == "f" and not chosen.repeats:
                used |= {"reopen"} if "repeats" not in used or not named(settings) else set()
        return used

    def standard_versions(self, settings: Settings, binding: Collection[str]) -> list[Settings]:
        """These settings and the others that textbooks use, the least changed first."""
        free = {
            name: dict.fromkeys([getattr(settings, name), *values])
            for name, values in (self.versions or {}).items()
            if name not in binding
        }
        every = [dict[str, Any](zip(free, each, strict=True)) for each in product(*free.values())]
        changes = [
            {name: value for name, value in each.items() if value != getattr(settings, name)}
            for each in every
        ]
        versions = [(replace(settings, **each), each) for each in sorted(changes, key=len)]
        return [version for version, each in versions if each.keys() <= self.settings_used(version)]

    def pseudocode(self, settings: Settings, repeats: Repeats) -> list[Line]:
        """The listing's lines. A role ending in `?expand` or `?generate` needs that goal test."""
        test = settings.goal_test if "goal_test" in self.uses else "expand"
        remembers_dropped = repeats.while_opened == "none" and not repeats.forgets_dropped
        is_stricter = remembers_dropped and "drop" in self.listing
        listing = self.listing.replace("{test}", _NEVER_OPENED if is_stricter else repeats.test)
        if repeats.is_tree_search:
            listing = re.sub(r" *close +\| +close node\n|close node; ", "", listing)
        elif repeats.skips_twins:
            listing = listing.replace("close node\n", "close node; skip its other entries\n")
        lines = []
        for row in listing.strip().splitlines():
            head, text = row.split("| ", 1)
            role, _, condition = head.strip().partition("?")
            if condition in ("", test):
                lines.append(Line(role, settings.words(text, **vars(settings))))
        return lines
