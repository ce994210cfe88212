"""Problems that users write, in our interface or another course's, and what goes wrong."""

from itertools import count, pairwise
from types import SimpleNamespace

import pytest

import visualizer
from visualizer import InputError
from visualizer.explain.appraisal import Appraisal
from visualizer.formats.scenes.scene_file import dumps
from visualizer.search.starting import start_search
from visualizer.user_code.problem_file import defines_problem, problem_scene

DOUBLING = """
start = 1
def is_goal(n): return n == 100
def neighbors(n): return [(n + 1, 1, "add"), (2 * n, 1, "double")]
def h(n): return int(n != 100)
def h_wild(n): return abs(100 - n)
if __name__ == "__main__":
    raise SystemExit
"""
THIRD_EDITION = """
class Problem:
    def __init__(self, initial, goal=None): self.initial, self.goal = initial, goal
    def goal_test(self, state): return state == self.goal
    def path_cost(self, c, state1, action, state2): return c + 1
class Line(Problem):
    def actions(self, state): return [1, 3]
    def result(self, state, action): return state + action
    def path_cost(self, c, state1, action, state2): return c + {1: 1, 3: 2}[action]
    def h(self, node): return max(self.goal - node.state, 0) / 2
line = Line(0, 7)
"""
FOURTH_EDITION = """
class Line:
    initial, goal = 0, 7
    def actions(self, state): return [1, 3]
    def result(self, state, action): return state + action
    def is_goal(self, state): return state == self.goal
    def action_cost(self, s, a, s1): return {1: 1, 3: 2}[a]
    def h1(self, node): return max(self.goal - node.state, 0) / 2
"""
BERKELEY = """
class LineProblem:
    def getStartState(self): return 0
    def isGoalState(self, state): return state == 7
    def getSuccessors(self, state): return [(state + 1, 1, 1), (state + 3, 3, 2)]
problem = LineProblem()
"""


@pytest.fixture
def written(tmp_path):
    def write(code):
        (tmp_path / "mine.py").write_text(code)
        return problem_scene(tmp_path / "mine.py")

    return write


@pytest.mark.parametrize("name", ["bfs", "astar", "iddfs", "idastar"])
@pytest.mark.parametrize("ties", ["nearest", "name"])
def test_a_problem_needs_no_map_and_no_end(written, name, ties):
    scene = written(DOUBLING)
    trace = visualizer.solve(scene, name, ties=ties)
    assert trace.path == [1, 2, 3, 6, 12, 24, 25, 50, 100]
    assert trace.actions[-3:] == ["add", "double", "double"]
    for step, later in pairwise(visualizer.steps(scene, name, ties=ties)):
        assert step.opened[:1] == [later.selected] or later.selected is None


def test_named_heuristics_and_a_callers_own(written):
    scene = written(DOUBLING)
    assert visualizer.solve(scene, heuristic="Wild").cost > 8
    assert "not known" in visualizer.solve(scene).guarantee.text
    assert visualizer.solve(scene, heuristic=lambda n: 0, start="25").cost == 2
    assert visualizer.solve(scene, "greedy", heuristic={2: 9}, target=3).heuristic == "given"
    with pytest.raises(InputError, match="one of h, wild, zero"):
        visualizer.solve(scene, heuristic="tame")


def test_a_function_or_a_dict_is_the_h_of_any_map():
    romania, maze = visualizer.load("romania"), visualizer.load("swamp")
    assert visualizer.solve(romania, heuristic={"Sibiu": 999}).path[1] != "Sibiu"
    assert not visualizer.solve(romania, heuristic={"Sibiu": 999}).guarantee.optimal
    blind, zero = (visualizer.solve(maze, heuristic=h) for h in (lambda cell: 0, "zero"))
    assert (blind.path, blind.expanded) == (zero.path, zero.expanded)


@pytest.mark.parametrize("code", [THIRD_EDITION, FOURTH_EDITION, BERKELEY])
def test_other_courses_problems_run_unchanged(written, code):
    from_file = visualizer.solve(written(code))
    assert (from_file.cost, sorted(from_file.actions)) == (5, [1, 3, 3])
    assert visualizer.solve(written(code).world.define(), "ucs").cost == 5


def test_berkeleys_heuristics_take_the_problem_too(written):
    problem = written(BERKELEY).world.define()
    trace = visualizer.solve(problem, heuristic=lambda state, problem: problem.isGoalState(0) + 0)
    assert trace.cost == 5


def test_an_endless_space_ends_at_its_limit():
    endless = SimpleNamespace(start=0, is_goal=lambda n: False, neighbors=lambda n: [(n + 1, 1)])
    trace = visualizer.solve(endless, max_states=3000)
    assert trace.outcome.reason == "it reached the limit of 3,000 states"
    assert 3000 < trace.generated < 3010
    search = Appraisal(trace.problem.scene, trace)
    assert search.finish().headline == "Gave up. There may be a path."
    endless.neighbors = lambda n: ((child, 1) for child in count(1))
    with pytest.raises(InputError, match="more than 100,000 children"):
        visualizer.solve(endless)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("def neighbors(n): return 1 / 0", "mine.py, line 9: ZeroDivisionError"),
        ("def is_goal(n): exit()", "line 9: SystemExit"),
        ("def h(n): return n.size", "line 9: AttributeError"),
        ("def h(n): pass", "h at 1 must be a number from 0 up, not None"),
        ("def neighbors(n): return [n + 1]", r"must give \(child, cost\) pairs"),
        ("def neighbors(n): pass", r"must give \(child, cost\) pairs"),
        ("def neighbors(n): return [(2, 'add', 1)]", "where a cost is a number"),
        ("def neighbors(n): return [(2, -1)]", "at 1, a cost must be a number from 0 up"),
        ("def neighbors(n): return [([2], 1)]", "must be hashable"),
        ("start = [1]", "must be hashable"),
        ("del is_goal", "has no is_goal"),
        ("def (", "line 9: SyntaxError"),
        ("import nowhere", "line 9: ModuleNotFoundError"),
        ("look = 'cubes'", "look cannot be 'cubes'"),
    ],
)
def test_a_fault_is_named_with_its_line(written, change, words):
    with pytest.raises(InputError, match=words):
        start_search(written(DOUBLING + change)).finish()


def test_a_scene_never_runs_code(written):
    with pytest.raises(InputError, match="never runs code"):
        dumps(written("raise SystemExit('it ran')"))


def test_other_courses_states_may_hold_lists():
    class Corners:
        def getStartState(self):
            return 0, []

        def isGoalState(self, state):
            return state[1] == [-1, 2]

        def getSuccessors(self, state):
            for place in state[0] - 1, state[0] + 1:
                yield (place, sorted({*state[1], place} & {-1, 2})), place, 1

    trace = visualizer.solve(Corners(), "bfs")
    assert (trace.actions, trace.path[-1]) == ([-1, 0, 1, 2], (2, [-1, 2]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_problem_is_read_in_any_encoding_that_an_algorithm_is(tmp_path, encoding):
    (file := tmp_path / "mine.py").write_text(f"'Verdoppeln für alle'{DOUBLING}", encoding)
    assert defines_problem(file)
    assert start_search(problem_scene(file)).finish().cost == 8
