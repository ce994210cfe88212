"""Other people's searches on a grid, and a plain loop, each behind the same call."""

import math
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from typing import Any

import networkx as nx
import numpy as np

from benchmarks.report import timed
from visualizer.formats.grids.scenario import Query
from visualizer.world.grid import Cell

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


def with_heapq(free: Any) -> dict[str, Solver]:
    """A* as a student would write it, on tuples, recording nothing."""
    cells = set(map(tuple, np.argwhere(free).tolist()))
    moves = [(r, c, math.hypot(r, c)) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]

    def astar(start: Cell, target: Cell) -> list[Cell]:
        opened, best, parents = [(0.0, 0.0, start)], {start: 0.0}, {}
        while (entry := heappop(opened))[2] != target:
            _, g, cell = entry
            if g > best[cell]:
                continue
            row, column = cell
            for down, across, cost in moves:
                child = row + down, column + across
                if child not in cells or g + cost >= best.get(child, math.inf):
                    continue
                if down and across and not {(row + down, column), (row, column + across)} <= cells:
                    continue
                best[child], parents[child] = g + cost, cell
                heappush(opened, (g + cost + octile(child, target), g + cost, child))
        path = [target]
        while path[-1] != start:
            path.append(parents[path[-1]])
        return path[::-1]

    return {"astar": lambda query: timed(astar, query.start, query.target)}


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
