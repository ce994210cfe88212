"""The bundled puzzles, against published answers and against networkx."""

import random
from itertools import pairwise, permutations

import networkx as nx
import pytest

import visualizer
from tests.oracle import as_networkx, random_graph, random_grid, with_more_targets
from visualizer import InputError
from visualizer.explain.appraisal import Appraisal
from visualizer.formats.scenes.scene_file import dumps, loads
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import obstacle_to, start_search
from visualizer.world.puzzles import PUZZLES
from visualizer.world.shuffling import shuffled

NEWSPAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def solve(name, algorithm=None, **options):
    return visualizer.solve(visualizer.load(name), algorithm, **options)


def whole_space(puzzle):
    space, waiting = nx.DiGraph(), [puzzle.rules.start]
    space.add_node(puzzle.rules.start)
    while waiting:
        for child, cost, _ in puzzle.rules.neighbors(state := waiting.pop()):
            waiting += [] if child in space else [child]
            space.add_edge(state, child, weight=cost)
    return space


@pytest.mark.parametrize(
    ("name", "start", "moves"),
    [
        ("8-puzzle", None, 26),
        ("8-puzzle", "806547231", 31),
        ("8-puzzle", "7 2 4 / 5 _ 6 / 8 3 1", 26),
        ("15-puzzle", "1,2,3,0,4,5,6,7,8,9,10,11,12,13,14,15", 3),
        ("missionaries", None, 11),
        ("jugs", None, 6),
        ("hanoi", None, 7),
        ("hanoi", "5", 31),
        ("queens", None, 8),
    ],
)
def test_published_lengths(name, start, moves):
    trace = solve(name, start=start)
    assert (trace.cost, len(trace.actions), trace.guarantee.optimal) == (moves, moves, True)


def test_the_actions_lead_to_the_target():
    trace, tiles = solve("8-puzzle", heuristic="misplaced"), list("724506831")
    for action in trace.actions:
        blank = tiles.index("0")
        other = blank + {"up": -3, "down": 3, "left": -1, "right": 1}[action]
        tiles[blank], tiles[other] = tiles[other], "0"
    assert ("".join(tiles), trace.cost, trace.heuristic) == ("012345678", 26, "misplaced")


def test_an_unsolvable_start_says_why_and_can_be_searched_to_the_end():
    scene = visualizer.load("8-puzzle").between("021345678").using(algorithm="bfs")
    search = Appraisal(scene, start_search(scene))
    assert "odd number of tiles swapped" in search.finish().reason
    assert (search.trace.status, search.trace.expanded) == ("no path", 181_440)


def test_parity_agrees_with_reachability():
    tiles = visualizer.load("8-puzzle").world.rules.toward("0123")
    reachable, waiting = {"0123"}, ["0123"]
    while waiting:
        waiting += [child for child, *_ in tiles.neighbors(waiting.pop()) if child not in reachable]
        reachable.update(waiting)
    for state in map("".join, permutations("0123")):
        assert (tiles.impossible(state) is None) == (state in reachable)


@pytest.mark.parametrize("start", [None, NEWSPAPER, NEWSPAPER.replace(".", "0")])
def test_sudoku_by_dfs(start):
    trace = solve("sudoku", "dfs", start=start)
    given, grid = trace.path[0], trace.path[-1]
    boxes = [
        [grid[27 * (n // 3) + 3 * (n % 3) + 9 * (k // 3) + k % 3] for k in range(9)]
        for n in range(9)
    ]
    groups = [*(grid[9 * n : 9 * n + 9] for n in range(9)), *(grid[n::9] for n in range(9)), *boxes]
    assert all(sorted(group) == list("123456789") for group in groups)
    assert all(clue in (".", digit) for clue, digit in zip(given, grid, strict=True))
    assert start or trace.expanded > 2 * trace.cost  # the one that people first see backtracks


@pytest.mark.parametrize(
    ("name", "start", "why"),
    [
        ("sudoku", "55" + "." * 79, "row 0 has 5 twice"),
        ("queens", "12......", "columns 1 and 2 attack"),
        ("queens", "3", "no room"),
        ("missionaries", "1,2,1", "first bank are outnumbered"),
    ],
)
def test_impossible_starts(name, start, why):
    scene = visualizer.load(name).between(start)
    assert why in scene.world.why_impossible and visualizer.solve(scene).status == "no path"


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("8-puzzle", "72450683"),
        ("8-puzzle", "724506833"),
        ("sudoku", "123"),
        ("jugs", "9,9"),
        ("hanoi", "ABD"),
    ],
)
def test_what_is_no_state_is_refused(name, start):
    with pytest.raises(InputError, match="cannot be the start: give"):
        solve(name, start=start)


def test_queens_has_its_92_solutions():
    puzzle = visualizer.load("queens").world
    assert sum(map(puzzle.rules.is_goal, whole_space(puzzle))) == 92


@pytest.mark.parametrize("name", ["jugs", "missionaries", "hanoi", "queens"])
def test_promises_hold_and_every_algorithm_keeps_its_guarantee(name):
    scene = visualizer.load(name).between("5" if name == "queens" else None)
    rules, space = scene.world.rules, whole_space(scene.world)
    for h in rules.heuristics.values():
        assert all(h(state) <= 1 + h(child) for state, child in space.edges)
        assert not any(h(state) for state in space if rules.is_goal(state))
    assert ("reversible" in rules.promises) == all(space.has_edge(b, a) for a, b in space.edges)
    lengths = nx.shortest_path_length(space, rules.start)
    best = min(length for state, length in lengths.items() if rules.is_goal(state))
    for algorithm in ALGORITHMS.values():
        if not obstacle_to(scene, algorithm):
            trace = start_search(scene, algorithm).finish()
            assert all(space.has_edge(*move) for move in pairwise(trace.path))
            assert trace.status == "found" or not trace.guarantee.complete
            assert trace.cost == best or not trace.guarantee.optimal


@pytest.mark.parametrize(
    ("name", "depths"),
    [("8-puzzle", [1, 9, 20, 24]), ("15-puzzle", [5, 30]), ("hanoi", [2, 7]), ("sudoku", [40])],
)
def test_a_shuffle_has_exactly_its_depth(name, depths):
    for depth in depths:
        puzzle = shuffled(visualizer.load(name).world, depth, random.Random(depth))
        assert visualizer.solve(puzzle, start=puzzle.start_place).cost == depth


def test_a_shuffle_that_cannot_be():
    with pytest.raises(InputError, match="no state is more than 7 moves"):
        shuffled(visualizer.load("hanoi").world, 8, random.Random(0))
    with pytest.raises(InputError, match="cannot be shuffled"):
        shuffled(visualizer.load("jugs").world, 2, random.Random(0))


def test_another_target():
    for algorithm in "astar", "bidirectional-astar":
        trace = solve("8-puzzle", algorithm, start="867254301", target="123456780")
        assert (trace.cost, trace.heuristic) == (31, "manhattan")
    assert solve("jugs", target="0,2").path[-1] == (0, 2)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_scene_holds_a_start_that_was_set_by_hand(name):
    puzzle = visualizer.load(name).world
    edits = (
        puzzle.rules.edit(puzzle.rules.start, 0, column, "7" * ("u" in name)) for column in (0, 1)
    )
    state = next(state for state in edits if state != puzzle.rules.start)
    scene = visualizer.load(name).between(puzzle.text(state)).using(algorithm="ucs")
    again = loads(dumps(scene))
    assert (again.world.key(again.start), again.settings) == (state, scene.settings)


@pytest.mark.parametrize(("file", "cost"), [("tinyCorners.lay", 28), ("mediumCorners.lay", 106)])
def test_the_corner_mazes(public_maps, file, cost):
    scene = visualizer.load(public_maps / "text" / file)
    for options in {"algorithm": "bfs"}, {}, {"heuristic": "farthest"}:
        assert visualizer.solve(scene, visit="all", **options).cost == cost


def test_a_tour_is_as_short_as_the_best_order():
    for seed in range(60):
        make = random_graph if seed % 3 == 0 else random_grid
        scene = make(seed, 5, algorithm="astar", heuristic=None, goal_test="expand", visit="all")
        scene = with_more_targets(scene, seed)
        scene = scene.between(None, *map(scene.world.key, scene.targets[:4]))
        apart = dict(nx.all_pairs_dijkstra_path_length(as_networkx(scene)))
        best = min(
            sum(apart[a].get(b, float("inf")) for a, b in pairwise([scene.start, *order]))
            for order in permutations(scene.targets)
        )
        trace = start_search(scene).finish()
        assert trace.cost == (None if best == float("inf") else pytest.approx(best))
        assert trace.cost is None or {*trace.path_places} >= {*scene.targets}
