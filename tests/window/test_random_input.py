"""Seeded clicks, drags, keys and resizes."""

import random
from itertools import combinations

import pygame
import pytest

from tests.seeds import seeds
from visualizer.world.grid import Grid

KEYS = [
    *"wemst1234567890arcfj[]+-?",
    *["space", "right", "left", "home", "end", "escape", "return", "tab", "f1", "backspace"],
    *["Shift+right", "Shift+left", "right", "Shift+right", "end", "escape", "up", "delete"],
    *(f"Ctrl+{letter}" for letter in "zzzynoscv"),
]
SIZES = [(1024, 640), (1280, 720), (1366, 668), (1024, 576), (1920, 1080), (640, 400), (90, 60)]
# No slashes or dots, so that nothing is written outside the test's own folder.
TEXTS = ["3", "0", "12", "-1", "x", "é<b>", "1e999", "RDLU", "S,B", " ", "2,5"]
MAPS = [None, "greedy-maze", "romania", "swamp", "reopening", "trap"]
MAPS += ["8-puzzle", "sudoku", "queens", "jugs", "missionaries", "hanoi", "tour"]


def as_tour(scene):
    return scene.between(None, "Iasi", "Craiova", "Oradea").using(visit="all")


def act(user, rng):
    window, board = user.window.screen.regions.window, user.window.screen.regions.board

    def somewhere(box):
        return rng.uniform(box.x - 20, box.right + 20), rng.uniform(box.y - 20, box.bottom + 20)

    kind = rng.choices(
        ["key", "control", "drag", "click", "wheel", "text", "size"], [28, 30, 22, 8, 5, 5, 1]
    )[0]
    if kind == "key":
        user.keys(rng.choice(KEYS))
    elif kind == "control" and user.controls:
        user.drag(rng.choice(user.controls).box.centre)
    elif type(user.context.popups.current).__name__ == "FilePicker":
        user.keys("escape")  # a click in its list could lead out of the test's folder
    elif kind == "drag":
        user.drag(
            *(somewhere(board) for _ in range(rng.randint(1, 3))),
            button=rng.choice([1, 1, 1, 2, 3]),
        )
    elif kind == "click":
        rng.choice([user.press, user.release, user.move])(somewhere(window), rng.randint(1, 3))
    elif kind == "wheel":
        user.move(somewhere(window))
        user.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-8, 8))
    elif kind == "text":
        user.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
    elif kind == "size":
        user.resize(rng.choice(SIZES))


@pytest.mark.parametrize("seed", range(len(MAPS)))
def test_nothing_raises_and_nothing_stale_is_shown(start, seed, monkeypatch):
    monkeypatch.setattr("visualizer.app.window._LINGER", 0)
    name, rng = MAPS[seed], random.Random(seed)
    user = start("romania", prepare=as_tour) if name == "tour" else start(name)
    user.is_patient = False  # input also arrives in the middle of a search
    for _ in seeds(80 if user.scene.world.needs_targets else 40):
        act(user, rng)
        scene = user.scene
        assert all(run.scene.world is scene.world for run in user.session.panes.runs)
        assert not (isinstance(scene.world, Grid) and any(map(scene.world.is_wall, scene.ends)))
        assert "unexpectedly" not in user.notices


@pytest.mark.parametrize("size", SIZES[:5])
def test_controls_fit_the_window_and_never_overlap(start, size):
    user = start("romania", size)
    user.click("Compare")
    for menu in (
        None,
        "Conventions",
        "File",
        "Maps",
        "Learn",
        "Export",
        "Display",
        "Help" if size[0] > 1270 else "?",
        "1  Breadth",
        "2 steps",
    ):
        user.click(*filter(None, [menu]))
        rects = [user.window.screen.buttons.canvas.rect(control.box) for control in user.controls]
        assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
        assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(rects, 2))
        user.keys("escape")
