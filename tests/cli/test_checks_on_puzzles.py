"""Hand traces of puzzles, and a student's algorithm on them."""

from pathlib import Path

import pytest

import visualizer
from visualizer.user_code.template import TEMPLATE

BFS = Path(__file__).parents[1] / "cases/programs/right_bfs_by_levels.py"
NESTED = """
start = ((0, 0), "a b")
def is_goal(state): return state[0] == (1, 2)
def neighbors(state):
    (x, y), name = state
    return [(((x + 1, y), name), 1), (((x, y + 1), name), 1)]
"""


def selected(trace):
    openings = trace.selected_openings.values[1:]
    return [trace.label(node) for node in trace.nodes.values[openings].tolist()]


@pytest.mark.parametrize("name", ["missionaries", "jugs", "hanoi", "queens", "sudoku"])
def test_states_are_read_as_the_table_prints_them(run, name):
    states = selected(visualizer.solve(visualizer.load(name), algorithm="dfs"))
    for gap in ",", ", ", " ", "; ", " -> ":
        ran = run(f"check {name} -a dfs --strict --selected", gap.join(states))
        assert ran.out.startswith("Correct"), gap


def test_states_are_read_as_start_takes_them(run):
    ran = run(
        "check 8-puzzle --start 120345678 --selected", "1,2,0,3,4,5,6,7,8; 102345678 _12345678"
    )
    assert ran.out.startswith("Correct")
    assert "node 2 of the trace: '12'" in run("check 8-puzzle --selected 724506831,12").err
    assert "no state #999" in run("check jugs --selected #0,#999").err


def test_a_strict_check_keeps_a_puzzle_s_order_of_children(run):
    assert run("check jugs -a bfs --selected", "(0, 0), (0, 3)").out.startswith("Unfinished")
    assert run("check jugs -a bfs --strict --selected", "(0, 0), (0, 3)").out.startswith("Wrong")


def test_states_without_parse_are_known_once_their_parent_is_expanded(run, write):
    cells = [(0, 0), (0, 1), (1, 1), (1, 2)]
    text = ", ".join(str((cell, "a b")) for cell in cells)
    ran = run("check -a dfs --max-states 20 --problem", write("p.py", NESTED), "--selected", text)
    assert ran.out.startswith("Correct")


def test_a_tour_is_checked(run):
    scene = visualizer.load("romania").between("Arad", "Zerind", "Timisoara").using(visit="all")
    line = "check romania --target Zerind --target Timisoara --visit all --selected"
    assert run(line, ", ".join(selected(visualizer.solve(scene)))).out.startswith("Correct")


@pytest.mark.parametrize(
    ("world", "cost"),
    [
        ("missionaries", 11),
        ("8-puzzle --shuffle 8", 8),
        ("--problem p.py", 6),
        ("romania --target Zerind --target Oradea --visit all", 146),
    ],
)
def test_a_student_s_algorithm_runs_on_states(run, write, world, cost):
    write("p.py", TEMPLATE)
    assert run(f"solve {world} --json -a", BFS).json["cost"] == cost


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return None", "line 2: it returned None, but there is a path"),
        ("return [problem.start]", "ends at (0, 0), not at a target"),
        ("return [problem.start, (2, 0)]", "(2, 0) is not a state that neighbors has given"),
    ],
)
def test_a_wrong_answer_to_a_puzzle_is_named(run, write, body, reason):
    assert reason in run("solve jugs -a", write("a.py", f"def search(problem):\n    {body}")).out


def test_a_fault_in_the_problem_is_not_blamed_on_the_algorithm(run, write):
    write("p.py", NESTED.replace("= state\n", "= 1 / 0\n"))
    assert "p.py, line 5: ZeroDivisionError" in run("solve --problem p.py -a", BFS).err


def test_grading_refuses_a_problem_rather_than_ignoring_it(run):
    assert "solve --problem p.py" in run("check --problem p.py", BFS).err
