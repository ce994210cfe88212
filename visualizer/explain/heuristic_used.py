"""Naming the h that a search really has, where a reader would take it for another."""

from visualizer.search.problems.touring import as_searched
from visualizer.search.record.trace import Trace
from visualizer.search.starting import settings_used
from visualizer.world.estimating import heuristics
from visualizer.world.scene import Scene, is_external
from visualizer.world.world import World


def unexpected_h(trace: Trace) -> str:
    """Such as "zero h, in place of euclidean"; or nothing, if h is what anyone would assume."""
    world, used = trace.problem.names, trace.heuristic
    if not used or not isinstance(world, World):
        return ""
    return _unexpected(world, trace.problem.targets, trace.settings.heuristic, used)


def unexpected_h_of(scene: Scene) -> str:
    """The same, before there is a search."""
    if not (used := h_used_in(scene)):
        return ""
    scene = _as_searched(scene)
    return _unexpected(scene.world, scene.targets, scene.settings.heuristic, used)


def h_used_in(scene: Scene) -> str:
    """Its name, unless the search has none of ours."""
    if is_external(scene.settings.algorithm) or "heuristic" not in settings_used(scene):
        return ""
    scene = _as_searched(scene)
    settings = scene.settings
    return heuristics.choose(settings.heuristic, scene.world, scene.targets, settings.moves).name


def _as_searched(scene: Scene) -> Scene:
    return scene if scene.lacks_targets else as_searched(scene)


def _unexpected(world: World, targets: tuple[int, ...], asked: object, used: str) -> str:
    if isinstance(asked, str):
        return "" if used.casefold() == asked.casefold() else f"{used} h, in place of {asked}"
    return f"{used} h" if used == "zero" or world.idle_table_targets(targets) else ""
