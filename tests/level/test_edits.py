import random
from dataclasses import replace
from itertools import product

import networkx as nx
import numpy as np
import pytest

import visualizer
from tests.level.boards import board, costs_of, unknown_of
from visualizer.errors import InputError
from visualizer.formats import parse_text
from visualizer.world.edits import brush, grid_edits
from visualizer.world.edits.resizing import ANCHORS, resized
from visualizer.world.grid import Grid


def test_a_line_is_a_square_brush_along_unbroken_cells():
    rng, wide, grid = random.Random(0), Grid.empty(40, 40), Grid.empty(9, 11)
    for _ in range(150):
        ends = [(rng.randrange(-4, 14), rng.randrange(-4, 14)) for _ in range(2)]
        inside = [(row + 10, column + 10) for row, column in ends]
        thin = {wide.cell(node) for node in brush.line(wide, *inside).nodes(wide)}
        assert thin >= {*inside} and nx.is_connected(nx.grid_2d_graph(24, 24).subgraph(thin))
        size = rng.randint(1, 5)
        reach = range(-((size - 1) // 2), size // 2 + 1)
        expected, drawn = np.zeros((40, 40), bool), np.zeros((9, 11), bool)
        for (row, column), down, across in product(thin, reach, reach):
            expected[row + down, column + across] = True
        stroke = brush.line(grid, *ends, size)
        for block in stroke.blocks():
            drawn[block] = True
        assert stroke.nodes(grid).tolist() == np.flatnonzero(drawn).tolist()
        assert (drawn == expected[10:19, 10:21]).all()


@pytest.mark.parametrize("seed", range(12))
def test_a_fill_covers_the_like_cells_that_join(seed):
    scene = board(seed, rooms=seed % 2, robot=seed % 4 == 2, costs=(1, 1, 1, 1, 3))
    grid, before, unknown = scene.world, costs_of(scene), unknown_of(scene)
    joins = nx.grid_2d_graph(grid.rows, grid.columns)
    for one, other in list(joins.edges):
        is_parted = seed % 2 and grid.thin_walls[min(one, other)] & (1 + (one[0] != other[0]))
        if is_parted or (before[one], unknown[one]) != (before[other], unknown[other]):
            joins.remove_edge(one, other)
    for cell, cost in product(
        [grid.cell(scene.start), grid.cell(grid.cells.argmin())], (0, 1, 0.5)
    ):
        expected = before.copy()
        for each in nx.node_connected_component(joins, cell):
            is_spared = (
                grid.node(*each) in scene.ends if cost == 0 else cost < 1 and not before[each]
            )
            expected[each] = before[each] if is_spared else cost
        assert (costs_of(grid_edits.filled(scene, cell, cost)) == expected).all()


@pytest.mark.parametrize("anchor", ANCHORS)
@pytest.mark.parametrize("seed", range(6))
def test_resizing_keeps_each_cell_at_its_place_in_metres(seed, anchor):
    scene = board(seed, robot=True, targets=2)
    scene = replace(scene, world=replace(scene.world, names={scene.start: "dock"}))
    old, rng = scene.world, random.Random(seed)
    after, _ = resized(scene, (rng.randint(4, 16), rng.randint(4, 16)), anchor)
    new, kept = after.world, 0
    for node in range(new.size):
        try:
            was = old.node(*old.frame.cell_at(new.xy_of(node)))
        except InputError:
            assert new.is_unknown(node) and new.is_wall(node)
            continue
        kept += 1
        assert new.xy_of(node) == pytest.approx(old.xy_of(was), abs=1e-8)
        assert (new.cost(node), new.is_unknown(node)) == (old.cost(was), old.is_unknown(was))
        assert new.names.get(node) == old.names.get(was)
        assert node in after.ends or was not in scene.ends
    assert kept == min(old.rows, new.rows) * min(old.columns, new.columns)
    assert after.targets and after.closed_end is None and after.start not in after.targets


@pytest.mark.parametrize("anchor", ANCHORS)
def test_a_maze_of_rooms_is_the_same_maze_on_a_larger_board(anchor):
    for seed in range(6):
        scene = board(seed, rooms=True)
        larger, remarks = resized(scene, (17, 20), anchor)
        assert not remarks
        assert len(larger.world.joined(larger.start)) == len(scene.world.joined(scene.start))
        assert visualizer.solve(larger, "ucs").cost == visualizer.solve(scene, "ucs").cost
        back = resized(larger, scene.world.cells.shape, anchor)[0]
        assert (back.world.thin_walls == scene.world.thin_walls).all() and back.ends == scene.ends


def test_what_is_cut_off_is_moved_or_named():
    scene, remarks = resized(parse_text("SB...\n..#.C\n..#.T"), (3, 3))
    assert scene.world.named_nodes() == {"S": 0, "B": 1, "T": 2} and scene.targets == (2,)
    assert remarks == ["The target was cut off, and is now at (0, 2).", "Named cells cut off: 1."]
    with pytest.raises(InputError, match="no free cell"):
        resized(parse_text("S#.T"), (1, 2))
