"""The quiz starts where playback is, and shows nothing of what comes next."""

from unittest.mock import patch

import pygame
import pytest

from visualizer.app.model.run import Run
from visualizer.search.starting import start_search


def test_it_starts_from_the_current_step(start):
    user = start("romania")
    user.keys("right", "right")
    user.click("Quiz")
    assert "After step 3: which is next?" in user.sees()
    assert "418" not in user.sees()  # the note and the verdict have the cost
    assert not next(each for each in user.controls if each.text == "Export").enabled
    for name in "Rimnicu Vilcea", "Fagaras":
        user.drag(user.at(name))
    assert user.session.quiz.score == "2 of 2 right the first time"
    user.keys("escape")
    assert next(each for each in user.controls if each.text == "Export").enabled
    assert "step 5 of 7" in user.sees()


def test_it_asks_nothing_while_the_search_catches_up(start):
    user = start("romania")
    user.keys("right", "right")
    user.click("Quiz")
    with patch.object(Run, "search"):
        user.session.answer(user.trace.guide.allowed[0])
        shown = user.sees()
    assert "Catching up" in shown and "0 of 4 steps" in shown and "which is next" not in shown
    user.settle()
    assert "After step 4: which is next?" in user.sees()


def test_from_the_last_step_it_starts_again(start):
    user = start("romania")
    user.keys("end")
    user.click("Quiz")
    assert "After step 1: which is next?" in user.sees()


def test_it_starts_again_if_a_new_search_has_yet_to_reach_the_step(start):
    user = start("romania")
    user.keys("end")
    user.session.panes.configure(algorithm="greedy")
    user.session.panes.follow_document()
    user.session.toggle_quiz()
    user.settle()
    assert "After step 1: which is next?" in user.sees()


@pytest.mark.parametrize("algorithm", ["idastar", "bidirectional-bfs", "beam"])
def test_the_steps_before_it_are_the_searchs_own(start, algorithm):
    user = start("swamp")
    user.session.panes.configure(algorithm=algorithm)
    own = start_search(user.scene)
    while len(own) < 9:
        own.advance(9)
    user.settle()
    user.session.playback.go_to(8)
    user.click("Quiz")
    user.drag(user.at(own.problem.names.cell(own.nodes.values[own.selected_openings.values[8]])))
    assert user.session.quiz.last_was_right
    assert (user.trace.selected_openings.values[:9] == own.selected_openings.values[:9]).all()


def test_searches_that_part_later_look_the_same(start):
    """Only the target differs, so anything that tells the two apart tells of later steps."""
    looks = []
    for target in "Eforie", "Oradea":
        user = start("romania", prepare=lambda scene, to=target: scene.between(None, to))
        user.keys("1", "right")
        user.click("Tree", "Quiz")
        screen = user.window.screen
        parts = [screen.regions.side, screen.regions.bottom, screen.regions.board]
        rects = map(screen.buttons.canvas.rect, parts)
        looks.append(
            [pygame.image.tobytes(screen.display.surface.subsurface(r), "RGB") for r in rects]
        )
        user.quit()
    assert looks[0] == looks[1]


def test_the_first_miss_does_not_name_the_answer(start):
    user = start("romania")
    user.keys("right")
    user.click("Quiz")
    user.drag(user.at("Zerind"))
    assert user.session.quiz.feedback == "Not that one: Zerind has f 449, but another node has 393."
    user.drag(user.at("Timisoara"))
    assert user.session.quiz.feedback == "Not that one: Timisoara has f 447, but Sibiu has 393."


@pytest.mark.parametrize("view", ["Graph", "Tree"])
def test_f_can_be_hidden_everywhere(start, view):
    user = start("romania")
    user.keys("right")
    user.click("Quiz")
    user.hover(user.at("Sibiu"))
    assert "393" in user.sees()
    user.click("Hide f", view)
    user.hover(user.context.board.panes[0].area.centre if view == "Tree" else user.at("Sibiu"))
    seen = user.sees()
    assert "140" in seen and "253" in seen
    assert not any(f in seen for f in ("393", "447", "449"))
    user.keys("escape")
    assert "393" in user.sees()


def test_a_miss_keeps_a_hidden_f_hidden(start):
    user = start("romania")
    user.keys("right")
    user.click("Quiz", "Hide f")
    user.drag(user.at("Zerind"))
    assert "Zerind has f 449, but another node has less" in user.session.quiz.feedback
    assert "393" not in user.sees()


def test_the_board_holds_still_while_the_search_catches_up(start, monkeypatch):
    user = start("romania")
    user.keys("right", "right", "q")
    user.is_patient = False
    with monkeypatch.context() as slow:
        slow.setattr("visualizer.app.model.run.Run.search", lambda run, seconds: None)
        for _ in "12":
            user.drag(user.at("Rimnicu Vilcea"))
        assert user.context.board.panes[0].picture.snapshot.step == 3
    user.settle()
    assert "After step 4" in user.sees() and len(user.session.quiz.choices) == 1


def test_it_says_whose_children_are_new_and_keeps_the_pseudocode(start):
    user = start("romania")
    user.keys("right", "q")
    assert "Arad was selected. It opens" in user.sees()
    assert "report that there is no path" in user.sees()


def test_true_costs_wait_until_it_is_over(start):
    user = start("romania")
    user.click("Display", "True costs")
    user.until(lambda: "418" in " ".join(each.text for each in user.reads() if "true" in each.text))
    user.keys("q")
    assert "418" not in user.sees()
