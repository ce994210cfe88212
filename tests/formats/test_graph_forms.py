"""Graphs as people write them: lines of neighbours, matrices, programs, DOT, GML and drawings."""

import json
import random
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import Phase, given, settings

import visualizer
from tests.formats.helpers import best_cost, edges, graph_scenes, h_of, said
from visualizer.errors import InputError
from visualizer.formats import load, parse_text, to_text
from visualizer.search.problems import pose
from visualizer.world.reading import Ambiguous

FILES = Path(__file__).parents[1] / "cases" / "files"


def ends_of(scene):
    return [scene.world.names[node] for node in scene.ends]


@pytest.mark.parametrize(
    ("name", "start", "target", "cost"),
    [
        ("dict.json", "A", "C", 5),
        ("dict.txt", "A", "D", 2),
        ("dict-one-line.txt", "A", "C", 3),
        ("course.py", "S", "G", 8),
        ("adj-colon.txt", "A", "D", 2),
        ("adj-ragged.txt", "1", "4", 2),
        ("adj-pairs.txt", "1", "2", 2),
        ("adjm.csv", "A", "C", 5),
        ("adjm-bare.txt", "0", "3", 6),
        ("end.txt", "A", "C", 5),
        ("von-nach.csv", "A", "C", 2),
        ("g.dot", "A", "C", 5),
        ("g.gml", "A", "B", 4),
        ("gephi.graphml", "Arad", "Sibiu", 140),
        ("gephi.graphml", "0", "1", 140),
        ("yed.graphml", "S", "T", 5),
    ],
)
def test_the_cases(name, start, target, cost):
    scene = visualizer.load(FILES / name, start=start, target=target)
    assert best_cost(scene) == cost
    assert visualizer.load(FILES / name).world.size == scene.world.size <= 4


@pytest.mark.parametrize(
    ("name", "start", "target", "options", "cost"),
    [
        ("adj-num2.txt", "1", "4", ["--as adjacency", "--as edges"], 2),
        ("one-way.txt", "3", "2", ["--directed", "--no-directed"], 6),
    ],
)
def test_the_cases_that_ask(name, start, target, options, cost):
    with pytest.raises(Ambiguous) as asked:
        load(FILES / name, start=start, targets=(target,))
    assert [choice.options for choice in asked.value.choices] == options
    assert (
        best_cost(load(FILES / name, **asked.value.choices[0].changes).between(start, target))
        == cost
    )


@pytest.mark.parametrize(
    "text",
    [
        "A: B 2, C 9\nB: C 3\nC:",
        "Roads of the county\nA: B(2) C(9)\nB: C(3)",
        "Exercise 3: the long way\n\nA: (B, 2), (C, 9)\nB: (C, 3)",
        "A -> B:2, C:9  # the first\nB -> C:3",
        "A => B=2; C=9\nB => C=3",
        "A: B,2 C,9\nB: C,3\nC:\nEND",
        "A: B-2 C-9\nB: C-3",
        "A: (2, B), (9, C)\nB: (3, C)",
        "A: [('B', 2), ('C', 9)]\nB: [('C', 3)]\nC: []",
        "A: {'B': 2, 'C': 9}\nB: {'C': 3}",
        "Node A: B (cost 2), C (cost 9)\nNode B: C (cost 3)",
        "A, 0, 0, B, 2, C, 9\nB, 1, 1, C, 3\nC, 2, 0",
        "directed\nA 0 0\nB 1 1\nC 2 0\nCONNECTIONS:\nA B 2\nA C 9\nB C 3",
        "3\nA B 2 C 9\nB C 3\nC",
        "A,B,2,C,9\nB,C,3,,\nC,,,,",
        "A --2--> B\nA --9--> C\nB --3--> C",
        "A -> B 2\nC <- A 9\nB -> C 3",
        "A -> B(2) -> C(9) -> None\nB -> C(3) -> None\nC -> None",
        "directed\nA B 2\nA C 9\nB C 3",
        ",A,B,C\nA,0,2,9\nB,0,0,3\nC,0,0,0",
        "from/to;A;C;B\nA;-;9;2\nB;-;3;-\nC;-;-;-",
        "  A B C\nA 0 2 9\nB inf 0 3\nC inf inf 0",
        "| | A | B | C |\n|-|-|-|-|\n| A | 0 | 2 | 9 |\n| B | 999 | 0 | 3 |\n| C | 999 | 999 | 0 |",
        '{"A": {"B": 2, "C": 9}, "B": {"C": 3}}',
        '{"graph": {"A": [["B", 2], ["C", 9]], "B": [["C", 3]]}, "title": "x"}',
        '{"A": [{"to": "B", "cost": 2}, {"to": "C", "cost": 9}], "B": [{"to": "C", "cost": 3}]}',
        '[{"id": "A", "neighbors": {"B": 2, "C": 9}}, {"id": "B", "neighbors": {"C": 3}}]',
        "const graph = {\n  A: {B: 2, C: 9}, // first\n  B: {C: 3},\n};",
        "g = dict(A=dict(B=2, C=9), B=dict(C=3))",
        "g = {'A': {('B', 2), ('C', 9)}, 'B': {('C', 3)}, 'C': None}\nprint 'old'",
        "g = {}\ng['A'] = {'B': 2}\ng['A']['C'] = 9\ng['B'] = {'C': {'weight': 3}}",
        "g = {'A': ['B', 'C'], 'B': ['C']}\ncost = {('A', 'B'): 2, ('C', 'A'): 9, ('B', 'C'): 3}",
        "import networkx as nx\nG = nx.DiGraph()\nG.add_edge('A', 'B', weight=2)\n"
        "G.add_edge('A', 'C', weight=9)\nG.add_edge('B', 'C', weight=3)",
        "names = ['A', 'B', 'C']\nINF = float('inf')\n"
        "graph = [[0, 2, 9], [INF, 0, 3], [INF, INF, 0]]",
        'digraph g { edge [label=2]; A -> B; subgraph s { C -> A [dir=back, label="9 km"] }\n'
        'B:e -> "C" [label=3] }',
    ],
)
def test_every_spelling_is_the_same_graph(text):
    scene = parse_text(text)
    assert sorted(edges(scene).split(", ")) == ["A>B 2", "A>C 9", "B>C 3"]
    assert scene.world.size == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A: B C\nB: A\nC: A", "A-B 1, A-C 1"),
        ("A B C\nB D\nC D", "A>B 1, A>C 1, B>D 1, C>D 1"),
        ("Old Town: New Town 2, Le Port 3", "Old Town>New Town 2, Old Town>Le Port 3"),
        ("La Paz: El Alto Oruro\nEl Alto:", "La Paz>El Alto 1, La Paz>Oruro 1"),
        ("0 -> 1, 2\n1 -> 2, 3\n2 -> 3", "0>1 1, 0>2 1, 1>2 1, 1>3 1, 2>3 1"),
        ("1: 2 3\n2: 4 5\n3: 6 7", "1>2 1, 1>3 1, 2>4 1, 2>5 1, 3>6 1, 3>7 1"),
        ("1: 2 50 3 70\n2: 3 10", "1>2 50, 1>3 70, 2>3 10"),
        ("1 -> 2 5\n1 -> 3 1,5", "1>2 5, 1>3 1.5"),
        ("S -> A -> G", "S>A 1, A>G 1"),
        ("A B: 2\nB C: 3", "A-B 2, B-C 3"),
        ("(A, B, 2),\n(B, C, 3)", "A-B 2, B-C 3"),
        ("0 1 2\n1 0 3\n2 0\n3 1", "0-1 1, 0-2 1, 1-3 1"),
        ("def add_edge(g, u, v, n): g[u].append(v)\ng = add_edge(g, 0, 1, 6)", "0>1 1"),
        ("Ur Le Havre 2\nUr Rom 3\nRom Bonn 4", "Ur-Le Havre 2, Ur-Rom 3, Rom-Bonn 4"),
        (",a,b,c\nA,0,2,0\nB,,0,3\nC,,,0", "A-B 2, B-C 3"),
        ("Ur, Rom, La Paz\nRom, Ur\nLa Paz, Ur", "Ur-Rom 1, Ur-La Paz 1"),
        ("A-B 2\nB-C 3", "A-B 2, B-C 3"),
        ("g: h 2\nh: i 1, g 3", "g>h 2, h>i 1, h>g 3"),
        ("Start A 2\nA Goal 3\nEND", "Start-A 2, A-Goal 3"),
        ("start: a b\na: goal\nb: goal", "start>a 1, start>b 1, a>goal 1, b>goal 1"),
        ("3 2\n1 2\n2 3", "1-2 1, 2-3 1"),
        ("3 2 0\n0 1 7\n1 2 8", "0-1 7, 1-2 8"),
        ("Kaynak,Hedef\n1,2\n2,3", "1-2 1, 2-3 1"),
        ("0 1 1 0\n1 0 0 1\n1 0 0 0\n0 1 0 0", "0-1 1, 0-2 1, 1-3 1"),
        (",Ulm,Bonn,Kiel\nUlm,0,,\nBonn,4,0,\nKiel,7,5,0", "Bonn-Ulm 4, Kiel-Ulm 7, Kiel-Bonn 5"),
        ("adj = [[(1, 5)], [(2, 7)], []]", "0>1 5, 1>2 7"),
        ("{(0, 0): [(0, 1)], (0, 1): [((1, 1), 4)]}", "(0, 0)>(0, 1) 1, (0, 1)>(1, 1) 4"),
        ('{"0": [1, 2], "1": [2]}', "0>1 1, 0>2 1, 1>2 1"),
        ("m = UndirectedGraph(dict(A=dict(B=2), B=dict(C=3)))", "A-B 2, B-C 3"),
        ("graph { a -- {b c} }", "a-b 1, a-c 1"),
    ],
)
def test_reads(text, expected):
    assert edges(parse_text(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "start S, target G\nS -> A 1\nA -> G 2\nh: S 3, A 2, G 0",
        "Start: S\nGoal: G\nS A 1\nA G 2\n\nHeuristics:\nS 3\nA 2\nG 0",
        "Init: S\nGoal: G\nS 3\nA 2\nG 0\nS, A, 1\nA, G, 2",
        "UCS\nS\nG\n2\nS A 1\nA G 2\n3\nS 3\nA 2\nG 0",
        "S\nG\nS (h=3): A,1\nA (h=2): G,2\nG (h=0):",
        "Origin:\nS\nDestinations:\nG\nEdges:\n(S,A): 1\n(A,G): 2\nh: S 3, A 2, G 0",
        "start = S\ngoal = G\nS 3 A 1\nA 2 G 2 S 9\nG 0",
        '{"start": "S", "goal": "G", "heuristic": {"S": 3, "A": 2, "G": 0},\n'
        '"edges": [{"from": "S", "to": "A", "cost": 1}, {"from": "A", "to": "G", "cost": 2}]}',
        "def h(n):\n    table = {'S': 3, 'A': 2, 'G': 0}\n    return table[n]\n"
        "def a_star(g, start, goal):\n    best = {start: 0}\n"
        "roads = {'S': [('A', 1)], 'A': [('G', 2)]}\nprint(a_star(roads, 'S', 'G'))",
        'digraph { start=S; target=G; S [label="S\\nh=3"]; A [xlabel="h = 2"]; G [h=0]\n'
        "S -> A [weight=1]; A -> G [weight=2] }",
    ],
)
def test_endpoints_and_h_beside_the_edges(text):
    scene = parse_text(text)
    assert (ends_of(scene), h_of(scene)) == (["S", "G"], {"S": 3, "A": 2, "G": 0})
    assert (best_cost(scene), scene.world.size) == (3, 3)


def test_numbered_graphs_with_their_counts_and_query():
    matrix = parse_text("4\n0 3\n0 4 5 0\n4 0 2 5\n5 2 0 3\n0 5 3 0\n8 5 3 0")
    assert (best_cost(matrix), h_of(matrix)) == (8, {"0": 8, "1": 5, "2": 3, "3": 0})
    for text in "4 3\n1 2 5\n2 3 5\n3 4 5\n1 4", "4\n1 4\n1 2 5\n2 3 5\n3 4 5":
        assert (ends_of(scene := parse_text(text)), best_cost(scene)) == (["1", "4"], 15)


def test_the_counts_may_say_which_way_the_edges_go():
    assert edges(parse_text("3 2 D\nA B 1\nB C 4\nA")) == "A>B 1, B>C 4"
    assert edges(parse_text("3 2 directed\n1 2 5\n2 3 4")) == "1>2 5, 2>3 4"
    assert edges(parse_text("3 2 U\nA B 1\nB C 4")) == "A-B 1, B-C 4"


ADDS = "def add_edge(u, v, w):\n    g[u].append((v, w))\n{}add_edge('A', 'B', 2)\n"


def test_a_program_says_which_way_its_edges_go():
    assert edges(parse_text(ADDS.format(""))) == "A>B 2"
    assert edges(parse_text(ADDS.format("    g[v].append((u, w))\n"))) == "A-B 2"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("g.add_edge('A', 'B', 2)", ["--directed", "--no-directed"]),
        ("A B 2\nB A 2\nB C 1", ["--directed", "--no-directed"]),
        ("0 -> 1 3\n1 -> 2 4", ["--cost pairs", "--cost none"]),
        ("A -> B -> C\nB -> D", ["--as adjacency", "--as edges"]),
        ("from,to,toll,minutes\nA,B,1,5", ["--cost toll", "--cost minutes"]),
        ("digraph { A -> B [weight=9, label=2] }", ["--cost weight", "--cost label"]),
        ("digraph { A -> B [capacity=9] }", ["--cost capacity", "--cost none"]),
        ("g = {'A': [('B', 1, 7)], 'B': []}", ["--cost first", "--cost second"]),
        (
            "one = {'A': ['B'], 'B': []}\ntwo = {'B': ['A'], 'A': []}",
            ["--layer one", "--layer two"],
        ),
    ],
)
def test_asks_and_each_answer_is_another_graph(text, options):
    with pytest.raises(Ambiguous) as asked:
        parse_text(text)
    choices = asked.value.choices[:2]
    assert [choice.options for choice in choices] == options
    assert len({edges(parse_text(text, **choice.changes)) for choice in choices}) == 2


@pytest.mark.parametrize(
    ("text", "reading", "message"),
    [
        ("graph = {'A': [('B', far())]}", {}, "spells out no graph"),
        (",A,B\nA,0,2\nB,0,0\nC,0,0", {}, "as many columns as rows"),
        ("1\t2,5\t3,about\n2\t1,5\t3,1\n3\t1,1\t2,1", {}, "line 1"),
        ("A: B 2, C\nB: C 1", {}, "line 1: .*needs one cost"),
        ("A: B 2\nB: C -1", {}, "line 2: the cost '-1' is negative"),
        ("A -> B 2\nB C 1\nC -> D 1", {}, "line 2: .* has no colon or arrow"),
        ("start X, target B\nA -> B 2", {}, "the start: there is no node named 'X'"),
        ("A -> B 2\nh: A 1, B", {}, "line 2: 'B' needs one number"),
        ("A -> Bonn 2\nh: A 1, Bon 0", {}, "'Bon' has h but is not a node.*'Bonn'"),
        (",A,B\nA,0,far\nB,1,0", {}, "line 2: 'far' is not a cost"),
        ("from,to,km\nA,B,2", {"cost": "miles"}, "the cost can be 'km' or 'none'"),
        ("digraph {\n A -> [ }", {}, "line 2: this is not valid DOT"),
        ("digraph {" + "a -> b;" * 2001 + "}", {}, "limit is 2,000 edges"),
        ("digraph " + "{" * 30 + "}" * 30, {}, "nested too deeply"),
        ("graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", {}, "not valid GML"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refuses(text, reading, message):
    with pytest.raises(InputError, match=message):
        parse_text(text, **reading)


def test_the_cost_and_the_direction_can_be_chosen():
    text = "from,to,km,toll\nA,B,2,7"
    assert [choice.options for choice in parse_text(text).other_readings] == [
        "--directed",
        "--cost toll",
    ]
    assert edges(parse_text(text, cost="Toll", directed=True)) == "A>B 7"
    assert edges(parse_text("digraph { A -> B [label=2] }", cost="none", directed=False)) == "A-B 1"


def test_a_program_is_never_run(tmp_path):
    program = tmp_path / "p.py"
    program.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\ng = {{'A': ['B'], 'B': []}}")
    assert edges(load(program)) == "A>B 1" and not (tmp_path / "ran").exists()


def written(graph, form):
    rows = {node: {head: data["weight"] for head, data in graph[node].items()} for node in graph}
    if form == "matrix":
        lines = [[node, *(rows[node].get(head, 0) for head in graph)] for node in graph]
        return "\n".join(",".join(map(str, line)) for line in [["", *graph], *lines])
    if form == "lines":
        return "\n".join(f"{n}: " + " ".join(f"{h}({c})" for h, c in rows[n].items()) for n in rows)
    if form == "gml":
        return "\n".join(nx.generate_gml(graph))
    if form == "links":
        return json.dumps(nx.node_link_data(graph, edges="links"))
    return json.dumps(rows) if form == "json" else f"graph = {rows}"


@pytest.mark.parametrize("form", ["matrix", "lines", "gml", "links", "json", "python"])
def test_random_graphs_keep_their_arcs_and_each_nodes_order(form):
    for seed in range(25):
        chance = random.Random(seed)
        shape = nx.gnm_random_graph(7, 12, seed, directed=seed % 2)
        graph = nx.DiGraph() if seed % 2 else nx.Graph()
        names = "ABCDEFG" if seed % 3 or form == "matrix" else "0123456"
        graph.add_nodes_from(names)
        for tail, head in chance.sample(list(shape.edges), 12):
            graph.add_edge(names[tail], names[head], weight=chance.randint(1, 3))
        scene = parse_text(written(graph, form)).between(*names[:2]).using(graph_order="listed")
        problem, world = pose(scene), scene.world
        for node in graph:
            found = [
                (world.names[child], cost) for child, cost in problem.children(world.find(node))
            ]
            wanted = [(head, data["weight"]) for head, data in graph[node].items()]
            assert sorted(found) == sorted(wanted)
            assert found == wanted or form in ("matrix", "gml", "links")
        assert graph.is_directed() or not world.directed.any()


def by_name(scene):
    world, name = scene.world, scene.world.label
    places = world.positions.tolist() if world.has_coordinates else []
    return (
        sorted(world.names),
        [(name(tail), name(head), *rest) for tail, head, *rest in world.edges],
        {key: {name(node): h for node, h in table.items()} for key, table in world.tables.items()},
        dict(zip(world.names, places, strict=False)),
        world.geographic and world.has_coordinates,
        scene.start is not None and name(scene.start),
        list(map(name, scene.targets)),
    )


@settings(phases=[Phase.generate], report_multiple_bugs=False)
@given(graph_scenes())
def test_a_graph_as_text_reads_back(scene):
    assert by_name(parse_text(to_text(scene)[0])) == by_name(scene)


def test_a_drawing_gives_places_that_are_no_heuristic():
    graph = load(FILES / "yed.graphml").world
    assert (graph.positions.tolist(), graph.schematic) == ([[15, -15], [135, -55]], True)


def test_hyphens_below_a_title_and_a_heading():
    scene = parse_text("Exam 2019, Question 2\n\nEdges:\nS-A 3\nS-G 9\nA-G 2")
    assert edges(scene) == "S-A 3, S-G 9, A-G 2"


def test_only_a_direction_that_no_arrow_shows_is_remarked_on():
    assert not parse_text("S -> A 2, B 1\nA -- B 4").remarks
    assert said(parse_text("S: A 2, B 1\nA: B 4"), "one-way")
