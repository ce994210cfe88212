import math
from itertools import product

import networkx as nx
import numpy as np
import pytest

from visualizer.search.true_costs.distance_field import distance_field
from visualizer.world.grid import Grid
from visualizer.world.nearest import nearest_reachable
from visualizer.world.scene import Scene


def random_board(seed, walls):
    rng = np.random.default_rng(seed)
    costs = rng.choice([1, 1, 0.3, 4] if seed % 3 == 0 else [1], (9, 23)).astype(float)
    costs *= rng.random(costs.shape) > walls
    start, *targets = rng.choice(np.flatnonzero(costs), 2 + seed % 3, replace=False).tolist()
    moves = 8 if seed % 2 else 4
    graph = nx.DiGraph()
    for row, column in np.argwhere(costs).tolist():
        graph.add_node(row * 23 + column)
        for r, c in product((row - 1, row, row + 1), (column - 1, column, column + 1)):
            length = math.hypot(r - row, c - column)
            is_move = 0 <= r < 9 and 0 <= c < 23 and 0 < length <= moves / 4
            if is_move and costs[r, c] and costs[row, c] and costs[r, column]:
                graph.add_edge(row * 23 + column, r * 23 + c, weight=length * costs[r, c])
    return Scene(Grid.from_costs(costs), start, tuple(targets)).using(moves=moves), graph


@pytest.mark.parametrize("seed", range(18))
def test_the_field_agrees_with_networkx(seed):
    scene, graph = random_board(seed, 0.25)
    field = distance_field(scene)
    left = nx.multi_source_dijkstra_path_length(graph.reverse(), set(scene.targets))
    gone = nx.single_source_dijkstra_path_length(graph, scene.start)
    for node in range(scene.world.size):
        assert field.distance(node) == pytest.approx(left.get(node, math.inf))
        is_best = node in left and math.isclose(
            gone.get(node, math.inf) + left[node], left.get(scene.start, -1)
        )
        assert field.is_on_best_path[node] == is_best
        if (onward := node + scene.world.node(*field.way(node))) == node:
            assert not left.get(node)
        else:
            assert left[node] == pytest.approx(graph[node][onward]["weight"] + left[onward])


@pytest.mark.parametrize("seed", range(18))
def test_the_nearest_reachable_cell_is_the_nearest(seed):
    scene, graph = random_board(seed, 0.45)
    cell, reached = scene.world.cell, nx.descendants(graph, scene.start) | {scene.start}
    apart = {n: min(math.dist(cell(n), cell(end)) for end in scene.targets) for n in reached}
    if nearest := nearest_reachable(scene):
        assert nearest.distance == pytest.approx(min(apart.values())) == apart[nearest.node]
    assert bool(nearest) == bool(min(apart.values()))


def test_the_command_reports_the_nearest_cell(run, write):
    write("a.txt", "S.#..\n..#.T\n")
    assert run("solve a.txt --xy --json").json["nearest"] == {"node": [1, 1], "distance": 3}
    assert "(1, 1), 3 cells from the target" in run("solve a.txt").out
