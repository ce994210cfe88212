"""Each example shows what its note says."""

import pytest

import visualizer
from tests.formats.helpers import best_cost
from visualizer.assets import ASSETS
from visualizer.formats import load
from visualizer.formats.examples import example_names
from visualizer.formats.scenes.scene_file import dumps


def solve(name, algorithm=None, **settings):
    scene = load(name).using(**settings)
    return visualizer.solve(scene, algorithm or scene.settings.algorithm)


def selected(name, algorithm):
    return [step.selected for step in visualizer.steps(load(name), algorithm)][1:]


def test_the_menu_lists_every_file():
    assert sorted(example_names()) == sorted(p.stem for p in (ASSETS / "examples").iterdir())


@pytest.mark.parametrize("name", example_names())
def test_an_example_is_a_tidy_scene_with_a_note(name):
    scene = load(name)
    assert dumps(scene) == (ASSETS / "examples" / f"{name}.json").read_text(encoding="utf-8")
    assert 0 < len(scene.note) <= 100 and scene.note.isprintable()


def test_welcome_misleads_greedy():
    assert (solve("welcome").cost, best_cost(load("welcome"))) == (34, 22)


def test_greedy_maze():
    assert "".join(solve("greedy-maze").path) == "SBEFGILT"
    assert best_cost(load("greedy-maze")) == 5


def test_open_field_closes_whole_rings():
    scene = load("open-field")
    row, column = scene.world.cell(scene.start)
    cells = [scene.world.cell(scene.world.find(key)) for key in selected("open-field", "bfs")]
    distances = [abs(r - row) + abs(c - column) for r, c in cells]
    assert distances == sorted(distances)
    assert [distances.count(ring) for ring in range(1, 8)] == [4 * ring for ring in range(1, 8)]


def test_greedy_fills_the_trap():
    pocket = {(row, column) for row in range(3, 12) for column in range(7, 15)}
    assert pocket <= set(selected("trap", "greedy"))


def test_only_astar_walks_round_the_swamp():
    round_it = solve("swamp")
    assert round_it.cost == len(round_it.path) - 1 == 26
    assert solve("swamp", "bfs").cost == solve("swamp", "greedy").cost == 76


def test_romania():
    assert selected("romania", "greedy") == ["Arad", "Sibiu", "Fagaras", "Bucharest"]
    assert selected("romania", "astar")[2:] == ["Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    assert (solve("romania").cost, solve("romania", "greedy").cost) == (418, 450)


def overestimated(name):
    scene = load(name)
    names, h = scene.world.names, scene.world.tables["table"]
    return [names[node] for node in h if h[node] > best_cost(scene.between(names[node]))]


def test_reopening():
    assert overestimated("reopening") == []
    assert selected("reopening", "astar").count("C") == 2
    assert (solve("reopening").cost, solve("reopening", reopen=False).cost) == (8, 10)


def test_overestimate():
    assert overestimated("overestimate") == ["A"]
    assert best_cost(load("overestimate").between("A")) == 4
    assert (solve("overestimate").cost, best_cost(load("overestimate"))) == (9, 6)
