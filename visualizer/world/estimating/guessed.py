"""A heuristic that is a function, and so has no table to begin with."""

from collections.abc import Callable
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.world.estimating.estimates import Estimate
from visualizer.world.world import World


class Guessed(dict[int, float], Estimate):
    """A function's values, each worked out when it is first wanted."""

    def __init__(self, guess: Callable[[Any], float], world: World, scale: float) -> None:
        self._guess, self._scale, self._world, self._key = guess, float(scale), world, world.key_of
        self._array = np.zeros(0)  # the same, for whole arrays of nodes; NaN until known

    def __missing__(self, node: int) -> float:
        try:
            value = self._guess(self._key(node))
        except (Exception, SystemExit) as error:
            self._world.blame(error)
        try:
            if value >= 0:
                self[node] = value = value * self._scale
                return value
        except TypeError:
            pass
        raise InputError(
            f"h at {self._world.label(node)} must be a number from 0 up, not {value!r}"
        )

    def __call__(self, nodes: Any) -> Any:
        if np.isscalar(nodes):
            return self[int(nodes)]  # type: ignore[arg-type]
        if (missing := self._world.size - len(self._array)) > 0:
            self._array = np.append(self._array, np.full(missing + len(self._array), np.nan))
        new = np.unique(nodes[np.isnan(self._array[nodes])]).tolist()
        self._array[new] = [self[node] if self._world.can_enter(node) else 0 for node in new]
        return self._array[nodes]
