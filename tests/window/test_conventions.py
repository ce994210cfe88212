"""The Conventions menu, and a course's words."""

import re
from dataclasses import fields, replace
from itertools import pairwise

import pytest

from visualizer.app.screen.menus.conventions_menu import course_name
from visualizer.formats import load
from visualizer.render.export import ExportOptions, export_picture
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import settings_used
from visualizer.world.courses import COURSES
from visualizer.world.settings import Settings

SMALLEST = 1024, 576
NOT_IN_THIS_MENU = {"moves", "heuristic", "visit"}
OUR_WORDS = re.compile(r"\b((re)?open(ed|s)?|closed|targets?)\b", re.I)


def lies_within(box, outer):
    return outer.contains((box.x, box.y)) and outer.contains((box.right - 1, box.bottom - 1))


def menu_fits(user):
    screen, menu = user.window.screen, user.context.popups.current
    return (
        lies_within(menu.box, screen.regions.window) and menu.box.y > screen.regions.top.centre[1]
    )


@pytest.mark.parametrize("source", ["romania", "greedy-maze"])
def test_the_menus_fit_and_have_a_row_for_each_setting_that_applies(start, source):
    user = start(source, SMALLEST)
    panes = user.session.panes
    panes.configure_all(moves=8)
    for name in ALGORITHMS:
        panes.configure(algorithm=name)
        user.frame()
        user.click("Conventions")
        rows = {control.box.y for control in user.controls}
        assert len(rows) == len(settings_used(panes.scene) - NOT_IN_THIS_MENU), name
        assert user.controls[0].text == "None" and menu_fits(user)
        user.keys("escape")
        user.click(f"{ALGORITHMS[name].key}  {ALGORITHMS[name].title}".strip()[:12])
        assert menu_fits(user), name
        user.keys("escape")


@pytest.mark.parametrize(
    ("algorithm", "option", "setting", "value"),
    [
        ("A*", "Not on path", "repeats", "not-on-path"),
        ("A*", "Stays closed", "reopen", False),
        ("A*", "Reopened", "reopen", True),
        ("Depth-first", "Listed, reversed", "graph_order", "reverse-listed"),
        ("Beam search", "Level by level", "keep", "level"),
        ("Hill climbing", "Yes", "backtrack", True),
        ("Depth-limited", "2", "depth", 2),
    ],
)
def test_an_option_changes_its_setting_and_no_other(start, algorithm, option, setting, value):
    user = start("romania")
    user.click("5  A*", algorithm)
    before = user.scene.settings
    user.choose(option)
    after = user.trace.settings
    names = [each.name for each in fields(Settings)]
    assert [name for name in names if getattr(before, name) != getattr(after, name)] == [setting]
    assert getattr(after, setting) == value


def test_a_course_is_named_in_the_bar_and_followed_by_each_algorithm(start):
    user = start("greedy-maze", SMALLEST)
    user.choose("Berkeley")
    user.keys("5")
    top = [control for control in user.controls if control.box.y < 20]
    assert "Berkeley" in [control.text for control in top]
    assert all(left.box.right < right.box.x for left, right in pairwise(top))
    user.keys("3")
    assert user.trace.settings == Settings().changed(algorithm="dfs", course="berkeley")
    user.click("Course:", "Allow")
    assert "Changed from the course: repeats." in user.sees()


def test_the_bar_has_only_the_menus_that_apply_and_names_the_h_in_use(start):
    user = start("romania")
    assert "h: Table" in user.sees() and "moves" not in user.sees()
    user.click("h: ", "Zero")
    assert user.trace.heuristic == "zero" and "h: Zero" in user.sees()
    user.click("h: ", "Table")
    user.keys("t")
    user.drag(user.at("Iasi"))
    assert user.trace.heuristic == "euclidean" and "h: Straight line" in user.sees()
    user.click("h: ")
    assert "Table" not in [control.text for control in user.controls]
    user.keys("escape", "1")
    assert "h: " not in user.sees()


@pytest.mark.parametrize("course", ["aima", "mit"])
@pytest.mark.parametrize("source", ["reopening", "greedy-maze"])
def test_a_course_leaves_none_of_our_words_in_the_window(start, source, course):
    user, seen = start(source), []
    user.session.document.scene = replace(user.scene, note="")
    user.choose(course_name(course))

    def look():
        seen.extend([user.sees(), *(control.tip for control in user.controls)])

    for key in "home", "right", "right", "end":
        user.keys(key)
        for node in user.scene.ends:
            user.hover(user.at(user.scene.world.label(node)))
            look()
    for button in "Course:", "Display", "Help", "Quiz", "Tree", "Compare":
        user.click(button)
        look()
        user.keys("escape", "end")
    text = " ".join(seen).replace("Ctrl+O Open", "").replace("open and save", "")
    assert not OUR_WORDS.findall(text)
    assert COURSES[course].words.opened in text.lower()


@pytest.mark.parametrize("algorithms", [["astar"], ["astar", "bfs"]])
def test_a_figure_is_in_the_courses_words(tmp_path, algorithms):
    scenes = [load("romania").using(course="aima", algorithm=name) for name in algorithms]
    export_picture(scenes, tmp_path / "a.svg", ExportOptions(step=3, lists=True))
    text = " ".join(re.findall(r">([^<]+)</text>", (tmp_path / "a.svg").read_text("utf-8")))
    assert "Frontier" in text and not OUR_WORDS.findall(text)


def test_a_name_is_not_reworded(start, tmp_path):
    (tmp_path / "doors.csv").write_text("from,to,cost\nclosed {0},target,1\ntarget,open,2\n")
    user = start(tmp_path / "doors.csv")
    user.choose("AIMA")
    user.keys("end")
    user.hover(user.at("target"))
    assert re.search(r"parent (closed \{0\}|open)", user.sees())
