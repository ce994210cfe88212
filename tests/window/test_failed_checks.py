"""A failed check opens at the wrong step."""

import re
from dataclasses import replace

from visualizer import formats
from visualizer.render.fonts import BODY


def check(user, nodes):
    user.click("Learn", "Check a hand trace")
    user.fill(nodes)
    user.settle()


def selections(user):
    story = user.session.story()
    return [story.label(node) for node in story.trace.nodes.values[story.after.closed].tolist()]


def test_a_hand_trace_opens_at_its_wrong_step(start):
    user = start("greedy-maze")
    check(user, "S,B,D")
    assert user.session.playback.step == 4 and not user.context.popups.current
    assert user.scene.world.label(user.context.board.marked) == "D"
    told = next(each for each in user.reads() if "D has h 4" in each.text)
    assert told.box.height > BODY.size
    assert told.box.bottom < user.context.board.panes[0].area.y
    user.click("Edit")
    assert user.context.popups.current.texts == ["S,B,D"]
    user.fill("S,D,H,J,K,T")
    user.settle()
    assert "Correct" in user.sees() and "Wrong" not in user.sees()


def test_the_board_follows_the_students_ties_and_version(start):
    user = start("romania")
    user.keys("3")
    settings = user.scene.settings
    check(user, "Arad,Timisoara,Lugoj,Mehadia,Sibiu")
    assert selections(user) == ["Arad", "Timisoara", "Lugoj", "Mehadia", "Drobeta"]
    assert user.scene.settings == settings
    user.keys("escape")
    assert selections(user)[:2] == ["Arad", "Sibiu"] and "Wrong" not in user.sees()


def test_a_trace_of_tree_search_is_shown_as_one(start):
    user = start("romania")
    user.keys("1")
    check(user, "Arad,Sibiu,Timisoara,Zerind,Arad,Eforie")
    assert user.trace.repeats.is_tree_search and user.session.playback.step == 7


def test_on_a_puzzle_too(start):
    user = start("jugs")
    user.keys("1")
    puzzle = user.trace.problem.names
    first, other, second = map(puzzle.label, range(3))
    check(user, f"{first}; {second}; {first}")
    assert selections(user) == [first, second, other] and user.session.playback.step == 4


def test_an_edit_takes_the_finding_away(start):
    user = start("greedy-maze")
    check(user, "S,B,D")
    user.drag(user.at("C"))
    assert "Wrong" not in user.sees() and user.trace.guide is None


DEPTH_FIRST = """
def search(problem):
    print("searching")
    paths, reached = [[problem.start]], {problem.start}
    while paths:
        path = paths.pop()
        if problem.is_goal(path[-1]):
            return path
        for child, cost in problem.neighbors(path[-1]):
            if child not in reached:
                reached.add(child)
                paths.append(path + [child])
"""


def test_code_opens_at_its_wrong_step(start, tmp_path):
    (tmp_path / "mine.py").write_text(DEPTH_FIRST)
    user = start("greedy-maze")
    user.session.panes.configure(algorithm=str(tmp_path / "mine.py"))
    user.frame()
    user.click("Learn", "Breadth-first")
    user.until(lambda: user.session.mistake and user.trace)
    user.settle()
    step, name = re.search(
        r"step (\d+), which \D*?(\(.*?\)|\S+):", user.session.mistake.text
    ).groups()
    assert f"Step {step}: {name} is selected" in user.sees()
    assert next(each for each in user.reads() if "fails as" in each.text).box.height > BODY.size
    printed = next(each for each in user.reads() if each.text == "searching")
    assert not any(pane.area.contains(printed.box.centre) for pane in user.context.board.panes)


def test_a_saved_failure_opens_at_its_wrong_step_until_it_is_edited(start, tmp_path):
    path = tmp_path / "failure.json"
    formats.save(replace(formats.load("greedy-maze"), note="It fails.", wrong_step=4), path)
    user = start(path)
    assert (user.session.playback.step, user.session.mistake.text) == (4, "It fails.")
    user.drag(user.at((3, 0)))
    user.keys("Ctrl+s")
    user.settle()
    assert user.session.mistake is None and formats.load(path).wrong_step == 0
