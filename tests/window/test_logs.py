"""Another program's log in the window."""

import os

import visualizer
from tests.logs.levels import Level, as_lines, lazy_astar

LEVEL = Level(3)


def save(path, events, version=1):
    path.write_text(as_lines(events))
    os.utime(path, (version, version))
    return path


def on_level(start, tmp_path, events):
    (tmp_path / "level.txt").write_text(LEVEL.text)
    user = start("level.txt")
    user.drop(save(tmp_path / "run.jsonl", events))
    return user


def test_a_dropped_log_plays_between_its_own_ends_beside_ours_and_reloads(start, tmp_path):
    user = on_level(start, tmp_path, lazy_astar(LEVEL))
    assert (user.trace.path[0], user.trace.path[-1]) == (
        LEVEL.start,
        LEVEL.target,
    )  # x, y as logged
    assert not user.session.document.unsaved
    user.keys("home", "right")
    assert "The log selects" in user.sees()
    user.click("Compare")
    user.settle()
    theirs, ours = (run.trace for run in user.session.panes.runs)
    assert theirs.cost == ours.cost and ours.report is None

    other = Level(3)
    other.target = other.free[40]
    save(tmp_path / "run.jsonl", lazy_astar(other), version=2)
    user.settle()
    assert {run.trace.path[-1] for run in user.session.panes.runs} == {other.target}
    assert "has changed" in user.sees() and "whenever it changes" not in user.sees()


def test_moving_an_end_offers_the_logs_own_again(start, tmp_path):
    user = on_level(start, tmp_path, lazy_astar(LEVEL))
    user.drag(user.at(LEVEL.target[::-1]), user.at(LEVEL.free[40][::-1]))
    user.settle()
    assert "run.jsonl searches from" in user.sees()
    user.click("Move S and T there")
    user.settle()
    assert user.trace.path[-1] == LEVEL.target


def test_a_failed_check_goes_to_the_wrong_step_until_the_log_is_mended(start, tmp_path):
    events = lazy_astar(LEVEL)
    wrong = next(n for n in range(20, 99) if events[n]["type"] == "generate")
    damaged = [*events[:wrong], events[wrong] | {"g": 0.5}, *events[wrong + 1 :]]
    user = on_level(start, tmp_path, damaged)
    user.click("Learn", "A*")
    user.settle()
    assert user.session.playback.step == 1 + sum(e["type"] == "expand" for e in events[:wrong])
    assert f"line {wrong + 1}" in user.sees()
    save(tmp_path / "run.jsonl", events, version=2)
    user.settle()
    assert user.session.mistake is None and "run.jsonl passes as A*" in user.sees()


def test_with_no_map_it_plays_as_a_tree_until_its_map_is_opened(start, tmp_path):
    user = start("romania")
    user.drop(save(tmp_path / "run.jsonl", lazy_astar(LEVEL)))
    user.keys("end")
    assert user.context.board.view_name == "tree" and "the best is not known" in user.sees()
    (tmp_path / "level.txt").write_text(LEVEL.text)
    user.drop(tmp_path / "level.txt")
    assert user.context.board.view_name == "grid" and user.trace.report
    assert "the best possible" in user.session.panes.run.verdict.headline


def test_a_log_can_be_checked_as_a_search_that_code_cannot(start, tmp_path):
    user = on_level(start, tmp_path, lazy_astar(LEVEL, weight=2))
    user.click("Learn", "Weighted A*")
    user.settle()
    assert "run.jsonl passes as Weighted A*" in user.sees()


def test_a_damaged_log_names_its_line(start, tmp_path):
    user = on_level(start, tmp_path, [{"type": "expand", "x": 1, "y": "up"}, {"type": "end"}])
    assert "line 1: y must be a number" in user.sees()


def test_the_export_menu_writes_a_log(start, tmp_path):
    user = start("romania")
    user.click("Export", "As a log")
    user.keys("return")
    user.settle()
    user.drop(tmp_path / "romania-log.jsonl")
    assert user.trace.report and user.trace.cost == 418


def test_a_log_stays_for_another_file_but_not_for_an_example(start, tmp_path):
    user = on_level(start, tmp_path, lazy_astar(LEVEL))
    (tmp_path / "copy.txt").write_text(LEVEL.text)
    user.drop(tmp_path / "copy.txt")
    assert user.trace.report and "run.jsonl plays again" in user.notices
    user.click("Maps", "Swamp")
    user.settle()
    assert user.trace.report is None and "run.jsonl" not in user.sees()
    assert user.scene.ends == visualizer.load("swamp").ends
