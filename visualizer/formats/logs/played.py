"""A log, read and ready to play."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.logs.events import read_log
from visualizer.formats.logs.logged_search import LoggedSearch, placed
from visualizer.formats.logs.own_map import on_its_own
from visualizer.formats.logs.playing import Playing
from visualizer.formats.messages import located
from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.algorithm import Algorithm
from visualizer.search.reported.replaying import replaying
from visualizer.search.reported.report import ReportedSearch
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.world import World

_PLACES_COMPARED = 50


class PlayedLog(NamedTuple):
    """Plain data, which another process can send back."""

    path: str
    report: ReportedSearch
    start: int
    targets: tuple[int, ...]
    moves: int
    own_map: World | None
    remarks: tuple[str, ...]
    is_in_xy: bool  # its x and y are the map's own

    @property
    def algorithm(self) -> Algorithm:
        return Algorithm(name=self.path, title=Path(self.path).name, **replaying(self.report))

    def between_its_ends(self, scene: Scene) -> Scene:
        world = self.own_map or scene.world
        if (world, self.start, self.targets) != (scene.world, scene.start, scene.targets):
            world = world.with_ends_named(self.start, self.targets)
        scene = replace(scene, world=world, start=self.start, targets=self.targets)
        return scene.with_searches([each.changed(visit="any") for each in scene.searches])

    def with_its_moves(self, scene: Scene) -> Scene:
        """Our searches then compare with it."""
        return scene.with_searches([each.changed(moves=self.moves) for each in scene.searches])


def play_log(scene: Scene, path: str, progress: Progress = unwatched) -> PlayedLog:
    """The last search in the file, on the scene's map."""
    with located(Path(path).name):
        searches = read_log(path, part_of(progress, 0, 0.5)).searches()
    try:
        search = on_its_own(searches[-1]) if scene.world.is_partial else placed(searches[-1], scene)
    except InputError as error:
        raise type(error)(f"{Path(path).name}: {error}") from None
    playing = Playing(search, part_of(progress, 0.5, 1))
    remarks = list(search.remarks)
    if len(searches) > 1:
        first = searches[-1].line[0]
        remarks.append(f"It holds {len(searches):,} searches: the last plays, from line {first}.")
    if playing.stale_pops:
        remarks.append(f"Pops of closed nodes ({playing.stale_pops:,}) are not counted as steps.")
    own_map = search.scene.world if scene.world.is_partial else None
    moves = search.scene_as_logged.settings.moves
    ends, is_in_xy = search.scene.endpoints(), _is_in_xy(search)
    return PlayedLog(path, playing.report, *ends, moves, own_map, tuple(remarks), is_in_xy)


def _is_in_xy(search: LoggedSearch) -> bool:
    world, events = search.scene.world, search.events
    if not isinstance(world, Grid) or set(world.names.values()) - {"S", "T"}:
        return False
    rows = np.flatnonzero(search.nodes >= 0)[:_PLACES_COMPARED]
    told = np.column_stack([events.x[rows], events.y[rows]])
    apart = np.abs(told - list(map(world.xy_of, search.nodes[rows].tolist())))
    return bool((apart < (world.metres_per_cell or 1)).all())
