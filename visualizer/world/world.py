"""What every kind of world answers for itself."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NoReturn, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.world.arrays import Ints
from visualizer.world.coordinates import XY, read_xy
from visualizer.world.derived import Deriving
from visualizer.world.estimating.distances import Distance
from visualizer.world.estimating.estimates import Estimate, Nothing
from visualizer.world.estimating.tables import Tables

_NO_XY = "this {} has no coordinates, so its places cannot be given as x,y"


class World(Deriving, ABC):
    """It never changes: an edit makes a new one. Its nodes are the numbers below `size`."""

    kind: ClassVar[str]  # names its problem, its view and its part of a scene file
    place_form: ClassVar[str]  # how a node is given on the command line
    is_partial: ClassVar[bool] = False  # it is only as much of a map as a log has shown
    needs_targets: ClassVar[bool] = True  # else it has a goal test of its own
    xy: bool = False  # people give and read its places as x,y
    radius: float = 0.0  # of the robot that moves in it

    @property
    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def key(self, node: int) -> Hashable:
        """A node as programs see it."""

    @property
    def key_of(self) -> Callable[[int], Hashable]:
        """`key`, as quick to call as it can be."""
        return self.key

    def keys(self, nodes: list[int]) -> list[Hashable]:
        return list(map(self.key, nodes))

    @abstractmethod
    def label(self, node: int) -> str:
        """A node as people see it."""

    def for_json(self, node: int) -> object:
        return self.label(node)

    def address(self, node: int) -> object:
        """What a scene file says for the node, and `find` reads."""
        return self.label(node)

    def short_label(self, node: int) -> str:
        """For where `label` does not fit."""
        return self.label(node)

    def fields(self, node: int) -> dict[str, object]:
        """A node as the columns of a table."""
        return {"node": self.for_json(node)}

    def named_nodes(self) -> Mapping[str, int]:
        """The nodes that a person gave a name to."""
        return {}

    def given_names(self) -> Iterable[str]:
        return self.named_nodes()

    @abstractmethod
    def find(self, place: object) -> int:
        """The node that a person or a program means, or an InputError."""

    def locate(self, place: object) -> int:
        """As `find`, but two numbers are x and y if that is how people give its places."""
        return self.node_at(point) if self.xy and (point := read_xy(place)) else self.find(place)

    def node_at(self, point: XY) -> int:
        raise InputError(_NO_XY.format(self.kind))

    def xy_of(self, node: int) -> XY:
        raise InputError(_NO_XY.format(self.kind))

    @property
    def axes(self) -> tuple[str, str] | None:
        """What x and y are called, where they say more than a node's `fields`."""
        return None

    def in_units(self, xy: bool | None = None, radius: float | None = None) -> Self:
        """This world with places as x,y, or for a robot of that radius. None changes nothing."""
        if xy:
            raise InputError(_NO_XY.format(self.kind))
        if radius:
            raise InputError(f"a radius needs a grid, and this is a {self.kind}")
        return self

    def why_closed(self, node: int) -> str | None:
        """What a node is, if it cannot be entered."""
        return None

    def posed(
        self, start: object, targets: Sequence[object]
    ) -> tuple[Self, int | None, tuple[int, ...]]:
        """The world, start and targets for endpoints as people give them; None gives none."""

        def find(end: str, place: object) -> int:
            try:
                return self.locate(place)
            except InputError as error:
                raise InputError(f"{end}: {error}") from None

        node = None if start is None else find("start", start)
        return self, node, tuple(dict.fromkeys(find("target", place) for place in targets))

    @property
    def why_impossible(self) -> str | None:
        """Why no goal can be reached, if that is known without a search."""
        return None

    @property
    def can_go_back(self) -> bool:
        """Whether it can be searched from its goals."""
        return True

    def guesses(self) -> Mapping[str, Callable[[Any], float]]:
        """Heuristics of its own, as functions of a node's `key`. The default comes first."""
        return {}

    def as_guess(self, function: Callable[..., float]) -> Callable[[Any], float]:
        """A caller's h, as a function of a node's `key`."""
        return function

    def blame(self, error: BaseException) -> NoReturn:
        """Pass on an error that a caller's function raised."""
        raise error

    def can_enter(self, node: int) -> bool:
        return True

    def with_ends_named(self, start: int, targets: tuple[int, ...]) -> Self:
        """This world after its endpoints have moved."""
        return self

    def settings_used(self, moves: int) -> set[str]:
        """The settings that decide a node's children here."""
        return set()

    def table_names(self) -> Iterable[str]:
        """Of its tables of h, whatever targets they are for. The default comes first."""
        return ()

    def tables_for(self, targets: tuple[int, ...]) -> tuple[Tables, set[int]]:
        """The tables of h written for some of these targets, and the targets they leave out."""
        return {}, set()

    def idle_table_targets(self, targets: tuple[int, ...]) -> tuple[int, ...]:
        """The targets that a table of h was written for, if it is of no use for these."""
        return ()

    @property
    def has_coordinates(self) -> bool:
        """Whether a distance between two nodes says anything of the cost between them."""
        return False

    @property
    def is_symmetric(self) -> bool:
        """Whether every move can be made backwards, at the same cost."""
        return False

    def usual_distance(self, moves: int) -> str:
        """The name of the heuristic that never overestimates here."""
        return "zero"

    def distance_to(self, targets: tuple[int, ...], measure: Distance, scale: float) -> Estimate:
        """How far each node is from the nearest target, as a cost times `scale`."""
        return Nothing()

    @property
    def has_scale(self) -> bool:
        return False

    def metres(self, path: Ints) -> float | None:
        """The length of a path, if the world has a scale."""
        return None

    def outermost(self) -> Ints:
        """Nodes among which h has its highest value."""
        return np.arange(self.size)

    def joined(self, node: int | None, backward: bool = False) -> Ints:
        """The nodes known to be reachable from a node (or to reach it); for None, the most."""
        return np.array([node or 0])

    def places_for_ends(self, node: int | None, backward: bool = False) -> Ints:
        """Those of the `joined` nodes that suit an endpoint."""
        return self.joined(node, backward)

    def farthest(self, nodes: Ints, origin: int) -> int:
        """Of some `joined` nodes, which come nearest first where there are no coordinates."""
        return int(nodes[-1])

    @property
    def contents(self) -> tuple[object, ...]:
        """Equal for two worlds if no edit parts them."""
        return (self,)

    @property
    def bulk(self) -> tuple[Ints, ...]:
        """The arrays that can be large enough to count, when many versions are kept."""
        return ()

    @property
    def is_slow_to_write(self) -> bool:
        return False

    def for_keeping(self) -> Self:
        """This world without derived tables that are many times its own size."""
        return self

    def for_sending(self) -> Self:
        """This world without derived tables, or anything that another process cannot rebuild."""
        twin = copy.copy(self)
        vars(twin).pop("_derived", None)
        return twin
