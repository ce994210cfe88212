"""An agent that walks while the user draws."""

import pytest

import visualizer


@pytest.fixture
def user(start, tmp_path):
    rows = ["." * 12, "." * 12, "S..........T", "." * 12, "." * 12]
    (tmp_path / "field.txt").write_text("\n".join(rows))
    user = start(tmp_path / "field.txt")
    user.drag(next(c for c in user.controls if c.tip.startswith("The algorithm")).box.centre)
    user.click("D* Lite")
    assert user.session.playback.playing
    user.keys("home")
    user.click("Sight: 5", "1 cell")
    return user


def trail(user, pane=0):
    walk = user.session.panes.runs[pane].walk
    return list(map(user.scene.world.cell, walk.path_places))


def block(user):
    user.keys(*["right"] * 4)
    user.drag(user.at((1, 5)), user.at((4, 5)))


def test_a_wall_drawn_in_its_way_is_met_from_where_it_stands(user):
    block(user)
    assert user.session.playback.step == 5
    assert trail(user)[:7] == [(2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (1, 4), (0, 4)]
    assert "Step 5: a new plan" in user.sees()
    user.keys("left")
    assert not user.context.board.panes[0].picture.scene.world.is_wall(2 * 12 + 5)
    user.keys("Ctrl+z")
    assert trail(user) == [(2, column) for column in range(12)]


def test_a_repair_is_one_key_away(user):
    block(user)
    user.keys("Shift+right")
    assert "km is 4" in user.sees()
    user.keys("Shift+right")
    assert "so g becomes ∞" in user.sees()
    user.keys("right", "Ctrl+left")
    assert (user.session.playback.step, user.session.playback.line) == (1, None)


def test_the_two_planners_meet_the_same_edits(user):
    block(user)
    user.click("Compare")
    assert [run.walk.algorithm.name for run in user.session.panes.runs][1] == "repeated-astar"
    assert trail(user, 1)[:5] == trail(user, 0)[:5]
    assert [run.walk.cost for run in user.session.panes.runs] == [15, 15]
    assert "PLANS" in user.sees()


def test_an_agent_that_is_shut_in_goes_on_once_a_wall_is_erased(user):
    user.keys("right")
    user.drag(user.at((0, 5)), user.at((4, 5)))
    user.keys("end")
    assert "No path" in user.sees()
    stuck = user.session.playback.step
    user.drag(user.at((0, 5)), button=3)
    assert user.session.playback.step == stuck
    assert "it forgets the map" in user.sees()
    assert trail(user)[-1] == (2, 11)


def test_an_edit_after_it_has_arrived_is_there_from_the_start(user):
    user.keys("end")
    user.drag(user.at((2, 5)))
    assert user.session.playback.at_end
    assert (user.session.panes.run.walk.changing.edits, len(trail(user))) == ((), 14)


def test_the_export_has_the_edits_and_the_scene_has_the_setting(user, tmp_path):
    block(user)
    user.click("Export", "Markdown")
    user.keys("return")
    user.settle()
    assert "| 5 | (2, 4) | 4 | 11 | 3 new walls |" in (tmp_path / "field-steps.md").read_text(
        "utf-8"
    )
    visualizer.export(user.scene, tmp_path / "kept.json")
    saved = visualizer.load(tmp_path / "kept.json").settings
    assert (saved.algorithm, saved.sight) == ("dstar-lite", 1)


def test_an_examples_note_on_searches_gives_way_to_a_hint(start):
    user = start("trap")
    assert "Greedy runs into" in user.sees()
    user.session.panes.configure(algorithm="dstar-lite")
    assert "Greedy" not in user.sees() and "draw walls in the agent's way" in user.sees()


def test_the_legend_has_the_colours_of_both_planners(user):
    user.click("Compare")
    user.settle()
    assert not user.session.panes.run.walk.algorithm.repairs
    assert [each.text for each in user.reads()].count("g raised") == 1
