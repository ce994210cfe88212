import random
from dataclasses import replace
from itertools import pairwise

import pytest

import visualizer
from tests.level.boards import board
from visualizer.formats import parse_text
from visualizer.search.problems import pose
from visualizer.search.true_costs.best_ways import best_ways


def one_way_streets(seed):
    rng = random.Random(seed)
    edges = [
        f"n{n} -> n{rng.randrange(20)} {rng.choice([0, 1, 2.5, 90])}" for n in [*range(20)] * 2
    ]
    return replace(parse_text("\n".join(edges)), start=0, targets=(1, 2)[: 1 + seed % 2])


def on_a_board(seed):
    scene = board(seed, side=24, rooms=seed % 3 == 1, targets=1 + seed % 2)
    scene = scene.using(moves=8, cut_corners=seed % 4 == 1) if seed % 4 else scene
    return scene.in_units(radius=1) if seed % 3 == 2 else scene


@pytest.mark.parametrize("moving", ["start", "target"])
@pytest.mark.parametrize("make", [on_a_board, one_way_streets])
def test_the_path_is_the_best_wherever_the_end_goes(make, moving, monkeypatch):
    monkeypatch.setattr("visualizer.search.true_costs.best_ways._BAND", 10)
    for seed in range(8):
        scene, rng = make(seed), random.Random(seed)
        ways = best_ways(scene, moving)
        for node in rng.sample(range(scene.world.size), 8):
            change = (
                {"start": node} if moving == "start" else {"targets": (*scene.targets[1:], node)}
            )
            path = ways.path(moved := replace(scene, **change))
            if moved.closed_end:
                assert path is None or all(map(scene.world.can_enter, path.tolist()))
            elif (best := visualizer.solve(moved, "ucs").cost) is None:
                assert path is None
            else:
                problem = pose(moved)
                cost = sum(dict(problem.children(a))[b] for a, b in pairwise(path.tolist()))
                assert path[0] == moved.start and path[-1] in moved.targets
                assert cost / problem.scale == pytest.approx(best)
