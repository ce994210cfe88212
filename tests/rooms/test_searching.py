from itertools import pairwise, product

import networkx as nx
import pytest

from tests.rooms.mazes import Maze, walls_of
from visualizer import formats
from visualizer.errors import InputError
from visualizer.search.problems.sight import SightProblem
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import best_search, start_search
from visualizer.world.as_graph import grid_as_graph
from visualizer.world.moves import legal_moves

RULES = [(4, False), (8, False), (8, True)]


@pytest.mark.parametrize("name", sorted(set(ALGORITHMS) - {"jps", "theta"}))
def test_no_algorithm_crosses_a_thin_wall(name):
    for seed, (moves, cut) in product(range(3), RULES):
        maze = Maze(seed, 3, 4, kept=0.6)
        scene = maze.scene(algorithm=name, moves=moves, cut_corners=cut)
        trace, graph = start_search(scene).finish(), maze.graph(moves, cut)
        assert nx.is_path(graph, trace.path) if trace.path else trace.status == "gave up"
        if trace.guarantee.optimal:
            best = nx.dijkstra_path_length(graph, maze.start, maze.target)
            assert trace.cost == pytest.approx(best)


@pytest.mark.parametrize(("moves", "cut"), RULES)
def test_the_best_path_and_the_graph(moves, cut):
    for seed in range(8):
        maze = Maze(seed, kept=0.5)
        scene, graph = maze.scene(moves=moves, cut_corners=cut), maze.graph(moves, cut)
        best = nx.dijkstra_path_length(graph, maze.start, maze.target)
        assert best_search(scene).finish().cost == pytest.approx(best)
        assert len(grid_as_graph(scene).world.edges) == len(graph.edges)


def test_a_part_of_the_maze_has_the_moves_of_the_whole():
    grid = Maze(1, 9, 9, kept=0.5).scene().world
    part = slice(3, 6), slice(2, 9)
    whole = legal_moves(grid, 8, True, slice(None), slice(None))
    assert (legal_moves(grid, 8, True, *part) == whole[part]).all()


def test_sight_ends_at_a_thin_wall():
    for seed in range(2):
        maze = Maze(seed, 4, 6, kept=0.3)
        scene = maze.scene(algorithm="theta", moves=8)
        sight, node = SightProblem(scene), scene.world.find
        for here, there in product(maze.rooms, repeat=2):
            assert sight.in_sight(node(here), node(there)) != maze.touches_wall(here, there)
        trace = start_search(scene).finish()
        assert trace.path and not any(maze.touches_wall(*line) for line in pairwise(trace.path))


def test_jps_is_refused():
    with pytest.raises(InputError, match="A\\* serves a maze of rooms"):
        start_search(Maze(0).scene(algorithm="jps", moves=8))


def test_rooms_that_are_walled_off_are_not_joined():
    maze = Maze(3)
    maze.walls.add(frozenset(next(iter(maze.graph().edges))))
    grid = maze.scene().world
    joined = set(map(grid.cell, grid.joined(0)))
    assert joined == nx.node_connected_component(maze.graph(), (0, 0)) != set(maze.rooms)


def test_a_scene_keeps_its_thin_walls(tmp_path):
    maze = Maze(2)
    formats.save(maze.scene(), tmp_path / "maze.json")
    assert walls_of(formats.load(tmp_path / "maze.json")) == maze.walls
