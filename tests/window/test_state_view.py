"""The State view in the window."""

from types import SimpleNamespace

import pytest

from visualizer.world.puzzles import PUZZLES


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    clock.monotonic = lambda: clock.now
    monkeypatch.setattr("visualizer.app.screen.board.time", clock)
    return clock


def page_of(user):
    pane = user.context.board.panes[0]
    return pane.view.page(pane.picture, pane.area)


@pytest.mark.parametrize("name", [name for name in PUZZLES if name != "15-puzzle"])
def test_a_puzzle_opens_on_its_start_and_offers_no_view_of_a_map(start, name):
    user = start(name)
    user.keys("home")
    assert user.context.board.view_name == "state"
    assert page_of(user).large.node == 0
    texts = {control.text for control in user.controls}
    assert {"State", "Tree"} <= texts
    assert not {"Grid", "Graph"} & texts
    assert "placed for you" not in user.notices


def test_j_jumps_to_the_child_under_the_pointer(start):
    user = start("jugs")
    user.keys("home", "right")
    child = page_of(user).cards[1]
    user.hover(child.box.centre)
    assert any("Press J" in written.text for written in user.reads())
    user.keys("j")
    assert page_of(user).large.node == child.node


def test_a_cell_of_a_tour_stands_for_its_state(start, tmp_path):
    (tmp_path / "row.txt").write_text("T..S..T\n")
    user = start(tmp_path / "row.txt")
    user.session.panes.configure(visit="all", algorithm="bfs")
    user.settle()
    user.keys("home", "right")
    user.hover(user.at((0, 2)))
    user.keys("j")
    user.click("State")
    assert user.trace.problem.names.states[page_of(user).large.node] == (2, {0, 6})


def test_a_click_on_a_child_answers_the_quiz(start):
    user = start("hanoi")
    user.click("Quiz")
    for _ in range(2):
        page = page_of(user)
        card = (page.cards or [page.large])[-1]
        user.drag(card.box.centre)
        assert page_of(user).large.node == card.node
    assert card.node != 0


def test_the_solution_plays_once_and_then_the_window_rests(start, clock):
    user = start("hanoi")
    user.keys("home", "end")
    seen = []
    while user.context.board.is_changing:
        seen.append(page_of(user).large.node)
        clock.now += 0.25
        user.frame()
    assert [*dict.fromkeys(seen), page_of(user).large.node] == user.trace.route.tolist()


def test_a_narrow_pane_still_names_the_last_move(start):
    user = start("8-puzzle", prepare=lambda scene: scene.between("310762485"))
    user.click("h: ", "Compare side by side")
    assert [run.trace.heuristic for run in user.session.panes.runs] == ["manhattan", "misplaced"]
    user.click("Add pane")
    user.keys("home", "right", "right")
    assert not [each for each in user.reads() if "last" in each.text and "…" in each.text]
    assert any(f"from the start {move}" in user.sees() for move in ("left", "down"))


def test_four_panes_in_the_smallest_window_keep_their_cards_apart(start):
    user = start("8-puzzle", (1024, 640), prepare=lambda scene: scene.between("310762485"))
    user.click("Compare", "Add pane", "Add pane")
    user.keys("home", "right", "right")
    words = user.reads()
    notes = [each for each in words if each.text.startswith("and ")]
    fates = [each for each in words if each.text in ("opened", "already closed")]
    assert notes and fates and not any("…" in each.text for each in notes)
    for note in notes:
        assert all(abs(note.box.y - fate.box.y) > 12 for fate in fates)
