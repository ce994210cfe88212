"""SVG for a browser, which needs less spelling out than an editor does."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from visualizer.render.canvases.svg import SvgCanvas, data_address, placement
from visualizer.render.fonts import Face
from visualizer.render.geometry import Box
from visualizer.render.theme import Colour, Theme

_SMOOTH_FROM = 0.6  # of a picture's pixels to a point; so fine a one is ragged unless smoothed


class PageCanvas(SvgCanvas):
    """Used again for each step, so that the views' labels and the fonts are worked out once."""

    def __init__(self, theme: Theme, scale: float) -> None:
        super().__init__((0, 0), theme, scale)

    def take(self) -> list[str]:
        """What has been drawn since this was last called."""
        drawn, self._elements = self._elements, []
        return drawn

    def pixels(self, indices: NDArray[np.uint8], palette: Sequence[Colour], box: Box) -> None:
        picture = Image.fromarray(indices)
        picture.putpalette(
            [part for colour in palette[: int(indices.max()) + 1] for part in colour]
        )
        self._embed(picture, box)

    def _embed(self, picture: Image.Image, box: Box) -> None:
        file, kind = io.BytesIO(), "png" if picture.mode == "P" else "webp"
        picture.save(file, kind, quality=50, alpha_quality=30, method=1)  # these are WebP's
        look = "" if picture.width > _SMOOTH_FROM * box.width else ' class="cells"'
        address = data_address(file.getvalue(), f"image/{kind}")
        self._elements.append(
            f'<image {placement(box)}{look} preserveAspectRatio="none" href="{address}"/>'
        )

    def _face(self, face: Face) -> str:
        return f' class="{face}"' * (face != "regular")
