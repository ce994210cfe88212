import json
import shlex
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import visualizer
from tests.formats.helpers import said, sketch
from visualizer.cli import main
from visualizer.errors import InputError
from visualizer.formats import load, parse_text
from visualizer.world.reading import Ambiguous

FILES = Path(__file__).parents[1] / "cases/files"


@pytest.mark.parametrize(
    ("name", "start", "target", "told", "cost"),
    [
        ("zero-wall.txt", None, None, {"wall": 0}, 8),
        ("zero-wall-nomarks.txt", (0, 0), (2, 0), {}, 6),
        ("two-three.csv", (0, 0), (0, 2), {"wall": 0}, 3),
        ("inf.csv", (0, 0), (0, 2), {}, 4),
        ("dash-floor.txt", None, None, {}, 3),
        ("x-o.txt", None, None, {}, 4),
        ("zero-space.txt", (0, 0), (4, 4), {}, 8),
        ("objects.json", (0, 0), (1, 1), {}, 2),
        ("wrapped.json", (0, 0), (1, 1), {}, 2),
        ("wrapped.json", None, None, {}, 2),
        ("grey-walls.png", (0, 0), (0, 8), {"legend": "#a0a0a0=wall"}, 24),
        ("river.png", (0, 0), (0, 6), {"legend": "#5AA0F0=wall"}, 14),
        ("river.png", (0, 0), (0, 6), {"legend": "#5aa0f0=3"}, 8),
    ],
)
def test_what_people_bring(name, start, target, told, cost):
    """The endpoints count as evidence whether they come with the file or after it."""
    late = visualizer.solve(visualizer.load(FILES / name, **told), start=start, target=target)
    early = visualizer.solve(visualizer.load(FILES / name, start=start, target=target, **told))
    assert late.cost == early.cost == cost


@pytest.mark.parametrize(
    ("name", "ends", "costs"),
    [
        ("zero-wall.txt", "", {2, 8}),
        ("grey-walls.png", "--start 0,0 --target 0,8", {8, 24}),
        ("river.png", "--start 0,0 --target 0,6", {6, 14}),
    ],
)
def test_a_command_asks_and_each_option_that_it_offers_works(name, ends, costs, capsys):
    command = ["solve", str(FILES / name), *ends.split(), "--json"]
    assert main(command) == 2
    found = set()
    for line in capsys.readouterr().err.splitlines()[1:]:
        assert main([*command, *shlex.split(line[line.index(": --") + 1 :])]) == 0
        found.add(json.loads(capsys.readouterr().out)["cost"])
    assert found == costs


def test_readings_that_agree_are_not_asked_about_unless_the_steps_are_wanted(capsys):
    query = [str(FILES / "river.png"), "--start", "4,0", "--target", "4,6"]
    assert (main(["solve", *query]), main(["trace", *query])) == (0, 2)
    with pytest.raises(Ambiguous):
        visualizer.solve(visualizer.load(FILES / "river.png"), start=(0, 0), target=(0, 6))


def test_three_columns_are_cells_if_the_endpoints_are():
    scene = visualizer.load(FILES / "three-columns.csv", start=(0, 0), target=(2, 2))
    assert visualizer.solve(scene).cost == 5


SIGNS = "#.,#-,#_,#o,#0,X.,xo,XO,*.,* ,%.,W.,+ ,10,0 ,1 ,█ ,⬛⬜,@.,X0"


@pytest.mark.parametrize(("wall", "floor"), list(map(tuple, SIGNS.split(","))))
@pytest.mark.parametrize("separator", ["", ",", " ", "\t"])
def test_any_usual_pair_of_signs_gives_the_same_maze(wall, floor, separator):
    random = np.random.default_rng([ord(wall), ord(floor)])
    for _ in range(4):
        cells = np.where(random.random((7, 9)) < 0.3, "#", ".")
        cells[[0, -1]] = cells[:, [0, -1]] = "#"
        cells[1, 1], cells[5, 7] = "S", "T"
        signs = np.select([cells == "#", cells == "."], [wall, floor], cells)
        text = "Level one\n" + "\n".join(map(separator.join, signs))
        assert sketch(parse_text(text)) == "/".join(map("".join, cells)), text


@pytest.mark.parametrize(
    ("text", "told", "expected"),
    [
        ("@~x\no~$", {"legend": "x=wall,o=floor,~=5,@=start,$=target"}, "S5#/.5T"),
        ("S?!.\n.**T", {"legend": ".=floor, else=wall"}, "S##./.##T"),
        ("S.#.\n..#T", {"legend": "#=2.5"}, "S.[2.5]./..[2.5]T"),
        ("S # \n  #T", {"legend": "space=3"}, "S3#3/33#T"),
        ("1 2 3 4\n5 6 7 8", {"legend": "2-4=wall,8=target,1.0=start"}, "S###/567T"),
        ("S,0,1,1\n1,0,1,T", {"legend": "0=wall"}, "S#../.#.T"),
        ("S,0,1,1\n1,0,1,T", {"legend": "1=floor"}, "S#../.#.T"),
        ("S,0,1,?\n1,0,1,T", {"legend": "?=wall"}, "S.##/#.#T"),
        ("S.P.\n..#T", {"legend": "p=start"}, "..S./..#T"),
        ("sxe\n   \nooo", {}, "S#T/..."),
        ("2,3,2,1,1\nS,2,0,1,5\nG,1,1,3,0", {}, "232../S2#.5/T..3#"),
        ("1,-1,3,1\n1,2,-1,1", {}, ".#3./.2#."),
        ("0,-1,0,0\n0,0,-1,0", {}, ".#../..#."),
        ("0,255,0,0\n0,0,0,255", {"start": (0, 0), "targets": ("0,3",)}, ".#../...#"),
        ("0,1,0,2\n0,0,0,1", {"start": (0, 0), "targets": ("0,3",)}, ".#../...#"),
        ("type octile\nheight 1\nwidth 3\nmap\n.W@", {"legend": "W=4"}, ".4#"),
        ('{"width": 3, "height": 2, "obstacles": [[1, 0]], "start": [0, 1]}', {}, ".#./S.."),
        ('{"rows": 2, "cols": 3, "walls": [[1, 0]], "goal": [0, 1]}', {}, ".T./#.."),
        ('{"width": 2, "height": 2, "map": [0, 1, 0, 0], "end": {"x": 0, "y": 1}}', {}, ".#/T."),
        ('[[{"isStart": true}, {"walkable": false}, {"type": "floor"}, {"cost": 3}]]', {}, "S#.3"),
    ],
)
def test_the_legend_and_the_evidence(text, told, expected):
    assert sketch(parse_text(text, **told)) == expected


@pytest.mark.parametrize(
    ("text", "told", "option"),
    [
        ("S.~~\n.##T", {}, "~=floor"),
        ("SFFF\nFHFH\nFFFH\nHFFG", {}, "F=floor,H=wall"),
        ("#####\n#@.$#\n#####", {}, "@=start,$=target"),
        ("S.TT.\n..T.E", {}, "T=wall,E=target"),
        ("0,1,2,2\n0,0,0,0", {"start": (0, 0), "targets": ("1,3",)}, "1=wall,2=wall"),
        ("1,0,1,1\n1,1,1,9", {"start": (0, 0), "targets": ("1,3",)}, "9=floor"),
        ("0,3,-1,1\n1,2,-1,1", {"start": (1, 0), "targets": ("0,1",)}, "0=floor"),
        ('{"start": [0, 1], "maze": [[0, 0], [0, 1]]}', {}, "--start 1,0"),
    ],
)
def test_what_is_in_doubt_is_asked(text, told, option):
    with pytest.raises(Ambiguous) as question:
        parse_text(text, **told)
    assert option in str(question.value)
    for choice in question.value.choices:
        assert not any(row.is_guess for row in parse_text(text, **told | choice.changes).legend)


def test_endpoints_on_an_outer_wall_do_not_turn_a_maze_inside_out():
    maze = "11111\n10001\n10101\n10001\n11111"
    assert sketch(parse_text(maze, start=(0, 0), targets=((4, 4),))).startswith("#####")


@pytest.mark.parametrize(
    ("legend", "message"),
    [("x", "is not SYMBOL=MEANING"), ("x=lava", "not 'lava'"), ("x=0", "a cost above 0")],
)
def test_a_bad_legend(legend, message):
    with pytest.raises(InputError, match=message):
        parse_text("S.x.T", legend=legend)


def test_a_symbol_that_the_map_lacks_is_named():
    assert said(parse_text("S.#.T", legend="~=5"), "no symbol '~'")


def test_unknown_space_is_kept_apart_from_walls():
    grid = parse_text("0,100,-1,0\n0,0,-1,0").world
    assert (grid.cells.tolist(), grid.unknown.sum()) == ([[1, 0, 0, 1], [1, 1, 0, 1]], 2)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_a_picture_of_terrain_with_soft_edges(tmp_path, suffix):
    picture = Image.new("RGB", (400, 400), "#78c85a")
    ImageDraw.Draw(picture).ellipse((120, -100, 280, 500), "#3c78dc")
    picture.resize((100, 100), Image.Resampling.LANCZOS).save(path := tmp_path / f"lake{suffix}")
    ends = {"start": (50, 5), "target": (50, 95)}
    with pytest.raises(Ambiguous):
        visualizer.load(path, **ends)
    cost = visualizer.solve(visualizer.load(path, legend="#3c78dc=2,else=floor", **ends)).cost
    assert 120 <= cost <= 132


def test_blocks_of_colour_are_cells(tmp_path):
    colours = np.array([(120, 200, 90), (230, 210, 140)], np.uint8)
    cells = np.indices((6, 6)).sum(axis=0) % 2
    Image.fromarray(colours[np.kron(cells, np.ones((8, 8), int))]).save(tmp_path / "field.png")
    assert np.array_equal(load(tmp_path / "field.png", legend="#e6d28c=2").world.cells, cells + 1)


@pytest.mark.parametrize("kind", [bool, np.uint8, np.int64, np.float32, str, object, list, "npy"])
def test_arrays_and_rows(kind, tmp_path):
    walls = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]])
    if kind == "npy":
        np.save(tmp_path / "walls.npy", np.asfortranarray(walls))
        rows = visualizer.load(tmp_path / "walls.npy")
    else:
        rows = walls.tolist() if kind is list else walls.astype(kind)
    assert visualizer.solve(rows, start=(0, 0), target=(0, 2)).cost == 6
    assert visualizer.solve(rows, start=(0, 1), target=(1, 1)).cost == 1


def test_an_array_of_costs():
    costs = np.array([[1, 0.1, 1], [1, np.inf, 1]], np.float32)
    assert visualizer.solve(costs, start=(1, 0), target=(1, 2)).cost == pytest.approx(3.1, 1e-12)
    assert visualizer.solve(["S#T", "..."]).cost == 4
    assert visualizer.solve([[1, 0, 1], [1, 1, 1]], start="0,0", target="0,2", wall=0).cost == 4


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[0, 1], [0]], "row 1 has 1 cells"),
        ([], "list of rows"),
        ([0, 1], "list of rows"),
        ([[[0], [1, 2]]], "not a list"),
        (np.zeros((2, 2, 3)), "shape is"),
        (np.zeros((2, 2), complex), "not complex"),
        (np.broadcast_to(0, (5000, 5000)), "past the limit"),
        (np.array([[1, np.nan, 2]]), r"cell \(0, 1\): 'nan'"),
    ],
)
def test_what_is_no_grid(rows, message):
    with pytest.raises(InputError, match=message):
        visualizer.load(rows)


def test_an_npy_file_runs_no_code_and_is_measured_before_it_is_read(tmp_path):
    np.save(path := tmp_path / "a.npy", np.array([[{}, {}]]))
    with pytest.raises(InputError, match="would run code"):
        load(path)
    np.save(path, np.zeros((10, 10)))
    whole = path.read_bytes()
    for data, message in (whole[:-500], "cut short"), (b"text", "not a whole"):
        path.write_bytes(data)
        with pytest.raises(InputError, match=message):
            load(path)
    path.write_bytes(whole.replace(b"(10, 10), }      ", b"(99999, 99999), }"))
    with pytest.raises(InputError, match="past the limit"):
        load(path)
