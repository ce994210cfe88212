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
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from visualizer.app.model.notices import Notices
from visualizer.errors import InputError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

SAVING = "saving"  # the slot whose jobs are never cancelled, not even by quitting


def _attempt(work: Callable[[], Any]) -> tuple[str, Any]:
    try:
        return "done", work()
    except InputError as error:
        return "failed", str(error)
    except Exception as error:  # the board and its unsaved work must outlive any job
        return "failed", f"that failed unexpectedly ({type(error).__name__}: {error})"


def _hand_over(pipe: "Connection", work: object) -> None:
    """Send arrays as they are. Pickling a large board copies it, and no frame runs meanwhile."""
    arrays: list[pickle.PickleBuffer] = []
    pipe.send((pickle.dumps(work, 5, buffer_callback=arrays.append), len(arrays)))
    for array in arrays:
        pipe.send_bytes(array.raw())


def _take_over(pipe: "Connection") -> Any:
    work, count = pipe.recv()
    return pickle.loads(work, buffers=[bytearray(pipe.recv_bytes()) for _ in range(count)])


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that half-written files are removed
    if hasattr(os, "nice"):
        os.nice(5)
    work, reports = _take_over(pipe)
    if reports:
        work = partial(work, progress=lambda share: pipe.send(("progress", share)))
    pipe.send(_attempt(work))


class Job:
    def __init__(self, title: str, then: Callable[[Any], object], slot: str | None) -> None:
        self.title, self.then, self.slot = title, then, slot
        self.began = time.monotonic()
        self.progress: float | None = None
        self.result: tuple[str, Any] | None = None
        self.cancelled = False
        self._process: BaseProcess | None = None

    def cancel(self) -> None:
        if self.slot == SAVING:
            return
        self.cancelled = True
        if self._process:
            self._process.terminate()

    def run_here(self, work: Callable[[], Any]) -> None:
        self.result = _attempt(work)

    def run_apart(self, work: Callable[..., Any], reports: bool) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        try:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            self._process = process
            theirs.close()
            if self.cancelled:
                process.terminate()
            _hand_over(ours, (work, reports))
            while (message := ours.recv())[0] == "progress":
                self.progress = message[1]
            self.result = message
        except (EOFError, OSError):
            self.result = "failed", f"{self.title} stopped before it was done"
        finally:
            ours.close()


class Jobs:
    def __init__(self, notices: Notices) -> None:
        self.running: list[Job] = []
        self._notices = notices

    def start(
        self,
        title: str,
        work: Callable[..., Any],
        then: Callable[[Any], object],
        *,
        apart: bool = False,
        reports: bool = False,
        slot: str | None = None,
    ) -> None:
        """Call `then` with the result, in the event loop. A job cancels any other in its slot.

        Work done `apart` must be picklable; if it `reports`, it is given a `progress` callback.
        """
        for other in self.running:
            if slot and other.slot == slot:
                other.cancel()
        job = Job(title, then, slot)
        run = partial(job.run_apart, work, reports) if apart else partial(job.run_here, work)
        threading.Thread(target=run, daemon=True).start()
        self.running.append(job)

    def poll(self) -> bool:
        """Deliver what is finished. Returns whether anything was running."""
        jobs, self.running = self.running, []
        for job in jobs:
            if job.cancelled:
                continue
            if job.result is None:
                self.running.append(job)
            elif job.result[0] == "done":
                job.then(job.result[1])
            else:
                self._notices.warn(job.result[1])
        return bool(jobs)

    def cancel(self) -> None:
        for job in self.running:
            job.cancel()

    def close(self) -> None:
        self.cancel()
        while self.poll():
            time.sleep(0.005)
