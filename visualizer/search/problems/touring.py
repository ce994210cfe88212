"""A map on which every target is to be visited, as the puzzle that it is."""

from dataclasses import replace
from functools import cache, partial

from visualizer.search.problems import pose
from visualizer.world.estimating import heuristics
from visualizer.world.estimating.estimates import Estimate
from visualizer.world.puzzle import Puzzle
from visualizer.world.puzzles.tour import Tour
from visualizer.world.scene import Scene


def as_searched(scene: Scene) -> Scene:
    """The scene itself, unless its states are more than places."""
    if scene.settings.visit == "any" or not scene.world.needs_targets:
        return scene
    places = scene.using(heuristic=None, visit="any")
    tour = Puzzle(
        "Visit every target", partial(_tour, places), scale=pose(places).scale, on_map=scene.world
    )
    return replace(scene, world=tour, start=0, targets=())


def _tour(scene: Scene) -> Tour:
    problem, world = pose(scene), scene.world

    @cache
    def way_to(target: int) -> Estimate:
        usual = heuristics.distance(world.usual_distance(scene.settings.moves), world)
        return usual.estimate(world, (target,), problem.scale)

    def distance(place: int, target: int) -> float:
        return float(way_to(target)(place))

    promises = ["consistent", *["equal costs"] * problem.equal_costs]
    return Tour(problem.start, problem.targets, problem.children, distance, world.label, promises)
