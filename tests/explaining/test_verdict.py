import networkx as nx
import numpy as np
import pytest

import visualizer
from tests.oracle import as_networkx, best_cost, random_graph, random_grid
from tests.seeds import seeds
from visualizer.explain.appraisal import Appraisal
from visualizer.formats import parse_text
from visualizer.search.problems import pose
from visualizer.search.starting import start_search
from visualizer.search.true_costs.truth import Truth


def judged(world, algorithm, **options):
    scene = world.using(algorithm=algorithm, **options)
    return Appraisal(scene, start_search(scene)).finish()


@pytest.mark.parametrize(
    ("example", "algorithm", "options", "words"),
    [
        ("greedy-maze", "greedy", {}, "ignores the cost"),
        ("swamp", "bfs", {}, "fewest moves"),
        ("overestimate", "astar", {}, "at A h is 9, but only 4 remains"),
        ("romania", "weighted-astar", {}, "weighted by 2"),
        ("reopening", "astar", {"reopen": False}, "after it was closed"),
        ("romania", "ucs", {"goal_test": "generate"}, "tested too early"),
        ("greedy-maze", "beam", {"width": 1}, "pruned"),
    ],
)
def test_the_cause_of_a_miss(example, algorithm, options, words):
    result = judged(visualizer.load(example), algorithm, **options)
    assert result.tone == "bad" and words in result.reason


def test_theta_beats_the_grid():
    result = judged(parse_text("S..\n..T"), "theta", moves=8)
    assert result.headline == "Ends with cost 2.24, below the grid's 2.41."


def test_the_best_cost_and_the_true_distances_are_right():
    for seed in seeds(50):
        for scene in random_grid(seed), random_graph(seed):
            assert judged(scene, "astar").best_cost == pytest.approx(best_cost(scene))
            true = nx.single_source_dijkstra_path_length(
                as_networkx(scene).reverse(), scene.targets[0]
            )
            truth = Truth(pose(scene))
            expected = [true.get(node, np.inf) for node in truth.space.nodes.tolist()]
            assert truth.at_most / truth.problem.scale == pytest.approx(expected)
