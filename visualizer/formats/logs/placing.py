"""Which node of the map each event speaks of."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.logs.events import NONE, Events
from visualizer.formats.logs.vocabulary import Kind
from visualizer.world.arrays import Floats, Ints
from visualizer.world.grid import WALL, Grid
from visualizer.world.kinds import graph_of, grid_of
from visualizer.world.names import fold
from visualizer.world.scene import Scene

OFF = -2  # in place of a node that the map does not have
_PAIR = re.compile(r"[(\[]?\s*(-?\d{1,9})(?:\.\d*)?\s*[,;:_ ]\s*(-?\d{1,9})(?:\.\d*)?\s*[)\]]?")
_LOOKED_AT = 5000  # expansions
_Finder = Callable[[Floats, Floats], Ints]


class Places(NamedTuple):
    nodes: Ints  # for each event; NONE if it names none
    parents: Ints
    remark: str = ""


class Misfit(InputError):
    """The log is not of this map."""


def places_of(events: Events, scene: Scene) -> Places:
    if (find := {"grid": _among_cells, "graph": _among_nodes}.get(scene.world.kind)) is None:
        raise Misfit("a log plays on a grid or a graph; with no map, it plays as a tree")
    return find(events, scene)


def by_id(events: Events, nodes: Ints, parents: Ints | None = None, remark: str = "") -> Places:
    """Fill in the nodes and the parents that only an id tells of. An unknown parent is none."""
    table = np.full(len(events.words) + 1, NONE)
    known = np.flatnonzero((nodes != NONE) & (events.id != NONE))[::-1]
    table[events.id[known]] = nodes[known]
    named = table[events.parent]
    parents = named if parents is None else np.where(parents < 0, named, parents)
    return Places(np.where(nodes == NONE, table[events.id], nodes), parents, remark)


def _among_cells(events: Events, scene: Scene) -> Places:
    """Engines count in many ways. The usual one is left only for one that fits far better."""
    grid = grid_of(scene)
    rows, columns = grid.rows, grid.columns

    def cell(column: Floats, row: Floats) -> Ints:
        column, row = np.floor(column), np.floor(row)
        inside = (column >= 0) & (column < columns) & (row >= 0) & (row < rows)
        nodes = np.where(inside, row * columns + column, OFF)
        return np.where(np.isnan(column + row), NONE, nodes).astype(np.int64)

    x, y, px, py = events.x, events.y, events.px, events.py
    if np.isnan(x).all():
        pairs = np.array([*map(_pair, events.words), (np.nan, np.nan)])
        (x, y), (px, py) = pairs[events.id].T, pairs[events.parent].T
    ways: dict[str, _Finder] = {
        "": cell,
        "y is read as counting up from the bottom row.": lambda x, y: cell(
            x, rows - 1 - np.floor(y)
        ),
        "x is read as the row, and y as the column.": lambda x, y: cell(y, x),
    }
    if size := grid.metres_per_cell:
        left, bottom, yaw = grid.origin

        def in_metres(x: Floats, y: Floats) -> Ints:
            turned = (x - left + 1j * (y - bottom)) * np.exp(-1j * yaw) / size + (1e-6 + 1e-6j)
            return cell(turned.real, rows - 1 - np.floor(turned.imag))

        ways["x and y are read as metres."] = in_metres
    if np.isnan(x).all():
        x = _numbers(events.words)[events.id]
        px = py = y = np.full(len(x), np.nan)
        ways = {
            "": lambda n, _: cell(n % columns, n // columns),
            "An id is read as x × height + y.": lambda n, _: cell(n // rows, n % rows),
        }
    if np.isnan(x).all():
        return _by_name(events, grid.named_nodes())
    remark, usual = "", _fit(events, ways[""](x, y), grid, scene)
    if not usual.starts_at_s and (usual.misses or scene.start is not None):
        fits = {remark: _fit(events, find(x, y), grid, scene) for remark, find in ways.items()}
        better = (remark for remark, fit in fits.items() if fit.beats(usual))
        remark = min(better, key=fits.__getitem__, default="")
    return by_id(events, ways[remark](x, y), ways[remark](px, py), remark)


class _Fit(NamedTuple):
    has_bad_end: bool
    misses: int  # events in walls or outside the map
    holes: int  # free cells beside an expanded one that the log never mentions
    starts_at_s: bool

    def beats(self, usual: "_Fit") -> bool:
        """An engine that walks through walls has misses too, so it takes more evidence."""
        if self.has_bad_end or self.misses > usual.misses / 4:
            return False
        explains = usual.misses > 0 and self.holes < usual.holes
        return usual.has_bad_end or explains or (self.starts_at_s and self.holes <= usual.holes)


def _fit(events: Events, nodes: Ints, grid: Grid, scene: Scene) -> _Fit:
    cells = grid.cells.reshape(-1)
    is_bad = (nodes == OFF) | (nodes != NONE) & (cells[nodes] == WALL)
    first = np.flatnonzero(events.of(Kind.SOURCE, Kind.GENERATE, Kind.EXPAND))[:1]
    has_bad_end = is_bad[first].any() or is_bad[events.of(Kind.DESTINATION)].any()
    expanded = nodes[events.of(Kind.EXPAND) & (nodes >= 0)][:_LOOKED_AT]
    row, column = np.divmod(expanded, grid.columns)
    beside = np.concatenate(
        [
            expanded[column > 0] - 1,
            expanded[column < grid.columns - 1] + 1,
            expanded[row > 0] - grid.columns,
            expanded[row < grid.rows - 1] + grid.columns,
        ]
    )
    holes = (cells[beside] != WALL) & ~np.isin(beside, nodes)
    starts_at_s = scene.start in nodes[first].tolist()
    return _Fit(bool(has_bad_end), int(is_bad.sum()), int(holes.sum()), starts_at_s)


def _pair(word: str) -> tuple[float, float]:
    found = _PAIR.fullmatch(word)
    return (float(found[1]), float(found[2])) if found else (np.nan, np.nan)


def _numbers(words: list[str]) -> Floats:
    numbers = (int(word) if word.isdecimal() and len(word) < 16 else np.nan for word in words)
    return np.array([*numbers, np.nan])


def _by_name(events: Events, nodes: Any) -> Places:
    found = [nodes.get(word, OFF) for word in events.words]
    words = np.where(events.name == NONE, events.id, events.name)
    if OFF in (table := np.array([*found, NONE]))[words]:
        folded = {fold(name): node for name, node in nodes.items()}
        loosely = [*(folded.get(fold(word), OFF) for word in events.words), NONE]
        table = np.where(table == OFF, loosely, table)
    is_by_id = (events.name == NONE) & (events.name != NONE).any()
    return by_id(events, np.where(is_by_id, NONE, table[words]))


def _among_nodes(events: Events, scene: Scene) -> Places:
    """By name; else by position; else by number, in the order of the map's file."""
    graph = graph_of(scene)
    readings = [_by_name(events, graph.named_nodes())]
    if graph.positions is not None and not _fits(readings[0]):
        nodes = {(x, y): node for node, (x, y) in enumerate(graph.positions.tolist())}

        def at(x: Floats, y: Floats) -> Ints:
            found = [nodes.get(pair, OFF) for pair in zip(x.tolist(), y.tolist(), strict=True)]
            return np.where(np.isnan(x), NONE, found)

        readings.append(by_id(events, at(events.x, events.y), at(events.px, events.py)))
    if not any(map(_fits, readings)):
        numbers = _numbers(events.words)[events.id]
        inside = np.where(numbers < graph.size, numbers, OFF).astype(np.int64)
        remark = "An id is read as a node's number, from 0, in the order of the map's file."
        readings.append(by_id(events, np.where(events.id == NONE, NONE, inside), None, remark))
    return next(filter(_fits, readings), readings[0])


def _fits(places: Places) -> bool:
    return bool((places.nodes >= 0).sum() > 4 * (places.nodes == OFF).sum())
