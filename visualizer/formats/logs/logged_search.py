"""One search of a log, on its map."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.logs.events import NONE, Events
from visualizer.formats.logs.map_moves import MOVES_BY_KIND, MapMoves
from visualizer.formats.logs.placing import OFF, Misfit, Places, places_of
from visualizer.formats.logs.vocabulary import Kind
from visualizer.formats.messages import quoted
from visualizer.search.problem import Problem
from visualizer.search.problems import pose
from visualizer.world.arrays import Bools, Floats, Ints
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

OPENING = Kind.GENERATE, Kind.UPDATE


@dataclass(frozen=True, eq=False)
class LoggedSearch:
    events: Events
    nodes: Ints  # for each event
    parents: Ints
    scene: Scene  # with the log's endpoints
    remarks: tuple[str, ...]
    has_target: bool  # else the scene's is only where the log stops

    @cached_property
    def problem(self) -> Problem:
        return pose(self.scene.using(heuristic=None))

    @cached_property
    def is_tree(self) -> bool:
        """Whether its ids are those of entries, several to a node, or it goes in rounds."""
        rows = self.events.of(*OPENING) & (self.nodes >= 0) & (self.events.id != NONE)
        ids, nodes = np.bincount(self.events.id[rows]), np.bincount(self.nodes[rows])
        has_twins = bool(np.count_nonzero(ids) > np.count_nonzero(nodes))
        return has_twins or Kind.RESTART in self.events.kind

    @cached_property
    def expanding(self) -> Ints:
        """For each event, the row of the latest expansion; -1 before the first."""
        rows = np.where(self.events.of(Kind.EXPAND), np.arange(len(self.nodes)), -1)
        return np.maximum.accumulate(rows)

    @cached_property
    def tails(self) -> Ints:
        """Each event's parent. A child that names none is of the node being expanded."""
        is_implied = self.events.of(*OPENING) & (self.parents == NONE) & (self.expanding >= 0)
        tails = np.where(is_implied, self.nodes[self.expanding], self.parents)
        return np.where(tails == self.nodes, NONE, tails)

    @cached_property
    def moves(self) -> MapMoves:
        moves = MOVES_BY_KIND[self.scene.world.kind](self.problem, self.scene)
        return moves.at_any_angle() if self._is_any_angle(moves) else moves

    def _is_any_angle(self, moves: MapMoves) -> bool:
        """Whether a move that is neither straight nor diagonal is as long as a straight line."""
        rows = np.flatnonzero(self._has_move)
        sides = moves.sides(self.tails[rows], self.nodes[rows])
        is_odd = sides.all(axis=0) & (sides[0] != sides[1])
        if is_odd.all() or not is_odd.any():
            return False
        pace = self.gains[rows] / np.hypot(*sides)
        if np.isnan(pace).all():  # a jump's parent is the node being expanded
            return bool((self.tails != self.nodes[self.expanding])[rows][is_odd].any())
        usual, odd = np.nanmedian(pace[~is_odd]), np.nanmedian(pace[is_odd])
        return bool(abs(odd - usual) < 0.012 * usual)

    @cached_property
    def gains(self) -> Floats:
        """For each event, its g less that of its parent's latest expansion."""
        g, count = self.events.g, len(self.nodes)
        rows = np.flatnonzero(self.events.of(Kind.EXPAND))
        if not len(rows):
            return np.full(count, np.nan)
        rows = rows[np.argsort(self.nodes[rows], kind="stable")]
        by_node_and_row = self.nodes[rows].astype(np.int64) * count + rows
        wanted = self.tails.astype(np.int64) * count + np.arange(count)
        latest = rows[by_node_and_row.searchsorted(wanted) - 1]
        is_expanded = (self.nodes[latest] == self.tails) & (latest < np.arange(count))
        return g - np.where(is_expanded, self._g_when_expanded()[latest], np.nan)

    def _g_when_expanded(self) -> Floats:
        """An expansion that gives no g has the lowest that its node has been given."""
        g, selects = self.events.g, self.events.of(Kind.EXPAND)
        if not np.isnan(g[selects]).any():
            return g
        lowest: dict[int, float] = {}
        filled = g.tolist()
        for row, (is_selected, node) in enumerate(zip(selects.data, self.nodes.data, strict=True)):
            if is_selected and filled[row] != filled[row]:
                filled[row] = lowest.get(node, 0.0)
            elif not is_selected and filled[row] < lowest.get(node, np.inf):
                lowest[node] = filled[row]
        return np.array(filled)

    @cached_property
    def scene_as_logged(self) -> Scene:
        """With the moves that the log shows, so that our searches compare with it."""
        children = self._has_move & self.events.of(*OPENING)
        tails = self.nodes[self.expanding] if children.any() else self.tails
        rows = (children if children.any() else self._has_move) & (tails >= 0)
        shown = self.moves.count_shown(tails[rows], self.nodes[rows])
        return self.scene.with_searches([each.changed(moves=shown) for each in self.scene.searches])

    @cached_property
    def _has_move(self) -> Bools:
        return self.events.of(*OPENING, Kind.EXPAND) & (self.tails >= 0) & (self.nodes >= 0)


def placed(events: Events, scene: Scene, places: Places | None = None) -> LoggedSearch:
    """One search's events on a map. Its own endpoints take the place of the map's."""
    nodes, parents, remark = places or places_of(events, scene)
    is_placeless = events.of(*OPENING, Kind.EXPAND) & (nodes == NONE)
    if is_placeless.any():
        line = events.line[is_placeless][0]
        raise InputError(f"line {line}: the event does not say which node: give x and y, or an id")
    if not events.of(Kind.EXPAND).any():
        events, nodes, parents = _with_expansions(events, nodes, parents)
    start, targets = _ends(events, nodes, scene)
    remarks, has_target = [remark] * bool(remark), bool(targets)
    if not targets:
        targets = (*nodes[events.of(Kind.EXPAND) & (nodes >= 0)][-1:].tolist(), start)[:1]
        remarks.append("It names no target, so T stands where it stops.")
    elif scene.start not in (None, start) or set(scene.targets or targets) != set(targets):
        remarks.append("Its start and target take the place of the map's.")
    searches = [each.changed(visit="any") for each in scene.searches]
    scene = replace(scene.with_searches(searches), start=start, targets=targets)
    return LoggedSearch(events, nodes, parents, scene, (*events.remarks, *remarks), has_target)


def describe(events: Events, row: int) -> str:
    """An event's node in the log's own words."""
    if not np.isnan(events.x[row] + events.y[row]):
        return f"x {plain(events.x[row])}, y {plain(events.y[row])}"
    return quoted(events.words[events.id[row] if events.name[row] == NONE else events.name[row]])


def _with_expansions(events: Events, nodes: Ints, parents: Ints) -> tuple[Events, Ints, Ints]:
    """A log that tells of none: a node was selected if it is closed, or a child of it is opened."""
    told: dict[int, int] = {}
    rows, is_made, current = [], [], NONE
    columns = events.kind.tolist(), nodes.tolist(), parents.tolist()
    for row, (kind, node, parent) in enumerate(zip(*columns, strict=True)):
        told.setdefault(node, row)
        chosen = node if kind == Kind.CLOSE else parent if kind in OPENING else NONE
        if chosen not in (NONE, current) and chosen in told:
            rows.append((told[current := chosen], row))
            is_made.append(True)
        rows.append((row, row))
        is_made.append(False)
    copied, at = np.array(rows, np.int64).reshape(-1, 2).T
    made, more = np.array(is_made, bool), events.rows(copied)
    more.kind[made], more.parent[made], more.line[:] = Kind.EXPAND, NONE, events.line[at]
    more.g[made] = more.h[made] = more.f[made] = np.nan
    return more, nodes[copied], np.where(made, NONE, parents[copied])


def _ends(events: Events, nodes: Ints, scene: Scene) -> tuple[int, tuple[int, ...]]:
    """The targets are those that it names, or else shows, or else the map's; or none."""
    world = scene.world
    firsts = np.flatnonzero(events.of(Kind.SOURCE, *OPENING, Kind.EXPAND) & (nodes != NONE))
    if not len(firsts):
        raise InputError("no event opens or expands a node: the types are generate and expand")
    told = np.flatnonzero(events.of(Kind.DESTINATION) & (nodes != NONE))
    strays = np.flatnonzero(nodes == OFF)
    for row in [firsts[0], *strays[:1][: int(2 * len(strays) > len(nodes))], *told]:
        if nodes[row] == OFF or (row == firsts[0] and not world.can_enter(nodes[row])):
            where = "is not on this map"
            if nodes[row] != OFF:
                where = f"is the start, but is {world.why_closed(nodes[row])}"
            raise Misfit(f"line {events.line[row]}: {describe(events, row)} {where}")
    start = int(nodes[firsts[0]])
    if len(told):
        return start, tuple(dict.fromkeys(nodes[told].tolist()))
    if len(ended := nodes[events.of(Kind.END) & (nodes >= 0)]):
        return start, scene.targets if ended[-1] in scene.targets else (int(ended[-1]),)
    h = np.where(np.isnan(events.h), events.f - events.g, events.h)
    arrived = nodes[(h == 0) & (nodes >= 0) & (h > 0).any()]
    last = nodes[events.of(Kind.EXPAND) & (nodes >= 0)][-1:].tolist() or [start]
    if len(set(arrived.tolist())) == 1 and arrived[0] not in scene.targets:
        return start, (int(arrived[0]),)
    if scene.targets and (scene.start in (None, start) or last[0] in scene.targets):
        return start, scene.targets
    # With no h to go by, a search that selects a node and does no more has most likely arrived.
    has_arrived = events.of(Kind.EXPAND)[-1] and not (events.is_cut or (h > 0).any())
    return start, (last[0],) if has_arrived else ()
