"""The window as a guest in someone else's program, which it must leave as it found it."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from visualizer import app
from visualizer.world.scene import Scene


def show_scene(scene: Scene) -> None:
    with _as_guest():
        app.run(scene, lambda scene: scene)


@contextmanager
def _as_guest() -> Iterator[None]:
    script, interval, environment = sys.modules["__main__"], sys.getswitchinterval(), {**os.environ}
    # A job's process begins by running the main module again, which would open another window.
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script
        sys.setswitchinterval(interval)
        gc.unfreeze()
        os.environ.clear()
        os.environ.update(environment)
