"""What can be worked out for all of a search's events at once."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualizer.classroom.log_check.units import Units, units_of
from visualizer.formats.logs.logged_search import OPENING, LoggedSearch, describe
from visualizer.formats.logs.map_moves import Measured
from visualizer.formats.logs.rounding import Rounding, rounding_of
from visualizer.formats.logs.vocabulary import Kind
from visualizer.search.problems import pose
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.numbers import DIAGONAL


class Like(NamedTuple):
    """What is asked of a search of that kind."""

    goes_by: str  # f, g, h, depth, or nothing that can be checked
    minds_cost: bool = False
    is_optimal: bool = False
    prunes: bool = False


LIKES = {
    "astar": Like("f", minds_cost=True, is_optimal=True),
    "ucs": Like("g", minds_cost=True, is_optimal=True),
    "jps": Like("f", minds_cost=True, is_optimal=True, prunes=True),
    "theta": Like("f", minds_cost=True, is_optimal=True),
    "weighted-astar": Like("f", minds_cost=True),
    "greedy": Like("h"),
    "bfs": Like("depth"),
    "dfs": Like(""),
}


class LogFault(Exception):
    def __init__(self, row: int, kind: str, cause: str) -> None:
        self.row, self.kind, self.cause = int(row), kind, cause


class Evidence:
    def __init__(self, search: LoggedSearch, like: Like, moves: int) -> None:
        scene = search.scene.using(moves=moves, heuristic=None)
        self.search, self.like, self.events = search, like, search.events
        self.problem, self.world = pose(scene), scene.world
        self._width = search.moves.width
        self.opens, self.selects = self.events.of(*OPENING), self.events.of(Kind.EXPAND)
        self.has_move = (self.opens | self.selects) & (search.tails >= 0)
        self.moves = self._measured(moves)
        if like.goes_by in ("depth", "") and self._counts_moves:
            ones = np.ones(len(self.events))
            self.moves = self.moves._replace(straight=ones, diagonal=0 * ones)

    def _measured(self, moves: int) -> Measured:
        search, rows = self.search, np.flatnonzero(self.has_move)
        part = search.moves.measure(search.tails[rows], search.nodes[rows])
        if moves == 4 and not search.moves.any_angle:
            part = part._replace(is_legal=part.is_legal & (part.diagonal == 0))
        whole = Measured._make(np.zeros(len(self.events), column.dtype) for column in part)
        for column, values in zip(whole, part, strict=True):
            column[rows] = values
        return whole

    @property
    def _counts_moves(self) -> bool:
        """A search that ignores cost may print its depth as g."""
        gains = self.search.gains[self.has_move & self.opens]
        return bool(len(gains) and (gains == 1).all())

    @cached_property
    def units(self) -> Units:
        problem, g = self.problem, self.events.g
        rounding = rounding_of(g)
        for rows in self.opens, self.selects:  # two print statements may round differently
            if (own := rounding_of(g[rows])).grain < 1:
                rounding = Rounding(
                    max(rounding.grain, own.grain), min(rounding.digits, own.digits)
                )
        ours = float(problem.estimate(problem.start))
        by_h = np.nanmax(self.h[self.search.nodes == problem.start], initial=0) / (ours or np.inf)
        return units_of(self.moves, self.search.gains, g, rounding, 1 / problem.scale, by_h)

    @cached_property
    def slack(self) -> Floats:
        """For each event's g."""
        return np.asarray(self.units.slack(np.nan_to_num(self.events.g)))

    @cached_property
    def h(self) -> Floats:
        """The h that the engine goes by."""
        events = self.events
        by_f = events.f - events.g
        if self.like.goes_by == "h":
            by_f = events.f if (by_f < 0).any() or np.isnan(by_f).all() else by_f
            return np.where(np.isnan(events.h), by_f, events.h)
        return np.where(np.isnan(by_f), events.h, by_f)

    @cached_property
    def h_of_nodes(self) -> Floats:
        table, nodes = np.full(self.world.size, np.nan), self.search.nodes
        is_told = ~np.isnan(self.h) & (nodes >= 0)
        table[nodes[is_told]] = self.h[is_told]
        return table

    @cached_property
    def h_slack(self) -> Floats:
        """For each event's h or f."""
        values = np.where(np.isnan(self.events.f), self.events.h, self.events.f)
        rounding, own = rounding_of(values), self.units.rounding
        typical = self.units.straight * self.problem.scale
        if rounding.grain >= 1 and own.grain == 0:
            rounding = rounding.unrounded
        rounding = rounding._replace(grain=min(rounding.grain, max(typical / 5, own.grain)))
        return np.asarray(2.001 * rounding.error(np.nan_to_num(values)) + self.slack)

    @cached_property
    def is_suspect(self) -> Bools:
        """Moves that cannot be made, or whose g is not the parent's plus their cost."""
        adds_up = abs(self.search.gains - self.units.price(self.moves)) <= self.slack
        return self.has_move & ~(self.moves.is_legal & (adds_up | np.isnan(self.events.g)))

    @cached_property
    def is_false_start(self) -> Bools:
        """Pops with no children, of a node that gets them at a later pop. Of two entries whose g
        differ only by rounding, the stale one can come first."""
        nodes, rows = self.search.nodes, np.arange(len(self.events))
        is_fruitful = np.isin(rows, self.search.expanding[self.opens], kind="table")
        last = np.full(self.world.size, -1)
        last[nodes[is_fruitful]] = rows[is_fruitful]
        return np.asarray(self.selects & ~is_fruitful & (rows < last[nodes]))

    @cached_property
    def last_selections(self) -> Ints:
        """For each node, a row; or -1."""
        last = np.full(self.world.size, -1)
        last[self.search.nodes[self.selects]] = np.flatnonzero(self.selects)
        return last

    @cached_property
    def jumps(self) -> bool:
        return bool((self.moves.is_jump & ~self.is_suspect).any())

    @cached_property
    def tells_of_children(self) -> bool:
        return bool((self.opens & self.has_move).any()) or self.selects.sum() < 2

    @cached_property
    def updates_in_silence(self) -> bool:
        """Whether it prints a node when it first opens it, and never when it lowers its g."""
        nodes, g = self.search.nodes, self.events.g
        first, lowest = np.full((2, self.world.size), np.nan)
        rows = np.flatnonzero(self.opens & (nodes >= 0))
        first[nodes[rows[::-1]]] = g[rows[::-1]]
        np.fmin.at(lowest, nodes[rows], g[rows])
        is_lower = g < first[nodes] - self.slack
        return bool(is_lower[self.selects].any() and not is_lower[self.opens].any())

    def price(self, tail: int, head: int, cost: float) -> float:
        """Of a move that the map offers, in the engine's unit."""
        width = self._width
        if width and tail % width != head % width and tail // width != head // width:
            return cost / DIAGONAL * self.units.diagonal
        return cost * self.units.straight

    def name(self, node: int) -> str:
        """As the log has it, since that is what its author will look for."""
        if len(rows := np.flatnonzero(self.search.nodes == node)):
            return self.name_at(rows[0])
        events, first = self.events, np.flatnonzero(self.search.nodes >= 0)[0]
        if (
            self._width
            and self.search.nodes[first] == events.y[first] * self._width + events.x[first]
        ):
            return f"(x {node % self._width}, y {node // self._width})"
        return self.world.label(node)

    def name_at(self, row: int) -> str:
        if (node := self.search.nodes[row]) >= 0 and not self._width:
            return self.world.label(node)
        told = describe(self.events, row)
        return f"({told})" if told.startswith("x ") else f"node {told}"

    def line(self, row: int) -> str:
        return f"line {self.events.line[row]}"


def figure(value: float) -> str:
    return f"{value:.7g}"
