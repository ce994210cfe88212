import re
import zlib

import pytest

from tests.checking.by_the_rule import Student
from visualizer.classroom.hand_trace import check_selected
from visualizer.classroom.questions import key_page, make_questions, sheet_page
from visualizer.errors import InputError
from visualizer.formats import to_text
from visualizer.search.registry import ALGORITHMS
from visualizer.world.settings import Settings

CASES = [
    *({"algorithm": name} for name in ALGORITHMS),
    {"algorithm": "astar", "course": "mit", "kind": "grid"},
    {"algorithm": "ucs", "course": "berkeley", "ties": "last"},
    {"algorithm": "dfs", "course": "cs50"},
    {"algorithm": "dfs", "repeats": "allow"},
    {"algorithm": "bfs", "course": "aima", "kind": "grid", "order": "ULDR"},
    {"algorithm": "beam", "course": "mit", "width": 2},
    {"algorithm": "hill-climbing", "backtrack": True},
    {"algorithm": "idastar", "repeats": "open-once"},
    {"algorithm": "dls", "depth": 1},
]


def assert_the_key_is_the_only_answer(scene):
    key, name = key_page(scene, 1), scene.world.label
    answer, given = Student(scene, sheet_page(scene, 1).rule).answer(), dict(key.below)
    assert given["Selected"] == ", ".join(map(name, answer.selected))
    assert given["Path"] == (", ".join(map(name, answer.path)) or "none")
    assert given["Cost"] == ("none" if answer.cost is None else f"{round(answer.cost, 2):g}")
    rows = [row for row in key.table.rows if row[-3][0] != "none:"]
    for row, *lists in zip(rows, answer.waiting, answer.closed, strict=True):
        side = "←" * row[-3][0].startswith("←")
        for cell, nodes in zip(row[-2:], lists, strict=True):
            assert re.findall(f"(?<!←){side}([A-Z])", " ".join(cell)) == list(map(name, nodes))
    assert check_selected(scene, given["Selected"], strict=True).passed


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(map(str, case.values())))
def test_the_stated_rule_has_one_answer_and_it_is_the_key(case, monkeypatch):
    monkeypatch.setattr("visualizer.classroom.questions.maker._SURVEYED", 40)
    options = {name: value for name, value in case.items() if name != "kind"}
    for scene in make_questions(Settings().changed(**options), 1, kind=case.get("kind")):
        assert_the_key_is_the_only_answer(scene)


@pytest.fixture(scope="module")
def questions():
    return make_questions(Settings("astar"), 4, seed=1)


def test_they_differ_but_are_equally_hard_and_whole(questions):
    keys = [key_page(scene, 1) for scene in questions]
    assert len({dict(key.below)["Selected"] for key in keys}) == len(keys)
    assert len({(len(key.table.rows), len(key.route)) for key in keys}) == 1
    assert len({(scene.world.size, len(scene.world.edges)) for scene in questions}) == 1
    for scene, key in zip(questions, keys, strict=True):
        numbers = [*scene.world.costs, *scene.world.tables["table"].values()]
        assert all(number == int(number) for number in numbers)
        assert len(dict(key.below)["Selected"].split()) > len(key.route)  # it takes a wrong turn


def test_a_sheet_gives_nothing_away(questions):
    sheet, key = sheet_page(questions[0], 1), key_page(questions[0], 1)
    assert len(sheet.table.rows) == 12 > len(key.table.rows) + 1
    assert not any(cell for row in sheet.table.rows[1:] for cell in row[1:])
    assert sheet.route is None and not any(text for _, text in sheet.below)
    assert questions[0].note == "Trace A* from S to T."


def test_a_seed_gives_the_same_questions_everywhere_whatever_the_count(questions):
    texts = [to_text(scene)[0] for scene in make_questions(Settings("astar"), 2, seed=1)]
    assert texts == [to_text(scene)[0] for scene in questions[:2]]
    assert zlib.crc32(repr([scene.world.edges for scene in questions[:2]]).encode()) == 3125138509


@pytest.mark.parametrize(
    ("options", "kind", "count", "message"),
    [
        ({"algorithm": "jps"}, "graph", 1, "needs a grid"),
        ({"heuristic": "table"}, "grid", 1, "needs a graph"),
        ({"heuristic": "wild"}, None, 1, "must be one of"),
        ({"algorithm": "mine.py"}, None, 1, "built-in"),
        ({"visit": "all"}, None, 1, "one target"),
        ({}, None, 501, "1 to 500"),
    ],
)
def test_what_cannot_be_asked_is_refused(options, kind, count, message):
    with pytest.raises(InputError, match=message):
        make_questions(Settings(**options), count, kind=kind)
