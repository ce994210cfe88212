"""What an engine charges for a move, worked out from its log."""

import math
from typing import Any, NamedTuple

import numpy as np

from visualizer.formats.logs.map_moves import Measured
from visualizer.formats.logs.rounding import Rounding
from visualizer.world.arrays import Bools, Floats
from visualizer.world.numbers import DIAGONAL

_TRIED = 8  # of the first moves, whose g is still short and so the least rounded
_MOST_WEIGHED = 50_000
_NEAR = 0.011  # 1.4 stands for √2


class Units(NamedTuple):
    straight: float  # for one of the problem's scaled units
    diagonal: float
    rounding: Rounding

    def price(self, moves: Measured) -> Floats:
        return moves.straight * self.straight + moves.diagonal * self.diagonal

    def slack(self, g: Any) -> Any:
        """By how much the difference of two such figures may be off."""
        return 2.001 * self.rounding.error(g)

    @property
    def skew(self) -> float:
        """The share by which its diagonal is not √2."""
        return abs(self.diagonal / self.straight / DIAGONAL - 1)


def units_of(
    moves: Measured, gains: Floats, g: Floats, rounding: Rounding, usual: float, by_h: float
) -> Units:
    """Those with which the most moves agree. `by_h` is the unit that the start's h suggests."""
    unmoved = by_h if (g == 0).all(where=~np.isnan(g)) and (g == 0).any() else 0  # cut at once
    rows = np.flatnonzero(moves.is_legal & ~np.isnan(gains) & (moves.costs > 0))[:_MOST_WEIGHED]
    moves, gains, g = Measured._make(column[rows] for column in moves), gains[rows], g[rows]
    if not len(rows):
        return Units(unit := unmoved or usual, unit * DIAGONAL, rounding.unrounded)
    is_straight = moves.diagonal == 0
    among = is_straight if is_straight.any() else ~is_straight
    typical = float(np.median(moves.costs))

    def made(straight: float, diagonal: float) -> Units:
        grain = min(rounding.grain, straight * typical / 5)
        return Units(straight, diagonal, rounding._replace(grain=grain))

    def agreeing(units: Units, rows: Bools) -> float:
        return float((abs(units.price(moves) - gains) <= units.slack(g))[rows].mean())

    paces = _candidates(gains[among], moves.costs[among])
    tens = [usual * 10.0 ** round(math.log10(pace / usual)) for pace in paces[:1]]
    tried = [made(pace, pace * DIAGONAL) for pace in (usual, *tens, *paces)]
    best = max(tried, key=lambda units: agreeing(units, among))
    if agreeing(best, among) < 0.5 and by_h > 0:
        best = min(tried, key=lambda units: abs(math.log(units.straight / by_h)))
    unit, slanted = best.straight, ~is_straight
    if slanted.any():
        rest = gains - moves.straight * unit
        paces = _candidates(rest[slanted], moves.diagonal[slanted])
        tried = [made(unit, pace) for pace in paces if _is_root_two(pace, unit)]
        best = max([*tried, best], key=lambda units: agreeing(units, slanted))
    if rounding.grain < 1:
        return best
    # Whole figures are seldom rounded ones: 10 and 14 add up exactly.
    whole = Units(unit, round(best.diagonal / usual) * usual, rounding.unrounded)
    whole = (
        whole
        if slanted.any() and _is_root_two(whole.diagonal, unit)
        else best._replace(rounding=rounding.unrounded)
    )
    every = np.ones(len(rows), bool)
    is_exact = (abs(whole.price(moves) - whole.price(moves).round()) < 1e-6).all()
    return whole if is_exact and agreeing(whole, every) > agreeing(best, every) - 0.02 else best


def _candidates(gains: Floats, costs: Floats) -> list[float]:
    """The first few paces; then the mean of the usual ones, which rounding does not move far."""
    if not (gains > 0).any():
        return []
    paces = gains / costs
    middle = np.quantile(paces[paces > 0], 0.5, method="lower")
    near = abs(paces / middle - 1) < 0.08
    firsts = [pace for pace in paces[:_TRIED].tolist() if pace > 0]
    return [*firsts, float(gains[near].sum() / costs[near].sum())]


def _is_root_two(diagonal: float, straight: float) -> bool:
    """
    >>> [_is_root_two(*pair) for pair in [(14, 10), (1.41, 1), (3, 2), (1, 1), (1.5, 1), (15, 10)]]
    [True, True, True, False, False, False]
    """
    exact = straight * DIAGONAL
    return abs(diagonal / exact - 1) <= _NEAR or (straight >= 2 and diagonal == round(exact))
