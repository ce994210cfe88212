"""Files that look like another kind of map, or whose symbols have a less usual meaning."""

import json
import shlex

import pytest

from tests.formats.helpers import edges, said, sketch
from visualizer.cli import main
from visualizer.errors import InputError
from visualizer.formats import parse_text


@pytest.fixture
def offered(tmp_path, capsys):
    """The cost under each option that the command offers; it must ask."""

    def ask(text, options=""):
        (path := tmp_path / "map.txt").write_text(text)
        command = ["solve", str(path), *options.split(), "--json"]
        assert main(command) == 2
        costs = []
        for line in capsys.readouterr().err.splitlines()[1:]:
            assert main([*command, *shlex.split(line[line.index(": --") + 1 :])]) in (0, 1)
            costs.append(json.loads(capsys.readouterr().out)["cost"])
        return costs

    return ask


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("S--X\nX--X\nX--T", "S..#/#..#/#..T"),
        ("3 4\nS--X\n-X--\n---G", "S..#/.#../...T"),
        ("S - X\n- - X\nX - T", "S.#/..#/#.T"),
        ("S\t-\tX\n-\t-\tX\nX\t-\tT", "S.#/..#/#.T"),
        ("X-X\nX-X\nX-X", "#.#/#.#/#.#"),
        ("start,wall,empty\nempty,wall,empty\nempty,empty,goal", "S#./.#./..T"),
        ("start,wall,empty,goal", "S#.T"),
        ("start;empty;end\nwall;wall;wall", "S.T/###"),
        ("start,empty,wall\ngoal,wall,wall", "S.#/T##"),
        ("Level one\nStart Wall Empty\nEmpty Wall Empty\nEmpty Empty Goal", "S#./.#./..T"),
        ("left,middle,right\nstart,wall,empty\nempty,empty,goal", "S#./..T"),
    ],
)
def test_dashes_and_words_are_cells(text, grid):
    assert sketch(parse_text(text)) == grid


@pytest.mark.parametrize(
    ("text", "graph"),
    [
        ("S--X\nX--T", "S-X 1, X-T 1"),
        ("A--A\nA--B", "A-A 1, A-B 1"),
        ("home,road,2\nroad,shop,3", "home-road 2, road-shop 3"),
    ],
)
def test_edges_with_dashes_or_such_words_stay_edges(text, graph):
    assert edges(parse_text(text)) == graph


def test_short_lines_of_numbers_below_a_matrix_are_not_its_rows():
    with pytest.raises(InputError, match="has 2 cells"):
        parse_text("0 1 0\n0 1 0\n0 0 0\n0 0 0\n0 0\n0 2")


def test_a_number_all_round_the_map_may_be_a_wall(offered):
    marked = "7 7 7 7 7 7\n7 2 0 1 1 7\n7 1 0 1 0 7\n7 1 1 1 1 3\n7 7 7 7 7 7"
    assert offered(marked, "--start 1,1 --target 3,5") == [6, None, 6, 8]
    tiles = "2 2 2 2 2\n2 1 2 1 2\n2 1 2 1 2\n2 1 1 1 2\n2 2 2 2 2"
    assert offered(tiles, "--start 1,1 --target 1,3") == [6, 3]
    assert sketch(parse_text(tiles, start=(0, 0), targets=((1, 1),))).startswith("22222/")


def test_a_d_beside_s_and_f_may_be_an_endpoint(offered):
    assert offered("S.F..D\n#....#") == [2, 5, 5]
    assert sketch(parse_text("S.K..F\n#....#")) == "S....T/#....#"


@pytest.mark.parametrize(
    ("text", "graph"),
    [
        (",4,,\n4,,2,\n,2,,1\n,,1,", "0-1 4, 1-2 2, 2-3 1"),
        (",9,5\n9,,2\n5,2,", "0-1 9, 0-2 5, 1-2 2"),
        ("Roads\n;4;6\n;;1\n;;", "0-1 4, 0-2 6, 1-2 1"),
        (",6,4,\n6,,1,\n4,1,,", "0-1 6, 0-2 4, 1-2 1"),
        ("A,B,C\n,1,4\n1,,2\n4,2,", "A-B 1, A-C 4, B-C 2"),
        (",10,20\n10,0,3\n20,3,0", "10-20 3"),
    ],
)
def test_a_matrix_with_blanks_and_no_labels(text, graph):
    assert sorted(edges(parse_text(text, kind="adjacency-matrix")).split(", ")) == graph.split(", ")


def test_a_matrix_with_blanks_needs_no_option():
    assert len(parse_text(",4,,\n4,,2,\n,2,,1\n,,1,").world.names) == 4
    with pytest.raises(InputError):
        parse_text(",4,,\nRoads,,,\n,,,\n4,,2,\n,2,,1\n,,1,")


def test_one_infinity_does_not_make_every_zero_a_free_edge():
    with pytest.raises(InputError, match="0 could be no edge"):
        parse_text(",A,B,C\nA,0,inf,9\nB,0,0,3\nC,7,0,0")


@pytest.mark.parametrize("heading", ["1,2,3,4", "a,b,c,d"])
def test_a_heading_over_rows_of_neighbours_is_no_node(heading):
    rows = "1,2,3\n2,4\n3,4,1,2\n4,1"
    scene = parse_text(f"{heading}\n{rows}")
    assert edges(scene) == edges(parse_text(rows))
    assert said(scene, "Skipped line 1")


def test_neighbours_that_pandas_wrote_as_floats_are_the_same_nodes():
    scene = parse_text("1,2,3.0,\n2,4,,\n3,4,1.0,2.0\n4,1,,")
    assert edges(scene) == edges(parse_text("1,2,3\n2,4\n3,4,1,2\n4,1"))


@pytest.mark.parametrize(
    "ends", ["0,0\n3,0", "From: ['0', '0']\nTo: ['3', '0']", "exit (3, 0)\nentry (0, 0)"]
)
def test_wall_bits_with_rooms_shut_off_and_their_endpoints(ends):
    scene = parse_text(f"b93b\nac6a\nc556\n\n{ends}")
    assert scene.world.thin_walls is not None
    assert (scene.start, scene.targets) == (0, (3,))


@pytest.mark.parametrize("form", ["{:.1f}", "{:.18e}"])
def test_wall_bits_written_as_floats(form):
    rooms = [11, 9, 3, 11], [10, 12, 6, 10], [12, 5, 5, 6]
    scene = parse_text("\n".join(" ".join(map(form.format, row)) for row in rooms))
    assert scene.world.thin_walls.tolist() == [[1, 0, 1, 0], [1, 2, 3, 0], [0, 0, 0, 0]]
