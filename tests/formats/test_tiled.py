import base64
import gzip
import json
import zlib

import numpy as np
import pytest

import visualizer
from tests.formats.helpers import said, sketch
from visualizer.errors import InputError
from visualizer.formats import load
from visualizer.world.reading import Ambiguous

TILES = np.array([[1, 2, 1, 1], [1, 2, 3, 1], [1, 1, 1, 1]], "<u4")
LEGEND = "1=floor,3=4,else=wall"


def data(tiles=TILES):
    return f'<data encoding="csv">{",".join(map(str, np.ravel(tiles)))}</data>'


def layer(name="Ground", inside=None):
    return f'<layer name="{name}" width="4" height="3">{inside or data()}</layer>'


@pytest.fixture
def opened(tmp_path):
    def write_and_load(*parts, size='width="4" height="3"', **told):
        head = f'<map orientation="orthogonal" {size} tilewidth="10" tileheight="10">'
        (tmp_path / "a.tmx").write_text(f'<?xml version="1.0"?>\n{head}{"".join(parts)}</map>')
        return load(tmp_path / "a.tmx", **told)

    return write_and_load


def packed(compression, squeeze):
    text = base64.b64encode(squeeze(TILES.tobytes())).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


@pytest.mark.parametrize(
    "inside",
    [
        data(),
        data(TILES | 0xE000_0000),
        packed("", bytes),
        packed("zlib", zlib.compress),
        packed("gzip", gzip.compress),
        "<data>" + "".join(f'<tile gid="{tile}"/>' for tile in TILES.flat) + "</data>",
        '<data encoding="csv"><chunk x="-2" y="-1" width="2" height="3">1,2,1,2,1,1</chunk>'
        '<chunk x="0" y="-1" width="2" height="3">1,1,3,1,1,1</chunk></data>',
    ],
)
def test_every_encoding(opened, inside):
    assert (
        sketch(opened(f"<group>{layer(inside=inside)}</group>", legend=LEGEND)) == ".#../.#4./...."
    )


@pytest.mark.parametrize("name", ["a.tmj", "a.json"])
def test_its_json(tmp_path, name):
    ground = {"data": TILES.ravel().tolist(), "width": 4, "height": 3, "type": "tilelayer"}
    solid = {"id": 1, "properties": [{"name": "collides", "value": True}]}
    level = {"height": 3, "width": 4, "layers": [ground], "tilewidth": 8, "tileheight": 8}
    level |= {"tilesets": [{"firstgid": 1, "tiles": [solid]}], "version": "1.10"}
    (tmp_path / name).write_text(json.dumps(level))
    assert sketch(load(tmp_path / name)) == ".#../.#../...."


def test_what_the_map_says_of_its_walls_and_endpoints_needs_no_legend(opened):
    tileset = """<tileset firstgid="1">
        <tile id="1"><properties><property name="Walkable" value="false"/></properties></tile>
        <tile id="2"><properties><property name="cost" value="2.5"/></properties></tile>
        </tileset>"""
    marks = """<objectgroup name="Things"><object name="Spawn" x="5" y="5"><point/></object>
        <object type="exit" gid="9" x="30" y="10" width="10" height="10"/></objectgroup>"""
    roof = layer("Roof", data(np.where(TILES == 2, 7, 0)))
    assert sketch(opened(tileset, layer(), roof, marks)) == "S#.T/.#[2.5]./...."
    assert sketch(opened(layer(), layer("Collision", data(TILES // 3)))) == "..../..#./...."
    shapes = """<objectgroup name="Walls">
        <object x="20" y="0" width="20" height="10" rotation="90"/>
        <object x="22" y="30"><polygon points="0,0 22,0 22,-22"/></object></objectgroup>"""
    assert sketch(opened(layer(), shapes)) == ".#../.#../...#"


def test_tiles_that_nothing_explains_are_a_guess_until_an_answer_hangs_on_them(opened):
    assert [row.is_guess for row in opened(layer()).legend] == [True] * 3
    with pytest.raises(Ambiguous, match="2=floor"):
        opened(layer(), start=(0, 0), targets=((0, 2),))


def test_layers(opened):
    both = layer(), layer("Top", data(TILES // 3 * 2))
    assert sketch(opened(*both, legend=LEGEND)) == ".#../.##./...."
    assert sketch(opened(*both, legend=LEGEND, layer="ground")) == ".#../.#4./...."
    with pytest.raises(InputError, match="choose 'Ground' or 'Top'"):
        opened(*both, layer="Sky")


@pytest.mark.parametrize(
    ("inside", "told", "message"),
    [
        (data(), {"size": 'width="5000" height="5000"'}, "past the limit"),
        (data(), {"size": 'width="four" height="3"'}, "damaged"),
        (data(TILES[:2]), {}, "layer 'Ground': it has 8 tiles for 12 cells"),
        (packed("zstd", bytes), {}, "'zstd' is not read"),
        (packed("zlib", bytes), {}, "damaged"),
        (packed("zlib", lambda _: zlib.compress(bytes(10**6))), {}, "13 tiles for 12"),
        ("<data", {}, "not valid XML"),
        ("<!ENTITY", {}, "entities"),
    ],
)
def test_refuses(opened, inside, told, message):
    with pytest.raises(InputError, match=message):
        opened(layer(inside=inside), **told)


def test_tileds_own_examples(public_maps):
    desert = load(public_maps / "tiled/desert.tmx", legend="30=floor,else=wall")
    assert visualizer.solve(desert, start=(39, 39), target=(17, 39)).cost == 52
    assert {row.swatch.shape for row in desert.legend} == {(32, 32, 4)}
    sewers = load(public_maps / "tiled/sewers.tmx")
    assert (sewers.world.size, len(sewers.other_readings)) == (2500, 2)
    assert said(sewers, "guess")
    with pytest.raises(InputError, match="'hexagonal' map"):
        load(public_maps / "tiled/hexagonal-mini.tmx")
