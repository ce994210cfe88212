import math
import multiprocessing
import os
from types import SimpleNamespace

import pygame
import pytest
from pygame_gui import UIManager

from tests.window.user import User
from visualizer.app.start import open_window

_JOBS_NEED = [
    "cloudpickle",
    "scipy.sparse.csgraph",
    "visualizer.app.model.work.jobs",
    "visualizer.app.model.work.tasks",
    "visualizer.exporting",
    "visualizer.render.export.writing",
]
_THEMES = {}


@pytest.fixture
def shared_themes(monkeypatch):
    """The look of text fields is loaded once, and not again for each window."""
    create = UIManager.create_new_theme

    def theme(manager, skin):
        if (key := repr(skin)) not in _THEMES:
            _THEMES[key] = create(manager, skin)
        return _THEMES[key]

    monkeypatch.setattr(UIManager, "create_new_theme", theme)
    pygame.register_quit(_THEMES.clear)


@pytest.fixture
def quick_jobs(monkeypatch, pytestconfig):
    """A job's process begins with its imports done. `test_jobs.py` starts them as users do."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        # The server ignores our sys.path, and might find another copy of the product installed.
        monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_JOBS_NEED)
        monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: context)


@pytest.fixture
def start(tmp_path, monkeypatch, shared_themes, quick_jobs):
    """Opens a window, whose drafts and files all go to a temporary folder."""
    monkeypatch.chdir(tmp_path)
    # However slow the machine is, no notice expires and no job's card takes room.
    monkeypatch.setattr("visualizer.app.model.notices.time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr("visualizer.app.screen.notice_cards._WORTH_SHOWING", math.inf)
    users = []

    def start(source=None, size=(1280, 720), **options):
        users.append(User(open_window(source and str(source), home=tmp_path / "home", **options)))
        users[-1].resize(size)
        users[-1].settle()
        return users[-1]

    yield start
    for user in users:
        user.quit()
    pygame.display.quit()
