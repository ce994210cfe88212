"""What can be asked of an export, and its limits."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.errors import InputError
from visualizer.world.scene import MOST_PANES, Scene

if TYPE_CHECKING:
    from visualizer.render.view import Overlay, ViewName

ANIMATION_SUFFIXES = (".gif", ".webp")
PICTURE_SUFFIXES = (*ANIMATION_SUFFIXES, ".png", ".svg", ".pdf")
_LEAST_SECONDS, _MOST_SECONDS = 0.5, 600
_LEAST_SIDE, _MOST_SIDE, _MOST_ANIMATED_SIDE = 100, 8192, 4096


@dataclass(frozen=True)
class ExportOptions:
    step: int | None = None  # of a still; None is the last
    seconds: float | None = None  # of an animation; None suits the length of the search
    lists: bool = False
    view: "ViewName | None" = None
    size: tuple[int, int] | None = None  # width and height in pixels; None follows the map
    dark: bool = False
    overlay: "Overlay | None" = None
    best_path: bool = False
    steps: range | None = None  # only those with these numbers
    paths: bool = False  # list each entry as its whole path
    expansions: bool = False  # of a walk: each cell that a plan takes is a step too
    waypoints: bool = False  # write the path that is found, not the map
    as_map: bool = False  # write a pixel for each cell, not a figure


def is_animation(path: Path) -> bool:
    return path.suffix.lower() in ANIMATION_SUFFIXES


def check_request(scenes: list[Scene], path: Path, options: ExportOptions) -> None:
    """Refuse what can be refused before any search is run."""

    def require(valid: bool, cause: str) -> None:
        if not valid:
            raise InputError(f"{path}: {cause}")

    kinds = ", ".join(PICTURE_SUFFIXES)
    require(path.suffix.lower() in PICTURE_SUFFIXES, f"a picture's name ends in one of {kinds}")
    require(path.parent.is_dir(), "cannot write the file: its folder does not exist")
    require(
        1 <= len(scenes) <= MOST_PANES,
        f"a picture shows 1 to {MOST_PANES} searches, not {len(scenes)}",
    )
    require(
        options.step is None or not is_animation(path),
        "an animation shows the whole search; for one step, write a .png or an .svg",
    )
    require(options.step is None or options.steps is None, "give one step or a range, not both")
    if (seconds := options.seconds) is not None:
        require(
            _LEAST_SECONDS <= seconds <= _MOST_SECONDS,
            f"an animation lasts {_LEAST_SECONDS} to {_MOST_SECONDS} seconds, not {seconds:g}",
        )
    if size := options.size:
        most = _MOST_ANIMATED_SIDE if is_animation(path) else _MOST_SIDE
        require(
            all(_LEAST_SIDE <= side <= most for side in size),
            f"each side must be {_LEAST_SIDE} to {most} pixels, not {size[0]}×{size[1]}",
        )
