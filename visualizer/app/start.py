"""Opening and closing the window."""

import gc
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
import pygame

from visualizer.app.actions.storage.importing import origin_of
from visualizer.app.model.document import Document, Origin
from visualizer.app.model.notices import Notices
from visualizer.app.model.storage.drafts import Drafts
from visualizer.app.model.storage.imports import Import
from visualizer.app.model.storage.preferences import Preferences
from visualizer.app.model.work import tasks
from visualizer.app.screen.display import Display, ask_for_real_pixels, desktop_size
from visualizer.app.screen.regions import SMALLEST
from visualizer.app.window import Window
from visualizer.errors import InputError
from visualizer.folders import working_folder
from visualizer.formats.examples import load_example
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.marks import draw_start
from visualizer.render.theme import LIGHT
from visualizer.world.scene import Scene, is_external

_TITLE_AND_TASK_BARS = 100


def open_window(
    source: str | Scene | None,
    prepare: Callable[[Scene], Scene] = lambda scene: scene,
    reading: Mapping[str, Any] | None = None,
    home: Path | None = None,
    problem: str | None = None,
) -> Window:
    """`home` replaces the user's folders for drafts and display settings."""
    home = home or platformdirs.user_data_path("searchscope", appauthor=False)
    notices = Notices()
    drafts = Drafts(home / "unsaved", notices)
    prepare, document, doubt = partial(_prepared, prepare), None, None
    if problem is not None:
        if not (path := working_folder() / problem).is_file():
            raise InputError(f"{problem}: there is no such file")
        scene = tasks.read_problem(path, prepare)
        document = Document(scene, Origin(path.stem, saved=scene))
    elif isinstance(source, Scene):
        from visualizer.render.export.subjects import name_of

        scene = tasks.made_ready(prepare(source))
        document = Document(scene, Origin(name_of(scene), saved=scene))
    elif source is not None:
        given = Import(Path(source), reading=reading or {})
        trial = given.trial(prepare)
        path = working_folder() / source  # it may be read again, from another working directory
        given = replace(given, path=path)
        if trial.is_in_doubt:
            document = _welcome(load_example("welcome"))
            doubt = trial._replace(source=replace(trial.source, path=path))
        elif isinstance(trial.outcome, InputError):
            raise trial.outcome
        else:
            document = Document(trial.outcome.scene, origin_of(given, trial.outcome))
    display = _open_display()
    document = document or _last_work(drafts, notices, prepare)
    window = Window(display, document, notices, drafts, Preferences(home / "display.json", notices))
    if doubt:
        window.files.importer.ask(given, doubt, prepare)
    elif isinstance(source, str):
        window.files.importer.announce()
    return window


def tune_interpreter() -> None:
    sys.setswitchinterval(0.0005)  # a job's thread must hand the interpreter back promptly
    gc.freeze()  # what starting up has made is there to stay


def run_window(window: Window) -> int:
    tune_interpreter()
    try:
        window.run()
    finally:
        failure = window.close()
        window.screen.display.close()
        pygame.quit()
    if failure:
        raise InputError(failure)
    return 0


def _prepared(prepare: Callable[[Scene], Scene], scene: Scene) -> Scene:
    """With the command line's options; its moves and its tour apply to every pane."""
    ready = prepare(scene)
    first = ready.settings
    changed = {
        name: getattr(first, name)
        for name in ("moves", "visit")
        if getattr(first, name) != getattr(scene.settings, name)
    }
    others = [replace(other, **changed) for other in ready.panes]
    if is_external(first.algorithm):  # the working directory may not last
        first = replace(first, algorithm=str(working_folder() / first.algorithm))
    return ready.with_searches([first, *others])


def _last_work(drafts: Drafts, notices: Notices, prepare: Callable[[Scene], Scene]) -> Document:
    """The newest unsaved board, or else the first-start one."""
    for path in drafts.waiting():
        try:
            draft = drafts.read(path)
        except InputError as error:
            drafts.set_aside(path, error)
            continue
        document = Document(prepare(draft.scene), draft.origin)
        drafts.claim(draft)
        notices.say("Your unsaved board is back. The File menu can save or discard it.")
        return document
    return _welcome(prepare(load_example("welcome")))


def _welcome(scene: Scene) -> Document:
    return Document(scene, Origin("welcome", saved=scene))


def _open_display() -> Display:
    problem = "there is no display to open a window on; solve, trace and export need none"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the fields cannot show what is being composed
    ask_for_real_pixels()
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
            "SDL_VIDEODRIVER"
        ):
            raise InputError(problem)
        if pygame.display.get_driver() == "x11":  # shared memory beats a trip through OpenGL
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        width, height = desktop_size()
        size = min(width, 1280), min(max(height - _TITLE_AND_TASK_BARS, SMALLEST[1]), 720)
        display = Display(size, _icon())
    except pygame.error:
        raise InputError(problem) from None
    pygame.display.set_allow_screensaver(True)
    pygame.key.stop_text_input()  # until a text field wants it
    return display


def _icon() -> pygame.Surface:
    canvas = PixelCanvas(pygame.Surface((64, 64), pygame.SRCALPHA), LIGHT)
    draw_start(canvas, (32, 32), 28)
    return canvas.surface
