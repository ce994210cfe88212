"""Turning Python's collector of cycles off or on for a while."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting(is_on: bool) -> Iterator[None]:
    was_on = gc.isenabled()
    (gc.enable if is_on else gc.disable)()
    try:
        yield
    finally:
        (gc.enable if was_on else gc.disable)()
