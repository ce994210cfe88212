"""The figures by which searches are compared, and the labels that tell them apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain
from pathlib import Path
from typing import Literal

from visualizer.explain.heuristic_used import h_used_in, unexpected_h_of
from visualizer.search.log import Status
from visualizer.search.problems.touring import as_searched
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.world.estimating import heuristics
from visualizer.world.numbers import decimals_apart, exceeds
from visualizer.world.scene import Scene, is_external, is_log
from visualizer.world.settings import Settings

_RULES = "moves", "cut_corners"  # they change the best cost, so a difference is always named


@dataclass(frozen=True)
class Result:
    label: str
    status: Status | Literal["cannot run"]
    cost: float | None
    excess: float | None  # 0.4 is 40% over the best; Theta* can be below 0
    expanded: int
    largest_opened: int
    seconds: float | None  # a log does not tell
    preparation_seconds: float = 0.0  # once for each map, however many searches follow
    branching_factor: float | None = None  # the effective one, b*
    plans: int | None = None  # of a walk

    @property
    def is_finished(self) -> bool:
        """If not, its figures are only those of part of a search, and do not compare."""
        return self.status in ("found", "no path")


def result_of(trace: Trace, best_cost: float | None, largest_opened: int, label: str) -> Result:
    work = trace.expanded, largest_opened, seconds_of(trace), trace.problem.preparation
    excess = excess_over(trace.cost, best_cost)
    return Result(label, trace.status, trace.cost, excess, *work, trace.branching_factor)


def seconds_of(trace: Trace) -> float | None:
    """The time that it takes to play a log says nothing of the engine that wrote it."""
    return None if is_log(trace.settings.algorithm) else trace.seconds


def excess_over(cost: float | None, best: float | None) -> float | None:
    if cost is None or best is None:
        return None
    if not (exceeds(cost, best) or exceeds(best, cost)):
        return 0.0
    return (cost - best) / best if best else None


def show_excess(excess: float | None) -> str:
    """
    >>> [show_excess(excess) for excess in (0.4, 0.0, -0.031, 0.00002, None)]
    ['+40.0%', '0%', '-3.1%', '+0.002%', '']
    """
    if not excess:
        return "" if excess is None else "0%"
    decimals = max(1, -math.floor(math.log10(abs(excess) * 100)))
    return f"{excess:+.{decimals}%}"


def show_branching(results: Sequence[Result]) -> list[str]:
    """Along a long path every b* is near 1, so it takes more decimals to tell them apart."""
    values = [result.branching_factor for result in results]
    decimals = min(decimals_apart(value for value in values if value), 5)
    return ["" if value is None else f"{value:.{decimals}f}" for value in values]


def with_each_heuristic(scene: Scene, names: Sequence[str]) -> list[Scene]:
    """Its search under each of those heuristics, where "all" is every one that suits it."""
    searched = as_searched(scene)
    each = (
        heuristics.at_hand(searched.world, searched.targets) if name == "all" else [name]
        for name in names
    )
    return [scene.using(heuristic=name) for name in dict.fromkeys(chain.from_iterable(each))]


def pane_labels(scenes: Sequence[Scene]) -> list[str]:
    """Each algorithm's title, with the settings in which it differs from others of that title."""
    titles = [_title(scene.settings.algorithm) for scene in scenes]
    names = [setting.name for setting in fields(Settings) if setting.name != "algorithm"]
    labels, every = [], [scene.settings for scene in scenes]
    for scene, title in zip(scenes, titles, strict=True):
        alike = [other.settings for other, its in zip(scenes, titles, strict=True) if its == title]
        courses = {other.course for other in alike}
        differences = [
            _describe(name, getattr(scene.settings, name), scene)
            for name in names
            if len({getattr(other, name) for other in (every if name in _RULES else alike)}) > 1
            and (name not in scene.settings.following_course or len(courses) == 1)
        ]
        if (h := unexpected_h_of(scene)) and h not in differences:
            differences.append(h)
        labels.append(f"{title} ({', '.join(differences)})" if differences else title)
    return labels


def _title(algorithm: str) -> str:
    return Path(algorithm).name if is_external(algorithm) else find_algorithm(algorithm).title


def _describe(name: str, value: object, scene: Scene) -> str:
    match name, value:
        case "heuristic", _:
            used = value or h_used_in(scene) or "default"
            return unexpected_h_of(scene) or ("its own h" if used == "h" else f"{used} h")
        case "course", _:
            return f"{value or 'no'} course"
        case "graph_order", _:
            return f"order {value}"
        case "backtrack", _:
            return "backtracking" if value else "no backtracking"
        case "smooth", _:
            return "smoothed" if value else "not smoothed"
        case "reopen", None:
            return "default reopening"
        case "moves", _:
            return f"{value} moves"
        case "cut_corners", _:
            return "cutting corners" if value else "no corner cutting"
        case "reopen", _:
            return "reopening" if value else "no reopening"
        case "max_steps", None:
            return "default step limit"
        case "weight", float():
            return f"weight {value:g}"
    return f"{name.replace('_', ' ')} {value}"
