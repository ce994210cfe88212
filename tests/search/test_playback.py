"""Any step read back from the trace equals a plain replay of the steps before it."""

import random

import numpy as np
import pytest

from tests.oracle import random_grid
from tests.search.test_guarantees import scenes_for
from tests.seeds import seeds
from visualizer.search.frontier import ranked
from visualizer.search.log import NOBODY
from visualizer.search.record import history as history_module
from visualizer.search.record import lineage
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot, State
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid


def replay(scene, trace):
    """The two lists after each step, as plain collections of openings."""
    nodes, sides = trace.nodes.values.tolist(), trace.sides.values.tolist()
    rule = scene.settings.repeats if "repeats" in trace.settings_used else "default"
    each_entry = rule in ("allow", "not-on-path")
    replaces = rule == "default" and not trace.rounds
    opened, closed, made = set(), {}, 0
    for step, selected in enumerate(trace.selected_openings.values.tolist(), 1):
        if selected == NOBODY:
            opened, closed = set(), {}
        else:
            opened.remove(selected)
            if nodes[selected] not in scene.targets or trace.way_back:
                key = selected if each_entry else (nodes[selected], sides[selected])
                closed.setdefault(key, selected)
                if rule == "close-once":
                    opened = {o for o in opened if nodes[o] != nodes[selected]}
        for new in range(made, made := int(trace.totals.values[step - 1])):
            if replaces:
                opened = {o for o in opened if (nodes[o], sides[o]) != (nodes[new], sides[new])}
                closed.pop((nodes[new], sides[new]), None)
            opened.add(new)
        opened -= set(trace.dropped.during(step).tolist())
        yield set(opened), list(closed.values())


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_step_in_any_order(algorithm, monkeypatch):
    monkeypatch.setattr(history_module, "_BLOCK", 4)
    rng = random.Random(1)
    for scene in scenes_for(algorithm, 18):
        history = History(trace := start_search(scene.using(max_steps=120), algorithm))
        while not trace.done:
            trace.advance(rng.randint(1, 9))
            history.update()
        expected = list(enumerate(replay(scene, trace), 1))
        rng.shuffle(expected)
        for step, (opened, closed) in expected:
            snapshot = Snapshot(history, step)
            assert sorted(snapshot.opened().tolist()) == sorted(opened)
            assert snapshot.opened_count == len(opened)
            assert snapshot.closed.tolist() == closed
            if step < len(trace) and trace.selected_openings.values[step] != NOBODY:
                assert snapshot.opened()[0] == trace.selected_openings.values[step]
                assert Snapshot(history, step).opened(1)[0] == trace.selected_openings.values[step]
            if not trace.way_back:
                check_colours(scene, snapshot, opened, closed)


def check_colours(scene, snapshot, opened, closed):
    world, nodes = scene.world, snapshot.trace.nodes.values
    shape = world.cells.shape if isinstance(world, Grid) else (1, world.size)
    states = snapshot.states(shape).reshape(-1)
    waiting = {nodes[opening] for opening in opened}
    if snapshot.history.ends_on_target(snapshot.step):
        states[target := nodes[snapshot.selected_opening]] = State.UNSEEN
        waiting -= {target}
    assert set(np.flatnonzero(states == State.OPENED)) == waiting
    assert set(np.flatnonzero(states == State.CLOSED)) == {nodes[o] for o in closed} - waiting
    if snapshot.trace.repeats.replaces:
        assert snapshot.latest(nodes[sorted(opened)]).tolist() == sorted(opened)


def test_the_path_so_far_is_right_after_any_jump(monkeypatch):
    monkeypatch.setattr(lineage, "_STRIDE", 2)
    monkeypatch.setattr(lineage, "_MOST_WALKED", 6)
    rng = random.Random(2)
    for seed in seeds(30):
        history = History(trace := start_search(random_grid(seed, 12), ALGORITHMS["dfs"]).finish())
        history.update()
        for step in rng.sample(range(2, len(trace)), max(len(trace) - 2, 0)):
            snapshot = Snapshot(history, step)
            line = [snapshot.selected_opening, *trace.ancestors(snapshot.selected_opening, 1000)][
                ::-1
            ]
            while len(snapshot.path) < len(line):
                assert not snapshot.has_whole_path
            assert snapshot.path.tolist() == trace.nodes.values[line].tolist()


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_chores_between_steps_change_nothing(algorithm):
    for scene in scenes_for(algorithm, 15):
        swept = start_search(scene, algorithm)
        while not swept.done:
            swept.advance(1)
            for chore in swept.log.chores * 3:
                next(chore)
        plain = start_search(scene, algorithm).finish()
        assert swept.selected_openings.values.tolist() == plain.selected_openings.values.tolist()


def test_a_long_list_of_ties_is_not_swept_again_after_every_few_steps():
    looks = []

    class Reached:
        def __getitem__(self, node):
            return looks.append(node) or 0

    sweep = ranked._sweep({0: [(0, node, node, 0) for node in range(6400)]}, [0], Reached())
    for _ in range(50):
        next(sweep)
    assert len(looks) == 6400
