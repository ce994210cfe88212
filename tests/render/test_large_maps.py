from dataclasses import replace

import numpy as np
import pygame
import pytest

import visualizer
from visualizer.exporting import write_file
from visualizer.render.camera import Camera
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.export import ExportOptions
from visualizer.render.export.finished_search import FinishedSearch
from visualizer.render.geometry import Box
from visualizer.render.grid.view import GridView
from visualizer.render.legend_keys import legend_keys
from visualizer.render.theme import LIGHT
from visualizer.render.view import Picture
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

AREA = Box(0, 0, 300, 300)


def drawn(picture, camera):
    surface = pygame.Surface((300, 300))
    GridView().draw(PixelCanvas(surface, LIGHT), AREA, camera, picture)
    return pygame.surfarray.array3d(surface)


def finished(scene, **options):
    search = FinishedSearch(scene, ExportOptions(**options), lambda share: None)
    return search.picture(len(search))


def test_grid_lines_fade_as_cells_shrink():
    picture = Picture(Scene(Grid.empty(200, 200)))
    darkest = [drawn(picture, Camera(100, 100, z))[100:200, 100:200].min() for z in (6, 8, 13, 19)]
    assert darkest[0] == 255 and darkest == sorted(set(darkest), reverse=True)


def test_among_small_cells_the_path_is_thick_and_has_a_pale_edge():
    scene = Scene(Grid.empty(300, 300)).between((150, 100), (150, 200)).using(algorithm="bfs")
    across = list(map(tuple, drawn(finished(scene), Camera(150, 150, 1))[140, 140:160]))
    first = across.index(LIGHT.path)
    assert across[first - 2 : first + 6] == [
        *(LIGHT.closed, LIGHT.paper),
        *[LIGHT.path] * 4,
        *(LIGHT.paper, LIGHT.closed),
    ]


def test_fit_frames_the_known_part():
    free = np.zeros((400, 400), bool)
    free[100:140, 200:240] = True
    picture = Picture(Scene(replace(Grid.from_free(free), unknown=~free)))
    seen = GridView().fit(picture, AREA).visible(AREA)
    assert seen.contains((200, 100)) and seen.contains((240, 140)) and seen.width < 50


@pytest.mark.parametrize(
    ("overlay", "text"),
    [("h", "h 0–3"), ("g", "g 0–11.5"), ("order", "Step 1–5"), ("distance", "To go 0–11.5")],
)
def test_legends_have_numbers(overlay, text):
    scene = Scene(Grid.from_costs(np.array([[1, 3.5, 7, 1]])), 0, (3,))
    keys = [key.text for key in legend_keys(LIGHT, finished(scene, overlay=overlay), "grid")]
    assert text in keys and "Cost 3.5–7" in keys


def test_a_figure_of_the_distances_has_their_legend(tmp_path):
    scene = visualizer.load("greedy-maze")
    write_file([scene], tmp_path / "a.svg", ExportOptions(overlay="distance"))
    assert "To go 0–6" in (tmp_path / "a.svg").read_text("utf-8")
