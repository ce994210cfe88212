import pickle
from pathlib import Path

import pytest

from tests.checking.solutions import CORRECT, FAULTY, HEAP, QUEUE, STALE, changed
from tests.oracle import as_networkx
from visualizer import InputError
from visualizer.classroom.grading import check_code, checker
from visualizer.classroom.grading.maps import samples
from visualizer.formats import load, save
from visualizer.search.problems import pose
from visualizer.user_code.runner import Runner
from visualizer.world.grid import Grid

PROGRAMS = Path(__file__).parents[1] / "cases/programs"


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    """Checks a program's text. One process serves them all, since starting it is the slow part."""
    with Runner(tmp_path_factory.mktemp("checked") / "mine.py") as runner:

        def check(code, like, progress=lambda share: None):
            runner.path.write_text(code, "utf-8")
            return checker.grade(runner, checker.imitated(like), 0, progress, None)

        yield check


@pytest.mark.parametrize("style", CORRECT)
def test_correct_code_passes(style, check, request):
    like, code = CORRECT[style]
    if code != STALE:  # which meets every map
        request.getfixturevalue("few_maps")
    shares = []
    grade = check(code, like, progress=shares.append)
    assert grade.passed, grade.message
    assert shares == sorted(shares) and shares[-1] == 1
    if like in ("astar", "dfs"):
        assert ["stale" in remark for remark in grade.remarks] == [True] * (code == STALE)


def test_a_second_look_is_no_repeat_and_not_reopening_is_a_remark(check, few_maps):
    grade = check((PROGRAMS / "right_debug_print.py").read_text(), "astar")
    assert grade.passed
    assert ["reopen" in remark for remark in grade.remarks] == [True]


@pytest.mark.parametrize(
    ("file", "like", "words"),
    [
        ("right_bfs_by_levels", "bfs", "passes"),
        ("right_grid_only", "astar", "grids only"),
        ("wrong_bfs_exponential", "bfs", "exponentially"),
        ("wrong_global_closed_set", "astar", "global 'visited'"),
        ("wrong_h_of_parent", "astar", "h is asked about the wrong node"),
        ("wrong_small_infinity", "astar", "infinity"),
    ],
)
def test_students_programs(file, like, words, check, few_maps):
    grade = check((PROGRAMS / f"{file}.py").read_text(), like)
    assert grade.passed == file.startswith("right")
    assert words in " ".join([grade.message, *grade.remarks])
    assert grade.scene is None or grade.scene.settings.moves == 4


def test_a_limit_on_the_steps_is_found(check, monkeypatch):
    monkeypatch.setattr("visualizer.classroom.grading.trial.samples", lambda *a: samples(*a)[-2:])
    code = changed(QUEUE, "while paths:", "while paths and len(reached) < 10_000:")
    assert "limit its steps" in check(code, "bfs").fault


def test_a_default_argument_that_keeps_its_contents_is_found(check):
    code = changed(HEAP, "(problem):", "(problem, seen=set()):").replace(", set()\n", ", seen\n")
    assert "second call" in check(code, "astar").fault


def test_h_is_consistent_on_the_small_maps():
    for scene, *_ in samples("astar", 0)[:-3:3]:
        problem = pose(scene)
        for tail, head, cost in as_networkx(scene).edges(data="weight"):
            assert (problem.estimate(tail) - problem.estimate(head)) / problem.scale <= cost + 1e-6


@pytest.mark.parametrize("mistake", FAULTY)
def test_a_mistake_is_shown_on_a_small_map(mistake, check, tmp_path, few_maps):
    like, code, words = FAULTY[mistake]
    grade = pickle.loads(pickle.dumps(check(code, like)))
    assert not grade.passed
    assert words in grade.message and "First wrong step" in grade.message
    world = grade.scene.world
    assert (max(world.cells.shape) if isinstance(world, Grid) else world.size) <= 6
    save(grade.scene, tmp_path / "map.json")
    opened = load(tmp_path / "map.json")
    assert opened.settings.algorithm == like and words in opened.note


def test_a_file_that_fails_to_load_needs_no_map(write):
    grade = check_code(write("\nimport no_such_module"), "bfs")
    assert (grade.passed, grade.scene) == (False, None)
    assert "line 2: ModuleNotFoundError" in grade.message


def test_only_five_algorithms_can_be_imitated(write):
    with pytest.raises(InputError, match="astar, not 'jps'"):
        check_code(write(HEAP), "jps")
