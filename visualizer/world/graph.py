"""Named nodes joined by weighted edges."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, NamedTuple, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.world import regions
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.coordinates import XY, axis_names, nearest_node
from visualizer.world.estimating.distances import Distance, euclidean
from visualizer.world.estimating.estimates import Estimate, Listed
from visualizer.world.estimating.tables import Tables, in_order
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.names import look_up, name_order
from visualizer.world.numbers import scaled
from visualizer.world.world import World

METRES_PER_DEGREE = 111_195.0


class Edge(NamedTuple):
    tail: int
    head: int
    cost: float = 1.0
    directed: bool = False


@dataclass(frozen=True, eq=False)
class Graph(World):
    """A graph that never changes: an edit makes a new one. A node is its place in `names`.

    Loops, parallel edges and a mix of directed and undirected edges are all allowed.
    """

    kind = "graph"
    place_form = "NAME"

    names: tuple[str, ...]
    tails: Ints
    heads: Ints
    costs: Floats
    directed: Bools
    positions: Floats | None = None  # (x, y) of each node, with y upwards
    geographic: bool = False  # x is longitude and y is latitude
    schematic: bool = False  # the positions only arrange the drawing, and give no heuristic
    tables: Tables = field(default_factory=dict)  # of h
    h_targets: tuple[int, ...] = ()  # those that the tables were written for; none means any
    originals: tuple[Hashable, ...] = ()  # the caller's own nodes, for a networkx graph
    xy: bool = False

    def __post_init__(self) -> None:
        check_node_count(len(self.names))
        object.__setattr__(self, "tables", in_order(self.tables))
        if not ((self.costs >= 0) & (self.costs <= MAX_COST)).all():
            raise InputError(f"an edge's cost must be a number from 0 to {MAX_COST:g}")

    @classmethod
    def from_edges(cls, names: Sequence[str], edges: Iterable[Edge], **details: Any) -> Self:
        table = np.array(list(edges), np.float64).reshape(-1, 4)
        tails, heads = table[:, 0].astype(np.int32), table[:, 1].astype(np.int32)
        return cls(tuple(names), tails, heads, table[:, 2].copy(), table[:, 3] > 0, **details)

    @property
    def size(self) -> int:
        return len(self.names)

    @property
    def edges(self) -> list[Edge]:
        columns = self.tails, self.heads, self.costs, self.directed
        return list(map(Edge, *(column.tolist() for column in columns)))

    def with_edges(self, edges: Iterable[Edge], **changes: Any) -> Self:
        new = self.from_edges((), edges)
        columns = {name: getattr(new, name) for name in ("tails", "heads", "costs", "directed")}
        return replace(self, **columns, **changes)

    def arcs(self, backward: bool = False) -> tuple[Ints, Ints, Floats]:
        """The tails, heads and costs of the one-way moves: an undirected edge gives two."""
        both = ~self.directed
        tails = np.concatenate([self.tails, self.heads[both]])
        heads = np.concatenate([self.heads, self.tails[both]])
        costs = np.concatenate([self.costs, self.costs[both]])
        return (heads, tails, costs) if backward else (tails, heads, costs)

    @cached_property
    def ranks(self) -> Ints:
        """Each node's place in name order."""
        keys = list(map(name_order, self.names))
        return np.argsort(sorted(range(self.size), key=keys.__getitem__))

    @cached_property
    def plane(self) -> Floats | None:
        """The positions in true proportion: degrees become metres."""
        if self.positions is None or not self.geographic or not self.size:
            return self.positions
        narrowing = np.cos(np.radians(self.positions[:, 1].mean()))
        return np.asarray(self.positions * [narrowing, 1.0] * METRES_PER_DEGREE)

    @cached_property
    def _nodes(self) -> dict[str, int]:
        return {name: node for node, name in enumerate(self.names)}

    def key(self, node: int) -> Hashable:
        """A node as programs see it."""
        return (self.originals or self.names)[node]

    def label(self, node: int) -> str:
        return self.names[node]

    def for_json(self, node: int) -> object:
        return self.xy_of(node) if self.xy else self.label(node)

    def xy_of(self, node: int) -> XY:
        assert self.positions is not None
        return self.positions.item(node, 0), self.positions.item(node, 1)

    @property
    def axes(self) -> tuple[str, str] | None:
        return axis_names(self.geographic) if self.has_coordinates else None

    def node_at(self, point: XY) -> int:
        assert self.positions is not None
        return nearest_node(self.positions, point, self.geographic)

    def in_units(self, xy: bool | None = None, radius: float | None = None) -> Self:
        super().in_units(xy and not self.has_coordinates, radius)
        return self if xy in (None, self.xy) else replace(self, xy=bool(xy))

    def named_nodes(self) -> Mapping[str, int]:
        return self._nodes

    def settings_used(self, moves: int) -> set[str]:
        return {"visit", "graph_order"}

    def table_names(self) -> Iterable[str]:
        return self.tables

    def tables_for(self, targets: tuple[int, ...]) -> tuple[Tables, set[int]]:
        if not set(self.h_targets) <= set(targets):
            return {}, set()
        return self.tables, set(targets) - set(self.h_targets or targets)

    def idle_table_targets(self, targets: tuple[int, ...]) -> tuple[int, ...]:
        return self.h_targets if self.tables and not self.tables_for(targets)[0] else ()

    @property
    def has_coordinates(self) -> bool:
        return self.positions is not None and not self.schematic

    @property
    def is_symmetric(self) -> bool:
        return not self.directed.any()

    def usual_distance(self, moves: int) -> str:
        return "euclidean"

    def distance_to(self, targets: tuple[int, ...], measure: Distance, scale: float) -> Estimate:
        """The straight line is scaled so that it cannot overestimate, and so are degrees.

        Other distances take plain coordinates at face value, as in an exercise.
        """
        plane = self.plane
        assert plane is not None
        factor = self._cost_per_length if measure is euclidean or self.geographic else 1.0
        measure = np.hypot if measure is euclidean else measure
        each = (measure(*np.abs(plane - plane[target]).T) for target in targets)
        return Listed(scaled(reduce(np.minimum, each) * factor, scale))

    @cached_property
    def _cost_per_length(self) -> float:
        """The most that a straight line can be multiplied by without passing any edge's cost."""
        assert self.plane is not None
        lengths = np.hypot(*(self.plane[self.tails] - self.plane[self.heads]).T)
        apart = lengths > 0
        return float((self.costs[apart] / lengths[apart]).min()) if apart.any() else 0.0

    def joined(self, node: int | None, backward: bool = False) -> Ints:
        return regions.of_arcs(self.size, *self.arcs(backward)[:2], node)

    def farthest(self, nodes: Ints, origin: int) -> int:
        if self.plane is None:
            return super().farthest(nodes, origin)
        return int(nodes[np.hypot(*(self.plane[nodes] - self.plane[origin]).T).argmax()])

    @property
    def is_slow_to_write(self) -> bool:
        return self.size > 2000

    def for_sending(self) -> Self:
        return replace(self, originals=())

    def find(self, place: object) -> int:
        if place in self.originals:
            return self.originals.index(place)
        return look_up(str(place), self._nodes)
