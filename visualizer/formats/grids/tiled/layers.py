"""The layers of a Tiled map: tiles as arrays, and objects as the cells that they cover."""

import base64
import math
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.tiled.documents import Members
from visualizer.formats.messages import quoted
from visualizer.world.arrays import Floats, Ints
from visualizer.world.limits import check_grid_size

_NUMBER = 0x0FFF_FFFF  # the bits above say how the tile is flipped
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def layers_of(members: Members) -> Iterator[Members]:
    """From the bottom up, with those inside groups."""
    for layer in members.get("layers", []):
        yield from layers_of(layer) if layer["type"] == "group" else [layer]


class Frame(NamedTuple):
    """The cells of the map. An infinite one reaches as far as its chunks do."""

    top: int
    left: int
    rows: int
    columns: int
    tile_width: float
    tile_height: float

    @classmethod
    def of(cls, members: Members) -> Self:
        boxes = [_box(chunk) for layer in layers_of(members) for chunk in layer.get("chunks", [])]
        tops, lefts, bottoms, rights = zip(*boxes or [_box(members)], strict=True)
        size = max(bottoms) - min(tops), max(rights) - min(lefts)
        check_grid_size(*size)
        tile = float(members["tilewidth"]), float(members["tileheight"])
        return cls(min(tops), min(lefts), *size, *tile)

    def tiles(self, layer: Members) -> Ints:
        tiles = np.zeros((self.rows, self.columns), np.uint32)
        for piece in layer.get("chunks") or [layer] * bool(layer.get("data")):
            top, left, bottom, right = _box(piece)
            check_grid_size(max(bottom - top, 2), right - left)
            part = tiles[top - self.top : bottom - self.top, left - self.left : right - self.left]
            numbers = _decoded(piece["data"], layer, part.size)
            if len(numbers) != part.size:
                raise InputError(f"it has {len(numbers):,} tiles for {part.size:,} cells")
            part[:] = numbers.reshape(part.shape) & _NUMBER
        return tiles

    def outline(self, shape: Members) -> Floats:
        """An object's corners as (row, column), in cells."""
        x, y, width, height, turn = (
            float(shape.get(key, 0)) for key in ("x", "y", "width", "height", "rotation")
        )
        if points := shape.get("polygon") or shape.get("polyline"):
            corners = np.array([complex(float(point["x"]), float(point["y"])) for point in points])
        elif shape.get("ellipse"):
            round_ = np.exp(1j * np.linspace(0, math.tau, 48, endpoint=False))
            corners = ((1 + round_.real) * width + 1j * (1 + round_.imag) * height) / 2
        else:  # a tile stands on its place, and a rectangle hangs from it
            corners = np.array([0, width, complex(width, height), 1j * height])
            corners -= 1j * height * ("gid" in shape)
        corners = complex(x, y) + corners * np.exp(1j * math.radians(turn))
        rows, columns = corners.imag / self.tile_height, corners.real / self.tile_width
        return np.stack([rows - self.top, columns - self.left], axis=1)

    def cover(self, cells: Ints, shape: Members, value: int) -> None:
        """Set the cells whose centres are inside the object, or that its line runs through."""
        corners = self.outline(shape)
        limits = self.rows, self.columns
        if "polyline" in shape:
            for here, there in pairwise(corners):
                steps = int(min(4 * np.abs(there - here).max(), 50_000)) + 2
                along = np.floor(np.linspace(here, there, steps)).astype(int)
                cells[tuple(along[((along >= 0) & (along < limits)).all(axis=1)].T)] = value
            return
        top, left = np.floor(corners.min(axis=0)).clip(0, limits).astype(int)
        bottom, right = np.ceil(corners.max(axis=0)).clip(0, limits).astype(int)
        rows, columns = np.arange(top, bottom)[:, None] + 0.5, np.arange(left, right) + 0.5
        inside = np.zeros((bottom - top, right - left), bool)
        for (row, column), (next_row, next_column) in zip(
            corners, np.roll(corners, 1, 0), strict=True
        ):
            if row != next_row:
                crossing = column + (rows - row) * (next_column - column) / (next_row - row)
                inside ^= ((row > rows) != (next_row > rows)) & (columns < crossing)
        cells[top:bottom, left:right][inside] = value


def _box(members: Members) -> tuple[int, int, int, int]:
    top, left = int(members.get("y", 0)), int(members.get("x", 0))
    return top, left, top + int(members["height"]), left + int(members["width"])


def _decoded(data: str | list[int], layer: Members, count: int) -> Ints:
    if isinstance(data, list):
        return np.array(data, np.uint32)
    if layer.get("encoding") != "base64":
        return np.array(data.replace(",", " ").split(), np.uint32)
    raw, compression = base64.b64decode(data), layer.get("compression")
    if compression in ("zlib", "gzip"):
        raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, 4 * count + 4)
    elif compression:
        raise InputError(f"{quoted(compression)} is not read: save the layers as zlib or CSV")
    return np.frombuffer(raw, "<u4")
