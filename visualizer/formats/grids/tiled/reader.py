"""From a Tiled map's layers to one table of tile numbers, with what the map says of them."""

import re
import zlib
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend import Proposal, evidence, interpret
from visualizer.formats.grids.symbols import Symbols, numbered
from visualizer.formats.grids.tiled.documents import Members, read_document
from visualizer.formats.grids.tiled.layers import Frame, layers_of
from visualizer.formats.grids.tiled.tilesets import Tileset, is_blocking, stated_meaning
from visualizer.formats.messages import listed, located, named, quoted
from visualizer.formats.source import Source
from visualizer.world.arrays import Ints
from visualizer.world.limits import check_target_count
from visualizer.world.reading import Choice
from visualizer.world.scene import Scene

_SHAPE = 2**28  # past every tile's number: a cell under an object that blocks
_MOST_CELLS = 2**28  # in all the layers together
_START = re.compile(r"(player|hero)?[ _-]?(start|spawn)[ _-]?(point|pos|position)?|player|hero")
_TARGET = re.compile(r"(target|goal|exit|finish|end)[ _-]?(point|pos|position|\d*)")


def read(source: Source) -> Scene:
    try:
        return _read(source)
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f"this Tiled map lacks {error}") from None
    except (
        ValueError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        zlib.error,
    ) as error:
        raise InputError(f"this Tiled map is damaged ({error})") from None


def _read(source: Source) -> Scene:
    members = read_document(source)
    if (orientation := members.get("orientation", "orthogonal")) != "orthogonal":
        raise InputError(f"a {quoted(orientation)} map is not read, only an orthogonal one")
    frame, layers = Frame.of(members), list(layers_of(members))
    if len(layers) * frame.rows * frame.columns > _MOST_CELLS:
        raise InputError(f"the layers together are past the limit of {_MOST_CELLS:,} cells")
    tilesets = [Tileset(tileset, source) for tileset in members.get("tilesets", [])]
    stated = {number: said for tileset in tilesets for number, said in tileset.meanings().items()}
    drawn = [layer for layer in layers if layer["type"] == "tilelayer" or _blocking_objects(layer)]
    chosen = _chosen(drawn, source.reading.layer)
    tiles, walls = _flattened(frame, chosen, stated)
    numbers, codes = numbered(tiles)

    def swatch(code: int) -> Ints | None:
        number = int(numbers[code])
        earlier = [tileset for tileset in tilesets if tileset.first <= number < _SHAPE]
        return max(earlier, key=lambda one: one.first).picture(number) if earlier else None

    def propose(proposal: Proposal) -> None:
        said = stated | dict.fromkeys(walls, "wall")
        _propose(proposal, {c: said[n] for c, n in enumerate(numbers.tolist()) if n in said})

    texts = ["shape" if number == _SHAPE else str(number) for number in numbers.tolist()]
    values = np.where(numbers == _SHAPE, np.nan, numbers)
    symbols = Symbols(codes, texts, values=values, swatch=swatch)
    scene = interpret(symbols, source, propose, lambda scene: _with_ends(scene, frame, layers))
    names = [str(layer.get("name", "")) for layer in chosen]
    missing = named("tileset", filter(None, (tileset.missing for tileset in tilesets)))
    remarks = [f"Read from {''.join(named('the layer', names))}."]
    remarks += [f"Without the {them}, its tiles are only numbers." for them in missing]
    others = [layer.get("name", "") for layer in drawn if [layer] != chosen]
    return replace(
        scene,
        remarks=(*remarks, *scene.remarks),
        left_out=("the tiles, layers and objects",),
        other_readings=tuple(Choice(f"only the layer {quoted(n)}", {"layer": n}) for n in others),
    )


def _chosen(layers: list[Members], name: str | None) -> list[Members]:
    if not layers:
        raise InputError("this Tiled map has no layer of tiles")
    if name is None:
        return layers
    for spelling in str, str.casefold:
        if found := [one for one in layers if spelling(one.get("name", "")) == spelling(name)]:
            return found
    names = listed([quoted(layer.get("name", "")) for layer in layers[:20]], "or")
    raise InputError(f"there is no layer {quoted(name)}; choose {names}")


def _is_of_walls(layer: Members) -> bool:
    said = stated_meaning({"properties": layer.get("properties")})
    return said == "wall" if said else is_blocking(layer.get("name", ""))


def _blocking_objects(layer: Members) -> list[Members]:
    objects: list[Members] = layer.get("objects", [])
    return [one for one in objects if _is_of_walls(layer) or stated_meaning(one) == "wall"]


def _flattened(
    frame: Frame, layers: list[Members], stated: dict[int, str]
) -> tuple[Ints, set[int]]:
    """Each cell's topmost tile, but a wall is never covered; and the tiles that are walls."""
    tiles = np.zeros((frame.rows, frame.columns), np.uint32)
    solid = [number for number, meaning in stated.items() if meaning == "wall"]
    blocked = np.zeros(tiles.shape, bool)
    for layer in layers:
        with located(f"layer {quoted(layer.get('name', ''))}"):
            own = frame.tiles(layer)
        for shape in _blocking_objects(layer):
            frame.cover(own, shape, _SHAPE)
        blocks = np.isin(own, [*solid, _SHAPE]) if solid else own == _SHAPE
        if _is_of_walls(layer) and not (own.all() and layer["type"] == "tilelayer"):
            blocks = own > 0
        np.copyto(tiles, own, where=(own > 0) & ~blocked)
        blocked |= blocks
    walls = set(np.unique(tiles[blocked]).tolist())
    if shared := walls & set(numbered(tiles * ~blocked)[0].tolist()):  # floor in another layer
        tiles[blocked & np.isin(tiles, list(shared))] = _SHAPE
    return tiles, (walls - shared) | {_SHAPE}


def _propose(proposal: Proposal, said: dict[int, str]) -> None:
    symbols = proposal.symbols
    is_all_told = not proposal.undecided(symbols.commonest_first.tolist())
    for code, meaning in said.items():
        proposal.take([code], meaning)
    rest, under = proposal.undecided(symbols.commonest_first.tolist()), evidence.underfoot(proposal)
    told_floor = proposal.reading.legend and proposal.meaning("floor")
    if is_all_told or (proposal.meaning("wall") and not told_floor):
        proposal.take(rest, "floor")
    elif "floor" in said.values():  # it marks what can be walked on, so the rest cannot
        proposal.take(rest, "wall")
    else:
        proposal.take(under, "floor")
        drawn = [code for code in rest if symbols.numbers[code]]
        usual = [] if proposal.meaning("floor") else drawn[:1] if len(drawn) > 1 else rest[:1]
        codes, doubted = symbols.codes, proposal.undecided(rest)
        outer = set(np.concatenate([codes[0], codes[-1], codes[:, 0], codes[:, -1]]).tolist())
        proposal.doubt_walls(
            {code: "floor" if code in usual else "wall" for code in doubted},
            # A track or a dungeon is drawn in many tiles, on a ground that reaches the border.
            {code: "wall" if code in outer else "floor" for code in doubted},
        )


def _with_ends(scene: Scene, frame: Frame, layers: list[Members]) -> Scene:
    """Objects with such names as start, spawn, goal and exit."""

    def marked(words: re.Pattern[str]) -> list[int]:
        shapes = [
            shape
            for layer in layers
            for shape in layer.get("objects", [])
            if any(words.fullmatch(shape.get(key, "").lower()) for key in ("name", "type", "class"))
        ]
        cells = (np.floor(frame.outline(shape).mean(axis=0)).astype(int) for shape in shapes)
        inside = [(r, c) for r, c in cells if 0 <= r < frame.rows and 0 <= c < frame.columns]
        nodes = dict.fromkeys(int(row * frame.columns + column) for row, column in inside)
        return list(filter(scene.world.can_enter, nodes))

    starts, targets = marked(_START), marked(_TARGET)
    check_target_count(len(targets))
    start = starts[0] if len(starts) == 1 and scene.start is None else scene.start
    return replace(scene, start=start, targets=scene.targets or tuple(targets))
