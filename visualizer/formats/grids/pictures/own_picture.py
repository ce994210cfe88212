"""A map as a picture of one pixel to a cell, which carries its own legend in a comment."""

import io
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from visualizer.formats.atomic import write_atomically
from visualizer.formats.grids.legend import Proposal, interpret
from visualizer.formats.grids.legend.option import entries
from visualizer.formats.grids.pictures.colours import packed
from visualizer.formats.grids.symbols import Symbols, numbered
from visualizer.formats.kinds import Part
from visualizer.formats.losses import losses
from visualizer.formats.source import Source
from visualizer.world.arrays import Ints
from visualizer.world.grid import FREE, WALL
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from PIL.Image import Image

_COMMENT = re.compile(rb"Searchscope (\d+)x(\d+): ([\w#=,.+-]+);")
_COMMENT_WITHIN = 10_000  # bytes
# A pixel's grey, and its colour where the format has colours. Any other grey is terrain.
_WALL, _UNKNOWN, _START, _TARGET, _FLOOR = 0, 80, 245, 250, 255
_MEANINGS = {
    _WALL: "wall",
    _UNKNOWN: "unknown",
    _START: "start",
    _TARGET: "target",
    _FLOOR: "floor",
}
_COLOURS = {_START: (0, 200, 0), _TARGET: (255, 0, 0)}
_LIGHTEST, _DARKEST = 235, 136  # of terrain, which must pass for floor without the legend


def save(scene: Scene, path: Path) -> list[str]:
    greys, meanings, lost = _shaded(scene)
    is_grey = path.suffix.lower() == ".pgm"
    palette = [bytes([grey] * 3 if is_grey else _colour(grey)) for grey in range(256)]
    legend = ",".join(f"#{palette[grey].hex()}={meaning}" for grey, meaning in meanings.items())
    comment = "Searchscope {}x{}: {};".format(*greys.shape[::-1], legend)
    write_atomically(path, as_pgm(greys, comment) if is_grey else _as_png(greys, palette, comment))
    holds: list[Part] = ["terrain", "unknown", "endpoints"]
    return lost + losses(scene, "A picture", holds)


def _colour(grey: int) -> tuple[int, int, int]:
    is_terrain = _DARKEST <= grey <= _LIGHTEST
    return (grey + 20, grey, grey - 40) if is_terrain else _COLOURS.get(grey, (grey, grey, grey))


def _shaded(scene: Scene) -> tuple[Ints, dict[int, str], list[str]]:
    """Each cell's grey, what the greys mean, and what they cannot tell."""
    grid, meanings, lost = grid_of(scene), dict(_MEANINGS), []
    is_used = np.zeros(len(grid.costs), bool)
    is_used[grid.cells if grid.has_terrain else FREE] = True
    is_used[[WALL, FREE]] = False
    costs, most = np.sort(grid.cost_table[is_used]), _LIGHTEST - _DARKEST + 1
    if len(costs) > most:
        costs = costs[np.linspace(0, len(costs) - 1, most).astype(int)]
        lost.append(f"A picture holds {most} terrain costs: the others are rounded up to those.")
    shades = np.linspace(_LIGHTEST, _DARKEST, len(costs)).round().astype(np.uint8)
    meanings |= dict(zip(shades.tolist(), map(repr, costs.tolist()), strict=True))
    table = np.full(len(grid.costs), _FLOOR, np.uint8)
    table[WALL], table[is_used] = _WALL, shades[costs.searchsorted(grid.cost_table[is_used])]
    greys = table[grid.cells]
    if grid.unknown is not None:
        greys[grid.unknown] = _UNKNOWN
    greys.put(scene.targets, _TARGET)
    greys.put([] if scene.start is None else scene.start, _START)
    if any(grid.cost(end) != 1 for end in scene.ends):
        lost.append("A picture cannot hold the terrain under an endpoint.")
    if scene.start in scene.targets:
        lost.append("A picture cannot hold a target that is on the start.")
    return greys, meanings, lost


def as_pgm(greys: Ints, comment: str) -> bytes:
    """Pillow writes no comment."""
    rows, columns = greys.shape
    return f"P5\n# {comment}\n{columns} {rows}\n255\n".encode() + greys.tobytes()


def _as_png(greys: Ints, palette: list[bytes], comment: str) -> bytes:
    from PIL import Image, PngImagePlugin

    picture, notes, file = Image.fromarray(greys), PngImagePlugin.PngInfo(), io.BytesIO()
    picture.putpalette(b"".join(palette))
    notes.add_text("Comment", comment)
    picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def read(source: Source, picture: "Image") -> Scene | None:
    """Nothing if the picture has no legend, or has been scaled or given other colours since."""
    comment = _COMMENT.search(source.data[:_COMMENT_WITHIN])
    if not comment or picture.mode == "RGBA" or comment.group(1, 2) != _digits(picture.size):
        return None
    meanings = dict(entries(comment[3].decode()))
    found, codes = numbered(packed(np.asarray(picture)))
    colours = found * 0x010101 if picture.mode == "L" else found
    texts = [f"#{colour:06x}" for colour in colours[: len(meanings) + 1].tolist()]
    if not meanings.keys() >= {*texts}:
        return None

    def propose(proposal: Proposal) -> None:
        for code, text in enumerate(texts):
            proposal.take([code], meanings[text])

    def swatch(code: int) -> Ints:
        return np.frombuffer(bytes.fromhex(texts[code][1:]), np.uint8).reshape(1, 1, 3)

    # Not as colours, of which two targets side by side would be one mark.
    scene = interpret(Symbols(codes, texts, swatch=swatch), source, propose)
    return replace(scene, remarks=("The picture has its own legend.", *scene.remarks))


def _digits(size: tuple[int, int]) -> tuple[bytes, ...]:
    return tuple(b"%d" % side for side in size)
