"""Choosing a figure's views, its arrangement and its size in pixels."""

import math
from typing import get_args

from visualizer.errors import InputError
from visualizer.render.export.figure import HEADER, LEGEND_ROW, Figure, FigurePane, Side
from visualizer.render.export.finished_search import Finished, FinishedSearch, labels_of
from visualizer.render.export.fitted_view import FittedView
from visualizer.render.export.options import ExportOptions
from visualizer.render.geometry import Box
from visualizer.render.kinds import look_of, overlays_of, view_obstacle
from visualizer.render.legend_keys import legend_keys, shading_keys
from visualizer.render.panel import PANEL_WIDTH
from visualizer.render.panes import arrange
from visualizer.render.theme import Theme
from visualizer.render.view import Overlay, Picture
from visualizer.render.views import make_view
from visualizer.world.scene import Scene

_SLIDE = 1280, 720  # points
_ALONE = 0.85  # a board alone takes less, which makes its text larger on the slide
_STILL_SCALES, _ANIMATION_SCALES = (2.0, 4.0), (1.5, 2.25)  # the usual and the largest
_EVEN_CELLS_BELOW = 20  # points a cell


class FigurePlanner:
    def __init__(self, scene: Scene, options: ExportOptions, animated: bool) -> None:
        if options.overlay not in (None, *get_args(Overlay)):
            names = ", ".join(get_args(Overlay))
            raise InputError(f"the overlay must be one of {names}, not {options.overlay!r}")
        self._scene, self._options, self._animated = scene, options, animated
        # Of one given size, a frame and the still of its step are measured alike, and so are equal.
        is_smaller = animated and not options.size
        self._scale, self._largest_scale = _ANIMATION_SCALES if is_smaller else _STILL_SCALES
        self.view = options.view or look_of(scene.world).natural_view
        if obstacle := view_obstacle(scene, self.view):
            raise InputError(obstacle)
        if options.overlay and options.overlay not in overlays_of(scene, self.view):
            if scene.settings.is_walk:
                raise InputError("a walk has no shading")
            if options.overlay == "distance":
                raise InputError(
                    "distances are shown in the Grid view, for reaching any one target"
                )
            raise InputError(f"the {self.view} view of this search has no shading; the tree has")

    def plain_map(self) -> Figure:
        picture = Picture(self._scene)
        return Figure(
            [FigurePane(self._board(self._room(_ALONE), [picture]), lambda _: picture)], 1, None
        )

    def figure(self, runs: list[Finished], step: int, theme: Theme) -> Figure:
        """Sized for the end of the search as well as that step, so that steps line up."""
        lists, compared = self._options.lists, len(runs) > 1
        room, side, columns = self._room(1 if lists or compared else _ALONE), None, 1
        labels = labels_of(runs)
        pictures = [[run.picture(step), run.picture(len(run))] for run in runs]
        keys = [key for _, last in pictures for key in shading_keys(theme, last, self.view, True)]
        if lists:
            width = max(room.width - PANEL_WIDTH, PANEL_WIDTH)
            room = Box(0, 0, width, room.height - 2 * LEGEND_ROW - (0 if compared else HEADER))
            keys = [
                key for _, last in pictures for key in legend_keys(theme, last, self.view, True)
            ]
            results = [run.result(its) for run, its in zip(runs, labels, strict=True) if compared]
            side = Side(results)
        if compared and self.view == "state":
            columns, room = arrange(len(runs), room, look_of(self._scene.world).aspect, HEADER)
        elif compared:
            shape = FittedView.cropped(
                make_view(self.view), room, pictures[0][-1], self._scale
            ).crop
            columns, room = arrange(len(runs), room, shape.width / shape.height, HEADER)
        panes = [
            FigurePane(
                self._board(room, its_pictures),
                run.picture,
                label,
                _best_cost(run) if lists and not compared else None,
            )
            for run, its_pictures, label in zip(runs, pictures, labels, strict=True)
        ]
        return Figure(panes, columns, side, list(dict.fromkeys(keys)))

    def size_and_scale(self, figure: Figure) -> tuple[tuple[int, int], float]:
        """The size in pixels, and the pixels to a point."""
        if size := self._options.size:
            return size, min(size[0] / figure.width, size[1] / figure.height)
        scale, zoom = self._scale, figure.panes[0].board.zoom(Picture(self._scene))
        if self.view == "grid" and zoom < _EVEN_CELLS_BELOW:
            # A whole number of pixels to a cell, or some walls would be thicker than others.
            even = max(math.floor(zoom * scale + (0.5 if self._animated else 0.8)), 1) / zoom
            scale = even if even <= self._largest_scale else scale
        return (math.ceil(figure.width * scale), math.ceil(figure.height * scale)), scale

    def _room(self, share: float) -> Box:
        """A slide's area, in the shape of the size that was asked for."""
        width, height = self._options.size or _SLIDE
        points = share * math.sqrt(math.prod(_SLIDE) / (width * height))
        return Box(0, 0, width * points, height * points)

    def _board(self, room: Box, pictures: list[Picture]) -> FittedView:
        view = make_view(self.view)
        if self.view == "tree":
            return FittedView.shrunk(view, room, pictures)
        if self.view == "state":
            return FittedView(view, room, room)
        if self.view == "graph" and self._options.size:
            return FittedView(view, room, room)  # the scale is not known yet, so nor are the labels
        return FittedView.cropped(view, room, pictures[-1], self._scale)


def _best_cost(run: Finished) -> float | None:
    is_smoothed = isinstance(run, FinishedSearch) and run.trace.smoothed
    return run.verdict.best_cost if run.verdict and not is_smoothed else None
