import networkx as nx
import pytest

import visualizer
from visualizer.formats import load, parse_text, save
from visualizer.world.edits import graph_edits

TWO = "name,h2,h1,h_Mine\nS,0.3,0.1,9\nA,0.2,0.1,\nT,0,0,0\nfrom,to,cost\nS,A,0.1\nA,T,0.2\nS,T,1\n"


def test_an_edge_list_has_a_table_for_each_column(run, write):
    write("g.csv", TWO)
    solve = "solve g.csv --start S --target T --json"
    assert run(solve).json["heuristic"] == "zero"
    assert run(solve, "--heuristic", "Mine").json["heuristic"] == "Mine"
    report = visualizer.heuristics(parse_text(TWO), start="S", target="T")
    assert report["h2"].consistent and report.table[0].true_cost == 0.3
    assert report.dominates("h2", "h1") and report["Mine"].admissible is False


def test_every_table_is_tied_to_its_target():
    trace = visualizer.solve(parse_text(TWO), start="T", target="S", heuristic="h2")
    assert trace.heuristic == "zero"


@pytest.mark.parametrize("suffix", [".json", ".graphml"])
def test_tables_are_saved(tmp_path, suffix):
    scene = parse_text(TWO).between("S", "T")
    save(scene, tmp_path / f"g{suffix}")
    again = load(tmp_path / f"g{suffix}").world
    assert [*again.tables.items()] == [*scene.world.tables.items()] and again.h_targets == (2,)


def test_a_format_that_cannot_hold_them_names_them(tmp_path):
    assert "tables of h (h1, h2, h_Mine)" in " ".join(save(parse_text(TWO), tmp_path / "g.csv"))


def test_an_edit_changes_one_table_and_keeps_the_others():
    scene = load("overestimate")
    edited = graph_edits.with_details(scene, 3, "C", 1.5, "careful")
    smaller = graph_edits.without_node(edited, 1).world
    at_c = {name: table[smaller.find("C")] for name, table in smaller.tables.items()}
    assert at_c == {"table": 2, "careful": 1.5, "uneven": 2}


def test_a_table_named_like_a_distance_is_not_used_backwards():
    graph = nx.Graph([("S", "A"), ("A", "T")], target="T")
    nx.set_node_attributes(graph, {"S": 2, "A": 1, "T": 0}, "h_euclidean")
    nx.set_node_attributes(graph, "8928308280fffff", "h3")  # a name, and no table
    problem = visualizer.solve(graph, start="S", heuristic="euclidean").problem
    assert (problem.estimate(0), problem.reversed().heuristic) == (2, "zero")
    assert [*problem.names.tables] == ["euclidean"]


def test_a_bad_value_names_its_table_and_node():
    with pytest.raises(visualizer.InputError, match="line 2: h2 '-1' is negative"):
        parse_text(TWO.replace("0.3", "-1"))


def test_an_attribute_that_only_looks_like_a_table_never_misleads_the_default():
    authors = nx.Graph([("a", "b"), ("b", "z"), ("a", "c"), ("c", "d"), ("d", "z")])
    nx.set_node_attributes(authors, {"a": 3, "b": 40, "c": 1, "d": 1, "z": 2}, "h_index")
    trace = visualizer.solve(authors, start="a", target="z")
    assert (trace.path, trace.heuristic) == (["a", "b", "z"], "zero")
