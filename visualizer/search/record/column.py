"""An array that grows at its end."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualizer.world.arrays import sparse_zeros

_FEW, _LARGE = 200, 200_000
_EMPTY: dict[str, NDArray[Any]] = {kind: np.empty(0, kind) for kind in "?bid"}


class Column:
    def __init__(self, kind: str, likely_most: int) -> None:
        self._kind, self._likely_most = kind, likely_most
        self.values = _EMPTY[kind]
        self._store = self.values

    def __len__(self) -> int:
        return len(self.values)

    def grow(self, count: int) -> NDArray[Any]:
        """Add that many places, which hold 0, and return them to be written."""
        old, new = len(self.values), len(self.values) + count
        if new > len(self._store):
            # Untouched memory is free, but copying a large array would be felt in the window.
            room = max(2 * new, self._likely_most) if new > _LARGE else 4 * new
            self._store = sparse_zeros((room,), self._kind)
            if old:
                self._store[:old] = self.values
        self.values = self._store[:new]
        return self.values[old:]

    def take_from(self, items: list[Any]) -> NDArray[Any]:
        """Move a list's items here. `struct` converts many twice as fast as numpy does."""
        if len(self.values) or len(items) > _FEW:
            added = self.grow(len(items))
            struct.pack_into(f"{len(items)}{self._kind}", added.data, 0, *items)
        else:
            self.values = self._store = added = np.array(items, self._kind)
        items.clear()
        return added
