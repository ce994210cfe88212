"""Whatever a file holds is kept by an export, or named as lost."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from visualizer.formats import MAP_SUFFIXES, load, parse_text, save
from visualizer.world.edits import grid_edits

HEADER = "type octile\nheight 2\nwidth 3\nmap\n"
GRAPHML = """<graphml><key id="r" attr.name="road"/><key id="l" attr.name="label"/>
<graph><data key="city">Cluj</data><node id="a"><data key="l">Inn</data></node>
<node id="b"><graph/></node><edge source="a" target="b"><data key="r">A1</data></edge>
</graph><graph/></graphml>"""


@pytest.fixture
def lost(tmp_path):
    return lambda scene, suffix: " ".join(save(scene, tmp_path / f"out{suffix}"))


@pytest.mark.parametrize("suffix", MAP_SUFFIXES)
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEADER + ".ST\n.W@", ["swamp", "trees", "water"]),
        ("%%%%%%%\n%P.oG.%\n%%%%%%%", ["capsules", "ghosts", "dots"]),
    ],
)
def test_kinds_of_cell_are_named(lost, text, words, suffix):
    edited = grid_edits.without_walls(parse_text(text))
    assert [word for word in words if word in lost(edited, suffix)] == words


@pytest.mark.parametrize("suffix", [".json", ".csv", ".graphml"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GRAPHML, ["'road'", "'label'", "'city'", "other graphs", "grouping"]),
        ("name,x,y,county\nA,0,0,Alba\nfrom,to,cost,road\nA,B,1,E60", ["'county'", "'road'"]),
    ],
)
def test_attributes_and_columns_are_named(lost, text, words, suffix):
    assert [word for word in words if word in lost(parse_text(text), suffix)] == words


def test_the_shades_of_a_picture_are_named(lost, tmp_path):
    for shades, expected in ([0, 255, 255], False), ([0, 200, 255], True):
        Image.fromarray(np.array([shades], np.uint8)).save(tmp_path / "m.png")
        assert ("shades" in lost(load(tmp_path / "m.png"), ".json")) is expected


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".map", ".graphml"])
def test_panes_are_named(lost, suffix):
    scene = parse_text("S.T")
    assert "panes" in lost(replace(scene, panes=(scene.settings,)), suffix)


@pytest.mark.parametrize(
    ("text", "suffix"), [(HEADER + "..@\n...", ".map"), ("from,to,km\nA,B,2", ".csv")]
)
def test_nothing_is_named_when_nothing_is_lost(lost, text, suffix):
    assert lost(parse_text(text), suffix) == ""


def test_our_own_graphml_has_nothing_that_is_left_out(tmp_path):
    save(load("romania"), tmp_path / "g.graphml")
    assert load(tmp_path / "g.graphml").left_out == ()


@pytest.mark.parametrize(
    ("name", "suffix", "words"),
    [
        ("movingai/dustwallowkeys.map", ".map", ["swamp", "trees", "water"]),
        ("graphs/piedmont.graphml", ".graphml", ["'name'", "'highway'", "'geometry'"]),
    ],
)
def test_public_maps(lost, public_maps, name, suffix, words):
    sentences = lost(load(public_maps / name), suffix)
    assert [word for word in words if word in sentences] == words
