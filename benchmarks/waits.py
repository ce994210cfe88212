"""The longest that input has to wait while the window is busy."""

import math
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame

import visualizer
from benchmarks.frames import enlarged, window_on
from benchmarks.report import mark, ms, row, table
from visualizer import formats
from visualizer.app.window import FRAME, Window
from visualizer.search.registry import ALGORITHMS

_LONGEST_WATCH = 8  # seconds


def longest_wait(window: Window, *acts: Callable[[], object]) -> float:
    """Do one act a frame, as input would, then go on at 60 frames a second until it is quiet."""
    context, waiting = window.context, list(acts)
    longest, began = 0.0, time.perf_counter()
    looked = began
    while (
        waiting
        or (
            looked < began + _LONGEST_WATCH
            and (
                context.board.film
                or any(r.searching or r.judging for r in context.session.panes.runs)
            )
        )
        or context.jobs.running
    ):
        if waiting:
            waiting.pop(0)()
        window.frame(pygame.event.get())
        time.sleep(max(looked + FRAME - time.perf_counter(), 0))
        longest, looked = max(longest, (now := time.perf_counter()) - looked), now
    return longest


def post(kind: int, **details: object) -> Callable[[], object]:
    return lambda: pygame.event.post(pygame.Event(kind, details))


def key(name: str, mod: int = 0) -> Callable[[], object]:
    return post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")


def click(window: Window, text: str) -> list[Callable[[], object]]:
    def press() -> None:
        buttons = window.context.popups.buttons or window.screen.buttons
        at = next(each.box.centre for each in buttons.controls if each.text.startswith(text))
        post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)()
        post(pygame.MOUSEBUTTONUP, pos=at, button=1)()

    return [press]


def fill(*texts: str) -> list[Callable[[], object]]:
    typing = [act for text in texts for act in (key("tab"), post(pygame.TEXTINPUT, text=text))]
    return [*typing[1:], key("return")]


def stroke() -> list[Callable[[], object]]:
    moves = [post(pygame.MOUSEMOTION, pos=(400 + 3 * n, 300), buttons=(1, 0, 0)) for n in range(40)]
    press, release = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [post(press, pos=(400, 300), button=1), *moves, post(release, pos=(520, 300), button=1)]


def shapes() -> list[Callable[[], object]]:
    """Each from one corner of the board to the other, with the largest brush."""
    acts = [key(".")] * 7
    for name in "loxi":
        first, *_, last = points = [(220 + 12 * n, 90 + 12 * n) for n in range(0, 44, 4)]
        acts += [key(name), post(pygame.MOUSEBUTTONDOWN, pos=first, button=1)]
        acts += [post(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0)) for point in points]
        acts += [post(pygame.MOUSEBUTTONUP, pos=last, button=1)]
    return [*acts, key("d"), *[key(",")] * 7]


def drag_target(window: Window, pause: int) -> list[str]:
    """T is pressed after that many frames near it, and taken back along the path."""
    longest_wait(window)
    board, scene = window.context.board, window.context.session.document.scene
    pane, route = board.panes[0], visualizer.solve(scene, "astar").route[::-1]
    cells = map(scene.world.cell, route[np.linspace(0, len(route) * 0.9, 120).astype(int)])
    points = [pane.camera.to_screen(pane.area, col + 0.5, row + 0.5) for row, col in cells]
    shown: list[tuple[float, bool]] = []

    def move(point: tuple[float, float]) -> None:
        picture = board.panes[0].picture
        is_right = picture.best_path is not None and picture.best_path[-1] in picture.scene.targets
        shown.append((time.perf_counter(), is_right))
        post(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0))()

    wait = longest_wait(
        window,
        *[post(pygame.MOUSEMOTION, pos=points[0], buttons=(0, 0, 0))] * pause,
        post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=1),
        *(partial(move, point) for point in points),
        post(pygame.MOUSEBUTTONUP, pos=points[-1], button=1),
    )
    times, rights = zip(*shown, strict=True)
    first = rights.index(True)
    frames = f"{sum(rights)} of {len(rights) - first}"
    return [ms(times[first] - times[0]), frames, ms(wait), mark(all(rights[first:]))]


def measure(maps: Path) -> None:
    table("the longest wait for input", "512×512", "4096×4096", "target: 3 frames, 50 ms")
    waits: dict[str, list[float]] = {}
    for factor in 1, 8:
        with window_on(scene := enlarged(maps, factor)) as window, TemporaryDirectory() as folder:
            for name, wait in _waits(window, Path(folder), 512 * factor, scene).items():
                waits.setdefault(name, []).append(wait)
    for name, pair in waits.items():
        row(name, *map(ms, pair), mark(max(pair) <= 3 * FRAME))
    headings = "until the first path", "frames with it since", "longest wait", "target: every frame"
    table("dragging T", *headings)
    for name, pause in ("pressed at once", 0), ("after half a second near it", 30):
        with window_on(enlarged(maps, 1)) as window:
            row(f"512×512, {name}", *drag_target(window, pause))


def _waits(window: Window, folder: Path, side: int, scene: object) -> dict[str, float]:
    session = window.context.session
    session.playback.go_to(math.inf)

    def wait(*acts: Callable[[], object]) -> float:
        return longest_wait(window, *acts)

    searches = [
        wait(lambda name=name: session.panes.configure(algorithm=name)) for name in ALGORITHMS
    ]
    formats.save(scene, folder / "big.map")
    wait(key("2"))
    export = [*click(window, "Export"), *click(window, "Animation, GIF")]
    size = [*click(window, "Maps"), *click(window, "Size and seed"), *fill(str(side), str(side))]
    return {
        "each built-in search, watched at its newest step": max(searches),
        "a stroke, undo, redo, a random start": wait(
            *stroke(), key("z", pygame.KMOD_CTRL), key("y", pygame.KMOD_CTRL), key("r")
        ),
        "a line, two rectangles and a fill": wait(*shapes()),
        "exporting a GIF": wait(*export, *fill(str(folder / "run.gif"))),
        "opening a file": wait(post(pygame.DROPFILE, file=str(folder / "big.map"))),
        "building a maze": wait(*size, *click(window, "Maps"), *click(window, "Kruskal")),
    }
