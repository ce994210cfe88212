"""The work around a search: true distances, the verdict's best path, and loading a large graph."""

import math
from heapq import heappop, heappush
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx
import numpy as np

import visualizer
from benchmarks.report import mark, ms, row, table, timed
from visualizer import formats
from visualizer.search.problems import pose
from visualizer.search.starting import best_search
from visualizer.search.true_costs.reference import Reference
from visualizer.search.true_costs.truth import Truth
from visualizer.world.default_ends import with_endpoints
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

_MAPS = "8room_000", "AR0011SR", "Aftershock", "Berlin_0_512", "maze512-32-0", "random512-10-0"
_ROWS, _COLUMNS = 400, 500  # of the streets
_MOST_SECONDS = 2  # half of what the first release took to load them


def fastest(work, *arguments, tries=3):
    return min((timed(work, *arguments) for _ in range(tries)), key=lambda each: each[0])


def plain_flood(scene: Scene) -> dict[int, float]:
    """Dijkstra's loop as anyone would write it, on a grid without terrain."""
    problem, distances = pose(scene), {scene.targets[0]: 0.0}
    waiting = [(0.0, scene.targets[0])]
    while waiting:
        distance, node = heappop(waiting)
        if distance == distances[node]:
            for child, cost in problem.children(node):
                if distance + cost < distances.get(child, math.inf):
                    distances[child] = distance + cost
                    heappush(waiting, (distance + cost, child))
    return distances


def true_distances(maps: Path) -> None:
    table("every cell's true distance", "ours", "a plain flood", "times ours", "target")
    for path in (maps / "movingai" / f"{name}.map" for name in _MAPS):
        loaded = visualizer.load(path)
        for moves in 4, 8:
            scene = with_endpoints(loaded.using(moves=moves))
            ours, truth = fastest(lambda scene=scene: Truth(pose(scene.for_sending())))
            plain, distances = fastest(plain_flood, scene)
            assert np.count_nonzero(truth.at_most < np.inf) == len(distances)
            assert truth.at_most[truth.at_most < np.inf].max() == max(distances.values())
            ratio = plain / ours
            name = f"{path.stem}, {moves} moves"
            row(name, ms(ours), ms(plain), f"{ratio:.1f}", f"5×: {mark(ratio >= 5)}")


def verdicts() -> None:
    table("the verdict's best path, across random terrain", "ours", "recorded A*", "times ours")
    for side in 512, 2048:
        costs = np.random.default_rng(0).integers(1, 10, (side, side)).astype(float)
        scene = Scene(Grid.from_costs(costs), 0, (side**2 - 1,))
        ours, best = timed(Reference(scene).finish)
        plain, search = timed(best_search(scene).finish)
        assert best.cost == search.cost
        row(f"{side}×{side}", ms(ours), ms(plain), f"{plain / ours:.1f}")


def write_streets(path: Path) -> None:
    nodes = np.arange(_ROWS * _COLUMNS).reshape(_ROWS, _COLUMNS)
    tails = np.append(nodes[:, :-1], nodes[:-1]).tolist()
    heads = np.append(nodes[:, 1:], nodes[1:]).tolist()
    costs = np.random.default_rng(0).integers(1, 100, len(tails)).tolist()
    lines = map("n{},n{},{}\n".format, tails, heads, costs)
    path.write_text("from,to,cost\n" + "".join(lines), "utf-8")


def loading() -> None:
    table("loading 200,000 nodes and 399,100 edges", "measured", "target")
    with TemporaryDirectory() as folder:
        edges, saved = Path(folder, "streets.csv"), Path(folder, "streets.json")
        write_streets(edges)
        formats.save(visualizer.load(edges), saved)
        for name, path in ("an edge list", edges), ("a scene", saved):
            seconds, _ = fastest(visualizer.load, path)
            row(name, ms(seconds), f"{_MOST_SECONDS} s: {mark(seconds <= _MOST_SECONDS)}")
        lines = edges.read_text("utf-8").splitlines()[1:]
        kinds = [("weight", float)]
        seconds, _ = fastest(lambda: nx.parse_edgelist(lines, delimiter=",", data=kinds))
        row("the edge list, by networkx", ms(seconds), "")


def measure(maps: Path) -> None:
    true_distances(maps)
    verdicts()
    loading()
