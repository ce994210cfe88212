import pytest

from tests.rooms.mazes import Maze, walls_of
from visualizer import formats


@pytest.fixture
def user(start, tmp_path):
    maze = Maze(0, 4, 5, kept=0)
    maze.start, maze.target = (0, 0), (0, 4)
    formats.save(maze.scene(algorithm="astar"), tmp_path / "maze.json")
    return start("maze.json")


def between(*pairs):
    return {frozenset(pair) for pair in pairs}


def test_a_click_adds_or_takes_one_wall_even_beside_the_start(user):
    user.drag(user.at((0, 0.45)))
    assert walls_of(user.scene) == between([(0, 0), (0, 1)]) and user.trace.cost == 6
    assert user.session.document.unsaved
    user.drag(user.at((0, 0.55)), button=3)
    assert walls_of(user.scene) == set() and user.trace.cost == 4


def test_a_drag_draws_from_post_to_post_and_the_eraser_cuts_through(user):
    user.drag(user.at((-0.5, 1.5)), user.at((1.2, 1.7)), user.at((3.5, 1.4)))
    whole = between(*([(row, 1), (row, 2)] for row in range(4)))
    assert walls_of(user.scene) == whole and user.trace.status == "no path"
    user.keys("e")
    user.drag(user.at((2, 0)), user.at((2, 4)))
    assert walls_of(user.scene) == whole - between([(2, 1), (2, 2)]) and user.trace.cost == 8
    user.keys("Ctrl+z")
    assert walls_of(user.scene) == whole
    user.keys("c")
    assert walls_of(user.scene) == set()
