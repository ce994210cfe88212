import json
import re
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import visualizer
from visualizer import formats, load, solve
from visualizer.classroom.quiz import Quiz, question_step
from visualizer.render.export import ExportOptions
from visualizer.render.lesson.making import Limits, make_lesson
from visualizer.render.lesson.question import answers, has_question
from visualizer.render.lesson.reel import Reel
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.starting import start_search


def contents(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.S)[1])


def unpacked(reel):
    lists, before = [], []
    for pieces in reel["lists"]:
        parts = ([reel["items"][p]] if isinstance(p, int) else before[slice(*p)] for p in pieces)
        lists.append(before := [item for part in parts for item in part])
    return lists


@given(st.lists(st.lists(st.sampled_from("abcde")), max_size=5))
def test_a_reel_gives_back_what_it_was_given(lists):
    reel = Reel()
    for step, items in enumerate(lists):
        reel.add(step, items)
    assert unpacked(reel.packed(range(len(lists)))) == lists


def test_romania_is_small_whole_and_has_the_librarys_lists(tmp_path):
    path = tmp_path / "a.html"
    assert visualizer.export(solve(load("romania"), "ucs"), path) == []
    assert path.stat().st_size < 300_000
    pane = contents(path.read_text("utf-8"))["panes"][0]
    names = [[row[2] for row in rows] for rows in unpacked(pane["opened"])]
    assert names == [step.opened for step in visualizer.steps(load("romania"), "ucs")]


@pytest.mark.parametrize(
    "limits", [Limits(9, 10**7, 10**7), Limits(400, 150_000, 10**7), Limits(400, 10**7, 300)]
)
def test_a_long_run_is_sampled_within_each_limit_and_says_so(limits):
    trace = solve(formats.parse_text("S" + ("." * 99 + "\n.") * 80 + "." * 98 + "T"), "bfs")
    page, remarks = make_lesson([trace], ExportOptions(), limits, lambda share: None)
    steps = contents(page)["steps"]
    assert len(page.encode()) <= limits.size and 4 <= len(steps) <= min(limits.steps, 60)
    assert steps[:2] == [1, 2] and steps[-1] == len(trace) and (len(trace) + 1) // 2 in steps
    notice = f"sampled: this page shows {len(steps)} of its 8,101 steps."
    assert notice in page and notice in remarks[0]


def test_endless_names_do_not_outgrow_the_page():
    names = [f"{number} " * 100_000 for number in range(3)]
    trace = solve(nx.path_graph(names), "bfs", start=names[0], target=names[-1])
    assert len(trace._repr_html_()) < 200_000


@pytest.mark.parametrize(
    "settings",
    [
        *({"algorithm": name} for name in ("astar", "greedy", "ucs", "bfs", "dfs", "beam")),
        {"algorithm": "astar", "course": "mit"},
        {"algorithm": "astar", "repeats": "not-on-path"},
        {"algorithm": "beam", "keep": "level"},
        {"algorithm": "hill-climbing", "backtrack": True},
        {"algorithm": "bidirectional-astar"},
        {"algorithm": "idastar"},
    ],
    ids=str,
)
def test_the_page_accepts_what_the_windows_quiz_accepts(settings):
    rng = Random(str(settings))
    rows = ["".join(rng.choices(".#", (6, 1), k=4)) for _ in range(2)]
    scene = formats.parse_text("\n".join(["S...", *rows, "...T"])).using(**settings)
    history = History(trace := start_search(scene).finish())
    history.update()
    asked = [step for step in range(1, len(trace) + 1) if has_question(Snapshot(history, step))]
    assert asked
    for step in asked[:12]:
        snapshot = Snapshot(history, step)
        given = answers(snapshot, snapshot.openings(snapshot.opened()))
        quizzed = start_search(scene, guide=Quiz(step).guide(scene.settings)).finish()
        assert question_step(quizzed) == step
        assert {each.node for each in given if each.is_right} == set(quizzed.guide.allowed)
