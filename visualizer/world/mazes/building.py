"""A board under construction."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

LAST_MOMENT = 255


@dataclass(frozen=True, eq=False)
class Building:
    cells: NDArray[np.uint8]
    order: NDArray[np.uint8]  # the moment at which each cell takes its value
    initial: int  # what every cell holds before that

    @classmethod
    def blank(cls, rows: int, columns: int, initial: int) -> Self:
        shape = rows, columns
        return cls(np.full(shape, initial, np.uint8), np.zeros(shape, np.uint8), initial)

    def put(self, where: Any, code: int, progress: Any) -> None:
        """Set some cells, when that share of the work, from 0 to 1, is done."""
        self.cells[where] = code
        self.order[where] = moments(progress)


def moments(progress: Any) -> NDArray[np.uint8]:
    """Moment 0 is kept for the blank board."""
    return np.asarray(1 + progress * (LAST_MOMENT - 1)).astype(np.uint8)
