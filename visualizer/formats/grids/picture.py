"""Reads a picture: dark is wall."""

from typing import TYPE_CHECKING

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.picture_cells import find_cells
from visualizer.formats.grids.picture_marks import Paint, green_and_red, openings
from visualizer.formats.grids.pixels import open_picture
from visualizer.formats.source import Source
from visualizer.world.arrays import Bools, Ints
from visualizer.world.grid import Cell, Grid
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from PIL.Image import Image

_ROLES = ("green", "start"), ("red", "target")
_NOISE = 24  # of 255: a smaller difference in colour is an artefact of compression


def read(source: Source) -> Scene:
    remarks: list[str] = []
    picture = _on_paper(open_picture(source), remarks)
    free = _light_pixels(picture, remarks)
    marks: list[Cell | None] = [None, None]
    has_marks = False
    if picture.mode == "RGB":
        colours = np.asarray(picture)
        paints = green_and_red(colours)
        free = _with_paint(free, paints, remarks)
        marks = _marks(paints, colours, remarks)
        has_marks = any(paint and paint.middles for paint in paints)

    sampling = find_cells(free, [mark for mark in marks if mark])
    free = sampling.of(free)
    ends = [sampling.cell(mark) if mark else None for mark in marks]
    for end in filter(None, ends):
        free[end] = True
    if not has_marks:
        ends = _doors(free, remarks)
    grid = Grid.from_free(free)
    start, target = (grid.node(*end) if end else None for end in ends)
    if source.path and source.path.with_suffix(".yaml").is_file():
        remarks.append(f"For a ROS map, open {source.path.stem}.yaml, which has its thresholds.")
    is_plain = picture.getcolors(2 + sum(mark is not None for mark in marks))
    left_out = () if is_plain else ("the colours and shades",)
    targets = () if target is None else (target,)
    return Scene(grid, start, targets, remarks=(*remarks, *sampling.remarks), left_out=left_out)


def _on_paper(picture: "Image", remarks: list[str]) -> "Image":
    from PIL import Image

    if picture.mode != "RGBA":
        return picture
    remarks.append("Transparent pixels are free.")
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def _light_pixels(picture: "Image", remarks: list[str]) -> Bools:
    grey = picture.convert("L")
    counts = np.array(grey.histogram())
    darkest, lightest = np.flatnonzero(counts)[[0, -1]].tolist()
    threshold = 128
    # A mask of 0s and 1s, or a faint drawing, has everything on one side of mid-grey.
    if darkest < lightest < threshold or (
        picture.mode == "L" and threshold <= darkest < lightest - 64
    ):
        threshold = (darkest + lightest + 1) // 2
    if threshold != 128 or counts[48:224].sum() > counts.sum() / 100:
        remarks.append(f"Pixels darker than {threshold} of 255 are walls; all others cost 1.")
    else:
        remarks.append("Dark pixels are walls.")
    return np.asarray(grey) >= threshold


def _with_paint(free: Bools, paints: tuple[Paint | None, ...], remarks: list[str]) -> Bools:
    """Green and red are free however dark, unless they are what the walls are drawn in."""
    for paint, (colour, _) in zip(paints, _ROLES, strict=True):
        if paint is None:
            continue
        other_walls = np.count_nonzero(~free & ~paint.pixels)
        if 0 < len(paint.middles) <= 2 or other_walls > np.count_nonzero(paint.pixels):
            free = free | paint.pixels
        else:
            remarks.append(f"There is too much {colour} for a mark: where dark, it is wall.")
    return free


def _marks(
    paints: tuple[Paint | None, ...], colours: Ints, remarks: list[str]
) -> list[Cell | None]:
    found = [paint.middles if paint else [] for paint in paints]
    for middles, (colour, role) in zip(found, _ROLES, strict=True):
        if len(middles) == 2 and np.ptp([colours[at] for at in middles], axis=0).max() < _NOISE:
            first, second = middles
            raise InputError(f"there are two {colour} {role}s: at pixels {first} and {second}")
    for paint, (colour, _) in zip(paints, _ROLES, strict=True):
        if paint and len(paint.middles) != 1:
            remarks.append(f"The {colour} is not one small mark, so colours mark no endpoint.")
            return [None, None]
    for middles, (colour, role) in zip(found, _ROLES, strict=True):
        if middles:
            remarks.append(f"The {colour} mark is the {role}.")
    return [middles[0] if middles else None for middles in found]


def _doors(free: Bools, remarks: list[str]) -> list[Cell | None]:
    found = openings(free)
    if len(found) == 2:
        remarks.append("The two openings in the border are the endpoints; the upper is the start.")
        return [*found]
    if found:
        remarks.append(
            f"The endpoints would be two openings in the border, but it has {len(found)}."
        )
    return [None, None]
