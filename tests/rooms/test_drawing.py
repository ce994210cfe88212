from itertools import product

import numpy as np
import pygame
import pytest

from tests.rooms.mazes import WAYS, Maze
from visualizer.cli.text.board import text_board
from visualizer.render.camera import Camera
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.geometry import Box
from visualizer.render.grid.view import GridView
from visualizer.render.theme import LIGHT
from visualizer.render.view import Picture
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

AREA = Box(0, 0, 300, 200)


def darkness(grid, camera):
    pygame.font.init()
    canvas = PixelCanvas(pygame.Surface((300, 200)), LIGHT)
    canvas.box(AREA, LIGHT.paper)
    GridView().draw(canvas, AREA, camera, Picture(Scene(grid)))
    return 255 - pygame.surfarray.array3d(canvas.surface)[..., 0].astype(int)


@pytest.mark.parametrize("zoom", [6, 9.5, 19, 20, 47])
def test_each_side_in_view_is_drawn_as_it_is(zoom):
    maze = Maze(1, 24, 30)
    camera = Camera(17.3, 12.4, zoom)
    dark, seen = darkness(maze.scene().world, camera), 0
    for (row, column), (side, (down, across)) in product(maze.rooms, WAYS.items()):
        x, y = camera.to_screen(AREA, column + 0.5 + across / 2, row + 0.5 + down / 2)
        if AREA.inset(30).contains((x, y)):  # clear of the rulers
            x, y, wide, tall = int(x), int(y), 2 * abs(across), 2 * abs(down)
            is_dark = dark[x - wide : x + wide + 1, y - tall : y + tall + 1].max() > 150
            assert is_dark == maze.has_wall((row, column), side)
            seen += 1
    assert seen > 30


@pytest.mark.parametrize("zoom", [0.1, 0.37, 1, 1.7, 2.4])
def test_a_lone_wall_shows_from_afar(zoom):
    walls = np.zeros((1000, 1000), np.uint8)
    walls[:, 510] = 1
    dark = darkness(Grid(Grid.empty(1000, 1000).cells, thin_walls=walls), Camera(500, 500, zoom))
    assert dark[140:190, 70:130].max(axis=0).min() > 40 and dark[110:140, 70:130].max() < 10


def test_the_terminal_has_thin_walls():
    maze = Maze(0, 2, 2)
    maze.walls, maze.start, maze.target = {frozenset([(0, 0), (0, 1)])}, (0, 0), (0, 1)
    scene = maze.scene()
    trace = start_search(scene).finish()

    def drawn(lines, width):
        return text_board(scene, trace, lines, width).draw().splitlines()

    assert drawn(9, 80) == ["┌───┬───┐", "│ S │ T │", "│   ╵   │", "│ *   * │", "└───────┘"]
    assert drawn(3, 80) == ["______ ", "|S |T |", "|*__*_|"]
    assert "do not fit" in text_board(scene, trace, 2, 80).scale_note
