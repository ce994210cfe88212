"""Checks many submissions side by side. Whatever one of them does, it gets its row."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import NamedTuple

from visualizer.classroom.grading.checker import grade, imitated, sentence
from visualizer.classroom.grading.maps import samples
from visualizer.errors import InputError
from visualizer.progress import Progress, unwatched
from visualizer.user_code.runner import Runner
from visualizer.world.scene import is_python

_JOBS_PER_PROCESSOR = 4  # more would only use up the memory


class Mark(NamedTuple):
    file: str  # within the folder
    passed: bool
    fault: str | None
    remarks: list[str]


def mark(
    folder: Path,
    files: Sequence[Path],
    like: str,
    seed: int = 0,
    progress: Progress = unwatched,
    seconds: float | None = None,
    jobs: int | None = None,
) -> list[Mark]:
    """Each file runs in a process of its own, and can import the modules at the folder's top."""
    algorithm, shares = imitated(like), [0.0] * len(files)
    runners = [Runner(file, shared=[folder]) for file in files]
    samples(algorithm.name, seed)  # once, for every thread

    def one(place: int) -> Mark:
        name = files[place].relative_to(folder).as_posix()
        try:
            if files[place].is_dir():
                raise InputError("there is no Python file with a search in this folder")
            if not is_python(files[place].name):
                raise InputError("it is not a .py file, so it was not run")
            with runners[place] as runner:
                found = grade(runner, algorithm, seed, partial(shares.__setitem__, place), seconds)
            return Mark(name, found.passed, found.fault, found.remarks)
        except InputError as error:
            return Mark(name, False, sentence(str(error)), [])
        except Exception as error:
            return Mark(name, False, f"It could not be checked: {error!r}.", [])
        finally:
            shares[place] = 1.0

    processors = os.cpu_count() or 1
    with ThreadPoolExecutor(min(jobs or processors, _JOBS_PER_PROCESSOR * processors)) as pool:
        try:
            marks = [pool.submit(one, place) for place in range(len(files))]
            while wait(marks, timeout=0.1).not_done:
                progress(sum(shares) / len(shares))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for runner in runners:
                runner.cancel()
    progress(1.0)
    return [each.result() for each in marks]
