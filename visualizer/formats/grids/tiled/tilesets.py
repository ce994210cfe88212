"""What a map's tilesets say of each tile, and its picture. A file that is missing says nothing."""

import re
from contextlib import suppress
from functools import cached_property

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.pictures.pixels import open_picture
from visualizer.formats.grids.tiled.documents import Members, properties, read_document
from visualizer.formats.source import Source
from visualizer.world.arrays import Ints
from visualizer.world.limits import MAX_COST

_BLOCKS = re.compile(
    r"collid|collis|solid|block(ed|ing|s|er)?(\b|_)|wall|obstac|barrier"
    r"|(im|un|non?|not)[ _-]?(pass|walk)"
)
_LETS_THROUGH = re.compile(r"(is|can)?[ _]?(walk|pass|travers)(able)?")
_COSTS = re.compile(r"(move|movement|terrain)?[ _]?(cost|weight)")
_LARGEST_SWATCH = 64


def is_blocking(name: str) -> bool:
    return bool(_BLOCKS.search(name.lower()))


def stated_meaning(members: Members) -> str | None:
    """What the properties or the class of a tile, a layer or an object say."""
    cost = None
    for name, value in properties(members).items():
        is_on = value not in ("false", "0", "no")
        if is_blocking(name) or _LETS_THROUGH.fullmatch(name):
            if is_on == is_blocking(name):
                return "wall"
            cost = cost or "floor"
        elif _COSTS.fullmatch(name):
            with suppress(ValueError):
                cost = value if 0 < float(value) <= MAX_COST else "wall" if float(value) else cost
    kind = members.get("class") or members.get("type") or ""
    has_shape = (members.get("objectgroup") or {}).get("objects")
    return cost or ("wall" if has_shape or is_blocking(kind) else None)


class Tileset:
    def __init__(self, members: Members, source: Source) -> None:
        self.first, self.missing = int(members["firstgid"]), None
        self._source = source
        if reference := members.get("source"):
            try:
                self._source = source.beside(reference)
                members = read_document(self._source)
            except InputError:
                self.missing = reference
        self._members = members
        tiles = members.get("tiles", [])
        self._tiles = {int(tile["id"]): tile for tile in tiles} if isinstance(tiles, list) else {}
        for number, stated in members.get("tileproperties", {}).items():
            self._tiles[int(number)] = {"properties": stated}

    def meanings(self) -> dict[int, str]:
        stated = {self.first + id: stated_meaning(tile) for id, tile in self._tiles.items()}
        return {number: meaning for number, meaning in stated.items() if meaning}

    def picture(self, number: int) -> Ints | None:
        index = number - self.first
        if own := self._tiles.get(index, {}).get("image"):
            tile = self._opened(own)
        elif (tile := self._sheet) is not None:
            width, height, margin, spacing = (
                int(self._members.get(key, 0))
                for key in ("tilewidth", "tileheight", "margin", "spacing")
            )
            across = max(1, (tile.shape[1] - margin + spacing) // max(1, width + spacing))
            row, column = divmod(index, int(self._members.get("columns", 0)) or across)
            top, left = margin + row * (height + spacing), margin + column * (width + spacing)
            tile = tile[top : top + height, left : left + width]
        if tile is None or not tile.size:
            return None
        step = -(-max(tile.shape[:2]) // _LARGEST_SWATCH)
        return np.array(tile[::step, ::step])

    @cached_property
    def _sheet(self) -> Ints | None:
        return self._opened(image) if (image := self._members.get("image")) else None

    def _opened(self, reference: str) -> Ints | None:
        with suppress(InputError):
            return np.asarray(open_picture(self._source.beside(reference)).convert("RGBA"))
        return None
