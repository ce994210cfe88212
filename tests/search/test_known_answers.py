"""Traces and costs that are published, or small enough to work by hand."""

import networkx as nx
import numpy as np
import pytest

import visualizer
from tests.seeds import LENGTH
from visualizer.formats import parse_text
from visualizer.formats.grids.scenario import load_scenario
from visualizer.search.frontier import Guide
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid

WORKED_EXAMPLE = [
    (None, "S5", ""),
    ("S", "B4 D4", "S"),
    ("B", "E3 D4", "SB"),
    ("E", "F2 D4", "SBE"),
    ("F", "G3 D4", "SBEF"),
    ("G", "I2 D4 C4", "SBEFG"),
    ("I", "L1 D4 C4", "SBEFGI"),
    ("L", "T0 D4 C4", "SBEFGIL"),
    ("T", "D4 C4", "SBEFGIL"),
]


def selected(world, algorithm, **options):
    return [step.selected for step in visualizer.steps(world, algorithm, **options)][1:]


def test_the_worked_example_step_by_step():
    table = [
        (step.selected, " ".join(f"{e.node}{e.h:g}" for e in step.entries), "".join(step.closed))
        for step in visualizer.steps(visualizer.load("greedy-maze"), "greedy")
    ]
    assert table == WORKED_EXAMPLE


@pytest.mark.parametrize(
    ("name", "path", "cost", "expanded"),
    [("greedy", "SBEFGILT", 7, 7), ("bfs", "SDHJKT", 5, 11), ("astar", "SDHJKT", 5, 8)],
)
def test_the_worked_example_results(name, path, cost, expanded):
    trace = visualizer.solve(visualizer.load("greedy-maze"), name)
    assert ("".join(trace.path), trace.cost, trace.expanded) == (path, cost, expanded)


def test_romania():
    romania = visualizer.load("romania")
    assert selected(romania, "greedy") == ["Arad", "Sibiu", "Fagaras", "Bucharest"]
    middle = ["Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"]
    assert selected(romania, "astar") == ["Arad", *middle, "Bucharest"]
    costs = [visualizer.solve(romania, name).cost for name in ("greedy", "astar", "bfs", "ucs")]
    assert costs == [450, 418, 450, 418]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_edge_cases(name):
    def solve(text, **options):
        return visualizer.solve(parse_text(text), name, moves=8, **options)

    assert solve("S...T").cost == 4
    assert solve("S#.\n##T").status == "no path"
    same = solve("S.T", target="S")
    assert (same.path, same.cost, same.expanded) == (["S"], 0, 0)


def test_decimal_costs_tie():
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(
        [("s", "a", 0.1), ("a", "b", 0.2), ("s", "c", 0.3), ("b", "t", 1)]
    )
    assert selected(graph, "ucs", start="s", target="t", ties="name") == list("sabct")
    assert visualizer.solve(graph, "ucs", start="s", target="b").cost == 0.3


def test_a_networkx_graph_keeps_its_own_nodes():
    trace = visualizer.solve(nx.grid_2d_graph(2, 2), "bfs", start=(0, 0), target=(0, 1))
    assert trace.path == [(0, 0), (0, 1)]


def test_a_choice_decides_a_tie_and_nothing_else():
    scene = visualizer.load("greedy-maze")
    s, d, c = (scene.world.find(name) for name in "SDC")
    assert (
        "".join(start_search(scene, ALGORITHMS["greedy"], Guide([s, d])).finish().path) == "SDHJKT"
    )
    assert (
        "".join(start_search(scene, ALGORITHMS["greedy"], Guide([s, c])).finish().path)
        == "SBEFGILT"
    )


def test_a_step_limit_gives_up():
    trace = visualizer.solve(
        Grid.empty(30, 30), "iddfs", start=(0, 0), target=(29, 29), max_steps=500
    )
    assert (trace.status, len(trace)) == ("gave up", 501)


def test_steps_are_lazy():
    first = next(visualizer.steps(Grid.empty(2000, 2000), "bfs", start=(0, 0), target=(1999, 1999)))
    assert first.opened == [(0, 0)]
    assert len(first.snapshot.trace) < 10


def test_a_very_long_path_is_whole():
    cells = np.ones((401, 201), np.uint8)
    cells[1::4, :-1] = cells[3::4, 1:] = 0
    trace = visualizer.solve(Grid(cells), "dfs", start=(0, 0), target=(400, 200))
    assert len(trace.path) == cells.sum()


def test_berkeleys_published_counts(public_maps):
    maze = visualizer.load(public_maps / "text" / "mediumMaze.lay")
    for name, expanded in ("bfs", 269), ("ucs", 269), ("astar", 221):
        trace = visualizer.solve(maze, name, order="UDRL", ties="first")
        assert (trace.expanded, trace.cost) == (expanded, 68)
    trace = visualizer.solve(maze, "dfs", order="LRDU")
    assert (trace.expanded, trace.cost) == (146, 130)


def test_published_lengths(public_maps):
    for path in sorted((public_maps / "movingai").glob("*.scen")):
        scenario = load_scenario(path)
        queries, count = scenario.queries, len(scenario.queries)
        shorter = queries[: count // 4 : count // (8 * LENGTH) or 1]  # they come in order of length
        samples = {
            "astar": shorter,
            "bidirectional-astar": shorter,
            "jps": queries[:: count // (10 * LENGTH) or 1],
        }
        for name, sample in samples.items():
            for query in sample:
                cost = visualizer.solve(scenario.scene_for(query), name).cost
                assert query.agrees(cost), (name, query)
