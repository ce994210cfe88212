"""Places as two numbers: a row and a column, or x and y as a game or a map gives them."""

import math
import operator
import re
from typing import Any, NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.world.arrays import Floats
from visualizer.world.numbers import plain

XY = tuple[float, float]

_NUMBER = r"([-+]?(?:\d{1,18}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)"
_PAIR = re.compile(rf"[(\[]?\s*{_NUMBER}\s*[,\s]\s*{_NUMBER}\s*[)\]]?")
_ROW_COLUMN = re.compile(r"[(\[]?\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*[)\]]?")
_DECIMALS = 9  # of a metre or a cell; what lies beyond is the noise of binary fractions
_FARTHEST = 1e120


def read_xy(place: Any) -> XY | None:
    """
    >>> read_xy("(−2.5, 1e1)"), read_xy((3, 4)), read_xy("Arad")
    ((-2.5, 10.0), (3.0, 4.0), None)
    """
    if isinstance(place, str):
        found = _PAIR.fullmatch(place.strip().replace("−", "-"))
        place = found.groups() if found else ()
    try:
        x, y = map(float, place)
    except (TypeError, ValueError, OverflowError):
        return None
    return (x, y) if abs(x) < _FARTHEST and abs(y) < _FARTHEST else None


def read_cell(place: Any) -> tuple[int, int] | None:
    """None is for text that is not two whole numbers, and so may be a name.

    >>> read_cell("(3, 4)"), read_cell([3, 4]), read_cell("S")
    ((3, 4), (3, 4), None)
    """
    if isinstance(place, str):
        numbers = _ROW_COLUMN.fullmatch(place.strip())
        return (int(numbers[1]), int(numbers[2])) if numbers else None
    try:
        row, column = map(operator.index, place)
    except (TypeError, ValueError):
        raise InputError(f"{place!r} is not a cell: give (row, column) or a name") from None
    return row, column


def axis_names(geographic: bool) -> tuple[str, str]:
    return ("longitude", "latitude") if geographic else ("x", "y")


def show_xy(place: XY) -> str:
    return "({}, {})".format(*map(plain, place))


class GridFrame(NamedTuple):
    """x and y on a grid: its column and row or, if it has a scale, metres with y upwards."""

    rows: int
    columns: int
    metres_per_cell: float | None
    origin: tuple[float, float, float]

    def centre(self, node: int) -> XY:
        row, column = divmod(int(node), self.columns)
        return self.metres(column + 0.5, row + 0.5) if self.metres_per_cell else (column, row)

    def shown(self, node: int) -> XY:
        """The centre, with few decimals: the digits of a turned map would never end."""
        decimals = 1 - math.floor(math.log10(self.metres_per_cell or 10))
        x, y = (round(value, max(decimals, 0)) + 0 for value in self.centre(node))
        return x, y

    def cell_at(self, place: XY) -> tuple[int, int]:
        """The row and column of the cell that holds a point."""
        across, down = place
        if scale := self.metres_per_cell:
            x, y, yaw = place[0] - self.origin[0], place[1] - self.origin[1], self.origin[2]
            across = (x * math.cos(yaw) + y * math.sin(yaw)) / scale
            down = (y * math.cos(yaw) - x * math.sin(yaw)) / scale
        across, down = round(across, _DECIMALS), round(down, _DECIMALS)
        if not (0 <= across < self.columns and 0 <= down < self.rows):
            raise InputError(f"{show_xy(place)} is outside the map, {self._extent}")
        return (self.rows - 1 - int(down) if scale else int(down)), int(across)

    @property
    def _extent(self) -> str:
        if not self.metres_per_cell:
            return f"where x runs from 0 to {self.columns - 1} and y from 0 to {self.rows - 1}"
        corners = [self.metres(x, y) for x in (0, self.columns) for y in (0, self.rows)]
        (left, low), (right, high) = np.min(corners, axis=0), np.max(corners, axis=0)
        return f"where x runs from {left:g} to {right:g} m and y from {low:g} to {high:g} m"

    def metres(self, across: float, down: float) -> XY:
        """Of the point that is so many cells from the top left corner."""
        scale, (x, y, yaw) = self.metres_per_cell or 1, self.origin
        ahead, left = across * scale, (self.rows - down) * scale
        x += ahead * math.cos(yaw) - left * math.sin(yaw)
        y += ahead * math.sin(yaw) + left * math.cos(yaw)
        return round(x, _DECIMALS) + 0.0, round(y, _DECIMALS) + 0.0


def nearest_node(positions: Floats, place: XY, geographic: bool) -> int:
    """A point far off the map is refused: most likely its two numbers are the wrong way round."""
    stretch = [math.cos(math.radians(positions[:, 1].mean())) if geographic else 1.0, 1.0]
    apart = np.hypot(*((positions - place) * stretch).T)
    low, high = positions.min(axis=0), positions.max(axis=0)
    if apart.min() > np.hypot(*(high - low)):
        x, y = axis_names(geographic)
        raise InputError(
            f"{show_xy(place)} is far from the map, where {x} runs from {low[0]:g} to "
            f"{high[0]:g} and {y} from {low[1]:g} to {high[1]:g}"
        )
    return int(apart.argmin())
