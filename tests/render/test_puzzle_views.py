"""Searches among states, in each view."""

import itertools
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.render.test_graph_view import AREA, Recorder, overlap, pictures, record
from visualizer.explain.lines import lines_run
from visualizer.explain.narration import Story
from visualizer.formats import load, parse_text
from visualizer.render.geometry import Box
from visualizer.render.legend_keys import legend_keys
from visualizer.render.puzzle.on_map import searched_at
from visualizer.render.puzzle.playing import Projector
from visualizer.render.puzzle.view import StateView
from visualizer.render.search_lists import draw_opened
from visualizer.render.theme import LIGHT
from visualizer.render.view import Picture
from visualizer.render.views import make_view
from visualizer.search.record.snapshot import Snapshot, State
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import obstacle_to
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene


def counting(goal, children):
    """From each number to the next few."""
    definition = SimpleNamespace(
        start=0,
        is_goal=goal.__eq__,
        neighbors=lambda n: [(n + more, 1, f"add {more}") for more in range(1, children + 1)],
    )
    return Scene(Puzzle("own", lambda: definition), 0)


def tour():
    scene = parse_text("S..\n.#.\n..T")
    return replace(scene, targets=(2, 6, 8)).using(visit="all")


def test_children_have_their_actions_values_and_fates():
    picture, view = pictures(load("8-puzzle"), "astar")[2], StateView()
    page, words = view.page(picture, AREA), record(view, picture).words
    assert [(card.name, card.value, card.foot, card.state) for card in page.cards] == [
        ("724506831", "f 20", "already closed", State.CLOSED),
        ("724536081", "f 18", "opened", State.OPENED),
        ("724536810", "f 18", "opened", State.OPENED),
    ]
    assert [word for word in words if word in ("up", "left", "right")] == ["up", "left", "right"]
    assert {"724536801", "f 18   g 1   h 17", "already closed", "f 20"} <= set(words)
    for card in page.large, *page.cards:
        assert view.node_at(picture, AREA, None, card.box.centre) == card.node
    corner = view.cell_box(picture, AREA, (2, 0)).centre
    assert view.cell_at(picture, AREA, corner) == (page.large.node, (2, 0))


def test_stepping_by_lines_reveals_each_child_as_it_is_opened():
    history, view = pictures(scene := counting(500, 60), "bfs")[0].snapshot.history, StateView()
    for line in lines_run(Story(history, 2))[1:-1]:
        page = view.page(Picture(scene, Snapshot(history, 2, line.progress)), AREA)
        assert max((card.node for card in page.cards), default=0) == line.progress.children


@pytest.mark.parametrize("children", [1, 5, 9, 30, 400])
@pytest.mark.parametrize("size", [(760, 590), (520, 500), (260, 220), (1100, 400)])
def test_many_children_never_overlap_and_the_rest_are_counted(children, size):
    area, view = Box(10, 10, *size), StateView()
    picture = pictures(counting(children + 1, children), "ucs")[1]
    page = view.page(picture, area)
    boxes = [card.box for card in (page.large, *page.cards)]
    assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
    assert all(area.contains(box[:2]) and area.contains((box.right, box.bottom)) for box in boxes)
    if rest := children - len(page.cards):
        words = record(view, picture, area).words
        assert any(word.startswith(f"and {rest} more") for word in words)


def test_depth_first_sudoku_says_how_far_it_backtracks_exactly_when_it_does():
    view, told, filled = StateView(), 0, 0
    for picture in pictures(load("sudoku"), "dfs")[2:-1]:
        before, filled = filled, len(picture.snapshot.path) - 1
        said = [word for word in record(view, picture).words if word.startswith("Backtracks")]
        assert [int(word.split()[1]) for word in said] == [before - filled + 1] * (filled <= before)
        told += len(said)
    assert told


def test_the_filmstrip_has_the_path_with_an_action_before_each_later_state():
    picture, view = pictures(load("hanoi"), "bfs")[-1], StateView()
    trace, page = picture.snapshot.trace, view.page(picture, AREA)
    assert [card.node for card in page.cards] == trace.route.tolist()
    moves = [(text, box) for text, box in record(view, picture).texts if text[1:5] == " to "]
    assert [text for text, _ in moves] == trace.actions
    for (_, box), card in zip(moves, page.cards[1:], strict=True):
        assert card.box.x - 50 < box.x < box.right < card.box.x


def test_the_best_path_underlines_its_states_and_takes_the_place_of_a_worse_solution():
    scene, view = load("hanoi"), StateView()
    best = pictures(scene, "bfs")[-1].snapshot.trace.route
    steps = [replace(picture, best_path=best) for picture in pictures(scene, "dfs")]
    assert [fill for _, fill, _ in record(view, steps[1]).boxes].count(LIGHT.start) == 2
    assert [card.node for card in view.page(steps[-1], AREA).cards] == best.tolist()
    assert {"The best solution", "7 moves"} <= set(record(view, steps[-1]).words)


def test_a_very_long_solution_shows_its_ends_and_plays_in_twenty_seconds():
    picture, view, projector = pictures(counting(77_000, 1), "dfs")[-1], StateView(), Projector()
    nodes = [card.node for card in view.page(picture, AREA).cards]
    assert (nodes[0], nodes[-1]) == (0, 77_000)
    assert f"{77_001 - len(nodes):,} more" in record(view, picture).words
    assert [projector.move(picture, now) for now in (5, 15, 25)] == [0, 38_500, None]
    page = view.page(replace(picture, move=38_500), AREA)
    assert [page.large.node] == [card.node for card in page.cards if card.is_selected] == [38_500]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_is_drawn_with_its_selected_state(algorithm):
    for scene in load("missionaries"), tour():
        if obstacle_to(scene.using(algorithm=algorithm), ALGORITHMS[algorithm]):
            continue
        views = {name: make_view(name) for name in ("state", "tree", "grid", "graph")}
        for picture in pictures(scene, algorithm)[:14]:
            for name in list(views)[: 4 if scene.targets else 2]:
                assert record(views[name], picture).boxes
            if len(path := picture.snapshot.path):
                assert views["state"].page(picture, AREA).large.node == path[-1]


def test_a_users_code_is_not_run_to_draw_a_scene_without_a_search():
    picture = Picture(Scene(Puzzle("own", pytest.fail), 0))
    for name in "state", "tree":
        assert "once there is a search" in record(make_view(name), picture).words[0]
        assert "Changed" not in [key.text for key in legend_keys(LIGHT, picture, name)]


def test_states_are_named_by_the_search_and_not_by_the_scene():
    picture = pictures(load("jugs"), "bfs")[3]
    picture = replace(picture, scene=Scene(Puzzle("own", pytest.fail), 0))
    for name in "state", "tree":
        assert {"(0, 3)", "(3, 0)"} <= set(record(make_view(name), picture).words)


def test_the_tree_has_a_picture_on_each_card_even_deep_in_a_search():
    view = make_view("tree")
    for picture in pictures(load("8-puzzle"), "astar")[1::97]:
        words = record(view, picture).words
        assert min(map(words.count, "12345678")) >= 3


def test_a_number_that_names_a_state_in_the_list_stands_on_its_picture():
    picture = pictures(load("sudoku"), "dfs")[9]
    draw_opened(canvas := Recorder(), Box(0, 0, 344, 60), picture.snapshot)
    name = next(word for word in canvas.words if word.startswith("#"))
    for view in "state", "tree":
        assert name in record(make_view(view), picture).words


@pytest.mark.parametrize("name", ["grid", "graph"])
def test_a_map_shows_the_route_of_a_tour_and_the_targets_left(name):
    view = make_view(name)
    for picture in pictures(tour(), "bfs")[1:]:
        snapshot, canvas = picture.snapshot, record(view, picture)
        place, left = snapshot.trace.problem.names.states[snapshot.path[-1]]
        camera = view.fit(picture, AREA)
        marks = [
            box for box, fill, edge in canvas.boxes if (fill, edge) == (LIGHT.target, LIGHT.paper)
        ]
        assert len(marks) == len(left)
        ends = [p for points, colour in canvas.lines if colour == LIGHT.path for p in points]
        assert bool(ends) == (len(snapshot.path) > 1)
        if name == "grid":
            assert {view.node_at(picture, AREA, camera, box.centre) for box in marks} == left
            assert not ends or view.node_at(picture, AREA, camera, ends[-1]) == place
        assert searched_at(picture, place) == snapshot.path[-1]
