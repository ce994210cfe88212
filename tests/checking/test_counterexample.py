import pickle
import re

import networkx as nx
import pytest

from tests.checking import legal_orders
from tests.oracle import as_networkx, assert_valid_path, best_cost, random_grid
from tests.search.agenda import estimates
from tests.seeds import seeds
from visualizer import solve
from visualizer.classroom.counterexample import find_counterexample
from visualizer.classroom.hand_trace import check_selected
from visualizer.formats import load, save, to_text
from visualizer.search.registry import ALGORITHMS
from visualizer.world.grid import Grid
from visualizer.world.numbers import show
from visualizer.world.settings import Settings


def family(scene):
    if not isinstance(scene.world, Grid):
        return "graph"
    return "terrain" if scene.world.has_terrain else "plain"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"algorithm": "greedy"}, "plain"),
        ({"algorithm": "dfs"}, "plain"),
        ({"algorithm": "beam"}, "terrain"),
        ({"algorithm": "bfs"}, "terrain"),
        ({"algorithm": "bfs", "moves": 8}, "terrain"),
        ({"algorithm": "iddfs"}, "terrain"),
        ({"algorithm": "bidirectional-bfs"}, "terrain"),
        ({"algorithm": "weighted-astar"}, "plain"),
        ({"algorithm": "hill-climbing"}, "terrain"),
        ({"algorithm": "astar", "moves": 8, "heuristic": "manhattan"}, "plain"),
        ({"algorithm": "astar", "goal_test": "generate"}, "graph"),
        ({"algorithm": "astar", "reopen": False}, "graph"),
    ],
)
def test_it_misses_the_optimum_on_the_plainest_map(options, expected, tmp_path):
    finding = pickle.loads(pickle.dumps(find_counterexample(Settings(**options))))
    save(finding.scene, tmp_path / "exam.json")
    scene = load(tmp_path / "exam.json")
    trace, best = solve(scene), best_cost(scene)
    assert family(scene) == expected
    assert trace.cost > best + 1e-6
    assert (
        f"cost {show(trace.cost)}" in finding.message and f"costs {show(best)}." in finding.message
    )
    assert not any(map(str.isdigit, scene.note))
    assert all(isinstance(node, str) for node in trace.path)


def test_a_graph_on_request_even_for_a_slight_weight():
    scene = find_counterexample(Settings("weighted-astar", weight=1.01), graph=True).scene
    assert family(scene) == "graph"
    assert solve(scene).cost > best_cost(scene)


def test_theta_is_measured_against_straight_lines():
    scene = (finding := find_counterexample(Settings("theta"))).scene
    assert_valid_path(scene, trace := solve(scene))
    assert (
        float(re.search(r"costs ([\d.]+)\.", finding.message)[1])
        < trace.cost
        <= best_cost(scene) + 1e-6
    )


def best_paths(scene):
    graph = as_networkx(scene)
    return list(nx.all_shortest_paths(graph, scene.start, scene.targets[0], "weight"))


def path_of(scene, order):
    """In Greedy and BFS, a node's parent is the first of its neighbours to be selected."""
    graph, path = as_networkx(scene), [scene.targets[0]]
    while path[0] != scene.start:
        path.insert(0, next(node for node in order if path[0] in graph[node]))
    return path


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize("seed", [1, 2, 3, 7])  # the manual has 3 and 7
def test_no_tie_lets_greedy_find_the_best_path(seed, graph):
    scene = find_counterexample(Settings("greedy"), seed, graph).scene
    best = best_paths(scene)
    for order in legal_orders.best_first(
        scene, 0, 1, [*map(estimates(scene), range(scene.world.size))]
    ):
        assert path_of(scene, order) not in best
    for path in best:
        assert not check_selected(scene, ",".join(map(scene.world.label, path))).passed


@pytest.mark.parametrize("seed", range(5))
def test_no_order_of_children_lets_bfs_find_the_best_path(seed):
    scene = find_counterexample(Settings("bfs"), seed, graph=True).scene
    for order in legal_orders.with_a_list(scene, False, True, False):
        assert path_of(scene, order) not in best_paths(scene)


def test_depth_first_search_is_held_to_its_order():
    finding = find_counterexample(Settings("dfs"))
    assert "--order RDLU" in finding.message
    for path in best_paths(scene := finding.scene):
        text = ",".join(map(scene.world.label, path))
        assert not check_selected(scene, text, binding={"order"}).passed


def test_graphs_have_many_shapes():
    graphs = [find_counterexample(Settings("greedy"), seed, True).scene.world for seed in range(10)]
    assert len({frozenset(map(tuple, graph.positions.tolist())) for graph in graphs}) >= 4


def test_each_seed_has_its_own_map():
    texts = [
        to_text(find_counterexample(Settings("greedy"), seed).scene)[0] for seed in [*range(6), 0]
    ]
    assert len(set(texts)) == 6


@pytest.mark.parametrize("name", ["ucs", "astar", "idastar", "bidirectional-astar", "jps"])
def test_theory_rules_one_out(name):
    finding = find_counterexample(Settings(name))
    assert finding.scene is None and "Theory rules out" in finding.message


def test_what_theory_rules_out_never_happens(monkeypatch):
    monkeypatch.setattr("visualizer.classroom.counterexample.finder._misses", lambda *_: ())
    ruled_out = 0
    for seed in seeds(240):
        name = list(ALGORITHMS)[seed % len(ALGORITHMS)]
        scene = random_grid(seed, most=5, algorithm=name, max_steps=500)
        if ALGORITHMS[name].obstacle(scene):
            continue
        if "Theory rules out" in find_counterexample(scene.settings).message:
            ruled_out += 1
            cost = solve(scene).cost
            assert cost is None or cost == pytest.approx(best_cost(scene))
    assert ruled_out > 20
