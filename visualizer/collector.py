"""How often Python's collector of cycles runs, for a while."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEVER, SELDOM, OFTEN = 0, 300_000, 700  # new objects between two runs; the last is Python's own


@contextmanager
def collecting(every: int) -> Iterator[None]:
    before = gc.get_threshold()[0]
    gc.set_threshold(every)
    try:
        yield
    finally:
        if before != every:  # or two threads that overlap could leave it so for good
            gc.set_threshold(before)
