import pygame
import pytest

from tests.search.test_known_answers import WORKED_EXAMPLE
from visualizer.render.theme import LIGHT
from visualizer.search.registry import ALGORITHMS


def test_the_worked_example_forwards_and_back(start):
    user = start("greedy-maze")
    label, pictures = user.scene.world.label, []
    board = user.window.screen.buttons.canvas.rect(user.context.board.panes[0].area)
    for _, opened, closed in WORKED_EXAMPLE:
        shown = [
            [label(node) for _, node in each.places] for each in user.window.screen.side._lists
        ]
        assert shown == [[entry[0] for entry in opened.split()], list(closed)]
        pictures.append(pygame.image.tobytes(pygame.display.get_surface().subsurface(board), "RGB"))
        user.keys("right")
    for picture in reversed(pictures):
        assert picture == pygame.image.tobytes(
            pygame.display.get_surface().subsurface(board), "RGB"
        )
        user.keys("page up")
    assert user.session.panes.run.verdict.headline == "Ends with cost 7. The best path costs 5."


def test_cells_take_the_colours_of_their_states(start):
    user = start("greedy-maze")
    user.keys("right", "right")
    colours = [user.colour_at((x - 30, y + 30)) for x, y in map(user.at, ["B", "D", "J", (0, 2)])]
    assert colours == [LIGHT.closed, LIGHT.opened, LIGHT.paper, LIGHT.wall]


def test_space_plays_to_the_end(start):
    user = start()
    user.keys(*"+" * 12, "space")
    user.until(lambda: not user.session.playback.playing)
    assert user.session.playback.step == len(user.trace) > 1


def test_the_timeline_scrubs(start):
    user = start("greedy-maze")
    line = user.window.screen.transport.timeline
    user.drag((line.x, line.centre[1]), line.centre)
    assert user.session.playback.step == 5


def test_lines_of_pseudocode_step_both_ways(start):
    user = start("greedy-maze")
    seen = []
    for _ in range(10):
        user.keys("Shift+right")
        beat = user.session.line_run()
        seen.append(
            (beat and beat.role, user.session.snapshot(user.session.panes.run).opened_count)
        )
    per_child = ["children", "test", "open", "children", "test", None]
    assert [role for role, _ in seen] == ["loop", "select", "goal", "close", *per_child]
    assert [count for _, count in seen] == [1, 0, 0, 0, 0, 0, 1, 1, 1, 2]
    user.keys(*["Shift+left"] * 10)
    assert (user.session.playback.step, user.session.playback.line) == (1, None)


def test_hovering_a_row_marks_its_cell_and_j_jumps(start):
    user = start("greedy-maze")
    user.keys("right")
    row, node = user.window.screen.side._lists[0].places[1]
    user.move(row.centre)
    assert user.context.board.marked == node == user.scene.world.find("D")
    user.move(user.at("G"))
    user.keys("j")
    assert user.session.playback.step == 6


def test_a_change_of_algorithm_keeps_the_place(start):
    user = start("greedy-maze")
    user.keys("right", "right", "1")
    assert (user.session.playback.step, user.trace.cost) == (3, 5)


def test_an_algorithm_that_cannot_serve_offers_the_fix(start):
    user = start("greedy-maze")
    user.keys("8")
    assert user.trace is None
    user.click("Switch to 8 moves")
    user.settle()
    assert user.trace.status == "found"


def test_each_pane_has_its_own_settings_and_an_edit_reruns_all(start):
    user = start()
    user.keys("5")
    user.click("Compare")
    user.keys("5")
    user.click("h:", "Zero")
    user.settle()
    informed, blind = (run.trace for run in user.session.panes.runs)
    assert informed.cost == blind.cost and informed.expanded < blind.expanded
    user.keys("c")
    user.settle()
    assert [run.trace.cost for run in user.session.panes.runs] == [16, 16]


def test_a_quiz_accepts_a_tie_and_explains_a_mistake(start):
    user = start("greedy-maze")
    user.click("Quiz")
    for name in "SDB":
        user.drag(user.at(name))
    assert user.session.quiz.feedback == "Not that one: B has h 4, but another node has 3."
    for name in "HJKT":
        user.drag(user.at(name))
    assert user.session.quiz.score == "5 of 6 right the first time"
    assert "".join(user.trace.path) == "SDHJKT" and user.session.story().after.is_last


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_quiz_can_be_finished_under_every_algorithm(start, tmp_path, name):
    (tmp_path / "small.txt").write_text("S..\n.#.\n..T\n")
    user = start(tmp_path / "small.txt")
    user.session.panes.configure(algorithm=name, moves=8)
    user.settle()
    trace = user.trace
    user.click("Quiz")
    for opening in trace.selected_openings.values[trace.selected_openings.values >= 0]:
        user.drag(user.at(user.scene.world.cell(trace.nodes.values[opening])))
        assert user.session.quiz.last_was_right
    assert user.session.story().after.is_last


def test_own_code_plays_and_reloads(start, tmp_path):
    code = tmp_path / "mine.py"
    code.write_text("def search(problem):\n    problem.neighbors(problem.start)\n    1 / 0\n")
    user = start("greedy-maze")
    user.drop(code)
    assert "mine.py, line 3" in user.trace.outcome.reason
    code.write_text("def search(problem):\n    return [(0,0),(1,0),(2,0),(3,0),(3,1),(3,2)]\n")
    user.settle()
    assert user.trace.cost == 5


def test_a_scenario_is_gone_through(start, public_maps):
    user = start(public_maps / "movingai" / "arena.map.scen")
    user.keys("5", "]", "]", "[")
    user.settle()
    query = user.session.document.origin.scenario.queries[1]
    assert user.scene.world.cell(user.scene.targets[0]) == query.target
    assert query.agrees(user.trace.cost)


def test_a_failed_check_shows_its_map_and_is_repeated_on_saving(start, tmp_path):
    program = """
def search(problem):
    paths, reached = [[problem.start]], {problem.start}
    while paths:
        path = paths.pop(END)
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.neighbors(path[-1]):
            if child not in reached:
                reached.add(child)
                paths.append([*path, child])
"""
    (code := tmp_path / "mine.py").write_text(program.replace("END", "-1"))
    user = start()
    user.drop(code)
    user.click("Learn", "Breadth-first")
    user.settle()
    assert user.session.panes.comparing and "mine.py" in user.scene.note
    code.write_text(program.replace("END", "0"))
    user.settle()
    assert (user.context.popups.current.title, user.scene.note) == ("mine.py passed", "")


def test_messages_leave_room_for_the_current_line_of_pseudocode(start):
    user = start()
    for lines in range(1, 9):
        user.context.notices.clear()
        user.context.notices.say("Some words. " * 4 * lines)
        assert "open the start" in user.sees(), lines
