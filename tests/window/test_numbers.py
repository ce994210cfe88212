"""The numbers around a grid, and in its cells."""

import pygame
import pytest

from visualizer.cli import main


def numbers_on_board(user):
    area = user.context.board.panes[0].area
    return [each for each in user.reads() if each.text.isdigit() and area.contains(each.box.centre)]


def test_rows_and_columns_are_numbered_at_any_zoom(start):
    user = start()
    user.keys("1")  # only S is opened, so no cell has a number
    for notches in 0, -6, 5, 5, 5:
        user.move(user.at((7, 9)))
        user.post(pygame.MOUSEWHEEL, y=notches)
        user.frame()
        area, found = user.context.board.panes[0].area, numbers_on_board(user)
        columns = [n for n in found if abs(user.at((0, int(n.text)))[0] - n.box.centre[0]) < 0.5]
        rows = [n for n in found if abs(user.at((int(n.text), 0))[1] - n.box.centre[1]) < 0.5]
        assert len(rows) >= 2 and len(columns) >= 2 and {*rows, *columns} == {*found}
        assert all(area.x <= n.box.x and n.box.right <= area.right for n in found)
        assert notches or (len(rows), len(columns)) == (13, 21)


def test_a_figure_has_them_too(tmp_path):
    main(["export", "welcome", "-a", "bfs", "--step", "1", "-o", str(tmp_path / "a.svg")])
    assert ">19<" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_the_first_board_shows_the_deciding_value(start):
    for size in (1280, 720), (1024, 640):
        user = start(size=size)
        for key, value in ("2", "15"), ("5", "16"), ("4", "1"):
            user.keys(key, "home", "right")
            pane, cell = user.context.board.panes[0], user.scene.world.node(6, 3)
            found = [n.text for n in numbers_on_board(user) if pane.node_at(n.box.centre) == cell]
            assert found == [value]
        user.quit()


def test_a_state_too_long_for_the_parent_column_is_not_cut(start):
    user = start("15-puzzle", (1024, 640), prepare=lambda scene: scene.between("1263457089ABCDEF"))
    user.keys(*["right"] * 2)
    rows = user.window.screen.side._lists[0].box
    texts = [each.text for each in user.reads() if rows.contains(each.box.centre)]
    assert "step 3" in texts and not any("…" in text for text in texts)


@pytest.mark.parametrize(("target", "size"), [("Fagaras", (1280, 720)), ("Eforie", (1024, 640))])
def test_every_node_of_a_small_crowded_graph_keeps_its_h(start, target, size):
    user = start("romania", size, prepare=lambda scene: scene.between(None, target))
    user.keys("end")
    area = user.context.board.panes[0].area
    shown = [n for n in user.reads() if n.text.startswith("h ") and area.contains(n.box.centre)]
    assert len(shown) == user.scene.world.size
