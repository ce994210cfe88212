"""Every way in which a search can go, when its ties and its order of children are left open."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from visualizer.search.frontier import Guide
from visualizer.search.frontier.watchers import Entry
from visualizer.search.record.trace import Trace
from visualizer.search.starting import start_search
from visualizer.world.scene import Scene


@dataclass
class Chooser(Guide):
    """Wants no node in particular: it takes its `turns`, and after them the usual choice."""

    def pick(self, upcoming: Iterator[Entry], frontier: Any) -> Entry | None:
        if (first := next(upcoming, None)) is None:
            return None
        rivals = self._rivals(first, upcoming, frontier.order)
        self._families.append(frontier.log.openings)
        return rivals[self._turn(len(rivals))]

    def spare(self, tied: list[Entry]) -> list[Entry]:
        left = list(tied)
        return [left.pop(self._turn(len(left))) for _ in tied]


def every_run(scene: Scene, any_child: bool) -> Iterator[Trace]:
    """The usual run comes first. There can be very many."""
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        chooser = Chooser((), any_child=any_child, turns=waiting.pop())
        yield start_search(scene, guide=chooser).finish()
        waiting += reversed(list(chooser.other_turns()))  # an early fork changes the most
