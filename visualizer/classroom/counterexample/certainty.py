"""Whether a search misses the best path however its ties and its children are ordered."""

import math
from dataclasses import dataclass, replace

from visualizer.classroom.choices import every_run
from visualizer.classroom.hand_trace.judging import versions_of
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

ROUNDING = 1e-6
_MOST_RUNS = 60  # of one version; a map that allows more is passed over
_MOST_STEPS, _SHORT_SEARCH = 100, 20


def follows_any_path(settings: Settings) -> bool:
    """Depth-first search does, given the right order of children. So its order has to be fixed."""
    algorithm = find_algorithm(settings.algorithm)
    return algorithm.name == "dfs" or "depth" in algorithm.uses


def versions_to_beat(settings: Settings) -> list[Settings]:
    """Those that a hand trace may follow, but for the ones that are other algorithms in effect."""
    binding = {"keep", "backtrack", *settings.own_conventions}
    return list(dict.fromkeys([settings, *versions_of(settings, binding)]))


@dataclass
class Prover:
    versions: list[Settings]
    effort: int = 0  # in short searches: a measure of time that is the same on every computer

    def always_misses(self, scene: Scene, trace: Trace, best: float) -> bool:
        """`trace` is the scene's own search, and `best` the cost that it should have found."""
        if _finds_fewest_moves(trace):
            return _cheapest_within(trace, len(trace.route) - 1) > best + ROUNDING
        any_child = not follows_any_path(scene.settings)
        for version in dict.fromkeys(map(_without_loops, self.versions)):
            posed = scene.with_searches([replace(version, max_steps=_MOST_STEPS)])
            for number, run in enumerate(every_run(posed, any_child)):
                self.effort += 1 + len(run) // _SHORT_SEARCH
                if number == _MOST_RUNS or (run.cost is not None and run.cost <= best + ROUNDING):
                    return False
        return True


def _finds_fewest_moves(trace: Trace) -> bool:
    """Then it has too many runs to try, and the map alone tells."""
    deepens = trace.algorithm.name == "iddfs" and trace.repeats.is_tree_search
    return deepens or trace.order.first == "oldest"


def _cheapest_within(trace: Trace, moves: int) -> float:
    problem = trace.problem
    costs = {problem.start: 0.0}
    for _ in range(moves):
        for node, g in list(costs.items()):
            for child, cost in problem.children(node):
                costs[child] = min(costs.get(child, math.inf), g + cost)
    return costs[problem.targets[0]] / problem.scale


def _without_loops(version: Settings) -> Settings:
    """Take the loops out of a tree search's run, and a run that avoids its own path is left.

    Not so in a beam, where a loop takes up a place.
    """
    has_loops = version.repeats == "allow" and "width" not in find_algorithm(version.algorithm).uses
    return replace(version, repeats="not-on-path") if has_loops else version
