"""Reads and writes the `.map` files of the Moving AI benchmarks."""

import re
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.characters import Drawing, to_rows
from visualizer.formats.grids.legend import Proposal, interpret
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.losses import Written, losses
from visualizer.formats.messages import quoted
from visualizer.formats.source import Source
from visualizer.world.grid import WALL
from visualizer.world.kinds import grid_of
from visualizer.world.limits import check_grid_size
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

SETTINGS = Settings(moves=8)
SIGNATURE = re.compile(
    r"^[ \t]*(type[ \t]+octile[\w-]*|height[ \t]+\d+[\s,;]+width[ \t]+\d+)[ \t,;]*$", re.I | re.M
)
_MEANINGS = dict.fromkeys(".GS", "floor") | dict.fromkeys("@OTW", "wall")
_KINDS = {"Ss": "swamp (now ground)", "Tt": "trees (now walls)", "Ww": "water (now walls)"}
_MARGIN = " \t,;"


def read(source: Source) -> Scene:
    lines = source.lines
    height, width, first = _read_header(lines)
    body = [index for index in range(first, len(lines)) if lines[index].strip(_MARGIN)]
    if len(body) != height:
        raise InputError(f"the header says {height} rows, but there are {len(body)}")
    rows = [lines[index].strip(_MARGIN) for index in body]
    for index, row in zip(body, rows, strict=True):
        if len(row) != width:
            raise InputError(f"line {index + 1} has {len(row)} cells, but the header says {width}")
    symbols = Symbols.drawn(Drawing.of(rows, [index + 1 for index in body]))
    scene = interpret(symbols, source, _propose)
    kinds = tuple(
        f"the {kind}" for signs, kind in _KINDS.items() if symbols.signs.keys() & {*signs}
    )
    return replace(scene, settings=SETTINGS, left_out=kinds)


def _propose(proposal: Proposal) -> None:
    symbols = proposal.symbols
    for code in proposal.undecided(symbols.commonest_first.tolist()):
        if (sign := symbols.texts[code].upper()) in _MEANINGS:
            proposal.take([code], _MEANINGS[sign])
        if sign == "W":
            water = f"Water (W, {symbols.counts[code]:,} cells)"
            proposal.remarks.append(f"{water} cannot be entered from land, so it is a wall.")
    strange = proposal.undecided(symbols.commonest_first.tolist())
    proposal.doubt_walls(dict.fromkeys(strange, "wall"), is_blind=True)


def _read_header(lines: list[str]) -> tuple[int, int, int]:
    """The height, the width, and the index of the line after the header."""
    sides: dict[str, int] = {}
    for number, line in enumerate(lines[:200], 1):
        match line[:200].strip(_MARGIN).lower().split():
            case ["type", kind] if kind != "octile":
                raise InputError(f"line {number}: type {quoted(kind)} is not read, only 'octile'")
            case ["height" | "width" as side, size]:
                if not size.isdecimal():
                    raise InputError(f"line {number}: the {side} {quoted(size)} is not a count")
                sides[side] = int(size)
            case ["map"] if len(sides) == 2:
                check_grid_size(sides["height"], sides["width"])
                return sides["height"], sides["width"], number
    raise InputError("the header is incomplete: it needs the lines type, height, width and map")


def write(scene: Scene) -> Written:
    grid = grid_of(scene)
    rows = to_rows(np.where(grid.cells == WALL, np.uint8(ord("@")), np.uint8(ord("."))))
    header = ["type octile", f"height {grid.rows}", f"width {grid.columns}", "map"]
    lost = losses(scene, "A .map file", holds=(), settings=SETTINGS)
    return Written("\n".join([*header, *rows, ""]), lost)
