"""A picture's pixels as symbols. The shades of a photograph go to its few main colours."""

from collections.abc import Callable, Sequence

import numpy as np

from visualizer.formats.grids.symbols import Symbols, numbered
from visualizer.world.arrays import Floats, Ints

_MOST_EXACT, _MOST_MAIN, _MOST_SHADES = 32, 12, 20_000
_APART = 48  # of 255, in some channel
_LEAST_SHARE = 0.003  # of the picture, in flat areas


def packed(pixels: Ints) -> Ints:
    """One number for each pixel, whether it is grey or has three channels."""
    if pixels.ndim == 2:
        return pixels
    red, green, blue = (pixels[..., channel].astype(np.uint32) for channel in range(3))
    return red << 16 | green << 8 | blue


def colour_symbols(
    pixels: Ints, group: Callable[[Ints], Ints], wanted: Sequence[tuple[int, ...]] = ()
) -> tuple[Symbols, Ints]:
    """The symbols, and the group of each. Shades are merged only within a group.

    `group` sorts rows of red, green and blue. A `wanted` colour is kept apart if it occurs.
    """
    found, codes = numbered(packed(pixels))
    shifts = (0, 0, 0) if pixels.ndim == 2 else (16, 8, 0)
    colours = np.stack([found >> shift & 255 for shift in shifts], axis=1).astype(np.int16)
    groups = group(colours)
    if len(colours) > _MOST_SHADES:  # one shade stands for each small cube of them
        cubes, shade_of = numbered(packed(colours[None] & 0xF8)[0] | groups.astype(np.uint32))
        kept = np.zeros(len(cubes), np.intp)
        kept[shade_of] = np.arange(len(colours))
        colours, groups, codes = colours[kept], groups[kept], shade_of[codes]
    if len(colours) > _MOST_EXACT:
        mains = _main_colours(colours, groups, _flat_shares(colours, codes), wanted)
        gaps = [_gap(colours, colours[main]) + 999 * (groups != groups[main]) for main in mains]
        codes = np.argmin(gaps, axis=0).astype(np.uint8)[codes]
        colours, groups = colours[mains], groups[mains]
    swatches = colours.astype(np.uint8)
    texts = [f"#{swatch.tobytes().hex()}" for swatch in swatches]
    symbols = Symbols(
        codes, texts, swatch=lambda code: swatches[code].reshape(1, 1, 3), are_colours=True
    )
    return symbols, groups


def _gap(colours: Ints, colour: Ints | tuple[int, ...]) -> Ints:
    return np.asarray(np.abs(colours - np.array(colour, np.int16)).max(axis=1))


def _flat_shares(colours: Ints, codes: Ints) -> Floats:
    """How much of the picture each shade covers, leaving out the blur along edges."""
    step = 1 + len(codes) // 500
    rows = np.arange(0, len(codes) - 2, step)
    if not len(rows) or codes.shape[1] < 3:
        return np.bincount(codes.reshape(-1), minlength=len(colours)) / codes.size
    here = codes[rows, :-2]
    rough = (colours >> 5) @ np.array([64, 8, 1], np.int16)
    others = codes[rows, 2:], codes[rows + 2, :-2], codes[rows + 1, 1:-1]
    is_flat = np.all([rough[here] == rough[other] for other in others], axis=0)
    flat = np.bincount(here[is_flat], minlength=len(colours))
    return (flat + np.bincount(here.reshape(-1), minlength=len(colours)) / 1000) / here.size


def _main_colours(
    colours: Ints, groups: Ints, shares: Floats, wanted: Sequence[tuple[int, ...]]
) -> list[int]:
    mains = [
        int(gaps.argmin()) for one in wanted if (gaps := _gap(colours, one)).min() < _APART / 2
    ]
    for group in np.unique(groups).tolist():
        left = groups == group
        own = [main for main in mains if groups[main] == group]
        for main in own:
            left &= _gap(colours, colours[main]) > _APART / 2
        for _ in range(_MOST_MAIN):
            if not left.any():
                break
            main = int(np.where(left, shares, -1).argmax())
            near = left & (_gap(colours, colours[main]) <= _APART)
            if not own or shares[near].sum() >= _LEAST_SHARE:
                own.append(main)
            left &= ~near
        mains += own
    return list(dict.fromkeys(mains))
