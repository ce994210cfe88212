"""Words for the place at which a search without a path comes nearest."""

from visualizer.world.nearest import Nearest
from visualizer.world.numbers import show
from visualizer.world.scene import Scene


def describe_nearest(scene: Scene, nearest: Nearest) -> str:
    amount = show(
        float(f"{nearest.distance:.4g}") if nearest.distance < 1e4 else round(nearest.distance)
    )
    unit = "cell" if (amount, nearest.unit) == ("1", "cells") else nearest.unit
    target = scene.settings.words("a target" if scene.targets[1:] else "the target")
    return f"{scene.world.label(nearest.node)}, {f'{amount} {unit}'.strip()} from {target}"
