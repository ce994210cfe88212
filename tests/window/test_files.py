import pygame
from PIL import Image

import visualizer
from visualizer.render.fonts import LABEL


def scribble(user, cell=(0, 0)):
    user.drag(user.at(cell))
    assert user.scene.world.cells[cell] == 0


def test_unsaved_work_is_there_on_the_next_start(start):
    first = start()
    scribble(first)
    first.quit()
    assert start().scene.world.cells[0, 0] == 0


def test_unsaved_work_is_on_disk_without_a_quit(start, tmp_path):
    user = start()
    scribble(user)
    user.until(lambda: list(tmp_path.glob("home/unsaved/*.json")))
    assert visualizer.load(next(tmp_path.glob("home/unsaved/*.json"))).world.cells[0, 0] == 0


def test_opening_another_map_keeps_unsaved_work(start):
    first = start()
    scribble(first)
    first.click("Maps", "Romania")
    first.quit()
    assert start().scene.world.cells[0, 0] == 0


def test_two_windows_keep_their_own_work(start, tmp_path):
    first = start()
    scribble(first, (0, 0))
    first.until(lambda: list(tmp_path.glob("home/unsaved/*.json")))
    second = start()
    scribble(second, (0, 1))
    first.quit()
    second.quit()
    rows = [
        visualizer.load(path).world.cells[0, :2].tolist() for path in tmp_path.glob("home/*/*.json")
    ]
    assert sorted(rows) == [[0, 1], [1, 0]]


def test_saving_removes_the_draft_and_spares_the_imported_file(start, tmp_path):
    (original := tmp_path / "maze.txt").write_text("S..\n..T\n")
    user = start(original)
    scribble(user, (0, 1))
    user.keys("Ctrl+s", "return")
    user.settle()
    user.click("Export", "Plain text")
    user.fill("maze.txt")
    user.keys("return")
    assert "came from" in user.context.popups.current.message
    user.quit()
    assert original.read_text() == "S..\n..T\n"
    assert visualizer.load(tmp_path / "maze.json").world.cells[0, 1] == 0
    assert not list(tmp_path.glob("home/unsaved/*"))


def test_replacing_a_file_is_confirmed(start, tmp_path):
    (other := tmp_path / "other.json").write_text("precious")
    user = start()
    user.keys("Ctrl+s")
    user.fill("other")
    user.settle()
    assert other.read_text() == "precious"
    user.keys("return")
    user.settle()
    assert visualizer.load(other).start == user.scene.start


def test_a_bad_file_leaves_the_board_as_it_was(start, tmp_path):
    (bad := tmp_path / "bad.json").write_text('{"version": 1, "gri')
    user = start()
    before = user.scene
    user.drop(bad)
    assert user.scene is before and "bad.json" in user.notices


def test_a_corrupt_draft_and_settings_are_reported_and_kept(start, tmp_path):
    (folder := tmp_path / "home" / "unsaved").mkdir(parents=True)
    (folder / "board~1.json").write_text('{"version": 1, "gri')
    (folder.parent / "display.json").write_text("[")
    user = start()
    assert "could not be restored" in user.notices and "display settings" in user.notices
    assert (folder / "board~1.damaged").exists()


def test_a_map_without_endpoints_gets_a_pair(start, tmp_path):
    (matrix := tmp_path / "m.csv").write_text("0,0,0,0,1\n0,0,1,1,1\n0,0,0,0,1\n")
    user = start()
    user.keys("Ctrl+o")
    user.fill(str(matrix))
    user.settle()
    assert user.trace.cost >= 5 and user.scene.world.cells[0, 0] == 1


def test_copy_and_paste(start):
    user = start("greedy-maze")
    user.keys("Ctrl+c")
    user.settle()
    assert pygame.scrap.get_text().split() == ["SB#C", "DEFG", "H##I", "JKTL"]
    pygame.scrap.put_text("S.#\r\n..T")
    user.keys("Ctrl+v")
    user.settle()
    assert user.trace.cost == 3


def test_exports(start, tmp_path):
    user = start("greedy-maze")
    for item in "Animation, GIF", "LaTeX":
        user.click("Export", item)
        user.keys("return")
    user.settle()
    with Image.open(tmp_path / "greedy-maze.gif") as animation:
        assert animation.n_frames == 9
    assert r"\begin{" in (tmp_path / "greedy-maze-steps.tex").read_text()


def test_the_theme_is_remembered(start):
    first = start()
    light = first.colour_at((140, 300))
    first.click("Display", "Dark")
    first.quit()
    assert start().colour_at((140, 300)) != light


def test_the_next_query_never_takes_over_a_saved_scene(start, tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 4\nmap\n....\n....\n")
    rows = [f"0\ta.map\t4\t2\t0\t0\t{x}\t0\t{x}" for x in (3, 2)]
    (tmp_path / "a.scen").write_text("\n".join(["version 1", *rows]))
    user = start(tmp_path / "a.scen")
    scribble(user, (1, 1))
    user.keys("Ctrl+s")
    user.fill("mine")
    user.settle()
    user.keys("]", "Ctrl+s")
    user.settle()
    assert visualizer.load(tmp_path / "mine.json").world.cells[1, 1] == 0
    user.keys("escape", "Ctrl+z")
    assert user.scene.world.cells[1, 1] == 0


def test_reopening_a_file_offers_its_unsaved_changes(start, tmp_path):
    (maze := tmp_path / "maze.txt").write_text("S..\n..T\n")
    first = start(maze)
    scribble(first, (0, 1))
    first.quit()
    second = start(maze)
    second.click("Restore them")
    second.settle()
    assert second.scene.world.cells[0, 1] == 0


def test_a_plain_map_keeps_the_chosen_algorithm(start, tmp_path):
    (maze := tmp_path / "maze.txt").write_text("S..\n..T\n")
    user = start()
    user.keys("5")
    user.drop(maze)
    assert (user.trace.algorithm.name, user.trace.cost) == ("astar", 3)


def test_the_suggested_name_is_still_there_in_another_folder(start, tmp_path):
    (tmp_path / "week3").mkdir()
    user = start("greedy-maze")
    user.click("Export", "LaTeX")
    user.fill("week3")
    user.keys("return")
    user.settle()
    assert (tmp_path / "week3" / "greedy-maze-steps.tex").exists()


def test_a_name_can_be_typed_after_the_list_is_scrolled(start, tmp_path):
    for number in range(40):
        (tmp_path / f"map{number}.txt").write_text("S.T")
    user = start()
    user.keys("Ctrl+o")
    user.frame()
    box = user.context.popups.current._list_box
    user.drag((box.right - 10, box.y + 15), (box.right - 10, box.y + 100))
    user.fill("map7.txt")
    user.settle()
    assert user.trace.cost == 2


def test_files_with_long_names_are_all_listed_and_fit(start, tmp_path):
    names = {"W" * 80 + middle + "W" * 20 + end for middle in "ab" for end in ("1.map", "2.map")}
    for name in names:
        (tmp_path / name).touch()
    user = start()
    user.keys("Ctrl+o")
    user.frame()
    picker, fonts = user.context.popups.current, user.window.screen.buttons.canvas.fonts
    rows = {label: name for label, name in picker._names.items() if name in names}
    assert set(rows.values()) == names
    for label, name in rows.items():
        assert "…" in label and name[-5:] in label
        assert fonts.width(label, LABEL) < picker._list_box.width - 31  # the bar and the padding
