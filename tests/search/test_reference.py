from itertools import count, pairwise

import numpy as np
import pytest

import visualizer
from tests import oracle
from visualizer.search.problems import pose
from visualizer.search.record.trace import Trace
from visualizer.search.true_costs.flood import flood
from visualizer.search.true_costs.reference import Reference
from visualizer.search.true_costs.truth import Truth
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def flooded(problem):
    work = flood(problem)
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value


def test_a_flood_finds_a_best_path():
    for seed in range(120):
        scene = oracle.random_grid(seed)
        scene = scene if seed % 2 else oracle.with_more_targets(scene, seed)
        route, g = flooded(problem := pose(scene))
        if (best := oracle.best_cost(scene)) is None:
            assert not len(route)
            continue
        graph = oracle.as_networkx(scene)
        costs = [graph[a][b]["weight"] for a, b in pairwise(route)]
        assert (route[0], route[-1] in scene.targets) == (scene.start, True)
        assert g / problem.scale == pytest.approx(np.cumsum([0, *costs]))
        assert sum(costs) == pytest.approx(best)


@pytest.mark.parametrize("costs", [range(1, 10), (0, 1, 1, 0.25, 1000)])
def test_wide_terrain_needs_few_steps_of_a_plain_search(costs):
    cells = np.random.default_rng(3).choice(costs, (250, 250)).astype(float)
    cells[:3, :3] = cells[-3:, -3:] = 1
    scene = Scene(Grid.from_costs(cells), 0, (cells.size - 1,))
    best, problem = Reference(scene).finish(), pose(scene)
    assert best.scaled_cost == Truth(problem).at_most[0] and problem.start == best.route[0]
    assert len(best._search) < 21_000


def test_a_corridor_is_left_to_the_plain_search():
    cells = np.ones((21, 2000))
    cells[1::4, :-1] = cells[3::4, 1:] = 0
    scene = Scene(Grid.from_costs(cells), 0, (cells.size - 1,))
    assert flooded(pose(scene)) is None
    assert Reference(scene).finish().cost == visualizer.solve(scene, "bfs").cost == 11 * 1999 + 20


def test_even_its_first_slice_keeps_to_the_time_given(monkeypatch):
    given = []
    monkeypatch.setattr("time.perf_counter", count(step=0.001).__next__)
    best = Reference(visualizer.load("15-puzzle"))
    monkeypatch.setattr(Trace, "run_for", lambda trace, seconds: given.append(seconds))
    best.run_for(0.005)
    assert given and max(given) <= 0.005
