"""Arithmetic in which equal costs compare equal, and how costs are written."""

import numpy as np

from visualizer.world.arrays import Bools, Floats

GRAIN = 2.0**30
DIAGONAL = round(2**0.5 * GRAIN) / GRAIN  # sums of multiples of 2⁻³⁰ are exact
_MOST_DECIMALS = 9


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
    return int(value) if abs(value) < 2**53 and value == int(value) else float(value)


def show(value: float, decimals: int = 2) -> str:
    """A cost for people.

    >>> show(7.0), show(DIAGONAL), show(0.00012), show(float("inf"))
    ('7', '1.41', '0.00012', '∞')
    """
    if value == float("inf"):
        return "∞"
    if value and not 1 <= abs(value) < 1e12:
        return f"{value:.{decimals + 1}g}"
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".") if decimals else f"{value:.0f}"


def show_apart(first: float, second: float) -> tuple[str, str]:
    """Two costs with as many decimals as it takes to tell them apart."""
    decimals = 2
    while first != second and decimals < 12 and show(first, decimals) == show(second, decimals):
        decimals += 1
    return show(first, decimals), show(second, decimals)
