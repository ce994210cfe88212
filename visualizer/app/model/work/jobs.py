"""Slow work, kept off the event loop.

A thread serves work that is short or spends its time in numpy. Long Python work, and calls that
hold the interpreter throughout, go to another process, which can also be cancelled at once.
"""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from visualizer.app.model.notices import Notices
from visualizer.errors import InputError
from visualizer.folders import working_folder

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

SAVING = "saving"  # the slot whose jobs are never cancelled, not even by quitting
_MOST_PROCESSES = 6  # each takes file descriptors; further jobs wait, except for saves
_PIECE = 2**20  # bytes; no frame runs while one is copied
_TIME_TO_END = 5  # seconds that a process gets to leave, once it has nothing more to say


def _attempt(work: Callable[[], Any]) -> tuple[str, Any]:
    try:
        return "done", work()
    except InputError as error:
        return "failed", str(error)
    except Exception as error:  # the board and its unsaved work must outlive any job
        return "failed", f"that failed unexpectedly ({type(error).__name__}: {error})"


def _hand_over(pipe: "Connection", work: object) -> None:
    """Send arrays as they are. Pickling a large board copies it, and no frame runs meanwhile."""
    import cloudpickle  # it can send a problem or a heuristic that a script defines

    arrays: list[pickle.PickleBuffer] = []
    pipe.send(
        (
            cloudpickle.dumps(work, 5, buffer_callback=arrays.append),
            [a.raw().nbytes for a in arrays],
        )
    )
    for array in map(pickle.PickleBuffer.raw, arrays):
        for first in range(0, len(array), _PIECE):
            pipe.send_bytes(array[first : first + _PIECE])


def _take_over(pipe: "Connection") -> Any:
    work, sizes = pipe.recv()
    arrays = [np.empty(size, np.uint8).data for size in sizes]
    for array in arrays:
        for first in range(0, len(array), _PIECE):
            pipe.recv_bytes_into(array, first)
    return pickle.loads(work, buffers=arrays)


def _serve(pipe: "Connection", is_urgent: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that half-written files are removed
    if hasattr(os, "nice") and not is_urgent:
        os.nice(5)
    with suppress(EOFError, OSError):  # the window has gone
        work, reports = _take_over(pipe)
        if reports:
            work = partial(work, progress=pipe.send)
        result = _attempt(work)
        pipe.send(None)  # no more progress
        _hand_over(pipe, result)


@dataclass(eq=False)
class Job:
    title: str
    work: Callable[..., Any]
    then: Callable[[Any], object] = lambda result: None
    failed: Callable[[], object] = lambda: None
    apart: bool = False
    reports: bool = False
    slot: str | None = None
    queue: Hashable = None
    began: float = field(default_factory=time.monotonic)
    progress: float | None = None
    result: tuple[str, Any] | None = None
    is_wanted: bool = True  # until it is cancelled, or its result is delivered
    thread: threading.Thread | None = None
    _process: "BaseProcess | None" = None

    @property
    def is_working(self) -> bool:
        return self.thread is not None and self.thread.is_alive()

    def cancel(self) -> None:
        if self.slot == SAVING:
            return
        self.is_wanted = False
        if process := self._process:
            process.terminate()

    def run(self) -> None:
        if not self.apart:
            self.result = _attempt(self.work)
            return
        try:
            self._run_apart()
        except Exception as error:  # such as no process to be had; a queue must not wait for ever
            detail = f" ({error})" if str(error) else ""
            self.result = self.result or (
                "failed",
                f"{self.title} stopped before it was done{detail}",
            )
        if process := self._process:
            process.join(_TIME_TO_END)
            process.kill()
            process.join()
            self._process = None

    def _run_apart(self) -> None:
        import multiprocessing

        working_folder()
        os.environ["PYTHONHASHSEED"] = (
            "0"  # a user's sets keep the order that they had on the board
        )
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with ours:
            with theirs:
                process = context.Process(
                    target=_serve, args=(theirs, self.slot == SAVING), daemon=True
                )
                process.start()
            self._process = process
            if not self.is_wanted:
                process.terminate()
            _hand_over(ours, (self.work, self.reports))
            while (share := ours.recv()) is not None:
                self.progress = share
            self.result = _take_over(ours)


def save_apart(title: str, work: Callable[[], object]) -> None:
    """Write in another process, and wait for it. Not for the event loop."""
    job = Job(title, work, apart=True, slot=SAVING)
    job.run()
    if job.result and job.result[0] == "failed":
        raise InputError(job.result[1])


class Jobs:
    def __init__(self, notices: Notices) -> None:
        self._jobs: list[Job] = []  # with those that are no longer wanted but have yet to end
        self._notices = notices

    @property
    def running(self) -> list[Job]:
        return [job for job in self._jobs if job.is_wanted]

    def start(
        self,
        title: str,
        work: Callable[..., Any],
        then: Callable[[Any], object],
        *,
        failed: Callable[[], object] = lambda: None,
        apart: bool = False,
        reports: bool = False,
        slot: str | None = None,
        queue: Hashable = None,
    ) -> None:
        """Call `then` with the result, in the event loop. A job cancels any other in its slot.

        Saves, and the jobs of one `queue`, run in turn: each begins after the last one's `then`.
        Work done `apart` must be picklable; if it `reports`, it is given a `progress` callback.
        """
        if slot:
            self.cancel(slot)
        queue = SAVING if slot == SAVING else queue
        self._jobs.append(Job(title, work, then, failed, apart, reports, slot, queue))
        self._launch()

    def poll(self) -> bool:
        """Deliver what is finished. Returns whether anything was running."""
        was_busy = bool(self.running)
        for job in self.running:
            if job.is_wanted and job.result:  # an earlier callback may have cancelled it
                job.is_wanted = False
                if job.result[0] == "done":
                    job.then(job.result[1])
                else:
                    self._notices.warn(job.result[1])
                    job.failed()
        self._launch()
        return was_busy

    def cancel(self, slot: str | None = None) -> None:
        """Those of one slot, or all."""
        for job in self.running:
            if slot in (None, job.slot):
                job.cancel()

    def finish_saving(self) -> bool:
        """Wait for the saves. Returns whether none of them failed."""
        saves: set[Job] = set()
        while left := [job for job in self.running if job.slot == SAVING]:
            saves.update(left)
            time.sleep(0.005)
            self.poll()
        return all(job.result and job.result[0] == "done" for job in saves)

    def close(self) -> None:
        self.cancel()
        self.finish_saving()
        self.cancel()

    def _launch(self) -> None:
        self._jobs = [job for job in self._jobs if job.is_wanted or job.is_working]
        processes = sum(job.apart and job.is_working for job in self._jobs)
        taken: set[Hashable] = set()
        for job in self._jobs:
            has_room = not job.apart or job.slot == SAVING or processes < _MOST_PROCESSES
            if job.thread is None and job.queue not in taken and has_room:
                job.thread = threading.Thread(target=job.run, daemon=True)
                job.thread.start()
                processes += job.apart
            if job.queue is not None:
                taken.add(job.queue)
