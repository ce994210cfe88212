"""Every built-in algorithm, in the order of the menu."""

from collections.abc import Mapping
from typing import Any

from visualizer.errors import InputError
from visualizer.search.algorithm import Algorithm
from visualizer.search.algorithms.beam import BEAM
from visualizer.search.algorithms.best_first import ASTAR, GREEDY, UCS, WEIGHTED_ASTAR
from visualizer.search.algorithms.bidirectional import BIDIRECTIONAL_ASTAR, BIDIRECTIONAL_BFS
from visualizer.search.algorithms.breadth_first import BFS
from visualizer.search.algorithms.deepening import DLS, IDASTAR, IDDFS
from visualizer.search.algorithms.depth_first import DFS
from visualizer.search.algorithms.dstar_lite import DSTAR_LITE
from visualizer.search.algorithms.hill_climbing import HILL_CLIMBING
from visualizer.search.algorithms.jump_point import JPS
from visualizer.search.algorithms.repeated_astar import REPEATED_ASTAR
from visualizer.search.algorithms.theta import THETA
from visualizer.world.names import hint
from visualizer.world.settings import Settings

ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in (
        BFS,
        GREEDY,
        DFS,
        UCS,
        ASTAR,
        WEIGHTED_ASTAR,
        BIDIRECTIONAL_ASTAR,
        JPS,
        THETA,
        IDASTAR,
        IDDFS,
        DLS,
        BIDIRECTIONAL_BFS,
        BEAM,
        HILL_CLIMBING,
    )
}
WALKERS = {walker.name: walker for walker in (DSTAR_LITE, REPEATED_ASTAR)}
ALIASES = {"dijkstra": "ucs", "a*": "astar"}


def find_algorithm(name: str) -> Algorithm:
    wanted = name.strip().lower()
    if algorithm := ALGORITHMS.get(ALIASES.get(wanted, wanted)) or WALKERS.get(wanted):
        return algorithm
    advice = (
        hint(wanted, [*ALGORITHMS, *ALIASES, *WALKERS]) or f"; choose from {', '.join(ALGORITHMS)}"
    )
    raise InputError(f"there is no algorithm named '{name}'{advice}")


def as_walk(changes: Mapping[str, Any], saved: Settings) -> dict[str, Any]:
    """Those changes, with an algorithm that walks. There, astar is A* from scratch each time."""
    name = changes.get("algorithm", saved.algorithm if saved.is_walk else DSTAR_LITE.name)
    name = REPEATED_ASTAR.name if name == ASTAR.name else name
    if name not in WALKERS:
        raise InputError(f"an agent plans its walk with dstar-lite or astar, not with {name}")
    return {**changes, "algorithm": name}
