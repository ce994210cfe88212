import numpy as np
import pygame
import pytest

import visualizer
from tests.level.boards import board
from visualizer.formats import save


@pytest.fixture
def user(start):
    user = start(size=(1024, 640))
    user.keys("Ctrl+n")
    user.fill("12", "18")
    return user


def walls(user):
    return {tuple(cell) for cell in np.argwhere(user.scene.world.cells == 0).tolist()}


def test_each_shape_is_previewed_and_is_one_undo(user, monkeypatch):
    monkeypatch.setattr("visualizer.app.actions.editing.shapes._AT_ONCE", 0)
    solid = {(row, column) for row in range(1, 5) for column in range(5, 11)}
    ring = {(row, column) for row, column in solid if row in (1, 4) or column in (5, 10)}
    for key, last, expected in (
        ("l", (1, 10), {(1, c) for c in range(5, 11)}),
        ("o", (4, 10), ring),
        ("x", (4, 10), solid),
    ):
        user.keys(key)
        plain = user.colour_at(user.at((1, 7)))
        user.press(user.at((1, 5)))
        user.move(user.at((9, 2)), button=1)
        user.move(user.at(last), button=1)
        assert not walls(user) and user.colour_at(user.at((1, 7))) != plain
        user.release(user.at(last))
        user.settle()
        assert walls(user) == expected
        user.keys("Ctrl+z")
        assert not walls(user)


def test_escape_gives_a_shape_up(user):
    user.click("Pen", "Block")
    user.press(user.at((1, 5)))
    user.keys("escape")
    user.release(user.at((4, 9)))
    assert not walls(user)


def test_the_brush_has_a_size(user):
    user.keys(".", ".", ".", ",")
    user.drag(user.at((1, 1)))
    assert walls(user) == {(row, column) for row in range(3) for column in range(3)}
    assert "Pen 3" in user.sees()


def test_a_room_is_filled_with_cheap_ground(user):
    user.keys("o")
    user.drag(user.at((0, 0)), user.at((3, 4)))
    user.keys("i", "m")
    user.click("Cost 5", "Cost 0.5")
    user.drag(user.at((1, 1)))
    grid = user.scene.world
    assert (grid.cost_table[grid.cells] == 0.5).sum() == 6 and "weakens h" in user.notices


def test_shapes_run_between_rooms(start, tmp_path):
    save(board(0, rooms=True, costs=(1,)), tmp_path / "rooms.json")
    user = start("rooms.json")
    user.keys("c", "o")
    user.drag(user.at((0.55, 0.55)), user.at((2.45, 3.45)))
    grid = user.scene.world
    assert len(grid.joined(grid.node(1, 1))) == 6 and grid.cells.all()
    user.keys("x")
    user.drag(user.at((0, 0)), user.at((4, 5)), button=3)
    assert not user.scene.world.thin_walls.any()


def test_a_robots_map_is_resized_and_written_back(start, tmp_path):
    save(board(1, robot=True), tmp_path / "depot.yaml")
    user = start("depot.yaml")
    before = user.scene
    user.click("Maps", "Resize", "Keep the")
    user.fill("20", "30")
    user.click("Export", "ROS map")
    user.fill("larger")
    user.settle()
    back = visualizer.load(tmp_path / "larger.yaml").world
    assert back.cells.shape == (20, 30)
    assert back.xy_of(user.scene.start) == pytest.approx(before.world.xy_of(before.start))
    user.keys("Ctrl+z")
    assert user.scene.world.frame == before.world.frame and user.scene.ends == before.ends


@pytest.mark.parametrize("end", ["S", "T"])
def test_the_best_path_follows_a_drag_from_one_search(start, end):
    user = start("swamp")
    grid = user.scene.world
    user.press(user.at(grid.cell(user.scene.ends[end == "T"])))
    user.settle()
    for node in np.flatnonzero(grid.cells)[3::17].tolist():
        user.post(pygame.MOUSEMOTION, pos=user.pixel(user.at(grid.cell(node))), buttons=(1, 0, 0))
        user.window.frame(pygame.event.get())
        path = user.context.board.panes[0].picture.best_path
        assert (path[0], path[-1]) == user.scene.ends and node in user.scene.ends
        assert sum(map(grid.cost, path[1:])) == visualizer.solve(user.scene, "ucs").cost
        assert not user.context.jobs.running
    user.release(user.at(grid.cell(node)))
    assert user.context.board.panes[0].picture.best_path is None


def test_a_menu_shows_nothing_of_the_one_before(user):
    def maps_menu():
        user.click("Maps")
        card = user.window.screen.buttons.canvas.rect(user.context.popups.current.box.inset(10))
        pixels = pygame.image.tobytes(pygame.display.get_surface().subsurface(card), "RGB")
        user.keys("escape")
        return hash(pixels)

    first = maps_menu()
    user.click("Export")
    user.frame()
    user.keys("escape")
    assert maps_menu() == first


@pytest.mark.parametrize("waits", [True, False])
def test_a_stroke_on_a_huge_board_is_whole_and_one_edit(start, tmp_path, monkeypatch, waits):
    monkeypatch.setattr("visualizer.app.actions.editing.drags.HUGE", 0)
    (tmp_path / "a.txt").write_text("S.......\n........\n.......T\n")
    user = start("a.txt")
    before = user.scene
    user.press(user.at((1, 0)))
    for column in range(1, 6):
        user.move(user.at((1, column)), 1)
        if waits:
            user.until(lambda column=column: not user.scene.world.cells[1, : column + 1].any())
    user.release(user.at((1, 6)))
    user.keys("Ctrl+z")
    user.settle()  # a copy that ends late must not bring the stroke back
    assert user.scene.world.cells.tolist() == before.world.cells.tolist()
    user.keys("Ctrl+y")
    assert user.scene.world.cells.tolist() == [[1] * 8, [0] * 7 + [1], [1] * 8]
