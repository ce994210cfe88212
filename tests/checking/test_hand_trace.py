import pickle
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.checking import legal_orders
from tests.oracle import as_networkx, random_graph, random_grid
from tests.search.test_courses import COURSES
from tests.seeds import seeds
from visualizer import InputError, load, steps
from visualizer.classroom.hand_trace import check_selected
from visualizer.classroom.hand_trace.typed import read_nodes
from visualizer.formats import parse_text
from visualizer.search.registry import ALGORITHMS
from visualizer.world.graph import Edge, Graph
from visualizer.world.scene import Scene
from visualizer.world.settings import GRAPH_ORDERS, TIES

MAZE = load("greedy-maze")


def typed(scene, nodes):
    return "; ".join(map(scene.world.label, nodes))


def test_the_worked_example():
    assert check_selected(MAZE, "S,B,E,F,G,I,L,T").passed
    assert check_selected(MAZE, "S,D,H,J,K,T").passed
    report = check_selected(MAZE, "S,B,D")
    assert (report.passed, report.step) == (False, 4)
    assert (typed(MAZE, report.nodes), typed(MAZE, report.allowed)) == ("S; B", "E")
    assert "D has h 4, but E has 3" in report.message
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("algorithm", "text", "strict", "words"),
    [
        ("greedy", "S,B,E", False, "Unfinished"),
        ("greedy", "S,B,E,F,G,I,L", False, "Step 9 of the table selects T"),
        ("greedy", "S,D,H,J,K,T,L", False, "already ended"),
        ("greedy", "S,D,H,J,K,T", True, "D ties with B at h 4"),
        ("greedy", "B", False, "Allowed there: S"),
        ("astar", "S,B,S", False, "closed"),
        ("bfs", "S,B,E", False, "first in, first out"),
        ("bfs", "S,D", True, "B is the earlier child"),
        ("dfs", "S,B,D", False, "last in, first out"),
        ("iddfs", "S,B", False, "(step 4 of the table): a round begins here"),
        ("bidirectional-bfs", "S,B", False, "from the target"),
        ("bidirectional-astar", "S,B", False, "from the target"),
        ("beam", "S,B,C", False, "C has not been opened yet"),
    ],
)
def test_a_failure_says_why(algorithm, text, strict, words):
    report = check_selected(MAZE.using(algorithm=algorithm), text, strict)
    assert not report.passed
    assert words in report.message


def assert_accepts_exactly(scene, orders, rng, binding=("repeats", "reopen")):
    """Try every node after prefixes of some legal orders."""
    for order in rng.sample(sorted(orders), min(len(orders), 3)):
        assert check_selected(scene, typed(scene, order), binding=binding).passed
        for length in {rng.randint(0, len(order)), rng.randint(0, len(order)), len(order)}:
            prefix = order[:length]
            legal = {o[length] for o in orders if o[:length] == prefix and len(o) > length}
            for node in as_networkx(scene):
                report = check_selected(scene, typed(scene, (*prefix, node)), binding=binding)
                assert report.passed == ((*prefix, node) in orders)
                assert len(report.nodes) == length + (node in legal)
                if node not in legal:
                    assert set(report.allowed) == legal


def small_worlds(count, algorithm):
    for seed in seeds(count):
        yield random_graph(seed, most=6, algorithm=algorithm, heuristic=None)
        yield random_grid(seed, most=3, algorithm=algorithm, moves=4, heuristic=None)


def test_bfs_and_dfs_accept_exactly_the_legal_orders():
    rng = random.Random(0)
    for scene in small_worlds(4, "bfs"):
        orders = [legal_orders.with_a_list(scene, False, True, early) for early in (False, True)]
        assert_accepts_exactly(scene, set.union(*orders), rng)
        early = scene.settings.goal_test == "generate"
        for repeats in "default", "close-once", "open-once":
            orders = legal_orders.with_a_list(scene, True, repeats == "open-once", early)
            assert_accepts_exactly(scene.using(algorithm="dfs", repeats=repeats), orders, rng)


def test_iterative_deepening_accepts_exactly_the_legal_orders():
    for seed in seeds(30):
        scene = random_graph(seed, most=4, algorithm="iddfs", goal_test="expand")
        assert_accepts_exactly(scene, legal_orders.deepening(scene), random.Random(seed))


@pytest.mark.parametrize(("name", "g", "h"), [("greedy", 0, 1), ("ucs", 1, 0), ("astar", 1, 1)])
def test_best_first_accepts_exactly_the_legal_orders(name, g, h):
    for seed in seeds(14):
        scene = random_graph(seed, most=6, algorithm=name, heuristic=None)
        scene = replace(scene, world=replace(scene.world, positions=None))
        table = [
            Fraction(str(scene.world.tables.get("table", {}).get(node, 0)))
            for node in range(scene.world.size)
        ]
        orders = legal_orders.best_first(scene, g, h, table)
        assert_accepts_exactly(scene, orders, random.Random(seed))


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_algorithms_own_trace_passes_and_its_steps_match_the_table(name):
    for seed in seeds(8):
        if name in ("jps", "theta"):
            scene = random_grid(seed, most=5, terrain=False, algorithm=name, moves=8)
        else:
            make = random_graph if seed % 2 else random_grid
            scene = make(seed, most=4 + seed % 2, algorithm=name, max_steps=500)
        rows = [(s.number, s.selected) for s in steps(scene) if s.selected is not None]
        names = [str(node) for _, node in rows]
        for strict in (False, True) if rows else ():
            assert check_selected(scene, ";".join(names), strict).passed
            if len(rows) > 1 and name != "bfs":
                assert check_selected(scene, ";".join(names[:-1]), strict).step == rows[-1][0]
        other = scene.using(order="ULDR", ties="last")
        if rows and len(rows) < 200:
            assert check_selected(other, ";".join(names)).passed


@pytest.mark.parametrize("name", ["bfs", "dfs", "greedy", "astar", "beam", "hill-climbing", "dls"])
def test_the_trace_of_any_standard_version_passes_whatever_its_ties(name):
    for seed in seeds(25):
        rng = random.Random(seed)
        plain = random_graph(seed, most=6, algorithm=name, goal_test="expand", max_steps=30)
        version = {key: rng.choice(values) for key, values in ALGORITHMS[name].versions.items()}
        theirs = plain.using(**version, ties=rng.choice(TIES), order=rng.choice(GRAPH_ORDERS))
        text = ";".join(step.selected for step in steps(theirs) if step.selected)
        assert check_selected(plain, text).passed


def test_the_answer_names_the_version_and_a_given_convention_binds():
    scene, order = load(COURSES / "mit-notes.json").using(algorithm="dfs"), "S A C D C G"
    assert "The version: tree search (--repeats allow)" in check_selected(scene, order).message
    report = check_selected(scene, order, binding={"repeats"})
    assert not report.passed and "Under other conventions the trace is right" in report.message
    assert not check_selected(scene.using(course="cs50"), order).passed
    assert check_selected(scene, "S B G").passed
    assert not check_selected(scene, "S B G", binding={"graph_order"}).passed
    assert not check_selected(MAZE.using(ties="name"), "S,D,H,J,K,T", binding={"ties"}).passed


def test_to_ignore_a_cheaper_way_is_no_version_of_ucs():
    scene = parse_text("from,to,cost\nS,A,1\nS,B,9\nA,B,1\nS,C,5\nC,T,9").between("S", "T")
    careless = scene.using(algorithm="ucs", repeats="open-once")
    assert check_selected(careless, "S A C B T").passed
    assert not check_selected(scene.using(algorithm="ucs"), "S A C B T").passed


@pytest.mark.parametrize(
    "text",
    [
        "S,B,E",
        " s  b\ne ",
        "S -> B → E",
        "S-B-E.",
        "sbe",
        "['S', 'B', 'E']",
        "(0, 0), (0,1), (1, 1)",
        "0,0;0,1;1,1",
        "0,0 0,1 1,1",
        "[[0, 0], [0, 1], [1, 1]]",
        "(0,0)(0,1)=>e",
    ],
)
def test_cells_as_people_type_them(text):
    assert read_nodes(MAZE, text) == [0, 1, 5]


@pytest.mark.parametrize(
    ("text", "nodes"),
    [
        ("rimnicu vilcea, Paris, TX; iasi", [0, 1, 2]),
        ("Iași Rimnicu  Vilcea a-b", [2, 0, 3]),
        ("1 2,12", [4, 5, 6]),
        ("(0,1) -> x -> X", [7, 8, 9]),
    ],
)
def test_names_as_people_type_them(text, nodes):
    names = ["Rimnicu Vilcea", "Paris, TX", "Iași", "A-B", "1", "2", "12", "(0, 1)", "x", "X"]
    assert read_nodes(Scene(Graph.from_edges(names, [Edge(0, 1)]), 0, (1,)), text) == nodes


def test_unnamed_endpoints_are_s_and_t():
    scene = parse_text("S.T\n...\n")
    scene = replace(scene, world=replace(scene.world, names={}))
    assert check_selected(scene, "S, (0,1), T").passed


@pytest.mark.parametrize(
    ("text", "words"), [(" ,", "empty"), ("S,Q", "node 2 .*'Q'"), ("S;0,2", "node 2 .*wall")]
)
def test_what_is_not_a_trace_is_bad_input(text, words):
    with pytest.raises(InputError, match=words):
        check_selected(MAZE, text)


def test_names_with_angle_brackets_and_commas():
    scene = parse_text('from,to,cost\nS,"Paris, TX",1\n"Paris, TX",<b>C</b>,1\n<b>C</b>,T,1')
    scene = scene.between("S", "T")
    for text in "S, Paris, TX, <b>C</b>, T", "S -> Paris, TX -> <b>C</b> -> T":
        assert check_selected(scene, text).passed
