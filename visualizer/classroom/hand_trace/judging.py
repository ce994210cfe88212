"""Runs each standard version of an algorithm, led by the selections, and keeps the best fit."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import product
from typing import Any

from visualizer.explain.selection import why_not
from visualizer.search.frontier import Guide
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.search.starting import start_search
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

EVERY_SETTING = frozenset(setting.name for setting in fields(Settings))
_MOST_FORKS = 200  # ways to tell apart the tied entries of one node


@dataclass(frozen=True)
class Reading:
    """How far a list of selections agrees with one version of an algorithm."""

    trace: Trace
    accepted: int  # how many selections are right
    step: int  # of the table, in which the next selection would be made
    allowed: frozenset[int]  # what could be selected next
    has_ended: bool  # whether the search is over after the accepted ones
    wrong: int | None  # the next selection, if there is one

    @property
    def passed(self) -> bool:
        return self.has_ended and self.wrong is None

    @property
    def guide(self) -> Guide:
        """Leads a search with the same settings through the accepted selections."""
        assert self.trace.guide is not None
        selected = self.trace.selected_openings.values
        return self.trace.guide.repeating(selected[selected != NOBODY][: self.accepted].tolist())

    @property
    def why(self) -> str:
        """What is wrong with the next selection, if there is one."""
        if self.wrong is None or self.has_ended:
            return "" if self.wrong is None else "the search has already ended"
        history = History(self.trace)
        history.update()
        return why_not(Snapshot(history, self.step - 1), self.wrong)


def judge(scene: Scene, nodes: Sequence[int], binding: Collection[str] = ()) -> Reading:
    """The `binding` settings, and what the course fixes, hold. The rest may be otherwise."""
    readings = []
    for reading in _readings(scene, nodes, binding):
        if reading.passed:
            return reading
        readings.append(reading)
    best = max(readings, key=lambda reading: reading.accepted)
    equals = (each.allowed for each in readings if each.accepted == best.accepted)
    return replace(best, allowed=frozenset().union(*equals))


def versions_of(settings: Settings, binding: Collection[str]) -> Iterator[Settings]:
    """The standard versions that the course allows. A setting that departs from it holds."""
    allowed, following = settings.fixed_by_course, settings.following_course
    free = {name: allowed[name] for name in allowed if name in following and name not in binding}
    for values in product(*free.values()):
        version = replace(settings, **dict[str, Any](zip(free, values, strict=True)))
        yield from find_algorithm(version.algorithm).standard_versions(
            version, {*binding, *allowed}
        )


def _readings(scene: Scene, nodes: Sequence[int], given: Collection[str]) -> Iterator[Reading]:
    settings, binding = scene.settings, {*given, *scene.settings.fixed_by_course}
    any_child = not binding & scene.world.settings_used(settings.moves) & {"order", "graph_order"}
    any_child &= binding != EVERY_SETTING  # a puzzle's order of children is no setting
    for version in versions_of(settings, given):
        any_tie = "ties" not in binding
        waiting = [Guide(nodes, any_tie, any_child)]
        for _ in range(_MOST_FORKS):
            guide = waiting.pop()
            yield (reading := _follow(scene.with_searches([version]), guide))
            waiting += (
                Guide(nodes, any_tie, any_child, guide.foresees, turns)
                for turns in guide.other_turns()
            )
            if len(reading.trace.dropped) and any_tie and not guide.foresees and not guide.turns:
                waiting.append(Guide(nodes, any_tie, any_child, foresees=True))
            if not waiting:
                break


def _follow(scene: Scene, guide: Guide) -> Reading:
    trace, nodes = start_search(scene, guide=guide), guide.wanted
    while guide.allowed is None and not trace.done:
        trace.advance(min(len(trace) + 8, len(nodes) + 2 - guide.accepted))
    accepted, step, allowed = guide.accepted, guide.step, frozenset(guide.allowed or ())
    if guide.allowed is None:
        step, end = len(trace) + 1, trace.outcome.end
        is_selected = end == trace.selected_openings.values[-1] or (trace.way_back and accepted)
        # A target that was found without being selected may still be written last.
        if trace.status == "found" and not is_selected:
            allowed = frozenset([trace.route.item(-1)])
            if accepted < len(nodes) and nodes[accepted] in allowed:
                accepted, allowed = accepted + 1, frozenset()
    wrong = nodes[accepted] if accepted < len(nodes) else None
    return Reading(trace, accepted, step, allowed, guide.allowed is None, wrong)
