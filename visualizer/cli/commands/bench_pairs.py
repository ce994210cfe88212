"""Queries for a map that has no scenario file."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from visualizer.cli.options import Changes
from visualizer.errors import InputError
from visualizer.progress import Progress
from visualizer.search.true_costs.reference import Reference
from visualizer.world.scene import Scene

_MOST_QUERIES = 100_000


@dataclass(frozen=True)
class Pair:
    start: int
    target: int
    length: float = 0.0  # of the best path

    map_name: ClassVar[str] = ""

    def posed(self, scene: Scene) -> Scene:
        return replace(scene, start=self.start, targets=(self.target,)).using(visit="any")

    def agrees(self, cost: float | None) -> bool:
        return cost is not None and math.isclose(cost, self.length)


def random_ends(scene: Scene, count: int, seed: int) -> list[tuple[int, int]]:
    """Pairs of different places in the largest part of the map that hangs together."""
    world, rng = scene.world, Random(seed)
    if count > _MOST_QUERIES:
        raise InputError(f"--random makes at most {_MOST_QUERIES:,} queries")
    if not world.needs_targets:
        raise InputError("--random needs a map; on a puzzle, try compare with --shuffle")
    if len(nodes := world.joined(None)) > 1:
        places = (rng.sample(range(len(nodes)), 2) for _ in range(count))
        return [(int(nodes[start]), int(nodes[target])) for start, target in places]
    # No way leads back, so each start has targets of its own.
    starts, pairs = world.joined(int(nodes[0])).tolist(), list[tuple[int, int]]()
    if len(starts) < 2:
        raise InputError("no two places on this map are joined by a path")
    while len(pairs) < count:
        start = rng.choice(starts)
        if len(ahead := world.joined(start)) > 1:
            pairs.append((start, int(ahead[rng.randrange(1, len(ahead))])))
    return pairs


def with_best_costs(
    scene: Scene, ends: list[tuple[int, int]], each: list[Changes], progress: Progress
) -> list[list[Pair]]:
    """Each query for each algorithm, with the best cost by that algorithm's moves."""
    scene = scene.for_sending()  # so that no algorithm gains from tables that are built here
    posed = [scene.using(**changes) for changes in each]
    rules = [(one.settings.moves, one.settings.cut_corners) for one in posed]
    asked = []
    for start, target in ends:
        best = {
            rule: Reference(Pair(start, target).posed(one)).finish().cost or 0.0
            for rule, one in dict(zip(rules, posed, strict=True)).items()
        }
        asked.append([Pair(start, target, best[rule]) for rule in rules])
        progress(len(asked) / len(ends))
    return asked
