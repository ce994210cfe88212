"""A grid whose moves are jumps: the children that Jump Point Search sees.

Many paths on an open grid are the same moves in another order. Keeping only those that go
diagonally first leaves few places where a path may turn: the jump points. How far each cell is
from the next one, in each direction, is worked out once per map.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Self, cast

from visualizer.search.log import NOBODY, Log
from visualizer.search.problem import Again, Children, Table
from visualizer.search.problems.jump_tables import (
    BY_COLUMNS,
    BY_ROWS,
    HEADINGS,
    NOWHERE,
    JumpTables,
    bearing_of,
)
from visualizer.search.problems.on_grid import GridBasics
from visualizer.world.frozen import altered
from visualizer.world.scene import Scene


class JumpProblem(GridBasics):
    def __init__(self, scene: Scene, backward: bool = False) -> None:
        super().__init__(scene, backward)
        self.h = cast(Table, self._estimate)  # jumps land on too few cells to fill a table
        self._tables = self.grid.derived(JumpTables, self.settings.cut_corners, self.settings.order)

    @cached_property
    def children(self) -> Callable[[int], Children]:  # type: ignore[override]
        return self._jumps(Log())

    def prepare(self) -> Iterator[None]:
        yield from self._tables.build(self.grid)
        self.preparation += self._tables.seconds

    def following(self, log: Log, reached: Table, opens_again: Again) -> Self:
        return altered(self, children=self._jumps(log))

    def children_after(self, parent: int, node: int) -> Children:
        arrival = Log()
        arrival.came_from = parent
        return self._jumps(arrival)(node)

    def fill_in(self, path: list[int]) -> list[int]:
        cells, columns = path[:1], self.grid.columns
        for here, there in pairwise(path):
            steps = abs(there // columns - here // columns) or abs(there - here)
            step = (there - here) // steps
            cells += range(here + step, there + step, step)
        return cells

    def _jumps(self, arrival: Log) -> Callable[[int], Children]:
        columns, onward = self.grid.columns, self._tables.onward
        runs = self._tables.cells.reshape(-1).data
        target_row, target_column = self.grid.cell(self.targets[0])

        def turn_for_target(node: int, bearing: int, step: int, down: int, across: int) -> int:
            """The steps until the target is met or lies straight ahead; 0 if it never does."""
            steps = min(abs(down), abs(across)) or abs(down + across)
            if steps > runs[9 * node + bearing] >> 1:
                return 0
            down -= steps * HEADINGS[bearing][0]
            across -= steps * HEADINGS[bearing][1]
            run = runs[9 * (node + steps * step) + bearing_of(down, across)]
            return steps if run >> 1 >= abs(down + across) else 0

        def children(node: int) -> Children:
            row, column, parent = node // columns, node % columns, arrival.came_from
            if parent == NOBODY:
                parent = node
            heading = BY_ROWS[row - parent // columns] + BY_COLUMNS[column - parent % columns]
            down, across = target_row - row, target_column - column
            towards_target, jumps, first = BY_ROWS[down] + BY_COLUMNS[across], [], 9 * node
            for bearing, step, cost in onward[heading][runs[first + NOWHERE]]:
                run = runs[first + bearing]
                # The run is doubled, and turning takes at least this many steps.
                if (
                    bearing == towards_target
                    and (run >= 2 * abs(down) or run >= 2 * abs(across))
                    and (steps := turn_for_target(node, bearing, step, down, across))
                ):
                    jumps.append((node + steps * step, steps * cost))
                elif run & 1:
                    run >>= 1
                    jumps.append((node + run * step, run * cost))
            return jumps

        return children
