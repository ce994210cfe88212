"""A grid and a search on it, drawn in characters."""

import math
import shutil
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from visualizer.cli import terminal
from visualizer.cli.text.room_board import has_space, walled
from visualizer.formats.grids.characters import to_rows
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk
from visualizer.world.arrays import Ints
from visualizer.world.grid import WALL, Grid
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from rich.text import Text

_MOST_LINES, _WIDTH_IN_A_FILE = 110, 200
_COSTS = np.frombuffer(b"#.23456789", np.uint8)
_SHADES = np.frombuffer(b".:#", np.uint8)
_STATES = np.frombuffer(b" +-+-,", np.uint8)  # in the order of `State`
_STYLES = {r"[.:,]+": "dim", r"\++": "yellow", "-+": "blue", r"\*+": "bold red", "[ST]": "reverse"}


class TextBoard:
    """If the grid is too large for the space, each character stands for a block of cells."""

    def __init__(
        self, grid: Grid, scene: Scene, trace: Trace | Walk, lines: int, width: int
    ) -> None:
        self._scene, self._trace = scene, trace
        self._grid = grid
        self._down = self._across = 1
        self._space = lines, width
        self._hides_walls = grid.thin_walls is not None and not has_space(grid, lines, width)
        rows, columns = grid.known_part
        if len(rows) > lines or len(columns) > width:
            # A character is about twice as tall as it is wide.
            self._across = math.ceil(max(len(columns) / width, len(rows) / lines / 2))
            self._down = 2 * self._across
        self._shown = _covering(rows, self._down), _covering(columns, self._across)
        self._ground = self._cells() if self._down == 1 else self._blocks()

    @property
    def scale_note(self) -> str:
        notes = [f"One character is {self._down}×{self._across} cells."] * (self._down > 1)
        if tuple(map(len, self._grid.known_part)) != self._grid.cells.shape:
            notes.append("The unknown space around it is left out.")
        return " ".join(notes + ["The walls between rooms do not fit."] * self._hides_walls)

    def mark(self, node: int, character: str) -> None:
        row, column = self._grid.cell(node)
        self._ground[row // self._down, column // self._across] = ord(character)

    def _cells(self) -> NDArray[np.uint8]:
        grid = self._grid
        digits = np.rint(grid.cost_table).clip(1, 9).astype(int)
        digits[WALL] = WALL
        ground: NDArray[np.uint8] = _COSTS[digits][grid.cells]
        ground[grid.passable != grid.cells] = ord(":")
        for node, name in grid.names.items():
            if len(name) == 1 and name.isascii() and name.isalpha() and name not in "ST":
                ground.flat[node] = ord(name)
        return ground

    def _blocks(self) -> NDArray[np.uint8]:
        walls: Ints = (self._grid.passable == WALL).view(np.uint8)
        areas = np.ones((1, 1))
        for axis, step in (1, self._across), (0, self._down):
            firsts = np.arange(0, length := walls.shape[axis], step)
            walls = np.add.reduceat(walls, firsts, axis, np.int32)
            areas = areas * np.expand_dims(np.diff(firsts, append=length), 1 - axis)
        return _SHADES[np.digitize(walls / areas, [0.25, 0.75])]

    def show(self) -> None:
        if terminal.is_interactive():
            from rich.console import Console

            Console().print(coloured(self.draw()))
        else:
            terminal.say(self.draw())
        terminal.say(self.scale_note + "\n" if self.scale_note else "")

    def draw(self, snapshot: Snapshot | None = None) -> str:
        """The path on the map; with a snapshot, the opened and closed cells at that step too."""
        grid, picture = self._grid, self._ground.copy()
        if snapshot is not None and snapshot.trace.problem.names is grid:
            sampled = slice(None, None, self._down), slice(None, None, self._across)
            states = snapshot.states((grid.rows, grid.columns), *sampled)
            picture = np.where(states, _STATES[states], picture)
        path = self._path_cells() if snapshot is None or snapshot.is_last else []
        targets = list(self._scene.targets)
        if snapshot is not None and snapshot.trace.problem.names is not grid:  # a tour
            path = snapshot.trace.problem.places(snapshot.path.tolist())
            targets = list(set(targets) - set(path))
        for nodes, mark in (path, "*"), (self._scene.ends[:1], "S"), (targets, "T"):
            rows, columns = np.divmod(np.array(nodes, int), grid.columns)
            picture[rows // self._down, columns // self._across] = ord(mark)
        if grid.thin_walls is not None and not self._hides_walls:
            return "\n".join(to_rows(walled(picture, grid.thin_walls, *self._space)))
        return "\n".join(to_rows(np.ascontiguousarray(picture[self._shown])))

    def _path_cells(self) -> list[int]:
        nodes, grid = list(self._trace.path_places), self._grid
        if not nodes:
            return nodes
        # A path at any angle lists only its corners.
        corners = np.array(np.divmod(nodes, grid.columns))
        reached = np.abs(np.diff(corners, prepend=corners[:, :1])).max(axis=0).cumsum()
        rows, columns = (np.interp(np.arange(reached[-1] + 1), reached, axis) for axis in corners)
        return list((rows.round() * grid.columns + columns.round()).astype(int))


def _covering(cells: range, block: int) -> slice:
    return slice(cells.start // block, math.ceil(cells.stop / block))


def printable_space() -> tuple[int, int]:
    """The lines and the width that a printed board may take."""
    is_live = terminal.is_interactive()
    return _MOST_LINES, shutil.get_terminal_size().columns if is_live else _WIDTH_IN_A_FILE


def coloured(board: str) -> "Text":
    from rich.text import Text

    text = Text(board)
    for pattern, style in _STYLES.items():
        text.highlight_regex(pattern, style)
    return text


_BOARDS: dict[str, Callable[..., TextBoard]] = {"grid": TextBoard}


def text_board(scene: Scene, trace: Trace | Walk, lines: int, width: int) -> TextBoard | None:
    """If this kind of world can be drawn in characters."""
    board = _BOARDS.get(scene.world.kind)
    return board(scene.world, scene, trace, lines, width) if board else None
