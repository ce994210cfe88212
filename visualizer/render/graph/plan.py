"""A scene's graph in world units, with what its drawing needs whatever the camera."""

import math
from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from visualizer.render.geometry import Box
from visualizer.render.graph.wiring import wiring_of
from visualizer.render.kinds import look_of
from visualizer.world.arrays import Floats, Ints
from visualizer.world.graph import Graph
from visualizer.world.scene import Scene

_MOST_PAIRS = 3_000_000  # distances measured to find the spacing
_SHORT_NAME = 5


def warm_up(scene: Scene) -> None:
    """Work out now what the first frame would, and keep it in the graph's tables."""
    GraphPlan(scene)


class GraphPlan:
    """Nodes here are the graph's; `ids` gives the scene's, which differ for a grid.

    `before` is the plan shown last. After an edit, the projection and the size of nodes carry
    over from it, so that nothing shifts under the pointer.
    """

    def __init__(self, scene: Scene, before: "GraphPlan | None" = None) -> None:
        self.world, self._moves = scene.world, _moves(scene)
        self.diagram = diagram = look_of(self.world).diagram(scene)
        self.graph = graph = diagram.graph
        self.ids, self.names = diagram.ids, diagram.names
        self.positions = positions = cast(Floats, graph.positions)
        self.omits_nodes = graph.size < self.world.size
        self.is_large = graph.size > 2500  # so it is read by panning, which has to be quick
        self.narrowing: float = self._narrowing(before)
        self.x, self.y = positions[:, 0] * self.narrowing, -positions[:, 1]
        if before and self._has_edges_of(before):
            graph.inherit(before.graph, wiring_of)
        if before and self._is_drag_of(before):
            graph.inherit(before.graph, _spacing, _name_lengths)
        self.wiring = graph.derived(wiring_of)
        self.spacing = graph.derived(_spacing, self.narrowing)
        # A grid's graph is made anew, and its nodes go by shorter names.
        shown = graph if self.names is graph.names else replace(graph, names=self.names)
        self.name_lengths = shown.derived(_name_lengths)

    def serves(self, scene: Scene) -> bool:
        return scene.world is self.world and _moves(scene) == self._moves

    def place_of(self, nodes: Ints) -> Ints:
        """The graph's nodes for some of the scene's."""
        return np.searchsorted(self.ids, nodes) if self.omits_nodes else nodes

    def find(self, node: int | None) -> int | None:
        """The graph's node for one of the scene's, unless that is a wall or is gone."""
        if node is None:
            return None
        place = int(np.searchsorted(self.ids, node))
        return place if place < len(self.ids) and self.ids[place] == node else None

    @cached_property
    def bounds(self) -> Box:
        if not self.graph.size:
            return Box(0, 0, 0, 0)
        left, top = float(self.x.min()), float(self.y.min())
        return Box(left, top, float(self.x.max()) - left, float(self.y.max()) - top)

    @property
    def longest_inside(self) -> int:
        """The length of the longest name that is written inside its node."""
        usual, longest = self.name_lengths
        return _SHORT_NAME if longest <= _SHORT_NAME else 3 if usual <= 3 else 1

    def radius(self, zoom: float) -> float:
        """Of a node, in points. Nodes that hold no name stay smaller, to leave room for it."""
        share, largest = (0.27, 24) if self.longest_inside > 1 else (0.21, 17)
        largest = largest if self.graph.size <= 160 or self.longest_inside > 1 else 11
        smallest = 9 if self.graph.size <= 10 else 6 if self.graph.size <= 60 else 0
        return max(min(self.spacing * zoom * share, largest), smallest)

    def _narrowing(self, before: "GraphPlan | None") -> float:
        """The width of a degree of longitude, in degrees of latitude."""
        if not (self.graph.geographic and self.graph.size):
            return 1.0
        if before and before.graph.geographic and self._shares_a_node_with(before):
            return before.narrowing
        return max(math.cos(math.radians(round(self.positions[:, 1].mean(), 1))), 0.01)

    def _shares_a_node_with(self, before: "GraphPlan") -> bool:
        return bool(before.graph.size) and any(
            self.names[end] == before.names[end]
            or (self.positions[end] == before.positions[end]).all()
            for end in (0, -1)
        )

    def _has_edges_of(self, before: "GraphPlan") -> bool:
        graph, old = self.graph, before.graph
        new = graph.tails, graph.heads, graph.costs, graph.directed
        same = map(np.array_equal, new, (old.tails, old.heads, old.costs, old.directed))
        return graph.size == old.size and all(same)

    def _is_drag_of(self, before: "GraphPlan") -> bool:
        if self.names is not before.names and self.names != before.names:
            return False
        return int(np.count_nonzero(self.positions != before.positions)) <= 2


def _moves(scene: Scene) -> tuple[int, bool]:
    return scene.settings.moves, scene.settings.cut_corners


def _name_lengths(graph: Graph) -> tuple[float, int]:
    lengths = np.fromiter(map(len, graph.names or [""]), int)
    return float(np.median(lengths)), int(lengths.max())


def _spacing(graph: Graph, narrowing: float) -> float:
    """How far a node in a crowded part is from its nearest neighbour; ∞ if none has one."""
    x, y = (cast(Floats, graph.positions) * [narrowing, 1]).T
    gaps = []
    samples = min(len(x), 200, _MOST_PAIRS // max(len(x), 1))
    for node in np.linspace(0, len(x) - 1, samples).astype(int):
        squares = (x - x[node]) ** 2 + (y - y[node]) ** 2
        if (gap := squares.min(where=squares > 0, initial=np.inf)) < np.inf:
            gaps.append(math.sqrt(gap))
    return float(np.quantile(gaps, 0.25 if len(x) <= 200 else 0.5)) if gaps else math.inf
