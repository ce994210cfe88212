"""What every look of a state has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Face, Style
from visualizer.render.geometry import Box, Point, around
from visualizer.render.theme import Colour
from visualizer.world.puzzle import Cells
from visualizer.world.world import World

Cell = tuple[int, int]  # a row and a column of `Puzzle.cells`
SMALLEST_TEXT = 6  # points


@dataclass(frozen=True)
class Subject:
    """A state, and those that it is told apart from."""

    cells: Cells
    start: Cells
    parent: Cells | None = None
    abandoned: Cells | None = None  # the state that the search has just backed out of
    text: str = ""
    on_map: World | None = None
    route: Sequence[int] = ()  # places on that map

    def has_changed(self, row: int, column: int) -> bool:
        parent = self.parent
        return parent is not None and at(parent, row, column) != at(self.cells, row, column)


def at(cells: Cells | None, row: int, column: int) -> str:
    return cells[row][column] if cells and row < len(cells) and column < len(cells[row]) else ""


class Drawing(ABC):
    def __init__(self, subject: Subject) -> None:
        self.subject, self.cells = subject, subject.cells

    @property
    def fits(self) -> bool:
        """Whether the cells are of the kind that this look shows."""
        return True

    @property
    @abstractmethod
    def aspect(self) -> float:
        """Its width for a height of 1."""

    @property
    def is_dense(self) -> bool:
        """Whether it needs all the room that it can get."""
        return False

    @abstractmethod
    def paint(self, canvas: Canvas, box: Box) -> None:
        """In a box of its own shape."""

    def places(self, box: Box) -> Iterator[tuple[Box, Cell]]:
        """Where its cells are in such a box."""
        return iter(())

    def frame(self, room: Box) -> Box:
        height = max(min(room.height, room.width / self.aspect), 1)
        return around(room.centre, height * self.aspect, height)

    def draw(self, canvas: Canvas, room: Box) -> None:
        self.paint(canvas, self.frame(room))

    def cell_at(self, room: Box, point: Point) -> Cell | None:
        places = self.places(self.frame(room))
        return next((cell for box, cell in places if box.contains(point)), None)


def write(
    canvas: Canvas, text: str, box: Box, size: float, colour: Colour, face: Face = "bold"
) -> None:
    """In the middle of the box, smaller or cut short if it must be. Too small, it is left out."""
    if int(size) < SMALLEST_TEXT:
        return
    style = Style(int(size), face)
    if (width := canvas.fonts.width(text, style)) > box.width:
        style = Style(max(int(size * box.width / width), SMALLEST_TEXT), face)
        text = canvas.fonts.shortened(text, style, box.width + 1)
    canvas.text(text, box.centre, style, colour, "centre")


class TextCard(Drawing):
    """A state that has no cells."""

    aspect = 1.7

    def paint(self, canvas: Canvas, box: Box) -> None:
        theme, text = canvas.theme, self.subject.text[:400]
        canvas.box(box, theme.paper, min(box.height / 10, 8))
        inner = box.inset(box.height / 14)
        roomy = (inner.width * inner.height / (len(text) + 2)) ** 0.5
        longest = max(map(len, text.split()), default=1)
        size = min(roomy, box.height / 3, inner.width / min(longest, 20) * 1.5)
        style = Style(max(int(size), 8), "medium")
        pitch = style.size * 1.25
        lines = canvas.fonts.fitted(text, style, inner.width, max(int(inner.height / pitch), 1))
        x, y = box.centre
        for number, line in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * pitch
            canvas.text(line, (x, y + down), style, theme.ink, "centre")
