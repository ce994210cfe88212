"""Puzzles in the window: opening them, and setting their start."""

import pygame
import pytest

from visualizer import cli, formats
from visualizer.world.puzzles import PUZZLES

LAYOUT = "%%%%%%%\n%. P .%\n% %%% %\n%  .  %\n%%%%%%%\n"


def start_of(user):
    return user.scene.world.rules.start


def click_cell(user, *cell):
    pane = user.context.board.panes[0]
    user.drag(pane.view.cell_box(pane.picture, pane.area, cell).centre)


def paste(user, text):
    user.post(pygame.DROPTEXT, text=text)
    user.frame()
    user.settle()


@pytest.mark.parametrize("name", PUZZLES)
def test_the_maps_menu_opens_each_puzzle_with_an_algorithm_that_suits_it(start, name):
    user = start(size=(1024, 576))
    user.is_patient = False
    assert "START" not in user.sees()
    user.keys("1")
    user.click("Maps", name.capitalize())
    assert (user.scene.world.bundled, user.scene.targets) == (name, ())
    assert user.scene.settings.algorithm == ("dfs" if name in ("sudoku", "queens") else "astar")
    assert "To change the start" in user.sees()
    assert ("Shuffle…" in user.sees()) == (name not in ("queens", "jugs"))
    assert not user.notices


@pytest.mark.parametrize(
    ("name", "cell", "edited"),
    [
        ("8-puzzle", (0, 1), "704526831"),
        ("queens", (2, 1), ".3......"),
        ("jugs", (0, 1), (0, 1)),
        ("hanoi", (0, 2), "BAA"),
        ("missionaries", (0, 1), (3, 2, 1)),
    ],
)
def test_a_click_changes_the_start_and_undo_takes_it_back(start, name, cell, edited):
    user = start(name)
    before = start_of(user)
    click_cell(user, *cell)
    assert start_of(user) == user.trace.problem.names.key(0) == edited
    assert user.session.document.unsaved
    user.keys("Ctrl+z")
    assert start_of(user) == before
    assert not user.session.document.unsaved


def test_a_click_on_a_later_state_does_not_change_the_start(start):
    user = start("jugs")
    user.keys("right", "right")
    click_cell(user, 0, 1)
    assert start_of(user) == (0, 0)
    assert "To change the start" not in user.sees()
    user.click("Edit the start")
    assert "To change the start" in user.sees()


def test_digits_typed_into_a_sudoku_do_not_choose_algorithms(start):
    user = start("sudoku")
    click_cell(user, 0, 0)
    user.keys("4", "right", "2")
    assert (start_of(user)[:3], user.scene.settings.algorithm) == ("42.", "dfs")
    assert "This start is impossible: row 0 has 2 twice." in user.sees()
    assert user.trace.status == "no path"
    user.keys("backspace", "escape", "1")
    assert (start_of(user)[:3], user.scene.settings.algorithm) == ("4..", "bfs")


def test_a_start_is_typed_pasted_or_shuffled(start):
    user = start("8-puzzle")
    user.click("Type…")
    user.fill("123")
    assert "give each of 0 to 8 once" in user.sees()
    user.keys("escape")
    user.click("Type…")
    user.fill("120345678")
    assert user.trace.cost == 2
    paste(user, "3 1 2\n0 4 5\n6 7 8")
    assert start_of(user) == "312045678"
    user.click("Shuffle…")
    user.fill("9")
    user.settle()
    assert user.trace.cost == 9


def test_a_pasted_map_is_not_taken_for_a_start(start):
    user = start("jugs")
    paste(user, "A,B,1\nB,C,2\n")
    assert user.scene.world.kind == "graph"


def test_a_copied_puzzle_is_pasted_over_another(start):
    user = start("hanoi")
    click_cell(user, 0, 2)
    text = formats.to_text(user.scene)[0]
    user.click("Maps", "Jugs")
    paste(user, text)
    assert start_of(user) == "BAA"


def test_a_table_of_steps_is_exported(start, tmp_path):
    user = start("jugs")
    user.click("Export")
    assert "GraphML" not in user.sees()
    user.click("Markdown")
    user.fill("steps")
    user.settle()
    assert "(4, 0)" in (tmp_path / "steps.md").read_text()


def test_the_command_line_shuffles_the_window_s_puzzle(start, monkeypatch):
    users = []
    monkeypatch.setattr(
        "visualizer.app.run", lambda name, prepare, **_: users.append(start(name, prepare=prepare))
    )
    cli.main(["8-puzzle", "--shuffle", "12", "--target", "123456780"])
    assert (users[0].trace.cost, users[0].trace.path[-1]) == (12, "123456780")


def test_an_edited_puzzle_comes_back_from_its_draft_and_its_file(start, tmp_path):
    user = start("hanoi")
    click_cell(user, 0, 2)
    user.quit()
    user = start()
    assert (start_of(user), user.scene.targets) == ("BAA", ())
    user.keys("1", "Ctrl+s")
    user.fill("towers")
    user.settle()
    user.click("Maps", "Romania")
    user.drop(tmp_path / "towers.json")
    assert (start_of(user), user.scene.settings.algorithm) == ("BAA", "bfs")


def test_a_course_stays_chosen_when_an_example_or_a_puzzle_is_opened(start):
    user = start()
    user.choose("AIMA")
    for name in "Romania", "Hanoi":
        user.click("Maps", name)
        assert user.trace.settings.course == "aima"


def test_a_scene_file_gives_its_own_trace_whatever_course_is_chosen(start, tmp_path):
    user = start("romania")
    user.keys("3", "Ctrl+s")
    user.fill("mine")
    user.settle()
    saved = user.trace
    user.click("Maps", "Hanoi")
    user.choose("Berkeley")
    user.drop(tmp_path / "mine.json")
    assert user.trace.settings == saved.settings
    assert user.trace.nodes.values.tolist() == saved.nodes.values.tolist()


@pytest.mark.parametrize(("dots", "visit", "cost"), [(8, "all", 8), (9, "any", 1)])
def test_only_a_layout_with_few_dots_opens_as_a_tour(start, tmp_path, dots, visit, cost):
    wall = "%" * (dots + 3)
    (tmp_path / "row.lay").write_text(f"{wall}\n%P{'.' * dots}%\n{wall}\n")
    user = start(tmp_path / "row.lay")
    assert (len(user.scene.targets), user.scene.settings.visit) == (dots, visit)
    assert user.trace.cost == cost


@pytest.mark.parametrize(
    ("source", "targets"), [("welcome", [(0, 0), (1, 5)]), ("romania", ["Iasi", "Craiova"])]
)
@pytest.mark.parametrize("h", [None, "euclidean", "zero"])
def test_on_a_tour_the_bar_names_the_h_in_use(start, source, targets, h):
    user = start(
        source,
        prepare=lambda scene: scene.between(None, *targets).using(algorithm="astar", heuristic=h),
    )
    user.choose("Visit every")
    assert f"h: {user.trace.heuristic.capitalize()}" in user.sees()


def test_the_title_of_a_step_is_whole_in_the_smallest_window(start):
    user = start("15-puzzle", (1024, 640), prepare=lambda scene: scene.between("1203456789ABCDEF"))
    user.keys("end")
    assert "0123456789ABCDEF is selected" in user.sees()


def test_an_example_with_other_ends_loses_its_note(start):
    assert start("romania", prepare=lambda scene: scene.using(algorithm="bfs")).scene.note
    assert not start("romania", prepare=lambda scene: scene.between("Iasi", "Fagaras")).scene.note


def test_no_pane_keeps_a_heuristic_that_the_new_world_lacks(start):
    user = start("hanoi")
    user.click("h: ", "Misplaced", "Compare")
    user.keys("5")
    for name in "Missionaries", "Romania":
        user.click("Maps", name)
        assert [run.scene.settings.heuristic for run in user.session.panes.runs] == [None, None]
        user.keys("Ctrl+z")
        assert user.scene.panes[0].heuristic == "misplaced"


def test_a_hand_trace_and_a_counterexample_on_a_puzzle(start):
    user = start("missionaries")
    user.click("h: ", "Boatloads", "Learn", "Check a hand trace")
    user.fill("(3, 3, 1), (3, 2, 0)")
    user.settle()
    assert "Wrong at (3, 2, 0)" in user.sees()
    user.keys("escape")
    user.session.panes.configure(algorithm="greedy")
    user.click("Learn", "Find a counterexample")
    user.settle()
    assert user.scene.world.kind == "grid"


def test_the_limit_on_states_is_a_convention_of_puzzles_only(start):
    user = start("romania")
    user.click("Conventions")
    assert "State limit" not in user.sees() and "Visit every" not in user.sees()
    user.keys("escape")
    user.click("Maps", "8-puzzle")
    user.choose("10,000")
    user.keys("1")
    assert user.trace.outcome.reason == "it reached the limit of 10,000 states"


def test_a_layout_opens_with_its_dots_to_be_visited(start, tmp_path):
    (tmp_path / "dots.lay").write_text(LAYOUT)
    user = start()
    user.drop(tmp_path / "dots.lay")
    assert (len(user.scene.targets), user.trace.cost) == (3, 10)
    user.click("h: ", "Farthest")
    assert user.trace.heuristic == "farthest"
    user.drag(user.at((2, 1)))
    assert user.trace.cost == 10
    user.drag(user.at((2, 5)))
    assert user.trace.status == "no path"
    user.choose("Reach any")
    assert (user.trace.cost, user.trace.heuristic) == (2, "manhattan")
