"""How far a printed figure may be from the number that the engine had."""

import math
from typing import Any, NamedTuple

import numpy as np

from visualizer.world.arrays import Floats

FLOAT32 = 2.4e-7  # of a value: two roundings in single precision
_SAMPLE = 3000
_FEWEST_DIGITS = 3


class Rounding(NamedTuple):
    """Figures are cut to some decimals, or to some digits. The coarser of the two is assumed."""

    grain: float  # every figure is a multiple of it
    digits: int

    def error(self, values: Any) -> Any:
        size = np.abs(values)
        last_digit = 10 ** (np.floor(np.log10(size + 1e-300)) - self.digits + 1)
        return np.maximum(self.grain, last_digit) / 2 + FLOAT32 * size

    def error_of(self, value: float) -> float:
        """The same for one figure, on which numpy is twenty times slower."""
        size = abs(value)
        if size != size:
            return size
        last_digit = 10.0 ** (math.floor(math.log10(size + 1e-300)) - self.digits + 1)
        return max(self.grain, last_digit) / 2 + FLOAT32 * size

    @property
    def unrounded(self) -> "Rounding":
        """For sums that need no rounding, such as those of 10 and 14."""
        return Rounding(0.0, max(self.digits, 6))


def rounding_of(values: Floats) -> Rounding:
    """
    >>> rounding_of(np.array([0, 1.41, 12.5])), rounding_of(np.array([10.0, 14.0]))
    (Rounding(grain=0.01, digits=3), Rounding(grain=1.0, digits=6))
    """
    known = values[np.abs(values) > 0]
    sample = np.concatenate([known[:_SAMPLE], known[:: len(known) // _SAMPLE + 1]])
    decimals, digits = 0, _FEWEST_DIGITS
    for value in np.unique(np.abs(sample)).tolist():
        figures = len(f"{value:.14e}".partition("e")[0].rstrip("0")) - 1
        digits = max(digits, figures)
        decimals = max(decimals, figures - 1 - math.floor(math.log10(value)))
    return Rounding(10.0**-decimals, digits if decimals else max(digits, 6))
