"""Forms that were once misread, or refused for the wrong reason."""

import json
import shlex

import pytest

from tests.formats.helpers import costs, edges, said, sketch
from visualizer.cli import main
from visualizer.errors import InputError
from visualizer.formats import parse_text


@pytest.fixture
def solve(tmp_path, capsys):
    """The cost; or if the command asks, the cost under each option that it offers."""

    def run(text, options=""):
        (path := tmp_path / "map.txt").write_text(text)
        status = main(["solve", str(path), *shlex.split(options), "--json"])
        out, err = capsys.readouterr()
        if status != 2:
            return json.loads(out)["cost"]
        offers = [line[line.index(": --") + 1 :] for line in err.splitlines() if line[:2] == "  "]
        return [run(text, f"{options} {offer}") for offer in offers]

    return run


@pytest.mark.parametrize(
    ("headings", "cost"),
    [
        ("distance_km,time_min", [3, 5]),
        ("length,Duration (s)", [3, 5]),
        ("weight,time", 3),
        ("distance,timestamp", 3),
    ],
)
def test_a_length_beside_a_time_is_asked_about(solve, headings, cost):
    text = f"from,to,{headings}\nA,B,1,9\nB,C,2,9\nA,C,7,5"
    assert solve(text, "--start A --target C") == cost


def test_s_may_be_the_way_out(solve):
    assert solve("C..F\n.##.\n.K.S") == [2, 5, 5]
    assert solve("K..F\n.##.\n...S") == solve("A.BF\n.##C\n...S") == 2


def test_two_lone_letters_are_suggested_as_the_endpoints(solve):
    text = "1 1 1 1\n1 m 0 1\n1 1 0 q\n1 1 1 1"
    assert said(parse_text(text), "--legend m=start,q=target")
    assert solve(text, "--legend m=start,q=target") == 3
    assert not said(parse_text("S m\nq T"), "--legend")


@pytest.mark.parametrize("text", ["[4,6]\n(0,1)\n(3,2)", "[4,6]\n(0,1)\n(3,2) | (5,0)\n(2,0,1,2)"])
def test_a_size_and_places_are_no_matrix(text):
    with pytest.raises(InputError, match="line 2: its brackets differ"):
        parse_text(text)


def test_rows_in_objects():
    rows = [{"cells": list(row)} for row in ("S#.", "..T")]
    assert sketch(parse_text(json.dumps({"grid": rows}))) == "S#./..T"


@pytest.mark.parametrize(
    ("key", "sides"),
    [
        ("moves", [["e,s", "w, s"], ["n", "n"]]),
        ("open", [["RD", "LD"], ["U", "U"]]),
        ("actions", [[["right", "down"], ["left", "down"]], [["up"], ["up"]]]),
        ("walls", [["NW", "NE"], ["east south west", "ESW"]]),
    ],
)
def test_rooms_that_spell_their_sides_and_have_costs(solve, key, sides):
    rooms = [[{"cost": 1, key: each} for each in row] for row in sides]
    rooms[0][1]["cost"] = "4.0"
    text = json.dumps({"maze": rooms})
    assert costs(parse_text(text)) == [[1, 4], [1, 1]]
    assert solve(text, "--start 1,0 --target 1,1") == 6
    rooms[0][1]["cost"] = -4
    with pytest.raises(InputError, match=r"the room \(0, 1\) costs"):
        parse_text(json.dumps({"maze": rooms}))


@pytest.mark.parametrize(
    ("links", "graph"), [(["['B']", "['A']"], "A-B 1"), (["[('B', 2)]", "[('A', 2)]"], "A-B 2")]
)
def test_nodes_named_like_sides_are_no_rooms(links, graph):
    text = (
        "{{'A': {{'pos': (0, 0), 'connections': {}}}, 'B': {{'pos': (5, 3), 'connections': {}}}}}"
    )
    assert edges(parse_text(text.format(*links))) == graph


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        (" - - -\n|S|T  |\n   -\n|     |\n - - -", 5),
        ("2 2\n --- ---\n| S | T |\n\n|       |\n --- ---\n", 3),
    ],
)
def test_rooms_drawn_without_posts(solve, text, cost):
    assert solve(text) == cost
    assert parse_text(text).world.rows == 2


def test_a_track_on_a_ground_is_among_the_readings(solve):
    tiles = [int(tile) for row in ("11112", "13451", "16171", "18191", "21111") for tile in row]
    layer = {"type": "tilelayer", "name": "a", "width": 5, "height": 5, "data": tiles}
    size = {"width": 5, "height": 5, "tilewidth": 8, "tileheight": 8}
    assert 6 in solve(json.dumps(size | {"layers": [layer]}), "--start 3,1 --target 3,3")


def test_edges_listed_from_both_ends_are_not_called_one_way():
    scene = parse_text("A: B C\nB: C A\nC: A B")
    assert said(scene, "listed from both ends")
    assert not said(scene, "one-way")


def test_sides_under_an_unknown_key_are_not_dropped():
    cells = [[{"cost": 1, "go": sides} for sides in row] for row in (["e,s", "w,s"], ["n", "n"])]
    with pytest.raises(InputError, match="sides under 'go'"):
        parse_text(json.dumps({"grid": cells}))


def test_the_bare_endpoints_of_rooms_are_asked_about_if_they_fit_both_ways(solve):
    rooms = [[{"moves": sides} for sides in row] for row in (["es", "ws"], ["n", "n"])]
    maze = {"initial_state": [0.0, "1"], "goal_states": [[1, 1]], "maze": rooms}
    assert solve(json.dumps(maze)) == [1, 3]
    assert solve(json.dumps(maze), "--start 0,0") == 2
    assert said(parse_text(json.dumps(maze | {"initial_state": [5, 5]})), "start is left out")
