"""Straight lines between the centres of cells: whether they are clear, and what they cost."""

from typing import NamedTuple

from visualizer.search.problems.tiles import TiledTables
from visualizer.world.estimating.distances import euclidean
from visualizer.world.grid import Grid
from visualizer.world.moves import BIT


class Price(NamedTuple):
    """A move is charged for the cell that it enters, but an engine may charge by the distance."""

    by_steps: float  # each step along the line: its length times the dearest cell that it enters
    by_distance: float  # the length within each cell, times its cost


class StraightLines:
    def __init__(self, grid: Grid, cut_corners: bool) -> None:
        self._grid, self._tiles = grid, TiledTables(grid, 8, cut_corners)

    def entered(self, here: int, there: int) -> list[int] | None:
        """The cells that the line enters, or None unless each is a legal move from the last."""
        grid, masks, reach = self._grid, self._tiles.masks, self._tiles.reach
        (row, column), (end_row, end_column) = grid.cell(here), grid.cell(there)
        rise, run = abs(end_row - row), abs(end_column - column)
        down, across = (1 if end_row > row else -1), (1 if end_column > column else -1)
        sideways = BIT[0, across], across, -2 * rise
        upright = BIT[down, 0], grid.node(down, 0), 2 * run
        by_corner = BIT[down, across], grid.node(down, across), 2 * (run - rise)
        cells, lead = [], run - rise  # above 0, the line next leaves its cell by the side
        while here != there:
            bit, move, change = sideways if lead > 0 else upright if lead else by_corner
            if not (masks[here] or reach(here)) & bit:
                return None
            here, lead = here + move, lead + change
            cells.append(here)
        return cells

    def price(self, here: int, there: int) -> Price | None:
        """None if the line is not clear. For a single move, `by_steps` is the move's cost."""
        if (cells := self.entered(here, there)) is None:
            return None
        grid = self._grid
        (row, column), (end_row, end_column) = grid.cell(here), grid.cell(there)
        rise, run = abs(end_row - row), abs(end_column - column)
        length = float(euclidean(rise, run))
        if not (grid.has_terrain and cells):
            return Price(length, length)
        steps = max(rise, run)
        dearest, mean, left_at, cost = [0.0] * steps, 0.0, 0.0, grid.cost(here)
        for cell in cells:
            down, across = abs(cell // grid.columns - row), abs(cell % grid.columns - column)
            # It is entered after that share of the line, at the later of its two near sides.
            share = max((down - 0.5) / (rise or 1), (across - 0.5) / (run or 1))
            mean, left_at, cost = mean + cost * (share - left_at), share, grid.cost(cell)
            step = int(share * steps + 1e-9)
            dearest[step] = max(dearest[step], cost)
        return Price(length * sum(dearest) / steps, length * (mean + cost * (1 - left_at)))
