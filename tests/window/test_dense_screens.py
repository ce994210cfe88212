"""A screen with more pixels than pointer positions, simulated by the size that SDL reports."""

from unittest.mock import Mock

import pygame
import pytest

from visualizer.app.screen import display


def click(user, pointer):
    user.post(pygame.MOUSEBUTTONDOWN, pos=pointer, button=1)
    user.frame()
    user.post(pygame.MOUSEBUTTONUP, pos=pointer, button=1)
    user.frame()


@pytest.mark.parametrize("density", [1.5, 2])
def test_everything_keeps_its_size_and_its_place_under_the_pointer(start, monkeypatch, density):
    user = start()
    layout, cell = user.window.screen.regions, user.at((0, 0))
    compare = next(control for control in user.controls if control.text == "Compare").box.centre
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (1280, 720))
    user.resize((int(1280 * density), int(720 * density)))
    assert user.window.screen.buttons.canvas.scale == density
    assert user.window.screen.regions == layout
    assert not user.scene.world.is_wall(0)
    click(user, tuple(map(round, cell)))
    assert user.scene.world.is_wall(0)
    click(user, tuple(map(round, compare)))
    assert user.session.panes.comparing


def test_a_chosen_text_size_is_on_top_of_the_screens(start, monkeypatch):
    user = start()
    user.click("Display", "125%")
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (1280, 720))
    user.resize((2560, 1440))
    assert user.window.screen.buttons.canvas.scale == 2.5
    assert not next(control for control in user.controls if control.text == "150%").enabled


def test_a_scaled_windows_desktop_is_measured_in_the_windows_own_units(monkeypatch):
    probe = Mock(size=(400, 400), get_surface=lambda: pygame.Surface((600, 600)))
    monkeypatch.setattr(pygame, "Window", lambda **options: probe)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert display.desktop_size() == (1280, 720)


def test_the_kind_of_window_that_macos_needs_works(start, monkeypatch):
    monkeypatch.setattr(display, "_ASKED_FOR_PIXELS", ("dummy",))
    monkeypatch.setattr("tests.window.user.User.resize", lambda user, size: None)
    user = start()
    screen = user.window.screen
    try:
        assert pygame.display.get_surface() is None
        user.click("Compare")
        assert user.session.panes.comparing
        assert screen.display.surface.get_at((2, 2))[:3] == screen.buttons.canvas.theme.paper
    finally:
        user.quit()
        screen.display.close()
