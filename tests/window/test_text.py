"""Fonts, labels and icons in the window."""

import gc
import math
import os
from pathlib import Path

import pygame
import pytest

from tests.render.test_fonts import CJK, install  # noqa: F401
from tests.render.test_graph_view import Recorder
from visualizer.app.widgets.icons import draw_icon
from visualizer.render import font_choice
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.fonts import NO_FONT, Style
from visualizer.render.theme import LIGHT

OPEN_FILES = Path("/dev/fd")


def test_the_window_says_when_no_font_has_the_letters(start, install):  # noqa: F811
    install()
    assert NO_FONT in start(CJK).notices


def test_latin_text_never_lists_the_systems_fonts(start, monkeypatch):
    font_choice.coverage.cache_clear()
    monkeypatch.setattr(font_choice, "installed_fonts", lambda: pytest.fail("that slows the start"))
    for source in None, "romania":
        user = start(source)
        user.keys("end", "f1", "escape")
        user.click("Maps")
        assert NO_FONT not in user.notices


def test_a_field_takes_a_font_that_has_what_is_typed(start):
    user = start()
    user.keys("Ctrl+n")
    user.post(pygame.TEXTINPUT, text="北")
    user.frame()
    layer = user.context.popups.layer
    (field,) = layer.fields.manager.get_focus_set()
    drawn = [
        pygame.image.tobytes(field.font.render_premul(letter, pygame.Color("black")), "RGBA")
        for letter in "北京"
    ]
    assert field.get_text() == "北"
    assert (drawn[0] != drawn[1]) == bool(layer.canvas.fonts.stretches("北", "medium")[0].file)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/fd to count")
def test_fonts_hold_no_file_descriptors(start):
    user = start("romania")
    gc.collect()
    gc.disable()  # nothing may depend on when the collector comes by
    try:
        before = len(list(OPEN_FILES.iterdir()))
        for turn in range(8):
            user.resize((600 + 55 * turn, 600))
            user.keys("Ctrl+n", "escape")
            user.move(user.at("Sibiu"))
            user.post(pygame.MOUSEWHEEL, x=0, y=1)
            user.frame()
        assert len(list(OPEN_FILES.iterdir())) <= before + 4
    finally:
        gc.enable()


@pytest.mark.parametrize(("size", "panes"), [((1024, 576), 2), ((1280, 720), 2), ((1280, 720), 4)])
def test_a_name_is_nearest_its_own_node_and_the_path_is_named(start, size, panes):
    user = start("romania", size)  # 1024×576 is the room that 125% text leaves of 1280×720
    for _ in range(panes - 1):
        user.session.panes.add()
    user.settle()
    names = user.scene.world.names
    for key in "home", "end":
        user.keys(key)
        for pane in user.context.board.panes:
            canvas, shown = Recorder(1.25), (pane.picture, pane.area, pane.camera)
            pane.view.draw(canvas, pane.area, pane.camera, pane.picture)
            places = {name: pane.view.screen_point(*shown, n) for n, name in enumerate(names)}
            for name, box in (text for text in canvas.texts if text[0] in names):
                gaps = {
                    other: math.hypot(
                        max(box.x - x, x - box.right, 0), max(box.y - y, y - box.bottom, 0)
                    )
                    for other, (x, y) in places.items()
                }
                assert min(gaps, key=gaps.get) == name
            assert {names[node] for node in pane.picture.snapshot.trace.route} <= {*canvas.words}


def test_each_icon_has_a_shape_of_its_own():
    looks = set()
    for name in "play", "pause", "forward", "back", "last", "first", "menu", "close", "tick", "":
        canvas = PixelCanvas(pygame.Surface((24, 24)), LIGHT)
        draw_icon(canvas, name, (12, 12), LIGHT.paper)
        looks.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(looks) == 10


def test_buttons_without_text_show_their_icons(start):
    user = start()
    buttons = [control for control in user.controls if control.icon and not control.text]
    assert len(buttons) >= 5
    for button in buttons:
        x, y = button.box.centre
        assert len({user.colour_at((x + across, y)) for across in range(-10, 11)}) > 1


@pytest.mark.parametrize("face", ["regular", "medium", "bold", "mono"])
def test_words_with_and_without_a_descender_stand_on_one_line(face):
    canvas = PixelCanvas(pygame.Surface((400, 80), pygame.SRCALPHA), LIGHT)

    def top(text, style, y):
        canvas.surface.fill((0, 0, 0, 0))
        canvas.text(text, (0, y), style, LIGHT.ink)
        return canvas.surface.get_bounding_rect().top

    for size in range(9, 40):
        for y in 40, 40.5:
            assert top("1 1g", Style(size, face), y) == top("1 1a", Style(size, face), y), size
