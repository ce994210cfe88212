import pytest

import visualizer
from visualizer.explain.results import pane_labels, result_of


def test_a_result_measures_the_excess_over_the_best():
    trace = visualizer.solve(visualizer.load("greedy-maze"), "greedy")
    result = result_of(trace, 5.0, 3, "Greedy")
    assert (result.status, result.cost, result.expanded) == ("found", 7, 7)
    assert result.excess == pytest.approx(0.4)
    assert result_of(trace, 7 + 1e-12, 3, "").excess == 0
    assert result_of(trace, None, 3, "").excess is None
    assert result_of(trace, 0.0, 3, "").excess is None


def test_labels_name_only_what_tells_equal_algorithms_apart():
    scene = visualizer.load("greedy-maze").using(ties="last")
    panes = [
        scene.using(algorithm="astar"),
        scene.using(algorithm="astar", heuristic="zero", reopen=False),
        scene.using(algorithm="dijkstra", ties="first"),
        scene.using(algorithm="course/mine.py"),
    ]
    assert pane_labels(panes) == [
        "A* (manhattan h, default reopening)",
        "A* (zero h, no reopening)",
        "Uniform-cost",
        "mine.py",
    ]


def test_labels_always_name_a_difference_in_moves():
    scene = visualizer.load("greedy-maze")
    panes = [scene.using(algorithm="astar"), scene.using(algorithm="bfs", moves=8)]
    assert pane_labels(panes) == ["A* (4 moves)", "Breadth-first (8 moves)"]
