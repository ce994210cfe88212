import json

from visualizer.render.grid.palette import best_fill, margin_fill
from visualizer.render.theme import LIGHT

ROOM = [".........", ".........", "....#....", ".........", "........."]


def robot_map(tmp_path, rows=ROOM):
    grid = {"metres_per_cell": 0.5, "origin": [-1, 2, 0], "rows": rows}
    scene = {"version": 2, "start": [2, 0], "target": [2, 8], "grid": grid}
    (tmp_path / "room.json").write_text(json.dumps(scene))
    return tmp_path / "room.json"


def corner(user, cell):
    """A point of the cell that no arrow, text or path covers."""
    (x, y), zoom = user.at(cell), user.context.board.panes[0].camera.zoom
    return x - zoom * 0.38, y - zoom * 0.3


def test_endpoints_in_metres_and_a_radius_are_typed_drawn_and_saved(start, tmp_path):
    user = start(robot_map(tmp_path))
    user.click("Maps", "Endpoints and radius", "Use x, y in metres")
    assert user.context.popups.current.texts == ["-0.75, 3.25", "3.25, 3.25", "0"]
    user.fill("0.8,3.3", "3.2,2.1; 3.2,4.4", "0.5")
    assert "start: (0.8, 3.3) is inside the margin" in user.context.popups.current.message
    user.context.popups.current.set_text(0, "-0.9,4.4")
    user.keys("return")
    assert list(map(user.scene.world.cell, user.scene.ends)) == [(0, 0), (4, 8), (0, 8)]
    assert user.colour_at(corner(user, (2, 3))) == margin_fill(LIGHT)
    user.hover(user.at((2, 3)))
    assert "x 0.75 m, y 3.25 m" in user.sees() and "Inside the margin" in user.sees()
    user.keys("Ctrl+s")
    user.settle()
    again = start(tmp_path / "room.json").scene
    assert (again.world.xy, again.world.radius, again.ends) == (True, 0.5, user.scene.ends)


def test_the_rulers_show_metres_where_places_are_in_metres(start, tmp_path):
    user = start(robot_map(tmp_path))
    assert "-0.5" not in user.sees()
    user.click("Maps", "Endpoints and radius", "Use x, y in metres")
    user.keys("return")
    assert " -0.5 0 0.5 1 1.5 2 2.5 3 " in user.sees() and " 2.5 3 3.5 4 " in user.sees()


def test_a_wall_drawn_beside_the_start_is_explained_and_mended(start, tmp_path):
    user = start(robot_map(tmp_path))
    user.click("Maps", "Endpoints and radius")
    user.fill("2, 0", "2, 8", "0,5")
    user.drag(user.at((2, 1)))
    assert "inside the margin" in user.session.panes.run.problem
    user.click("Move it clear")
    assert user.trace.status == "found" and user.scene.world.free_cells == 43
    user.keys("Ctrl+z", "Ctrl+z", "Ctrl+z")
    assert user.scene.world.radius == 0


def test_a_smoothed_path_is_drawn_and_exported(start, tmp_path):
    user = start(robot_map(tmp_path))
    user.click("4 moves", "Smooth the path")
    user.keys("end")
    (x, y), (to_x, to_y) = map(user.at, user.trace.path[:2])
    assert user.colour_at(((x + to_x) / 2, (y + to_y) / 2)) == LIGHT.accent
    assert "smoothed from 10" in user.sees()
    user.click("Export", "As JSON")
    user.keys("return")
    user.settle()
    points = json.loads((tmp_path / "room-waypoints.json").read_text())["waypoints"]
    assert [(point["row"], point["column"]) for point in points] == user.trace.path


def test_distances_follow_an_edit_and_a_shut_door_shows_the_nearest_cell(start, tmp_path):
    user = start(robot_map(tmp_path, ["....#...."] * 4 + ["........."]))
    user.click("Display", "Distance to the target")
    user.settle()
    assert "To go 0–14" in user.sees()
    assert user.colour_at(corner(user, (3, 2))) == best_fill(LIGHT)
    assert user.colour_at(corner(user, (0, 2))) != best_fill(LIGHT)
    user.drag(user.at((4, 4)))
    user.keys("end")
    user.until(lambda: user.context.board.panes[0].picture.field)
    user.until(lambda: user.context.board.panes[0].picture.nearest)
    assert "To go 0–5" in user.sees()
    assert "can be reached is (2, 3), 2.5 m from the target" in user.sees()


def test_places_in_metres_are_listed_whole_in_a_small_window(start, tmp_path):
    grid = {"metres_per_cell": 0.05, "origin": [-10, -10, 0], "rows": ["." * 120] * 4}
    scene = {"version": 2, "start": [0, 0], "target": [3, 119], "grid": grid, "xy": True}
    (tmp_path / "hall.json").write_text(json.dumps(scene))
    user = start(tmp_path / "hall.json")
    user.resize((1024, 640))
    user.keys("end")
    assert "OPENED" in user.sees() and "…" not in user.sees()


def test_the_note_on_the_nearest_cell_lies_below_the_board(start, tmp_path):
    rows = ["S....#....T", *[".....#....."] * 38, "..........."]
    (tmp_path / "tall.txt").write_text("\n".join(rows))
    user = start(tmp_path / "tall.txt", (1024, 640))
    user.drag(user.at((39, 5)))
    for panes in 1, 4:
        while len(user.session.panes.runs) < panes:
            user.session.panes.add()
        user.settle()
        user.keys("end")
        user.until(lambda: user.context.board.panes[0].picture.nearest)
        note = next(each for each in user.reads() if each.text.startswith("The nearest"))
        assert user.at((39.5, 0))[1] <= note.box.centre[1] - 8
