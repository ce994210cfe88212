"""A time limit on a user's problem, for work that runs it outside a `Runner`, such as an export."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from visualizer import user_code
from visualizer.user_code.problem_file import MODULE

_LOOKS = 20  # within the limit


class TimeLimit(Exception):
    def __str__(self) -> str:
        return f"one call was still running after {user_code.TIME_LIMIT:g} s"


@contextmanager
def time_limited() -> Iterator[None]:
    """A call that outlasts the limit raises where it stands, and is blamed as any error is."""
    worker, ended = threading.get_ident(), threading.Event()

    def current_call() -> FrameType | None:
        frames = [frame for frame, _ in traceback.walk_stack(sys._current_frames()[worker])]
        return next((f for f in reversed(frames) if f.f_globals.get("__name__") == MODULE), None)

    def watch() -> None:
        call, looks = None, 0
        while not ended.wait(user_code.TIME_LIMIT / _LOOKS):
            before, call = call, current_call()
            looks = looks + 1 if call and call is before else 0
            if looks >= _LOOKS:
                raising = ctypes.c_ulong(worker), ctypes.py_object(TimeLimit)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(*raising)

    (watcher := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
