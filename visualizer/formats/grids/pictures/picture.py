"""Reads a picture: its cells, their colours, and its marks for the endpoints."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from visualizer.formats.grids.legend import interpret, usual_colours
from visualizer.formats.grids.legend.option import named_colours
from visualizer.formats.grids.legend.usual_colours import DARK, LIGHT, START, TARGET
from visualizer.formats.grids.pictures import own_picture
from visualizer.formats.grids.pictures.colours import colour_symbols
from visualizer.formats.grids.pictures.patches import green_and_red, middles, openings
from visualizer.formats.grids.pictures.picture_cells import find_cells
from visualizer.formats.grids.pictures.pixels import open_picture
from visualizer.formats.source import Source
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import WALL, Cell
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from PIL.Image import Image

_ROLES = ("green", "start"), ("red", "target")
_BRIGHTNESS = np.array([0.299, 0.587, 0.114])


class _Paint(NamedTuple):
    pixels: Bools
    middles: list[Cell]
    is_floor: bool  # however dark, unless it is what the walls are drawn in


def read(source: Source) -> Scene:
    remarks: list[str] = []
    if scene := own_picture.read(source, picture := open_picture(source)):
        return scene
    picture = _on_paper(picture, remarks)
    grey, pixels = picture.convert("L"), np.asarray(picture)
    threshold = _threshold(grey)
    free = np.asarray(grey) >= threshold
    paints = _paints(pixels, free) if picture.mode == "RGB" else []
    for paint in paints:
        free = free | paint.pixels if paint.is_floor else free
    marks = _marks(paints, remarks)
    sampling = find_cells(free, pixels, [mark for mark in marks if mark])
    cells = sampling.of(pixels)
    if cells is not pixels:
        for mark, paint in zip(marks, paints, strict=False):
            if mark:  # it may be smaller than its cell, or leave specks in others
                cells[sampling.of(paint.pixels)] = 255
                cells[sampling.cell(mark)] = pixels[mark]

    def group(colours: Ints) -> Ints:
        groups = np.where(np.rint(colours @ _BRIGHTNESS) >= threshold, LIGHT, DARK)
        hues = zip(paints, green_and_red(colours), marks, (START, TARGET), strict=False)
        for paint, has_hue, mark, role in hues:
            groups[has_hue & paint.is_floor] = role if mark else LIGHT
        return groups

    def with_doors(scene: Scene) -> Scene:
        is_marked = scene.ends or any(paint.middles for paint in paints)
        return scene if is_marked else _between_doors(scene)

    symbols, groups = colour_symbols(cells, group, named_colours(source.reading.legend))
    scene = interpret(symbols, source, partial(usual_colours.propose, groups), with_doors)
    if not source.reading.legend and not any("Light pixels" in said for said in scene.remarks):
        remarks.append("Dark pixels are walls.")
    if source.path and source.path.with_suffix(".yaml").is_file():
        remarks.append(f"For a ROS map, open {source.path.stem}.yaml, which has its thresholds.")
    is_plain = picture.getcolors(2 + sum(mark is not None for mark in marks))
    left_out = () if is_plain else ("the colours and shades",)
    return replace(scene, remarks=(*remarks, *scene.remarks, *sampling.remarks), left_out=left_out)


def _on_paper(picture: "Image", remarks: list[str]) -> "Image":
    from PIL import Image

    if picture.mode != "RGBA":
        return picture
    remarks.append("Transparent pixels are free.")
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def _threshold(grey: "Image") -> int:
    """Mid-grey, unless all is on one side of that, as in a mask of 0s and 1s or a faint drawing."""
    darkest, lightest = np.flatnonzero(grey.histogram())[[0, -1]].tolist()
    is_one_sided = darkest < lightest < 128 or 128 <= darkest < lightest - 64
    return int(darkest + lightest + 1) // 2 if is_one_sided else 128


def _paints(pixels: Ints, free: Bools) -> list[_Paint]:
    paints = []
    for painted in green_and_red(pixels):
        found = middles(painted)
        other_walls = np.count_nonzero(~free & ~painted)
        is_floor = 0 < len(found) <= 2 or other_walls > np.count_nonzero(painted)
        paints.append(_Paint(painted, found, bool(is_floor)))
    return paints


def _marks(paints: list[_Paint], remarks: list[str]) -> list[Cell | None]:
    present = [pair for pair in zip(paints, _ROLES, strict=False) if pair[0].pixels.any()]
    for paint, (colour, _) in present:
        if len(paint.middles) != 1:
            remarks.append(f"The {colour} is not one small mark, so colours mark no endpoint.")
            return [None, None]
    remarks += [f"The {colour} mark is the {role}." for _, (colour, role) in present]
    return [paint.middles[0] if paint.middles else None for paint in paints]


def _between_doors(scene: Scene) -> Scene:
    grid = grid_of(scene)
    if not (found := openings(grid.cells != WALL)):
        return scene
    remark = f"The endpoints would be two openings in the border, but it has {len(found)}."
    if len(found) == 2:
        remark = "The two openings in the border are the endpoints; the upper is the start."
        scene = scene.between(*found)
    return replace(scene, remarks=(*scene.remarks, remark))
