"""A view cropped to what it draws."""

from collections.abc import Iterable

from visualizer.render.canvas import Canvas
from visualizer.render.export.extent import ExtentCanvas
from visualizer.render.geometry import Box
from visualizer.render.view import Picture, View

_MARGIN = 14


class Board:
    def __init__(self, view: View, room: Box, pictures: Iterable[Picture]) -> None:
        """As large as the room allows, and cropped so that each of the pictures is whole."""
        self._view, self._room, ruler = view, room, ExtentCanvas(1)
        for picture in pictures:
            camera = view.fit(picture, room)
            view.draw(ruler, room, camera, picture)
            self.zoom = camera.zoom
        self.crop = ruler.extent_within(room.inset(-_MARGIN)).inset(-_MARGIN)

    def draw(self, canvas: Canvas, box: Box, picture: Picture) -> None:
        """In the middle of the box, at the size that it was measured at."""
        (x, y), (crop_x, crop_y), room = box.centre, self.crop.centre, self._room
        area = room._replace(x=room.x + x - crop_x, y=room.y + y - crop_y)
        with canvas.clipped(box):
            self._view.draw(canvas, area, self._view.fit(picture, room), picture)
