"""How the nodes of each kind of world look to a user's function."""

import reprlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from operator import index
from typing import Any

from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.puzzle import Puzzle
from visualizer.world.world import World


class NotANode(ValueError):
    def __str__(self) -> str:
        return f"{reprlib.repr(self.args[0])} is not a node of this map"


class NotAState(NotANode):
    def __str__(self) -> str:
        return f"{reprlib.repr(self.args[0])} is not a state that neighbors has given"


class Translation:
    """`shown` and `number` are plain functions, since the user's search calls them at each step."""

    shown: Callable[[int], Hashable]  # our node as theirs
    number: Callable[[Any], int]  # and back

    def __init__(self, world: World) -> None:
        self._world = world

    def move_name(self, node: int, child: int) -> str:
        return f"{self._world.label(node)}->{self._world.label(child)}"

    def between(self, here: int, there: int) -> Sequence[int]:
        """The nodes that a path passes after one of its corners, up to and with the next."""
        return [there]


class _Cells(Translation):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid
        rows, columns, cells = grid.rows, grid.columns, grid.passable.reshape(-1).data

        def number(cell: Any) -> int:
            try:
                row, column = cell
                node = index(row * columns + column)
                if 0 <= row < rows and 0 <= column < columns and cells[node]:
                    return node
            except (TypeError, ValueError):
                pass
            raise NotANode(cell)

        self.shown, self.number = columns.__rdivmod__, number

    def _offset(self, here: int, there: int) -> tuple[int, int]:
        (row, column), (to_row, to_column) = self._grid.cell(here), self._grid.cell(there)
        return to_row - row, to_column - column

    def move_name(self, node: int, child: int) -> str:
        down, across = self._offset(node, child)
        return (("", "south", "north")[down] + ("", "east", "west")[across]).capitalize()

    def between(self, here: int, there: int) -> Sequence[int]:
        """A path may leave out the cells along a row, a column or a diagonal."""
        down, across = map(abs, self._offset(here, there))
        if here != there and (not down or not across or down == across):
            step = (there - here) // max(down, across)
            return range(here + step, there + step, step)
        return [there]


class _Names(Translation):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.shown = graph.names.__getitem__
        self.number = _numbering(graph.named_nodes(), NotANode)


class _States(Translation):
    """Only `neighbors` numbers them, so a replay of its calls numbers them alike."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.shown, self.number = puzzle.key_of, _numbering(puzzle.numbers, NotAState)


def _numbering(numbers: Mapping[Any, int], error: type[NotANode]) -> Callable[[Any], int]:
    def number(node: Any) -> int:
        try:
            return numbers[node]
        except (KeyError, TypeError):
            raise error(node) from None

    return number


_TRANSLATIONS: dict[str, Callable[[Any], Translation]] = {
    "grid": _Cells,
    "graph": _Names,
    "puzzle": _States,
}


def translation_of(world: World) -> Translation:
    return _TRANSLATIONS[world.kind](world)
