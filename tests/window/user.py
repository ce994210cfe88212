"""Drives a window through pygame's event queue, as a mouse and a keyboard do."""

import time
from typing import NamedTuple
from unittest.mock import patch

import pygame

from visualizer.render.canvas import Canvas
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.geometry import Box
from visualizer.world.grid import Grid

MODS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT}
_LONGEST_LOOK_AWAY = 0.5  # seconds


class Written(NamedTuple):
    text: str
    box: Box


class User:
    def __init__(self, window):
        self.window, self.context, self.session = window, window.context, window.context.session
        self.is_patient = True
        self._has_quit = False

    @property
    def scene(self):
        return self.session.document.scene

    @property
    def trace(self):
        return self.session.panes.run.trace

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.context.notices.shown)

    @property
    def controls(self):
        return (self.context.popups.buttons or self.window.screen.buttons).controls

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def frame(self):
        """A search gets a share of a frame's time, so a busy machine needs more of them."""
        self.window.frame(pygame.event.get())
        while self.is_patient and any(not run.files for run in self._busy_runs()):
            self._wait_for_workers()
            self.window.frame([])

    def _wait_for_workers(self):
        """Frames that were drawn meanwhile would only take the processor from them."""
        errands = [run._attempt for run in self._busy_runs() if run._attempt]
        threads = [job.thread for job in self.context.jobs.running if job.is_working]
        for thread in [*threads, *(errand._thread for errand in errands)][:1]:
            thread.join(_LONGEST_LOOK_AWAY)

    def _busy_runs(self):
        return [run for run in self.session.panes.runs if run.searching or run.judging]

    def until(self, condition):
        deadline, pause = time.monotonic() + 180, 0.002  # the deadline is only against a hang
        self.frame()
        while not condition():
            assert time.monotonic() < deadline, self.notices
            self._wait_for_workers()
            time.sleep(pause := min(2 * pause, 0.1))
            self.frame()

    def settle(self):
        """Run frames until every search, verdict and job is done."""
        self.until(lambda: not (self.context.jobs.running or self._busy_runs()))

    def settle_drafts(self):
        drafts = self.window.files.drafts
        self.until(lambda: not drafts.watch(self.session.document))
        drafts._writer.submit(int).result()  # locks are let go after the writes

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])
        self.frame()

    def keys(self, *chords):
        for chord in chords:
            *mods, name = chord.split("+") if chord != "+" else [chord]
            typed = name if len(name) == 1 and "Ctrl" not in mods else ""
            details = {"key": pygame.key.key_code(name), "mod": sum(MODS[mod] for mod in mods)}
            self.post(pygame.KEYDOWN, unicode=typed, **details)
            self.post(pygame.KEYUP, unicode=typed, **details)
            self.frame()

    def fill(self, *texts):
        """Type into a form's fields, and press Enter."""
        for number, text in enumerate(texts):
            self.keys(*["tab"] * bool(number))
            self.post(pygame.TEXTINPUT, text=text)
            self.frame()
        self.keys("return")

    def pixel(self, point):
        scale = self.window.screen.buttons.canvas.scale
        return round(point[0] * scale), round(point[1] * scale)

    def move(self, point, button=0):
        held = tuple(int(button == each) for each in (1, 2, 3))
        self.post(pygame.MOUSEMOTION, pos=self.pixel(point), rel=(0, 0), buttons=held)
        self.frame()

    def press(self, point, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=button)
        self.frame()

    def release(self, point, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=button)
        self.frame()

    def drag(self, *points, button=1):
        self.press(points[0], button)
        for point in points[1:]:
            self.move(point, button)
        self.release(points[-1], button)

    def click(self, *texts):
        """Click, in turn, the controls whose texts begin so, each within one frame."""
        for text in texts:
            middle = next(c for c in self.controls if c.text.startswith(text)).box.centre
            self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(middle), button=1)
            self.release(middle)

    def at(self, place):
        """Where a node, or any cell, is on screen."""
        pane, world = self.context.board.panes[0], self.scene.world
        if self.context.board.view_name == "graph":
            return pane.view.screen_point(pane.picture, pane.area, pane.camera, world.find(place))
        assert isinstance(world, Grid)
        row, column = place if isinstance(place, tuple) else world.cell(world.find(place))
        return pane.camera.to_screen(pane.area, column + 0.5, row + 0.5)

    def hover(self, point):
        """Rest the pointer there until its card is due."""
        self.move(point)
        self.window._input_at -= 1

    def reads(self):
        """Every text that the next frame draws, with where it begins and ends."""
        texts, draw = [], PixelCanvas.text

        def noting(canvas, text, at, style, colour, align="left"):
            width = canvas.fonts.width(text, style)
            left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
            texts.append(Written(text, Box(left, at[1] - style.size / 2, width, style.size)))
            draw(canvas, text, at, style, colour, align)

        with patch.multiple(PixelCanvas, text=noting, recurring=Canvas.recurring):
            self.window.frame([])
        return texts

    def sees(self):
        return " ".join(each.text for each in [*self.reads(), *self.controls])

    def choose(self, *texts):
        """Pick options in the Conventions menu, and close it."""
        self.click(("Conventions", "Course:"), *texts)
        self.keys("escape")

    def colour_at(self, point):
        return tuple(pygame.display.get_surface().get_at(self.pixel(point)))[:3]

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()
        self.settle()

    def ask_to_quit(self):
        self.post(pygame.QUIT)
        self.frame()

    def quit(self):
        """Close the window, giving up any board that could not be kept."""
        if not self._has_quit:
            self._has_quit = True
            self.ask_to_quit()
            while self.window.is_open:
                self.click("Discard changes")
            assert self.window.close() is None
