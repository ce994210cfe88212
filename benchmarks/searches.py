"""Recorded searches beside networkx, `pathfinding` and the C++ A* of `w9-pathfinding`."""

import gc
import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import networkx as nx
import numpy as np

import visualizer
from benchmarks.report import mark, ms, row, table, timed
from visualizer.formats.grids.scenario import Query, load_scenario
from visualizer.search.problems.jumps import JumpProblem
from visualizer.world.grid import Cell
from visualizer.world.scene import Scene

MAPS = "den520d brc202d Aftershock AR0011SR Berlin_0_512 8room_000 maze512-32-0 random512-10-0"
TARGETS = {"astar": 2.5, "bfs": 2, "greedy": 2, "ucs": 2, "jps": 3}
QUERIES = 10
Solver = Callable[[Query], tuple[float, list[Cell]]]  # the seconds taken, and the path


def octile(a: Cell, b: Cell) -> float:
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(down, across) + (2**0.5 - 1) * min(down, across)


def octile_without_calls(a: Cell, b: Cell) -> float:
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return down + across + (2**0.5 - 2) * (down if down < across else across)


def with_networkx(graph: Any, heuristic: Callable[[Cell, Cell], float]) -> dict[str, Solver]:
    def bfs(start: Cell, target: Cell) -> list[Cell]:
        # networkx's shortest_path searches from both ends, which is another algorithm.
        parents = {}
        for child, parent in nx.bfs_predecessors(graph, start):
            parents[child] = parent
            if child == target:
                break
        path = [target]
        while path[-1] != start:
            path.append(parents[path[-1]])
        return path[::-1]

    def solver(find: Callable[[Cell, Cell], list[Cell]]) -> Solver:
        return lambda query: timed(find, query.start, query.target)

    return {
        "astar": solver(partial(nx.astar_path, graph, heuristic=heuristic)),
        "ucs": solver(partial(nx.dijkstra_path, graph)),
        "bfs": solver(bfs),
    }


def with_pathfinding(free: Any) -> dict[str, Solver]:
    from pathfinding.core.diagonal_movement import DiagonalMovement
    from pathfinding.core.grid import Grid
    from pathfinding.finder import a_star, best_first, breadth_first, dijkstra

    grid = Grid(matrix=free.astype(int).tolist())

    def solve(finder: Any, query: Query) -> tuple[float, list[Cell]]:
        grid.cleanup()  # not timed, though its users must do it between searches
        grid.dirty = False
        ends = grid.node(*query.start[::-1]), grid.node(*query.target[::-1])
        search = finder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
        seconds, (path, _) = timed(search.find_path, *ends, grid)
        return seconds, [(node.y, node.x) for node in path]

    return {
        "astar": partial(solve, a_star.AStarFinder),
        "ucs": partial(solve, dijkstra.DijkstraFinder),
        "bfs": partial(solve, breadth_first.BreadthFirstFinder),
        "greedy": partial(solve, best_first.BestFirst),
    }


def with_w9(free: Any) -> dict[str, Solver]:
    from w9_pathfinding.envs import DiagonalMovement, Grid
    from w9_pathfinding.pf import AStar

    grid = Grid(
        np.where(free, 1, -1).tolist(),
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=2**0.5,
    )
    finder = AStar(grid)

    def solve(query: Query) -> tuple[float, list[Cell]]:
        seconds, path = timed(finder.find_path, query.start[::-1], query.target[::-1])
        return seconds, [(y, x) for x, y in path]

    return {"jps": solve}


def with_searchscope(scene: Scene) -> dict[str, Solver]:
    def path(name: str, query: Query) -> Any:
        return visualizer.solve(scene, name, start=query.start, target=query.target).path

    return {name: partial(timed, path, name) for name in TARGETS}


def graph_of(free: Any, share_nodes: bool) -> Any:
    """With one tuple for each node, networkx's look-ups succeed on identity, which is faster."""
    graph, cells = nx.Graph(), {cell: cell for cell in map(tuple, np.argwhere(free).tolist())}
    for r, c in cells:
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
            ends = (r, c), (r + down, c + across)
            if ends[1] in cells and (r + down, c) in cells and (r, c + across) in cells:
                nodes = map(cells.get, ends) if share_nodes else ends
                graph.add_edge(*nodes, weight=math.hypot(down, across))
    return graph


def check(name: str, query: Query, path: list[Cell], graph: Any) -> None:
    """Every path is legal, and as short as its algorithm promises."""
    assert (path[0], path[-1]) == (query.start, query.target)
    length = sum(graph[a][b]["weight"] for a, b in pairwise(path))
    if name == "bfs":
        assert len(path) - 1 == nx.shortest_path_length(graph, query.start, query.target)
    else:
        assert name == "greedy" or query.agrees(length)


def mean_seconds(name: str, solvers: list[Solver], queries: list[Query], graph: Any) -> list[float]:
    """The solvers take turns at each query, so that a slow moment of the machine hits them all."""
    totals = [0.0] * len(solvers)
    for query in queries:
        for place, solve in enumerate(solvers):
            seconds, path = solve(query)
            check(name, query, path, graph)
            totals[place] += seconds / len(queries)
    return totals


def measure(maps: Path) -> None:
    ratios, against_tuned, with_tables = defaultdict(list), defaultdict(list), defaultdict(list)
    table("ours, the faster peer", *TARGETS, "JPS tables")
    for title in MAPS.split():
        scenario = load_scenario(maps / "movingai" / f"{title}.map.scen")
        count = len(scenario.queries)
        queries = [scenario.queries[(2 * n + 1) * count // (2 * QUERIES)] for n in range(QUERIES)]
        scene = scenario.scene_for(queries[0])
        free = scene.world.cells > 0
        tables, _ = timed(list, JumpProblem(scene).prepare())
        graph = graph_of(free, share_nodes=False)
        tuned = with_networkx(graph_of(free, share_nodes=True), octile_without_calls)
        sides = (
            with_searchscope(scene),
            with_networkx(graph, octile),
            with_pathfinding(free),
            with_w9(free),
            tuned,
        )
        gc.collect()
        gc.freeze()  # so that nobody's search pays for looking through another's graph
        cells = []
        for name in TARGETS:
            ours, *peers = mean_seconds(
                name, [side[name] for side in sides if name in side], queries, graph
            )
            if name in tuned:
                against_tuned[name].append(peers.pop() / ours)
            ratios[name].append(min(peers) / ours)
            for shared_by in (QUERIES, 1) if name == "jps" else ():
                with_tables[shared_by].append(min(peers) / (ours + tables / shared_by))
            cells.append(f"{ms(ours)}, {ms(min(peers))}: {ratios[name][-1]:.1f}×")
        row(title, *cells, ms(tables))
        gc.unfreeze()
    means = {name: geometric_mean(each) for name, each in ratios.items()}
    row("geometric mean", *(f"**{mean:.2f}×**" for mean in means.values()), "")
    row(
        "target", *(f"{TARGETS[name]}×: {mark(means[name] >= TARGETS[name])}" for name in means), ""
    )
    tuned_means = {name: f"{geometric_mean(each):.2f}×" for name, each in against_tuned.items()}
    row("against a tuned networkx", *(tuned_means.get(name, "") for name in TARGETS), "")
    for shared_by, each in with_tables.items():
        title = "the first query" if shared_by == 1 else f"{shared_by} queries"
        row(f"with its tables, over {title}", *[""] * 4, f"{geometric_mean(each):.2f}×", "")
