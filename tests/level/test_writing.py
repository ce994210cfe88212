from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

import visualizer
from tests.level.boards import board, costs_of, unknown_of
from visualizer.errors import InputError
from visualizer.formats import load, parse_text, save
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def misleading_boards():
    """Any other picture like these is read as large cells, or has its margin cut off."""
    rng = np.random.default_rng(0)
    blocks = np.kron(rng.random((8, 8)) < 0.6, np.ones((4, 4), bool))
    ruled = np.outer(np.arange(31) % 6 > 0, np.arange(31) % 6 > 0)
    ruled[1:6, 1:6] = False
    yard = np.pad(np.ones((22, 22), bool), 1)
    yard[0, 3] = yard[-1, 5] = True
    frees = blocks, ruled, yard, np.pad(yard, 2, constant_values=True), np.zeros((1, 2), bool)
    return [Scene(Grid.from_free(free)) for free in frees] + [parse_text("S.TT\n..TT")]


@pytest.mark.parametrize("suffix", [".png", ".pgm"])
def test_a_picture_reads_back_as_the_same_map(tmp_path, suffix):
    for scene in [*(board(n, robot=n % 2, targets=1 + n) for n in range(6)), *misleading_boards()]:
        visualizer.export(scene, path := tmp_path / f"level{suffix}", as_map=True)
        back = load(path)
        assert Image.open(path).size == scene.world.cells.shape[::-1]
        assert (costs_of(back) == costs_of(scene)).all()
        assert (unknown_of(back) == unknown_of(scene)).all()
        assert (back.start, {*back.targets}) == (scene.start, {*scene.targets})


def test_a_picture_names_what_it_loses(tmp_path):
    grid = Grid.from_costs(np.arange(2.0, 202).reshape(10, 20))
    scene = Scene(replace(grid, names={5: "inn"}, metres_per_cell=1), 0, (0,))
    lost = " ".join(save(scene, tmp_path / "a.png"))
    assert all(w in lost for w in ("100 terrain", "under an end", "on the start", "names", "scale"))
    with pytest.raises(InputError, match="maze of rooms"):
        save(board(0, rooms=True), tmp_path / "a.pgm")


def test_a_picture_that_has_lost_its_legend_keeps_walls_and_endpoints(tmp_path):
    save(scene := board(1, costs=(1,)), path := tmp_path / "a.png")
    Image.open(path).convert("RGB").save(path)
    assert load(path).ends == scene.ends and (costs_of(load(path)) == costs_of(scene)).all()


def test_a_png_is_a_figure_unless_the_map_is_asked_for(run, tmp_path):
    run("export", "swamp", "-o", tmp_path / "figure.png")
    run("export", "swamp", "--as-map", "-o", tmp_path / "map.png")
    assert Image.open(tmp_path / "figure.png").width > 300
    assert (costs_of(load(tmp_path / "map.png")) == costs_of(load("swamp"))).all()


@pytest.mark.parametrize("name", ["a.yaml", "#é [1].yml"])
def test_a_ros_map_reads_back_as_the_same_map(tmp_path, name):
    for seed in range(3):  # each replaces the one before
        scene = board(seed, robot=True)
        lost = " ".join(visualizer.export(scene, path := tmp_path / name))
        back, fields = load(path), yaml.safe_load(path.read_bytes())
        assert (costs_of(back) == (costs_of(scene) > 0)).all() and "terrain" in lost
        assert (unknown_of(back) == unknown_of(scene)).all()
        assert back.world.frame == scene.world.frame
        assert fields["origin"] == [*scene.world.origin]
        occupancy = 1 - np.asarray(Image.open(tmp_path / fields["image"])) / 255
        assert ((occupancy < fields["free_thresh"]) == (costs_of(scene) > 0)).all()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_neither_file_replaces_an_input_or_a_stranger(tmp_path):
    save(board(0, robot=True), tmp_path / "a.yaml")
    save(board(0), tmp_path / "b.pgm")
    before = contents(tmp_path)
    for read, name in (
        ("a.yaml", "a.yaml"),
        ("a.yaml", "a.yml"),
        ("a.pgm", "a.yaml"),
        ("a.yaml", "b.yaml"),
    ):
        with pytest.raises(InputError, match="would replace"):
            visualizer.export(load(tmp_path / read), tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("is_there", [False, True])
@pytest.mark.parametrize("failing", [".yaml", ".pgm"])
def test_a_failure_leaves_both_old_files(tmp_path, monkeypatch, failing, is_there):
    if is_there:
        save(board(0, robot=True), tmp_path / "a.yaml")
    before, rename = contents(tmp_path), Path.replace

    def refusing(draft, target):
        if target.suffix == failing:
            raise PermissionError(13, "in use")
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(InputError, match="cannot write"):
        save(board(1, robot=True), tmp_path / "a.yaml")
    assert contents(tmp_path) == before
