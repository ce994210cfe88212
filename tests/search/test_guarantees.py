"""Every algorithm in the registry, held to what it says of itself."""

import random

import networkx as nx
import numpy as np
import pytest

from tests.oracle import (
    as_networkx,
    assert_valid_path,
    best_cost,
    line_is_clear,
    random_graph,
    random_grid,
    with_more_targets,
)
from tests.seeds import seeds
from visualizer.errors import InputError
from visualizer.search.problems import on_grid, tiles
from visualizer.search.problems.sight import SightProblem
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import best_search, start_search
from visualizer.world.settings import GRAPH_ORDERS, KEEPS, REPEATS


def scenes_for(algorithm, count):
    """Under every convention, and a third of them with several targets."""
    for seed in seeds(count):
        rng = random.Random(seed)
        conventions = {
            "algorithm": algorithm.name,
            "repeats": rng.choice(["default", *REPEATS]),
            "graph_order": rng.choice(GRAPH_ORDERS),
            "keep": rng.choice(KEEPS),
            "backtrack": rng.random() < 0.5,
            "depth": rng.randint(0, 5),
        }
        if algorithm.name in ("jps", "theta"):
            scenes = [random_grid(seed, most=14, terrain=False, moves=8, **conventions)]
        else:
            is_tree = algorithm.repeats or conventions["repeats"] in ("allow", "not-on-path")
            scenes = [
                random_grid(seed, most=4 if is_tree else 9, max_steps=600, **conventions),
                random_graph(seed, max_steps=600, **conventions),
            ]
        for scene in scenes:
            has_several = seed % 3 == 0 and algorithm.name != "jps"
            yield with_more_targets(scene, seed) if has_several else scene


def check(scene, algorithm):
    trace = start_search(scene, algorithm).finish()
    promise = trace.guarantee
    best = best_cost(scene)
    if trace.status == "gave up":
        assert not promise.complete or len(trace) > scene.settings.max_steps
        return
    assert (trace.status == "found") == (best is not None)
    if best is None:
        assert trace.path == [] and trace.cost is None
        return
    assert_valid_path(scene, trace)
    if promise.bound is not None:
        assert trace.cost <= promise.bound * best + 1e-6
    if promise.fewest_moves:
        assert len(trace.path) - 1 == best_cost(scene, weight=None)


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_keeps_its_guarantee(algorithm):
    for scene in scenes_for(algorithm, 50):
        check(scene, algorithm)


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_tables_filled_by_tiles_give_the_same_trace(algorithm, monkeypatch):
    def records():
        traces = [start_search(scene, algorithm).finish() for scene in scenes_for(algorithm, 15)]
        return [
            (t.nodes.values.tolist(), t.selected_openings.values.tolist(), t.cost) for t in traces
        ]

    whole = records()
    for module, name, value in (tiles, "_WHOLE", 0), (on_grid, "SMALL", 0), (tiles, "_TILE", 2):
        monkeypatch.setattr(module, name, value)
    assert records() == whole


@pytest.mark.parametrize("name", ["ucs", "astar", "bidirectional-astar", "idastar", "jps"])
def test_defaults_promise_the_optimum(name):
    algorithm = ALGORITHMS[name]
    for seed in seeds(20):
        scene = random_grid(seed, goal_test="expand", heuristic=None)
        assert algorithm.obstacle(scene) or start_search(scene, algorithm).guarantee.optimal


def test_the_reference_search_is_optimal_under_any_settings():
    for seed in seeds(75):
        for scene in random_grid(seed), random_graph(seed):
            assert best_search(scene).finish().cost == pytest.approx(best_cost(scene))


def test_true_distances_are_to_the_nearest_target():
    for seed in seeds(30):
        for scene in (with_more_targets(make(seed), seed) for make in (random_grid, random_graph)):
            graph = as_networkx(scene)
            true = nx.multi_source_dijkstra_path_length(graph.reverse(), scene.targets)
            faults = start_search(scene).find_faults()
            found = faults.at_most[faults.places(scene.world, np.array(graph))]
            assert found == pytest.approx([true.get(node, np.inf) for node in graph])


def test_line_of_sight_agrees_with_exact_geometry():
    for seed in seeds(60):
        scene, rng = random_grid(seed, most=10, terrain=False, moves=8), random.Random(seed)
        problem = SightProblem(scene)
        list(problem.prepare())
        free = [node for node in range(scene.world.size) if not scene.world.is_wall(node)]
        for _ in range(20 if len(free) > 1 else 0):
            here, there = rng.sample(free, 2)
            assert problem.in_sight(here, there) == line_is_clear(scene, here, there)


@pytest.mark.parametrize("name", ["jps", "theta"])
def test_an_obstacle_is_refused_and_its_remedy_works(name):
    scene = random_grid(5, terrain=True, moves=4, algorithm=name)
    with pytest.raises(InputError, match="cost the same"):
        start_search(scene, ALGORITHMS[name])
    scene = ALGORITHMS[name].obstacle(scene).fixed()
    with pytest.raises(InputError, match="--moves 8"):
        start_search(scene, ALGORITHMS[name])
    check(ALGORITHMS[name].obstacle(scene).fixed(), ALGORITHMS[name])
