import networkx as nx
import pytest

from tests.formats.helpers import edges, said
from visualizer import solve
from visualizer.errors import InputError
from visualizer.formats import load, parse_text
from visualizer.formats.graphs.networkx_graph import from_networkx

WEIGHT = '<key id="w" for="edge" attr.name="weight" attr.type="double"/>'


def graphml(body, keys=WEIGHT):
    return f'<graphml>{keys}<graph edgedefault="undirected">{body}</graph></graphml>'


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_a_file_written_by_networkx_is_its_graph(tmp_path, kind):
    graph = kind()
    graph.add_nodes_from(
        (name, {"x": x, "y": -x, "h": x}) for x, name in enumerate(["é", "<b>", "c"])
    )
    graph.add_weighted_edges_from([("é", "<b>", 2.5), ("é", "<b>", 1.0), ("c", "c", 0.0)])
    nx.write_graphml(graph, tmp_path / "g.graphml")
    for scene in load(tmp_path / "g.graphml"), from_networkx(graph):
        world = scene.world
        found = [
            (world.names[tail], world.names[head], cost) for tail, head, cost, _ in world.edges
        ]
        assert found == list(graph.edges(data="weight"))
        assert set(world.directed) == {graph.is_directed()}
        assert world.positions.tolist() == [[0, 0], [1, -1], [2, -2]]
        assert (world.tables["table"], world.h_targets) == ({0: 0, 1: 1, 2: 2}, (0,))


def test_defaults_mixed_directions_repeated_ids_and_nested_graphs():
    keys = '<key id="w" attr.name="Weight"><default>7</default></key>'
    body = """<node id="a"/><node id="g"><graph><node id="b"/><edge source="b" target="b"/></graph>
        </node><edge id="0" source="a" target="b" directed="true"><data key="w">2</data></edge>
        <edge id="0" source="a" target="b"/>"""
    assert edges(parse_text(graphml(body, keys))) == "b-b 7, a>b 2, a-b 7"


@pytest.mark.parametrize("name", ["weight", "length", "cost", "Distance"])
def test_the_usual_names_of_a_cost(name):
    body = '<edge source="a" target="b"><data key="w">5</data></edge>'
    assert edges(parse_text(graphml(body, WEIGHT.replace("weight", name)))) == "a-b 5"


def test_a_weight_and_a_direction_on_the_element():
    body = '<edge source="a" target="b" weight="5" isDirect="true"/>'
    assert edges(parse_text(graphml(body, ""))) == "a>b 5"


def test_a_start_that_is_no_node_is_reported():
    scene = parse_text(graphml('<data key="start">q</data><node id="a"/>'))
    assert scene.start is None and said(scene, "'q', is not the id of a node")


def test_labels_replace_made_up_ids():
    keys = '<key id="l" for="node" attr.name="label"/>'
    body = '<node id="n0"><data key="l">Arad</data></node>'
    body += '<node id="n1"><data key="l">Iași</data></node>'
    scene = parse_text(graphml(body + '<edge source="n0" target="n1"/>', keys))
    assert edges(scene) == "Arad-Iași 1"
    assert said(scene, "every edge costs 1")


def test_networkx_names_positions_and_costs():
    graph = nx.Graph()
    graph.add_nodes_from([((0, 1), {"pos": (3, 4)}), (1, {"pos": [5, 6]}), ("1", {"pos": "7,8!"})])
    graph.add_edges_from([((0, 1), 1, {"length": "2.5"}), (1, "1", {"length": 0, "cost": 9})])
    scene = from_networkx(graph)
    assert edges(scene) == "(0, 1)-1 2.5, 1-1 (2) 0"
    assert scene.world.positions.tolist() == [[3, 4], [5, 6], [7, 8]]
    assert from_networkx(nx.path_graph(2)).world.positions is None


@pytest.mark.parametrize(
    ("crs", "geographic"),
    [
        ("epsg:4326", True),
        ("{'init': 'epsg:4326'}", True),
        ("+proj=longlat +datum=WGS84", True),
        ("EPSG:32610", False),
        ("+proj=utm +zone=10 +datum=WGS84", False),
        ('PROJCRS["UTM", BASEGEOGCRS["WGS 84", ID["EPSG",4326]]]', False),
        ("", False),
    ],
)
def test_only_degrees_are_geographic(crs, geographic):
    graph = nx.Graph(crs=crs)
    graph.add_node("a", x=8, y=50)
    assert from_networkx(graph).world.geographic is geographic


@pytest.mark.parametrize(("h", "target", "expected"), [((0, 2), "b", 1), ((0, 0), None, None)])
def test_the_target_of_h(h, target, expected):
    graph = nx.Graph(target=target)
    graph.add_nodes_from([("a", {"h": h[0]}), ("b", {"h": h[1]})])
    assert from_networkx(graph).world.h_targets == (() if expected is None else (expected,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            graphml('<edge source="a" target="b"><data key="w">-1</data></edge>'),
            "'a' to 'b'.*negative",
        ),
        (
            graphml('<edge source="a" target="b"><data key="w">x</data></edge>'),
            "'x' is not a number",
        ),
        (graphml('<node id="a"/><node id="a"/>'), "two nodes have the id 'a'"),
        (graphml('<node id="a"/>')[:-12], "cut short"),
        (graphml("\n<node id=a/>"), "line 2: not valid XML"),
        ('<?xml version="1.0"?><!DOCTYPE g [<!ENTITY a "aa">]>' + graphml("&a;"), "entities"),
        ('<?xml version="1.0"?><svg/>', "not GraphML"),
    ],
)
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        parse_text(text)


@pytest.mark.parametrize("hidden", [None, float("inf"), "inf", "Infinity", "None"])
def test_none_or_infinity_hides_an_edge(hidden):
    graph = nx.Graph()
    graph.add_weighted_edges_from([("a", "b", 3), ("a", "c", hidden), ("c", "b", hidden)])
    trace = solve(graph, "ucs", start="a", target="b")
    assert (trace.path, trace.cost) == (["a", "b"], 3)
    assert solve(graph, "bfs", start="a", target="c").status == "no path"


def test_one_attribute_is_the_cost_of_the_whole_graph(tmp_path):
    graph = nx.Graph([("a", "b", {"weight": 3.0}), ("a", "c", {"length": 50.0})])
    graph.add_edge("c", "b", weight=float("inf"), length=1.0)
    nx.write_graphml(graph, tmp_path / "g.graphml")
    for scene in from_networkx(graph), load(tmp_path / "g.graphml"):
        assert edges(scene) == "a-b 3, a-c 1"
        assert said(scene, "have none (1) cost 1") and said(scene, "infinite (1)")


@pytest.mark.parametrize(
    "data", [{"pos": "NOUN"}, {"pos": "NOUN VERB"}, {"pos": 3}, {"x": [1, 2], "y": "cat"}]
)
def test_an_attribute_that_only_sounds_like_a_position_is_accepted(data):
    graph = nx.path_graph(2)
    nx.set_node_attributes(graph, {0: data, 1: data})
    assert solve(graph, "astar", start=0, target=1).cost == 1
    assert from_networkx(graph).world.positions is None
