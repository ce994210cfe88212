"""An outdated search is freed at once. The window collects cycles only when it is idle."""

import gc
import weakref
from dataclasses import replace

import pytest

import visualizer
from visualizer.collector import NEVER, collecting
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("slices", [1, 7, 500])
def test_a_search_and_its_map_need_no_collector(algorithm, slices):
    with collecting(NEVER):
        scene = Scene(Grid.empty(5, 5), 0, (24,)).using(
            algorithm=algorithm, moves=8, depth=3, smooth=True
        )
        trace = start_search(scene)
        for _ in range(slices):
            trace.done or trace.advance(1)
        left = weakref.ref(trace), weakref.ref(scene.world)
        del trace, scene
        assert [each() for each in left] == [None, None]


@pytest.mark.parametrize("algorithm", ["jps", "theta"])
def test_tables_that_one_search_gave_up_are_built_by_the_next(algorithm):
    scene = visualizer.load("trap").using(algorithm=algorithm, moves=8)
    expected = visualizer.solve(replace(scene, world=replace(scene.world))).path
    start_search(scene).advance(1)
    first, second = start_search(scene), start_search(scene)
    first.advance(1)
    second.advance(1)
    del first
    assert second.finish().path == expected


def test_a_stroke_leaves_no_searches_behind(start):
    user, traces = start("greedy-maze"), weakref.WeakSet()
    gc.collect()
    with collecting(NEVER):
        for place in "BCDEF":
            user.drag(user.at(place))
            traces.add(user.trace)
        assert len(traces) <= 2  # the last step that was told may be of the one before


@pytest.mark.parametrize(
    ("source", "view", "algorithms"),
    [
        ("8-puzzle", "State", ["astar", "greedy"]),
        ("8-puzzle", "Tree", ["astar", "greedy"]),
        ("romania", "Graph", ["astar", "bfs"]),
        ("trap", "Grid", ["dstar-lite", "repeated-astar"]),
    ],
)
def test_no_view_keeps_the_searches_that_it_has_shown(start, source, view, algorithms):
    user, kept = start(source), weakref.WeakSet()
    user.click(view)
    with collecting(NEVER):
        for algorithm in algorithms * 3:
            user.session.panes.configure(algorithm=algorithm)
            user.settle()
            user.keys("end")
            run = user.session.panes.run
            kept.add(run.searched.world if run.trace else run.walk)
        assert len(kept) <= 2
