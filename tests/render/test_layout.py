import networkx as nx
import numpy as np
import pytest
from scipy.spatial import KDTree

from visualizer.formats import load, parse_text
from visualizer.render.kinds import look_of
from visualizer.search.problems import pose
from visualizer.world.graph import Edge, Graph
from visualizer.world.layout import laid_out
from visualizer.world.scene import Scene

NETWORKS = {
    "one node": nx.empty_graph(1),
    "no edges": nx.empty_graph(500),
    "loop": nx.Graph([(0, 0), (0, 1)]),
    "path": nx.path_graph(9),
    "complete": nx.complete_graph(7),
    "pieces": nx.gnm_random_graph(60, 45, seed=1),
    "many pieces": nx.disjoint_union_all([nx.path_graph(4)] * 230),
    "star": nx.star_graph(600),
    "tree": nx.balanced_tree(3, 6),
    "lattice": nx.grid_2d_graph(40, 30),
}


def scene_of(network):
    network = nx.convert_node_labels_to_integers(network)
    edges = [Edge(tail, head) for tail, head in network.edges]
    return Scene(Graph.from_edges([str(node) for node in network], edges))


@pytest.mark.parametrize("name", NETWORKS)
def test_every_node_gets_its_own_place_and_the_same_one_each_time(name):
    first, second = (laid_out(scene_of(NETWORKS[name])).world for _ in range(2))
    assert first.schematic
    assert first.positions.shape == (len(NETWORKS[name]), 2)
    assert np.array_equal(first.positions, second.positions)
    assert KDTree(first.positions).query(first.positions, 2)[0][:, 1].min() > 0.2


@pytest.mark.parametrize("shape", [(4, 5), (40, 30)])
def test_a_lattice_is_unfolded(shape):
    graph = laid_out(scene_of(nx.grid_2d_graph(*shape))).world
    true = np.array(list(nx.grid_2d_graph(*shape)))
    drawn, wanted = (np.hypot(*(at[:, None] - at[::7]).T).ravel() for at in (graph.positions, true))
    assert np.corrcoef(drawn, wanted)[0, 1] > 0.95


def test_pieces_keep_apart():
    network = NETWORKS["pieces"]
    positions = laid_out(scene_of(network)).world.positions
    pieces = [positions[list(nodes)] for nodes in nx.connected_components(network)]
    for number, one in enumerate(pieces):
        for other in pieces[:number]:
            assert (one.min(0) > other.max(0)).any() or (other.min(0) > one.max(0)).any()


def test_an_empty_graph_gets_an_empty_layout():
    assert laid_out(scene_of(nx.Graph())).world.positions.shape == (0, 2)


@pytest.mark.parametrize("name", ["romania", "greedy-maze"])
def test_what_has_positions_is_left_alone(name):
    scene = load(name)
    assert look_of(scene.world).placed(scene) is scene


@pytest.mark.parametrize("order", ["name", "listed", "reverse-name"])
@pytest.mark.parametrize("seed", range(6))
def test_a_tree_hangs_from_the_start_with_its_children_in_order(seed, order):
    network = nx.random_labeled_tree(12, seed=seed)
    start = nx.center(network)[0]
    scene = scene_of(network).between(str(start)).using(graph_order=order)
    x, y = laid_out(scene).world.positions.T
    for parent, below in nx.bfs_successors(network, start):
        children = [child for child, _ in pose(scene.between(None, "0")).children(parent)]
        xs = [x[child] for child in children if child in below]
        assert xs == sorted(set(xs)) and xs[0] <= x[parent] <= xs[-1]
        assert len(set(y[below])) == 1 and y[below[0]] < y[parent]


def test_a_small_directed_graph_has_a_layer_for_each_depth_and_starts_at_its_root():
    scene = laid_out(parse_text("A: C D\nS: A B\nB: D G\nC: G\nD: G S2\nS2: A"))
    heights = dict(zip(scene.world.names, scene.world.positions[:, 1], strict=True))
    assert scene.world.label(scene.start) == "S"
    assert (
        heights["S"] > heights["A"] == heights["B"] > heights["C"] == heights["G"] > heights["S2"]
    )
