import json

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from tests.formats.helpers import costs, everything, graph_scenes, grid_scenes, sketch
from visualizer.errors import InputError
from visualizer.formats import is_scene_file, load, parse_text, save, to_text
from visualizer.formats.registry import FORMATS
from visualizer.formats.scenes.scene_file import dumps, loads
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saved")


def mentions(lost, *phrases):
    return any(phrase in sentence for sentence in lost for phrase in phrases)


@given(grid_scenes() | graph_scenes())
def test_a_scene_file_holds_everything(folder, scene):
    assert save(scene, folder / "scene.json") == []
    assert everything(load(folder / "scene.json")) == everything(scene)
    assert everything(parse_text(dumps(scene))) == everything(scene)


@pytest.mark.parametrize("count", [52, 53, 300, 4000])
def test_a_scene_holds_any_number_of_costs(count):
    scene = Scene(Grid.from_costs(np.arange(count + 1.0).reshape(1, -1) * np.pi))
    assert everything(loads(dumps(scene))) == everything(scene)


def test_an_edit_changes_one_line_of_a_scene():
    before, after = (dumps(parse_text(f"S..\n.{cell}.\n..T")).splitlines() for cell in ".#")
    assert [new.strip() for old, new in zip(before, after, strict=True) if old != new] == ['".#.",']


def test_a_trailing_comma_is_forgiven_outside_strings():
    scene = loads('{"version": 1, "note": "a,]", "grid": {"rows": [".#",],},}')
    assert (sketch(scene), scene.note) == (".#", "a,]")


def test_a_scene_never_names_a_program(tmp_path):
    scene = parse_text("S.T")
    assert mentions(save(scene.using(algorithm="mine.py"), tmp_path / "a.json"), "built-in")
    assert load(tmp_path / "a.json").settings.algorithm == "astar"
    assert loads(dumps(scene.using(algorithm="dijkstra"))).settings.algorithm == "ucs"
    with pytest.raises(InputError, match=r"'mine\.py' is not a built-in algorithm"):
        loads(dumps(scene).replace("astar", "mine.py"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer Searchscope"),
        ({"version": None}, "not a Searchscope scene"),
        ({"traget": [0, 1]}, "did you mean 'target'"),
        ({"start": [0, 1]}, r"start: \(0, 1\) is a wall"),
        ({"start": [5, 0]}, "outside"),
        ({"start": [0.5, 0]}, r"\[row, column\]"),
        ({"settings": {"moves": 6}}, "4 or 8"),
        ({"grid": {"rows": ["..", "."]}}, "row 1 has 1 characters"),
        ({"grid": {"rows": [".a"]}}, r"cell \(0, 1\): 'a' is not a cell"),
        ({"grid": {"rows": [".a"], "other_costs": [-1]}}, "positive"),
    ],
)
def test_a_faulty_scene_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        loads(json.dumps({"version": 1, "grid": {"rows": [".#."]}} | change))


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".map"])
@given(scene=grid_scenes())
def test_a_grid_reads_back_or_its_losses_are_named(folder, suffix, scene):
    lost = save(scene, folder / f"grid{suffix}")
    if mentions(lost, "cannot hold this board"):
        assert min(scene.world.cells.shape) == 1 or scene.world.columns <= 3
        return
    again = load(folder / f"grid{suffix}")
    assert np.array_equal(again.world.cells > 0, scene.world.cells > 0)
    assert costs(again) == costs(scene) or mentions(lost, "terrain cost", "rounded")
    ends = (again.start, set(again.targets)) == (scene.start, set(scene.targets))
    assert ends or mentions(lost, "endpoints", "share a cell")
    letters = {(scene.start, "S"), *((target, "T") for target in scene.targets)}
    names = scene.world.names.items() - (set() if ends else letters)  # they go with the endpoints
    assert names <= again.world.names.items() or mentions(lost, "names")
    assert again.settings == scene.settings or mentions(lost, "settings")


@pytest.mark.parametrize(
    ("board", "written"),
    [
        ("S.#.\n...T", "S,0,1,0\n0,0,0,T\n"),
        ("S.#5\n...T", "S,1,0,5\n1,1,1,T\n"),
        ("....\n.##.\n....", ".,.,.,.\n.,#,#,.\n.,.,.,.\n"),
        (".2#3", ".,2,#,3\n"),
    ],
)
def test_a_matrix_is_written_so_that_it_opens_the_same(tmp_path, board, written):
    save(parse_text(board), tmp_path / "m.csv")
    assert (tmp_path / "m.csv").read_text("utf-8-sig") == written
    assert sketch(load(tmp_path / "m.csv")) == board.replace("\n", "/")


def test_the_worked_example_copies_as_itself():
    assert to_text(parse_text("SB#C\nDEFG\nH##I\nJKTL")) == ("SB#C\nDEFG\nH##I\nJKTL\n", [])


def moves(scene):
    names, found = scene.world.names, set()
    for tail, head, cost, directed in scene.world.edges:
        found.add((names[tail], names[head], cost))
        if not directed:
            found.add((names[head], names[tail], cost))
    return found


@given(graph_scenes().filter(lambda scene: scene.world.edges))
def test_an_edge_list_reads_back(scene):
    text, lost = FORMATS[".csv"].write(scene)
    again = parse_text(text)
    assert len(again.world.edges) == len(scene.world.edges)
    assert moves(again) == moves(scene) or mentions(lost, "a name such as")
    assert not any(line.lstrip('"').startswith(tuple("=+-@")) for line in text.split("\n"))


@given(graph_scenes())
def test_graphml_reads_back_here_and_in_networkx(folder, scene):
    lost = save(scene, folder / "g.graphml")
    again, theirs = load(folder / "g.graphml"), nx.read_graphml(folder / "g.graphml")
    assert tuple(theirs) == again.world.names
    weights = sorted(weight for _, _, weight in theirs.edges(data="weight"))
    assert weights == sorted(again.world.costs)
    assert (again.start, again.targets) == (scene.start, scene.targets)
    assert everything(again)[0][2:4] == everything(scene)[0][2:4]
    assert moves(again) == moves(scene) or mentions(lost, "control characters")


def test_a_grid_as_graphml(tmp_path):
    save(load("greedy-maze"), tmp_path / "g.graphml")
    graph = nx.read_graphml(tmp_path / "g.graphml")
    assert (len(graph), graph.number_of_edges()) == (13, 14)
    assert nx.dijkstra_path_length(graph, "S", "T") == 5


@pytest.mark.parametrize(
    ("example", "name", "message"),
    [
        ("romania", "a.map", "not a graph"),
        ("trap", "a.doc", "end in"),
    ],
)
def test_an_impossible_save_writes_nothing(tmp_path, example, name, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        save(load(example), tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_only_a_scene_is_a_scene_file(tmp_path):
    save(load("trap"), tmp_path / "scene.json")
    save(load("trap"), tmp_path / "grid.txt")
    (tmp_path / "matrix.json").write_text("[[0, 1, 0, 0]]")
    assert [path.name for path in tmp_path.iterdir() if is_scene_file(path)] == ["scene.json"]
    assert is_scene_file(tmp_path / "new.json")
