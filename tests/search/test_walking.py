"""Every plan is the cheapest on what the agent knows, and it arrives whenever it can."""

import math
import pickle
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import networkx as nx
import numpy as np
import pytest

import visualizer
from visualizer.search.walking.moment import Moment
from visualizer.search.walking.walk import Walk
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import WALKS, Settings
from visualizer.world.thin_walls import BELOW, RIGHT, packed


def costs_and_sides(grid):
    """A map as plain Python: each cell's cost, or 0, and the pairs of rooms that a wall parts."""
    cells = list(product(range(grid.rows), range(grid.columns)))
    walls = np.zeros_like(grid.cells) if grid.thin_walls is None else grid.thin_walls
    sides = {frozenset([(r, c), (r, c + 1)]) for r, c in cells if walls[r, c] & RIGHT}
    sides |= {frozenset([(r, c), (r + 1, c)]) for r, c in cells if walls[r, c] & BELOW}
    return {cell: grid.costs[grid.passable[cell]] for cell in cells}, sides


def as_graph(costs, sides, settings, agent):
    def is_open(*cells):
        return all(costs.get(b) and frozenset([a, b]) not in sides for a, b in pairwise(cells))

    graph = nx.DiGraph()
    graph.add_nodes_from(costs)
    for here, (down, across) in product(costs, product((-1, 0, 1), repeat=2)):
        there = here[0] + down, here[1] + across
        if here == there or not (costs[here] or here == agent):
            continue
        if down and across:
            ways = [is_open(here, by, there) for by in ((there[0], here[1]), (here[0], there[1]))]
            if settings.moves == 8 and (any if settings.cut_corners else all)(ways):
                graph.add_edge(here, there, weight=costs[there] * math.sqrt(2))
        elif is_open(here, there):
            graph.add_edge(here, there, weight=costs[there])
    return graph


def least(graph, start, targets):
    distances = nx.single_source_dijkstra_path_length(graph, start)
    return min(distances.get(target, math.inf) for target in targets)


def random_scene(rng, algorithm):
    shape, numbers = (
        (rng.randint(1, 8), rng.randint(2, 9)),
        np.random.default_rng(rng.getrandbits(32)),
    )
    costs = numbers.choice(rng.choice([[1], [1], [1, 1, 3, 9], [1, 0.1, 0.3, 1 / 3, 2.5]]), shape)
    has_rooms = rng.random() < 0.3
    costs = costs * (numbers.random(shape) > (0.05 if has_rooms else rng.choice([0.15, 0.3])))
    start, *targets = rng.sample(range(costs.size), min(rng.choice([2, 2, 4]), costs.size))
    costs.put([start, *targets], 1)
    grid = Grid.from_costs(costs.astype(float))
    if has_rooms:
        grid = replace(grid, thin_walls=packed(*(numbers.random((2, *shape)) < 0.3)))
    rules = {"moves": rng.choice([4, 8]), "cut_corners": rng.random() < 0.4}
    settings = Settings(algorithm, sight=rng.choice([1, 1, 2, 3]), **rules)
    return Scene(grid, start, tuple(targets), settings)


def drawn_on(rng, scene, grid):
    nodes = [n for n in rng.choices(range(grid.size), k=rng.randint(1, 8)) if n not in scene.ends]
    if grid.thin_walls is not None and rng.random() < 0.6:
        walls = grid.thin_walls.copy()
        walls.put(nodes, rng.randrange(4))
        return replace(grid, thin_walls=packed(walls & RIGHT > 0, walls & BELOW > 0))
    return grid.painted(np.array(nodes, int), rng.choice([0, 0, 0, 1, 1, 1, 5, 0.25]))


def check(walk, truths):
    """`truths` has the map from each step on. What the agent knows is worked out here afresh."""
    settings, cell = walk.settings, walk.scene.world.cell
    targets, spent = list(map(cell, walk.scene.targets)), 0
    for step, stop in enumerate(walk.stops, 1):
        here, moment = cell(stop.node), Moment(walk, step)
        costs, sides = costs_and_sides(truths[max(at for at in truths if at <= step)])
        assert (costs, sides) == costs_and_sides(moment.grid)
        if stop.known.since == step:
            believed, parted = dict.fromkeys(costs, 1), set()
        seen = {c for c in costs if max(abs(c[0] - here[0]), abs(c[1] - here[1])) <= settings.sight}
        believed |= {c: costs[c] for c in seen if costs[c] or c != here}
        parted = {side for side in parted if not side & seen} | {s for s in sides if s & seen}
        truth = as_graph(costs, sides, settings, here)
        assert moment.spent == pytest.approx(spent)
        if step == len(walk) and walk.status == "found":
            assert here in targets
            return
        known = as_graph(believed, parted, settings, here)
        assert moment.left == pytest.approx(least(known, here, targets))
        if plan := list(map(cell, moment.ahead)):
            assert (plan[0], plan[-1] in targets) == (here, True)
            assert nx.path_weight(known, plan, "weight") == pytest.approx(moment.left)
            spent += truth[here][cell(walk.stops[step].node)]["weight"]
    assert walk.status == "no path"
    assert least(truth, here, targets) == math.inf


def summary(walk):
    return walk.status, [stop.node for stop in walk.stops], [plan.expanded for plan in walk.made]


@pytest.mark.parametrize("algorithm", WALKS)
def test_plans_are_cheapest_and_the_agent_arrives_whenever_it_can(algorithm):
    endings, forgot = set(), False
    for seed in range(80):
        rng = Random(seed)
        scene = random_scene(rng, algorithm)
        walk, truths = Walk(scene), {1: scene.world}
        for _ in range(rng.randrange(5)):
            walk.finish() if rng.random() < 0.7 else walk.run_for(1e-9)
            step = rng.choice([rng.randint(1, len(walk)), len(walk), len(walk) + 2])
            before, grid = walk.stops[: step - 1], drawn_on(rng, scene, walk.changing.latest)
            walk.edit(step, grid)
            truths = {at: truth for at, truth in truths.items() if at < step} | {step: grid}
            assert [s.node for s in walk.stops[: len(before)]] == [s.node for s in before]
        check(walk.finish(), truths)
        assert summary(pickle.loads(pickle.dumps(walk)).finish()) == summary(walk), seed
        endings.add(walk.status)
        forgot |= walk.stops[-1].known.since > 1
    assert (endings, forgot) == ({"found", "no path"}, True)


@pytest.mark.parametrize("algorithm", WALKS)
def test_a_robot_keeps_its_radius_from_walls_that_it_did_not_know(algorithm):
    cells = np.ones((9, 12), np.uint8)
    cells[:6, 5] = cells[4, 8] = 0
    settings = Settings(algorithm, moves=8, sight=1)
    scene = Scene(Grid(cells, radius=1), 0, (11,), settings)
    walk = Walk(scene).finish()
    check(walk, {1: scene.world})
    assert max(row for row, _ in walk.path) == 7


@pytest.mark.parametrize("algorithm", WALKS)
def test_a_wall_erased_out_of_sight_is_found_to_be_gone(algorithm):
    scene = visualizer.load(["S#T", *[".#."] * 6]).using(algorithm=algorithm, sight=1)
    walk = Walk(scene).finish()
    assert (walk.status, walk.cost, walk.path[-1]) == ("no path", None, (5, 0))
    walk.edit(len(walk), scene.world.painted(np.array([4]), 1))
    assert walk.finish().status == "found"
    assert (1, 1) in walk.path


def test_dstar_lite_has_the_keys_of_its_paper():
    """A wall appears at (0, 2) after one move, so km is 1 and the cells behind it are raised."""
    walk = visualizer.walk(visualizer.load(["S.#T", "...."]), sight=1)
    first = Moment(walk, 1, 0).workings
    assert [(row.node, row.key, row.g, row.rhs) for row in first.queue(0, 9)] == [
        (3, (3, 0), math.inf, 0)
    ]
    assert [(plan.step, plan.km, plan.cost) for plan in walk.made] == [(1, 0, 3), (2, 1, 4)]
    nodes, is_raised = Moment(walk, 2).workings.expansions
    assert nodes[is_raised].tolist()[:2] == [2, 1]
    assert len(nodes) == walk.made[1].expanded


def test_with_the_whole_map_in_sight_one_plan_is_the_best_path():
    scene = visualizer.load("swamp")
    for algorithm in "dstar-lite", "astar":
        walk = visualizer.walk(scene, algorithm, sight=1000)
        assert (walk.plans, walk.cost) == (1, pytest.approx(visualizer.solve(scene, "ucs").cost))
