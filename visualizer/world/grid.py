"""A rectangular board of walls and terrain."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from typing import Self

import numpy as np

from visualizer.errors import InputError
from visualizer.world import margin, regions
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.coordinates import XY, GridFrame, read_cell, show_xy
from visualizer.world.estimating.distances import Distance, octile
from visualizer.world.estimating.estimates import Estimate, OctileToCell, ToCells
from visualizer.world.limits import MAX_COST, check_grid_size
from visualizer.world.names import look_up
from visualizer.world.numbers import scaled
from visualizer.world.thin_walls import ThinWalls
from visualizer.world.world import World

WALL, FREE = 0, 1
DIGIT_COSTS = tuple(float(digit) for digit in range(10))

Cell = tuple[int, int]
Pose = tuple[float, float, float]  # x and y in metres, and the yaw in radians
NO_OFFSET: Pose = (0.0, 0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Grid(World):
    """Cells that never change: an edit makes a new grid. A node is row × columns + column.

    A cell holds an index into `costs`: 0 is a wall, 1 to 9 cost that much, and any other
    cost gets an index from 10 on. So nearly every board takes one byte a cell.
    """

    kind = "grid"
    place_form = "ROW,COL"

    cells: Ints
    costs: tuple[float, ...] = DIGIT_COSTS
    names: Mapping[int, str] = field(default_factory=dict)
    metres_per_cell: float | None = None
    unknown: Bools | None = None  # the walls that stand for unexplored space
    origin: Pose = NO_OFFSET  # of the lower left corner, on a grid with a scale
    thin_walls: ThinWalls | None = None  # between the cells: they make it a maze of rooms
    xy: bool = False
    radius: float = 0.0  # of the robot: in metres on a grid with a scale, else in cells

    def __post_init__(self) -> None:
        check_grid_size(*self.cells.shape)
        object.__setattr__(self, "cells", np.ascontiguousarray(self.cells))

    @classmethod
    def empty(cls, rows: int, columns: int) -> Self:
        check_grid_size(rows, columns)
        return cls(np.full((rows, columns), FREE, np.uint8))

    @classmethod
    def from_free(cls, free: Bools) -> Self:
        return cls(free.astype(np.uint8))

    @classmethod
    def from_costs(cls, costs: Floats) -> Self:
        """A grid from each cell's cost, where 0 is a wall."""
        if not ((costs >= 0) & (costs <= MAX_COST)).all():
            raise InputError(f"a terrain cost must be a positive number, at most {MAX_COST:g}")
        unusual = (costs > 9) | (costs != np.floor(costs))
        others, places = np.unique(costs[unusual], return_inverse=True)
        cells = np.where(unusual, 0, costs).astype(np.min_scalar_type(9 + len(others)))
        cells[unusual] = places + len(DIGIT_COSTS)
        return cls(cells, DIGIT_COSTS + tuple(others.tolist()))

    @cached_property
    def rows(self) -> int:
        return int(self.cells.shape[0])

    @cached_property
    def columns(self) -> int:
        return int(self.cells.shape[1])

    @property
    def size(self) -> int:
        return self.cells.size

    @cached_property
    def has_terrain(self) -> bool:
        return bool(self.cells.max() > FREE)

    @cached_property
    def free_cells(self) -> int:
        return int(np.count_nonzero(self.cells))

    @cached_property
    def passable(self) -> Ints:
        """The cells as a search sees them, in which the margin round each wall is wall too."""
        return self.derived(_with_margin) if self.radius else self.cells

    @cached_property
    def known_part(self) -> tuple[range, range]:
        """Its rows and its columns. A robot's map is often mostly unexplored."""
        if self.unknown is None or self.unknown.all():
            return range(self.rows), range(self.columns)
        columns, rows = (np.flatnonzero(~self.unknown.all(axis)) for axis in (0, 1))
        return range(rows[0], rows[-1] + 1), range(columns[0], columns[-1] + 1)

    @cached_property
    def frame(self) -> GridFrame:
        return GridFrame(self.rows, self.columns, self.metres_per_cell, self.origin)

    @cached_property
    def cost_table(self) -> Floats:
        return np.array(self.costs)

    @cached_property
    def cheapest(self) -> float:
        """The lowest cost on the board, if it is below 1; else 1."""
        for code in np.argsort(self.cost_table)[1:]:
            if self.costs[code] >= 1 or (self.cells == int(code)).any():
                return self.costs[int(code)]
        return 1.0

    def node(self, row: int, column: int) -> int:
        return row * self.columns + column

    def cell(self, node: int) -> Cell:
        return divmod(int(node), self.columns)

    def cost(self, node: int) -> float:
        return self.costs[self.cells.item(node)]

    def is_wall(self, node: int) -> bool:
        return bool(self.cells.item(node) == WALL)

    def is_unknown(self, node: int) -> bool:
        return self.unknown is not None and self.unknown.item(node)

    @property
    def has_scale(self) -> bool:
        return bool(self.metres_per_cell)

    def metres(self, path: Ints) -> float | None:
        """The length of the straight lines through those cells, if the grid has a scale."""
        if not self.metres_per_cell or not len(path):
            return None
        down, across = np.diff(np.divmod(path, self.columns))
        return float(np.hypot(down, across).sum() * self.metres_per_cell)

    def key(self, node: int) -> str | Cell:
        """A node as programs see it: its name if it has one, else (row, column)."""
        return self.names.get(node) or self.cell(node)

    def keys(self, nodes: list[int]) -> list[Hashable]:
        names, columns = self.names, self.columns
        cells: list[Hashable] = list(map(divmod, nodes, repeat(columns)))
        return list(map(names.get, nodes, cells)) if names else cells

    def label(self, node: int) -> str:
        return self.names.get(node) or self.place(node)

    def place(self, node: int) -> str:
        """Its two numbers, as people give them."""
        return show_xy(self.frame.shown(node)) if self.xy else str(self.cell(node))

    def for_json(self, node: int) -> object:
        return self.xy_of(node) if self.xy else self.key(node)

    def fields(self, node: int) -> dict[str, object]:
        return dict(zip(("row", "column"), self.cell(node), strict=True))

    @property
    def axes(self) -> tuple[str, str] | None:
        return ("x", "y") if self.xy or self.has_scale else None

    def xy_of(self, node: int) -> XY:
        return self.frame.centre(node)

    def node_at(self, point: XY) -> int:
        return self._entered(self.node(*self.frame.cell_at(point)), show_xy(point))

    def in_units(self, xy: bool | None = None, radius: float | None = None) -> Self:
        xy = self.xy if xy is None else bool(xy)
        radius = self.radius if radius is None else margin.checked(radius, self.metres_per_cell)
        if radius and self.thin_walls is not None:
            raise InputError("a radius needs walls that fill whole cells, not a maze of rooms")
        return (
            self if (xy, radius) == (self.xy, self.radius) else replace(self, xy=xy, radius=radius)
        )

    def address(self, node: int) -> object:
        return self.cell(node)

    def short_label(self, node: int) -> str:
        return self.names.get(node) or self.place(node)[1:-1].replace(" ", "")

    def named_nodes(self) -> Mapping[str, int]:
        return {name: node for node, name in self.names.items()}

    def can_enter(self, node: int) -> bool:
        return bool(self.passable.item(node) != WALL)

    def why_closed(self, node: int) -> str | None:
        if self.can_enter(node):
            return None
        if self.is_wall(node):
            return "unknown space, which is not entered" if self.is_unknown(node) else "a wall"
        return margin.described(self.radius, self.has_scale)

    def with_ends_named(self, start: int, targets: tuple[int, ...]) -> Self:
        """The names S and T go with the start and the target. Several targets have no name."""
        if not {"S", "T"} & set(self.names.values()):
            return self
        names = {cell: name for cell, name in self.names.items() if name not in ("S", "T")}
        names.setdefault(start, "S")
        if len(targets) == 1:
            names.setdefault(targets[0], "T")
        renamed = replace(self, names=names)
        renamed.inherit(self)  # no table depends on a name
        return renamed

    def settings_used(self, moves: int) -> set[str]:
        return {"visit", "moves", "order", *["cut_corners"] * (moves == 8)}

    @property
    def has_coordinates(self) -> bool:
        return True

    @property
    def is_symmetric(self) -> bool:
        return not self.has_terrain

    def usual_distance(self, moves: int) -> str:
        return "octile" if moves == 8 else "manhattan"

    def distance_to(self, targets: tuple[int, ...], measure: Distance, scale: float) -> Estimate:
        factor = float(scaled(np.array([self.cheapest]), scale)[0]) if self.has_terrain else 1.0
        if measure is octile and len(targets) == factor == 1:
            return OctileToCell(self.cell(targets[0]), self.columns)
        return ToCells(list(map(self.cell, targets)), self.columns, measure, factor)

    def outermost(self) -> Ints:
        return np.array([0, self.columns - 1, self.size - self.columns, self.size - 1])

    def joined(self, node: int | None, backward: bool = False) -> Ints:
        if self.thin_walls is not None:
            return regions.of_rooms(self.cells, self.thin_walls, node)
        return regions.of_cells(self.passable, node)

    def places_for_ends(self, node: int | None, backward: bool = False) -> Ints:
        nodes, scale = self.joined(node), self.metres_per_cell
        return regions.open_area(self.cells, nodes, scale) if scale else nodes

    def farthest(self, nodes: Ints, origin: int) -> int:
        nodes = nodes[:: 1 + len(nodes) // 200_000]
        rows, columns = np.divmod(nodes, self.columns)
        row, column = self.cell(origin)
        return int(nodes[np.hypot(rows - row, columns - column).argmax()])

    @property
    def contents(self) -> tuple[object, ...]:
        return id(self.cells), id(self.thin_walls), self.names, self.xy, self.radius

    @property
    def bulk(self) -> tuple[Ints, ...]:
        return (self.cells,) if self.thin_walls is None else (self.cells, self.thin_walls)

    @property
    def is_slow_to_write(self) -> bool:
        return self.size > 2_000_000

    def for_keeping(self) -> Self:
        return replace(self)

    def find(self, place: object) -> int:
        """The free cell meant by a name, "ROW,COL" or (row, column)."""
        if (cell := read_cell(place)) is None:
            if not self.names:
                raise InputError(f"'{place}' is not a cell: give ROW,COL, such as 0,3")
            return look_up(str(place), self.named_nodes())
        row, column = cell
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise InputError(f"({row}, {column}) is outside the {self.rows}×{self.columns} board")
        return self._entered(self.node(row, column), f"({row}, {column})")

    def _entered(self, node: int, given_as: str) -> int:
        if why := self.why_closed(node):
            raise InputError(f"{given_as} is {why}")
        return node

    def painted(self, nodes: Ints | Bools, cost: float) -> Self:
        """This grid with those cells at that cost (0 for walls, which have no names)."""
        costs = self.costs if cost in self.costs else (*self.costs, float(cost))
        cells = self.cells.astype(np.min_scalar_type(len(costs) - 1))
        cells.reshape(-1)[nodes] = costs.index(cost)
        names = {node: name for node, name in self.names.items() if cells.item(node) != WALL}
        unknown = self.unknown
        if unknown is not None and unknown.reshape(-1)[nodes].any():  # drawing makes it known
            unknown = unknown.copy()
            unknown.reshape(-1)[nodes] = False
            unknown = unknown if unknown.any() else None
        return replace(self, cells=cells, costs=costs, names=names, unknown=unknown)


def _with_margin(grid: Grid) -> Ints:
    near = margin.within(grid.cells == WALL, grid.radius / (grid.metres_per_cell or 1))
    return grid.cells * ~near
