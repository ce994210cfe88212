"""Tries the plainest family of maps in which theory allows a counterexample, then the next."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from visualizer.classroom.counterexample.candidates import (
    SLIGHT_WEIGHT,
    Family,
    candidate,
    hardest,
    has_corridors,
)
from visualizer.classroom.counterexample.certainty import (
    ROUNDING,
    Prover,
    follows_any_path,
    versions_to_beat,
)
from visualizer.classroom.kinds import exercise_on
from visualizer.errors import InputError
from visualizer.search.problems.sight import SightProblem
from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.search.starting import settings_used, start_search
from visualizer.world.numbers import DIAGONAL, show_apart
from visualizer.world.scene import Scene, is_external
from visualizer.world.settings import Settings

_TRIES = (
    3000  # searches in each family; a count rather than a time, so that a seed always gives one map
)
_MOST_STEPS = 300  # more is no exam question
_GRID_DISTANCES = ("manhattan", "octile", "chebyshev")


@dataclass(frozen=True)
class Finding:
    scene: Scene | None
    message: str


def find_counterexample(settings: Settings, seed: int = 0, graph: bool = False) -> Finding:
    """A grid if one will do, with terrain only if needed; else, or if asked for, a graph."""
    if is_external(settings.algorithm):
        raise InputError("to find a map on which your own code fails, check it with --like")
    algorithm = find_algorithm(settings.algorithm)
    settings = replace(settings, algorithm=algorithm.name, max_steps=None, visit="any")
    families: list[Family] = ["graph"] if graph else ["plain", "terrain", "graph"]
    used = settings_used(hardest("plain", settings))
    if algorithm.obstacle(hardest("graph", settings)):
        families, settings = ["plain"], replace(settings, moves=8)
    elif not graph and "heuristic" in used and settings.heuristic in _GRID_DISTANCES:
        families.remove("graph")
    hopeful = [family for family in families if not _is_optimal(family, settings)]
    if not hopeful:
        return Finding(None, _ruled_out(algorithm.title, settings, families, used))

    stuck = None  # a dearer path is the better lesson, so giving up is kept for last
    tries = {family: _tries(family, settings, used) for family in hopeful}
    for family in hopeful:
        for scene, trace in _misses(family, settings, seed, tries[family]):
            is_last_resort = family == "graph" and family != families[0]
            why = " No grid was found for it, so this is a graph." * is_last_resort
            finding = Finding(
                replace(scene, note=_question(scene, trace)), _miss(scene, trace) + why
            )
            if trace.cost is not None:
                return finding
            stuck = stuck or finding
    return stuck or Finding(
        None,
        f"No counterexample was found in {sum(tries.values()):,} searches of small maps."
        f" No guarantee rules one out for {algorithm.title} with these settings, so a larger map"
        " may be one.",
    )


def _misses(
    family: Family, settings: Settings, seed: int, searches: int
) -> Iterator[tuple[Scene, Trace]]:
    """Maps on which no open choice mends the miss; of those with no path, only one."""
    rng = random.Random(f"{family} {seed}")
    prover = Prover([each for each in versions_to_beat(settings) if not _is_optimal(family, each)])
    wants_stuck = True
    for tried in range(searches):
        if tried + prover.effort > searches:
            return
        scene = candidate(family, settings, rng)
        trace = start_search(scene.using(max_steps=_MOST_STEPS)).finish()
        is_stuck = trace.status == "gave up" and len(trace) < _MOST_STEPS
        is_dear = trace.cost is not None and trace.cost > _unhindered_cost(scene, trace) + ROUNDING
        if not (is_dear or (is_stuck and wants_stuck)):
            continue
        best, cost = _best(scene, trace)[0], trace.cost or math.inf
        if cost > best + ROUNDING and prover.always_misses(scene, trace, best):
            wants_stuck &= not is_stuck
            yield scene, trace


def _best(scene: Scene, trace: Trace) -> tuple[float, list[int]]:
    """The cost and the path that the search should have found."""
    if isinstance(trace.problem, SightProblem):
        return _best_straight_lines(trace.problem)
    rules = scene.settings
    plain = Settings("ucs", moves=rules.moves, cut_corners=rules.cut_corners)
    search = start_search(scene.with_searches([plain])).finish()
    return search.cost or math.inf, search.path_nodes


def _is_optimal(family: Family, settings: Settings) -> bool:
    if settings.heuristic == "zero":  # no weight changes it
        settings = replace(settings, weight=1)
    is_damped = (
        "weight" in settings_used(hardest(family, settings)) and settings.weight * DIAGONAL <= 1
    )
    if is_damped and family != "graph":  # even Manhattan distance then never overestimates
        settings = replace(settings, heuristic=None)
    # On a grid with 4 moves every last move costs the same, and begins at the same h. So the
    # first one to be tried is the best, and testing the goal early does no harm.
    if family != "graph" and settings.moves == 4:
        settings = replace(settings, goal_test="expand")
    return start_search(hardest(family, settings)).guarantee.optimal


def _tries(family: Family, settings: Settings, used: set[str]) -> int:
    """Fewer on grids if all that is amiss is an early goal test or a slight weight.

    Beside a good h, those seldom show on a small grid, and soon do on a graph.
    Fewer in corridors too, which mislead a search at once or not at all;
    and for BFS with no terrain, where a cheapest path nearly always has the fewest moves too.
    """
    weight = 1 if settings.weight < SLIGHT_WEIGHT else settings.weight
    mended = replace(settings, goal_test="expand", weight=weight)
    is_guided = family != "graph" and "heuristic" in used
    is_unlikely = is_guided and _is_optimal(family, mended)
    is_unlikely |= family == "plain" and find_algorithm(settings.algorithm).order.first == "oldest"
    return _TRIES // 5 if is_unlikely or has_corridors(family, settings) else _TRIES


def _ruled_out(title: str, settings: Settings, families: list[Family], used: set[str]) -> str:
    message = f"Theory rules out a counterexample: with these settings {title} is optimal"
    if "graph" not in families:
        return f"{message} on every grid with {settings.moves} moves."
    if "heuristic" not in used or settings.heuristic:
        return f"{message} on every {'map' if len(families) > 1 else 'graph'}."
    grids = " on every grid, and" if len(families) > 1 else ""
    return f"{message}{grids} on every graph whose h never overestimates."


def _question(scene: Scene, trace: Trace) -> str:
    """The scene's note, which gives nothing away."""
    return (
        f"{_subject(scene, trace)} misses the best path here. What does it do, and which is best?"
    )


def _subject(scene: Scene, trace: Trace) -> str:
    has_diagonals = "cut_corners" in scene.world.settings_used(scene.settings.moves)
    return "With diagonal moves, " * has_diagonals + trace.algorithm.title


def _miss(scene: Scene, trace: Trace) -> str:
    """How the search missed the optimum."""
    best, route = _best(scene, trace)
    cost = math.inf if trace.cost is None else trace.cost
    theirs, ours = (" ".join(map(scene.world.label, path)) for path in (trace.path_nodes, route))
    more, less = show_apart(cost, best)
    does = f"returns {theirs}, of cost {more}" if theirs else "gives up with no path"
    return f"{_subject(scene, trace)} {does}, but {ours} costs {less}. {_scope(scene)}"


def _scope(scene: Scene) -> str:
    if not follows_any_path(scene.settings):
        return "No tie and no order of children gives the best path."
    return (
        "Some order of children leads a depth-first search along any path, "
        f"so state the order, and check with --order {exercise_on(scene).order_option}."
    )


def _unhindered_cost(scene: Scene, trace: Trace) -> float:
    """A cost that no path can beat. Most searches reach it, and need no second search."""
    return 0 if isinstance(trace.problem, SightProblem) else exercise_on(scene).unhindered_cost()


def _best_straight_lines(problem: SightProblem) -> tuple[float, list[int]]:
    """What Theta* aims for: the shortest path of clear lines between cell centres."""
    import networkx as nx

    free = np.flatnonzero(problem.grid.cells).tolist()
    sights: nx.Graph[int] = nx.Graph()
    sights.add_weighted_edges_from(
        (here, there, problem.distance(here, there))
        for here in free
        for there in free
        if here < there and problem.in_sight(here, there)
    )
    return nx.bidirectional_dijkstra(sights, problem.start, problem.targets[0])
