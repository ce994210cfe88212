"""The window. Importing this package does not import pygame; `run` does."""

from collections.abc import Callable, Mapping
from typing import Any

from visualizer.collector import NEVER, collecting
from visualizer.errors import InputError
from visualizer.world.scene import Scene

_REINSTALL = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"


def run(
    source: str | Scene | None,
    prepare: Callable[[Scene], Scene],
    *,
    reading: Mapping[str, Any] | None = None,
    code: str | None = None,
    problem: str | None = None,
) -> int:
    """Open the window on a map, with `prepare` applying the command line's options to it."""
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            f"Searchscope needs pygame-ce, but the original pygame is installed. Run: {_REINSTALL}"
        )

    def prepared(scene: Scene) -> Scene:
        return prepare(scene).using(algorithm=code) if code else prepare(scene)

    with collecting(NEVER):  # the event loop picks its moments itself
        from visualizer.app.start import open_window, run_window

        return run_window(open_window(source, prepared, reading, problem=problem))
