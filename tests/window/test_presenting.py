"""The presentation, the panel's room, and where notices go."""

import pygame
import pytest

from visualizer.search.registry import ALGORITHMS


def rows_of(user):
    return len(user.window.screen.side._lists[0].places)


def click_text(user, text):
    user.drag(next(each for each in user.reads() if each.text.startswith(text)).box.centre)


def test_one_key_presents_with_large_type_and_no_tools(start):
    user = start("greedy-maze")
    ordinary = user.window.screen.buttons.canvas.scale
    user.keys("f5")
    assert pygame.display.is_fullscreen()
    user.resize((1280, 720))
    assert user.window.screen.buttons.canvas.scale >= 1.3 * ordinary
    assert not [control.text for control in user.controls if control.text]
    scene = user.scene
    user.drag(user.at("H"))
    user.keys("c", "r", "Ctrl+n")
    assert user.scene is scene and not user.context.popups.current


def test_esc_brings_the_window_back(start):
    user = start("greedy-maze", size=(1100, 700))
    user.keys("f5", "page down", "escape")
    assert pygame.display.get_window_size() == (1100, 700) and not pygame.display.is_fullscreen()
    assert "Wall" in user.sees() and "Step 2" in user.sees()


def test_the_verdict_waits_for_the_last_step(start):
    user = start("greedy-maze")
    user.click("Show the best path")
    user.keys("f5")
    for _ in range(len(user.trace) - 1):
        assert "cost 7" not in user.sees()
        assert user.context.board.panes[0].picture.best_path is None
        user.keys("page down")
    assert "Ends with cost 7. The best path costs 5." in user.sees()
    user.keys("page up")
    assert "cost 7" not in user.sees()


def test_so_do_the_results_of_a_comparison(start):
    user = start("greedy-maze")
    user.click("Compare")
    user.keys("f5")
    assert "COST" not in user.sees()
    user.keys("end")
    assert "COST" in user.sees()


def test_the_opened_list_shows_eight_rows_under_every_algorithm(start):
    user = start("open-field")
    for name in ALGORITHMS:
        user.session.panes.configure(algorithm=name, moves=8, max_steps=12)
        user.settle()
        user.session.playback.go_to(
            int(user.session.panes.run.history.opened_sizes.values.argmax()) + 1
        )
        user.frame()
        assert rows_of(user) >= min(user.session.story().after.opened_count, 8), name


def test_folds_and_a_hidden_panel_are_remembered(start):
    user = start()
    user.keys("end")
    before = rows_of(user)
    click_text(user, "PSEUDOCODE")
    assert rows_of(user) > before and "open the start" not in user.sees()
    width = user.context.board.panes[0].area.width
    user.keys("p")
    assert "OPENED" not in user.sees() and user.context.board.panes[0].area.width > width + 300
    user.quit()
    user = start()
    assert "OPENED" not in user.sees()
    user.drag(next(c for c in user.controls if c.tip.startswith("Show the panel")).box.centre)
    assert "OPENED" in user.sees() and "open the start" not in user.sees()
    click_text(user, "PSEUDOCODE")
    assert "open the start" in user.sees()


def test_a_quiz_brings_a_hidden_panel_back(start):
    user = start("greedy-maze")
    user.keys("p", "q")
    assert "which is next?" in user.sees()


@pytest.mark.parametrize("keys", [[], ["p"], ["f5"]])
def test_notices_cover_neither_the_board_nor_the_lists(start, keys):
    user = start("hanoi", size=(1024, 640))
    user.keys("right", "right", *keys)
    user.context.notices.warn("A long message. " * 12)
    user.context.notices.say("A short one.", ("Act", print))
    user.frame()
    screen = user.window.screen
    rect, cards = screen.buttons.canvas.rect, screen.cards._cards
    nodes = [box for each in screen.side._lists for box, _ in each.places]
    assert len(cards) == 2
    for box in user.context.board.panes[0].area, *nodes:
        assert rect(box).inflate(-2, -2).collidelist(list(map(rect, cards))) == -1
