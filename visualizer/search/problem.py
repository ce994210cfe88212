"""All that an algorithm knows of what it searches: a start, a goal test, children and h."""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Literal, Protocol, Self

from visualizer.errors import InputError
from visualizer.search.log import Log
from visualizer.world.scene import Scene

Children = Iterable[tuple[int, float]]  # each with the cost of the move to it
Again = Literal["none", "cheaper", "any"]  # the further ways to a known node that are opened


class Table(Protocol):
    """A number for each node."""

    def __getitem__(self, node: int, /) -> float: ...
    def __setitem__(self, node: int, value: float, /) -> None: ...


class Names(Protocol):
    """What the nodes are called, by programs and by people."""

    @property
    def size(self) -> int: ...
    def key(self, node: int) -> Hashable: ...
    def keys(self, nodes: list[int]) -> list[Hashable]: ...
    def label(self, node: int) -> str: ...
    def short_label(self, node: int) -> str: ...
    def for_json(self, node: int) -> object: ...
    def given_names(self) -> Iterable[str]: ...


class Problem(ABC):
    """Nodes are numbers: a map's own, or given to states as they are found.

    Costs and h are multiplied by `scale`, which keeps decimals exact.
    """

    start: int
    is_goal: Callable[[int], bool]
    children: Callable[[int], Children]
    h: Table  # valid for the start, and for any node that `children` has given

    names: Names
    heuristic: str  # the name of the h that is really used
    scene: Scene | None = None  # that it was posed from, if any
    most_states: int | None = None  # for a space that may have no end
    scale = 1.0
    backward = False  # its moves are those of a map, taken the other way
    targets: tuple[int, ...] = ()  # the goals, where they can be listed
    preparation = 0.0  # seconds spent on tables that any further search of this map reuses

    # What is known without a search. The guarantees follow from these.
    equal_costs = False
    has_free_moves = True  # some move may cost nothing
    consistent = False  # h never falls by more than a move costs, and is 0 at a goal
    h_is_a_function = False  # somebody's own, of which nothing is known unless it is promised
    can_check_h = False  # it is worth finding every true distance, to see if h is admissible

    @abstractmethod
    def estimate(self, nodes: Any) -> Any:
        """The h of any node, or of an array of nodes."""

    @abstractmethod
    def name_rank(self, nodes: Any) -> Any:
        """A number that sorts a node, or an array of nodes, by name."""

    def table(self, is_brief: bool = False) -> Table:
        """A new table with ∞ for every node. A search that `is_brief` mostly uses little of it."""
        return defaultdict(math.inf.conjugate)  # the quickest way to call for ∞

    def reversed(self) -> Self:
        """The way from the targets back to the start, along moves taken backwards."""
        raise InputError(
            "this problem cannot be searched backwards, since its goals are not listed"
        )

    def prepare(self) -> Iterator[None]:
        """Build whatever `children` needs, pausing often so that a window stays live."""
        return iter(())

    def following(self, log: Log, reached: Table, opens_again: Again) -> Self:
        """This problem for one search, whose log tells where each selected node came from.

        Children that the search would pass over, by what it has `reached` and what it
        `opens_again`, may be left out.
        """
        return self

    def children_after(self, parent: int, node: int) -> Children:
        """All the children of a node that was reached from that parent."""
        return self.children(node)

    def places(self, nodes: list[int]) -> list[int]:
        """Where those nodes are on the map, if a node is more than its place."""
        return nodes

    def action(self, node: int, child: int) -> object:
        """What that move is called, if moves have names."""
        return None

    def fill_in(self, path: list[int]) -> list[int]:
        """A path with any nodes that its moves skip."""
        return path
