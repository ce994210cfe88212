"""A grid that is edited while an agent walks on it."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from visualizer.world.arrays import Ints
from visualizer.world.grid import WALL, Grid

_KEPT = 4  # earlier grids


class Edit(NamedTuple):
    """With what it replaced, so that a long drag does not keep a whole grid for each step."""

    step: int
    nodes: Ints
    cells: Ints
    sides: Ints | None
    costs: tuple[float, ...]
    opens: bool  # it takes some wall away


@dataclass(frozen=True, eq=False)
class Changing:
    latest: Grid
    edits: tuple[Edit, ...] = ()
    _earlier: dict[int, Grid] = field(default_factory=dict, init=False)

    @property
    def last_step(self) -> int:
        """From which it stays as it is."""
        return self.edits[-1].step if self.edits else 1

    def made_by(self, step: int) -> int:
        return bisect_right(self.edits, step, key=lambda edit: edit.step)

    def between(self, after: int, step: int) -> tuple[Edit, ...]:
        return self.edits[self.made_by(after) : self.made_by(step)]

    def at(self, step: int) -> Grid:
        if (made := self.made_by(step)) == len(self.edits):
            return self.latest
        if made not in self._earlier:
            if len(self._earlier) >= _KEPT:
                del self._earlier[next(iter(self._earlier))]
            self._earlier[made] = _without(self.latest, self.edits[made:])
        return self._earlier[made]

    def can_become(self, grid: Grid) -> bool:
        """Whether drawing on it could give that grid."""
        was, now = (
            (each.cells.shape, each.thin_walls is None, each.radius) for each in (self.latest, grid)
        )
        return was == now

    def edited(self, step: int, grid: Grid) -> "Changing":
        """It is that grid from that step on, whatever was to happen later."""
        if step <= 1:
            return Changing(grid)
        before, sides = self.at(step - 1), None
        differs = before.cells != grid.cells
        if before.thin_walls is not None:
            differs |= before.thin_walls != grid.thin_walls
        cells = before.cells.take(nodes := np.flatnonzero(differs))
        opens = ((cells == WALL) & (grid.cells.take(nodes) != WALL)).any()
        if before.thin_walls is not None and grid.thin_walls is not None:
            sides = before.thin_walls.take(nodes)
            opens |= (sides & ~grid.thin_walls.take(nodes)).any()
        edit = Edit(step, nodes, cells, sides, before.costs, bool(opens))
        is_change = len(nodes) > 0 or before.costs != grid.costs
        return Changing(grid, (*self.between(0, step - 1), *[edit] * is_change))


def _without(grid: Grid, edits: tuple[Edit, ...]) -> Grid:
    cells = grid.cells.astype(np.result_type(grid.cells, *{edit.cells.dtype for edit in edits}))
    sides = None if grid.thin_walls is None else grid.thin_walls.copy()
    for edit in reversed(edits):
        cells.put(edit.nodes, edit.cells)
        if sides is not None and edit.sides is not None:
            sides.put(edit.nodes, edit.sides)
    return replace(grid, cells=cells, costs=edits[0].costs, thin_walls=sides)
