"""Going through a log event by event, with the lists that the engine should have."""

import heapq
import math
from array import array
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from visualizer.classroom.log_check import bad_moves
from visualizer.classroom.log_check.evidence import Evidence, LogFault, figure
from visualizer.formats.logs.events import NONE, row_by_row
from visualizer.formats.logs.vocabulary import Kind
from visualizer.progress import Progress
from visualizer.search.problem import Children
from visualizer.world.numbers import DIAGONAL

ChildrenAfter = Callable[[int, int], Children]  # of a parent and a node


class Follower:
    """It raises the first `LogFault`. Without `children`, none is missed: the search jumps."""

    def __init__(self, evidence: Evidence, children: ChildrenAfter | None) -> None:
        self._evidence, self._like, self._children = evidence, evidence.like, children
        self.kept_closed: LogFault | None = None  # a fault only if the path turns out not the best
        self.has_checked_order = False
        self._ways: dict[int, tuple[float, int, int]] = {}  # each node's best g, parent and row
        self._waiting: dict[int, float] = {}  # with its priority
        self._heap: list[tuple[float, int]] = []
        self._closed: dict[int, list[float]] = {}  # its g at each expansion
        self._worse: dict[int, int] = {}  # the row of a dearer way, offered after the best
        self._lowered: set[int] = set()
        self._depths = {NONE: -1}
        self._expanding: tuple[int, int] | None = None  # node and row, until its children are seen
        self._offered: set[int] = set()
        self._best = array("d", [math.inf]) * evidence.world.size  # as in `_ways`, but quicker
        self._h = evidence.h_of_nodes.data
        self._slack, self._h_slack = evidence.slack.data, evidence.h_slack.data
        self._lowest_pace = min(evidence.units.straight, evidence.units.diagonal / DIAGONAL)

    def follow(self, progress: Progress) -> None:
        evidence, events, search = self._evidence, self._evidence.events, self._evidence.search
        is_end = events.of(Kind.END) & (search.nodes >= 0)
        rows = np.flatnonzero(evidence.opens | evidence.selects & ~evidence.is_false_start | is_end)
        columns = (
            np.arange(len(events)),
            search.nodes,
            search.tails,
            events.g,
            events.f,
            evidence.is_suspect,
            evidence.opens,
        )
        prices, ends = evidence.units.price(evidence.moves).data, is_end.data
        for row, node, tail, g, f, is_suspect, opens in row_by_row(columns, rows, progress):
            if opens:
                if is_suspect or node < 0:
                    self._examine(row, node, tail, g)
                if g != g:
                    g = self._closed[tail][-1] + prices[row] if tail in self._closed else 0.0
                self._offer(row, node, tail, g, f)
            elif not ends[row]:
                self.finish_expansion()
                self._select(row, node, tail, g, is_suspect)
            elif node in self._waiting and node not in self._offered:
                self.finish_expansion()
                self._select(row, node, NONE, math.nan, False)

    def _examine(self, row: int, node: int, tail: int, g: float) -> None:
        """Raise, unless there is an innocent reason why the move does not add up."""
        evidence, slack = self._evidence, self._slack[row]
        if not evidence.moves.is_legal[row]:
            raise bad_moves.blocked(evidence, row, tail)
        if tail not in self._closed:
            cause = f"{evidence.name_at(row)} has the parent {evidence.name(tail)}"
            raise LogFault(row, "parent", f"{cause}, which has not been expanded.")
        if evidence.events.kind[row] == Kind.GENERATE and node in self._ways:
            price = self._price(row)
            had = self._ways[node][0]
            if abs(g - had) <= slack and had <= self._closed[tail][-1] + price + slack:
                return  # it prints the g that the child has, not the one that it is offered
        aboves = [*self._closed[tail], self._ways[tail][0]]
        for prices in self._prices(row, tail, node):
            if any(abs(above + price - g) <= slack for above in aboves for price in prices):
                return
        raise bad_moves.wrong_g(evidence, row, tail, self._closed[tail][-1])

    def _prices(self, row: int, tail: int, node: int) -> Iterator[Iterable[float]]:
        """Of parallel edges, an engine may offer each. They are slow to look for."""
        yield [self._price(row)]
        yield self._evidence.search.moves.parallel(tail, node) * self._evidence.units.straight

    def _price(self, row: int) -> float:
        moves, units = self._evidence.moves, self._evidence.units
        return float(moves.straight[row] * units.straight + moves.diagonal[row] * units.diagonal)

    def _offer(self, row: int, node: int, tail: int, g: float, f: float) -> None:
        self._offered.add(node)
        if (way := self._ways.get(node)) is None:
            self._depths[node] = self._depths.get(tail, -1) + 1
        elif not self._like.minds_cost:
            return
        elif g >= way[0] or (node in self._closed and g >= way[0] - self._slack[row]):
            if g > way[0] + self._slack[row]:
                self._note_worse(row, node, g)
            return
        else:
            self._note_better(row, node, g, f)
        self._ways[node], self._best[node] = (g, tail, row), g
        self._worse.pop(node, None)
        self._waiting[node] = priority = self._priority(node, g, f)
        if priority == priority and node not in self._closed:  # an engine need not reopen
            heapq.heappush(self._heap, (priority, node))

    def _note_worse(self, row: int, node: int, g: float) -> None:
        self._worse.setdefault(node, row)
        if self._evidence.events.kind[row] == Kind.UPDATE:
            raise self._overwritten(row, node)

    def _overwritten(self, row: int, node: int) -> LogFault:
        evidence, (best, _, since) = self._evidence, self._ways[node]
        cause = f"{evidence.name(node)} had g {figure(best)} from {evidence.line(since)}"
        dearer = f"a dearer way, with g {figure(evidence.events.g[row])}, takes its place"
        return LogFault(row, "improvement", f"{cause}, and {dearer}.")

    def _note_better(self, row: int, node: int, g: float, f: float) -> None:
        evidence, (old, _, since) = self._evidence, self._ways[node]
        self._lowered.add(node)
        if (
            f == evidence.events.f[since]
            and old - g > self._h_slack[row]
            and self._like.goes_by == "f"
        ):
            change = f"the g of {evidence.name(node)} falls from {figure(old)} to {figure(g)}"
            raise LogFault(row, "improvement", f"{change}, but its f stays {figure(f)}.")
        if node in self._closed:
            self._note_closed(row, node, g)

    def _note_closed(self, row: int, node: int, g: float) -> None:
        if self.kept_closed is None and self._evidence.last_selections[node] < row:
            self.kept_closed = self._ignored(row, node, g, "It is closed, and is not reopened")

    def _ignored(self, row: int, node: int, g: float, what: str) -> LogFault:
        evidence, via = self._evidence, self._evidence.search.expanding[row]
        return LogFault(
            row,
            "improvement",
            f"an improvement is ignored. By way of {evidence.name_at(via)}, "
            f"{evidence.name(node)} would have g {figure(g)} instead of "
            f"{figure(self._ways[node][0])}. {what}.",
        )

    def _priority(self, node: int, g: float, f: float) -> float:
        match self._like.goes_by:
            case "f":
                return f if f == f else g + self._h[node]
            case "h":
                return self._h[node]
            case "g":
                return g
        return self._depths[node] if self._like.goes_by else math.nan

    def finish_expansion(self) -> None:
        """Look for the children that the log has left out."""
        if self._expanding is None or self._children is None:
            return
        (node, row), self._expanding = self._expanding, None
        evidence, ways, offered = self._evidence, self._ways, self._offered
        g, parent, slack = self._closed[node][-1], ways[node][1], self._slack[row]
        best, pace, most = self._best, self._lowest_pace, g + slack
        for child, cost in self._children(node if parent == NONE else parent, node):
            if best[child] <= most + cost * pace or child in offered:
                continue
            if (way := ways.get(child)) and not self._like.minds_cost:
                continue
            if way is None and evidence.tells_of_children:
                cause = f"{evidence.name(node)} is expanded, but its child {evidence.name(child)}"
                is_robots = evidence.world.has_scale and not evidence.world.radius
                hint = " If your planner keeps away from walls, give --radius." * is_robots
                raise LogFault(row, "child", f"{cause} is never generated.{hint}")
            offer = g + evidence.price(node, child, cost)
            if way and (
                offer >= way[0] - slack or offer >= way[0] - 2 * evidence.units.slack(offer)
            ):
                continue
            if child in self._closed:
                self._note_closed(row, child, offer)
            elif evidence.tells_of_children and not evidence.updates_in_silence:
                raise self._ignored(row, child, offer, "The log does not update it")
            else:
                self._offer(row, child, node, offer, math.nan)

    def _select(self, row: int, node: int, tail: int, g: float, is_suspect: bool) -> None:
        evidence, slack = self._evidence, self._slack[row]
        self._offered = set()
        if node in self._closed and node not in self._waiting:  # an entry that had gone stale
            self._closed[node].append(g if g == g else self._ways[node][0])
            return
        way = self._ways.get(node)
        if is_suspect and not (way and way[1] == tail and not abs(g - way[0]) > slack):
            self._examine(row, node, tail, g)
        is_unseen = self._children is None and (
            evidence.updates_in_silence or not evidence.tells_of_children
        )
        if (way is None and not self._closed) or (is_unseen and (way is None or g < way[0])):
            self._offer(row, node, tail, g if g == g else 0.0, math.nan)
        elif way is None:
            raise LogFault(
                row, "order", f"{evidence.name_at(row)} is selected, but was never opened."
            )
        best, _, since = self._ways[node]
        if self._like.minds_cost and abs(g - best) > slack + self._slack[since]:
            if node in self._closed and g > best:
                self._closed[node].append(g)
                return
            raise self._with_other_g(row, node, g)
        self._check_order(row, node, self._waiting.pop(node))
        self._closed.setdefault(node, []).append(g if g == g else best)
        self._expanding = None if evidence.problem.is_goal(node) else (node, row)

    def _with_other_g(self, row: int, node: int, g: float) -> LogFault:
        evidence, (best, _, since) = self._evidence, self._ways[node]
        if g > best and node in self._worse:
            return self._overwritten(self._worse[node], node)
        cause = f"{evidence.name(node)} is selected with g {figure(g)}"
        cause += f", but {evidence.line(since)} gave it g {figure(best)}."
        if g > best and node in self._lowered:
            return LogFault(row, "improvement", f"an improvement is ignored: {cause}")
        return LogFault(row, "g", cause)

    def _check_order(self, row: int, node: int, priority: float) -> None:
        heap, waiting, evidence = self._heap, self._waiting, self._evidence
        while heap and waiting.get(heap[0][1]) != heap[0][0]:
            heapq.heappop(heap)
        self.has_checked_order |= priority == priority
        slack = 0 if self._like.goes_by == "depth" else self._h_slack[row]
        if not (heap and priority > heap[0][0] + slack):
            return
        lowest, rival = heap[0]
        best, _, since = self._ways[rival]
        later = evidence.events.g[row:][
            evidence.selects[row:] & (evidence.search.nodes[row:] == rival)
        ]
        if rival in self._worse and len(later) and later[0] > best + self._slack[since]:
            raise self._overwritten(self._worse[rival], rival)
        letter = self._like.goes_by
        hint = " That line lowered it: is the queue told?" * (rival in self._lowered)
        raise LogFault(
            row,
            "order",
            f"{evidence.name(node)} is selected out of order, with {letter} {figure(priority)}: "
            f"{evidence.name(rival)} waits with {letter} {figure(lowest)}, "
            f"since {evidence.line(since)}.{hint}",
        )
