"""A user's own problem in the window, whose process never runs any of it."""

import os
import time
from itertools import count

import pytest

from visualizer import cli, solve
from visualizer.search.registry import ALGORITHMS
from visualizer.user_code.problem_file import defines_problem, problem_scene
from visualizer.user_code.stand_in import StandIn

LINE = f"""
import os
assert os.getpid() != {os.getpid()}, "it ran in the window"
start, target, promises = 0, 6, "reversible"
def is_goal(n): return n == 6
def neighbors(n): return {{(n + by, abs(by) ** 0.5, f"by {{by}}") for by in (-2, -1, 1, 2)}}
def h(n): return abs(6 - n) / 2
def h_wild(n): return abs(6 - n) * 9
def show(n): return [[n, None], ["x", n]]
"""
_TICKS = count(1)


def save(path, text):
    path.write_text(text)
    os.utime(path, (tick := next(_TICKS), tick))
    return path


@pytest.fixture
def user(start, tmp_path):
    path = save(tmp_path / "line.py", LINE)
    return start(problem=str(path), prepare=lambda scene: scene.using(max_states=300))


def labels(trace):
    return [trace.label(node) for node in trace.nodes.values.tolist()]


def test_everything_works_without_running_it_here(user, tmp_path):
    assert user.trace.actions == ["by 2"] * 3
    user.click("h: ", "Wild", "Compare")
    user.settle()
    user.keys("end")
    user.click("Tree", "Export", "This step, PNG")
    user.fill("figure")
    user.settle()
    assert (tmp_path / "figure.png").exists()
    user.keys("5")
    user.click("Quiz")
    user.settle()
    user.click("State")
    for action in "", "by 2":
        pane = user.context.board.panes[0]
        page, puzzle = pane.view.page(pane.picture, pane.area), user.trace.problem.names
        cards = [card for card in page.cards if puzzle.action(0, card.node) == action]
        user.drag((cards or [page.large])[0].box.centre)
        user.settle()
    assert user.session.quiz.score == "2 of 2 right the first time"
    assert user.session.quiz.feedback == "Right: 2."
    user.click("Learn", "Check a hand trace")
    user.fill("0 5")
    user.settle()
    assert "Wrong at 5" in user.sees()


@pytest.mark.parametrize("name", ["dfs", "greedy", "idastar", "bidirectional"])
def test_the_window_s_search_is_the_command_s(start, tmp_path, name):
    text = "from visualizer.world.puzzles.tiles import Tiles\n"
    path = save(tmp_path / "tiles.py", text + "problem = Tiles('142375680', '012345678')")
    name = next(each for each in ALGORITHMS if each.startswith(name[:3]))
    options = {"algorithm": name, "max_states": 300}
    user = start(problem=str(path), prepare=lambda scene: scene.using(**options))
    real = solve(problem_scene(path), **options)
    assert (labels(user.trace), user.trace.outcome) == (labels(real), real.outcome)
    assert user.session.panes.run.best is None or user.session.panes.run.best.cost == 4


def test_it_runs_again_on_saving_and_an_error_has_its_line(user, tmp_path):
    user.click("h: ", "Wild")
    save(tmp_path / "line.py", LINE + "print('hello')\ndef is_goal(n): return 1 / 0\n")
    user.frame()
    user.settle()
    assert user.session.panes.run.error == "line.py, line 11: ZeroDivisionError: division by zero"
    assert "hello" in user.sees()
    save(tmp_path / "line.py", LINE.replace("h_wild", "other").replace("n == 6", "n == 2"))
    user.frame()
    user.settle()
    assert (user.trace.actions, user.trace.heuristic) == (["by 2"], "h")
    assert "no heuristic 'wild'" in user.notices


def test_an_endless_space_gives_up_at_the_limit_on_states(start, tmp_path):
    path = save(tmp_path / "line.py", LINE.replace("n == 6", "False"))
    user = start(problem=str(path), prepare=lambda scene: scene.using(max_states=2000))
    assert user.trace.outcome.reason == "it reached the limit of 2,000 states"
    assert user.session.panes.run.verdict.headline == "Gave up. There may be a path."


def test_the_states_found_so_far_are_shown_while_it_runs(start, tmp_path):
    path = save(tmp_path / "line.py", LINE.replace("def h", "def unused"))
    user = start(problem=str(path), prepare=lambda scene: scene.using(max_states=300))
    assert "h: Zero" in user.sees()
    slow = "import time\ndef is_goal(n):\n    time.sleep(0.25)\n"
    save(tmp_path / "line.py", LINE + slow)
    user.until(lambda: "states found so far, of at most 300." in user.sees())
    assert user.trace is None and "h: …" in user.sees()


def test_a_long_state_has_one_name_in_the_lists_and_the_narration(user, tmp_path):
    save(tmp_path / "line.py", LINE + "def name(n): return f'the walker stands on square {n}'\n")
    user.frame()
    user.settle()
    user.keys("home", "right")
    assert "#0 is selected" in user.sees()
    assert "#0   the walker stands on square 0" in user.sees()


def test_an_endless_loop_is_ended_with_its_line(start, tmp_path, monkeypatch):
    monkeypatch.setattr("visualizer.user_code.TIME_LIMIT", 1.5)
    path = save(tmp_path / "line.py", LINE + "def h(n):\n    while True: pass\n")
    error = start(problem=str(path)).session.panes.run.error
    assert error == "line.py, line 11: it was still running at the time limit of 1.5 s"


def test_an_algorithm_that_cannot_run_says_why(user, tmp_path):
    save(tmp_path / "line.py", LINE.replace('"reversible"', "()"))
    user.click("5  A*", "Bidirectional")
    user.settle()
    assert "needs one known goal" in user.sees()
    user.click("Use A*")
    user.settle()
    assert (type(user.scene.world), user.trace.status) == (StandIn, "found")


def test_the_heuristics_are_compared_and_reported_on(user):
    user.click("h: ", "Compare side by side")
    user.settle()
    assert {"h", "wild"} <= {run.trace.heuristic for run in user.session.panes.runs}
    user.click("h: ", "Report")
    user.settle()
    assert "wild" in user.sees() and user.context.popups.current


def test_the_faults_of_its_h_are_marked_and_a_witness_becomes_the_start(start, tmp_path):
    path = save(tmp_path / "line.py", LINE.replace("1, 2)}", "1, 2) if 0 <= n + by <= 9}"))
    user = start(problem=str(path))
    user.click("h: ", "Wild", "h: ", "Mark the faults")
    user.until(lambda: user.trace and user.trace.faults)
    user.keys("right")
    assert "h 54, true 4.2" in user.sees()
    user.click("h: ", "Report")
    user.settle()
    user.click("Start there")
    user.until(lambda: user.trace and user.trace.faults)
    assert isinstance(user.scene.world, StandIn) and user.trace.label(0) != "0"
    assert not user.trace.faults.is_admissible


def test_quitting_ends_a_file_that_is_still_running(user, tmp_path):
    pulse = tmp_path / "pulse"
    loop = f"pulse = open({str(pulse)!r}, 'wb', 0)\nwhile True: pulse.write(b'.')\n"
    save(tmp_path / "line.py", LINE + loop)
    user.until(lambda: pulse.exists() and pulse.stat().st_size)
    attempt = user.session.panes.run._attempt
    user.quit()
    assert attempt.wait().ending.cause == "it was cancelled"
    beats = pulse.read_bytes()
    time.sleep(0.2)
    assert pulse.read_bytes() == beats


def test_the_command_line_shuffles_it_without_running_it_here(start, tmp_path, monkeypatch):
    def run(source, prepare, problem, **others):
        users.append(start(problem=problem, prepare=prepare))

    users = []
    monkeypatch.setattr("visualizer.app.run", run)
    cli.main(["--problem", str(save(tmp_path / "line.py", LINE)), "--shuffle", "5", "-a", "bfs"])
    assert len(users[0].trace.actions) == 5


def test_it_is_neither_saved_nor_drafted(user, tmp_path):
    user.click("Type…")
    user.fill("4")
    user.settle()
    assert user.trace.actions == ["by 2"]
    user.keys("Ctrl+s")
    assert "never runs code" in user.notices
    user.quit()
    assert not list(tmp_path.glob("**/*.json"))


def test_the_template_is_written_and_solved_by_a_user_s_algorithm_too(start, request):
    user = start()
    user.click("Maps", "Your own")
    user.fill("mine")
    user.settle()
    assert isinstance(user.scene.world, StandIn)
    assert user.trace.cost == 6
    user.drop(request.config.rootpath / "tests/cases/programs/right_bfs_by_levels.py")
    assert user.trace.is_inferred
    assert user.session.panes.run.verdict.headline == "Ends with cost 6, the best possible."


def test_the_template_s_h_saves_work_and_is_checked_on_its_whole_space(start):
    user = start()
    user.click("Maps", "Your own")
    user.fill("mine")
    user.settle()
    user.click("h: ", "Compare side by side")
    user.settle()
    steps = {run.trace.heuristic: run.steps for run in user.session.panes.runs}
    assert steps["h"] < steps["zero"]
    assert "A* (its own h)" in user.sees()
    user.click("h: ", "Report")
    user.settle()
    assert "Checked all 25 states" in user.sees()


@pytest.mark.parametrize(
    ("text", "is_problem"),
    [
        (LINE, True),
        ("import search\nclass P(search.Problem):\n    def actions(self, state): ...", True),
        ("def neighbors(state):\n    return (", True),
        ("def neighbors(n): ...\ndef search(problem): ...", False),
        ("def neighbors(n): ...\ndef search(problem):\n    return (", False),
        ("\0", False),
    ],
    ids=range(6),
)
def test_a_problem_is_told_from_an_algorithm_by_its_text(tmp_path, text, is_problem):
    assert defines_problem(save(tmp_path / "file.py", text)) == is_problem
