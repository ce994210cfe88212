"""A small map as lines of text, with all that is needed to trace a search on it by hand."""

from dataclasses import replace

from visualizer.formats import to_text
from visualizer.formats.graphs import text_writer
from visualizer.search.problems import pose
from visualizer.search.starting import settings_used
from visualizer.world.graph_edits import graph_of
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.tables import PLAIN


def drawn(scene: Scene) -> list[str]:
    world, (start, (target, *_)) = scene.world, scene.endpoints()
    if isinstance(world, Grid):
        lines = to_text(scene)[0].splitlines()
        lines += ["with diagonal moves"] * (scene.settings.moves == 8)
        return lines + ["the start is also the target"] * (start == target)
    world = graph_of(scene)
    if world.tables or "heuristic" in settings_used(scene):
        problem = pose(scene)
        h = {node: problem.h[node] / problem.scale for node in range(world.size)}
        scene = replace(scene, world=replace(world, tables={PLAIN: h}, h_targets=scene.targets))
    return text_writer.lines(scene, with_positions=False)
