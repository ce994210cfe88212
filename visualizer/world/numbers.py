"""Arithmetic in which equal costs compare equal, and how costs are written."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from visualizer.world.arrays import Bools, Floats

GRAIN = 2.0**30
DIAGONAL = round(2**0.5 * GRAIN) / GRAIN  # sums of multiples of 2⁻³⁰ are exact
_MOST_DECIMALS = 9
_SHORT_DIGITS = 12
_EXACT_BELOW = 2**53
_NOISE = 1 + 1e-12  # what rounding can add to a straight line, or to a long sum


def decimal_scale(values: Floats) -> float:
    """The power of ten that makes short decimals whole, so that 0.1 + 0.2 ties with 0.3.

    >>> decimal_scale(np.array([0.1, 2.25, 3.0]))
    100.0
    """
    scale = 1.0
    for decimals in range(_MOST_DECIMALS + 1):
        whole = _nearly_whole(values * 10.0**decimals)
        if whole.any():
            scale = 10.0**decimals
        values = values[~whole]
    return scale


def scaled(values: Floats, scale: float) -> Floats:
    """Multiply by a decimal scale, removing only the noise of binary fractions."""
    product = values * scale
    return np.where(_nearly_whole(product), np.rint(product), product)


def _nearly_whole(values: Floats) -> Bools:
    return np.abs(values - np.rint(values)) <= np.abs(values) * 1e-15


def plain(value: float) -> int | float:
    """A cost for other programs: 7 rather than 7.0."""
    return int(value) if abs(value) < _EXACT_BELOW and value == int(value) else float(value)


def exceeds(values: Any, bounds: Any) -> Any:
    """Where a scaled cost is above another. Whole ones are exact; others may carry rounding.

    >>> exceeds(np.array([1e15 + 1, 0.1 + 0.2]), np.array([1e15, 0.3])).tolist()
    [True, False]
    """
    are_exact = (values == np.rint(values)) & (bounds == np.rint(bounds)) & (bounds < _EXACT_BELOW)
    return values > np.where(are_exact, bounds, bounds * _NOISE)


def show(value: float, decimals: int = 2) -> str:
    """A cost for people: whole if it is a short decimal, else rounded, with its zeros kept.

    >>> show(7.0), show(1531.151), show(DIAGONAL), show(169 * DIAGONAL), show(float("inf"))
    ('7', '1531.151', '1.41', '239.00', '∞')
    """
    if value == float("inf"):
        return "∞"
    if value != value:  # another program left it out
        return "?"
    if value == int(value) and abs(value) < _EXACT_BELOW:
        return str(int(value))
    if float(short := f"{value:.{_SHORT_DIGITS}g}") == value:
        return short
    if not 1 <= abs(value) < _EXACT_BELOW:
        return f"{value:.{decimals + 1}g}"
    return f"{value:.{decimals}f}"


def show_apart(*values: float, decimals: int = 2) -> list[str]:
    """Costs that are seen together, with as many decimals as it takes to tell them apart.

    >>> show_apart(DIAGONAL, 1.41, 2.0)
    ['1.414', '1.41', '2']
    """
    return [
        show(value, needed) for needed in [decimals_apart(values, decimals)] for value in values
    ]


def decimals_apart(values: Iterable[float], least: int = 2) -> int:
    known = {float(value) for value in values if value == value}
    distinct = {float(f"{value:.14g}") if value % 1 else value for value in known}
    for decimals in range(least, _SHORT_DIGITS):
        shown = {float(show(value, decimals).replace("∞", "inf")) for value in distinct}
        if len(shown) == len(distinct):
            return decimals
    return _SHORT_DIGITS


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def typed_number(text: str) -> float:
    """With a decimal point or a decimal comma. It is NaN, and so in no range, if it is neither."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan
