"""From scenes to a file: run the searches, lay out the figure, draw it and encode it."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

import numpy as np
import pygame
from PIL import Image

from visualizer.errors import InputError
from visualizer.formats.atomic import replacing
from visualizer.formats.source import cause
from visualizer.progress import Progress, part_of
from visualizer.render.canvas import Canvas
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.canvases.svg import SvgCanvas
from visualizer.render.export.figure import Figure
from visualizer.render.export.finished_search import Finished, finish_searches, placed_scenes
from visualizer.render.export.gif import write_gif
from visualizer.render.export.options import ExportOptions, is_animation
from visualizer.render.export.planner import FigurePlanner
from visualizer.render.export.subjects import Subject
from visualizer.render.export.timing import AnimationFrame, plan_frames, plan_with_solution
from visualizer.render.export.webp import write_webp
from visualizer.render.fonts import NO_FONT
from visualizer.render.geometry import Box
from visualizer.render.grid.palette import palette
from visualizer.render.puzzle.playing import solution_of
from visualizer.render.theme import DARK, LIGHT, PRINT, Theme

_MOST_PAGES = 500


def write_picture(
    subjects: Sequence[Subject], path: Path, options: ExportOptions, report: Progress
) -> list[str]:
    report(0)
    animated, theme = is_animation(path), DARK if options.dark else LIGHT
    theme = PRINT if path.suffix.lower() == ".pdf" else theme
    scenes = placed_scenes(subjects)
    first, searching = scenes[0], 0.3 if animated else 0.8
    planner = FigurePlanner(first, options, animated)
    has_steps = animated or options.step is not None or options.steps is not None
    needs_search = has_steps or planner.view in ("state", "tree") or len(scenes) > 1
    lacks_ends = first.start is None or (first.world.needs_targets and not first.targets)
    if lacks_ends and not needs_search:
        figure, frames = planner.plain_map(), [AnimationFrame(0, 0)]
    else:
        runs = finish_searches(subjects, scenes, options, part_of(report, 0, searching))
        frames = _frames(path, runs, replace(options, view=planner.view))
        figure = planner.figure(runs, frames[len(frames) // 2].step, theme)
    size, scale = planner.size_and_scale(figure)
    film = _Film(figure, frames, size, scale, theme, part_of(report, searching, 1))
    # Made in a file without a name, so that even a killed export leaves nothing behind.
    try:
        with tempfile.TemporaryFile() as scratch:
            film.encode(scratch, path)
            report(1)
            scratch.seek(0)
            with replacing(path) as file:
                shutil.copyfileobj(scratch, file)
    except OSError as error:
        raise InputError(f"{path}: cannot write the file: {cause(error)}") from None
    return [NO_FONT] * film.lacks_letters


def _frames(path: Path, runs: list[Finished], options: ExportOptions) -> list[AnimationFrame]:
    steps = max(map(len, runs))
    routes = (solution_of(run.picture(steps)) for run in runs)
    moves = max((len(route) - 1 for route in routes if route is not None), default=0)
    if is_animation(path) and options.view == "state" and moves > 0:
        return plan_with_solution(steps, moves, options)
    if is_animation(path):
        return plan_frames(steps, options)
    step = steps if options.step is None else options.step
    wanted = range(step, step + 1) if options.steps is None else options.steps
    if not (wanted and 1 <= wanted.start <= steps):
        raise InputError(f"there is no step {wanted.start:,}: the steps are 1 to {steps:,}")
    shown = range(wanted.start, min(wanted.stop, steps + 1), wanted.step)
    if len(shown) > _MOST_PAGES:
        raise InputError(
            f"{len(shown):,} steps are too many for a page each; the export command "
            f"can write a part, with --steps {shown[0]}-{shown[_MOST_PAGES - 1]}"
        )
    return [AnimationFrame(step, 0) for step in shown]


@dataclass
class _Film:
    figure: Figure
    frames: list[AnimationFrame]
    size: tuple[int, int]
    scale: float
    theme: Theme
    report: Progress
    lacks_letters: bool = False  # never of an SVG, whose viewer chooses the fonts

    def encode(self, file: IO[bytes], path: Path) -> None:
        suffix = path.suffix.lower()
        theme, milliseconds = self.theme, [frame.milliseconds for frame in self.frames]
        if suffix == ".svg":
            canvas = SvgCanvas(self.size, theme, self.scale)
            self._draw(canvas, self.frames[0])
            file.write(canvas.document().encode())
        elif suffix == ".pdf":
            file.write(self._pages(path.stem))
        elif suffix == ".png":
            next(self._images()).save(file, "PNG")
        elif suffix == ".webp":
            write_webp(file, self._images(), milliseconds)
        else:
            named = [colour for colour in vars(theme).values() if colour != theme.ramp]
            flat = {*named, *palette(theme), *palette(theme, strong=True)}
            pixels = (np.asarray(surface.get_view("2")).T & 0xFFFFFF for surface in self._drawn())
            write_gif(file, zip(pixels, milliseconds, strict=True), flat)

    def _pages(self, title: str) -> bytes:
        from visualizer.render.canvases.pdf import PdfCanvas  # slow to load

        canvas = PdfCanvas(self.theme, self.scale, title)
        for number, frame in enumerate(self.frames):
            self.report(number / len(self.frames))
            canvas.new_page(*(side / self.scale for side in self.size))
            self._draw(canvas, frame)
        self.lacks_letters = canvas.fonts.lacks_letters
        return canvas.document()

    def _images(self) -> Iterator[Image.Image]:
        for surface in self._drawn():
            yield Image.frombytes("RGB", self.size, pygame.image.tobytes(surface, "RGB"))

    def _drawn(self) -> Iterator[pygame.Surface]:
        """The same surface, with each frame on it in turn."""
        surface = pygame.Surface(self.size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        canvas = PixelCanvas(surface, self.theme, self.scale)
        for number, frame in enumerate(self.frames):
            self.report(number / len(self.frames))
            self._draw(canvas, frame)
            self.lacks_letters = canvas.fonts.lacks_letters
            yield surface

    def _draw(self, canvas: Canvas, frame: AnimationFrame) -> None:
        width, height = self.size
        page = Box(0, 0, width / self.scale, height / self.scale)
        self.figure.draw(canvas, page, frame.step, frame.played)
