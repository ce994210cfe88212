"""Breakpoints, against a slow reading of each step's story."""

import random

import numpy as np
import pytest

from visualizer import load
from visualizer.explain import breakpoints
from visualizer.explain.narration import Story
from visualizer.search.record.history import History
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

SEARCHES = [
    {"algorithm": "astar", "moves": 8},
    {"algorithm": "astar", "repeats": "close-once", "moves": 8},
    {"algorithm": "weighted-astar", "weight": 3.0, "reopen": True, "moves": 8},
    {"algorithm": "bidirectional-astar", "moves": 8},
    {"algorithm": "idastar", "max_steps": 60},
    {"algorithm": "dfs"},
]


def field(seed):
    free = np.random.default_rng(seed).random((7, 9)) > 0.28
    free[0, 0] = free[-1, -1] = True
    return Scene(Grid.from_free(free), 0, (62,))


def history_of(scene):
    history = History(start_search(scene).finish())
    history.update()
    return history


def stories(history):
    return [Story(history, step) for step in range(1, history.steps + 1)]


def made_in(story):
    first = story.history.total(story.step - 1)
    return story.after.openings(list(range(first, story.after.generated)))


@pytest.mark.parametrize("settings", SEARCHES, ids=str)
def test_each_kind_agrees_with_the_stories(settings):
    for scene in *map(field, range(3)), load("reopening"), load("romania"):
        history = history_of(scene.using(**settings))
        events, best, last_f, falls, reopened = {}, {}, {}, [], []
        for story in stories(history):
            if chosen := story.selected:
                events.setdefault((chosen.node, "selected"), set()).add(story.step)
                falls += [story.step] * (chosen.f < last_f.get(chosen.backward, 0) - 1e-6)
                last_f[chosen.backward] = chosen.f
            else:
                best, last_f = {}, {}
            reopened += [story.step] * any(child.fate == "reopened" for child in story.children)
            for entry in made_in(story):
                events.setdefault((entry.node, "opened"), set()).add(story.step)
                if entry.g < best.setdefault((entry.node, entry.backward), entry.g):
                    best[entry.node, entry.backward] = entry.g
                    events.setdefault((entry.node, "improved"), set()).add(story.step)
        for node in range(scene.world.size):
            for event in "opened", "improved", "selected":
                found = breakpoints.node_steps(history, node, event).tolist()
                assert found == sorted(events.get((node, event), ()))
        assert breakpoints.reopening_steps(history).tolist() == reopened
        for after in 0, history.steps // 2:
            later = [step for step in falls if step > after]
            assert breakpoints.falling_steps(history, after).tolist() == later


def test_f_falls_only_under_an_inconsistent_h():
    assert len(breakpoints.falling_steps(history_of(load("reopening"))))
    assert not len(
        breakpoints.falling_steps(history_of(field(1).using(algorithm="astar", moves=8)))
    )


def test_two_searches_first_differ_where_their_selections_do(monkeypatch):
    monkeypatch.setattr(breakpoints, "_FIRST_COMPARED", 1)
    chance = random.Random(1)
    for seed in range(8):
        pair = [history_of(field(seed).using(**chance.choice(SEARCHES))) for _ in "12"]
        one, other = ([s.selected and s.selected.node for s in stories(h)] + ["end"] for h in pair)
        apart = (step for step, (a, b) in enumerate(zip(one, other, strict=False), 1) if a != b)
        assert breakpoints.first_difference(*pair) == next(apart, None)
