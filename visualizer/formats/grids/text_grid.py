"""Reads the plain text grid, and other courses' mazes that are drawn like it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from visualizer.formats.grids import pacman
from visualizer.formats.grids.characters import Drawing
from visualizer.formats.grids.letters import read_letters
from visualizer.formats.grids.maze_rows import find_maze
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.scene import Scene

_SYMBOLS = {"#": WALL, "█": WALL, ".": FREE, " ": FREE} | {str(n): n for n in range(1, 10)}
_ADVICE = "use # for a wall, . for a free cell, 2 to 9 for terrain, or a letter"


def read_lines(lines: Sequence[str]) -> Scene:
    drawing, remarks = find_maze(lines)
    is_pacman = (drawing.codes == ord("%")).sum() > (drawing.codes == ord("#")).sum()
    scene = pacman.read_drawing(drawing) if is_pacman else _read_drawing(drawing)
    return replace(scene, remarks=(*remarks, *scene.remarks))


def _read_drawing(drawing: Drawing) -> Scene:
    codes = drawing.codes.reshape(-1)
    nodes = np.flatnonzero(codes >= ord("A"))
    nodes = nodes[codes[nodes] != ord("█")] if codes.dtype != np.uint8 else nodes
    nodes = nodes[np.argsort(codes[nodes], kind="stable")]
    found, firsts = np.unique(codes[nodes], return_index=True)
    groups = zip(map(chr, found.tolist()), np.split(nodes, firsts[1:]), strict=False)
    nodes_of = {letter: group for letter, group in groups if letter.isalpha()}

    symbols, remarks = dict(_SYMBOLS), []
    for cross in "Xx":
        if len(nodes_of.get(cross, ())) > 1 and not (codes == ord("#")).any():
            del nodes_of[cross]
            symbols[cross] = WALL
            remarks.append(f"There is no #, so {cross} is the wall.")
    cells = drawing.translate(symbols | dict.fromkeys(nodes_of, FREE), _ADVICE)
    names, start, targets, letter_remarks = read_letters(nodes_of, drawing.place)
    return Scene(Grid(cells, names=names), start, targets, remarks=(*remarks, *letter_remarks))
