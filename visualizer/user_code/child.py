"""The process that runs a user's file. It guards against accidents: it is not a sandbox."""

import faulthandler
import io
import mmap
import os
import pickle
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from visualizer.errors import InputError
from visualizer.user_code.answer import confirmed
from visualizer.user_code.calling import UserFile
from visualizer.user_code.clock import Clock
from visualizer.user_code.exploring import Explorer, Timed
from visualizer.user_code.family import end_family
from visualizer.user_code.messages import (
    CALLS,
    FOUND,
    LAST_WORDS,
    MOST_CALLS,
    PRINTED,
    TOLD,
    Ending,
    Job,
)
from visualizer.user_code.watched import Watched
from visualizer.world.puzzle import Puzzle

_MOST_PRINTED = 20_000  # bytes
_MOST_MEMORY = 3 * 2**30
_STACK = 255 * 2**20  # for recursion that passes through C; Windows allows no more
_exit = os._exit


class _FirstBytes(io.FileIO):
    """A file that keeps only the beginning of what is written to it."""

    room = _MOST_PRINTED

    def write(self, data: Any) -> int:
        if self.room >= 0:
            super().write(data[: self.room])
            self.room -= len(data)
            if self.room < 0:
                super().write(b"\n[the rest is left out]\n")
        return len(data)

    def close(self) -> None:
        """It stays open for the next call, whatever the user's code does to `sys.stdout`."""


def _do(job: Job, code: UserFile, calls: memoryview, clock: Clock, folder: Path) -> Ending:
    explorer = None

    @contextmanager
    def clocked() -> Iterator[None]:
        with clock.running(job.limit):
            yield
        if explorer:
            with (folder / FOUND).open(
                "r+b"
            ) as file:  # never empty, for whoever reads it meanwhile
                file.write(explorer.scene.world.size.to_bytes(8))

    is_own_problem = isinstance(job.scene.world, Puzzle) and job.scene.world.file
    explorer = Explorer(job.scene, clocked) if is_own_problem else None
    timed: Timed = clocked if explorer else nullcontext
    if job.most_calls is None:
        assert explorer is not None
        explorer.search(job.guide)
        return Ending("explored", explored=explorer.tables())
    with timed():
        watched = Watched(explorer.scene if explorer else job.scene, calls[: job.most_calls + 1])
    with (folder / TOLD).open("wb", buffering=0) as watched.told:  # it must outlive a time-out
        ending = code.run(watched, job, clock.running)
    ending = confirmed(ending, watched, timed)
    if explorer is None or ending.kind in ("unusable", "bad problem"):
        return ending
    explorer.refer()
    return replace(ending, explored=explorer.tables())


def _end() -> NoReturn:
    end_family(os.getpid())
    _exit(1)


def _serve(code: UserFile, folder: Path, jobs: SimpleQueue[Job], answers: IO[bytes]) -> NoReturn:
    last_words = (folder / LAST_WORDS).open("wb")
    faulthandler.enable(last_words)

    def exit_with_a_stack(status: int) -> NoReturn:
        faulthandler.dump_traceback(last_words)
        _end()

    os._exit = exit_with_a_stack
    try:
        with (folder / CALLS).open("r+b") as file:
            file.truncate(4 * (MOST_CALLS + 1))
            calls = memoryview(mmap.mmap(file.fileno(), 0)).cast("i")
        clock, printed = Clock(last_words, code.holds, _end), _FirstBytes(folder / PRINTED, "w")
        sys.stdout = sys.stderr = io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)
        while True:
            job, clock.spent = jobs.get(), 0.0
            try:
                ending = _do(job, code, calls, clock, folder)
            except InputError as error:
                ending = Ending("bad problem", str(error))
            pickle.dump(replace(ending, seconds=clock.spent), answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()
    finally:
        _end()


def _part_from_forks(nowhere: int, *pipes: IO[bytes]) -> None:
    """A fork that held the pipes open would hide the death of this process."""

    def in_the_fork() -> None:
        os._exit = _exit
        for pipe in pipes:
            os.dup2(nowhere, pipe.fileno())

    if sys.platform != "win32":
        os.register_at_fork(after_in_child=in_the_fork)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is in force, or none can be set
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def main() -> NoReturn:
    path, folder, *shared = map(Path, sys.argv[1:])
    sys.argv, sys.dont_write_bytecode = [str(path)], True
    # The pipes move out of the way of `input` and `print`.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    _part_from_forks(nowhere, questions, answers)
    _limit_memory()

    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.stack_size(_STACK)
    threading.Thread(target=_serve, args=(UserFile(path, shared), folder, jobs, answers)).start()
    threading.stack_size(0)
    try:
        while True:
            jobs.put(pickle.load(questions))
    except (EOFError, pickle.UnpicklingError):  # the pipe has closed: Searchscope is gone
        shutil.rmtree(folder, ignore_errors=True)
    finally:
        _end()


if __name__ == "__main__":
    main()
