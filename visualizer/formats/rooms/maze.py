"""What each reader of rooms finds, before anything in the rooms has a meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.text.page import Fit
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.thin_walls import ThinWalls, packed

_MOST_DOORS = 2


class Ends(NamedTuple):
    start: int | None = None
    targets: tuple[int, ...] = ()


@dataclass(frozen=True)
class Maze:
    walls: ThinWalls
    doors: list[int]  # the rooms with a gap in the outer wall, in reading order
    remarks: tuple[str, ...] = ()
    fit: Fit = Fit.SURE
    marks: Mapping[str, Ints] = field(default_factory=dict)  # the rooms that show each character
    trails: frozenset[str] = frozenset()  # the marks that also lie in the gaps between rooms
    ends: tuple[Ends, ...] = (Ends(),)  # if given in another way: as (row, column), and as (x, y)
    costs: Floats | None = None  # of entering each room

    @classmethod
    def within(cls, upright: Bools, level: Bools) -> Self:
        """From the walls and the outline, as `thin_walls.with_outline` gives them."""
        rows, columns = upright.shape[0], level.shape[1]
        gaps = columns - int(level[-1].sum())
        if gaps > max(_MOST_DOORS, columns // 4) and level[0].sum() >= columns - _MOST_DOORS:
            raise InputError(f"the wall below row {rows - 1} has {gaps} gaps: is it cut short?")
        is_door = np.zeros((rows, columns), bool)
        is_door[0] |= ~level[0]
        is_door[-1] |= ~level[-1]
        is_door[:, 0] |= ~upright[:, 0]
        is_door[:, -1] |= ~upright[:, -1]
        return cls(packed(upright[:, 1:], level[1:]), np.flatnonzero(is_door).tolist())
