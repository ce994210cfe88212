"""One search's board at one size: its shapes at each step, and where a reader can tap a node."""

from collections.abc import Iterable, Iterator

from visualizer.render.export.fitted_view import FittedView
from visualizer.render.geometry import Box, around
from visualizer.render.lesson.page_canvas import PageCanvas
from visualizer.render.lesson.reel import Reel
from visualizer.render.puzzle import puzzle_of
from visualizer.render.puzzle.view import StateView
from visualizer.render.theme import Theme
from visualizer.render.tree.view import TreeView
from visualizer.render.view import Picture, ViewName
from visualizer.render.views import make_view
from visualizer.search.record.snapshot import Opening

_SCALE = 2.0  # text is measured as on a sharp screen
_PLAIN_CELLS_BELOW = 20  # points a cell; smaller ones have no text, and are one picture
_FINGER, _LEAST_TAPPED = 44, 8  # points


class LessonBoard:
    def __init__(self, name: ViewName, room: Box, pictures: list[Picture], theme: Theme) -> None:
        """It is sized for those pictures, of which the last is the end of the search."""
        view = make_view(name)
        if name == "tree":
            self._fitted = FittedView.shrunk(view, room, pictures)
        elif name == "state":
            self._fitted = FittedView(view, room, room)
        else:
            self._fitted = FittedView.cropped(view, room, pictures[-1], _SCALE)
        self._cell = cell = self._fitted.zoom(pictures[-1]) if name == "grid" else None
        scale = _SCALE
        self.is_plain = cell is not None and cell < _PLAIN_CELLS_BELOW
        if cell and self.is_plain:  # whole pixels to a cell, so that all walls are equally thick
            scale = round(cell * 1.5) / cell if cell > 0.5 else 1.25
        self._canvas = PageCanvas(theme, scale)
        self._shapes, self._spots = Reel(), Reel()
        self.shapes_drawn = 0

    def add(self, step: int, picture: Picture, choices: list[Opening]) -> int:
        """Returns about how many characters that adds to the page."""
        self._fitted.draw(self._canvas, self._fitted.crop, picture)
        shapes = self._canvas.take()
        self.shapes_drawn += len(shapes)
        spots = ((node, *map(round, box)) for node, box in self._places(picture, choices))
        return self._shapes.add(step, shapes) + self._spots.add(step, spots)

    def packed(self, steps: Iterable[int]) -> dict[str, object]:
        steps = list(steps)
        return {
            "box": [round(length, 2) for length in self._fitted.crop],
            "shapes": self._shapes.packed(steps),
            "spots": self._spots.packed(steps),
        }

    def _places(self, picture: Picture, choices: list[Opening]) -> Iterator[tuple[int, Box]]:
        """In an order that does not tell which is next."""
        view, room = self._fitted.view, self._fitted.room
        camera, side = view.fit(picture, room), self._cell or _FINGER
        choices, snapshot = sorted(choices, key=lambda choice: choice.node), picture.snapshot
        if isinstance(view, StateView):
            page, nodes = view.page(picture, room), {choice.node for choice in choices}
            cards = [page.large, *page.cards] if page else []
            yield from ((card.node, card.box) for card in cards if card.node in nodes)
        elif isinstance(view, TreeView):
            boxes = view.entry_boxes(picture, room, camera, [each.number for each in choices])
            yield from ((each.node, boxes[each.number]) for each in choices if each.number in boxes)
        elif snapshot and not puzzle_of(snapshot.trace) and side >= _LEAST_TAPPED:
            for node in dict.fromkeys(choice.node for choice in choices):
                if near := view.close_up(picture, node):
                    yield node, around(camera.to_screen(room, near.x, near.y), side, side)
