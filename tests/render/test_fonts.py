"""Letters beyond the bundled fonts, with and without a system font that has them."""

import itertools
from pathlib import Path

import pygame
import pytest

from visualizer.formats import load
from visualizer.render import font_choice
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.export import ExportOptions, export_picture
from visualizer.render.fonts import BODY, FILES, NO_FONT, NUMBER
from visualizer.render.geometry import Box
from visualizer.render.theme import LIGHT
from visualizer.world.default_ends import with_endpoints

CJK = Path(__file__).parents[1] / "cases" / "files" / "cjk.csv"


@pytest.fixture
def install(monkeypatch):
    """Decides which fonts the system has."""

    def install(**files):
        monkeypatch.setattr(font_choice, "installed_fonts", lambda: files)
        font_choice.coverage.cache_clear()

    yield install
    font_choice.coverage.cache_clear()


def written(text, style=BODY):
    canvas = PixelCanvas(pygame.Surface((200, 40)), LIGHT)
    canvas.text(text, (2, 20), style, LIGHT.paper)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("has_fonts", [True, False])
def test_names_in_any_script_look_different(install, has_fonts):
    if not has_fonts:
        install()
    looks = [written(name) for name in load(CJK).world.names]
    assert len(set(looks)) == len(looks) == 8


def test_a_missing_letter_comes_from_a_font_that_has_it(install, tmp_path):
    (broken := tmp_path / "broken.ttf").write_text("not a font")
    install(a=str(broken), bb=FILES["mono"], ccc=FILES["regular"])
    fonts = PixelCanvas(pygame.Surface((1, 1)), LIGHT).fonts
    letter = next(
        letter
        for letter in map(chr, itertools.count(0x180))
        if not font_choice.has_letter(fonts.font(NUMBER), letter)
        and font_choice.has_letter(fonts.font(BODY), letter)
    )
    parts = [part[:2] for part in fonts.stretches(f"a{letter}", "mono")]
    assert parts == [("a", FILES["mono"]), (letter, FILES["regular"])]
    assert not fonts.lacks_letters
    assert written(f"a{letter}", NUMBER) not in (written("a", NUMBER), written("", NUMBER))


def test_an_export_says_when_no_font_has_the_letters(install, tmp_path):
    install()
    scenes = [with_endpoints(load(CJK))]
    assert export_picture(scenes, tmp_path / "a.png", ExportOptions()) == [NO_FONT]
    assert export_picture(scenes, tmp_path / "a.svg", ExportOptions()) == []
    assert "北京" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize("scale", [1, 1.25, 2])
def test_a_number_set_digit_by_digit_looks_as_if_set_whole(scale):
    canvas, text = PixelCanvas(pygame.Surface((300, 80)), LIGHT, scale), "1,234,567.890"
    canvas.text(text, (120, 20), NUMBER, LIGHT.paper, "right")
    whole = canvas.fonts.font(NUMBER).render(text, True, LIGHT.paper)
    expected = pygame.Surface((300, 80))
    expected.blit(whole, (120 * scale - whole.width, int(20 * scale - whole.height / 2 + 0.5)))
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(expected, "RGB")
    assert canvas.fonts.width(text, NUMBER) == pytest.approx(whole.width / scale)


@pytest.mark.parametrize("scale", [1, 1.25, 2])
def test_a_paragraph_set_word_by_word_stays_in_its_box(scale):
    text = "(12, 7) has the lowest f = 31.41 + 9 of the 1,204 opened nodes, so it is selected. " * 3
    for width in range(60, 400, 17):
        canvas = PixelCanvas(pygame.Surface((900, 200), pygame.SRCALPHA), LIGHT, scale)
        canvas.paragraph(text, Box(0, 0, width, 60), BODY, LIGHT.ink)
        inked = canvas.surface.get_bounding_rect()
        assert width / 2 < inked.right / scale <= width + 1
        assert 40 < inked.bottom / scale <= 60
