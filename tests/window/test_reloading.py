import os
from itertools import count

import pytest

from visualizer import formats

OPEN, WALLED = "S...T\n.....\n.....\n", "S.#.T\n..#..\n.....\n"
_SECONDS = count(1)


@pytest.fixture(autouse=True)
def no_wait(monkeypatch):
    monkeypatch.setattr("visualizer.app.actions.storage.reloading._QUIET", 0)


@pytest.fixture
def level(tmp_path):
    (path := tmp_path / "level.txt").write_text(OPEN)
    return path


def rewrite(user, path, text=None):
    if text is not None:
        path.write_text(text)
        os.utime(path, (0, next(_SECONDS)))
    user.until(lambda: not (user.window.reloader.is_due or user.context.jobs.running))
    user.settle()


def opened(start, path):
    return start(path, prepare=lambda scene: scene.using(algorithm="astar"))


def test_the_board_follows_its_file_and_keeps_the_view(start, level):
    user = opened(start, level)
    user.click("Graph")
    rewrite(user, level, WALLED)
    assert (user.trace.cost, user.trace.algorithm.name) == (8, "astar")
    assert user.context.board.view_name == "graph" and not user.session.document.unsaved
    rewrite(user, level, "S.#..\n..#..\n....T\n")
    assert user.trace.cost == 6
    user.keys("Ctrl+z")
    assert user.trace.cost == 8


def test_a_moved_endpoint_stays_and_survives_a_half_written_file(start, level):
    user = opened(start, level)
    user.drag(user.at((0, 4)), user.at((2, 4)))
    rewrite(user, level, "")
    assert "stays as it was" in user.notices and user.trace.cost == 6
    rewrite(user, level, WALLED[:12])
    assert "no longer fits" in user.notices
    rewrite(user, level, WALLED)
    assert user.scene.world.is_wall(2) and user.scene.targets == (14,)
    assert user.session.document.unsaved and "stays as it was" not in user.notices


def test_unsaved_edits_are_not_replaced(start, level):
    user = opened(start, level)
    user.drag(user.at((2, 0)))
    rewrite(user, level, WALLED)
    assert user.scene.world.is_wall(10) and not user.scene.world.is_wall(2)
    assert "changed on disk" in user.notices
    user.click("Open it")
    user.settle()
    assert user.scene.world.is_wall(2)
    user.keys("Ctrl+z")
    assert user.scene.world.is_wall(10)


def test_the_reading_stays(start, level):
    level.write_text("S~T\n.~.\n...\n")
    user = opened(start, level)
    user.keys("return")
    user.settle()
    rewrite(user, level, "S~T\n...\n.~.\n")
    assert user.trace.cost == 4 and user.notices == "Reloaded level.txt."


def test_a_file_that_the_map_names_is_followed(start, tmp_path):
    (image := tmp_path / "m.pgm").write_text("P2 3 1 255\n254 254 254\n")
    (path := tmp_path / "m.yaml").write_text(
        "image: m.pgm\nresolution: 1\nfree_thresh: 0.2\noccupied_thresh: 0.6\n"
    )
    user = start(path, prepare=lambda scene: scene.between((0, 0), (0, 2)))
    rewrite(user, image, "P2 3 1 255\n254 0 254\n")
    assert user.trace.status == "no path"


def test_a_scene_is_reloaded_but_not_after_its_own_save(start, level, tmp_path):
    formats.save(formats.load(level), path := tmp_path / "scene.json")
    user = start(path)
    user.drag(user.at((2, 0)))
    user.keys("Ctrl+s")
    rewrite(user, path)
    assert user.notices == "Saved scene.json."
    formats.save(formats.parse_text(WALLED).using(algorithm="bfs"), path)
    rewrite(user, path)
    assert (user.trace.cost, user.trace.algorithm.name) == (8, "bfs")
    user.drag(user.at((2, 0)))
    user.keys("Ctrl+s")
    user.settle()
    assert formats.load(path).world.is_wall(10)
