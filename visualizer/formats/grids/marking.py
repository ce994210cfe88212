"""Putting S and T on a grid that is written as text, and checking that it reads back."""

from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats import by_content
from visualizer.formats.source import Source
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene


def endpoint_marks(scene: Scene) -> tuple[Scene, dict[int, str], list[str]]:
    """The scene as far as marks can hold it, the mark of each node, and what is lost."""
    lost = []
    if scene.start in scene.targets:
        scene = replace(scene, targets=tuple(end for end in scene.targets if end != scene.start))
        lost.append("The start and the target share a cell, so only the start is marked.")
    marks = {node: "S" if node == scene.start else "T" for node in scene.ends}
    grid = grid_of(scene)
    if any(grid.cost(node) != 1 for node in marks):
        scene = replace(scene, world=grid.painted(np.array(list(marks)), 1))
        lost.append("The letters S and T take the place of the terrain cost under them.")
    return scene, marks, lost


def reads_back(text: str, scene: Scene) -> bool:
    """Whether the text opens as that grid, with its walls, its costs and its endpoints."""
    try:
        read = by_content.read(Source(pasted=text))
    except InputError:
        return False
    ours, theirs = grid_of(scene), read.world
    if not isinstance(theirs, Grid) or any(symbol.is_guess for symbol in read.legend):
        return False
    if (scene.start, set(scene.targets)) != (read.start, set(read.targets)):
        return False
    if ours.costs == theirs.costs:
        return np.array_equal(ours.cells, theirs.cells)
    return np.array_equal(ours.cost_table[ours.cells], theirs.cost_table[theirs.cells])
