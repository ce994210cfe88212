"""A canvas's arrays of pixels as images, for the documents that embed them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from visualizer.render.theme import Colour


def enlarged(indices: NDArray[np.uint8], palette: Sequence[Colour], width: float) -> Image.Image:
    """To about that many pixels, for the programs that smooth a picture whatever it asks for."""
    times = max(round(width / indices.shape[1]), 1)
    picture = Image.fromarray(indices.repeat(times, 0).repeat(times, 1))
    picture.putpalette([part for colour in palette for part in colour])
    return picture


def translucent(pixels: NDArray[np.uint32]) -> Image.Image:
    height, width = pixels.shape
    return Image.frombytes("RGBA", (width, height), pixels.tobytes(), "raw", "BGRA")
