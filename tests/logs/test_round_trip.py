"""Our own search, written as a log, plays back to the same selections and values."""

import random

import networkx as nx
import pytest

import visualizer
from tests.logs.levels import Level
from visualizer.classroom.log_check import check_log
from visualizer.classroom.log_check.evidence import LIKES
from visualizer.explain.lines import lines_run
from visualizer.explain.narration import Story
from visualizer.formats.graphs.networkx_graph import from_networkx
from visualizer.formats.logs.writer import write_log
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import obstacle_to

SUFFIXES = ".jsonl", ".trace.yaml", ".trace.json"


def scenes(rng):
    for moves, ground in (8, "."), (4, "."), (8, "..139"):
        yield Level(rng.random(), 7, 6, ground=ground).posed(moves=moves)
    graph = nx.gnm_random_graph(9, 22, rng.randrange(999), directed=True)
    for edge in graph.edges:
        graph.edges[edge]["weight"] = rng.randint(1, 40) / 10
    names = dict(enumerate(["null", 'a "b"', "{c", "7", "Δ: e", "f, g", "007", "h", "H"]))
    yield from_networkx(nx.relabel_nodes(graph, names)).between("null", "{c")
    yield visualizer.load(rng.choice(["romania", "reopening"]))


def told(trace, letters):
    """Each step's selection and its opened list, with their values and parents."""
    (history := History(trace)).update()

    def rows(snapshot, openings):
        each = snapshot.openings([opening for opening in openings if opening >= 0])
        return sorted(
            (r.node, r.parent or 0, *(getattr(r, name) for name in letters)) for r in each
        )

    snapshots = (Snapshot(history, step) for step in range(1, len(trace) + 1))
    return [(rows(s, [s.selected_opening]), rows(s, s.unordered()), s.bound) for s in snapshots]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_algorithm_plays_back(name, tmp_path):
    rng = random.Random(name)
    for scene in scenes(rng):
        repeats = rng.choice(["default"] * 3 + ["allow", "not-on-path", "open-once", "close-once"])
        goal_test = rng.choice(["expand", "expand", "generate"])
        scene = scene.using(algorithm=name, repeats=repeats, goal_test=goal_test, max_steps=40)
        if obstacle_to(scene, ALGORITHMS[name]):
            continue
        ours, log = visualizer.solve(scene), tmp_path / f"run{rng.choice(SUFFIXES)}"
        write_log(ours, log, lambda share: None)
        played = visualizer.solve(scene, log)
        assert played.values == ours.values
        assert told(played, ours.values) == told(ours, ours.values)
        assert (played.status, played.expanded) == (ours.status, ours.expanded)
        assert played.cost == pytest.approx(ours.cost)
        assert played.path == ours.path or name == "theta"
        (history := History(played)).update()
        for step in {1, len(played) // 2 + 1, len(played)}:
            assert lines_run(Story(history, step))[-1].text.startswith("The log")


@pytest.mark.parametrize("name", LIKES)
def test_our_own_searches_pass_the_check(name, tmp_path):
    rng, log = random.Random(name), tmp_path / "run.jsonl"
    for scene in [*scenes(rng), *scenes(rng)]:
        scene = scene.using(algorithm=name, ties=rng.choice(["nearest", "first", "last", "name"]))
        if not obstacle_to(scene, ALGORITHMS[name]):
            write_log(visualizer.solve(scene), log, lambda share: None)
            for like in {name, name.replace("jps", "astar")}:
                assert (finding := check_log(log, scene, like)).passed, finding.message


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_export_command_writes_a_log_that_other_parsers_read(run, tmp_path, suffix):
    import yaml

    assert run(f"export romania -a astar -o run{suffix}").status == 0
    text = (tmp_path / f"run{suffix}").read_text()
    events = list(map(yaml.safe_load, text.splitlines())) if suffix == ".jsonl" else None
    expanded = [e["f"] for e in events or yaml.safe_load(text)["events"] if e["type"] == "expand"]
    assert expanded == [366, 393, 413, 415, 417, 418]
    assert run(f"solve run{suffix} --json").json["cost"] == 418
    refused = run(f"export romania -a run{suffix} -o run{suffix}")
    assert refused.status == 2 and (tmp_path / f"run{suffix}").read_text() == text


def test_a_puzzles_log_plays_as_a_tree(run):
    run("export jugs -a bfs -o run.jsonl")
    assert (
        run("solve run.jsonl --json").json["path"] == run("solve jugs -a bfs --json").json["path"]
    )
