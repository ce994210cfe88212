"""Files that look like another kind, and endpoints that are marked in unusual ways."""

import pytest

from tests.formats import test_unusual_files
from tests.formats.helpers import edges, sketch
from visualizer.errors import InputError
from visualizer.formats import parse_text

solve = test_unusual_files.solve


def test_an_arrow_in_an_edges_label_makes_no_graph():
    with pytest.raises(InputError, match="line 1: '0 1 4 a' is several values"):
        parse_text("0 1 4 a->b\n1 2 5 b->c\n2 3 1 c->d")


def test_a_column_of_names_is_no_maze():
    with pytest.raises(InputError, match="found no map"):
        parse_text("3 2\na\nb\nc\n0 1 4 a->b\n1 2 5 b->c")


def test_ragged_lists_of_signed_numbers_are_no_drawing():
    with pytest.raises(InputError, match="looks like neighbours ended by -1"):
        parse_text("1 2 -1\n3 -1\n4 -1\n5 -1\n-1\n-1")


@pytest.mark.parametrize("wall", "xXW")
def test_runs_of_one_letter_are_walls_and_not_names(wall):
    text = "S xxx\nx  xx\nxx xx\nxx  T".replace("x", wall)
    assert sketch(parse_text(text)) == "S.###/#..##/##.##/##..T"


def test_a_node_that_recurs_is_no_wall():
    assert edges(parse_text("X A\nX B\nX C")) == "X-A 1, X-B 1, X-C 1"


@pytest.mark.parametrize("size", ["3\n4\n", "4\n3\n", "3,4\n"])
def test_the_size_may_take_two_lines(size):
    assert sketch(parse_text(f"{size}2,1,0,0\n0,1,0,1\n0,0,0,3")) == "S#../.#.#/...T"


def test_two_lines_that_are_not_the_size_are_refused():
    with pytest.raises(InputError, match="line 1 has 1 cells"):
        parse_text("5\n4\n2,1,0,0\n0,1,0,1\n0,0,0,3")


RULED = "+--+----+\n|S |    |\n| -+ -+ |\n|     |T|\n|  |  --|\n+--+----+"


def test_a_maze_of_dashes_and_bars_is_no_markdown_table():
    rows = "#########/#S.#....#/#.##.##.#/#.....#T#/#..#..###/#########"
    assert sketch(parse_text(RULED)) == rows


def test_a_lone_hash_among_ruled_walls_may_be_an_endpoint(solve):
    text = RULED.replace("S", "K").replace("T", "#")
    assert solve(text)[:2] == [12, 12]
    assert solve(text, "--start 1,1 --target 3,7") == 12


def test_two_lone_numbers_inside_a_wall_are_offered_as_the_endpoints(solve):
    assert solve("1,1,1,1,1\n1,70,1,71,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1")[0] == 6


def test_the_given_start_settles_which_of_two(solve):
    assert [solve("S#..S\n.#.#.\n...#T", f"--start 0,{column}") for column in (0, 4)] == [10, 2]


def test_lines_may_begin_with_what_they_are():
    scene = parse_text("node P\nnode Q\nnode R\nnode Z\nedge P Q 2\nedge Q R 3")
    assert edges(scene) == "P-Q 2, Q-R 3"
    assert "Z" in scene.world.names
    assert edges(parse_text("edge A 1\nedge B 2\nA B 4")) == "edge-A 1, edge-B 2, A-B 4"


def test_a_root_and_a_section_of_places():
    scene = parse_text("Root: P\nNode positions:\nP: (0, 0)\nQ: (3, 4)\nEdges:\nP -- Q 6")
    assert edges(scene) == "P-Q 6"
    assert scene.world.names[scene.start] == "P"
    assert scene.world.positions.tolist() == [[0, 0], [3, 4]]
    assert edges(parse_text("root,Old Town\nOld Town,B\nB,C")).startswith("root-Old Town")


@pytest.mark.parametrize("keywords", ["s='P', t='R'", "g_name='R', s_name='P'"])
def test_a_call_may_give_the_endpoints_by_keyword(solve, keywords):
    graph = "graph = {'P': [('Q', 2)], 'Q': [('R', 3)], 'R': []}"
    assert solve(f"{graph}\nrun_ucs(graph, {keywords})") == 5
