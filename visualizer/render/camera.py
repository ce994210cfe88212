"""Which part of a world is shown. World units are cells on a grid, and y runs downwards."""

from dataclasses import dataclass
from typing import Any, Self

from visualizer.render.geometry import Box, Point


@dataclass(frozen=True)
class Camera:
    x: float  # the point in the middle of the area
    y: float
    zoom: float  # points per world unit

    @classmethod
    def fitting(cls, bounds: Box, area: Box, margin: float, closest: float) -> Self:
        room = area.inset(margin)
        across = max(room.width, 1) / bounds.width if bounds.width else closest
        down = max(room.height, 1) / bounds.height if bounds.height else closest
        return cls(*bounds.centre, min(across, down, closest))

    def to_screen(self, area: Box, x: Any, y: Any) -> tuple[Any, Any]:
        """Of two numbers, or of two arrays."""
        middle_x, middle_y = area.centre
        return middle_x + (x - self.x) * self.zoom, middle_y + (y - self.y) * self.zoom

    def to_world(self, area: Box, point: Point) -> Point:
        middle_x, middle_y = area.centre
        return self.x + (point[0] - middle_x) / self.zoom, self.y + (
            point[1] - middle_y
        ) / self.zoom

    def visible(self, area: Box) -> Box:
        left, top = self.to_world(area, (area.x, area.y))
        return Box(left, top, area.width / self.zoom, area.height / self.zoom)

    def zoomed(self, area: Box, point: Point, zoom: float) -> "Camera":
        """At another zoom, with the same place under that point."""
        x, y = self.to_world(area, point)
        share = self.zoom / zoom
        return Camera(x + (self.x - x) * share, y + (self.y - y) * share, zoom)

    def panned(self, across: float, down: float) -> "Camera":
        return Camera(self.x - across / self.zoom, self.y - down / self.zoom, self.zoom)
