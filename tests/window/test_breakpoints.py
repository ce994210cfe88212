"""Setting breakpoints, and going to them."""

import math

from visualizer.render.theme import LIGHT


def test_b_stops_at_the_node_under_the_pointer(start):
    user = start("romania")
    user.move(user.at("Bucharest"))
    user.keys("b")
    visited = []
    for _ in range(4):
        user.keys("Ctrl+right")
        visited.append(user.session.playback.step)
    assert visited == [5, 6, 7, 7]  # opened by Fagaras, improved by Pitesti, selected
    user.keys("Ctrl+left")
    assert user.session.playback.step == 6
    user.keys("b", "home", "Ctrl+right")
    assert user.session.playback.step == 1


def test_a_typed_node_and_one_event_make_one_mark_at_which_playing_stops(start):
    user = start("romania")
    user.click("Breakpoints", "Choose a node")
    user.fill("bucharest")
    user.click("Breakpoints", "opened", "selected")
    assert "1 step is marked" in user.sees()
    user.keys("escape")
    line = user.window.screen.transport.timeline
    colours = [user.colour_at((line.x + line.width * n / 6, line.bottom - 25)) for n in range(1, 6)]
    assert [colour == LIGHT.path for colour in colours] == [False] * 4 + [True]
    user.session.playback.chosen_speed = math.inf
    user.keys("space")
    user.until(lambda: not user.session.playback.playing)
    assert user.session.playback.step == 6


def test_they_follow_a_change_of_algorithm_but_not_of_map(start):
    user = start("reopening")
    user.click("Breakpoints", "reopened")
    user.keys("escape", "Ctrl+right")
    assert "is reopened" in user.sees()
    user.keys("4")
    assert not len(user.session.breakpoints.steps)
    user.click("Maps", "Romania")
    assert not user.session.breakpoints.events


def test_where_two_panes_first_differ(start):
    user = start("romania")
    user.click("Compare", "Breakpoints", "first differ", "Next")
    assert user.session.playback.step == 4  # Arad, Sibiu; then Rimnicu Vilcea or Timisoara


def test_a_quiz_has_no_way_to_them(start):
    user = start("romania")
    user.move(user.at("Sibiu"))
    user.keys("b", "q", "Ctrl+right")
    user.move((1, 1))
    assert user.session.playback.step == 1 and user.context.board.marked is None
