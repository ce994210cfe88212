"""The moves from a cell, looked up by the mask of its legal moves."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from visualizer.search.problem import Children
from visualizer.world.moves import BIT, Direction, directions_in_order
from visualizer.world.numbers import DIAGONAL

Move = tuple[int, float]  # what to add to a cell, and how long that step is


class Steps:
    """`around[mask](cell)` gives all of a cell's children on level ground.

    `onward[cell - parent][mask]` has the moves, but for those to cells that the parent could step
    to itself. On level ground they are never reached more cheaply by way of this cell.
    """

    @staticmethod
    @lru_cache(maxsize=16)
    def of(columns: int, order: str, count: int) -> "Steps":
        return Steps(columns, directions_in_order(order, count))

    def __init__(self, columns: int, directions: list[Direction]) -> None:
        by_way = {(r, c): (r * columns + c, DIAGONAL if r and c else 1.0) for r, c in directions}
        masks = range(2 ** len(directions))
        self.moves = [tuple(by_way[way] for way in directions if mask & BIT[way]) for mask in masks]
        self.around: list[Callable[[int], Children]] = [
            _adder(len(moves))(*chain(*moves)) for moves in self.moves
        ]
        self.onward: dict[int, list[tuple[Move, ...]]] = {}
        for way, (move, _) in by_way.items():
            # With fewer columns, two moves coincide.
            needs = _shortcuts(way, directions).items() if columns > 2 else ()
            left = [
                mask & ~sum(bit for bit, free in needs if mask & free == free) for mask in masks
            ]
            self.onward[move] = [self.moves[mask] for mask in left]


@cache
def _adder(count: int) -> Any:
    """From that many moves, a function that gives a cell's children.

    It is written out, as `lambda cell: ((cell + move0, length0), …)`, since a loop here would
    take a seventh of a whole search's time.
    """
    given = ", ".join(f"move{n}, length{n}" for n in range(count))
    children = "".join(f"(cell + move{n}, length{n})," for n in range(count))
    return eval(f"lambda {given}: lambda cell: ({children})")


def _shortcuts(heading: Direction, directions: list[Direction]) -> dict[int, int]:
    """For each way on that the parent could go too, the cells that must be free for that."""
    down, across = heading
    return {
        BIT[r, c]: BIT.get((r, -across), 0) | BIT.get((-down, c), 0)
        if down + r and across + c
        else 0
        for r, c in directions
        if (down + r, across + c) in (*directions, (0, 0))
    }
