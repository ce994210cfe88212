import compileall
import gc
import os
from functools import cache
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, settings

from tests.seeds import LENGTH
from visualizer.render.fonts import Fonts

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # further threads spin in every process that a test starts
gc.set_threshold(30_000)  # the tests make many objects and few cycles
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40 * LENGTH,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
_FONTS = cache(Fonts._open)


def pytest_xdist_auto_num_workers(config):
    """A few files are done before workers would have started."""
    return 0 if all(".py" in name for name in config.args) else None


def pytest_sessionstart(session):
    """Where Python is told to keep no bytecode, each new process would compile the product."""
    compileall.compile_dir(session.config.rootpath / "visualizer", quiet=2)


def pytest_collection_finish():
    gc.freeze()  # the collector need not look through the libraries and the tests again


@pytest.fixture(autouse=True)
def patient_clocks(monkeypatch):
    """A busy machine must not trip the product's own limits. Tests of a limit give their own."""
    for clock in (
        "user_code.TIME_LIMIT",
        "cli.commands.compare._SENSIBLE_SECONDS",
    ):
        monkeypatch.setattr(f"visualizer.{clock}", 600.0)


@pytest.fixture(autouse=True)
def shared_fonts(monkeypatch):
    """Each font is opened once, and keeps the letters that it has drawn."""
    monkeypatch.setattr(Fonts, "_open", staticmethod(_FONTS))
    pygame.register_quit(_FONTS.cache_clear)  # quitting closes them


@pytest.fixture
def few_maps(monkeypatch):
    """A fifth of the checker's maps, of every kind but the largest."""
    from visualizer.classroom.grading.maps import samples

    def thinned(like, seed):
        every = samples(like, seed)
        return every[:30] + every[30:300:13] + every[302:-4:5] + every[-4:-2]

    monkeypatch.setattr("visualizer.classroom.grading.trial.samples", thinned)


@pytest.fixture(scope="session")
def public_maps():
    """The folder of other people's maps, which are not part of the project."""
    folder = os.environ.get("SEARCHSCOPE_MAPS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set SEARCHSCOPE_MAPS to the folder of public maps")
    return Path(folder)
