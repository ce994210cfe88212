"""Graphs that are typed, and tables and programs that are dropped."""

from pathlib import Path

import pygame
import pytest

from tests.formats.helpers import edges
from tests.render.test_graph_view import Recorder

FILES = Path(__file__).parents[1] / "cases" / "files"


@pytest.fixture
def user(start):
    user = start()
    user.keys("5")  # A*
    return user


def type_lines(user, text):
    for line in text.split("\n"):
        user.post(pygame.TEXTINPUT, text=line)
        user.keys("return")


def apply(user):
    user.keys("Ctrl+return")
    user.settle()


def test_a_typed_graph_survives_its_errors_and_can_be_changed(user):
    user.keys("Ctrl+e")
    type_lines(user, "start S, target G\nS -> A 1, G 9\nA -> G\nh: S 3, A 2, G 0")
    apply(user)
    assert "Line 3: the cost is missing" in user.sees()
    user.post(pygame.TEXTINPUT, text=" 2")  # the cursor has gone to that line
    user.keys("escape", "Ctrl+e")
    apply(user)
    assert (edges(user.scene), user.trace.cost) == ("S>A 1, S>G 9, A>G 2", 3)

    before = user.scene
    user.click("Maps", "Edit as text")
    assert "h: S 3, A 2, G 0" in user.context.popups.current.text
    type_lines(user, "G -- Z 4")
    apply(user)
    assert edges(user.scene).endswith("G-Z 4") and user.scene.ends == before.ends
    assert (user.scene.world.positions[:3] == before.world.positions).all()
    user.keys("Ctrl+z")
    assert edges(user.scene) == edges(before)


def test_doubtful_text_is_asked_about(user):
    user.keys("Ctrl+e")
    type_lines(user, "A B 2\nB A 7")
    apply(user)
    user.click("One-way edges")
    user.settle()
    assert edges(user.scene) == "A>B 2, B>A 7"


def test_tables_dropped_on_a_graph(user, tmp_path):
    user.drop(FILES / "roads.txt")
    user.drop(FILES / "roads-h.txt")
    (tmp_path / "at.csv").write_text("A,0,0\nB,1,2\nC,3,0")
    user.drop(tmp_path / "at.csv")
    graph = user.scene.world
    assert (graph.tables, user.scene.targets) == ({"table": {0: 5, 1: 3, 2: 0}}, (2,))
    assert graph.positions.tolist() == [[0, 0], [1, 2], [3, 0]]
    assert [path.name for path in user.scene.sources] == ["roads.txt", "roads-h.txt", "at.csv"]
    user.drop(FILES / "end.txt")
    assert edges(user.scene) == "A-B 2, B-C 3"


def test_a_program_is_a_graph_unless_it_has_a_search(user, tmp_path):
    user.drop(FILES / "course.py")
    assert (user.scene.world.label(user.scene.start), user.trace.cost) == ("S", 8)
    (tmp_path / "mine.py").write_text("g = {'X': ['Y'], 'Y': []}\ndef search(problem): pass")
    user.post(pygame.DROPFILE, file=str(tmp_path / "mine.py"))
    user.frame()
    assert user.scene.settings.algorithm.endswith("mine.py") and user.scene.world.size == 4


def test_quick_typing_does_not_cost_a_frame_a_letter(user, monkeypatch):
    user.keys("Ctrl+e")
    frames, draw = [], user.window.screen.draw
    monkeypatch.setattr(user.window.screen, "draw", lambda *how: frames.append(draw(*how)))
    for letter in "a -- b 12":
        user.post(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter)
        user.post(pygame.TEXTINPUT, text=letter)
    user.window.frame(pygame.event.get())
    assert (user.context.popups.current.text, len(frames)) == ("a -- b 12", 1)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
def test_the_targets_mark_hides_no_arrowhead(start, size):
    user = start(size=size)
    pygame.scrap.put_text("start S, goal G\nS -> A 2, B 1\nA -> G 4, C 1\nC -> G 2\nB -- G 8")
    user.keys("Ctrl+v")
    user.settle()
    pane, canvas = user.context.board.panes[0], Recorder()
    pane.view.draw(canvas, pane.area, pane.camera, pane.picture)
    mark = next(box for box, fill, _ in canvas.boxes if fill == canvas.theme.target)
    assert len(canvas.polygons) == 5
    assert not any(mark.contains(corner) for head, _ in canvas.polygons for corner in head)
