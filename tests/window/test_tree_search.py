"""Searches in which a node waits several times, and the quiz and the checker under each rule."""

import re

import pytest

from visualizer.search.starting import start_search
from visualizer.world.courses import COURSES
from visualizer.world.settings import REPEATS

BOOK = [366, 393, 447, 449, 646, 415, 671, 413, 591, 450, 526, 417, 553, 418, 615, 607]


def on_board(user):
    area = user.context.board.panes[0].area
    return [each for each in user.reads() if area.contains(each.box.centre)]


def selections(scene):
    trace = start_search(scene).finish()
    return [trace.label(trace.nodes.values[n]) for n in trace.selected_openings.values if n >= 0]


def test_the_tree_shows_every_f_of_the_books_figure(start):
    user = start("romania")
    user.choose("Allow")
    user.click("Tree")
    user.keys("end")
    values = {int(each.text[2:]): each.box for each in on_board(user) if each.text[:2] == "f "}
    assert sorted(values) == sorted(BOOK)
    assert min(box.height for box in values.values()) >= 11
    user.hover(values[591].centre)  # one of four cards of Sibiu
    assert "f 591, g 338, h 253, parent Fagaras" in user.sees()


@pytest.mark.parametrize("size", [(1024, 576), (1280, 720), (1920, 1080)])
def test_greedy_tree_search_loops_and_says_so(start, size):
    user = start("romania", size)
    for key, place in ("s", "Iasi"), ("t", "Fagaras"):
        user.keys(key)
        user.drag(user.at(place))
    user.keys("escape", "2")
    user.choose("Allow")
    user.keys("end")
    assert re.search("the cycle (Iasi → Neamt → Iasi|Neamt → Iasi → Neamt) for ever", user.sees())
    assert "Closed" not in user.sees()  # a tree search closes nothing
    side = user.window.screen.regions.side
    listed = [each.text for each in user.reads() if side.contains(each.box.centre)]
    assert listed.count("Iasi") > 2 and listed.count("Neamt") > 2


@pytest.mark.parametrize(("rule", "key"), [("Closed once", "passed over"), ("Default", "replaced")])
def test_the_key_says_why_an_entry_is_struck_out(start, tmp_path, rule, key):
    (tmp_path / "a.csv").write_text("from,to,cost\nS,A,1\nS,B,5\nA,B,1\nB,T,9\n")
    user = start(tmp_path / "a.csv")
    user.keys("escape", "4")
    user.choose(rule)
    user.click("Tree")
    user.keys("end")
    assert re.findall("Struck out: (passed over|replaced)", user.sees()) == [key]


@pytest.mark.parametrize("rule", ["Closed once", "Not on path"])
def test_a_node_shows_the_entry_that_wins_and_not_its_latest(start, tmp_path, rule):
    (tmp_path / "a.csv").write_text("from,to,cost\nS,A,1\nS,B,2\nA,B,9\nB,T,1\n")
    user = start(tmp_path / "a.csv")
    user.keys("escape", "4")
    user.choose(rule)
    user.keys("home", "right", "right")
    for _ in "waiting", "selected":
        texts = [each.text for each in on_board(user)]
        assert "g 2" in texts and "g 10" not in texts
        user.keys("right")


def test_an_exported_table_can_list_paths(start, tmp_path):
    user = start("romania")
    user.choose("Allow")
    for option in "Nodes", "Paths":
        user.click("Export", option, "Markdown")
        user.fill(f"{option}.md")
        user.settle()
        table = (tmp_path / f"{option}.md").read_text("utf-8")
        assert bool(re.search(r"Arad\W+Sibiu\W+Arad", table)) == (option == "Paths")


@pytest.mark.parametrize(
    "conventions", [{"repeats": r} for r in REPEATS] + [{"course": c} for c in COURSES], ids=str
)
def test_the_quiz_and_the_checker_accept_the_searchs_own_order(start, conventions):
    user = start("romania")
    for algorithm in "astar", "beam":
        user.session.panes.configure(algorithm=algorithm, **conventions)
        order = selections(user.session.panes.scene)
        user.click("Quiz")
        user.drag(user.at("Eforie"))
        assert "Not that one" in user.sees()
        for name in order:
            user.drag(user.at(name))
        assert f"Score: {len(order) - 1} of {len(order)}" in user.sees()
        user.keys("escape")
        user.click("Learn", "Check a hand trace")
        user.fill(", ".join(order))
        user.settle()
        assert user.context.popups.current.message.startswith("Correct")
        user.keys("escape")


def test_chosen_conventions_bind_a_hand_trace_when_the_switch_says_so(start):
    user = start("romania", (1024, 576))
    user.keys("1")
    order = selections(user.scene.using(repeats="not-on-path"))
    user.click("Learn", "Check a hand trace")
    user.fill(", ".join(order))
    user.settle()
    form = user.context.popups.current
    assert form.message.startswith("Correct") and "tree search" in form.message
    user.click("Conventions: any standard")
    user.settle()
    assert "Wrong at" in user.sees()
    user.click("Edit…")
    assert "Conventions: as chosen" in user.sees()
