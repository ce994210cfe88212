"""A path across a grid, as one line with round joints."""

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour
from visualizer.world.arrays import Ints

_MOST_NODES, _MOST_CORNERS, _MOST_BOLD = 400_000, 4000, 300
_CASED_BELOW, _CASING = 12, 1  # points a cell, and points on either side
_FINEST = 3  # points; smaller bends are lost in the line's own width


def path_width(zoom: float) -> float:
    return max(zoom * 0.055, 4)


class PathLine:
    """Only its corners are drawn, and only the stretches that are in view."""

    def __init__(self, nodes: Ints, columns: int, area: Box, camera: Camera, scale: float) -> None:
        self._zoom = camera.zoom
        self._stretches: list[list[Point]] = []
        self.is_too_fine = len(nodes) > _MOST_NODES  # to be drawn as a line
        if self.is_too_fine or len(nodes) < 2:
            return
        moves = np.diff(nodes)
        nodes = nodes[np.concatenate([[True], moves[1:] != moves[:-1], [True]])]
        down, across = np.divmod(nodes, columns)
        x, y = camera.to_screen(area, across + 0.5, down + 0.5)
        if camera.zoom < _FINEST:
            along = np.hypot(x[1:] - x[:-1], y[1:] - y[:-1]).cumsum() // _FINEST
            kept = np.append(True, along != np.append(0, along[:-1]))
            kept[-1] = True
            x, y = x[kept], y[kept]
        beyond = np.array([x < area.x, x > area.right, y < area.y, y > area.bottom])
        seen = ~(beyond[:, 1:] & beyond[:, :-1]).any(axis=0)
        self.is_too_fine = int(seen.sum()) > _MOST_CORNERS and camera.zoom < 4
        if not self.is_too_fine:
            # On whole pixels, or straight and slanting stretches would not meet.
            x, y = (np.rint(each * scale) / scale for each in (x, y))
            points = list(zip(x.tolist(), y.tolist(), strict=True))
            changes = np.flatnonzero(np.diff(seen, prepend=False, append=False)).tolist()
            ends = zip(changes[::2], changes[1::2], strict=True)
            self._stretches = [points[first : last + 1] for first, last in ends]

    def draw(self, canvas: Canvas, colour: Colour, width: float, is_cased: bool = True) -> None:
        """Among small cells, a pale edge parts it from the frontier and the walls."""
        layers = [(colour, width)]
        if sum(map(len, self._stretches)) > _MOST_BOLD:  # a maze, which it would bury
            layers = [(colour, min(width, max(self._zoom * 0.6, 2)))]
        elif is_cased and self._zoom < _CASED_BELOW:
            layers.insert(0, (canvas.theme.paper, width + 2 * _CASING))
        for ink, thickness in layers:
            for stretch in self._stretches:
                canvas.line(stretch, ink, thickness)
