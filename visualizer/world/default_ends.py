"""Choosing endpoints that are joined by a path."""

import random
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.world.scene import Scene


def with_endpoints(scene: Scene) -> Scene:
    """The scene with each missing endpoint put far from the other, and reachable."""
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


def random_start(scene: Scene, rng: random.Random) -> int:
    """A node, other than the endpoints, from which the target can be reached."""
    nodes = scene.world.joined(rng.choice(scene.endpoints()[1]), backward=True)
    nodes = nodes[~np.isin(nodes, scene.ends)]
    if not len(nodes):
        raise InputError(
            scene.settings.words("there is no other place from which the target can be reached")
        )
    return int(nodes[rng.randrange(len(nodes))])
