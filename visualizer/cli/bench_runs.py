"""Running a scenario's queries, in this process or in several."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from visualizer.cli.options import Changes
from visualizer.cli.scenes import start_search
from visualizer.folders import working_folder
from visualizer.formats.grids.scenario import Query, Scenario, load_scenario


class Task(NamedTuple):
    query: Query
    changes: Changes
    time_limit: float | None


class Answer(NamedTuple):
    query: Query
    status: str
    cost: float | None
    expanded: int
    seconds: float
    preparation: float  # of the map, which all of its queries share
    promised: bool  # the algorithm guarantees the optimum

    @property
    def agrees(self) -> bool:
        return self.status != "gave up" and self.query.agrees(self.cost)

    @property
    def differs(self) -> bool:
        """Giving up is no answer, so it is not a wrong one."""
        return self.status != "gave up" and not self.agrees


def answers(scenario: Scenario, tasks: list[Task], jobs: int) -> Iterator[Answer]:
    """The answer to each task, in order."""
    if jobs == 1:
        yield from map(partial(_answer, scenario), tasks)
        return
    working_folder()
    # Ctrl+C reaches the workers too, and only this process should answer it.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        with _holding_interrupts():  # a worker that is starting up does not ignore them yet
            coming = pool.map(partial(_answer_in_worker, scenario.path), tasks)
        yield from coming
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """Ctrl+C waits until the end of the block, and never reaches a process started in it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _answer(scenario: Scenario, task: Task) -> Answer:
    scene = scenario.scene_for(task.query).using(**task.changes)
    trace = start_search(scene, task.time_limit).finish()
    work = trace.expanded, trace.seconds, trace.problem.preparation
    return Answer(task.query, trace.status, trace.cost, *work, trace.guarantee.optimal)


_loaded_once = cache(load_scenario)


def _answer_in_worker(path: Path, task: Task) -> Answer:
    return _answer(_loaded_once(path), task)
