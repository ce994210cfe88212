import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.formats.helpers import best_cost, said, sketch
from visualizer.formats import load

MAZE = "#S#####/#...#.#/###.#.#/#...#.#/#.###.#/#.....#/#####T#"
FREE = np.array([[cell != "#" for cell in row] for row in MAZE.split("/")])
GREEN, RED = (0, 128, 0), (237, 28, 36)


def grey(free=FREE, scale=1):
    return Image.fromarray(np.kron(free, np.full((scale, scale), 255)).astype(np.uint8))


@pytest.fixture
def opened(tmp_path):
    def save_and_load(picture, suffix=".png", **options):
        picture.save(tmp_path / f"maze{suffix}", **options)
        return load(tmp_path / f"maze{suffix}")

    return save_and_load


@pytest.mark.parametrize(
    ("suffix", "mode"),
    [(".png", mode) for mode in ("1", "L", "P", "LA", "RGB", "RGBA")]
    + [
        (".bmp", "P"),
        (".gif", "P"),
        (".pgm", "L"),
        (".pbm", "1"),
        (".jpg", "RGB"),
        (".jpg", "CMYK"),
    ],
)
def test_every_format_and_mode(opened, suffix, mode):
    assert sketch(opened(grey().convert(mode), suffix)) == MAZE


@pytest.mark.parametrize("suffix", [".png", ".pgm"])
@pytest.mark.parametrize(("dark", "light"), [(3000, 60000), (0, 255), (0, 1), (100, 4000)])
def test_sixteen_bits(opened, suffix, dark, light):
    picture = Image.fromarray(np.where(FREE, light, dark).astype(np.uint16))
    assert sketch(opened(picture, suffix)) == MAZE


def test_transparent_is_free_whatever_its_colour(opened):
    black = Image.new("L", FREE.shape)
    assert sketch(opened(Image.merge("RGBA", [black, black, black, grey(~FREE)]))) == MAZE
    indexed = Image.fromarray(FREE.astype(np.uint8)).convert("P")
    indexed.putpalette([0, 0, 0, 1, 1, 1])
    assert sketch(opened(indexed, ".gif", transparency=1)) == MAZE


def test_a_photograph_is_turned_upright(opened):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert sketch(opened(grey().rotate(90), ".jpg", exif=exif, quality=100)) == MAZE


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_large_cells_become_single_cells(opened, suffix):
    scene = opened(grey(scale=10), suffix)
    assert sketch(scene) == MAZE
    assert said(scene, "blocks of 10×10 pixels")


@pytest.mark.parametrize("ink", [0, 200])
@pytest.mark.parametrize("width", [1, 2])
def test_ruled_lines_are_neither_walls_nor_gaps(opened, ink, width):
    pixels = np.array(grey(scale=20))
    for offset in range(width):
        pixels[offset::20] = pixels[:, offset::20] = ink
    assert sketch(opened(Image.fromarray(pixels))) == MAZE


def test_plain_obstacles_keep_their_pixels(opened):
    free = np.ones((40, 40), bool)
    free[10:30, 10:20] = False
    assert np.array_equal(opened(grey(free)).world.cells, free)
    rooms = np.ones((33, 33), bool)
    rooms[::8] = rooms[:, ::8] = False
    rooms[4, 8] = True
    assert np.array_equal(opened(grey(rooms)).world.cells, rooms)


def test_a_margin_is_no_way_round(opened):
    scene = opened(Image.fromarray(np.pad(grey(scale=10), 13, constant_values=255)))
    assert (sketch(scene), best_cost(scene)) == (MAZE, 14)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_green_and_red_marks_come_before_openings(opened, suffix):
    picture = grey(scale=16).convert("RGB")
    ImageDraw.Draw(picture).ellipse((82, 18, 93, 29), GREEN)
    ImageDraw.Draw(picture).ellipse((18, 50, 29, 61), RED)
    scene = opened(picture, suffix)
    assert sketch(scene) == "#.#####/#...#S#/###.#.#/#T..#.#/#.###.#/#.....#/#####.#"


def test_marks_of_one_pixel_and_two_starts(opened):
    picture = Image.new("RGB", (4, 2), "white")
    picture.putpixel((0, 0), GREEN)
    picture.putpixel((3, 1), RED)
    assert sketch(opened(picture)) == "S.../...T"
    picture.putpixel((2, 0), GREEN)
    assert opened(picture).ends == ()


@pytest.mark.parametrize("colour", [GREEN, RED])
def test_coloured_walls_are_no_mark(opened, colour):
    pixels = np.where(FREE[..., None], 255, colour).astype(np.uint8)
    assert sketch(opened(Image.fromarray(pixels))) == MAZE
