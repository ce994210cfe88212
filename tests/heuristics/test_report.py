import math
import random
import re
from itertools import permutations
from types import SimpleNamespace

import networkx as nx
import pytest

import visualizer
from tests.cli.test_documented_commands import PAGES
from tests.oracle import as_networkx, random_graph, random_grid, with_more_targets
from tests.seeds import seeds
from visualizer.search.problems import pose
from visualizer.world.names import name_order

NOISE = 1e-7


def true_costs(graph, goals):
    found = nx.multi_source_dijkstra_path_length(graph.reverse(), set(goals))
    return {node: found.get(node, math.inf) for node in graph}


@pytest.mark.parametrize("make", [random_graph, random_grid])
def test_every_verdict_and_witness_agrees_with_networkx(make):
    seen = set()
    for seed in seeds(60):
        scene = with_more_targets(make(seed), seed) if seed % 3 == 0 else make(seed)
        graph, report = as_networkx(scene), visualizer.heuristics(scene, rows=1000)
        true, h = true_costs(graph, scene.targets), {}
        assert report.complete and report.nodes == len(graph)
        assert {e.number: e.true_cost for e in report.table} == pytest.approx(true)

        def size(node, true=true, world=scene.world):
            name = name_order(world.label(node)) if make is random_graph else node
            return round(true[node], 6), name

        for name, checked in report.heuristics.items():
            problem = pose(scene.using(heuristic=name))
            at = h[name] = {node: float(problem.estimate(node)) / problem.scale for node in graph}
            too_high = [node for node in graph if at[node] > true[node] + NOISE]
            falls = [(a, b) for a, b, c in graph.edges(data="weight") if at[a] > c + at[b] + NOISE]
            raised = [goal for goal in scene.targets if at[goal]]
            assert (checked.admissible, checked.overestimates) == (not too_high, len(too_high))
            assert checked.consistent == (not falls and not raised)
            if too_high:
                assert checked.overestimate.number == min(too_high, key=size)
            if falls and not raised:
                move = checked.inconsistency
                smallest = min(falls, key=lambda ends: tuple(map(size, ends)))
                assert (move.tail.number, move.head.number) == smallest
                assert move.cost == pytest.approx(graph.edges[smallest]["weight"])
            seen.add((checked.admissible, checked.consistent))
        for a, b in permutations(h, 2):
            gaps = [h[a][node] - h[b][node] for node in graph]
            assert report.dominates(a, b) == (min(gaps) > -NOISE and max(gaps) > NOISE)
    assert {(True, True), (False, False)} <= seen


def test_a_part_claims_only_what_is_true_of_the_whole():
    found = set()
    for seed in seeds(200):
        rng, scene = random.Random(seed), random_graph(seed, most=14)
        graph = as_networkx(scene)
        true, h = true_costs(graph, scene.targets), {n: rng.choice([0, 0, 1, 3]) for n in graph}
        problem = SimpleNamespace(
            start=scene.start,
            is_goal=scene.targets.__contains__,
            neighbors=lambda n, graph=graph: [(m, to["weight"]) for m, to in graph[n].items()],
            h=h.get,
        )
        reachable, most = len(nx.descendants(graph, scene.start)) + 1, rng.randint(1, 10)
        report = visualizer.heuristics(problem, max_states=most)
        assert (report.complete, report.nodes) == (reachable <= most, min(reachable, most))
        for entry in report.table:
            assert entry.at_least - NOISE <= true[entry.node] <= entry.at_most + NOISE
            assert entry.true_cost in (None, pytest.approx(true[entry.node]))
        if witness := report["h"].overestimate:
            assert h[witness.node] > true[witness.node]
        if not report.complete:
            assert True not in (report["h"].admissible, report["zero"].consistent)
            assert report.dominates("h", "zero") is None and "Only a part" in repr(report)
            found.add(report["h"].admissible)
    assert found == {None, False}


def test_a_map_past_the_limit_is_checked_around_its_target(monkeypatch):
    monkeypatch.setattr("visualizer.search.true_costs.space.MOST_CELLS", 49)
    scene = visualizer.load("welcome")
    true, report = true_costs(as_networkx(scene), scene.targets), visualizer.heuristics(scene)
    assert not report.complete and report["manhattan"].admissible is None
    assert all(e.at_least <= true[e.number] <= e.at_most for e in report.table)
    assert report.table[1].true_cost == 1


def test_the_whole_8_puzzle(run):
    report = run("heuristics 8-puzzle --json").json
    assert (report["complete"], report["nodes"], report["moves"]) == (True, 181_440, 483_840)
    h = {"manhattan": 18, "misplaced": 8, "zero": 0}
    assert report["table"][0] == {"node": "724506831", "h": h, "true_cost": 26}
    assert all(each["admissible"] and each["consistent"] for each in report["heuristics"])
    assert [*report["dominance"][0].values()][:3] == ["manhattan", "misplaced", "dominates"]


def test_an_h_above_zero_at_a_goal_is_not_consistent():
    graph = nx.path_graph(3)
    report = visualizer.heuristics(graph, lambda n: 1, lambda n: 2 - n, {0: 2}, start=0, target=2)
    flat, exact, uneven = report.heuristics.values()
    assert (flat.consistent, flat.inconsistency.node, flat.inconsistent_moves) == (False, 2, 0)
    assert exact.consistent and uneven.admissible and not uneven.consistent


def test_the_text_names_each_fault_and_what_is_left_out(run):
    out = run("heuristics overestimate --rows 5").out
    assert "not admissible: at A h is 9, but the true cost is 4" in out
    assert "from A to C h falls from 9 to 2, but the move costs 2" in out
    assert "uneven   is not dominated by careful" in out and "1 more are left out" in out


def test_a_tour_has_its_own_heuristics(run, write):
    write("m.txt", "T..S.T\n.#...T\n")
    report = run("heuristics m.txt --visit all --heuristic spanning --json").json
    assert [(h["name"], h["admissible"]) for h in report["heuristics"]] == [("spanning", True)]
    assert report["table"][0]["true_cost"] == run("solve m.txt --visit all --json").json["cost"]


@pytest.mark.parametrize("name", ["nonsense", "manhattan"])
def test_an_h_that_the_map_cannot_give_is_refused_not_replaced(run, name):
    ran = run("heuristics overestimate --heuristic", name)
    assert ran.status == 2 and "careful" in ran.err


def test_the_documented_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGES["heuristics.md"], re.S)[1], {})
    assert "not admissible" in capsys.readouterr().out


def test_admissible_for_want_of_a_goal_is_said_to_be_so():
    ring = SimpleNamespace(start=0, is_goal=lambda n: False, neighbors=lambda n: [(1 - n, 1)])
    assert "None is a goal" in repr(visualizer.heuristics(ring, {0: 99}))
