"""The walk command, and a walk's exports."""

import json

import pytest

import visualizer
from visualizer.cli import main


def run(capsys, *words):
    status = main(list(map(str, words)))
    return status, *capsys.readouterr()


@pytest.mark.parametrize("algorithm", ["dstar-lite", "astar"])
def test_json_has_the_walk_in_x_and_y(capsys, tmp_path, algorithm):
    (level := tmp_path / "level.txt").write_text("S..#T\n.#...\n")
    status, out, _ = run(capsys, "walk", level, "--sight", 1, "-a", algorithm, "--xy", "--json")
    found = json.loads(out)
    assert (status, found["status"], found["cost"]) == (0, "found", 6)
    assert found["path"] == [[0, 0], [1, 0], [2, 0], [2, 1], [3, 1], [4, 1], [4, 0]]
    assert found["expanded"] > found["plans"] >= 2


def test_the_exit_status_tells_that_it_did_not_arrive(capsys, tmp_path):
    (level := tmp_path / "level.txt").write_text("S..#T\n")
    assert run(capsys, "walk", level, "--sight", 1)[0] == 1
    status, out, _ = run(capsys, "walk", "welcome", "--max-steps", 3, "--json")
    assert (status, json.loads(out)["status"], len(json.loads(out)["path"])) == (1, "gave up", 4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("walk romania", "walks on a grid"),
        ("walk 8-puzzle", "walks on a grid"),
        ("walk welcome --sight 0", "from 1 up"),
        ("walk welcome -a bfs", "dstar-lite or astar"),
        ("solve welcome -a dstar-lite", "use walk"),
    ],
)
def test_what_cannot_walk_is_refused(capsys, words, cause):
    status, _, error = run(capsys, *words.split())
    assert (status, cause in error) == (2, True)


@pytest.mark.parametrize(
    ("name", "options", "sign"),
    [
        ("walk.svg", {"lists": True}, b"it arrives"),
        ("walk.html", {"expansions": True}, b"falls to its rhs"),
        ("walk.tex", {}, b"expanded by its plan"),
        ("walk.csv", {"waypoints": True}, b"row,column\n0,0\n"),
        ("walk.pdf", {}, b"%PDF"),
        ("walk.gif", {"size": (200, 100)}, b"GIF89a"),
    ],
)
def test_a_walk_exports(tmp_path, name, options, sign):
    walk = visualizer.walk(visualizer.load(["S.#T", "...."]), sight=1)
    visualizer.export(walk, tmp_path / name, **options)
    assert sign in (tmp_path / name).read_bytes()
