import cmath
from dataclasses import replace

import pytest

import visualizer
from visualizer.errors import InputError
from visualizer.world.grid import Grid

STREETS = (
    "node,longitude,latitude\na,10,60\nb,10.018,60\nc,10,60.012\n\nfrom,to,cost\na,b,1\nb,c,1\n"
)


def test_on_a_game_map_x_is_the_column(run, write):
    write("a.txt", "S..\n##T\n")
    assert run("solve a.txt --xy --json").json["path"] == [[0, 0], [1, 0], [2, 0], [2, 1]]
    assert run("solve a.txt --xy --start 2,0 --json").json["cost"] == 1
    assert "(1, 1) is a wall" in run("solve a.txt --xy --start 1,1").err
    assert "x runs from 0 to 2 and y from 0 to 1" in run("solve a.txt --xy --start 0,2").err


@pytest.mark.parametrize("yaw", [0, 1, -2.5])
def test_metres_follow_the_origin_and_its_yaw(yaw):
    grid = replace(Grid.empty(4, 5), metres_per_cell=0.25, origin=(2, -3, yaw), xy=True)
    for node in range(grid.size):
        row, column = grid.cell(node)
        centre = 2 - 3j + complex(column + 0.5, 3.5 - row) * cmath.rect(0.25, yaw)
        assert complex(*grid.xy_of(node)) == pytest.approx(centre)
        assert grid.locate((centre.real + 0.1, centre.imag)) == node
        assert grid.locate(grid.label(node)) == node


def test_a_point_on_the_edge_between_cells_belongs_to_the_one_that_begins_there():
    grid = replace(Grid.empty(9, 9), metres_per_cell=0.05, xy=True)
    assert grid.cell(grid.locate("0.15,0.35")) == (1, 3)


def test_on_streets_the_nearest_node_is_taken_by_true_distance(run, write):
    write("s.csv", STREETS)
    answer = run("solve s.csv --xy --start 10.012,60.0095 --target a --json").json
    assert answer["path"] == [[10, 60.012], [10.018, 60], [10, 60]]
    assert "where longitude runs from 10" in run("solve s.csv --xy --start 60,10 --target a").err


def test_a_world_without_coordinates_refuses():
    with pytest.raises(InputError, match="no coordinates"):
        visualizer.solve(visualizer.load("8-puzzle"), xy=True)


def test_a_hand_trace_is_read_in_the_same_units(run, write):
    write("a.txt", "S..\n##T\n")
    assert run("check a.txt --xy -a bfs --selected S;1,0;2,0;T").status == 0


def test_the_library_answers_in_x_and_y():
    query = {"xy": True, "start": (2, 0), "target": (2, 1)}
    assert visualizer.solve(Grid.empty(2, 3), **query).path == [(2, 0), (2, 1)]
    first, second, _ = visualizer.steps(Grid.empty(2, 3), **query)
    assert (first.opened, second.selected, second.entries[0].node) == ([(2, 0)], (2, 0), (2, 1))


def test_on_streets_the_nearest_reachable_node_is_given_in_metres(run, write):
    write("s.csv", STREETS)
    nearest = run("solve s.csv --directed --start b --target a --json").json["nearest"]
    assert nearest == {"node": "b", "distance": pytest.approx(1000, abs=2)}


def test_solve_draws_only_the_known_part_of_a_robots_map(run, public_maps):
    ends = "--xy --start=-2.01,-0.51 --target=1.99,0.51"
    board = run(f"solve {public_maps / 'ros/tb3_sandbox.yaml'} {ends}").out.split("\n\n")[0]
    assert "One character" not in board and 100 < len(board.splitlines()[0]) < 120
    assert "S*" in board or "*T" in board
