"""Choosing endpoints that are joined by a path."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.world.scene import Scene
from visualizer.world.world import World

_STARTS = ["Start"], ["S"]
_TARGETS = ["Goal"], ["Target"], ["G"], [f"G{number}" for number in range(1, 10)], ["T"]


def with_endpoints(scene: Scene) -> Scene:
    """The scene with each missing endpoint put where a name suggests, or far from the other."""
    scene = _with_named_ends(scene)
    world, start, targets = scene.world, scene.start, scene.targets
    if start is not None and targets:
        return scene
    if start is not None:
        return replace(scene, targets=(world.farthest(world.places_for_ends(start), start),))
    if not targets:
        nodes = world.places_for_ends(None)
        start = world.farthest(nodes, int(nodes[-1]))
        return with_endpoints(replace(scene, start=start))
    nodes = world.places_for_ends(targets[0], backward=True)
    return replace(scene, start=world.farthest(nodes, targets[0]))


def _with_named_ends(scene: Scene) -> Scene:
    """An exam's graph leads from S to G, or to the one node whose h is 0, and does not say so."""
    if scene.start is not None and scene.targets:
        return scene
    world = scene.world

    named = [node for node in _first_named(world, _STARTS) if node not in scene.targets]
    start = next(iter(named), None) if scene.start is None else scene.start
    targets = scene.targets or world.idle_table_targets(())
    if not targets and named:  # without an S, G is just the letter after F
        targets = _first_named(world, _TARGETS)
    return replace(scene, start=start, targets=scene.targets if start in targets else targets)


def _first_named(world: World, groups: Sequence[Sequence[str]]) -> tuple[int, ...]:
    """The nodes of the first group of names that has any, in whichever letter case."""
    nodes = world.named_nodes()
    for names in groups:
        for spelled in names, map(str.upper, names), map(str.lower, names):
            if found := tuple(nodes[name] for name in spelled if name in nodes):
                return found
    return ()


def random_start(scene: Scene, rng: random.Random) -> int:
    """A node, other than the endpoints, from which the target can be reached."""
    nodes = scene.world.joined(rng.choice(scene.endpoints()[1]), backward=True)
    nodes = nodes[~np.isin(nodes, scene.ends)]
    if not len(nodes):
        raise InputError(
            scene.settings.words("there is no other place from which the target can be reached")
        )
    return int(nodes[rng.randrange(len(nodes))])
