"""Distances in the plane, each written once for two numbers or for two whole arrays."""

from collections.abc import Callable
from typing import Any

from visualizer.world.numbers import DIAGONAL

Distance = Callable[[Any, Any], Any]  # of the two distances along the axes, neither negative

_HALF_DIAGONAL, _THE_REST = DIAGONAL / 2, 1 - DIAGONAL / 2
_ROUNDER = 2.0**22  # adding it pushes everything below 2⁻³⁰ off the end of a float


def manhattan(down: Any, across: Any) -> Any:
    return down + across


def chebyshev(down: Any, across: Any) -> Any:
    return (down + across + abs(down - across)) * 0.5


def octile(down: Any, across: Any) -> Any:
    return (down + across) * _HALF_DIAGONAL + abs(down - across) * _THE_REST


def euclidean(down: Any, across: Any) -> Any:
    """The straight line, rounded like a diagonal move so that equal lengths compare equal."""
    return ((down - across) ** 2 + down * across * DIAGONAL**2) ** 0.5 + _ROUNDER - _ROUNDER
