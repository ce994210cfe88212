"""The bottom bar: playback buttons, the timeline, breakpoints, the speed and the verdict."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from visualizer.app.context import Context
from visualizer.app.model.playback import SPEEDS, speed_name
from visualizer.app.model.run import Run
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.screen.jump_buttons import jump_buttons
from visualizer.app.screen.menus.breakpoints_menu import breakpoints_menu
from visualizer.app.screen.walk_controls import draw_plans, plan_buttons
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.menu import Column, Item, Menu
from visualizer.explain.walking import story
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import SMALL, STRONG, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.panes import pane_colour
from visualizer.render.theme import Colour, mix
from visualizer.world.arrays import Ints
from visualizer.world.numbers import show

_PLOT_POINTS = 80
_OVERHANG = 2  # of a curve's line, beyond its chart
_LINK = Style(12, "medium")


class _Curve(NamedTuple):
    sizes: tuple[int, ...]  # of the opened list, at the steps that are plotted
    steps: int
    colour: Colour


def _plotted(steps: int) -> Ints:
    points = min(steps, _PLOT_POINTS)
    return np.arange(points) * (steps - 1) // (points - 1)


def _draw_curves(
    canvas: Canvas, box: Box, curves: tuple[_Curve, ...], steps: int, highest: int, is_filled: bool
) -> None:
    box, theme = box.inset(_OVERHANG), canvas.theme
    for curve in curves:
        xs = box.x + _plotted(curve.steps) * (box.width / (steps - 1))
        ys = box.bottom - np.array(curve.sizes) * ((box.height - 4) / highest)
        points = list(zip(xs.tolist(), ys.tolist(), strict=True))
        if is_filled:
            outline = [(box.x, box.bottom), *points, (points[-1][0], box.bottom)]
            canvas.polygon(outline, mix(theme.paper, theme.opened, 0.45))
        canvas.line(points, curve.colour)


def _draw_marks(canvas: Canvas, track: Box, marked: Ints, steps: int) -> None:
    """The first step in each few points of the track, so that the cost follows its width."""
    if not len(marked):
        return
    edges = np.linspace(1, steps, max(int(track.width // 4), 2)).astype(marked.dtype)
    places = marked.searchsorted(edges)
    for step in set(marked[places[places < len(marked)]].tolist()):
        x = track.x + track.width * (step - 1) / max(steps - 1, 1)
        canvas.box(Box(x - 1, track.y, 2, track.height), canvas.theme.path)


class Transport:
    def __init__(self, context: Context) -> None:
        self._context, self._session = context, context.session
        self.timeline = Box(0, 0, 0, 0)

    def scrub(self, point: Point) -> None:
        share = min(max((point[0] - self.timeline.x) / self.timeline.width, 0), 1)
        self._session.playback.go_to(1 + round(share * (self._session.panes.steps - 1)))

    def draw(self, canvas: Canvas, box: Box, verdict_width: float) -> list[Control]:
        session, y = self._session, box.centre[1]
        canvas.box(box, canvas.theme.paper)
        canvas.box(Box(0, box.y, box.width, 1), canvas.theme.line)
        verdict = Box(box.right - verdict_width + 20, box.y, verdict_width - 26, box.height)
        speed, live = Box(verdict.x - 138, y - 16, 120, 32), session.panes.steps > 0
        before = [] if session.is_presenting else self._buttons(box, live and not session.quiz)
        after = self._hide_f(speed) if session.quiz else []
        if not session.is_locked and isinstance(run := session.panes.run, WalkRun):
            after = [
                *plan_buttons(session, run, speed, box.width >= 1200),
                self._speed(speed, live),
            ]
        elif not session.is_locked:
            after = [*self._breakpoints(speed, box.width >= 1200, live), self._speed(speed, live)]
        left = max((control.box.right for control in before), default=0) + 24
        right = min((control.box.x for control in after), default=verdict.x - 20) - 20
        self.timeline = Box(left, box.y + 8, right - left, box.height - 16)
        self._draw_timeline(canvas)
        return before + after + self._draw_verdict(canvas, verdict)

    def _buttons(self, box: Box, live: bool) -> list[Control]:
        playback, y, pitch = self._session.playback, box.centre[1], 42 if box.width >= 1200 else 39
        buttons: list[tuple[str, Action, str]] = [
            ("first", partial(playback.go_to, 1), "First step (Home)"),
            ("back", playback.back, "Step back (Left); one line with Shift"),
            ("pause" if playback.playing else "play", playback.toggle, "Play or pause (Space)"),
            ("forward", playback.forward, "Step forward (Right); one line with Shift"),
            ("last", partial(playback.go_to, math.inf), "Last step (End)"),
        ]
        return [
            Control(
                Box(16 + pitch * n, y - 18, 36, 36),
                "",
                action,
                selected=n == 2,
                enabled=live,
                tip=tip,
                icon=icon,
            )
            for n, (icon, action, tip) in enumerate(buttons)
        ]

    def _hide_f(self, box: Box) -> list[Control]:
        session, trace = self._session, self._session.panes.run.trace
        flip = partial(setattr, session, "hides_f", not session.hides_f)
        tip = "Show only g and h, so that f has to be worked out"
        button = Control(box, "Hide f", flip, selected=session.hides_f, tip=tip)
        return [button] if trace and trace.deciding_value == "f" else []

    def _breakpoints(self, speed: Box, is_roomy: bool, enabled: bool) -> list[Control]:
        """The menu's button, and once any is set, the way to the previous and the next."""
        session, chosen = self._session, self._session.breakpoints
        width = 116 if is_roomy else 32
        box = speed._replace(x=speed.x - width - 6, width=width)
        menu = partial(
            self._context.popups.open, Menu(box, partial(breakpoints_menu, self._context))
        )
        tip = "Breakpoints: stop where something happens"
        button = Control(box, "", menu, enabled=enabled, tip=tip, icon="stop")
        if is_roomy:
            button = replace(button, text="Breakpoints", kind="wide", icon="menu")
        ways = jump_buttons(session, box, "breakpoint", chosen.before, chosen.after)
        return [button, *ways * bool(chosen.events)]

    def _speed(self, box: Box, enabled: bool) -> Control:
        menu = partial(self._context.popups.open, Menu(box, self._speeds))
        text = speed_name(self._session.playback.speed)
        return Control(box, text, menu, "wide", enabled=enabled, tip="Speed (+ and -)", icon="menu")

    def _speeds(self) -> list[Column]:
        playback = self._session.playback
        rows = [
            Item(
                speed_name(speed) + ", one a frame" * (speed == 60),
                partial(setattr, playback, "chosen_speed", speed),
                chosen=speed == playback.speed,
            )
            for speed in SPEEDS
        ]
        return [Column(200, rows)]

    def _draw_charts(self, canvas: Canvas, box: Box, steps: int) -> None:
        theme, panes, curves, walks = canvas.theme, self._session.panes, [], []
        for number, run in enumerate(panes.runs):
            colour = pane_colour(theme, number) if panes.comparing else theme.opened_edge
            if isinstance(run, WalkRun):
                walks.append((box._replace(x=box.x + 2 * number), run, steps, colour))
            elif run.history and (count := min(run.steps, steps)) > 1:
                sizes = run.history.opened_sizes.values[_plotted(count)]
                curves.append(_Curve(tuple(sizes.tolist()), count, colour))
        highest = max((run.history.largest_opened for run in panes.runs if run.history), default=0)
        whole = box.inset(-_OVERHANG)
        canvas.recurring(whole, _draw_curves, tuple(curves), steps, highest, not panes.comparing)
        for walk in walks:
            draw_plans(canvas, *walk)

    def _draw_timeline(self, canvas: Canvas) -> None:
        theme, box, session = canvas.theme, self.timeline, self._session
        panes, step = session.panes, session.playback.step
        steps, base = step if session.quiz else max(panes.steps, 1), box.bottom - 20
        self._draw_charts(canvas, box._replace(height=base - box.y), steps)
        x = box.x + box.width * (step - 1) / max(steps - 1, 1)
        canvas.box(Box(box.x, base - 2, box.width, 4), theme.line)
        canvas.box(Box(box.x, base - 2, x - box.x, 4), theme.accent)
        if not session.quiz:
            _draw_marks(
                canvas, box._replace(y=base - 7, height=14), session.breakpoints.steps, steps
            )
        canvas.disc((x, base), 8, theme.accent, theme.paper, 2)
        place = f"step {step:,}" + ("" if session.quiz else f" of {steps:,}{'+' * panes.searching}")
        canvas.text(place, (box.right, base + 17), SMALL, theme.muted, "right")
        if canvas.fonts.width(place, SMALL) + 135 < box.width:
            title = "work of each plan" if panes.settings.is_walk else "size of the opened list"
            canvas.text(panes.settings.words(title), (box.x, base + 17), SMALL, theme.muted)

    def _draw_verdict(self, canvas: Canvas, box: Box) -> list[Control]:
        theme, board, run = canvas.theme, self._context.board, self._session.panes.run
        text, colour = self._headline(canvas, run)
        style = STRONG if canvas.fonts.width(text, STRONG) <= box.width else Style(11, "bold")
        y = box.centre[1]
        canvas.text(canvas.fonts.shortened(text, style, box.width), (box.x, y - 11), style, colour)
        if moment := self._session.moment(run):
            figures = story.figures(moment)
        elif snapshot := self._session.snapshot(run):
            figures = f"{snapshot.expanded:,} expanded · {snapshot.generated:,} generated"
        else:
            return []
        canvas.text(figures, (box.x, y + 12), SMALL, theme.muted)
        has_best = run.verdict and run.best and run.best.cost is not None
        if not (has_best and self._session.tells_outcome):
            return []
        if board.view_name == "state":  # it draws no paths
            return []
        link = f"{'Hide' if board.shows_best else 'Show'} the best path"
        if canvas.fonts.width(figures, SMALL) + 126 > box.width:
            link = f"{'Hide' if board.shows_best else 'Show'} best"
        width = canvas.fonts.width(link, _LINK) + 14
        flip = partial(setattr, board, "shows_best", not board.shows_best)
        return [Control(Box(box.right - width, y, width, 24), link, flip, "link")]

    def _headline(self, canvas: Canvas, run: Run) -> tuple[str, Colour]:
        theme, world = canvas.theme, run.scene.world
        if quiz := self._session.quiz:
            return f"Quiz: {quiz.score}" if quiz.choices else "Quiz", theme.accent
        if run.obstacle or run.error:
            failure = "The log cannot play." if run.is_log else "Your code cannot run."
            return failure if run.error else "It cannot run here.", theme.path
        if not self._session.tells_outcome:
            return "", theme.ink
        cost = run.trace.cost if run.trace else None
        if run.verdict is None and isinstance(run, WalkRun):
            return "Walking…", theme.muted
        if run.verdict is None:
            return (
                "Searching…" if cost is None else f"Ends with cost {show(cost)}. Finding the best…",
                theme.muted,
            )
        text = run.verdict.headline
        is_tour, trace = run.scene.settings.visit == "all", run.trace
        if trace and world.has_scale:
            path = trace.path_places if is_tour or trace.smoothed else trace.route
            text = text.replace("Ends with cost", f"{show(world.metres(path) or 0)} m: cost")
        return text, {"good": theme.start, "bad": theme.path, "neutral": theme.ink}[
            run.verdict.tone
        ]
