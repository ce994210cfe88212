import pytest

from tests.checking.solutions import BERKELEY, changed
from visualizer import InputError
from visualizer.app.model.work.tasks import write_table
from visualizer.user_code.problem_file import problem_scene


def test_a_template_for_an_algorithm_runs_at_once(start):
    user = start("romania")
    user.click("Learn", "Start from a template")
    user.fill("mine")
    user.settle()
    assert (user.trace.algorithm.title, user.trace.cost) == ("mine.py", 418)


def test_the_failing_map_runs_the_function_that_was_checked(start, tmp_path):
    (file := tmp_path / "search.py").write_text(changed(BERKELEY, "util.Queue", "util.Stack"))
    user = start("romania")
    user.drop(file)
    user.click("Learn", "Breadth-first")
    user.settle()
    titles = [run.trace.algorithm.title for run in user.session.panes.runs]
    assert titles == ["Breadth-first", "search.py: breadthFirstSearch"]


def test_an_export_gives_up_on_a_problem_that_never_answers(tmp_path, monkeypatch):
    monkeypatch.setattr("visualizer.user_code.TIME_LIMIT", 0.2)
    text = "start = 0\ndef is_goal(state): pass\ndef neighbors(state):\n    while True: len('')\n"
    (file := tmp_path / "endless.py").write_text(text)
    with pytest.raises(InputError, match="line 4: TimeLimit"):
        write_table(problem_scene(file), tmp_path / "steps.csv", "csv", paths=False)
