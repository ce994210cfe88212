"""The part of a plan that a camera sees, in points. It lasts as long as the camera stays."""

import math
from functools import cached_property

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.geometry import Box, Point
from visualizer.render.graph import routes
from visualizer.render.graph.plan import GraphPlan
from visualizer.render.graph.raster import clip, sides
from visualizer.render.graph.routes import Route
from visualizer.world.arrays import Ints

_SMALL_GRAPH = 1000  # nodes or edges, up to which each is always drawn as a shape
_MOST_SHAPES = 400  # in view, for a larger graph
_MOST_EDGES_IN_LARGE = 80
_MOST_DODGING = 60  # nodes, up to which an edge bends around a node in its way
_ARROWS_FROM = 4.5  # the radius of a node


class Frame:
    def __init__(self, plan: GraphPlan, area: Box, camera: Camera) -> None:
        self.plan, self.area, self.camera = plan, area, camera
        self.radius = plan.radius(camera.zoom)
        self.x, self.y = camera.to_screen(area, plan.x, plan.y)
        self._reach = area.inset(-2.5 * self.radius)
        self.sides = sides(self._reach, self.x, self.y)
        self.nodes = np.flatnonzero(self.sides == 0)
        graph = plan.graph
        small = max(graph.size, len(plan.wiring.tails)) <= _SMALL_GRAPH
        most = 2 * _SMALL_GRAPH if small else _MOST_SHAPES
        self._most_edges = _MOST_EDGES_IN_LARGE if plan.is_large else most
        self.has_arrows = self.radius >= _ARROWS_FROM
        self.few_nodes = len(self.nodes) <= most

    def point(self, node: int) -> Point:
        return self.x.item(node), self.y.item(node)

    def may_cross(self, tails: Ints, heads: Ints) -> Ints:
        """Which of these lines are not wholly beyond one side of the area."""
        return np.flatnonzero((self.sides.take(tails) & self.sides.take(heads)) == 0)

    @cached_property
    def edges(self) -> Ints:
        """Those in view."""
        graph = self.plan.graph
        near = self.may_cross(graph.tails, graph.heads)
        near = near[self.plan.wiring.drawn[near]]
        if len(near) > 50 * _MOST_SHAPES:
            return near
        ends = [part[end[near]] for end in (graph.tails, graph.heads) for part in (self.x, self.y)]
        return near[clip(self._reach, ends)[1]]

    @cached_property
    def few_edges(self) -> bool:
        return self.few_nodes and len(self.edges) <= self._most_edges

    @cached_property
    def routes(self) -> dict[int, Route]:
        """For each edge in view, if there are few."""
        return self.routes_of(self.edges) if self.few_edges else {}

    def routes_of(self, edges: Ints) -> dict[int, Route]:
        graph, found = self.plan.graph, {}
        columns = graph.tails, graph.heads, self.plan.wiring.lanes
        rows = zip(edges.tolist(), *(column[edges].tolist() for column in columns), strict=True)
        for edge, tail, head, lane in rows:
            start, end = self.point(tail), self.point(head)
            if tail == head:
                found[edge] = routes.loop(start, self.radius, self._free_side(tail), lane)
                continue
            if not self.has_arrows:
                found[edge] = [start, end]
                continue
            gap = min(math.dist(start, end) * 0.2, max(self.radius * 1.5, 24))
            bulge = gap * max(min(lane, 4), -4) or self._dodge(tail, head)
            found[edge] = routes.between(start, end, self.radius, bulge)
        return found

    @cached_property
    def moves(self) -> dict[tuple[int, int], int]:
        """The routed edge that a search takes from one node to another: the cheapest."""
        graph, taken = self.plan.graph, {}
        edges = np.fromiter(self.routes, int)
        for edge in edges[np.argsort(graph.costs[edges], kind="stable")[::-1]].tolist():
            tail, head = graph.tails.item(edge), graph.heads.item(edge)
            taken[tail, head] = edge
            if not self.plan.wiring.pointed[edge]:
                taken[head, tail] = edge
        return taken

    def _free_side(self, node: int) -> float:
        graph = self.plan.graph
        tails, heads = graph.tails[self.edges], graph.heads[self.edges]
        others = (tails + heads - node)[(tails == node) != (heads == node)]
        angles = np.arctan2(self.y[others] - self.y[node], self.x[others] - self.x[node])
        return routes.widest_gap(angles.tolist())

    def _dodge(self, tail: int, head: int) -> float:
        """The bulge that keeps an edge from seeming to end at a node that it only passes."""
        if self.plan.graph.size > _MOST_DODGING or self.plan.diagram.is_evenly_spaced:
            return 0
        places = self.x - self.x[tail] + 1j * (self.y - self.y[tail])
        if not (length := abs(places[head])):
            return 0
        seen = places / places[head] * length  # along the edge, and to its right
        between = (seen.real > 2 * self.radius) & (seen.real < length - 2 * self.radius)
        in_the_way = seen[between & (np.abs(seen.imag) < self.radius + 2)]
        if not len(in_the_way):
            return 0
        shares = in_the_way.real / length
        room = (self.radius + 12) / max(float((4 * shares * (1 - shares)).min()), 0.4)
        return -room if in_the_way[0].imag > 0 else room

    def node_at(self, point: Point) -> int | None:
        if not len(self.nodes):
            return None
        squares = (self.x[self.nodes] - point[0]) ** 2 + (self.y[self.nodes] - point[1]) ** 2
        nearest = squares.argmin()
        return (
            int(self.nodes[nearest]) if squares[nearest] <= max(self.radius + 2, 7) ** 2 else None
        )

    def edge_at(self, point: Point, reach: float = 7) -> int | None:
        near = self.routes if self.few_edges else self.routes_of(self._passing(point, reach))
        gaps = [(routes.distance_to(route, point), edge) for edge, route in near.items()]
        return min(gaps)[1] if gaps and min(gaps)[0] <= reach else None

    def _passing(self, point: Point, reach: float) -> Ints:
        """Some of the edges that pass through a small square around a point."""
        graph, square = self.plan.graph, Box(*point, 0, 0).inset(-reach)
        beyond = sides(square, self.x, self.y)
        near = np.flatnonzero((beyond[graph.tails] & beyond[graph.heads]) == 0)
        near = near[self.plan.wiring.drawn[near]]
        ends = [part[end[near]] for end in (graph.tails, graph.heads) for part in (self.x, self.y)]
        return near[clip(square, ends)[1]][:_MOST_SHAPES]
