"""What the moves of a log are on the map: whether they can be made, and how long they are."""

import math
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from visualizer.search.problem import Problem
from visualizer.search.problems.straight_lines import StraightLines
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.graph import Graph
from visualizer.world.grid import Grid
from visualizer.world.kinds import graph_of, grid_of
from visualizer.world.moves import BIT, DIRECTIONS, legal_moves
from visualizer.world.numbers import DIAGONAL, scaled
from visualizer.world.scene import Scene

_DIAGONALS = sum(BIT[direction] for direction in DIRECTIONS[4:])
_BITS = np.array([[BIT.get((down, across), 0) for across in (-1, 0, 1)] for down in (-1, 0, 1)])


class Measured(NamedTuple):
    """Costs are scaled. Diagonals are counted apart, since an engine has its own √2."""

    straight: Floats
    diagonal: Floats
    is_legal: Bools
    is_jump: Bools

    @property
    def costs(self) -> Floats:
        return self.straight + self.diagonal * DIAGONAL


class MapMoves:
    """On a graph. A move that is no edge costs nothing."""

    width = 0  # in cells
    any_angle = False

    def __init__(self, problem: Problem, scene: Scene) -> None:
        self.problem, self.scene = problem, scene

    def at_any_angle(self) -> Self:
        twin = copy(self)
        twin.any_angle = True
        return twin

    def sides(self, tails: Ints, heads: Ints) -> Ints:
        """How many rows and how many columns each move passes."""
        return np.zeros((2, len(tails)), np.int64)

    def count_shown(self, tails: Ints, heads: Ints) -> int:
        """Whether those moves are a choice from 4 or from 8."""
        return self.scene.settings.moves

    def parallel(self, tail: int, head: int) -> Floats:
        """The costs of all the edges between two nodes; `measure` gives the lowest."""
        tails, heads, costs = graph_of(self.scene).derived(Graph.arcs)
        return scaled(costs[(tails == tail) & (heads == head)], self.problem.scale)

    def measure(self, tails: Ints, heads: Ints) -> Measured:
        graph = graph_of(self.scene)
        firsts, seconds, costs = graph.arcs()
        pairs = np.append(firsts.astype(np.int64) * graph.size + seconds, graph.size**2)
        costs = np.append(scaled(costs, self.problem.scale), 0)
        order = np.lexsort((costs, pairs))
        wanted = tails.astype(np.int64) * graph.size + heads
        found = order[np.searchsorted(pairs[order], wanted)]
        is_legal, none = (pairs[found] == wanted) & (heads >= 0), np.zeros(len(tails))
        return Measured(costs[found] * is_legal, none, is_legal, none > 0)

    def filled_in(self, path: list[int]) -> list[int]:
        return path


class GridMoves(MapMoves):
    """A jump goes diagonally and then straight, or the other way round; or else at any angle."""

    def __init__(self, problem: Problem, scene: Scene) -> None:
        super().__init__(problem, scene)
        self.grid = grid = grid_of(scene)
        self.width, self._cut_corners = grid.columns, scene.settings.cut_corners
        self._masks = legal_moves(grid, 8, self._cut_corners, slice(None), slice(None)).reshape(-1)
        self._terrain = scaled(grid.cost_table, problem.scale)

    def sides(self, tails: Ints, heads: Ints) -> Ints:
        return np.abs(offsets(self.grid, tails, heads))

    def count_shown(self, tails: Ints, heads: Ints) -> int:
        rise, run = sides = self.sides(tails, heads)
        if ((rise == run) & (run > 0)).any():
            return 8
        could_have = sides.max(initial=0) == 1 and (self._masks[tails] & _DIAGONALS).any()
        return 4 if could_have else super().count_shown(tails, heads)

    def parallel(self, tail: int, head: int) -> Floats:
        return np.zeros(0)

    def measure(self, tails: Ints, heads: Ints) -> Measured:
        inside = (tails >= 0) & (heads >= 0)
        down, across = offsets(self.grid, tails, heads) * inside
        is_jump = np.maximum(abs(down), abs(across)) > 1
        is_legal = self._masks[tails] & _BITS[np.sign(down) + 1, np.sign(across) + 1] > 0
        costs = self._entering(heads)
        diagonal = costs * (down * across != 0)
        straight = costs - diagonal
        for row in np.flatnonzero(is_jump).tolist():
            straight[row], diagonal[row], is_legal[row] = self._jump(tails[row], heads[row])
        return Measured(straight, diagonal, is_legal, is_jump)

    def filled_in(self, path: list[int]) -> list[int]:
        if self.any_angle:
            return path
        cells = path[:1]
        for head in path[1:]:
            cells += self.cells_to(cells[-1], head)[0].tolist()
        return cells

    def cells_to(self, tail: int, head: int) -> tuple[Ints, Bools]:
        """The cells that a jump enters, and whether it may enter each."""
        down, across = offsets(self.grid, np.array(tail), np.array(head)).tolist()
        count, diagonals = max(abs(down), abs(across)), min(abs(down), abs(across))
        slant = np.sign([down, across])
        along = slant * [abs(down) == count, abs(across) == count]
        steps = np.repeat([slant, along], [diagonals, count - diagonals], axis=0)
        for way in steps, steps[::-1]:
            cells = tail + np.append(0, (way @ [self.grid.columns, 1]).cumsum())
            is_legal = self._masks[cells[:-1]] & _BITS[way[:, 0] + 1, way[:, 1] + 1] > 0
            if is_legal.all():
                break
        return cells[1:], is_legal

    def _jump(self, tail: int, head: int) -> tuple[float, float, bool]:
        (row, column), (end_row, end_column) = self.grid.cell(tail), self.grid.cell(head)
        rise, run = abs(end_row - row), abs(end_column - column)
        if self.any_angle:
            is_clear = self._lines.entered(int(tail), int(head)) is not None
            return math.hypot(rise, run) * self.problem.scale, 0, is_clear
        if not (self.grid.has_terrain or (rise and run and rise != run)):  # the usual jump
            step = (head - tail) // max(rise, run)
            bit = BIT[
                (end_row > row) - (end_row < row), (end_column > column) - (end_column < column)
            ]
            may_go = self._masks[tail + step * np.arange(max(rise, run))] & bit
            return abs(rise - run), min(rise, run), bool(may_go.all())
        cells, is_legal = self.cells_to(tail, head)
        is_diagonal = offsets(self.grid, np.append(tail, cells[:-1]), cells).all(axis=0)
        costs = self._entering(cells)
        return costs[~is_diagonal].sum(), costs[is_diagonal].sum(), bool(is_legal.all())

    def _entering(self, cells: Ints) -> Floats:
        """A wall is priced as floor."""
        return np.asarray(self._terrain[self.grid.cells.reshape(-1)[cells].clip(min=1)])

    @cached_property
    def _lines(self) -> StraightLines:
        return StraightLines(self.grid, self._cut_corners)


def offsets(grid: Grid, tails: Ints, heads: Ints) -> Ints:
    """The rows down and the columns across."""
    return np.subtract(np.divmod(heads, grid.columns), np.divmod(tails, grid.columns))


MOVES_BY_KIND: dict[str, type[MapMoves]] = {"graph": MapMoves, "grid": GridMoves}
