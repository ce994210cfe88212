"""The system's window. On a dense screen it has more pixels than the pointer has positions."""

import os
import warnings

import pygame

# These give a window all its pixels only if it asks, which `set_mode` cannot do.
_ASKED_FOR_PIXELS = "cocoa", "wayland"


def ask_for_real_pixels() -> None:
    """To be called before the display is initialised, or Windows stretches the picture."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")


def desktop_size() -> tuple[int, int]:
    """In the pointer's units, as a window's size is. Only on Windows does SDL give it in pixels."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    probe = pygame.Window(size=(400, 400), hidden=True)
    density = probe.get_surface().width / probe.size[0]
    probe.destroy()
    return int(width / density), int(height / density)


def _set_mode(size: tuple[int, int], flags: int) -> None:
    with warnings.catch_warnings(action="ignore"):  # that it has more pixels than its size
        pygame.display.set_mode(size, flags)


class Display:
    def __init__(self, size: tuple[int, int], icon: pygame.Surface) -> None:
        self._window: pygame.Window | None = None
        self._windowed_size: tuple[int, int] | None = None  # while it fills the screen
        if pygame.display.get_driver() in _ASKED_FOR_PIXELS:
            self._window = pygame.Window("Searchscope", size, resizable=True, allow_high_dpi=True)
            self._window.set_icon(icon)
        else:
            pygame.display.set_icon(icon)
            _set_mode(size, pygame.RESIZABLE)

    def fill_screen(self, wanted: bool) -> None:
        """Or go back to the window as it was."""
        before = self._windowed_size
        if wanted == (before is not None):
            return
        self._windowed_size = self.size if wanted else None
        if self._window:
            self._window.set_fullscreen(desktop=True) if wanted else self._window.set_windowed()
        elif before:
            _set_mode(before, pygame.RESIZABLE)
        else:
            _set_mode((0, 0), pygame.FULLSCREEN)
        pygame.display.set_allow_screensaver(not wanted)

    @property
    def surface(self) -> pygame.Surface:
        surface = self._window.get_surface() if self._window else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> tuple[int, int]:
        """In the pointer's units."""
        return self._window.size if self._window else pygame.display.get_window_size()

    @property
    def density(self) -> float:
        """Pixels for each unit of the pointer: 1.5 on Windows at 150%, and 2 on a Retina screen."""
        return max(round(self.surface.width / max(self.size[0], 1), 2), 1)

    def flip(self) -> None:
        self._window.flip() if self._window else pygame.display.flip()

    def set_title(self, title: str) -> None:
        if self._window:
            self._window.title = title
        else:
            pygame.display.set_caption(title)

    def close(self) -> None:
        if self._window:
            self._window.destroy()
