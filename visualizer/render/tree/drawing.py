"""One frame of the tree: cards when near, dots when far."""

import numpy as np

from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_true_cost, shown_faults
from visualizer.render.geometry import Box, Point, around
from visualizer.render.graph.looks import (
    AGAIN,
    PLAIN,
    draw_badge,
    draw_footnote,
    strokes,
)
from visualizer.render.graph.raster import Raster, sides
from visualizer.render.theme import Colour, mix
from visualizer.render.tree.cards import NAMED_FROM, draw_badges, draw_card
from visualizer.render.tree.growth import Growth
from visualizer.render.tree.tidy import NO_PARENT
from visualizer.search.true_costs.faults import Faults
from visualizer.world.arrays import Bools, Ints

_CARDS_FROM, _BADGES_FROM = 8, 22  # the height of a card
_MOST_SHAPES = 450


class TreeDrawing:
    def __init__(self, canvas: Canvas, area: Box, camera: Camera, growth: Growth) -> None:
        self.canvas, self.area, self.growth, self.part = canvas, area, growth, growth.part
        self.zoom, self.height = camera.zoom, growth.part.height * camera.zoom
        self.x, self.y = camera.to_screen(area, self.part.x, self.part.y)
        beyond = sides(area.inset(-90 * self.zoom), self.x, self.y)
        parents = self.part.parents
        self.places = np.flatnonzero(growth.shown & (beyond == 0))
        self.linked = growth.shown & (parents != NO_PARENT) & (beyond & beyond[parents] == 0)
        self.has_cards = self.height >= _CARDS_FROM and len(self.places) <= _MOST_SHAPES
        self.dot = min(max(26 * self.zoom, 1.8), 5)

    def draw(self) -> None:
        canvas, growth, theme = self.canvas, self.growth, self.canvas.theme
        crowded = max(len(self.places), self.linked.sum()) > _MOST_SHAPES
        if crowded:
            self._paint_crowd()
        else:
            self._draw_branches()
        self._draw_cuts()
        self._draw_falls()
        width = min(max(4 * self.zoom, 2), 5)
        self._draw_path(growth.on_best_path(), theme.start, width * 1.5 + 1.5)
        self._draw_path(growth.on_path(), theme.path, width)
        if self.has_cards:
            self._draw_cards()
        elif not crowded:
            colours = strokes(theme)
            for place in self.places.tolist():
                canvas.disc(self._centre(place), self.dot, colours[growth.inks.item(place)])
        self._draw_marks()
        if note := "  ·  ".join(filter(None, [growth.footnote(), *self._keys()])):
            draw_footnote(canvas, self.area, note)

    def _centre(self, place: int) -> Point:
        return self.x.item(place), self.y.item(place)

    def _box(self, place: int) -> Box:
        if not self.has_cards:
            return around(self._centre(place), 2 * self.dot, 2 * self.dot)
        return around(self._centre(place), self.part.widths.item(place) * self.zoom, self.height)

    def _branch(self, place: int) -> list[Point]:
        (x, y), (to_x, to_y) = self._centre(self.part.parents.item(place)), self._centre(place)
        half = self.height / 2 - 1 if self.has_cards else 0
        return [(x, y + half), (to_x, to_y - half)]

    def _draw_branches(self) -> None:
        colour, width = strokes(self.canvas.theme)[PLAIN], 1.6 if self.zoom > 0.5 else 1
        for place in np.flatnonzero(self.linked).tolist():
            self.canvas.line(self._branch(place), colour, width)

    def _draw_falls(self) -> None:
        """They are broad, so that they show where a path covers them."""
        theme, places = self.canvas.theme, np.flatnonzero(self.linked)
        width = min(max(12 * self.zoom, 3), 14)
        for place in places[self.growth.inconsistent(places)][:_MOST_SHAPES].tolist():
            self.canvas.line(
                self._branch(place), mix(theme.ground, theme.inconsistent, 0.35), width
            )
            self.canvas.line(self._branch(place), theme.inconsistent, max(width / 4, 1.5))

    def _draw_true_costs(self, faults: Faults) -> None:
        problem, nodes = self.growth.snapshot.trace.problem, self.part.nodes[self.places]
        estimates = (problem.estimate(nodes) / problem.scale).tolist()
        known = faults.places(problem.names, nodes).tolist()
        for place, h, among in zip(self.places.tolist(), estimates, known, strict=True):
            box, size = self._box(place), min(max(round(10 * self.zoom), 8), 13)
            at = box.centre[0], box.bottom + size * 0.4
            draw_true_cost(self.canvas, at, h, faults, among, size, box.width)

    def _draw_cuts(self) -> None:
        """Three dots above each opening whose parent is left out."""
        colour = self.canvas.theme.muted
        for place in self.places[self.part.cut_off[self.places]].tolist():
            box = self._box(place)
            for dot in 1, 2, 3:
                self.canvas.box(around((box.centre[0], box.y - 4 * dot), 2, 2), colour)

    def _draw_path(self, on_it: Bools, colour: Colour, width: float) -> None:
        for place in np.flatnonzero(on_it & self.linked).tolist():
            self.canvas.line(self._branch(place), colour, width)

    def _paint_crowd(self) -> None:
        raster, children = Raster(self.area, self.canvas.scale), np.flatnonzero(self.linked)
        stroke = raster.stroke(self.x, self.y, self.part.parents[children], children)
        raster.paint_lines(stroke, np.full(len(children), PLAIN, np.uint8))
        if not self.has_cards:
            inside: Ints = np.flatnonzero(
                self.growth.shown & (sides(self.area, self.x, self.y) == 0)
            )
            spots = raster.spots(self.x[inside], self.y[inside])
            raster.paint_dots(spots, self.growth.inks[inside], self.dot)
        raster.draw(self.canvas, strokes(self.canvas.theme))

    def _draw_cards(self) -> None:
        growth, places = self.growth, self.places.tolist()
        rows = growth.snapshot.openings(self.part.openings[self.places])
        for place, row in zip(places, rows, strict=True):
            named = self.height >= NAMED_FROM
            draw_card(self.canvas, growth, place, self._box(place), row if named else None)
        for place in places if self.height >= _BADGES_FROM else []:
            draw_badges(self.canvas, growth, place, self._box(place))
        if self.height >= _BADGES_FROM and (faults := shown_faults(growth.picture)):
            self._draw_true_costs(faults)

    def _draw_marks(self) -> None:
        canvas, growth, theme, places = self.canvas, self.growth, self.canvas.theme, self.places
        for place in places[self.part.nodes[places] == growth.picture.marked].tolist():
            ring = self._box(place).inset(-4)
            canvas.box(ring, None, min(9 * self.zoom, 12) + 4, theme.accent, 2.5)
        if self.has_cards and self.height >= NAMED_FROM:
            return
        # However small the others are, the selected one is named.
        for place in places[growth.selected[places]].tolist():
            x, y = self._centre(place)
            canvas.disc((x, y), 5, theme.path, theme.ink, 1.5)
            name = self.part.names[place][:24]
            reach = (14 + 3.3 * len(name)) * (1 if x < self.area.centre[0] else -1)
            draw_badge(canvas, (x + reach, y), name, theme.ink, 11)

    def _keys(self) -> list[str]:
        """What the marks in sight mean."""
        growth, places = self.growth, self.places
        if not self.has_cards or self.height < _BADGES_FROM:
            return ["Zoom in for values" if self.height >= NAMED_FROM else "Zoom in for names"]
        keys = {
            "Numbered in order of selection": growth.order > 0,
            "Struck out: replaced by a later entry": growth.superseded & ~growth.skipped,
            "Struck out: passed over for another entry": growth.skipped,
            f"{AGAIN} reopened": growth.reopened,
        }
        words = growth.snapshot.trace.words
        told = [words(key) for key, meant in keys.items() if meant[places].any()]
        faults = shown_faults(growth.picture)
        return [*told, f"Below each: h / true cost{faults.caveat}"] if faults else told
