"""The effective branching factor, by which Russell and Norvig compare heuristics."""

import math


def effective_branching(generated: int, depth: int) -> float | None:
    """The b* for which generated + 1 = 1 + b* + … + b*^depth.

    >>> effective_branching(14, 3), round(effective_branching(52, 5), 2), effective_branching(9, 9)
    (2.0, 1.92, 1.0)
    """
    if depth < 1 or generated < 1:
        return None
    low, high = 0.0, max(generated ** (1 / depth), 1.0)  # so no power overflows
    for _ in range(60):
        b = (low + high) / 2
        total = depth if b == 1 else b * math.expm1(depth * math.log(b)) / (b - 1)
        low, high = (b, high) if total < generated else (low, b)
    return round(high, 12)
