"""Where the parts of the window go, in points."""

from dataclasses import dataclass
from typing import Self

from visualizer.render.geometry import Box
from visualizer.render.panel import PANEL_WIDTH

SMALLEST = 1024, 576
_SLIDE = 800, 540  # a presentation is laid out in so few points that its type is large
_HANDLE = 28  # what is left of a hidden panel


def largest_scale(size: tuple[float, float]) -> float:
    """The largest text size at which everything still fits. Sizes are in the pointer's units."""
    return min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])


def scale_for(size: tuple[int, int], text_size: float | None) -> float:
    natural = max(min(size[0] / 1280, size[1] / 810) * 4 // 1 / 4, 1)  # some growth is rows
    return min(text_size or natural, max(largest_scale(size) * 20 // 1 / 20, 0.3))


def presenting_scale(size: tuple[int, int]) -> float:
    return max(min(size[0] / _SLIDE[0], size[1] / _SLIDE[1]) * 20 // 1 / 20, 0.3)


@dataclass(frozen=True)
class Regions:
    window: Box
    top: Box
    rail: Box
    board: Box
    side: Box
    bottom: Box

    @classmethod
    def of(
        cls, pixels: tuple[int, int], scale: float, presenting: bool = False, panel: bool = True
    ) -> Self:
        least = _SLIDE if presenting else SMALLEST
        width, height = max(pixels[0] / scale, least[0]), max(pixels[1] / scale, least[1])
        top, bottom, rail = (40, 56, 0) if presenting else (53, 80 if height >= 680 else 66, 132)
        side, side_top = panel_width(width) if panel else _HANDLE, 0 if presenting else top
        middle = height - top - bottom
        return cls(
            window=Box(0, 0, width, height),
            top=Box(0, 0, width - side * presenting, top),
            rail=Box(0, top, rail, middle),
            board=Box(rail, top, width - rail - side, middle),
            side=Box(width - side, side_top, side, height - side_top - bottom),
            bottom=Box(0, height - bottom, width, bottom),
        )


def panel_width(window_width: float) -> float:
    return PANEL_WIDTH if window_width >= 1200 else 352
