"""Starts the process that runs a user's file, and reads what it leaves behind."""

import os
import pickle
import re
import subprocess
import sys
import tempfile
from array import array
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from visualizer.errors import InputError
from visualizer.user_code.family import descendants, end_family
from visualizer.user_code.messages import (
    CALLS,
    FOUND,
    LAST_WORDS,
    PRINTED,
    TOLD,
    Ending,
    Job,
    Recording,
)
from visualizer.world.puzzle import Puzzle

_MOST_WORKERS = 16  # left running by earlier calls; they are counted once in so many jobs
_CANCELLED = Ending("error", "it was cancelled")


class Runner:
    """One process serves scene after scene. If it dies, the next scene gets a new one."""

    def __init__(self, path: str | Path, shared: Sequence[Path] = ()) -> None:
        """The file can import from its own folder, and from the `shared` ones."""
        try:
            self.path = Path(path).absolute()
        except OSError:
            raise InputError(f"{path}: the working folder is gone; give the whole path") from None
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        self._shared, self._jobs = [folder.absolute() for folder in shared], 0

    def __enter__(self) -> Self:
        self._temporary = tempfile.TemporaryDirectory(
            prefix="searchscope-", ignore_cleanup_errors=True
        )
        self._folder = Path(self._temporary.name)
        for name in CALLS, FOUND, PRINTED, LAST_WORDS, TOLD:
            (self._folder / name).touch()
        return self

    def __exit__(self, *details: object) -> None:
        self._stop()
        self._temporary.cleanup()

    def run(self, job: Job) -> Recording:
        scene, file = job.scene, self.path
        if self._cancelled and job.is_check:
            raise InputError(_CANCELLED.cause)  # a check would only go on to the next map
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        if self._cancelled:
            process.kill()
        try:
            job = replace(job, scene=replace(scene, world=scene.world.for_sending()))
            pickle.dump(job, process.stdin, pickle.HIGHEST_PROTOCOL)
            process.stdin.flush()
            ending: Ending = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._stop()
            file, ending = (file, _CANCELLED) if self._cancelled else self._sudden_end(job)
        self._jobs += 1
        if self._jobs % _MOST_WORKERS == 0 and len(descendants(process.pid)) >= _MOST_WORKERS:
            self._stop()
        printed = (self._folder / PRINTED).read_text("utf-8", "replace")
        told = (self._folder / TOLD).read_bytes()
        recording = Recording(file.name, self._calls(), ending, printed, told)
        if job.most_calls is not None and ending.kind in ("unusable", "bad problem"):
            raise InputError(recording.reason)
        return recording

    @property
    def states_found(self) -> int:
        """So far, of a user's problem. May be asked from any thread."""
        try:
            return int.from_bytes((self._folder / FOUND).read_bytes())
        except (AttributeError, OSError):  # the folder is not there yet, or no longer
            return 0

    def cancel(self) -> None:
        """May be called from any thread."""
        self._cancelled = True
        if process := self._process:
            _kill(process)

    def _start(self) -> "subprocess.Popen[bytes]":
        home = str(Path(__file__).parents[2])
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(filter(None, [home, os.environ.get("PYTHONPATH")])),
            "PYTHONHASHSEED": "0",  # a set of names has the same order in every run
            "OPENBLAS_NUM_THREADS": "1",
        }
        paths = self.path, self._folder, *self._shared
        return subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.child", *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
        )

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:  # closes the pipes, and waits
                _kill(process)

    def _calls(self) -> "array[int]":
        count, calls = array("i"), array("i")
        with (self._folder / CALLS).open("rb") as file:
            count.frombytes(file.read(count.itemsize))
            calls.frombytes(file.read(sum(count) * calls.itemsize))
        return calls

    def _sudden_end(self, job: Job) -> tuple[Path, Ending]:
        """Read the stack that `faulthandler` wrote, innermost call first."""
        words = (self._folder / LAST_WORDS).read_bytes()
        problem = job.scene.world.file if isinstance(job.scene.world, Puzzle) else None
        paths = filter(None, [self.path, problem])
        files = {str(path).encode("ascii", "backslashreplace"): path for path in paths}
        places = re.findall(rb'File "(.*)", line (\d+)', words)
        theirs = ((files[name], int(line)) for name, line in places if name in files)
        file, line = next(theirs, (self.path, None))
        if words.startswith(b"Timeout"):
            cause = f"it was still running at the time limit of {job.limit.seconds:g} s"
            return file, Ending("too slow", cause, line)
        return file, Ending("error", "it ended Python, or crashed it, instead of returning", line)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if process.returncode is None:  # else its number may be another's by now
        end_family(process.pid)
        process.kill()
