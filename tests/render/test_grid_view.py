"""What the cells of a grid look like, from tiles down to many cells a pixel."""

import numpy as np
import pygame
import pytest

from tests.render.test_graph_view import pictures
from visualizer.render.camera import Camera
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.canvases.svg import SvgCanvas
from visualizer.render.geometry import Box
from visualizer.render.grid.view import GridView
from visualizer.render.legend_keys import legend_keys
from visualizer.render.theme import DARK, LIGHT
from visualizer.render.view import Picture
from visualizer.search.record.snapshot import State
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def drawn(picture, zoom, theme=LIGHT):
    """The whole board's pixels, by row and column."""
    grid = picture.scene.world
    size = round(grid.columns * zoom), round(grid.rows * zoom)
    canvas = PixelCanvas(pygame.Surface(size), theme)
    camera = Camera(grid.columns / 2, grid.rows / 2, zoom)
    GridView().draw(canvas, Box(0, 0, *size), camera, picture)
    return pygame.surfarray.array3d(canvas.surface).swapaxes(0, 1).astype(int)


def ink(pixels, theme=LIGHT):
    return (pixels[..., 0] - theme.paper[0]) / (theme.wall[0] - theme.paper[0])


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("zoom", [0.07, 0.137, 0.28, 0.45, 0.7])
@pytest.mark.parametrize("upright", [True, False])
def test_every_thin_wall_shows_with_the_same_ink(zoom, theme, upright):
    cells, places = np.ones((1999, 1999), np.uint8), np.arange(1, 10) * 201
    cells[:, places] = 0
    pixels = drawn(Picture(Scene(Grid(cells if upright else cells.T))), zoom, theme)
    across = ink(pixels if upright else pixels.swapaxes(0, 1), theme)[50]
    walls = [across[round(place * zoom) - 3 :][:7] for place in places]
    assert min(wall.max() for wall in walls) > 0.35
    totals = [wall.sum() for wall in walls]
    assert max(totals) < 1.3 * min(totals)


@pytest.mark.parametrize("zoom", [0.3, 0.47, 0.53, 0.8, 1.09, 1.6, 2.3])
def test_regular_rooms_make_no_tartan(zoom):
    cells = np.ones((512, 512), np.uint8)
    cells[::8] = cells[:, ::8] = 0
    columns = ink(drawn(Picture(Scene(Grid(cells))), zoom)).mean(axis=0)
    total = np.interp(np.arange(20, 500, 16) * zoom, np.arange(len(columns)) + 1, columns.cumsum())
    bands = np.diff(total)
    assert bands.max() < 1.2 * bands.min()


def test_a_dense_maze_does_not_hide_the_search():
    cells = np.ones((401, 401), np.uint8)
    cells[1::2, 1:] = 0
    last = pictures(Scene(Grid(cells), 0, (401 * 401 - 1,)), "bfs")[-1]
    pixels, bare = drawn(last, 0.3), drawn(Picture(last.scene), 0.3)
    assert (bare - pixels)[20:50, 20:50, 0].min() > 15


@pytest.mark.parametrize("zoom", [0.2, 0.4, 0.55, 0.8])
def test_a_thin_frontier_is_unbroken(zoom):
    scene = Scene(Grid.empty(201, 201), 100 * 201 + 100, (0,))
    pixels = drawn(pictures(scene, "bfs")[16_000], zoom)
    is_orange = pixels[..., 0] - pixels[..., 2] > 100
    middle, reach = len(pixels) // 2, int(80 * zoom)
    rows = is_orange[middle - reach : middle + reach]
    assert rows[:, :middle].any(axis=1).all()
    assert rows[:, middle:].any(axis=1).all()


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("zoom", [0.1, 0.3, 1, 1.4, 5, 10, 40])
def test_unknown_cells_differ_from_walls_and_floor(zoom, theme):
    side = 4 * round(40 / zoom)
    cells, unknown = np.ones((side, side), np.uint8), np.zeros((side, side), bool)
    cells[:, : side // 2] = 0
    unknown[: side // 2] = True  # the half of it that has been erased since is floor
    picture = Picture(Scene(Grid(cells, unknown=unknown)))
    pixels = drawn(picture, zoom, theme)
    near, far = int(len(pixels) * 0.14), int(len(pixels) * 0.89)
    seen = pixels[[near, far, near], [near, near, far]]
    assert abs(seen - [theme.unknown, theme.wall, theme.paper]).max() <= 2
    assert min(abs(seen[0] - other).sum() for other in seen[1:]) > 90
    assert ("Unknown", theme.unknown) in [key[:2] for key in legend_keys(theme, picture, "grid")]


def test_an_svg_has_the_walls_of_small_cells():
    canvas, area = SvgCanvas((100, 100), LIGHT), Box(0, 0, 100, 100)
    picture = Picture(Scene(Grid(1 - np.eye(300, dtype=np.uint8))))
    GridView().draw(canvas, area, Camera(150, 150, 1 / 3), picture)
    assert canvas.document().count("<image") == 2


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("zoom", [2.5, 6, 12, 24])
def test_closed_cells_have_the_colour_of_their_side(zoom, theme):
    picture = pictures(
        Scene(Grid.empty(41, 41), 20 * 41 + 8, (20 * 41 + 32,)), "bidirectional-bfs"
    )[300]
    pixels, states = drawn(picture, zoom, theme), picture.snapshot.states((41, 41))
    for state, colour in (
        (State.UNSEEN, theme.paper),
        (State.CLOSED, theme.closed),
        (State.CLOSED_BACKWARD, theme.closed_backward),
    ):
        rows, columns = ((np.argwhere(states == state) + 0.25) * zoom).astype(int).T
        assert (pixels[rows, columns] == colour).all(axis=1).mean() > 0.5
    assert len({theme.fill(state) for state in State}) == len(State)
