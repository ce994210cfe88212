from dataclasses import replace

import numpy as np
import pytest
from scipy import ndimage

import visualizer
from visualizer.errors import InputError
from visualizer.formats import load, save
from visualizer.world.edits import grid_edits
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

PILLAR = "S......\n.......\n...#...\n.......\n......T\n"


@pytest.mark.parametrize("seed", range(30))
def test_a_cell_stays_free_if_every_wall_is_farther_than_the_radius(seed):
    rng = np.random.default_rng(seed)
    free = rng.random(rng.integers(2, 45, 2)) > 0.01
    free.flat[rng.integers(free.size)] = False
    radius = rng.choice([0.5, 1, 2**0.5, 3, 5, 9.3, 17, 60])
    grid = Grid.from_free(free).in_units(radius=radius)
    assert np.array_equal(grid.passable, ndimage.distance_transform_edt(free) > radius + 1e-9)
    assert np.array_equal(grid.cells, free)


def test_a_radius_of_a_whole_number_of_cells_is_not_lost_to_rounding():
    grid = replace(Grid.from_free(np.arange(6)[None] > 0), metres_per_cell=0.05)
    assert grid.in_units(radius=0.15).passable.tolist() == [[0, 0, 0, 0, 1, 1]]


@pytest.mark.parametrize("algorithm", ["astar", "bfs", "jps", "theta", "bidirectional-astar"])
@pytest.mark.parametrize("cut_corners", [False, True])
def test_a_search_with_a_radius_is_the_search_among_thicker_walls(algorithm, cut_corners):
    free = np.random.default_rng(3).random((30, 40)) > 0.025
    thick = ndimage.distance_transform_edt(free) > 1.5
    start, target = map(tuple, np.argwhere(thick)[[0, -1]])
    query = {"start": start, "target": target, "moves": 8, "cut_corners": cut_corners}
    ours = visualizer.solve(Grid.from_free(free), algorithm, radius=1.5, **query)
    theirs = visualizer.solve(Grid.from_free(thick), algorithm, **query)
    assert ours.path and (ours.path, ours.expanded) == (theirs.path, theirs.expanded)


def test_the_margin_follows_edits_and_is_never_saved_as_walls(write, tmp_path):
    scene = load(write("a.txt", PILLAR)).in_units(xy=True, radius=1)
    moved = grid_edits.painted(grid_edits.painted(scene, np.array([17]), 1), np.array([1]), 0)
    assert np.flatnonzero(moved.world.passable == 0).tolist() == [0, 1, 2, 8]
    save(moved, tmp_path / "a.json")
    again = load(tmp_path / "a.json")
    assert (again.world.xy, again.world.radius, again.ends) == (True, 1, (0, 34))
    assert again.world.free_cells == 34
    with pytest.raises(InputError, match="the start, S, is inside the margin"):
        visualizer.solve(again)
    assert visualizer.solve(again, radius=0).cost == 10


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a.txt --radius 1 --start 1,3", "start: (1, 3) is inside the margin"),
        ("a.txt --radius 4", "the start, S, is inside the margin"),
        ("a.txt --radius -1", "from 0 to 256 cells"),
        ("a.txt --radius nan", "from 0 to 256 cells"),
        ("a.txt --radius 1e9", "from 0 to 256 cells"),
        ("romania --radius 1", "a radius needs a grid"),
    ],
)
def test_what_a_radius_rules_out_is_named(run, write, line, message):
    write("a.txt", PILLAR)
    ran = run(f"solve {line}")
    assert ran.status == 2 and message in ran.err


def test_a_maze_of_rooms_refuses_a_radius():
    rooms = replace(Grid.empty(2, 2), thin_walls=np.zeros((2, 2), np.uint8))
    with pytest.raises(InputError, match="maze of rooms"):
        Scene(rooms).in_units(radius=1)


@pytest.mark.parametrize(("radius", "metres", "free"), [(0, 4.435, 7903), (0.22, 4.523, 5259)])
def test_tb3_sandbox(run, public_maps, radius, metres, free):
    path = public_maps / "ros/tb3_sandbox.yaml"
    ends = "--xy --start -2.01,-0.51 --target=1.99,0.51"
    answer = run(f"solve {ends} --radius {radius} --json", path).json
    assert round(answer["metres"], 3) == metres
    assert (answer["path"][0], answer["path"][-1]) == ([-2.025, -0.525], [1.975, 0.525])
    scene = load(path).in_units(True, radius).between((-2.01, -0.51), (1.99, 0.51))
    assert list(map(scene.world.cell, scene.ends)) == [(194, 159), (173, 239)]
    assert np.count_nonzero(scene.world.passable) == free
