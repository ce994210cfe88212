"""A log, read and ready to play."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.logs.events import read_log
from visualizer.formats.logs.logged_search import placed
from visualizer.formats.logs.own_map import on_its_own
from visualizer.formats.logs.playing import Playing
from visualizer.formats.messages import located
from visualizer.progress import Progress, unwatched
from visualizer.search.algorithm import Algorithm
from visualizer.search.replaying import replaying
from visualizer.search.report import ReportedSearch
from visualizer.world.scene import Scene
from visualizer.world.world import World


class PlayedLog(NamedTuple):
    """Plain data, which another process can send back."""

    path: str
    report: ReportedSearch
    start: int
    targets: tuple[int, ...]
    moves: int
    own_map: World | None
    remarks: tuple[str, ...]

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
        searches = read_log(path, progress).searches()
    try:
        search = on_its_own(searches[-1]) if scene.world.is_partial else placed(searches[-1], scene)
    except InputError as error:
        raise type(error)(f"{Path(path).name}: {error}") from None
    playing = Playing(search)
    remarks = list(search.remarks)
    if len(searches) > 1:
        first = searches[-1].line[0]
        remarks.append(f"It holds {len(searches):,} searches: the last plays, from line {first}.")
    if playing.stale_pops:
        remarks.append(
            f"Pops of a node that is closed already are no steps: {playing.stale_pops:,}."
        )
    own_map = search.scene.world if scene.world.is_partial else None
    moves = search.scene_as_logged.settings.moves
    return PlayedLog(
        path, playing.report, *search.scene.endpoints(), moves, own_map, tuple(remarks)
    )
