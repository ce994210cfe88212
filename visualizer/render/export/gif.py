"""GIF, written a frame at a time: Pillow's own writer keeps every frame until the end.

A frame holds only the pixels that changed, with a palette of its own. So what stands still
cannot flicker, and the 255 colours are spent where they are needed.
"""

from collections.abc import Iterable
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from visualizer.render.theme import Colour

Pixels = NDArray[np.uint32]  # each as 0xRRGGBB
_UNCHANGED = 255  # the transparent index
_COMMONEST, _MOST_EXACT = 96, 224
_LEAVE_IN_PLACE = 1  # a frame's "disposal method"


def write_gif(
    file: IO[bytes], frames: Iterable[tuple[Pixels, int]], flat_colours: Iterable[Colour]
) -> None:
    """Frames come with their milliseconds. The flat colours are kept exactly, however rare."""
    flat = np.array([int.from_bytes(colour) for colour in flat_colours], np.uint32)
    before = None
    for pixels, milliseconds in frames:
        if before is None:
            screen = Image.new("P", pixels.shape[::-1])
            screen.putpalette(bytes(6))
            file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])
        changed = np.ones(pixels.shape, bool) if before is None else pixels != before
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = _span(changed.any(axis=1)), _span(changed.any(axis=0))
        file.writelines(
            GifImagePlugin.getdata(
                _patch(pixels[rows, columns], changed[rows, columns], flat),
                (columns.start, rows.start),
                duration=milliseconds,
                disposal=_LEAVE_IN_PLACE,
                transparency=_UNCHANGED,
                include_color_table=True,
            )
        )
        before = pixels
    file.write(b";")


def _span(marks: NDArray[np.bool_] | np.bool_) -> slice:
    places = np.flatnonzero(marks)
    return slice(int(places[0]), int(places[-1]) + 1)


def _patch(pixels: Pixels, changed: NDArray[np.bool_], flat: Pixels) -> Image.Image:
    new = pixels[changed]
    colours, counts = np.unique(new, return_counts=True)
    palette, entries = _palette(colours, counts, flat)
    indices = np.full(pixels.shape, _UNCHANGED, np.uint8)
    indices[changed] = entries[np.searchsorted(colours, new)]
    patch = Image.fromarray(indices)
    patch.putpalette(palette.ljust(3 * 256, b"\0"))
    return patch


def _palette(
    colours: Pixels, counts: NDArray[np.intp], flat: Pixels
) -> tuple[bytes, NDArray[np.intp]]:
    """A palette, and each colour's place in it. Only the rare blends along edges are merged."""
    rgb = (colours[:, None] >> np.array([16, 8, 0], np.uint32)).astype(np.uint8)
    if len(colours) <= _UNCHANGED:
        return rgb.tobytes(), np.arange(len(colours))
    is_flat = np.isin(colours, flat)
    kept = min(int(is_flat.sum()) + _COMMONEST, _MOST_EXACT)
    exact, blends = np.split(np.lexsort([-counts, ~is_flat]), [kept])
    merged = Image.fromarray(rgb[None, blends]).quantize(
        _UNCHANGED - kept, Image.Quantize.MAXCOVERAGE
    )
    entries = np.empty(len(colours), np.intp)
    entries[exact], entries[blends] = np.arange(kept), np.asarray(merged)[0] + kept
    return rgb[exact].tobytes() + bytes(merged.getpalette() or ()), entries
