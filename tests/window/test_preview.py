import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from visualizer.app.model.storage.imports import without_options

CASES = Path(__file__).parent.parent / "cases" / "files"
WATER = "S~T\n.~.\n...\n"


def is_asking(user):
    return "How to read" in user.sees()


def say(user, symbol, meaning):
    """Click a meaning in that symbol's row."""
    y = [each.box.y for each in user.reads() if each.text == symbol][-1]
    row = (c for c in user.controls if c.text.startswith(meaning) and abs(c.box.y - y) < 12)
    user.drag(next(row).box.centre)
    user.settle()


def open_it(user):
    user.click("Open")
    user.settle()


@pytest.fixture
def water(tmp_path):
    (path := tmp_path / "water.txt").write_text(WATER)
    return path


@pytest.mark.parametrize("way", ["argument", "drop", "paste"])
def test_a_doubtful_symbol_is_asked_about(start, water, way):
    user = start(water if way == "argument" else None, size=(1024, 640))
    if way == "drop":
        user.drop(water)
    elif way == "paste":
        user.post(pygame.DROPTEXT, text=WATER)
        user.settle()
    assert is_asking(user) and "a guess" in user.sees() and "--" not in user.sees()
    picture = pygame.image.tobytes(pygame.display.get_surface().subsurface(30, 80, 400, 400), "RGB")
    say(user, "~", "Cost")
    assert picture != pygame.image.tobytes(
        pygame.display.get_surface().subsurface(30, 80, 400, 400), "RGB"
    )
    user.keys("2", ".", "5", "return")
    user.until(lambda: not user.context.popups.current)
    user.session.panes.configure(algorithm="astar")
    user.settle()
    assert user.trace.cost == 3.5


def test_an_ordinary_file_asks_nothing_and_can_be_read_again(start, tmp_path):
    (path := tmp_path / "m.csv").write_text("0,0,0,0,1\n0,0,1,1,1\n0,0,0,0,1\n")
    user = start(path)
    assert not is_asking(user) and user.scene.world.cells[0, 0] == 1 and "--" not in user.notices
    user.click("File", "Read as")
    user.settle()
    say(user, "0", "Wall")
    open_it(user)
    assert user.scene.world.cells[0].tolist() == [0, 0, 0, 0, 1]


def test_a_reading_that_fails_says_why_and_can_be_taken_back(start, water):
    user = start(water)
    say(user, "~", "Start")
    assert "two starts" in user.sees()
    user.keys("return")
    assert is_asking(user)
    say(user, "~", "Wall")
    say(user, "S", "Start")
    open_it(user)
    assert user.trace.cost == 6 and user.session.document.origin.name == "water"


def test_a_file_with_too_many_odd_symbols_can_still_be_given_a_legend(start, tmp_path):
    (path := tmp_path / "odd.txt").write_text("S.~~!!^^&&\n#.??$$<<>>\n#.::(())..\n#........T\n")
    user = start()
    user.drop(path)
    assert "not a known cell" in user.notices and "--" not in user.notices
    user.click("Read as")
    user.settle()
    say(user, "#", "Wall")
    open_it(user)
    assert user.scene.world.free_cells == 37


def test_a_direction_is_chosen_and_taken_back(start, tmp_path):
    (path := tmp_path / "roads.csv").write_text("from,to,cost\nA,B,1\nB,C,2\n")
    user = start(path)
    for clicks, is_directed in (2, False), (1, True):
        user.click("File", "Read as")
        user.settle()
        for _ in range(clicks):
            user.click("One-way")
            user.settle()
        open_it(user)
        assert user.scene.world.directed.all() == is_directed


def test_cancelling_leaves_the_board(start, water):
    user = start("romania")
    user.drop(water)
    user.keys("escape")
    assert not is_asking(user) and user.session.document.origin.name == "romania"


def test_the_options_of_the_command_line_outlive_the_question(start, water):
    user = start(water, prepare=lambda scene: scene.between((2, 0)).using(algorithm="bfs"))
    open_it(user)
    assert (user.scene.start, user.scene.settings.algorithm, user.trace.cost) == (6, "bfs", 4)


def test_the_kind_of_file_changes(start, tmp_path):
    user = start(shutil.copy(CASES / "three-columns.csv", tmp_path))
    if not is_asking(user):
        user.click("File", "Read as")
        user.settle()
    user.click("Rooms")
    user.settle()
    assert "not a maze of rooms" in user.sees()
    for title, kind in ("Edges", "graph"), ("Grid", "grid"):
        user.click(title)
        user.settle()
        open_it(user)
        assert user.scene.world.kind == kind
        user.click("File", "Read as")
        user.settle()


def test_a_hundred_tiles_scroll_and_show_their_pictures(start, tmp_path):
    tiles = np.array([[2 * n, 250 - n, 7] for n in range(100)], np.uint8).reshape(10, 10, 3)
    Image.fromarray(tiles.repeat(8, 0).repeat(8, 1)).save(tmp_path / "tiles.png")
    (path := tmp_path / "level.tmx").write_text(
        '<map orientation="orthogonal" width="10" height="10" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="100" columns="10">'
        '<image source="tiles.png" width="80" height="80"/></tileset>'
        '<layer name="ground" width="10" height="10"><data encoding="csv">'
        f"{','.join(map(str, range(1, 101)))}</data></layer></map>"
    )
    user = start(path)
    say(user, "All but those I set", "Floor")
    user.post(pygame.MOUSEWHEEL, x=0, y=-200)
    user.frame()
    name = next(each for each in user.reads() if each.text == "100")
    assert user.colour_at((name.box.x - 20, name.box.y + 12)) == (198, 151, 7)
    say(user, "100", "Wall")
    open_it(user)
    assert np.flatnonzero(user.scene.world.cells == 0).tolist() == [99]


def test_advice_on_options_is_left_out():
    text = "It is a guess to take '.' as wall; --legend '.=wall' says so. T is (1, 2)."
    assert without_options(text) == "It is a guess to take '.' as wall. T is (1, 2)."


def test_the_legend_is_not_crowded_out_by_readings_that_it_can_give(start, tmp_path):
    (path := tmp_path / "odd.txt").write_text("xxxxxxx\nxoo~oox\nxoxxxox\nx@o^o$x\nxxxxxxx\n")
    user = start(path, size=(1024, 640))
    texts = [each.text for each in user.reads()]
    assert set("xo~@^$") <= set(texts) and "READINGS" not in texts
    assert user.sees().count("a guess") == 1
    assert len({user.colour_at((x, 634)) for x in range(1024)}) == 1
