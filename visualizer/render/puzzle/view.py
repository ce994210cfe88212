"""The selected state, large, with its children; and at the end, the solution."""

from visualizer.explain.narration import Story
from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.faults import shown_faults
from visualizer.render.fonts import BODY
from visualizer.render.geometry import Box, Point
from visualizer.render.puzzle import puzzle_of
from visualizer.render.puzzle.drawing import Cell
from visualizer.render.puzzle.family import FamilyPage, StartPage
from visualizer.render.puzzle.faults import draw_faults
from visualizer.render.puzzle.filmstrip import FilmPage
from visualizer.render.puzzle.page import StatePage
from visualizer.render.puzzle.playing import solution_of
from visualizer.render.puzzle.portraits import Portraits
from visualizer.render.view import Picture, View
from visualizer.search.record.snapshot import Snapshot
from visualizer.world.puzzle import Puzzle


class StateView(View):
    """It always fills its area, so the camera has no say."""

    def __init__(self) -> None:
        self._portraits: Portraits | None = None
        self._story: Story | None = None
        self._page: StatePage | None = None
        self._shown: object = None

    def fit(self, picture: Picture, area: Box) -> Camera:
        return Camera(0, 0, 1)

    def closest(self, picture: Picture) -> float:
        return 1

    def draw(self, canvas: Canvas, area: Box, camera: Camera, picture: Picture) -> None:
        if page := self.page(picture, area):
            page.draw(canvas, picture.marked)
            if picture.best_path is not None and not isinstance(page, FilmPage):
                page.underline(canvas, picture.best_path)
            if picture.snapshot and (faults := shown_faults(picture)):
                draw_faults(canvas, area, page, faults, picture.snapshot.trace.problem)
        else:
            words = "The states appear here once there is a search"
            canvas.text(words, area.centre, BODY, canvas.theme.muted, "centre")

    def node_at(self, picture: Picture, area: Box, camera: Camera, point: Point) -> int | None:
        page = self.page(picture, area)
        cards = [page.large, *page.cards] if page else []
        return next((card.node for card in cards if card.box.contains(point)), None)

    def cell_at(self, picture: Picture, area: Box, point: Point) -> tuple[int, Cell] | None:
        """The state of the large picture, and which of its `Puzzle.cells` is under a point."""
        if not (page := self.page(picture, area)):
            return None
        cell = page.large.drawing.cell_at(page.large.picture, point)
        return cell and (page.large.node, cell)

    def cell_box(self, picture: Picture, area: Box, cell: Cell) -> Box | None:
        """Where that cell of the large picture is drawn."""
        if not (page := self.page(picture, area)):
            return None
        drawing = page.large.drawing
        places = drawing.places(drawing.frame(page.large.picture))
        return next((box for box, each in places if each == cell), None)

    def page(self, picture: Picture, area: Box) -> StatePage | None:
        snapshot = picture.snapshot
        if not (puzzle := _puzzle_in(picture)):
            return None
        if not (self._portraits and self._portraits.puzzle is puzzle):
            self._portraits = Portraits(puzzle)
        moment = snapshot and (snapshot.history, snapshot.step, snapshot.progress, snapshot.is_last)
        if self._shown != (now := (puzzle, moment, picture.move, picture.best_path is None, area)):
            self._page = self._lay_out(area, self._portraits, picture)
            self._shown = now
        return self._page

    def _lay_out(self, area: Box, portraits: Portraits, picture: Picture) -> StatePage:
        if (snapshot := picture.snapshot) is None:
            return StartPage(area, portraits, None)
        if (route := solution_of(picture)) is not None:
            return FilmPage(area, portraits, snapshot.trace, route, picture.move)
        history, story = snapshot.history, self._story
        if snapshot.progress and not snapshot.progress.taken:
            snapshot = Snapshot(history, max(snapshot.step - 1, 1))
        if not (story and story.history is history and story.step == snapshot.step):
            story = self._story = Story(history, snapshot.step)
        if story.selected is None:
            return StartPage(area, portraits, snapshot)
        return FamilyPage(area, portraits, snapshot, story, story.selected)


def _puzzle_in(picture: Picture) -> Puzzle | None:
    """Without a search only a bundled one is shown: to ask any other would run a user's code."""
    if picture.snapshot:
        return puzzle_of(picture.snapshot.trace)
    world = picture.scene.world
    return world if isinstance(world, Puzzle) and world.bundled else None
