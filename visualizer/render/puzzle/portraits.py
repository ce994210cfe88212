"""A puzzle's states as pictures, from their cells and the puzzle's look alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from visualizer.render.puzzle.boards import Chess, Sudoku, Tiles
from visualizer.render.puzzle.drawing import Drawing, Subject, TextCard
from visualizer.render.puzzle.things import Jugs, Pegs, River
from visualizer.render.puzzle.tour import Tour
from visualizer.world.puzzle import Cells, Puzzle

_LOOKS: dict[str, type[Drawing]] = {
    "tiles": Tiles,
    "sudoku": Sudoku,
    "chess": Chess,
    "jugs": Jugs,
    "pegs": Pegs,
    "river": River,
    "tour": Tour,
}


class Portraits:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        # These are no methods, since a cycle would keep every state of an outdated search.
        self.drawing = partial(_drawing, puzzle, lru_cache(maxsize=1024)(puzzle.cells))
        self.actions = lru_cache(maxsize=256)(partial(_actions, puzzle))
        self.of = lru_cache(maxsize=512)(self.drawing)
        self.start = self.of(0)

    @property
    def aspect(self) -> float:
        """Of the room that each state gets."""
        return min(max(self.start.aspect, 0.7), 3)


def _drawing(
    puzzle: Puzzle,
    cells_of: Callable[[int], Cells | None],
    node: int,
    parent: int | None = None,
    abandoned: int | None = None,
    route: Sequence[int] = (),
) -> Drawing:
    if not any(cells := cells_of(node) or []):
        return TextCard(Subject([], [], text=puzzle.text(puzzle.states[node])))
    others = (None if other is None else cells_of(other) for other in (parent, abandoned))
    subject = Subject(
        cells, cells_of(0) or [], next(others), next(others), "", puzzle.on_map, route
    )
    drawing = _LOOKS[puzzle.rules.look](subject)
    return drawing if drawing.fits else Tiles(subject)


def _actions(puzzle: Puzzle, node: int) -> dict[int, tuple[float, str]]:
    """The cost and the name of the cheapest move to each child."""
    dearest_first = sorted(puzzle.moves(node), key=lambda move: move[1])[::-1]
    return {
        child: (
            cost,
            "" if action is None else " ".join(puzzle.calling(str, action).split()),
        )
        for child, cost, action in dearest_first
    }
