"""First in, first out."""

from collections.abc import Iterator

from visualizer.search.frontier.base import BARRED, Frontier


class Queue(Frontier):
    _fresh_can_lead = False

    def _put_in_order(self) -> None:
        if not self._ready:
            self._ready += reversed(self._fresh)
            self._fresh.clear()


class PlainQueue(Queue):
    """For a search that opens each node once and has no guide, so nothing needs to be checked.

    Leaving the checks out saves a twentieth of breadth-first search's time.
    """

    def open(self, node: int, g: float) -> int:
        self._nodes.append(node)
        self._costs.append(g)
        self.reached[node] = BARRED
        self._fresh.append((g, opening := next(self._numbers), node, self._node))
        return opening

    def __iter__(self) -> Iterator[tuple[int, float]]:
        log, ready = self.log, self._ready
        selected, firsts, nodes = log.selected, log.firsts, log.nodes
        while self._live_front():
            while ready:
                g, opening, node, log.came_from = ready.pop()
                selected.append(opening)
                firsts.append(len(nodes))
                self._node = node
                yield node, g
