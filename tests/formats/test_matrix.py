import numpy as np
import pytest

from tests.formats.helpers import costs, said, sketch
from tests.seeds import seeds
from visualizer.errors import InputError
from visualizer.formats import load, parse_text


@pytest.mark.parametrize(
    "text",
    [
        "2,0,1,0\n0,0,1,3\n1,0,0,0",
        "S;0;1;0;\n0;0;1;T;\n1;0;0;0;",
        "s\t0\t1\t0\n0\t0\t1\tf\n1\t0\t0\t0\n",
        "2 0 1 0\n0  0  1  3\n 1 0 0 0 ",
        "2010\n0013\n1000",
        "Maze\nS010\n001E\n1000",
        "3 4\n2010\n0013\n1000",
        "4 3\n2 0 1 0\n0 0 1 3\n1 0 0 0",
        "Maze 1\n2 0 1 0\n0 0 1 3\n1 0 0 0",
        "My maze, v2\n\n2,0,1,0\n# a comment\n0,0,1,3\n,,,\n1,0,0,0\nThe end",
        "sep=;\n2,0;0,0;1,0;0,0\n0;0;1;3\n1;0;0;0",
        '"A","0","1","0"\n"0","0","1","B"\n"1","0","0","0"',
        "S,FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE,T\nTRUE,FALSE,FALSE,FALSE",
        ",,,,\n,2,0,1,0\n,0,0,1,3\n,1,0,0,0",
        ",0,1,2,3\n0,2,0,1,0\n1,0,0,1,3\n2,1,0,0,0",
        "0,1,2,3\n2,0,1,0\n0,0,1,3\n1,0,0,0",
        ",A,B,C,D\n1,2,0,1,0\n2,0,0,1,3\n3,1,0,0,0",
        "A,B,C,D\nS,0,1,0\n0,0,1,T\n1,0,0,0",
        '"","V1","V2","V3","V4"\n"1",2,0,1,0\n"2",0,0,1,3\n"3",1,0,0,0',
        "row,c0,c1,c2,c3\nr0,2,0,1,0\nr1,0,0,1,3\nr2,1,0,0,0",
        "S,.,#,.\n.,.,#,T\n#,.,.,.",
        "S,0,X,0\n0,0,X,T\nX,0,0,0",
        "S\t\t#\t\n\t\t#\tT\n#\t\t\t",
        "S,,1,\n,,1,T\n1,,,",
        "[[2, 0, 1, 0], [0, 0, 1, 3], [1, 0, 0, 0]]",
        "m = [  # (x)\n  ['S', 0, 1, 0],  # (0, 0)\n  [0, 0, 1, 'T'],\n  [1, 0, 0, 0],\n]\nn = 3",
        "np.array([[2., 0., 1., 0.],\n [0., 0.,\n 1., 3.],\n [1., 0., 0., 0.]])",
        "[[2 0 1 0]\n [0 0 1 3]\n [1 0 0 0]]",
        "[2, 0, 1, 0],\n[0, 0, 1, 3],\n[1, 0, 0, 0]",
        "int[][] m = {{2,0,1,0},{0,0,1,3},{1,0,0,0}};",
        "M = [2 0 1 0; 0 0 1 3; 1 0 0 0];",
        '[["S"," ","#"," "],[" "," ","#","T"],["#"," "," "," "]]',
        "|2|0|1|0|\n|0|0|1|3|\n|1|0|0|0|",
    ],
)
def test_every_spelling_is_the_same_board(text):
    scene = parse_text(text)
    assert sketch(scene) == "S.#./..#T/#..."


@pytest.mark.parametrize(
    ("text", "expected", "wall"),
    [
        ("00000\n01110\n00010\n01110\n00000", "#####/#...#/###.#/#...#/#####", 0),
        ("0S000\n01110\n00010\n01110\n0T000", "#S###/#...#/###.#/#...#/#T###", 0),
        ("00000\n00110\n00000", "...../..##./.....", 1),
        ("S,0,0\n0,1,0\n0,0,T", "S../.#./..T", 1),
        ("0,0,0,0", "....", 1),
        ("S,T\n0,0", "ST/..", 1),
        ("0,1\n1,0", ".#/#.", 1),
        ("0,1,2\n0,0,0\n3,1,0", ".#S/.../T#.", 1),
        ("1,2,3\n0,1,0\n1,1,0", "#ST/.#./##.", 1),
        ("1,5,1\n1,0,1\n1,1,1", ".5./.#./...", 0),
        ("S,2,3\n0,1,T", "S23/#.T", 0),
        ("2,2,1,0\n0,1,1,3", "22.#/#..3", 0),
        ("1,2,3,4\n5,6,7,8", ".234/5678", 0),
        ("S;1,5;0\n12;0,25;T", "S[1.5]#/[12][0.25]T", 0),
        ("S;1,250;1.000,5;T", "S[1.25][1000.5]T", 0),
        ("S,1.250,1e3,T", "S[1.25][1000]T", 0),
    ],
)
def test_the_wall_rule(text, expected, wall):
    scene = parse_text(text)
    assert sketch(scene) == expected
    assert {row.name[0] for row in scene.legend if row.meaning == "wall"} <= {str(wall)}


def test_the_wall_can_be_flipped():
    assert sketch(parse_text("2,0,1,1\n0,1,0,3", wall=0)) == "S#../#.#T"
    assert sketch(parse_text("S,0,1,5\n0,1,0,T", wall=1)) == "S.#5/.#.T"
    assert sketch(parse_text("1,2,4\n2,3,5", wall=0)) == ".24/235"
    assert said(parse_text("S.T", wall=0), "--wall has no effect")
    assert said(parse_text("2,3\n0.5,1.5", wall=0, kind="grid"), "--wall has no effect")
    assert said(parse_text("A,B,2\nB,C,3", wall=0), "--wall has no effect")
    assert not said(parse_text("S,00,01\n00,01,T", wall=0, kind="grid"), "no effect")


def test_number_markers_are_not_names():
    assert parse_text("2,0,0,3").world.names == {}
    assert parse_text("s,0,q,g").world.names == {0: "S", 2: "q", 3: "G"}


@pytest.mark.parametrize("separator", [",", ";", " ", "\t", ", ", ""])
def test_random_small_boards_are_never_taken_for_edges(separator):
    random = np.random.default_rng(2)
    for _ in seeds(50):
        cells = random.choice(list("001"), random.integers(2, 5, 2) + np.array([0, 1]))
        cells.flat[random.choice(cells.size, 2, replace=False)] = "S", "T"
        scene = parse_text("My maze\n" + "\n".join(map(separator.join, cells)))
        assert sketch(scene) == "/".join(map("".join, cells)).replace("0", ".").replace("1", "#")


@pytest.mark.parametrize("delimiter", [",", " ", "\t", ";"])
def test_agrees_with_numpy(tmp_path, delimiter):
    random = np.random.default_rng(1)
    values = random.random((20, 30)) * 50 * random.integers(0, 2, (20, 30))
    np.savetxt(tmp_path / "costs.txt", values, delimiter=delimiter, header="made by numpy")
    assert costs(load(tmp_path / "costs.txt")) == values.tolist()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S,0,0,0\n0,S,0,T", r"two starts \(S\): at line 1, cell \(0, 0\) and at line 2"),
        ("0,1,0,0\n0,1,0,0\n0,1", "line 3 has 2 cells, but other rows have 4"),
        ("0,1\n0,1,0,0\n0,1,0,0", "line 1 has 2 cells"),
        ("0,1,0,0\n0,,0,1", r"line 2, cell \(1, 1\): the cell is empty"),
        ("0,1,0,0\n0,1 1,0,1", "'1 1' is not a known cell"),
        ("#REF!,1,0,0\n0,1,0,1", "'#REF!' is not a known cell"),
        ("1,1,1,1\n1,-2,1,1", "what '-2' stands for"),
        ("1,1,1,1\n1,1e200,1,1", "is not a cost"),
        ("1,1,1,1\n1,nan,1,1", "'nan' is not a known cell"),
        ("S\t1,250\t1\tT", "may be 1.25 or 1250"),
        ("S;1.250;1,5;T", "may be 1.25 or 1250"),
        ("01?0\n0100\n0010", "nothing says what '\\?' stands for"),
        ("[[0, 1], [1, 0]", "cut short"),
        ("[[0, 1], [1,", "cut short"),
        ("[[0, 1, 0, 0], ..., [1, 0, 0, 0]]", "does not begin a row"),
        ("[[[0, 1]]]", "nested too deeply"),
    ],
)
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        parse_text(text)


def test_a_json_list_under_a_comment(tmp_path):
    (tmp_path / "m.json").write_text("// level 1\n[[0, 1, 0, 0], [0, 0, 0, 1]]")
    assert sketch(load(tmp_path / "m.json")) == ".#../...#"
