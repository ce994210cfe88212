"""A graph that the library is given as a dict."""

import pytest

import visualizer
from visualizer.errors import InputError


def test_the_library_takes_a_dict_of_neighbours():
    graph = {1: {(0, 0): 2, "far": 9}, (0, 0): {"far": 3}}
    trace = visualizer.solve(graph, start=1, target="far", heuristic={1: 4})
    assert (trace.path, trace.cost) == ([1, (0, 0), "far"], 5)
    assert visualizer.solve(graph, start="far", target=1).status == "no path"
    assert visualizer.solve(graph, start="far", target=1, directed=False).cost == 5
    assert visualizer.solve({"A": {"B", "C"}, "B": ["D"]}, "bfs", start="A", target="D").cost == 2
    with pytest.raises(InputError, match="neighbours of 'A' must be a list or a dict"):
        visualizer.solve({"A": 3}, start="A", target="A")
