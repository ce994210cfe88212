"""Reads the layouts of Berkeley's Pacman projects."""

from visualizer.formats.grids.characters import Drawing
from visualizer.formats.grids.letters import only
from visualizer.world.grid import FREE, WALL, Grid
from visualizer.world.scene import Scene

# Food, Pacman, capsules and ghosts (G, or numbered) all stand on free cells.
_SYMBOLS = {"%": WALL} | dict.fromkeys(" .PpOoGg1234", FREE)
_ADVICE = "a maze with % walls is a Pacman layout, where P is the start and . the target"


def read_drawing(drawing: Drawing) -> Scene:
    grid = Grid(drawing.translate(_SYMBOLS, _ADVICE))
    start = only(drawing.find("Pp"), "starts (P)", drawing.place)
    dots = drawing.find(".")
    pieces = {"the capsules": "Oo", "the ghosts": "Gg1234"}
    left_out = tuple(piece for piece, letters in pieces.items() if len(drawing.find(letters)))
    if len(dots) == 1:
        remark = "Read as a Pacman layout: P is the start and the dot is the target."
        return Scene(grid, start, (int(dots[0]),), remarks=(remark,), left_out=left_out)
    remark = f"Read as a Pacman layout. It has {len(dots):,} dots, so no single target."
    left_out += ("the dots",) if len(dots) else ()
    return Scene(grid, start, remarks=(remark,), left_out=left_out, dots=tuple(dots.tolist()))
