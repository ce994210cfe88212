import multiprocessing
import threading
import time
from functools import partial

import pytest

from visualizer.app.model.notices import Notices
from visualizer.app.model.work import jobs as module
from visualizer.app.model.work.jobs import SAVING, Jobs


@pytest.fixture
def jobs():
    yield (jobs := Jobs(Notices()))
    jobs.close()


def finish(jobs):
    while jobs.poll():
        time.sleep(0.001)


@pytest.mark.parametrize("turn", [{"slot": SAVING}, {"queue": "out.gif"}])
def test_a_slow_write_is_not_overtaken(jobs, turn):
    gate, landed = threading.Event(), []
    jobs.start("old", lambda: gate.wait() and landed.append("old"), id, **turn)
    jobs.start("new", lambda: landed.append("new"), id, **turn)
    assert [job.is_working for job in jobs.running] == [True, False] and not landed
    jobs.start("other", lambda: None, lambda _: gate.set())
    finish(jobs)
    assert landed == ["old", "new"]


def test_a_failed_save_does_not_hold_up_the_next(jobs):
    landed = []
    jobs.start("unpicklable", partial(id, threading.Lock()), landed.append, apart=True, slot=SAVING)
    jobs.start("good", lambda: 2, landed.append, slot=SAVING)
    assert not jobs.finish_saving() and landed == [2]


def test_a_job_started_from_a_callback_is_delivered_and_cancels_its_slot(jobs):
    gate, results = threading.Event(), []

    def follow(_):
        jobs.start("second", lambda: "second", results.append, slot="map")
        gate.set()

    jobs.start("first", lambda: None, follow)
    jobs.start("stale", lambda: gate.wait() and "stale", results.append, slot="map")
    finish(jobs)
    assert results == ["second"]


def test_only_a_few_processes_run_at_once_and_every_job_is_done(jobs, monkeypatch):
    monkeypatch.setattr(module, "_MOST_PROCESSES", 2)
    results, others = [], set(multiprocessing.active_children())
    for number in range(5):
        jobs.start("job", partial(abs, number), results.append, apart=True)
    while jobs.poll():
        assert len(set(multiprocessing.active_children()) - others) <= 2
        time.sleep(0.001)
    assert sorted(results) == [0, 1, 2, 3, 4]
