"""Whole frames of the real window, beside drawing a rectangle for each cell."""

import gc
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pygame

import visualizer
from benchmarks.report import mark, ms, row, table, timed
from visualizer.app.model.document import Origin
from visualizer.app.start import open_window, tune_interpreter
from visualizer.app.window import Window
from visualizer.collector import NEVER, collecting
from visualizer.world.default_ends import with_endpoints
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import packed

_FRAMES, _TURN = 200, 10


@contextmanager
def window_on(scene: Scene) -> Iterator[Window]:
    with TemporaryDirectory() as home, collecting(NEVER):
        window = open_window(None, home=Path(home))
        tune_interpreter()
        pygame.display.set_mode((1280, 720), pygame.RESIZABLE)
        window.files.show(scene, Origin("benchmark", saved=scene))
        window.frame(pygame.event.get())
        window.get_ready()
        yield window
        window.close()
    gc.unfreeze()
    gc.collect()


def enlarged(maps: Path, times: int) -> Scene:
    """Aftershock with each cell that many cells wide, and A* between its far ends."""
    scene = visualizer.load(maps / "movingai" / "Aftershock.map").using(algorithm="astar")
    cells = np.kron(scene.world.cells, np.ones((times, times), np.uint8))
    return with_endpoints(replace(scene, world=Grid(cells)))


def a_rectangle_per_cell(surface: pygame.Surface, cells: list[list[int]]) -> None:
    colours = (43, 52, 69), (255, 255, 255)
    for y, line in enumerate(cells):
        for x, cell in enumerate(line):
            pygame.draw.rect(surface, colours[cell], (132 + x, 53 + y, 1, 1))


def play_and_scrub(
    window: Window, between: Callable[[], object] = lambda: None
) -> tuple[float, float]:
    """The median frame while playing, and while jumping to random steps."""
    session, rng = window.context.session, random.Random(0)
    while any(run.searching or run.judging for run in session.panes.runs):
        window.context.jobs.poll()
        session.update(0, 0.5, window.context.board.overlay)

    def frames(step: Callable[[int], float]) -> float:
        times = []
        for frame in range(_FRAMES):
            if frame % _TURN == 0:
                between()
            session.playback.go_to(1 + int(step(frame) * (session.panes.steps - 1)))
            times.append(timed(lambda: window.frame(pygame.event.get()))[0])
        return median(times)

    return frames(lambda frame: frame / _FRAMES), frames(lambda frame: rng.random())


def beside_baseline(window: Window, cells: list[list[int]]) -> tuple[tuple[float, float], float]:
    """They take turns, so that a slow moment of the machine hits both."""
    surface, baselines = pygame.display.get_surface(), []
    times = play_and_scrub(
        window, lambda: baselines.append(timed(a_rectangle_per_cell, surface, cells)[0])
    )
    return times, median(baselines)


def measure(maps: Path) -> None:
    table("a whole frame at 1280×720", "playing", "scrubbing", "the slower of the two", "target")
    with window_on(scene := enlarged(maps, 1)) as window:
        times, baseline = beside_baseline(window, cells := scene.world.cells.tolist())
        lead = baseline / max(times)
        against = f"{lead:.1f}× faster than a rectangle per cell, {ms(baseline)}"
        row("512×512", *map(ms, times), against, f"15×: {mark(lead >= 15)}")
        for _ in range(3):
            window.context.session.panes.add()
        slower = max(times := play_and_scrub(window))
        rate = f"{1 / slower:.0f} frames a second"
        row("512×512, four panes", *map(ms, times), rate, f"60: {mark(slower <= 1 / 60)}")
    for factor in 4, 8:
        with window_on(enlarged(maps, factor)) as window:
            times, baseline = beside_baseline(window, cells)
            ratio = max(times) / baseline * lead
            name = f"{512 * factor}×{512 * factor}"
            row(name, *map(ms, times), f"{ratio:.2f}× that at 512×512", f"2×: {mark(ratio <= 2)}")
    every_state()
    other_views(maps)


def other_views(maps: Path) -> None:
    scene = enlarged(maps, 1)
    walls = packed(*np.random.default_rng(0).random((2, 200, 200)) < 0.3)
    rooms = with_endpoints(Scene(replace(Grid.empty(200, 200), thin_walls=walls)))
    views: dict[str, tuple[Scene, Callable[[Window], object]]] = {
        "512×512, presenting": (scene, lambda window: window.context.session.toggle_presenting()),
        "512×512, distance overlay": (scene, _show_distances),
        "512×512, landmarks": (scene.using(heuristic="landmarks"), lambda window: None),
        "200×200 rooms": (rooms.using(algorithm="astar"), lambda window: None),
    }
    for name, (shown, prepare) in views.items():
        with window_on(shown) as window:
            prepare(window)
            slower = max(times := play_and_scrub(window))
            rate = f"{1 / slower:.0f} frames a second"
            row(name, *map(ms, times), rate, f"60: {mark(slower <= 1 / 60)}")


def _show_distances(window: Window) -> None:
    session, window.context.board.overlay = window.context.session, "distance"
    while session.surveyor.field(session.panes.run) is None:
        assert window.frame([]) or session.surveyor.field(session.panes.run), "the job failed"


def every_state() -> None:
    """An 8-puzzle that cannot be solved, so that BFS meets all 181,440 states."""
    scene = visualizer.load("8-puzzle")
    scene = replace(scene, world=scene.world.posed("021345678", ())[0]).using(algorithm="bfs")
    with window_on(scene) as window:
        for view in "state", "tree":
            window.context.board.choose_view(view)
            slower = max(times := play_and_scrub(window))
            name = f"{window.context.session.panes.run.trace.generated:,} states, {view} view"
            rate = f"{1 / slower:.0f} frames a second"
            row(name, *map(ms, times), rate, f"60: {mark(slower <= 1 / 60)}")
