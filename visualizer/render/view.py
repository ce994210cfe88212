"""What a view is given, and what it offers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.true_costs.distance_field import DistanceField
from visualizer.search.walking.moment import Moment
from visualizer.world.arrays import Ints
from visualizer.world.nearest import Nearest
from visualizer.world.scene import Scene

ViewName = Literal["grid", "graph", "state", "tree"]
Overlay = Literal["h", "g", "order", "overestimates", "distance"]


class Itinerary(NamedTuple):
    """What a map shows of a search that has to visit every target."""

    route: Ints
    visited: tuple[int, ...]
    states: NDArray[np.uint8]  # of each place, with the same targets left as the route has
    note: str


@dataclass(frozen=True)
class Picture:
    """Everything that one board shows."""

    scene: Scene
    snapshot: Snapshot | None = None  # None while there is no search, or it has no step yet
    overlay: Overlay | None = None
    best_path: Ints | None = None  # drawn under the search's own path
    marked: int | None = None  # the node that the pointer is on, here or in a list
    is_stale: bool = False  # the snapshot is of the map before an edit
    move: int | None = None  # of the solution, while that plays
    itinerary: Itinerary | None = None  # in place of the snapshot
    paths: tuple[Ints, ...] = ()  # of a comparison's panes, laid over each other
    field: DistanceField | None = None  # for the distance overlay, once it is worked out
    nearest: Nearest | None = None  # marked at the end of a search that finds no path
    walk: Moment | None = None  # in place of the snapshot


class View(Protocol):
    """One way to draw a picture. It may keep caches, so each board has its own."""

    is_map: bool = False  # it shows the scene's own nodes, whatever is searched

    def fit(self, picture: Picture, area: Box) -> Camera:
        """The camera that shows it all. Cheap enough for every frame."""

    def closest(self, picture: Picture) -> float:
        """The largest useful zoom."""

    def draw(self, canvas: Canvas, area: Box, camera: Camera, picture: Picture) -> None:
        """Draw over the ground, which the caller has filled and clipped to the area."""

    def node_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        """The scene's node under a point."""

    def close_up(self, picture: Picture, node: int) -> Camera | None:
        """The camera on that node at which its values can be read, if it has one place."""
        return None

    def entry_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        """The entry under a point, in a view that draws each entry apart."""
        return None
