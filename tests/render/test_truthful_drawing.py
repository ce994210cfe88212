"""What is drawn says what the search did: arrows, costs, branches and the current line."""

import math

import pytest

from tests.render.test_graph_view import AREA, Recorder, pictures, record
from visualizer.explain.narration import Story
from visualizer.formats import load
from visualizer.render.geometry import Box
from visualizer.render.graph.view import GraphView
from visualizer.render.grid.view import GridView
from visualizer.render.panel import Caption, PanelState, draw_panel
from visualizer.render.theme import LIGHT
from visualizer.render.tree.view import TreeView
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


def test_a_tiles_arrow_points_to_its_parent():
    picture, view = pictures(Scene(Grid.empty(5, 5), 12, (0,)), "bfs")[1], GridView()
    start = view.fit(picture, AREA).to_screen(AREA, 2.5, 2.5)
    heads = [corners for corners, _ in record(view, picture).polygons]
    assert len(heads) == 4
    for tip, *base in heads:
        assert all(math.dist(tip, start) < math.dist(corner, start) for corner in base)


def test_each_cost_is_written_on_its_own_edge():
    edges = [Edge(0, 1, 31, False), Edge(1, 2, 42, False), Edge(2, 0, 53, False)]
    scene = Scene(Graph.from_edges(["A", "B", "C"], edges), 0, (2,))
    picture, view = pictures(scene, "ucs")[0], GraphView()
    places, camera = dict(record(view, picture).texts), view.fit(picture, AREA)
    for tail, head, cost, _ in edges:
        one, other = (view.screen_point(picture, AREA, camera, node) for node in (tail, head))
        at = places[str(cost)].centre
        assert math.dist(one, at) + math.dist(at, other) < 1.05 * math.dist(one, other)


def test_a_branch_joins_each_card_of_the_tree_to_its_parent():
    picture = pictures(load("romania"), "astar")[-1]
    canvas, world = record(TreeView(), picture), picture.scene.world
    cards = [(text, box.centre) for text, box in canvas.texts if text in world.names]

    def name_at(end, is_above):
        side = (card for card in cards if (card[1][1] < end[1]) == is_above)
        return min(side, key=lambda card: math.dist(card[1], end))[0]

    branches = {(name_at(line[0], True), name_at(line[-1], False)) for line, _ in canvas.lines}
    rows = picture.snapshot.openings(list(range(1, picture.snapshot.generated)))
    assert branches >= {(world.label(row.parent), world.label(row.node)) for row in rows}


@pytest.mark.parametrize("step", [0, 2, -1])
def test_the_panel_lights_only_the_current_line(step):
    snapshot, canvas, lit = pictures(load("romania"), "astar")[step].snapshot, Recorder(), set()
    canvas.text = lambda text, at, style, colour, align="": colour == LIGHT.accent and lit.add(text)
    caption = Caption.of(Story(snapshot.history, snapshot.step))
    draw_panel(canvas, Box(0, 0, 385, 640), snapshot, caption, PanelState())
    lines = snapshot.trace.pseudocode
    current = [line.text for line in lines if line.role == caption.role]
    assert [line.text for line in lines if line.text in lit] == current != []
