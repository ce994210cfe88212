"""What a comparison ranks, and its paths on one board."""

import pytest

from visualizer.render.panes import pane_colour
from visualizer.render.theme import LIGHT


def colours_in(user, box):
    canvas = user.window.screen.buttons.canvas
    rect = canvas.rect(box)
    places = (
        (x, y) for x in range(rect.left, rect.right, 9) for y in range(rect.top, rect.bottom, 3)
    )
    return {tuple(canvas.surface.get_at(place))[:3] for place in places}


def test_an_unfinished_search_gets_no_bars(start):
    user = start("romania")
    user.click("Compare")
    bars = user.window.screen.regions.side.below(110)._replace(width=80, height=300)
    assert pane_colour(LIGHT, 1) in colours_in(user, bars)
    user.session.panes.configure(max_steps=2)
    user.settle()
    assert "gave up: not ranked" in user.sees()
    assert pane_colour(LIGHT, 1) not in colours_in(user, bars)


@pytest.mark.parametrize(
    ("name", "own_moves"),
    [
        ("romania", [("Pitesti", "Bucharest"), ("Fagaras", "Bucharest")]),
        ("greedy-maze", ["FG", "JK"]),
    ],
)
def test_the_paths_can_lie_over_each_other(start, name, own_moves):
    user = start(name)
    user.click("Compare", "Overlay paths")
    assert len({pane.area for pane in user.context.board.panes}) == 1
    for pane, move in enumerate(own_moves):
        (x, y), (to_x, to_y) = map(user.at, move)
        assert user.colour_at((x + (to_x - x) / 5, y + (to_y - y) / 5)) == pane_colour(LIGHT, pane)
    user.drag(user.context.board.panes[0].box.centre)
    assert user.session.panes.active == 0
    user.click("Overlay paths")
    assert len({pane.area for pane in user.context.board.panes}) == 2
