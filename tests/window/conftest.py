import math
from types import SimpleNamespace

import pygame
import pytest

from tests.window.user import User
from visualizer.app.start import open_window


@pytest.fixture
def start(tmp_path, monkeypatch):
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
