"""The interface between a world and an algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Protocol, Self

from visualizer.world.arrays import sparse_zeros
from visualizer.world.scene import Scene

Move = tuple[int, float]  # what to add to a node to get the child, and what that costs
NO_MOVE = 0
SMALL = 300_000  # up to this many nodes, whole tables are cheap and plain lists are fastest


class Table(Protocol):
    """A number for each node."""

    def __getitem__(self, node: int, /) -> float: ...
    def __setitem__(self, node: int, value: float, /) -> None: ...


class Problem(ABC):
    """Nodes are integers. Costs and h are multiplied by `scale`, which keeps decimals exact."""

    scale: float
    heuristic: str
    h: Table  # valid for the start, and for the children of any node whose moves were asked for

    # moves(node, arrival) lists a node's moves in order. An algorithm that has tried every move
    # of the parent passes the move that led here, so that hopeless ones can be left out.
    moves: Callable[[int, int], Iterable[Move]]

    def __init__(self, scene: Scene, backward: bool = False) -> None:
        self.scene, self.world, self.settings = scene, scene.world, scene.settings
        self.start, self.target = scene.endpoints()
        self.backward = backward

    def reversed(self) -> Self:
        """The same question asked from the target, along moves taken backwards."""
        swapped = replace(self.scene, start=self.target, target=self.start)
        return type(self)(swapped, not self.backward)

    def children(self, node: int, arrival: int = NO_MOVE) -> list[tuple[int, float]]:
        return [(node + move, cost) for move, cost in self.moves(node, arrival)]

    def children_via(self, parent: int, node: int) -> list[tuple[int, float]]:
        """All the children that an explanation of this expansion has to account for."""
        return self.children(node)

    def prepare(self) -> Iterator[None]:
        """Build whatever `moves` needs, pausing often so that a window stays live."""
        return iter(())

    def fill_in(self, path: list[int]) -> list[int]:
        """A path with any nodes that its moves skip."""
        return path

    def unmarked(self) -> "list[bool] | memoryview":
        """A new set of nodes, as a flag for each: empty at first."""
        size = self.world.size
        return [False] * size if size <= SMALL else sparse_zeros((size,), bool).data

    @abstractmethod
    def estimate(self, nodes: Any) -> Any:
        """The h of any node, or of an array of nodes."""

    @abstractmethod
    def name_rank(self, nodes: Any) -> Any:
        """A number that sorts a node, or an array of nodes, by name."""

    @abstractmethod
    def unreached(self) -> Table:
        """A new table in which every node has ∞."""

    @property
    @abstractmethod
    def equal_costs(self) -> bool:
        """Whether every move costs the same."""

    @property
    @abstractmethod
    def consistent(self) -> bool:
        """Whether h is sure never to fall by more than a move costs, and is 0 at the target."""
