"""Which steps a page holds, when it has no room for all of them."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, zip_longest

_OPENING = 20  # steps; a search's first ones are where its rule is learned


def most_wanted_first(steps: range, ends: list[int]) -> Iterator[int]:
    """Every step, so ordered that any first few make a good sample. `ends` are the searches'.

    >>> list(most_wanted_first(range(1, 10), [9]))
    [1, 9, 5, 2, 3, 7, 4, 6, 8]
    """
    fixed = [steps[0], steps[-1], *(end for end in ends if end in steps)]
    spread = _halving(steps)
    in_turn = chain.from_iterable(zip_longest(spread, steps[1:_OPENING], spread, spread))
    seen = set()
    for step in chain(fixed, in_turn):
        if step is not None and step not in seen:
            seen.add(step)
            yield step


def _halving(steps: range) -> Iterator[int]:
    gaps = deque([(steps[0], steps[-1])])
    while gaps:
        low, high = gaps.popleft()
        if high - low > 1:
            yield (middle := (low + high) // 2)
            gaps += (low, middle), (middle, high)
