"""A graph's h and positions, in a second file or in a table beside the edges."""

from pathlib import Path

import pytest

from tests.formats.helpers import edges, h_of, said
from visualizer.errors import InputError
from visualizer.formats import load, parse_text

FILES = Path(__file__).parents[1] / "cases" / "files"


@pytest.mark.parametrize(
    "table",
    [
        "A 5\nB 3\nC 0\nEND OF INPUT",
        "Distances to C\n\na: 5\nb: 3\nc: 0",
        "City;Distance\nA;5,0\nB;3\nC;0",
        "name,x,y,h\nA,0,0,5\nB,1,1,3\nC,2,0,0",
        '{"A": 5, "B": 3, "C": 0}',
        "h = {'A': 5, 'B': 3, 'C': 0}",
        "h(A) = 5, h(B) = 3, h(C) = 0",
    ],
)
def test_h_from_a_second_file(tmp_path, table):
    (file := tmp_path / "h.txt").write_text(table)
    scene = load(FILES / "roads.txt", h_file=str(file))
    assert (h_of(scene), scene.world.h_targets) == ({"A": 5, "B": 3, "C": 0}, (2,))
    assert [path.name for path in scene.sources] == ["roads.txt", "h.txt"]


def test_positions_from_a_second_file(tmp_path):
    (file := tmp_path / "at.txt").write_text("A (0, 0)\nB (1.5, -1)\nC (2, 0)\nD (9, 9)")
    scene = load(FILES / "roads.txt", positions_file=str(file))
    assert scene.world.positions.tolist() == [[0, 0], [1.5, -1], [2, 0]] and said(scene, "'D'")
    file.write_text("A 0 0\nB 1 1")
    with pytest.raises(InputError, match=r"at.txt: 'C' has no position"):
        load(FILES / "roads.txt", positions_file=str(file))
    with pytest.raises(InputError, match="is for a graph"):
        load("trap", positions_file=str(file))


EXAM_H = [
    "h(S) = 4\nh(A) = 2.5\nh(G) = 0",
    "Heuristic:\nh(S)=4, h(A)=2.5, h(G)=0.",
    "State S A G\nh 4 2.5 0",
    "S\tA\tG\nh(n)\t4\t2.5\t0",
    "| n | S | A | G |\n|---|---|---|---|\n| h(n) | 4 | 2.5 | 0 |",
    "| State | h |\n|---|---|\n| S | 4 |\n| A | 2.5 |\n| G | 0 |",
]


@pytest.mark.parametrize("table", EXAM_H)
def test_h_as_an_exam_prints_it(table, tmp_path):
    arrows = "S -> A 3, G 9\nA -> G 2"
    for text in f"{arrows}\n{table}", f"{table}\n\n{arrows}":
        scene = parse_text(text)
        assert (edges(scene), h_of(scene)) == ("S>A 3, S>G 9, A>G 2", {"S": 4, "A": 2.5, "G": 0})
    (tmp_path / "g.txt").write_text(arrows)
    (tmp_path / "h.txt").write_text(table)
    assert h_of(load(tmp_path / "g.txt", h_file=tmp_path / "h.txt")) == h_of(scene)


def test_a_node_named_h_is_no_table_of_h():
    assert not parse_text("g i j\nh 1 2", kind="adjacency").world.tables
    assert not parse_text(",h,i\nh,0,3\ni,4,0").world.tables
