"""A graph, or a small grid as its graph: shapes and labels when near, one picture when far."""

import math
from weakref import ref

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point
from visualizer.render.graph.dense import DenseDrawing
from visualizer.render.graph.edges import draw_edges, draw_path
from visualizer.render.graph.frame import Frame
from visualizer.render.graph.fullest import fullest_labels
from visualizer.render.graph.labels import Labels, Needs
from visualizer.render.graph.nodes import draw_labels, draw_marks, draw_nodes
from visualizer.render.graph.plan import GraphPlan
from visualizer.render.graph.search_state import SearchState
from visualizer.render.landmarks import landmark_nodes
from visualizer.render.panes import laid_over
from visualizer.render.puzzle.on_map import on_map
from visualizer.render.view import Picture, View

_BLANK_ZOOM = 100  # for a graph too small to suggest one


class GraphView(View):
    is_map = True

    def __init__(self) -> None:
        self._plan: GraphPlan | None = None
        self._frame: Frame | None = None
        self._labels: Labels | None = None
        self._dense: DenseDrawing | None = None
        self._lengths: tuple[object, tuple[int, ...]] = None, ()

    def fit(self, picture: Picture, area: Box) -> Camera:
        plan = self._plan_of(picture)
        size = plan.graph.size
        closest = max(_BLANK_ZOOM, (_BLANK_ZOOM if size <= 3 else 190) / plan.spacing)
        if size > 160:
            return Camera.fitting(plan.bounds, area, 16, closest)
        # The outermost nodes need room for their labels.
        across, down = 32 + area.width * 0.045, 32 + area.height * 0.04
        room = area.inset(min(across, area.width / 5), min(down, area.height / 5))
        return Camera.fitting(plan.bounds, room, 0, closest)

    def closest(self, picture: Picture) -> float:
        plan = self._plan_of(picture)
        blank = plan.graph.size <= 3 or math.isinf(plan.spacing)
        return max(1500 / plan.spacing, 4 * _BLANK_ZOOM * blank)

    def draw(self, canvas: Canvas, area: Box, camera: Camera, picture: Picture) -> None:
        frame = self._frame_of(picture, area, camera)
        search = SearchState(frame.plan, on_map(picture))
        labels = self._labels_of(canvas, frame, search)
        if frame.few_edges:
            draw_edges(canvas, frame, search)
        else:
            dense = self._dense
            if not (dense and dense.frame is frame and dense.scale == canvas.scale):
                dense = self._dense = DenseDrawing(frame, canvas.scale)
            dense.draw(canvas, search)
        for path, pen in laid_over(canvas.theme, picture, 3):
            draw_path(canvas, frame, frame.plan.place_of(path), pen)
        if frame.few_nodes:
            draw_nodes(canvas, frame, search, labels)
        if labels.nodes or labels.costs:
            draw_labels(canvas, search, labels)
        draw_marks(canvas, frame, search, labels)

    def node_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        frame = self._frame_of(picture, area, camera)
        node = frame.node_at(point)
        return None if node is None else int(frame.plan.ids[node])

    def edge_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        """The edge under a point, as its place in the graph's arrays. A drawn cost counts too."""
        frame = self._frame_of(picture, area, camera)
        if self._labels and self._labels.frame is frame:
            for edge, box in self._labels.costs.items():
                if box.inset(-2).contains(point):
                    return edge
        return frame.edge_at(point)

    def screen_point(self, picture: Picture, area: Box, camera: Camera, node: int) -> Point:
        plan = self._plan_of(picture)
        place = plan.place_of(np.array([node])).item()
        return camera.to_screen(area, plan.x.item(place), plan.y.item(place))

    def close_up(self, picture: Picture, node: int) -> Camera:
        plan = self._plan_of(picture)
        place = plan.place_of(np.array([node])).item()
        return Camera(plan.x.item(place), plan.y.item(place), 110 / plan.spacing)

    def position_at(
        self, picture: Picture, area: Box, camera: Camera, point: Point
    ) -> tuple[float, float]:
        """The place under a point, in the units of `Graph.positions`."""
        x, y = camera.to_world(area, point)
        return x / self._plan_of(picture).narrowing, -y

    def _plan_of(self, picture: Picture) -> GraphPlan:
        if not (self._plan and self._plan.serves(picture.scene)):
            self._plan = GraphPlan(picture.scene, self._plan)
        return self._plan

    def _frame_of(self, picture: Picture, area: Box, camera: Camera) -> Frame:
        plan, frame = self._plan_of(picture), self._frame
        if not (frame and frame.plan is plan and frame.area == area and frame.camera == camera):
            frame = self._frame = Frame(plan, area, camera)
        return frame

    def _labels_of(self, canvas: Canvas, frame: Frame, search: SearchState) -> Labels:
        reopens = bool(search.snapshot and search.snapshot.history.reopenings)
        lengths, path = (
            (self._value_lengths(search), search.last_path) if frame.few_edges else ((), ())
        )
        places = map(frame.plan.find, landmark_nodes(search.picture))
        landmarks = tuple(place for place in places if place is not None)
        needs = Needs(lengths, search.ends, reopens, path, landmarks)
        old = self._labels
        if old and old.frame is frame and old.fonts is canvas.fonts and old.needs == needs:
            return old
        self._labels = fullest_labels(frame, canvas.fonts, needs)
        return self._labels

    def _value_lengths(self, search: SearchState) -> tuple[int, ...]:
        """Measured again only when the trace has doubled or ended."""
        history = search.snapshot and search.snapshot.history
        growth = history and (ref(history), int(math.log2(history.steps or 1)), history.trace.done)
        if self._lengths[0] != (key := (search.plan, search.letters, growth)):
            self._lengths = key, search.value_lengths()
        return self._lengths[1]
