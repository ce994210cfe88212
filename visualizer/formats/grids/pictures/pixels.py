"""Decoding a picture file, whatever its depth, palette or transparency."""

import io
import warnings
from typing import TYPE_CHECKING

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.source import Source
from visualizer.world.limits import MAX_SIDE, check_grid_size

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "BMP", "GIF", "JPEG", "PPM", "WEBP")


def open_picture(source: Source) -> "Image":
    """The first frame, upright, in mode L, RGB or RGBA."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    data = source.data
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(data), formats=_FORMATS)
            check_grid_size(file.height, file.width)  # before any pixel is decoded
            file.load()
            return _in_eight_bits(ImageOps.exif_transpose(file) if file.getexif() else file)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"the picture is past the limit of {MAX_SIDE}×{MAX_SIDE}") from None
    except UnidentifiedImageError:
        raise InputError("this is not a PNG, BMP, GIF, JPEG, PGM or WebP picture") from None
    except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
        raise InputError(f"the picture is damaged or cut short ({error})") from None


def _in_eight_bits(picture: "Image") -> "Image":
    from PIL import Image

    if picture.mode.startswith("I"):  # Pillow's own conversion clips 16 bits instead of scaling
        deep = np.asarray(picture).astype(np.int32)
        brightest = 255 if deep.max() <= 255 else 65535
        return Image.fromarray(((deep * 255 + brightest // 2) // brightest).astype(np.uint8))
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        return picture.convert("RGB") if picture.getchannel("A").getextrema()[0] == 255 else picture
    palette = picture.getpalette() if picture.mode == "P" else None
    is_grey = palette and palette[::3] == palette[1::3] == palette[2::3]
    mode = "L" if is_grey or picture.mode in ("1", "L") else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
