"""Recorded searches beside networkx, `pathfinding` and the C++ A* of `w9-pathfinding`."""

import gc
import math
from collections import defaultdict
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import networkx as nx

import visualizer
from benchmarks import peers
from benchmarks.peers import Solver
from benchmarks.report import mark, ms, row, table, timed
from visualizer.formats.grids.scenario import Query, load_scenario
from visualizer.progress import unwatched
from visualizer.search.problems.jumps import JumpProblem
from visualizer.search.starting import build_landmarks
from visualizer.world.grid import Cell
from visualizer.world.scene import Scene

MAPS = "den520d brc202d Aftershock AR0011SR Berlin_0_512 8room_000 maze512-32-0 random512-10-0"
TARGETS = {"astar": 2.5, "landmarks": 8, "bfs": 2, "greedy": 2, "ucs": 2, "jps": 3}
AGAINST_HEAPQ = 2
QUERIES = 10
Times = dict[str, dict[str, float]]  # by search, and then by whose it is: the mean seconds


def with_searchscope(scene: Scene) -> dict[str, Solver]:
    def path(name: str, query: Query, heuristic: str = "default") -> Any:
        ends = {"start": query.start, "target": query.target}
        return visualizer.solve(scene, name, heuristic=heuristic, **ends).path

    solvers = {name: partial(timed, path, name) for name in TARGETS}
    return solvers | {"landmarks": partial(timed, partial(path, "astar", heuristic="landmarks"))}


def check(name: str, query: Query, path: list[Cell], graph: Any) -> None:
    """Every path is legal, and as short as its algorithm promises."""
    assert (path[0], path[-1]) == (query.start, query.target)
    length = sum(graph[a][b]["weight"] for a, b in pairwise(path))
    if name == "bfs":
        assert len(path) - 1 == nx.shortest_path_length(graph, query.start, query.target)
    else:
        assert name == "greedy" or query.agrees(length)


def mean_seconds(
    name: str, solvers: dict[str, Solver], queries: list[Query], graph: Any
) -> dict[str, float]:
    """The solvers take turns at each query, so that a slow moment of the machine hits them all."""
    totals, paths = dict.fromkeys(solvers, 0.0), []
    for query in queries:
        for whose, solve in solvers.items():
            seconds, path = solve(query)
            totals[whose] += seconds / len(queries)
            paths.append((query, path))
    for query, path in paths:
        check(name, query, path, graph)
    return totals


def on_map(file: Path) -> Times:
    scenario = load_scenario(file)
    count = len(scenario.queries)
    queries = [scenario.queries[(2 * n + 1) * count // (2 * QUERIES)] for n in range(QUERIES)]
    scene = scenario.scene_for(queries[0])
    free = scene.world.cells > 0
    jump_tables, _ = timed(list, JumpProblem(scene).prepare())
    landmarks = build_landmarks(scene, unwatched).seconds
    graph, ours = peers.graph_of(free, share_nodes=False), with_searchscope(scene)
    sides = {
        "ours": ours,
        "landmarks": {"astar": ours["landmarks"]},
        "networkx": peers.with_networkx(graph, peers.octile),
        "pathfinding": peers.with_pathfinding(free),
        "w9": peers.with_w9(free),
        "tuned": peers.with_networkx(peers.graph_of(free, True), peers.octile_without_calls),
        "heapq": peers.with_heapq(free),
    }
    gc.collect()
    gc.freeze()  # so that nobody's search pays for looking through another's graph
    times = {}
    for name in (name for name in TARGETS if name != "landmarks"):
        solvers = {whose: side[name] for whose, side in sides.items() if name in side}
        times[name] = seconds = mean_seconds(name, solvers, queries, graph)
        seconds["peer"] = min(
            seconds.get(one, math.inf) for one in ("networkx", "pathfinding", "w9")
        )
    gc.unfreeze()
    astar = times["astar"]
    times["landmarks"] = {"ours": astar["landmarks"], "peer": astar["peer"], "tables": landmarks}
    times["jps"]["tables"] = jump_tables
    return times


def measure(maps: Path) -> None:
    ratios, every = defaultdict(list), {}
    table("ours, the faster peer", *TARGETS)
    for title in MAPS.split():
        every[title] = times = on_map(maps / "movingai" / f"{title}.map.scen")
        for name, seconds in times.items():
            for whose in seconds.keys() & {"peer", "tuned", "heapq"}:
                ratios[whose, name].append(seconds[whose] / seconds["ours"])
            for shared_by in (QUERIES, 1) if "tables" in seconds else ():
                whole = seconds["ours"] + seconds["tables"] / shared_by
                ratios[shared_by, name].append(seconds["peer"] / whole)
        pairs = ((times[name]["ours"], times[name]["peer"]) for name in TARGETS)
        row(title, *(f"{ms(ours)}, {ms(peer)}: {peer / ours:.1f}×" for ours, peer in pairs))
    means = {key: geometric_mean(each) for key, each in ratios.items()}
    row("geometric mean", *(f"**{means['peer', name]:.2f}×**" for name in TARGETS))
    row("target", *(f"{goal}×: {mark(means['peer', n] >= goal)}" for n, goal in TARGETS.items()))
    is_met = mark(means["heapq", "astar"] >= AGAINST_HEAPQ)
    for key, title in (
        (QUERIES, f"with its tables, over {QUERIES} queries"),
        (1, "with its tables, over the first query"),
        ("heapq", f"against a plain `heapq` loop ({AGAINST_HEAPQ}×: {is_met})"),
        ("tuned", "against a tuned networkx"),
    ):
        row(title, *(f"{means[key, n]:.2f}×" if (key, n) in means else "" for n in TARGETS))
    _print_preparation(every)


def _print_preparation(every: dict[str, Times]) -> None:
    table(
        "tables, and the queries that repay them",
        "landmarks, against our A*",
        "JPS, against our A*",
        "JPS, against the C++ A*",
    )
    for title, times in every.items():
        astar, cells = times["astar"]["ours"], []
        for name, without in ("landmarks", astar), ("jps", astar), ("jps", times["jps"]["peer"]):
            tables, saved = times[name]["tables"], without - times[name]["ours"]
            cells.append(f"{ms(tables)}: {math.ceil(tables / saved) if saved > 0 else 'never'}")
        row(title, *cells)
