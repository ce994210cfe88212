from tests.checking.solutions import BERKELEY, changed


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
