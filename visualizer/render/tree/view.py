"""The search tree as it grows. Each opening is a node of it, so a place can occur many times."""

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY
from visualizer.render.geometry import Box, Point, around
from visualizer.render.puzzle import puzzle_of
from visualizer.render.puzzle.portraits import Portraits
from visualizer.render.tree.drawing import TreeDrawing
from visualizer.render.tree.growth import Growth
from visualizer.render.tree.part import Part, span_at
from visualizer.render.view import Picture, View
from visualizer.search.record.snapshot import Snapshot

_FOOT = 20  # points kept for the footnote
_CLOSEST_FIT = 1.4


class TreeView(View):
    def __init__(self) -> None:
        self._part: Part | None = None

    def fit(self, picture: Picture, area: Box) -> Camera:
        if picture.snapshot is None:
            return Camera(0, 0, 1)
        room = Box(area.x, area.y, area.width, area.height - _FOOT)
        camera = Camera.fitting(self._part_at(picture.snapshot).bounds, room, 18, _CLOSEST_FIT)
        return camera.panned(0, -_FOOT / 2)

    def closest(self, picture: Picture) -> float:
        return 2.5

    def draw(self, canvas: Canvas, area: Box, camera: Camera, picture: Picture) -> None:
        if growth := self._growth(picture):
            TreeDrawing(canvas, area, camera, growth).draw()
        else:
            words = "The search tree grows here once there is a search"
            canvas.text(words, area.centre, BODY, canvas.theme.muted, "centre")

    def node_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        entry, snapshot = self.entry_at(picture, area, camera, point), picture.snapshot
        return snapshot.trace.nodes.values.item(entry) if snapshot and entry is not None else None

    def entry_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        if not (growth := self._growth(picture)):
            return None
        part, (x, y) = growth.part, camera.to_world(area, point)
        beside, above = np.abs(part.x - x) - part.widths / 2, np.abs(part.y - y) - part.height / 2
        gaps = np.where(growth.shown, np.maximum(beside, above), np.inf)
        return int(part.openings[gaps.argmin()]) if gaps.min() * camera.zoom <= 3 else None

    def entry_boxes(
        self, picture: Picture, area: Box, camera: Camera, entries: list[int]
    ) -> dict[int, Box]:
        """Where those of the entries are that it shows."""
        if not (growth := self._growth(picture)):
            return {}
        part, zoom = growth.part, camera.zoom
        return {
            part.openings.item(place): around(
                camera.to_screen(area, part.x.item(place), part.y.item(place)),
                part.widths.item(place) * zoom,
                part.height * zoom,
            )
            for place in np.flatnonzero(growth.shown & np.isin(part.openings, entries)).tolist()
        }

    def _growth(self, picture: Picture) -> Growth | None:
        snapshot = picture.snapshot
        return Growth(self._part_at(snapshot), snapshot, picture) if snapshot else None

    def _part_at(self, snapshot: Snapshot) -> Part:
        part, span = self._part, span_at(snapshot.history, snapshot.step)
        if not (part and part.history is snapshot.history and part.span == span):
            puzzle, portraits = puzzle_of(snapshot.trace), part.portraits if part else None
            if not (portraits and portraits.puzzle is puzzle):
                portraits = Portraits(puzzle) if puzzle else None
            part = self._part = Part(snapshot, span, portraits)
        return part
