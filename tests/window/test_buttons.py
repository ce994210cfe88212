import pygame
import pytest

from visualizer.render.theme import LIGHT


def box_of(user, text):
    return next(control.box for control in user.controls if control.text == text)


def test_a_click_counts_only_if_it_begins_and_ends_on_the_button(start):
    user = start()
    compare, quiz = box_of(user, "Compare").centre, box_of(user, "Quiz").centre
    for first, last, button in (compare, quiz, 1), ((600, 30), quiz, 1), (quiz, quiz, 3):
        user.drag(first, last, button=button)
        assert not (user.session.quiz or user.session.panes.comparing)
        user.keys("escape")
    user.release(quiz)
    assert not user.session.quiz
    user.drag(quiz, compare, quiz)
    assert user.session.quiz


def test_a_disabled_button_does_nothing(start):
    user = start("romania")
    user.click("Grid")
    assert user.context.board.view_name == "graph"


@pytest.mark.parametrize("text", ["Quiz", "Wall"])
def test_a_button_shows_the_pointer_unless_a_menu_is_open(start, text):
    user = start()
    box = box_of(user, text)
    corner, fills = (box.x + 4, box.centre[1]), []
    for act in user.move, user.press, lambda _: (user.release((0, 0)), user.click("Maps")):
        act(corner)
        user.move(corner, 1)
        fills.append(user.colour_at(corner))
    assert len(set(fills)) == 3
    assert fills[-1] == (LIGHT.accent if text == "Wall" else LIGHT.paper)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("source", ["greedy-maze", "romania", "8-puzzle"])
def test_every_button_of_the_window_and_its_menus_has_room_for_its_text(start, source, size):
    user = start(source, size)
    for menu in [None, *(control.text for control in user.controls if control.icon == "menu")]:
        if menu is not None:
            user.click(menu)
        drawn = {written.text for written in user.reads()}
        assert {control.text for control in user.controls if control.text} <= drawn
        user.keys(*["escape"] * (menu is not None))


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_what_is_copied_from_an_earlier_frame_looks_as_if_drawn_anew(start, size):
    user = start("romania", size)
    for act in "right", "right", "left", "1", "end", "Compare", "5", "t", "home", "Compare":
        user.click(act) if act == "Compare" else user.keys(act)
        user.frame()
        copied = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
        user.reads()  # which draws everything
        assert copied == pygame.image.tobytes(pygame.display.get_surface(), "RGB")
