from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

import visualizer
from tests import oracle
from visualizer.search.problems import pose
from visualizer.search.starting import lacks_landmarks, start_search
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def scenes(make):
    for seed in range(60):
        scene = make(seed).using(heuristic="landmarks", goal_test="expand")
        yield scene if seed % 2 else oracle.with_more_targets(scene, seed)


@pytest.mark.parametrize("make", [oracle.random_grid, oracle.random_graph])
def test_h_is_consistent_both_ways_and_the_path_is_the_best(make):
    for scene in scenes(make):
        graph = oracle.as_networkx(scene)
        for problem, moves in (pose(scene), graph), (pose(scene).reversed(), graph.reverse()):
            h = problem.estimate(np.arange(scene.world.size)) / problem.scale
            assert not h[list(problem.targets)].any()
            assert all(h[a] <= cost + h[b] + 1e-6 for a, b, cost in moves.edges(data="weight"))
        for algorithm in "astar", "bidirectional-astar":
            trace = start_search(scene.using(algorithm=algorithm)).finish()
            assert trace.cost == pytest.approx(oracle.best_cost(scene))
            assert trace.guarantee.optimal


def test_h_is_exact_towards_a_landmark():
    scene = visualizer.load("romania").using(heuristic="landmarks")
    for (landmark,) in pose(scene).by_landmarks.landmarks.nodes:
        problem = pose(replace(scene, targets=(int(landmark),)))
        true = nx.shortest_path_length(oracle.as_networkx(scene), target=landmark, weight="weight")
        assert {node: problem.h[node] for node in true} == true


def test_it_stays_admissible_when_a_wall_is_erased():
    walled = Grid.empty(9, 9).painted(np.arange(4, 72, 9), 0)
    scene = Scene(walled, 0, (8,)).using(heuristic="landmarks")
    assert pose(scene).h[0] == 24
    assert pose(replace(scene, world=walled.painted(np.array([4]), 1))).h[0] == 8


def test_they_are_built_once_and_only_for_a_search_that_uses_h():
    scene = visualizer.load("trap").using(algorithm="astar", heuristic="landmarks")
    visualizer.solve(scene, "bfs")
    assert lacks_landmarks(scene)
    guided = visualizer.solve(scene)
    assert not lacks_landmarks(scene) and guided.problem.preparation > 0
    assert guided.expanded < visualizer.solve(scene, heuristic="manhattan").expanded


def test_published_lengths(public_maps):
    from visualizer.formats.grids.scenario import load_scenario

    scenario = load_scenario(public_maps / "movingai/brc000d.map.scen")
    for query in scenario.queries[::40]:
        for algorithm in "astar", "jps":
            trace = visualizer.solve(scenario.scene_for(query), algorithm, heuristic="landmarks")
            assert query.agrees(trace.cost)


@pytest.mark.parametrize("make", [oracle.random_grid, oracle.random_graph])
def test_the_landmark_that_is_named_gives_h_by_true_distances(make):
    for scene in list(scenes(make))[1::4]:
        problem, graph = pose(scene), oracle.as_networkx(scene)
        by = problem.by_landmarks
        for node in graph:
            if (bound := by.deciding(node)) is None:
                continue
            assert abs(bound.here - bound.there) == problem.estimate(node)
            ways = graph.reverse(copy=False) if bound.is_towards else graph
            landmarks = by.landmarks.nodes[bound.number - 1].tolist()
            true = nx.multi_source_dijkstra_path_length(ways, landmarks)
            assert bound.here / problem.scale == pytest.approx(
                true.get(node, bound.cap / problem.scale)
            )
