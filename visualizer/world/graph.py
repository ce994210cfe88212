"""Named nodes joined by weighted edges."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.names import look_up, name_order

METRES_PER_DEGREE = 111_195.0


class Edge(NamedTuple):
    tail: int
    head: int
    cost: float = 1.0
    directed: bool = False


@dataclass(frozen=True, eq=False)
class Graph:
    """A graph that never changes: an edit makes a new one. A node is its place in `names`.

    Loops, parallel edges and a mix of directed and undirected edges are all allowed.
    """

    names: tuple[str, ...]
    tails: Ints
    heads: Ints
    costs: Floats
    directed: Bools
    positions: Floats | None = None  # (x, y) of each node, with y upwards
    geographic: bool = False  # x is longitude and y is latitude
    schematic: bool = False  # the positions only arrange the drawing, and give no heuristic
    h: Mapping[int, float] = field(default_factory=dict)  # a node left out has h 0
    h_target: int | None = None  # the target that `h` was written for; None means any
    originals: tuple[Hashable, ...] = ()  # the caller's own nodes, for a networkx graph

    def __post_init__(self) -> None:
        check_node_count(len(self.names))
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
    def tables(self) -> dict[str, Any]:
        """What a search or a drawing works out once per graph, kept by its name."""
        return {}

    @cached_property
    def _nodes(self) -> dict[str, int]:
        return {name: node for node, name in enumerate(self.names)}

    def key(self, node: int) -> Hashable:
        """A node as programs see it."""
        return (self.originals or self.names)[node]

    def keys(self, nodes: list[int]) -> list[Hashable]:
        return list(map(self.key, nodes))

    def label(self, node: int) -> str:
        return self.names[node]

    def find(self, place: object) -> int:
        if place in self.originals:
            return self.originals.index(place)
        return look_up(str(place), self._nodes)
