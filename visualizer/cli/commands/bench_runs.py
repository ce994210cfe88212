"""Running a bench's queries, in this process or in several."""

import signal
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from visualizer.cli.commands.bench_pairs import Pair
from visualizer.cli.options import Changes
from visualizer.cli.scenes import start_search
from visualizer.folders import working_folder
from visualizer.formats.grids.scenario import Query
from visualizer.world.scene import Scene

Maps = Mapping[str, Scene]  # by a query's `map_name`


class Task(NamedTuple):
    query: Query | Pair
    changes: Changes
    time_limit: float | None


class Answer(NamedTuple):
    query: Query | Pair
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


def answers(maps: Maps, tasks: list[Task], jobs: int) -> Iterator[Answer]:
    """The answer to each task, in order."""
    if jobs == 1:
        yield from map(partial(_answer, maps), tasks)
        return
    working_folder()
    sent = {name: scene.for_sending() for name, scene in maps.items()}
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _begin_worker, (sent,))
    try:
        with _holding_interrupts():  # a worker that is starting up does not ignore them yet
            coming = pool.map(_answer_in_worker, tasks)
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


def _answer(maps: Maps, task: Task) -> Answer:
    scene = task.query.posed(maps[task.query.map_name]).using(**task.changes)
    trace = start_search(scene, task.time_limit).finish()
    work = trace.expanded, trace.seconds, trace.problem.preparation
    promised = trace.guarantee.optimal and not trace.smoothed
    return Answer(task.query, trace.status, trace.cost, *work, promised)


_workers_maps: dict[str, Scene] = {}  # filled in a worker only, so that each map is prepared once


def _begin_worker(maps: Maps) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # only the main process should answer Ctrl+C
    _workers_maps.update(maps)


def _answer_in_worker(task: Task) -> Answer:
    return _answer(_workers_maps, task)
