import math
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product

import numpy as np
import pytest
from scipy import ndimage

import visualizer
from visualizer.world.default_ends import with_endpoints
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import BELOW, RIGHT, packed

HALF = Fraction(1, 2)


def share_within(here, there, low, high):
    """Of a line, in a closed box, exactly; None if they do not even touch."""
    first, last = Fraction(0), Fraction(1)
    for begin, end, least, most in zip(here, there, low, high, strict=True):
        if begin != end:
            enters, leaves = sorted((edge - begin) / (end - begin) for edge in (least, most))
            first, last = max(first, enters), min(last, leaves)
        elif not least <= begin <= most:
            return None
    return last - first if first <= last else None


def touched(here, there):
    spans = (range(min(pair), max(pair) + 1) for pair in zip(here, there, strict=True))
    for cell in product(*spans):
        box = [part - HALF for part in cell], [part + HALF for part in cell]
        if (share := share_within(here, there, *box)) is not None:
            yield cell, share


def cost_by_distance(costs, path):
    return sum(
        math.dist(*leg) * share * costs[cell]
        for leg in pairwise(path)
        for cell, share in touched(*leg)
    )


@pytest.mark.parametrize("seed", range(60))
def test_it_crosses_no_wall_or_margin_and_costs_no_more(seed):
    rng = np.random.default_rng(seed)
    radius, has_terrain, cuts = (seed % 4 == 0) * 1.2, seed % 3 == 0, seed % 5 == 0
    free = rng.random((11, 14)) > (0.03 if radius else 0.18)
    free[5, 6] = False
    patches = np.kron(rng.choice([0.5, 1, 1, 2.5, 9], (4, 5)), np.ones((3, 3)))[:11, :14]
    costs = free * (patches if has_terrain else 1.0)
    clear = ndimage.distance_transform_edt(free) > radius
    scene = with_endpoints(Scene(Grid.from_costs(costs)).in_units(radius=radius))
    rules = {"moves": int(rng.choice([4, 8])), "cut_corners": cuts}
    algorithms = ["astar", "greedy", "dfs", *["jps", "theta"] * (rules["moves"] == 8)]
    algorithm = rng.choice(algorithms[:3] if has_terrain else algorithms)
    before = visualizer.solve(scene, algorithm, **rules)
    after = visualizer.solve(scene, algorithm, smooth=True, **rules)

    rest = iter(before.path)
    assert all(corner in rest for corner in after.path)
    assert (after.path[0], after.path[-1]) == (before.path[0], before.path[-1])
    may_touch = cuts and rules["moves"] == 8
    for leg in pairwise(after.path):
        assert all(clear[cell] or (may_touch and not share) for cell, share in touched(*leg))
    assert after.cost <= before.cost == after.search_cost
    assert cost_by_distance(costs, after.path) <= cost_by_distance(costs, before.path) + 1e-6
    if not has_terrain:
        assert after.cost == pytest.approx(cost_by_distance(costs, after.path))
        for leg in zip(after.path, after.path[2:], strict=False):
            assert not all(clear[cell] for cell, _ in touched(*leg))


@pytest.mark.parametrize("seed", range(8))
def test_it_touches_no_thin_wall(seed):
    walls = packed(*np.random.default_rng(seed).random((2, 8, 8)) < 0.15)
    scene = with_endpoints(Scene(replace(Grid.empty(8, 8), thin_walls=walls)))
    trace = visualizer.solve(scene, smooth=True)
    assert trace.cost < trace.search_cost
    for (row, column), leg in product(np.ndindex(8, 8), pairwise(trace.path)):
        end = row + HALF, column + HALF
        for side, begin in (RIGHT, (row - HALF, end[1])), (BELOW, (end[0], column - HALF)):
            assert not walls[row, column] & side or share_within(*leg, begin, end) is None


def test_a_line_goes_round_dear_ground_and_across_even_ground():
    costs = np.ones((5, 9))
    assert visualizer.solve(Grid.from_costs(3 * costs), **ENDS).cost == pytest.approx(3 * 80**0.5)
    costs[1:4, 3:6] = 9
    trace = visualizer.solve(Grid.from_costs(costs), **ENDS)
    assert 80**0.5 < trace.cost < trace.search_cost == 12


ENDS = {"start": (0, 0), "target": (4, 8), "smooth": True}


def test_the_command_gives_the_corners_and_both_costs(run, write):
    write("a.txt", "S....\n.....\n.....\n....T\n")
    answer = run("solve a.txt --smooth --xy --json").json
    assert (answer["path"], answer["unsmoothed_cost"]) == ([[0, 0], [4, 3]], 7)
    assert answer["cost"] == pytest.approx(5)
    assert "smoothed from 7" in run("solve a.txt --smooth").out
    assert "--smooth has no effect" in run("solve romania --smooth").err
    rows = run("compare a.txt -a astar -a astar:smooth --json").json
    assert [row["excess"] for row in rows] == [0, pytest.approx(-2 / 7)]
