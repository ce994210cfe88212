"""A table over a whole grid, which is built once, a slice at a time."""

import time
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from visualizer.world.grid import Grid


class Prepared(ABC):
    """Several searches may wait for it at once, and each takes the work a little further."""

    def __init__(self, grid: Grid) -> None:
        self.seconds = 0.0
        self._is_built = False
        # Only the searches hold the work, or a grid that was edited meanwhile would hold itself.
        self._work: Callable[[], Iterator[None] | None] | None = None

    def build(self, grid: Grid) -> Iterator[None]:
        while not self._is_built:
            began, work = time.perf_counter(), (self._work and self._work()) or self._begin(grid)
            if next(work, True):
                self._is_built, self._work = True, None
            self.seconds += time.perf_counter() - began
            yield

    def _begin(self, grid: Grid) -> Iterator[None]:
        self.seconds, self._work = 0.0, weakref.ref(work := self._fill(grid))
        return work

    @abstractmethod
    def _fill(self, grid: Grid) -> Iterator[None]:
        """Do the work, pausing often."""
