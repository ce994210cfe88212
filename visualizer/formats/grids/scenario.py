"""Reads Moving AI `.scen` files: queries on a map, each with its published optimal length."""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.grids import moving_ai
from visualizer.formats.messages import located, quoted
from visualizer.formats.source import Source
from visualizer.world.grid import Cell
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

SIGNATURE = re.compile(r"\A\s*version[ \t]+1(\.0)?[ \t,;]*\n\s*\d+\s.*\.map\s", re.I)
_VERSION = re.compile(r"version\s+([\d.]+)", re.I)
_QUERY = re.compile(r"(\d{1,9})\s+(\S.*?)" + r"\s+(\d{1,9})" * 6 + r"\s+(\S+)")
_FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y and length"
_LONGEST_LINE = 1000


@dataclass(frozen=True)
class Query:
    start: Cell
    target: Cell
    length: float
    map_name: str = ""
    line: int = 0
    bucket: int = 0
    two_decimals: bool = False  # "version 1.0" files round their lengths that far

    @property
    def unreachable(self) -> bool:
        return self.length == 0 and self.start != self.target

    def posed(self, scene: Scene) -> Scene:
        with located(f"line {self.line}"):
            return scene.between(self.start, self.target)

    def agrees(self, cost: float | None) -> bool:
        """Whether a cost, or None for no path, is the published answer."""
        if cost is None or self.unreachable:
            return cost is None and self.unreachable
        tolerance = max(0.00501 if self.two_decimals else 1e-6, 6e-6 * self.length)
        return abs(cost - self.length) <= tolerance


@dataclass(frozen=True, eq=False)
class Scenario:
    path: Path
    queries: list[Query]
    maps: dict[str, Scene]

    def scene_for(self, query: Query) -> Scene:
        with located(self.path):
            return query.posed(self.maps[query.map_name])

    def __reduce__(self) -> tuple[Any, ...]:
        # Fresh grids, so that the tables which searches keep on them are not sent along.
        maps = {name: replace(s, world=s.world.for_sending()) for name, s in self.maps.items()}
        return Scenario, (self.path, self.queries, maps)


def load_scenario(path: str | Path) -> Scenario:
    with located(path):
        return _read_scenario(Source(Path(path)))


def read(source: Source) -> Scene:
    """The map, with the endpoints of the first query."""
    scenario = _read_scenario(source)
    query = scenario.queries[0]
    scene = query.posed(scenario.maps[query.map_name])
    remark = f"The endpoints are those of query 1 of {len(scenario.queries):,}."
    left_out = (*scene.left_out, "the other queries and the published lengths")
    return replace(scene, remarks=(*scene.remarks, remark), left_out=left_out)


def _read_scenario(source: Source) -> Scenario:
    if source.path is None:
        raise InputError("a scenario needs its map beside it: open the .scen file instead")
    version = None
    queries: list[Query] = []
    maps: dict[str, Scene] = {}
    for number, line in enumerate(source.lines, 1):
        line = " ".join(line[:_LONGEST_LINE].strip(" \t,;").split())
        if not line or line.startswith("#"):
            continue
        with located(f"line {number}"):
            if found := _QUERY.fullmatch(line):
                queries.append(_read_query(found, number, version == "1.0"))
                _check_map(source, maps, found)
            elif found := _VERSION.fullmatch(line):
                if (version := found[1]) not in ("1", "1.0"):
                    raise InputError(f"version {quoted(version)} is not read, only 1 and 1.0")
            elif version or queries:  # anything earlier is a title
                raise InputError(f"expected {_FIELDS}, not {quoted(line)}")
    if not queries:
        raise InputError(f"there are no queries: each is a line of {_FIELDS}")
    maps = {name: replace(scene, sources=tuple(source.opened)) for name, scene in maps.items()}
    return Scenario(source.path, queries, maps)


def _read_query(found: re.Match[str], line: int, two_decimals: bool) -> Query:
    start_x, start_y, goal_x, goal_y = map(int, found.group(5, 6, 7, 8))
    try:
        length = float(found[9].replace(",", "."))
    except ValueError:
        length = math.nan
    if not 0 <= length < math.inf:
        raise InputError(f"the length {quoted(found[9])} is not a number from 0 up")
    cells = (start_y, start_x), (goal_y, goal_x)
    return Query(*cells, length, _map_name(found), line, int(found[1]), two_decimals)


def _map_name(found: re.Match[str]) -> str:
    return found[2].strip('"')


def _check_map(source: Source, maps: dict[str, Scene], found: re.Match[str]) -> None:
    """Load a query's map if it is new, and check that it is the size that the query says."""
    name = _map_name(found)
    if name not in maps:
        file = source.beside(name)
        with located(file.name):
            maps[name] = moving_ai.read(file)
    grid = grid_of(maps[name])
    width, height = map(int, found.group(3, 4))
    if (width, height) != (grid.columns, grid.rows):
        raise InputError(
            f"the query is for a map {width} wide and {height} high, "
            f"but {quoted(name)} is {grid.columns} wide and {grid.rows} high"
        )
