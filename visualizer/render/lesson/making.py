"""From searches to a page: lay out the boards, and draw as many steps as there is room for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from visualizer.errors import InputError
from visualizer.progress import Progress, part_of
from visualizer.render.export.finished_search import (
    Finished,
    FinishedSearch,
    finish_searches,
    labels_of,
    placed_scenes,
)
from visualizer.render.export.options import ExportOptions
from visualizer.render.export.planner import FigurePlanner
from visualizer.render.export.subjects import Subject
from visualizer.render.geometry import Box
from visualizer.render.kinds import look_of
from visualizer.render.lesson.board import LessonBoard
from visualizer.render.lesson.page import LessonPage
from visualizer.render.lesson.pane import LessonPane, SearchPane
from visualizer.render.lesson.sampling import most_wanted_first
from visualizer.render.lesson.walk_pane import WalkPane
from visualizer.render.panes import PANE_HEADER, arrange
from visualizer.render.theme import DARK, LIGHT, Theme
from visualizer.render.view import ViewName
from visualizer.world.scene import MOST_PANES

_DESKTOP, _PHONE = Box(0, 0, 880, 540), Box(0, 0, 420, 420)  # points for the boards
_SEARCHING = 0.3  # its share of the progress


class Limits(NamedTuple):
    steps: int
    size: int  # bytes
    shapes: int  # drawn in all, which bounds the time that it takes


FOR_A_FILE = Limits(400, 3_000_000, 600_000)
FOR_A_NOTEBOOK = Limits(150, 1_000_000, 150_000)  # it is made at every run of a cell, and saved


def make_lesson(
    subjects: Sequence[Subject], options: ExportOptions, limits: Limits, report: Progress
) -> tuple[str, list[str]]:
    """The page, and what it says of the steps that it leaves out."""
    if not 1 <= len(subjects) <= MOST_PANES:
        raise InputError(f"a lesson shows 1 to {MOST_PANES} searches, not {len(subjects)}")
    report(0)
    scenes, theme = placed_scenes(subjects), DARK if options.dark else LIGHT
    views = [FigurePlanner(scene, options, animated=True).view for scene in scenes]
    judged = replace(options, lists=True)
    runs = finish_searches(subjects, scenes, judged, part_of(report, 0, _SEARCHING))
    total = max(map(len, runs))
    wanted = options.steps or range(1, total + 1)
    if not 1 <= wanted.start <= total:
        raise InputError(f"the steps must be within 1-{total}")
    wanted = range(wanted.start, min(wanted.stop, total + 1))
    columns, room = 1, _DESKTOP
    if len(runs) > 1:
        columns, room = arrange(len(runs), room, look_of(scenes[0].world).aspect, PANE_HEADER)
    panes = [
        _pane(run, label, _boards(run, view, room, theme))
        for run, label, view in zip(runs, labels_of(runs), views, strict=True)
    ]
    steps = _draw(panes, wanted, limits, part_of(report, _SEARCHING, 1))
    page = LessonPage(panes, views, columns, theme)
    while True:  # the size was only estimated
        notice = _notice(len(steps), wanted, total)
        text = page.text(sorted(steps), notice)
        excess = len(text.encode()) / limits.size
        if excess <= 1 or len(steps) <= 2:
            advice = " --steps A-B shows a part more closely."
            return text, [notice + advice] * (len(steps) < len(wanted))
        steps = steps[: max(int(len(steps) / excess * 0.95), 2)]


def _pane(run: Finished, label: str, boards: list[LessonBoard]) -> LessonPane[Any]:
    if isinstance(run, FinishedSearch):
        return SearchPane(run, label, boards)
    return WalkPane(run, label, boards)


def _boards(run: Finished, view: ViewName, room: Box, theme: Theme) -> list[LessonBoard]:
    """A second one is laid out for a phone, where the first one's text would be too small."""
    pictures = [run.picture((len(run) + 1) // 2), run.picture(len(run))]
    wide = LessonBoard(view, room, pictures, theme)
    if wide.is_plain or room.width < 1.2 * _PHONE.width:
        return [wide]
    return [wide, LessonBoard(view, _PHONE, pictures, theme)]


def _draw(
    panes: list[LessonPane[Any]], wanted: range, limits: Limits, report: Progress
) -> list[int]:
    """Returns the steps that were drawn, with those first that are most wanted."""
    steps: list[int] = []
    size, ends = 0, [len(pane.run) for pane in panes]
    for step in islice(most_wanted_first(wanted, ends), limits.steps):
        size += sum(pane.add(step) for pane in panes)
        steps.append(step)
        shapes = sum(board.shapes_drawn for pane in panes for board in pane.boards)
        spent = max(size / limits.size, shapes / limits.shapes)
        report(min(max(spent, len(steps) / min(len(wanted), limits.steps)), 1))
        if spent >= 1 and len(steps) > 1:
            break
    return steps


def _notice(count: int, wanted: range, total: int) -> str:
    part = f"steps {wanted[0]:,} to {wanted[-1]:,} of {total:,}"
    if count == len(wanted):
        return f"This page shows {part}." * (count < total)
    whole = f"its {total:,} steps" if len(wanted) == total else part
    return f"A long run, sampled: this page shows {count:,} of {whole}."
