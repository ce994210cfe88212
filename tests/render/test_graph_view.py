import itertools
import math
import pickle
from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pygame
import pytest

from visualizer.formats import load
from visualizer.render.canvas import Canvas
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.geometry import Box
from visualizer.render.graph.plan import warm_up
from visualizer.render.graph.view import GraphView
from visualizer.render.kinds import look_of
from visualizer.render.theme import LIGHT
from visualizer.render.view import Picture
from visualizer.render.views import make_view
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import start_search
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

AREA = Box(130, 50, 750, 590)


class Recorder(Canvas):
    """Keeps what was drawn."""

    def __init__(self, scale=1):
        super().__init__(LIGHT, scale)
        self.boxes, self.lines, self.polygons, self.texts = [], [], [], []

    def box(self, box, fill, radius=0, edge=None, width=1):
        self.boxes.append((box, fill, edge))

    def line(self, points, colour, width=1):
        if len(points) > 1:
            self.lines.append((points, colour))

    def polygon(self, points, fill):
        self.polygons.append((points, fill))

    def text(self, text, at, style, colour, align="left"):
        width = self.fonts.width(text, style)
        left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.texts.append((text, Box(left, at[1] - style.size / 2, width, style.size)))

    def pixels(self, indices, palette, box):
        pass

    def layer(self, pixels, box):
        pass

    def clipped(self, box):
        return nullcontext()

    @property
    def words(self):
        return [text for text, _ in self.texts]


def pictures(scene, algorithm):
    history = History(start_search(scene, ALGORITHMS[algorithm]).finish())
    history.update()
    return [Picture(scene, Snapshot(history, step + 1)) for step in range(history.steps)]


def record(view, picture, area=AREA, camera=None, scale=1):
    canvas = Recorder(scale)
    view.draw(canvas, area, camera or view.fit(picture, area), picture)
    return canvas


def paint(view, picture, camera, area=AREA):
    surface = pygame.Surface((900, 700))
    surface.fill(LIGHT.ground)
    view.draw(PixelCanvas(surface, LIGHT), area, camera, picture)
    return surface


def overlap(one, other):
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


def random_scene(seed, size):
    random = np.random.default_rng(seed)
    edges = [
        Edge(*random.integers(size, size=2), random.integers(9), random.random() < 0.6)
        for _ in range(2 * size)
    ]
    names = [f"{'É, <b> ' * (node % 2)}{node}" for node in range(size)]
    h = {node: float(random.integers(12)) for node in range(1, size)}
    graph = Graph.from_edges(
        names, edges, positions=random.random((size, 2)) * 50, tables={"table": h}
    )
    return Scene(graph, size - 1, (0,))


def streets(side):
    """Two-way streets at 60° north, where a degree of longitude is half as long."""
    nodes = np.arange(side * side).reshape(side, side)
    low = np.concatenate([nodes[:-1].ravel(), nodes[:, :-1].ravel()])
    high = np.concatenate([nodes[1:].ravel(), nodes[:, 1:].ravel()])
    tails, heads = np.concatenate([low, high]), np.concatenate([high, low])
    positions = np.column_stack(np.divmod(nodes.ravel(), side)) * [0.002, 0.001] + [-120, 60]
    names, ones = tuple(map(str, nodes.ravel())), np.ones(len(tails))
    graph = Graph(names, tails, heads, ones * 111, ones > 0, positions, geographic=True)
    return Scene(graph, 0, (side * side - 1,))


def test_scenes_open_in_their_own_view():
    assert [look_of(load(name).world).natural_view for name in ("romania", "trap")] == [
        "graph",
        "grid",
    ]
    assert isinstance(make_view("graph"), GraphView)


def test_the_worked_example_has_13_named_nodes_and_14_edges():
    scene, view = load("greedy-maze"), GraphView()
    canvas, picture = record(view, Picture(scene)), Picture(scene)
    assert set(canvas.words) == set("SBCDEFGHIJKTL")
    assert len(canvas.lines) == 14
    camera = view.fit(picture, AREA)
    for cell in scene.world.names:
        point = view.screen_point(picture, AREA, camera, cell)
        assert view.node_at(picture, AREA, camera, point) == cell


def test_a_large_grid_is_refused_with_its_size():
    assert look_of(Grid.empty(50, 50)).obstacle("graph") is None
    assert "3,000" in look_of(Grid.empty(50, 60)).obstacle("graph")


@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("size", [(520, 440), (750, 590), (1050, 730)])
@pytest.mark.parametrize("name", ["romania", "reopening", "overestimate"])
def test_the_examples_show_every_label_and_none_collide(name, size, scale):
    scene, view, area = load(name), GraphView(), Box(0, 0, *size)
    graph, last = scene.world, pictures(scene, "astar")[-1]
    canvas = record(view, last, area, scale=scale)
    rows = last.snapshot.openings(np.setdiff1d(last.snapshot.latest(np.arange(graph.size)), -1))
    wanted = {*graph.names, *(f"{cost:g}" for cost in graph.costs), *(r.text("f") for r in rows)}
    assert wanted | {f"h {h:g}" for h in graph.tables["table"].values()} <= set(canvas.words)
    for (_, one), (_, other) in itertools.combinations(canvas.texts, 2):
        assert not overlap(one, other)
    assert all(area.contains(box[:2]) and box.right < area.right for _, box in canvas.texts)


def test_given_h_values_show_without_a_search():
    scene = replace(load("romania"), start=None, targets=())
    assert "h 366" in record(GraphView(), Picture(scene)).words


def test_a_node_is_marked_from_the_step_that_reopens_it():
    view, steps = GraphView(), pictures(load("reopening"), "astar")
    marks = [record(view, picture).words.count("↺") for picture in steps]
    assert marks == [0, 0, 0, 0, 1, 1, 1]


def test_the_inconsistent_edge_is_marked():
    scene, view = load("reopening"), GraphView()
    picture = replace(pictures(scene, "astar")[0], overlay="overestimates")
    picture.snapshot.trace.find_faults()
    (points,) = [
        line for line, colour in record(view, picture).lines if colour == LIGHT.inconsistent
    ]
    edge = view.edge_at(picture, AREA, view.fit(picture, AREA), np.mean(points, axis=0))
    assert scene.world.keys(list(scene.world.edges[edge][:2])) == ["A", "C"]


def test_parallel_edges_and_loops_can_each_be_picked_and_the_path_takes_the_cheapest():
    edges = [Edge(0, 1, 5, True), Edge(1, 0, 3, True), Edge(0, 1, 4), Edge(1, 1, 7, True)]
    scene = Scene(Graph.from_edges("AB", edges, positions=np.array([[0.0, 0], [3, 0]])), 0, (1,))
    view, picture = GraphView(), pictures(scene, "ucs")[-1]
    canvas, camera = record(view, picture), view.fit(picture, AREA)
    for number, edge in enumerate(edges):
        box = dict(canvas.texts)[f"{edge.cost}"]
        assert view.edge_at(picture, AREA, camera, box.centre) == number
    (path,) = [line for line, colour in canvas.lines if colour == LIGHT.path]
    assert view.edge_at(picture, AREA, camera, path[1]) == 2
    assert len(canvas.polygons) == 3
    assert view.edge_at(picture, AREA, camera, AREA[:2]) is None


@pytest.mark.parametrize("size", [0, 1, 2])
def test_a_new_graph_has_room_to_draw_in(size):
    positions = np.array([[3.0, 4], [5, 4]])[:size]
    picture = Picture(Scene(Graph.from_edges("AB"[:size], [], positions=positions)))
    view = GraphView()
    camera = view.fit(picture, AREA)
    assert camera.zoom == 100 < view.closest(picture)
    middle = view.position_at(picture, AREA, camera, AREA.centre)
    assert middle == pytest.approx([(0, 0), (3, 4), (4, 4)][size])
    assert [box.width for box, _, _ in record(view, picture).boxes] == [48] * size


@pytest.mark.parametrize("scene", [load("romania"), streets(4)])
def test_dragging_a_node_moves_and_resizes_nothing_else(scene):
    view, picture = GraphView(), Picture(replace(scene, start=None, targets=()))
    camera = view.fit(picture, AREA)

    def others():
        discs = [box for box, _, edge in record(view, picture, camera=camera).boxes if edge]
        return discs[1:]

    before = others()
    for point in itertools.product((150, 400, 870), (60, 333, 630)):
        positions = scene.world.positions.copy()
        positions[0] = view.position_at(picture, AREA, camera, point)
        picture = Picture(Scene(replace(scene.world, positions=positions)))
        assert view.screen_point(picture, AREA, camera, 0) == pytest.approx(point)
        assert others() == before


def test_streets_are_in_true_proportion_with_north_up():
    view, picture = GraphView(), Picture(streets(10))
    camera = view.fit(picture, AREA)
    origin, north, east = (view.screen_point(picture, AREA, camera, node) for node in (0, 1, 10))
    assert math.dist(origin, north) == pytest.approx(math.dist(origin, east), rel=0.01)
    assert north[1] < origin[1]


@pytest.mark.parametrize("zoom", [1, 3, 30])
def test_every_edge_of_a_large_graph_is_drawn_where_it_is_picked(zoom):
    scene, view = streets(60), GraphView()
    warm_up(scene)
    picture = Picture(pickle.loads(pickle.dumps(scene)))
    camera = view.fit(picture, AREA)
    camera = replace(camera, zoom=camera.zoom * zoom).panned(13, 7)
    surface, checked = paint(view, picture, camera), 0
    for tail, head, _, _ in scene.world.edges:
        ends = np.array([view.screen_point(picture, AREA, camera, end) for end in (tail, head)])
        x, y = ends[0] * 0.7 + ends[1] * 0.3
        if AREA.inset(2).contains((x, y)) and (zoom == 30 or (tail + head) % 41 == 0):
            near = [surface.get_at((int(x) + a, int(y) + a))[:3] for a in (-1, 0, 1)]
            assert set(near) != {LIGHT.ground}
            picked = view.edge_at(picture, AREA, camera, (x, y))
            assert {scene.world.tails[picked], scene.world.heads[picked]} == {tail, head}
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_selected_node_is_outlined_at_each_step_of_any_search(algorithm):
    scenes = [load("greedy-maze").using(moves=8), random_scene(len(algorithm), 12)]
    for scene in scenes[: 1 if algorithm in ("jps", "theta") else 2]:
        view, steps = GraphView(), pictures(scene, algorithm)[:12]
        steps[0].snapshot.trace.find_faults()
        overlays = itertools.cycle([None, "h", "g", "order", "overestimates"])
        for picture, overlay in zip(steps, overlays, strict=False):
            picture = replace(picture, overlay=overlay, marked=scene.start)
            snapshot, camera = picture.snapshot, view.fit(picture, AREA)
            outlined = [box for box, _, edge in record(view, picture).boxes if edge == LIGHT.ink]
            found = [view.node_at(picture, AREA, camera, box.centre) for box in outlined]
            selected = [snapshot.selected_opening] * (snapshot.selected_opening >= 0)
            assert found == snapshot.trace.nodes.values[selected].tolist()
