"""Other people's files, against the answers that come with them."""

import numpy as np
import pytest

from tests.formats.helpers import best_cost, edges, said
from visualizer.errors import InputError
from visualizer.formats import load
from visualizer.formats.grids.scenario import load_scenario


@pytest.mark.parametrize(
    ("name", "cost"),
    [
        ("text/cs50-maze1.txt", 10),
        ("text/cs50-maze2.txt", 30),
        ("text/cs50-ragged.txt", 21),
        ("text/tinyMaze.lay", 8),
        ("text/mediumMaze.lay", 68),
        ("text/matrix-2-3.csv", 7),
        ("text/matrix-s-f.csv", 96),
        ("text/matrix-no-route.csv", None),
        ("images/tiny.png", 15),
        ("images/normal.png", 308),
        ("images/braid200.png", 596),
        ("images/perfect2k.png", 24_668),
    ],
)
def test_mazes(public_maps, name, cost):
    assert best_cost(load(public_maps / name)) == cost


def test_a_matrix_whose_wall_is_zero(public_maps):
    scene = load(public_maps / "text/matrix-zero-is-wall.txt")
    assert np.count_nonzero(scene.world.cells) == 4999


@pytest.mark.parametrize(
    ("name", "start", "target", "cost"),
    [
        ("piedmont.graphml", "206141021", "53078914", 1531.151),
        ("romania-edges.csv", "Arada", "Bucharest", 418),
        ("cities01.csv", "Minneapolis", "La Crosse", 147.0),
    ],
)
def test_graphs(public_maps, name, start, target, cost):
    scene = load(public_maps / "graphs" / name).between(start, target)
    assert best_cost(scene) == pytest.approx(cost)
    assert scene.world.geographic == (name != "romania-edges.csv")


def test_the_bundled_romania_has_the_same_roads(public_maps):
    theirs = edges(load(public_maps / "graphs/romania-edges.csv"))
    for wrong, right in ("Arada", "Arad"), ("Lasi", "Iasi"), ("Dobreta", "Drobeta"):
        theirs = theirs.replace(wrong, right)

    def roads(text):
        return {frozenset(road.replace("-", " ").split()) for road in text.split(", ")}

    assert roads(theirs) == roads(edges(load("romania")))


def test_maps_without_endpoints(public_maps):
    pacman = load(public_maps / "text/mediumClassic.lay")
    assert (pacman.world.cell(pacman.start), pacman.targets) == ((9, 9), ())
    drawing = load(public_maps / "images/cs50-maze-output.png")
    assert (drawing.world.cells.shape, drawing.start, drawing.targets) == ((6, 28), None, ())
    assert best_cost(drawing.between((5, 0), (4, 26))) == 35
    assert said(load(public_maps / "movingai/dustwallowkeys.map"), "Water")
    with pytest.raises(InputError, match="octile-corner"):
        load(public_maps / "movingai/adrenaline.map")


def test_every_scenario_query_is_on_free_cells(public_maps):
    unreachable = {}
    for path in public_maps.glob("movingai/*.scen"):
        scenario = load_scenario(path)
        for query in scenario.queries[::10]:
            scene = scenario.scene_for(query)
            assert scene.world.cell(scene.start) == query.start
        unreachable[path.name] = sum(query.unreachable for query in scenario.queries)
    assert unreachable["brc000d.map.scen"] == sum(unreachable.values()) == 10
