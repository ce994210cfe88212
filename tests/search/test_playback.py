"""Any step read back from the trace equals a plain replay of the steps before it."""

import random

import numpy as np
import pytest

from tests.oracle import random_graph, random_grid
from tests.search.test_guarantees import scenes_for
from visualizer.search.log import NOBODY
from visualizer.search.record import history as history_module
from visualizer.search.record import lineage
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot, State
from visualizer.search.record.trace import Trace
from visualizer.search.registry import ALGORITHMS
from visualizer.world.grid import Grid


def replay(trace):
    """The two lists after each step, as plain collections of openings."""
    nodes, sides = trace.nodes.values.tolist(), trace.sides.values.tolist()
    drops = list(zip(trace.drop_steps.values.tolist(), trace.dropped.values.tolist(), strict=True))
    opened, closed, made = set(), {}, 0
    for step, selected in enumerate(trace.selected.values.tolist(), 1):
        if selected == NOBODY:
            opened, closed = set(), {}
        else:
            opened.remove(selected)
            if nodes[selected] != trace.scene.target or trace.algorithm.two_sided:
                closed.setdefault((nodes[selected], sides[selected]), selected)
        for new in range(made, made := int(trace.totals.values[step - 1])):
            if not trace.algorithm.rounds:
                opened = {o for o in opened if (nodes[o], sides[o]) != (nodes[new], sides[new])}
                closed.pop((nodes[new], sides[new]), None)
            opened.add(new)
        opened -= {opening for when, opening in drops if when == step}
        yield set(opened), list(closed.values())


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_step_in_any_order(algorithm, monkeypatch):
    monkeypatch.setattr(history_module, "_BLOCK", 4)
    rng = random.Random(1)
    for scene in scenes_for(algorithm, 40):
        history = History(trace := Trace(scene.using(max_steps=120), algorithm))
        while not trace.done:
            trace.advance(rng.randint(1, 9))
            history.update()
        expected = list(enumerate(replay(trace), 1))
        rng.shuffle(expected)
        for step, (opened, closed) in expected:
            snapshot = Snapshot(history, step)
            assert sorted(snapshot.opened().tolist()) == sorted(opened)
            assert snapshot.opened_count == len(opened)
            assert snapshot.closed.tolist() == closed
            if step < len(trace) and trace.selected.values[step] != NOBODY:
                assert snapshot.opened()[0] == trace.selected.values[step]
                assert Snapshot(history, step).opened(1)[0] == trace.selected.values[step]
            if not algorithm.two_sided:
                check_colours(snapshot, opened, closed)


def check_colours(snapshot, opened, closed):
    world, nodes = snapshot.trace.scene.world, snapshot.trace.nodes.values
    shape = world.cells.shape if isinstance(world, Grid) else (1, world.size)
    states = snapshot.states(shape).reshape(-1)
    waiting = {nodes[opening] for opening in opened}
    if snapshot.history.ends_on_target(snapshot.step):
        states[snapshot.trace.scene.target] = State.UNSEEN
        waiting -= {snapshot.trace.scene.target}
    assert set(np.flatnonzero(states == State.OPENED)) == waiting
    assert set(np.flatnonzero(states == State.CLOSED)) == {nodes[o] for o in closed} - waiting
    if not snapshot.trace.algorithm.rounds:
        assert snapshot.latest(nodes[sorted(opened)]).tolist() == sorted(opened)


def textbook_best_first(problem, g_weight, h_weight):
    """The slowest and plainest way to write it: scan the opened list for its best entry."""
    settings, order = problem.settings, []
    opened, lowest, closed, count = {problem.start: 0}, {problem.start: 0}, set(), 0

    def rank(node):
        h = problem.estimate(node) if h_weight else 0
        tie = {"nearest": h, "first": 0, "last": -opened[node], "name": problem.name_rank(node)}
        return g_weight * lowest[node] + h_weight * h, tie[settings.ties], opened[node]

    while opened:
        order.append(node := min(opened, key=rank))
        del opened[node]
        if node == problem.target:
            break
        closed.add(node)
        for child, cost in problem.children(node):
            cheaper = g_weight and child in lowest and lowest[node] + cost < lowest[child]
            if child not in lowest or (cheaper and (settings.reopen or child not in closed)):
                lowest[child], opened[child] = lowest[node] + cost, (count := count + 1)
    return order, count + 1


@pytest.mark.parametrize(
    ("name", "weights"), [("greedy", (0, 1)), ("ucs", (1, 0)), ("astar", (1, 1))]
)
def test_the_fast_frontier_selects_like_the_textbook(name, weights):
    for seed in range(150):
        for scene in (
            random_grid(seed, 11, goal_test="expand"),
            random_graph(seed, goal_test="expand"),
        ):
            trace = Trace(scene, ALGORITHMS[name]).finish()
            selected = trace.nodes.values[trace.selected.values[1:]].tolist()
            assert (selected, trace.generated) == textbook_best_first(trace.problem, *weights)


def test_the_path_so_far_is_right_after_any_jump(monkeypatch):
    monkeypatch.setattr(lineage, "_STRIDE", 2)
    monkeypatch.setattr(lineage, "_MOST_WALKED", 6)
    rng = random.Random(2)
    for seed in range(30):
        history = History(trace := Trace(random_grid(seed, 12), ALGORITHMS["dfs"]).finish())
        history.update()
        for step in rng.sample(range(2, len(trace)), max(len(trace) - 2, 0)):
            snapshot = Snapshot(history, step)
            line = [snapshot.selected, *trace.ancestors(snapshot.selected, 1000)][::-1]
            while len(snapshot.path) < len(line):
                assert not snapshot.has_whole_path
            assert snapshot.path.tolist() == trace.nodes.values[line].tolist()


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_chores_between_steps_change_nothing(algorithm):
    for scene in scenes_for(algorithm, 30):
        swept = Trace(scene, algorithm)
        while not swept.done:
            swept.advance(1)
            for chore in swept.log.chores * 3:
                next(chore)
        plain = Trace(scene, algorithm).finish()
        assert swept.selected.values.tolist() == plain.selected.values.tolist()
