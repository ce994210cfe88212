"""Stands in for the module of this name in Berkeley's Pacman projects.

Students' code reaches into `list` and `heap`, so those keep the course's shapes too.
"""

import heapq
from collections.abc import Callable, Sequence
from typing import Any, NoReturn


class Stack:
    def __init__(self) -> None:
        self.list: list[Any] = []  # the next item is the last

    def push(self, item: Any) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(Stack):
    def push(self, item: Any) -> None:
        self.list[:0] = [item]


class PriorityQueue:
    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.count = 0

    def push(self, item: Any, priority: Any) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap

    def update(self, item: Any, priority: Any) -> None:
        place = next((place for place, entry in enumerate(self.heap) if entry[2] == item), None)
        if place is None:
            PriorityQueue.push(self, item, priority)
        elif priority < self.heap[place][0]:
            self.heap[place] = priority, self.heap[place][1], item
            heapq.heapify(self.heap)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[Any], Any]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any) -> None:  # type: ignore[override]
        super().push(item, self.priorityFunction(item))


class Counter(dict[Any, Any]):
    def __missing__(self, key: Any) -> Any:
        return self.setdefault(key, 0)


def manhattanDistance(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(abs(a - b) for a, b in zip(one[:2], other[:2], strict=True))


def raiseNotDefined() -> NoReturn:
    raise SystemExit(1)
