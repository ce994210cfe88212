"""Moving the start, and adding, moving and removing targets."""

from dataclasses import replace

from visualizer.world.scene import Scene


def with_start(scene: Scene, node: int) -> Scene:
    if node == scene.start or not scene.world.can_enter(node):
        return scene
    return relabelled(replace(scene, start=node))


def with_target(scene: Scene, node: int, instead_of: int | None = None) -> Scene:
    """One more target, or one moved from elsewhere. Two never share a node."""
    if node in scene.targets or not scene.world.can_enter(node):
        return scene
    targets = [node if target == instead_of else target for target in scene.targets]
    return relabelled(replace(scene, targets=tuple(dict.fromkeys([*targets, node]))))


def without_target(scene: Scene, node: int) -> Scene:
    """The last target stays."""
    rest = tuple(target for target in scene.targets if target != node)
    return relabelled(replace(scene, targets=rest)) if 0 < len(rest) < len(scene.targets) else scene


def relabelled(scene: Scene) -> Scene:
    return replace(scene, world=scene.world.with_ends_named(*scene.endpoints()))
