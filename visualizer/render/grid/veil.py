"""Walls too small for whole pixels, as a translucent layer over the other cells.

Picking one cell for each pixel would drop thin walls, or draw them at uneven widths. Here each
pixel is as dark as its share of wall, so every wall gets the same amount of ink.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from visualizer.render.theme import Colour, Theme
from visualizer.world.grid import WALL, Grid

Shares = NDArray[np.uint8]  # from 0 to 255
Layer = NDArray[np.uint32]  # each pixel as 0xAARRGGBB

_LARGEST_BLOCK = 8  # its count of cells still fits a byte
_KEPT_FROM = 4  # smaller blocks would weigh on the undo history
_STRIP = 128  # rows; the work on so few stays in the cache, and needs no fresh memory
_THINNEST = 0.9  # pixels' worth of ink for a wall that stands alone
_CROWDED, _NEIGHBOURHOOD = 70, 16  # the share that thin walls are darkened up to, over these pixels
_DARKEST_THIN = 205


class Veil:
    def __init__(
        self, grid: Grid, rows: slice, columns: slice, size: tuple[int, int], pixels: float
    ) -> None:
        """`size` is the width and height that those cells take, at `pixels` a cell."""
        self._walls = darkened(_shares(grid, False, rows, columns, size, pixels), pixels)
        self._unknown = None
        if grid.unknown is not None:
            self._unknown = _shares(grid, True, rows, columns, size, pixels)
        self._coloured: tuple[tuple[Colour, Colour], Layer] | None = None

    def layer(self, theme: Theme, marks: NDArray[np.uint8], palette: list[Colour]) -> Layer:
        """The walls, with a dot for each palette index but 0 in `marks`, which spans them."""
        colours = theme.wall, theme.unknown
        if self._coloured is None or self._coloured[0] != colours:
            index = self._walls.astype(np.uint16)
            if self._unknown is not None:
                index |= self._unknown.astype(np.uint16) >> 3 << 8
            self._coloured = colours, _blends(*colours).take(index)
        layer = self._coloured[1]
        if not len(found := np.flatnonzero(marks != 0)):
            return layer
        height, width = layer.shape
        rows, columns = np.divmod(found.astype(np.int32), np.int32(marks.shape[1]))
        places = ((rows + 0.5) * (height / marks.shape[0])).astype(np.intp) * width
        places += ((columns + 0.5) * (width / marks.shape[1])).astype(np.intp)
        shades = self._walls.take(places) >> 5
        layer = layer.copy()
        layer.put(places, _dots(tuple(palette), theme.wall)[marks.take(found), shades])
        return layer


def _shares(
    grid: Grid, unknown: bool, rows: slice, columns: slice, size: tuple[int, int], pixels: float
) -> Shares:
    """How much of each pixel is known wall, or unknown."""
    # A power of two, so that the alternate walls and corridors of a maze average out.
    side = min(2 ** max(math.floor(-math.log2(pixels)), 0), _LARGEST_BLOCK)
    top, left = rows.start // side, columns.start // side
    bottom, right = -(-rows.stop // side), -(-columns.stop // side)
    if side >= _KEPT_FROM:
        blocks = grid.derived(_all_blocks, unknown, side)[top:bottom, left:right]
    else:
        window = slice(top * side, bottom * side), slice(left * side, right * side)
        blocks = _blocks(grid, unknown, *window, side)
    times = math.ceil(pixels)  # enlarged first, since smoothing upwards would blur
    picture = Image.fromarray(blocks)
    if times > 1:
        picture = picture.resize(
            (picture.width * times, picture.height * times), Image.Resampling.NEAREST
        )
    x, y, to_x, to_y = (
        (edge / side - origin) * times
        for edge, origin in (
            (columns.start, left),
            (rows.start, top),
            (columns.stop, left),
            (rows.stop, top),
        )
    )
    return np.asarray(picture.resize(size, Image.Resampling.BILINEAR, (x, y, to_x, to_y)))


def _all_blocks(grid: Grid, unknown: bool, side: int) -> Shares:
    strips = (slice(top, top + _STRIP) for top in range(0, grid.rows, _STRIP))
    return np.concatenate([_blocks(grid, unknown, rows, slice(None), side) for rows in strips])


def _blocks(grid: Grid, unknown: bool, rows: slice, columns: slice, side: int) -> Shares:
    """The share of such cells in each square of that side."""
    cells = grid.cells[rows, columns]
    height, width = cells.shape
    counts = np.zeros((-(-height // side), -(-width // side) * side), np.uint8)
    for row in range(side):
        chosen = cells[row::side] == WALL
        if grid.unknown is not None:
            chosen &= grid.unknown[rows, columns][row::side] == unknown
        counts[: len(chosen), :width] += chosen.view(np.uint8)
    # Multiplying by 0x0101… adds up a word's bytes in its highest one.
    words = counts.view(f"<u{side}")
    words *= words.dtype.type(int.from_bytes(b"\1" * side))
    sums = words.view(np.uint8)[:, side - 1 :: side].astype(np.uint16)
    return (sums * np.uint16(255) // np.uint16(side * side)).astype(np.uint8)


def darkened(shares: Shares, pixels: float) -> Shares:
    """Thin walls made plain to see, except where they are so many as to hide all else."""
    if pixels >= _THINNEST:
        return shares
    thin = Image.fromarray(np.minimum(shares, ~shares))
    across, down = (max(side // _NEIGHBOURHOOD, 1) for side in thin.size)
    crowding = np.maximum(np.asarray(thin.resize((across, down), Image.Resampling.BOX)), 1)
    sixteenths = (16 * np.clip(_CROWDED / crowding, 1, min(_THINNEST / pixels, 15))).astype(
        np.uint8
    )
    gains = Image.fromarray(sixteenths).resize(thin.size, Image.Resampling.BILINEAR)
    darker = np.minimum(shares.astype(np.uint16) * np.asarray(gains) >> 4, _DARKEST_THIN)
    return np.asarray(np.maximum(shares, darker), np.uint8)


def _packed(colours: NDArray[np.float64], alpha: NDArray[np.float64] | int) -> Layer:
    red, green, blue = np.moveaxis(colours.round().astype(np.uint32), -1, 0)
    return np.asarray(np.asarray(alpha, np.uint32) << 24 | red << 16 | green << 8 | blue, np.uint32)


@lru_cache(maxsize=4)
def _blends(wall: Colour, unknown: Colour) -> Layer:
    """For 32 shares of unknown, by 256 of wall."""
    walls, unknowns = np.meshgrid(np.arange(256.0), np.linspace(0, 255, 32))
    unknowns = np.minimum(unknowns, 255 - walls)
    share = (unknowns / np.maximum(walls + unknowns, 1))[..., None]
    return _packed(share * unknown + (1 - share) * wall, (walls + unknowns).round())


@lru_cache(maxsize=4)
def _dots(palette: tuple[Colour, ...], wall: Colour) -> Layer:
    """Each colour over 8 shares of wall, which shows through so that marks do not erase it."""
    share = np.linspace(0, 0.45, 8)[:, None]
    return _packed(np.array(palette)[:, None] * (1 - share) + share * wall, 255)
