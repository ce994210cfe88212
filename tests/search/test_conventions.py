"""Every convention, against a plain agenda of paths."""

import random
from dataclasses import replace
from functools import cache

import pytest

import visualizer
from tests.oracle import random_graph, random_grid, with_more_targets
from tests.search import agenda
from tests.search.test_courses import COURSES
from tests.seeds import seeds
from visualizer import InputError
from visualizer.formats import parse_text
from visualizer.search.frontier import stack
from visualizer.search.frontier.order import Order
from visualizer.search.record import limits
from visualizer.search.starting import start_search
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.settings import GRAPH_ORDERS, KEEPS, REPEATS

VERSIONS = [
    *({"algorithm": name} for name in ("bfs", "dfs", "dls", "greedy", "ucs", "astar")),
    {"algorithm": "weighted-astar"},
    *({"algorithm": "hill-climbing", "backtrack": backtrack} for backtrack in (False, True)),
    *({"algorithm": "beam", "keep": keep} for keep in KEEPS),
]
every_version = pytest.mark.parametrize(
    "version",
    [version | {"repeats": repeats} for version in VERSIONS for repeats in REPEATS],
    ids=lambda version: "-".join(map(str, version.values())),
)


def scenes(count, **settings):
    return [scene.using(**settings) for scene in _scenes(count)]


@cache
def _scenes(count):
    """Small random maps seldom reopen a node or go deep, so three known ones come first."""
    known = map(visualizer.load, ["reopening", "romania", COURSES / "mit-lab.json"])
    made = [scene.using(max_steps=40, reopen=True) for scene in known]
    for seed in seeds(count):
        rng = random.Random(seed)
        more = {"graph_order": rng.choice(GRAPH_ORDERS), "depth": rng.randint(0, 4)}
        fixed = {"heuristic": None, "moves": 4, "max_steps": 40, **more}
        grid, graph = random_grid(seed, 6, **fixed), random_graph(seed, **fixed)
        graph = replace(graph, world=replace(graph.world, positions=None, h_targets=()))
        made += [with_more_targets(scene, seed) if seed % 2 else scene for scene in (grid, graph)]
    return made


def selections(trace):
    return trace.nodes.values[trace.selected_openings.values[1:]].tolist()


@every_version
def test_it_selects_like_an_agenda_of_paths(version, monkeypatch):
    monkeypatch.setattr(stack, "_LOOSE", 2)
    for scene in scenes(12, **version):
        trace, (order, path, *_) = start_search(scene).finish(), agenda.search(scene)
        assert (selections(trace), tuple(trace.path_nodes) or None) == (order, path)


def test_a_search_that_is_said_to_loop_for_ever_does():
    looping = 0
    for name in "dfs", "greedy", "ucs", "astar", "bfs":
        for scene in scenes(60, algorithm=name, repeats="allow", max_steps=None):
            trace = start_search(scene)
            while not trace.done and len(trace) < 300:
                trace.advance(50)
            if "for ever" in trace.outcome.reason:
                looping += 1
                longer = start_search(scene.using(max_steps=20 * len(trace))).finish()
                assert longer.status == "gave up"
                assert set(selections(longer)[len(trace) :]) <= set(selections(trace))
    assert looping > 30


def test_greedy_tree_search_loops_between_iasi_and_neamt():
    romania = visualizer.load("romania")
    trace = visualizer.solve(romania, "greedy", start="Iasi", target="Fagaras", repeats="allow")
    assert trace.heuristic == "euclidean" and not trace.guarantee.complete
    assert list(map(trace.label, selections(trace)[:5])) == [
        "Iasi",
        "Neamt",
        "Iasi",
        "Neamt",
        "Iasi",
    ]
    assert trace.outcome.reason == "it would go round the cycle Iasi → Neamt → Iasi for ever"
    limited = visualizer.solve(
        romania, "greedy", start="Iasi", target="Fagaras", repeats="allow", max_steps=99
    )
    assert limited.expanded == 99 and "Iasi → Neamt → Iasi" in limited.outcome.reason


def test_a_tree_search_has_bounded_memory(monkeypatch):
    monkeypatch.setattr(limits, "MOST_WAITING", 5000)
    scene = Scene(Grid.empty(40, 40), 0, (1599,))
    trace = visualizer.solve(scene, "bfs", repeats="allow", moves=8, max_steps=10**9)
    assert "more than 5,000 entries" in trace.outcome.reason and trace.generated < 10_000


def test_a_tree_search_does_not_sort_its_ties_again_at_every_step(monkeypatch):
    asked, tie_key = [], Order.tie_key
    monkeypatch.setattr(Order, "tie_key", lambda *given: asked.append(1) or tie_key(*given))
    trace = visualizer.solve(visualizer.load("trap"), "greedy", repeats="allow", max_steps=2000)
    assert trace.expanded == 2000 and len(asked) < 3 * trace.generated


def test_a_cut_off_is_not_no_path():
    def status(text, depth):
        return visualizer.solve(parse_text(text), "dls", depth=depth).status

    assert [status("S..T", depth) for depth in (0, 2, 3)] == ["gave up", "gave up", "found"]
    assert [status("S.#T", depth) for depth in (0, 1, 5)] == ["gave up", "no path", "no path"]


def test_several_targets():
    scene = parse_text("T..S.T\n......")
    trace = visualizer.solve(scene)
    assert (trace.path, trace.cost) == (["S", (0, 4), (0, 5)], 2)
    assert [trace.problem.estimate(node) for node in range(6)] == [0, 1, 2, 2, 1, 0]
    assert visualizer.solve(scene, targets=[(0, 0), (1, 2)]).path[-1] == (1, 2)
    with pytest.raises(InputError, match="one target"):
        visualizer.solve(scene, "jps", moves=8)
    with pytest.raises(InputError, match="a list of nodes"):
        visualizer.solve(scene, targets="S")
    with pytest.raises(InputError, match="limit of 256"):
        parse_text("S" + "T" * 257)


def test_a_table_of_h_says_nothing_of_a_further_target():
    trace = visualizer.solve(visualizer.load("romania"), targets=["Bucharest", "Oradea"])
    assert (trace.path[-1], trace.cost, trace.guarantee.optimal) == ("Oradea", 146, True)
