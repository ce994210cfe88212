import itertools
import random
from dataclasses import replace

import pytest

from tests.render.test_graph_view import AREA, overlap, pictures, random_scene, record
from visualizer.formats import load
from visualizer.render.theme import LIGHT
from visualizer.render.tree.growth import Growth
from visualizer.render.tree.part import Part, span_at
from visualizer.render.tree.tidy import tidy
from visualizer.render.tree.view import TreeView
from visualizer.render.view import Picture
from visualizer.search.record.snapshot import PartOfStep, Snapshot, State
from visualizer.search.registry import ALGORITHMS
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def growth_of(picture):
    snapshot = picture.snapshot
    return Growth(Part(snapshot, span_at(snapshot.history, snapshot.step)), snapshot, picture)


@pytest.mark.parametrize("seed", range(25))
def test_a_tidy_tree_keeps_its_order_never_overlaps_and_centres_parents(seed):
    chance = random.Random(seed)
    parents = [chance.randrange(max(node - 1 - seed, -1), node) for node in range(70)]
    widths = [chance.uniform(1, 4) for _ in parents]
    x, lines = tidy(parents, widths), []
    for node, parent in enumerate(parents):
        lines.append([*(lines[parent] if parent >= 0 else []), node])
        if children := [child for child, above in enumerate(parents) if above == node]:
            assert x[node] == pytest.approx((x[children[0]] + x[children[-1]]) / 2)
    for one, other in itertools.combinations(sorted(lines), 2):
        if len(one) == len(other):
            assert x[other[-1]] - x[one[-1]] >= (widths[one[-1]] + widths[other[-1]]) / 2 - 1e-9


def test_romania_grows_in_place_and_is_numbered_in_the_published_order():
    view, before = TreeView(), set()
    for picture in pictures(load("romania"), "astar"):
        canvas = record(view, picture)
        names = {(text, box) for text, box in canvas.texts if text in picture.scene.world.names}
        assert before <= names
        assert len(names) == picture.snapshot.generated
        before = names
    camera, badges = view.fit(picture, AREA), dict(canvas.texts)
    corners = [(badges[number].right + 5, badges[number].bottom + 5) for number in "123456"]
    nodes = [view.node_at(picture, AREA, camera, corner) for corner in corners]
    published = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    assert picture.scene.world.keys(nodes) == published
    assert {"f 450", "f 418", "g 140", "h 253"} <= set(canvas.words)
    assert not any(overlap(a, b) for (_, a), (_, b) in itertools.combinations(canvas.texts, 2))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_tree_agrees_with_the_lists(algorithm):
    scenes = [load("greedy-maze").using(moves=8), *(random_scene(seed, 14) for seed in range(3))]
    for scene in scenes[: 1 if algorithm in ("jps", "theta") else None]:
        view = TreeView()
        for whole in pictures(scene.using(width=2), algorithm)[:14]:
            history, step = whole.snapshot.history, whole.snapshot.step
            parts = [PartOfStep(), PartOfStep(True, True)] * (whole.snapshot.selected_opening >= 0)
            for progress in None, *parts:
                snapshot = Snapshot(history, step, progress)
                growth = growth_of(picture := replace(whole, snapshot=snapshot))
                openings = growth.part.openings
                first = history.total(history.round_start(step) - 1)
                assert openings[growth.shown].tolist() == list(range(first, snapshot.generated))
                opened = (growth.states == State.OPENED) | (growth.states == State.OPENED_BACKWARD)
                waiting = openings[growth.shown & opened & ~growth.selected]
                assert waiting.tolist() == sorted(snapshot.unordered().tolist())
                assert growth.order.max() == step - history.round_start(step) - (
                    progress == PartOfStep()
                )
            outlined = [box for box, _, edge in record(view, picture).boxes if edge == LIGHT.ink]
            assert len(outlined) == (snapshot.selected_opening >= 0)


def test_superseded_dropped_and_reopened_openings_differ():
    growth = growth_of(pictures(load("reopening"), "astar")[-1])
    names = growth.part.names
    assert list(itertools.compress(names, growth.superseded)) == ["T"]
    assert list(itertools.compress(names, growth.reopened)) == ["C"]
    growth = growth_of(pictures(load("romania"), "hill-climbing")[2])
    assert set(itertools.compress(growth.part.names, growth.dropped)) == {"Timisoara", "Zerind"}
    assert not growth.superseded.any()


def test_a_search_from_both_ends_has_two_trees():
    part = growth_of(pictures(load("romania"), "bidirectional-bfs")[-1]).part
    assert list(itertools.compress(part.names, part.parents < 0)) == ["Arad", "Bucharest"]


def test_deepening_names_its_round():
    words = record(TreeView(), pictures(load("romania"), "iddfs")[-1]).words
    assert any(text.startswith("Round 4: depth ≤ 3") for text in words)


@pytest.mark.parametrize("algorithm", ["bfs", "dfs"])
def test_a_large_tree_shows_the_selection_and_counts_what_is_left_out(algorithm):
    steps = pictures(Scene(Grid.empty(70, 70), 35 * 70, (69,)), algorithm)
    for picture in steps[1510::499]:
        growth = growth_of(picture)
        left_out = picture.snapshot.generated - growth.shown.sum()
        assert (growth.selected & growth.shown).sum() == 1
        assert f"{left_out:,} of" in " ".join(record(TreeView(), picture).words)


def test_a_left_out_child_appears_only_once_it_is_selected():
    edges = [Edge(0, leaf, 3000 - leaf) for leaf in range(1, 3000)]
    steps = pictures(
        Scene(Graph.from_edges([f"n{node}" for node in range(3000)], edges), 0, (1,)), "ucs"
    )
    for now, then in itertools.pairwise(steps[2:8]):
        coming = then.snapshot.selected_opening
        assert coming not in growth_of(now).part.openings[growth_of(now).shown]
        assert coming in growth_of(then).part.openings[growth_of(then).shown]


def test_without_a_search_there_is_nothing_to_pick():
    view, picture = TreeView(), Picture(load("romania"))
    assert view.node_at(picture, AREA, view.fit(picture, AREA), AREA.centre) is None
    assert len(record(view, picture).words) == 1
