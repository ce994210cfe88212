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


class Display:
    def __init__(self, size: tuple[int, int], icon: pygame.Surface) -> None:
        self._window: pygame.Window | None = None
        self._fills_screen = False
        if pygame.display.get_driver() in _ASKED_FOR_PIXELS:
            self._window = pygame.Window("Searchscope", size, resizable=True, allow_high_dpi=True)
            self._window.set_icon(icon)
        else:
            pygame.display.set_icon(icon)
            with warnings.catch_warnings(action="ignore"):  # that it has more pixels than its size
                pygame.display.set_mode(size, pygame.RESIZABLE)

    def fill_screen(self, wanted: bool) -> None:
        """Or go back to the window as it was."""
        if wanted == self._fills_screen:
            return
        self._fills_screen = wanted
        # This way is deprecated, but `set_mode` cannot get the old size back from a window manager.
        with warnings.catch_warnings(action="ignore"):
            window = self._window or pygame.Window.from_display_module()
        window.set_fullscreen(desktop=True) if wanted else window.set_windowed()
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
