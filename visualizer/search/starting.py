"""From a scene to its search, not yet run."""

import math

from visualizer.errors import InputError
from visualizer.progress import Progress, unwatched
from visualizer.search.algorithm import Algorithm, Obstacle
from visualizer.search.algorithms.best_first import ASTAR, UCS
from visualizer.search.algorithms.jump_point import JPS
from visualizer.search.frontier import Guide
from visualizer.search.obstacles import use_astar
from visualizer.search.problems import pose
from visualizer.search.problems.touring import as_searched
from visualizer.search.record.trace import Trace
from visualizer.search.registry import ALGORITHMS, find_algorithm
from visualizer.search.true_costs.landmarks import Landmarks
from visualizer.world.estimating.heuristics import HEURISTICS, LANDMARKS
from visualizer.world.kinds import grid_of
from visualizer.world.nearest import way_out_of_margin
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings


def start_search(
    scene: Scene, algorithm: Algorithm | None = None, guide: Guide | None = None
) -> Trace:
    """By default, with the built-in algorithm that the scene names."""
    algorithm = algorithm or find_algorithm(scene.settings.algorithm)
    if obstacle := obstacle_to(scene, algorithm):
        raise InputError(obstacle.reason + obstacle.option)
    searched = as_searched(scene)
    if _names_landmarks(scene) and not _uses_h(scene, algorithm):
        searched = searched.using(heuristic=None)
    trace = Trace((algorithm.pose or pose)(searched), algorithm, scene.settings, guide)
    trace.scene = scene
    return trace


def lacks_landmarks(scene: Scene) -> bool:
    """Whether starting its search would first have to build them, which takes a while."""
    settings = scene.settings
    if not _names_landmarks(scene) or as_searched(scene) is not scene:
        return False
    is_wanted = settings.algorithm not in ALGORITHMS or _uses_h(
        scene, ALGORITHMS[settings.algorithm]
    )
    is_offered = HEURISTICS[LANDMARKS].suits(scene.world, scene.targets)
    return is_wanted and is_offered and not Landmarks.of(scene).nodes


def build_landmarks(scene: Scene, progress: Progress = unwatched) -> Landmarks:
    landmarks = Landmarks.of(scene)
    landmarks.build(pose(scene.using(heuristic="zero")), progress)
    return landmarks


def _names_landmarks(scene: Scene) -> bool:
    name = scene.settings.heuristic
    is_named = isinstance(name, str) and name.casefold() == LANDMARKS
    return is_named and str(name) not in scene.world.table_names()


def _uses_h(scene: Scene, algorithm: Algorithm) -> bool:
    return "heuristic" in algorithm.settings_used(scene.settings)


def obstacle_to(scene: Scene, algorithm: Algorithm) -> Obstacle | None:
    if closed := scene.closed_end:
        return Obstacle("T" + closed[1:], *way_out_of_margin(scene))
    searched = as_searched(scene)
    if searched is not scene and algorithm.obstacle(searched):
        reason = f"{algorithm.title} cannot visit every target; A* can"
        return use_astar(scene, reason)
    return algorithm.obstacle(scene)


def best_search(scene: Scene) -> Trace:
    """A search that is sure to find the cheapest path along the scene's moves."""
    rules = scene.settings
    kept = {name: getattr(rules, name) for name in ("moves", "cut_corners", "visit", "max_states")}
    scene = as_searched(scene.with_searches([Settings(**kept)]))
    if JPS.obstacle(scene):
        problem = pose(scene)
        return Trace(problem, ASTAR if problem.consistent else UCS, scene.settings)
    # JPS first builds tables for the whole map, which a short query would not repay.
    apart = math.dist(*map(grid_of(scene).cell, scene.ends))
    return start_search(scene, ASTAR if 50 * apart**2 < scene.world.size else JPS)


def settings_used(scene: Scene) -> set[str]:
    """The settings that can change the trace of the scene's built-in algorithm."""
    own = find_algorithm(scene.settings.algorithm).settings_used(scene.settings)
    return own | scene.world.settings_used(scene.settings.moves)
