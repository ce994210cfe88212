import pytest

from tests.formats.helpers import said, sketch
from visualizer.errors import InputError
from visualizer.formats import parse_text

DOTTED = "S..#\n.#3.\n...T"
WALLED = "#####\n#A  #\n### #\n#B  #\n#####"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("s.#\n.9t", "S.#/.9T"),
        ("S #\n  T", "S.#/..T"),
        ("ST", "ST"),
        ("S\n.\nT", "S/./T"),
        ("S29T", "S29T"),
        ("S   T", "S...T"),
        ("S.E", "S.T"),
        ("g#s", "T#S"),
        ("S.E.T", "S...T"),
        ("S.E.G", "S...."),
        ("SAB.", ".ST."),
        ("..#\n#..", "..#/#.."),
        ("S█.\n..T", "S#./..T"),
        ("SXX\n..T", "S##/..T"),
        ("S.X\n..T", "S../..T"),
        ("S . # .\n. . 2 T", "S.#./..2T"),
        ("# # #\nS   T\n# # #", "###/S.T/###"),
        ("%%%%\n%P.% \n%%%%", "####/#ST#/####"),
        ("%%%%%%\n%pGG.%\n%%%%%%", "######/#S..T#/######"),
        ("%%%%%\n%P..%\n%%%%%", "#####/#S..#/#####"),
        ("###\n#A   #\n#  B #", "###.../#S...#/#..T.#"),
        ("A   B\n## ####", "S...T../##.####"),
        ("S #T \n  #  \n     ", "S.#T./..#../....."),
        (" S#T\n  # ", ".S#T/..#."),
        ("S#T\n # \n   \n###", "S#T/.#./.../###"),
        ("S.#\n.  \n..T", "S.#/.../..T"),
        ("TS ##  \n #    #", "TS.##../.#....#"),
        ("Sabc\n...T", "S.../...T"),
        ("abcd\nS..T", "..../S..T"),
        ("MAZE\nS..T", "..../S..T"),
        ('maze = [\n  "S.#",\n  "..T",\n]', "S.#/..T"),
    ],
)
def test_reads(text, expected):
    assert sketch(parse_text(text)) == expected


TITLES = ["Maze", "Maze 1", "MAZE NUMBER ONE", "# My maze", "3 4", "10 10", "Level 2: easy, small"]
TITLES += ["### Maze ###", "----", "=====", "2024", "// v1.0", "Test 100%", "Maze.txt", "0123"]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("maze", [DOTTED, WALLED, "SB#C\nDEFG\nH##I\nJKTL", "%%%%\n%P.%\n%%%%"])
def test_a_title_is_skipped_and_named(title, maze):
    scene = parse_text(f"{title}\n{maze}")
    assert sketch(scene) == sketch(parse_text(maze))
    assert said(scene, "Skipped line 1")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", " \n") + " ",
        lambda text: text.replace("\n", "\t\n"),
        lambda text: text.replace("\n", ",\n") + ",",
        lambda text: text.replace("\n", "\n\n"),
        lambda text: "\n  \n" + text + "\n \n\n",
        lambda text: "    " + text.replace("\n", "\n    "),
        lambda text: text + "\n\nKey: S = start",
        lambda text: f"```text\n{text}\n```",
        str.lower,
    ],
)
@pytest.mark.parametrize("maze", [DOTTED, WALLED, "SB#C\nDEFG\nH##I\nJKTL"])
def test_stray_spaces_and_lines_change_nothing(maze, change):
    assert sketch(parse_text(change(maze))) == sketch(parse_text(maze))


def test_letters_are_names_and_endpoints_are_capitals():
    assert parse_text("sb#C\n.é.t").world.names == {0: "S", 1: "b", 3: "C", 5: "é", 7: "T"}
    assert parse_text("a.b").world.names == {0: "A", 2: "B"}
    assert parse_text("%P.%").world.names == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S..\n.sT", r"two starts \(S\): at line 1, cell \(0, 0\) and at line 2, cell \(1, 1\)"),
        ("Title\nA.B\n..B", r"line 2, cell \(0, 2\): nothing says what .B."),
        ("%P.P%", "two starts"),
        ("SWW#\n...T", "W=wall"),
        ("S.?#\n...T", r"line 1, cell \(0, 2\): nothing says what '\?'"),
        ("S..#\n.**T\n....", r"line 2, cell \(1, 1\): nothing says what '\*'"),
        ("S..#\n....\n.T", "line 3 has 2 cells, but other rows have 4"),
        ("S.\n....\n...T", "line 1 has 2 cells"),
        ("%%%%%\n%P .%\n%%", "line 3 has 2 cells"),
        ("S", "at least 1×2"),
        ("These are my notes.\nNothing is drawn here.", "found no map"),
        (" \n", "empty"),
    ],
)
def test_refuses(text, message):
    with pytest.raises(InputError, match=message):
        parse_text(text)
