import json
import math

import pytest

from tests.checking.solutions import HEAP, QUEUE, changed
from tests.oracle import best_cost
from visualizer import load, solve
from visualizer.explain.narration import Story
from visualizer.explain.step_table import write_table
from visualizer.search.record.history import History
from visualizer.search.record.steps import steps_of
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

OPENING = "best[child] = g + cost"
REPORTING = changed(
    HEAP,
    OPENING,
    f"{OPENING}; problem.report(child, g=g + cost, f=g + cost + problem.h(child), parent=node)",
)
SET_UP = """\
def search(problem):
    with problem.setup():
        for child, _ in reversed(problem.neighbors(problem.start)):
            problem.neighbors(child)
"""


def told(trace, step):
    (history := History(trace)).update()
    return Story(history, step).text


def test_the_values_are_the_code_s_own(write):
    trace = solve(load("romania"), write(changed(REPORTING, "g=g + cost,", "g=2 * (g + cost),")))
    steps = list(steps_of(trace))
    book = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    assert [step.selected for step in steps[1:]] == book
    sibiu = steps[1].entries[0]
    assert (sibiu.g, sibiu.f, sibiu.parent, trace.cost) == (280, 393, "Arad", 418)
    assert told(trace, 3).startswith("The code selects Sibiu: f 393, g 280.")
    assert not trace.is_inferred and trace.values == ("f", "g")


@pytest.mark.parametrize("code", [HEAP, REPORTING])
def test_set_up_is_not_counted(code, write):
    scene = load("missionaries")
    plain, mine = (
        solve(scene, "bfs"),
        solve(scene, write(changed(code, "def search(problem):\n", SET_UP))),
    )
    assert mine.cost == plain.cost == 11
    assert (mine.path[0], mine.path[-1]) == (plain.path[0], plain.path[-1])
    assert mine.expanded <= plain.expanded + 1


def test_what_was_not_reported_is_not_claimed(write):
    code = changed(
        QUEUE, "reached.add(child)", "reached.add(child); child[0] or problem.report(child)"
    )
    trace = solve(load("greedy-maze"), write(code))
    texts = [told(trace, step) for step in range(1, len(trace) + 1)]
    assert "It gives no g" in texts[0] and any("had not told" in text for text in texts)
    assert not any("nan" in text for text in texts) and trace.cost == 5


@pytest.mark.parametrize(
    ("corners", "cost", "cells"),
    [("(0, 0), (0, 3), (4, 7)", None, 8), ("(0, 0), (4, 7)", math.hypot(4, 7), 2)],
)
def test_a_path_of_corners(corners, cost, cells, write):
    scene = Scene(Grid.empty(5, 8), 0, (39,)).using(moves=8)
    trace = solve(scene, write(f"def search(problem): return [{corners}]"))
    assert (trace.cost, len(trace.path)) == (pytest.approx(cost or best_cost(scene)), cells)


def test_a_line_through_a_wall_is_refused(write):
    scene = load("trap").using(moves=8)
    trace = solve(scene, write("def search(problem): return [problem.start, *problem.targets]"))
    assert "not a move" in trace.outcome.reason


def test_a_function_reports_too_and_json_has_null_for_the_rest():
    exec(REPORTING, members := {})
    trace = solve(load("romania"), members["search"])
    text = write_table(trace, "json").text
    assert "NaN" not in text
    assert [step["opened"][0]["f"] for step in json.loads(text)[:2]] == [None, 393]
