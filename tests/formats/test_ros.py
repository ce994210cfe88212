from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import visualizer
from tests.formats.helpers import everything, said, sketch
from visualizer.errors import InputError
from visualizer.formats import load, save
from visualizer.world.default_ends import with_endpoints
from visualizer.world.edits import grid_edits
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

UNEXPLORED = Path(__file__).parents[1] / "cases/files/unexplored.yaml"
YAML = "image: {}\nresolution: 5e-2\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


@pytest.fixture
def robot_map(tmp_path):
    def write_and_load(text, pixels=(0, 19, 90, 205, 206, 254)):
        Image.fromarray(np.array([pixels], np.uint8)).save(tmp_path / "m.pgm", "PNG")
        (tmp_path / "m.yaml").write_text(text)
        return load(tmp_path / "m.yaml")

    return write_and_load


@pytest.mark.parametrize(
    ("extra", "expected"),
    [("", "####.."), ("negate: 1", "..####"), ("negate: true", "..####"), ("mode: raw", "..####")],
)
def test_ros_thresholds(robot_map, extra, expected):
    scene = robot_map(YAML.format("/home/robot/m.pgm") + extra)
    assert (sketch(scene), scene.world.metres_per_cell, scene.settings.moves) == (expected, 0.05, 8)
    assert said(scene, "Unknown cells") and not said(scene, "Nav2")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (YAML.format("other.pgm"), "'other.pgm' is not in the same folder"),
        (YAML.format("m.yaml"), "not a PNG"),
        (YAML.format("m.pgm").replace("0.196", "19.6"), "free_thresh must be a number from 0 to 1"),
        (YAML.format("m.pgm").replace("5e-2", "0"), "resolution"),
        ("image: m.pgm", "needs one value for 'resolution'"),
        ("image: [", "not valid YAML"),
        ("- " * 5000, "not valid YAML"),
    ],
    ids=lambda value: value[:20],
)
def test_ros_refuses(robot_map, text, message):
    with pytest.raises(InputError, match=message):
        robot_map(text)


def unknown(scene):
    mask = scene.world.unknown
    return None if mask is None else np.flatnonzero(mask).tolist()


def test_no_path_leads_through_unexplored_grey():
    scene = load(UNEXPLORED)
    assert visualizer.solve(scene, "astar", start=(1, 1), target=(1, 3)).status == "no path"
    assert said(scene, "Nav2 would take it as free")
    with pytest.raises(InputError, match=r"\(0, 2\) is unknown space"):
        scene.between((0, 2))


@pytest.mark.parametrize(
    ("extra", "pixels", "board", "expected"),
    [
        ("", [0, 204, 205, 206], "#.#.", [2]),
        ("mode: scale", [0, 204, 205, 206], "#.#.", [2]),
        ("negate: 1", [205, 51, 50, 49], "#.#.", [2]),
        ("mode: raw\nnegate: 1", [100, 0, 205, 20], "#.#.", [2]),
        ("", [(205, 205, 205), (255, 255, 105)], "#.", [0]),
        ("", [(205, 205, 205, 255), (254, 254, 254, 0), (254, 254, 254, 255)], "##.", [0, 1]),
        ("", [0, 254], "#.", None),
    ],
)
def test_the_savers_grey_is_unknown_at_any_threshold(robot_map, extra, pixels, board, expected):
    scene = robot_map(YAML.format("m.pgm").replace("0.196", "0.25") + extra, pixels)
    assert (sketch(scene), unknown(scene)) == (board, expected)


@pytest.mark.parametrize("cost", [0, 1])
def test_drawing_on_an_unknown_cell_makes_it_known(cost):
    scene = load(UNEXPLORED)
    drawn = grid_edits.painted(scene, np.array([2]), cost)
    assert (set(unknown(scene)) - set(unknown(drawn)), drawn.world.cost(2)) == ({2}, cost)
    assert unknown(grid_edits.painted(drawn, np.array(unknown(drawn)), cost)) is None


def test_clearing_the_walls_leaves_nothing_unknown():
    cleared = grid_edits.without_walls(load(UNEXPLORED))
    assert cleared.world.cells.all() and unknown(cleared) is None


@pytest.mark.parametrize("cost_count", [1, 300])
def test_a_scene_keeps_unknown_cells(tmp_path, cost_count):
    grid = Grid.from_costs(np.array([[0, 0, *np.arange(cost_count) + 0.5]]))
    scene = Scene(replace(grid, unknown=np.arange(grid.size).reshape(1, -1) == 1))
    assert save(scene, tmp_path / "a.json") == []
    again = load(tmp_path / "a.json")
    assert (everything(again), unknown(again)) == (everything(scene), [1])


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".map", ".graphml"])
def test_other_formats_name_unknown_cells_and_the_scale_as_lost(tmp_path, suffix):
    lost = " ".join(save(load(UNEXPLORED), tmp_path / f"a{suffix}"))
    assert "unknown space" in lost and "scale in metres" in lost


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("depot", (170_587, 5947, 8894)),
        ("tb3_sandbox", (7903, 870, 138_683)),
        ("testmap", (71, 29, 0)),
    ],
)
def test_the_free_occupied_and_unknown_cells_of_nav2s_maps(public_maps, name, counts):
    scene = load(public_maps / f"ros/{name}.yaml")
    free, unexplored = np.count_nonzero(scene.world.cells), len(unknown(scene) or ())
    assert (free, scene.world.size - free - unexplored, unexplored) == counts
    assert said(scene, "Nav2") == (name == "depot")


def test_endpoints_are_not_placed_on_a_ray_that_leaves_the_building():
    free = np.zeros((60, 200), bool)
    free[5:55, 5:80] = free[30, 80:] = True
    scene = with_endpoints(Scene(replace(Grid.from_free(free), metres_per_cell=0.05)))
    assert [scene.world.cell(end) for end in scene.ends] == [(11, 11), (48, 73)]
    assert scene.world.cell(with_endpoints(replace(scene, start=None)).start) == (11, 11)


def test_a_map_with_no_open_area_still_gets_two_endpoints():
    scene = with_endpoints(Scene(replace(Grid.empty(13, 13), metres_per_cell=0.05)))
    assert scene.ends == (0, 168)


def test_the_depots_endpoints_are_well_inside_the_building(public_maps):
    scene = with_endpoints(load(public_maps / "ros/depot.yaml"))
    for row, column in map(scene.world.cell, scene.ends):
        assert scene.world.cells[row - 5 : row + 6, column - 5 : column + 6].sum() == 121
    assert visualizer.solve(scene, "astar").cost > 600
