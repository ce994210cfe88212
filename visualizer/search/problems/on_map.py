"""What problems on grids and on graphs share."""

from typing import Any, Self

from visualizer.search.problem import Problem
from visualizer.search.true_costs.landmarks import ByLandmarks, Landmarks
from visualizer.world.estimating import heuristics
from visualizer.world.estimating.tables import PLAIN
from visualizer.world.scene import Scene


class MapProblem(Problem):
    """Going `backward`, the targets are the `origins` and the start is the one target."""

    scene: Scene
    origins: tuple[int, ...]
    by_landmarks: ByLandmarks | None = None  # if h comes from them

    def __init__(self, scene: Scene, scale: float, backward: bool) -> None:
        self.scene, self.backward, self.scale = scene, backward, scale
        self.names = world = scene.world
        start, targets = scene.endpoints()
        self.origins, self.targets = (targets, (start,)) if backward else ((start,), targets)
        self.start, self.is_goal = self.origins[0], frozenset(self.targets).__contains__
        name, moves = scene.settings.heuristic, scene.settings.moves
        is_distance = name in heuristics.HEURISTICS and name not in (PLAIN, *world.table_names())
        if backward and not is_distance:
            # Only a distance can be turned round; the rest estimate the way to the targets.
            name = heuristics.distance(world.usual_distance(moves), world)
        self._heuristic = heuristics.choose(name, world, self.targets, moves)
        self._estimate = self._heuristic.estimate(world, self.targets, scale)
        if self._heuristic == heuristics.HEURISTICS[heuristics.LANDMARKS]:
            self._use_landmarks()
        self.h_is_a_function = isinstance(self._heuristic, heuristics.Function)
        self.heuristic = self._heuristic.name

    def estimate(self, nodes: Any) -> Any:
        return self._estimate(nodes)

    def _use_landmarks(self) -> None:
        world, landmarks = self.scene.world, Landmarks.of(self.scene)
        landmarks.build(self)
        self.preparation += landmarks.seconds
        # On a graph, a straight line may overestimate.
        usual = world.usual_distance(self.scene.settings.moves) if world.kind == "grid" else "zero"
        floor = heuristics.distance(usual, world).estimate(world, self.targets, self.scale)
        self._estimate = self.by_landmarks = ByLandmarks(landmarks, self, floor)

    def reversed(self) -> Self:
        return type(self)(self.scene, backward=not self.backward)  # type: ignore[call-arg]
