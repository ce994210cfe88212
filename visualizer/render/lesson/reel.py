"""Lists that change little from step to step, such as a picture's shapes, stored compactly."""

from collections.abc import Hashable, Iterable

Piece = int | list[int]  # an item's place; or where a stretch of the list before begins and ends


class Reel:
    """Each item is stored once, and each step's list as stretches of the one before it.

    >>> reel = Reel()
    >>> reel.add(1, "abcd"), reel.add(2, "abxd")
    (4, 1)
    >>> reel.packed([1, 2])
    {'items': ['a', 'b', 'c', 'd', 'x'], 'lists': [[0, 1, 2, 3], [[0, 2], 4, 3]]}
    """

    def __init__(self) -> None:
        self._known: dict[Hashable, Hashable] = {}
        self._lists: dict[int, list[Hashable]] = {}

    def add(self, step: int, items: Iterable[Hashable]) -> int:
        """Returns about how many characters are new."""
        size, kept = 0, []
        for item in items:
            if item not in self._known:
                self._known[item] = item
                size += len(str(item))
            kept.append(self._known[item])
        self._lists[step] = kept
        return size

    def packed(self, steps: Iterable[int]) -> dict[str, object]:
        places: dict[Hashable, int] = {}
        before: list[int] = []
        lists = []
        for step in steps:
            now = [places.setdefault(item, len(places)) for item in self._lists[step]]
            lists.append(_pieces(before, now))
            before = now
        return {"items": list(places), "lists": lists}


def _pieces(before: list[int], now: list[int]) -> list[Piece]:
    where = {item: place for place, item in enumerate(before)}
    pieces: list[Piece] = []
    at = 0
    while at < len(now):
        first = end = where.get(now[at], len(before))
        while end < len(before) and at < len(now) and before[end] == now[at]:
            end, at = end + 1, at + 1
        at += end == first
        pieces.append([first, end] if end - first > 1 else now[at - 1])
    return pieces
