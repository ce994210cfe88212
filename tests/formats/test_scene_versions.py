import json
from dataclasses import replace

import pytest

from visualizer.errors import InputError
from visualizer.formats import is_scene_file, load
from visualizer.formats.scenes.scene_file import dumps, loads
from visualizer.world.settings import Settings


def scene_text(version, **members):
    return json.dumps({"version": version, "grid": {"rows": ["..."]}, **members})


@pytest.mark.parametrize("members", [{}, {"settings": {"moves": 8}}])
def test_version_1_keeps_the_defaults_that_it_was_written_under(members):
    scene = loads(scene_text(1, **members))
    assert scene.settings.algorithm == "greedy"
    assert loads(scene_text(1, settings={"algorithm": "weighted-astar"})).settings.reopen is True
    assert loads(scene_text(1, settings={"reopen": False})).settings.reopen is False
    assert json.loads(dumps(scene))["version"] == 2
    assert loads(dumps(scene)).settings == scene.settings


def test_version_2_takes_the_present_defaults():
    assert loads(scene_text(2)).settings == Settings()


@pytest.mark.parametrize("version", [1, 2])
def test_either_version_is_a_scene_file(tmp_path, version):
    (tmp_path / "a.json").write_text(scene_text(version))
    assert is_scene_file(tmp_path / "a.json")


def test_panes_are_saved():
    panes = Settings("bfs", order="ULDR"), Settings("beam", width=7, heuristic="zero")
    assert loads(dumps(replace(load("trap"), panes=panes))).panes == panes


def test_a_users_file_is_saved_as_the_algorithm_that_it_replaced():
    scene = load("trap").with_searches([Settings("dfs"), Settings("bfs"), Settings("ucs")])
    scene = scene.with_searches([Settings("a.py"), Settings("b.py"), Settings("ucs")])
    saved = loads(dumps(scene.using(algorithm="c.py")))
    assert [search.algorithm for search in saved.searches] == ["dfs", "bfs", "ucs"]


@pytest.mark.parametrize(
    ("panes", "words"),
    [({}, "must be a list"), ([{}] * 4, "at most 3"), ([{}, {"moves": 5}], "pane 3: moves")],
)
def test_bad_panes_are_refused(panes, words):
    with pytest.raises(InputError, match=words):
        loads(scene_text(2, panes=panes))
