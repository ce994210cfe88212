"""No file that was read, and no unsaved board, is lost."""

import json
import os
import shutil
import threading
from pathlib import Path

import pytest
from PIL import Image

import visualizer
from visualizer import formats
from visualizer.app.model.storage import draft_file, saved_scene
from visualizer.world.edits.grid_edits import blank

RELEASED = Path(__file__).parents[1] / "released"
ROS = "image: map.png\nresolution: 0.05\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


def walls(scene):
    """The columns of the walls in the first row."""
    scene = visualizer.load(scene) if isinstance(scene, Path) else scene
    return [column for column, cell in enumerate(scene.world.cells[0]) if cell == 0]


def draw(user, column):
    user.drag(user.at((0, column)))
    assert column in walls(user.scene)


def save(user, name=None):
    user.keys("Ctrl+Shift+s" if name else "Ctrl+s")
    if name:
        user.fill(name)
    user.settle()


def algorithms(user):
    return [Path(run.scene.settings.algorithm).name for run in user.session.panes.runs]


@pytest.fixture
def scene(tmp_path):
    formats.save(blank(5, 9).using(algorithm="dfs"), path := tmp_path / "a.json")
    return path


@pytest.fixture
def drafts(tmp_path):
    return lambda: list(tmp_path.glob("home/unsaved/*.json"))


@pytest.fixture
def blocker(tmp_path):
    """A file where the drafts' folder should be, which stops even an administrator."""
    (tmp_path / "home").mkdir()
    (path := tmp_path / "home" / "unsaved").touch()
    return path


@pytest.fixture
def unkept(start, blocker):
    user = start()
    draw(user, 0)
    user.until(lambda: "could not be kept" in user.notices)
    return user


@pytest.mark.parametrize("how", ["opened", "restored", "restored from version 1"])
def test_an_export_never_replaces_the_image_of_a_ros_map(start, tmp_path, drafts, how):
    Image.new("L", (9, 5), 254).save(image := tmp_path / "map.png")
    (tmp_path / "map.yaml").write_text(ROS)
    before, user = image.read_bytes(), start(tmp_path / "map.yaml")
    if how != "opened":
        draw(user, 4)
        user.quit()
        if how.endswith("version 1"):
            drafts()[0].with_suffix(".source").write_bytes(os.fsencode(tmp_path / "map.yaml"))
        user = start()
    user.click("Export", "This step, PNG")
    user.fill("map.png")
    user.keys("return")
    user.settle()
    assert "came from" in user.context.popups.current.message and image.read_bytes() == before


@pytest.mark.parametrize("read", ["a.map", "a.scen", "mine.py"])
def test_save_as_never_replaces_a_file_that_was_read(start, tmp_path, read):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 4\nmap\n....\n....\n")
    (tmp_path / "a.scen").write_text("version 1\n0 a.map 4 2 0 0 3 0 3\n0 a.map 4 2 0 0 2 0 2\n")
    (tmp_path / "mine.py").write_text("def search(problem):\n    return []\n")
    os.link(tmp_path / read, tmp_path / "link.json")
    user = start(tmp_path / "a.scen")
    if read == "mine.py":
        user.drop(tmp_path / "mine.py")
    user.keys("]")
    save(user, "link.json")
    user.keys("return")
    assert "came from" in user.context.popups.current.message


@pytest.mark.parametrize(
    ("answer", "in_a", "in_copy"),
    [("Keep both", [1], [2]), ("Replace it", [2], None), ("Cancel", [1], None)],
)
def test_the_second_window_to_save_is_asked(start, scene, answer, in_a, in_copy):
    first, second = start(scene), start(scene)
    for user, column in (first, 1), (second, 2):
        draw(user, column)
        save(user)
    assert walls(scene) == [1] and second.context.popups.current.title == "a.json has changed"
    second.click(answer)
    second.settle()
    copy = scene.with_stem("a-2")
    assert (walls(scene), walls(copy) if copy.exists() else None) == (in_a, in_copy)
    assert second.session.document.unsaved == (answer == "Cancel")


def test_a_change_of_the_same_size_and_time_is_noticed_but_a_touch_is_not(start, scene):
    user = start(scene)
    os.utime(scene, (1, 1))
    draw(user, 1)
    save(user)
    assert walls(scene) == [1]
    status = scene.stat()
    scene.write_bytes(scene.read_bytes().replace(b'".#.', b'"#..'))
    os.utime(scene, ns=(status.st_atime_ns, status.st_mtime_ns))
    draw(user, 5)
    save(user)
    assert walls(scene) == [0] and user.context.popups.current


@pytest.mark.parametrize("changed", [False, True])
def test_a_restored_draft_saves_to_its_file_unless_that_changed(start, scene, changed):
    first = start(scene)
    draw(first, 1)
    first.quit()
    if changed:
        formats.save(blank(3, 3), scene)
    second = start()
    save(second)
    assert walls(scene) == ([] if changed else [1])
    assert bool(second.context.popups.current) == changed


def test_quick_saves_land_in_order_and_follow_save_as(start, scene, monkeypatch):
    gate, encode = threading.Event(), saved_scene.file_contents
    monkeypatch.setattr(saved_scene, "file_contents", lambda *given: gate.wait() and encode(*given))
    user = start(scene)
    user.keys("Ctrl+Shift+s")
    user.fill("b")
    for column in 1, 2, 3:
        draw(user, column)
        user.keys("Ctrl+s")
    gate.set()
    user.settle()
    assert (walls(scene), walls(scene.with_stem("b"))) == ([], [1, 2, 3])
    assert not user.session.document.unsaved and not user.context.popups.current


@pytest.mark.parametrize("way", ["new", "open", "example", "maze", "quit"])
def test_a_board_that_is_not_kept_is_not_left_unasked(unkept, scene, way):
    user = unkept

    def leave():
        if way == "new":
            user.keys("Ctrl+n", "return")
        elif way == "open":
            user.drop(scene)
        elif way == "quit":
            user.ask_to_quit()
        else:
            user.click("Maps", "Romania" if way == "example" else "Wilson")
        user.settle()

    board = user.scene
    leave()
    user.click("Cancel")
    assert user.window.is_open and user.scene is board
    leave()
    user.click("Discard changes")
    assert not user.window.is_open if way == "quit" else user.scene is not board
    assert "is kept" not in user.notices


def test_saving_when_asked_goes_on_to_quit(unkept, tmp_path):
    unkept.ask_to_quit()
    unkept.keys("return")
    unkept.fill("rescued")
    unkept.settle()
    assert walls(tmp_path / "rescued.json") == [0] and not unkept.window.is_open


def test_a_draft_is_tried_again_without_an_edit(unkept, blocker, drafts):
    blocker.unlink()
    unkept.until(lambda: "kept again" in unkept.notices)
    assert walls(drafts()[0]) == [0] and "could not" not in unkept.notices


def test_a_write_that_fails_after_the_board_was_left(start, tmp_path, monkeypatch):
    gate = threading.Event()

    def full_disk(*_):
        gate.wait()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(draft_file, "write_atomically", full_disk)
    user = start()
    draw(user, 0)
    user.click("Maps", "Romania")
    assert "is kept" not in user.notices
    gate.set()
    user.until(lambda: "no space left" in user.notices)
    user.ask_to_quit()
    user.keys("return")
    user.fill("rescued")
    user.settle()
    assert walls(tmp_path / "rescued.json") == [0] and not user.window.is_open


def test_a_deleted_draft_is_written_again_before_it_is_called_kept(start, drafts):
    user = start()
    draw(user, 0)
    user.settle_drafts()
    drafts()[0].unlink()
    user.click("Maps", "Romania")
    user.until(lambda: "is kept" in user.notices)
    assert walls(drafts()[0]) == [0]


@pytest.mark.parametrize("side", [1200, 1500])  # by a thread, and by another process
def test_drawing_without_a_pause_is_drafted(start, drafts, side):
    user = start()
    user.is_patient = False
    user.keys("Ctrl+n")
    user.fill(str(side), str(side))
    scenes = []

    def edit_again():
        user.drag(user.at((100, 100)), button=1 if len(scenes) % 2 == 0 else 3)
        scenes.append(id(user.scene))
        return drafts()

    user.drag(user.at((300, 300)))
    user.until(edit_again)
    assert not visualizer.load(drafts()[0]).world.cells.all()


def test_a_left_draft_that_another_window_took_is_not_written_over(start, drafts):
    first = start()
    draw(first, 0)
    first.click("Maps", "Romania")
    first.settle_drafts()
    second = start()
    draw(second, 1)
    second.quit()
    first.keys("Ctrl+z")
    draw(first, 2)
    first.quit()
    assert sorted(map(walls, drafts())) == [[0, 1], [0, 2]]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/fd to count")
def test_many_unsaved_boards_hold_no_more_descriptors_than_one(start, drafts):
    user, counts = start(), []
    for _ in range(12):
        draw(user, 0)
        user.keys("Ctrl+n", "return")
        user.settle_drafts()
        counts.append(len(list(Path("/dev/fd").iterdir())))
    assert len(drafts()) == 12 and counts[-1] <= counts[1]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a working directory")
@pytest.mark.parametrize("when", ["before the start", "later"])
def test_a_deleted_working_directory_breaks_nothing(start, tmp_path, when):
    (doomed := tmp_path / "doomed").mkdir()
    os.chdir(doomed)
    user = start() if when == "later" else None
    doomed.rmdir()
    user = user or start()
    user.click("Export", "LaTeX")
    user.fill(str(tmp_path / "steps.tex"))
    user.settle()
    user.is_patient = False
    user.keys("Ctrl+n")
    user.fill("1500", "1500")
    save(user, str(tmp_path / "large.json"))
    assert visualizer.load(tmp_path / "large.json").world.rows == 1500
    assert (tmp_path / "steps.tex").exists()


def test_panes_are_saved_and_come_back(start, scene):
    first = start(scene)
    first.click("Compare", "Add pane")
    shown = first.scene.searches
    assert len(shown) == 3 and first.session.document.unsaved
    save(first)
    first.quit()
    dropped = start()
    dropped.drop(scene)
    for user in start(scene), dropped:
        assert tuple(run.scene.settings for run in user.session.panes.runs) == shown
        assert not user.session.document.unsaved
    dropped.keys("Ctrl+z")
    assert algorithms(dropped) == ["greedy"]


def test_a_draft_has_its_panes(start):
    first = start()
    draw(first, 0)
    first.click("Compare")
    first.quit()
    assert algorithms(start()) == ["greedy", "astar"]


def test_a_comparison_goes_on_to_the_next_map_and_is_no_change_to_it(start, scene):
    user = start()
    user.click("Compare")
    user.drop(scene)
    assert algorithms(user) == ["dfs", "astar"] and not user.session.document.unsaved


def test_saving_under_a_users_algorithm_keeps_the_built_in_ones(start, scene, tmp_path):
    (code := tmp_path / "mine.py").write_text("def search(problem):\n    return []\n")
    (maze := tmp_path / "maze.txt").write_text("S..\n..T\n")
    user = start(scene)
    user.drop(code)
    user.click("Compare")
    user.keys("1")
    user.drop(code)
    save(user)
    user.drop(maze)
    save(user, "maze")
    assert algorithms(user) == ["mine.py", "mine.py"]
    for saved in scene, tmp_path / "maze.json":
        assert [search.algorithm for search in visualizer.load(saved).searches] == ["dfs", "bfs"]


def test_the_released_draft_is_restored(start, tmp_path):
    name = "welcome~b64d2f8a.json"
    (folder := tmp_path / "home" / "unsaved").mkdir(parents=True)
    shutil.copy(RELEASED / "b0e7613" / name, folder)
    answer = json.loads((RELEASED / "b0e7613-answers.json").read_text("utf-8"))[name]
    user = start()
    assert "is back" in user.notices and algorithms(user) == [answer["algorithm"]]
    assert (user.trace.cost, user.trace.expanded) == (answer["cost"], answer["expanded"])
