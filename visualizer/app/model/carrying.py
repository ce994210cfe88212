"""What becomes of the searches when the world on the board changes."""

from collections.abc import Sequence
from dataclasses import replace

from visualizer.search.problems.touring import as_searched
from visualizer.world.estimating.heuristics import HEURISTICS, offered
from visualizer.world.scene import Scene, is_external, is_log
from visualizer.world.settings import Settings


def with_searches_of(shown: Scene, scene: Scene) -> Scene:
    """A user's algorithm stays, to be tried on it; so does a comparison, unless it has its own."""
    if scene.is_question:  # another search would show its answer
        return scene
    first = scene.settings

    def moved(others: Sequence[Settings]) -> list[Settings]:
        return [
            replace(other, moves=first.moves, cut_corners=first.cut_corners, visit=first.visit)
            for other in others
        ]

    earlier = shown.built_in_searches
    built_in = [earlier[0] if is_external(first.algorithm) else first]
    built_in += scene.built_in_searches[1:] or earlier[1:]
    if is_external(code := shown.settings.algorithm):
        first = first.changed(algorithm=code)
    searches = [first, *(scene.panes or moved(shown.panes))]
    return with_known_heuristics(scene.with_searches(searches, built_in))


def without_logs(scene: Scene) -> Scene:
    """Each gives way to the built-in search that was there before it."""
    pairs = zip(scene.searches, scene.built_in_searches, strict=True)
    return scene.with_searches([ours if is_log(each.algorithm) else each for each, ours in pairs])


def in_course(scene: Scene, course: str | None) -> Scene:
    """Each search that has no course takes this one, and keeps any convention of its own."""
    if course is None:
        return scene
    return scene.with_searches(
        [
            each if each.course else each.changed(course=course, **each.own_conventions)
            for each in scene.searches
        ]
    )


def with_known_heuristics(scene: Scene) -> Scene:
    """The scene itself, unless a search has to go back to the default h."""

    def is_known(search: Settings) -> bool:
        if not isinstance(name := search.heuristic, str):
            return True
        world = as_searched(replace(scene, settings=search)).world
        return (world.needs_targets and name in HEURISTICS) or name in offered(world, scene.targets)

    if all(map(is_known, scene.searches)):
        return scene
    return scene.with_searches(
        [each if is_known(each) else replace(each, heuristic=None) for each in scene.searches]
    )
