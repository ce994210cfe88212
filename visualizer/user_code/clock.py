"""The time limit on a user's code. Importing a library is not on the clock."""

import faulthandler
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType
from typing import IO, NoReturn

from visualizer.user_code.messages import Limit

_TICK = 0.05  # seconds
_GRACE = 0.5
_FOR_IMPORTS = 120.0
_WAITING = 3  # times the limit, for which code that is timed by its work may sleep or wait


@dataclass
class _Lap:
    limit: Limit
    thread: int = field(default_factory=threading.get_ident)
    used: float = 0.0
    ticks: int = 0  # unlike the time of day, they do not run on while the machine stalls
    importing: float = 0.0

    def __post_init__(self) -> None:
        self._now = time.process_time if self.limit.by_work else time.monotonic
        self._then = self._now()

    def tick(self, is_importing: bool) -> None:
        before, self._then = self._then, self._now()
        if is_importing:
            self.importing += _TICK
        else:
            self.used += self._then - before
            self.ticks += 1

    @property
    def is_over(self) -> bool:
        seconds = max(self.used, self.ticks * _TICK / _WAITING)
        return seconds > self.limit.seconds or self.importing > _FOR_IMPORTS


class Clock:
    """At the limit it writes the stack and ends the process."""

    def __init__(
        self, last_words: IO[bytes], is_theirs: Callable[[str], bool], end: Callable[[], NoReturn]
    ) -> None:
        self._last_words, self._is_theirs, self._end = last_words, is_theirs, end
        self._lap: _Lap | None = None
        self._lock = threading.Lock()
        self.spent = 0.0  # seconds, in all
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def running(self, limit: Limit) -> Iterator[None]:
        with self._lock:
            lap = self._lap = _Lap(limit)
            self._arm(lap)
        try:
            yield
        finally:
            with self._lock:
                self._lap = None
                faulthandler.cancel_dump_traceback_later()
            waited = lap.ticks * _TICK
            self.spent += max(lap.used, waited if waited > _GRACE else 0)  # less may be a queue

    def _arm(self, lap: _Lap, is_importing: bool = False) -> None:
        """A loop inside C never lets `_watch` run. This fires regardless, but it can misread a
        stack that is changing, so it comes second."""
        left = lap.limit.seconds * (2 * _WAITING if lap.limit.by_work else 1) - lap.used
        delay = _FOR_IMPORTS if is_importing else max(left, 0) + _GRACE
        faulthandler.dump_traceback_later(delay, exit=True, file=self._last_words)

    def _watch(self) -> None:
        never = threading.Event()
        while not never.wait(_TICK):
            with self._lock:
                if lap := self._lap:
                    lap.tick(is_importing := self._is_importing(sys._current_frames()[lap.thread]))
                    self._arm(lap, is_importing)
                    if lap.is_over:
                        os.write(self._last_words.fileno(), b"Timeout\n")
                        faulthandler.dump_traceback(self._last_words)
                        self._end()

    def _is_importing(self, frame: FrameType | None) -> bool:
        while frame and not self._is_theirs(file := frame.f_code.co_filename):
            if file.startswith("<frozen importlib"):
                return True
            frame = frame.f_back
        return False
