"""A walk's part of the menus, of the timeline and of the pointer's card."""

from functools import partial

import numpy as np

from visualizer.app.context import Context
from visualizer.app.model.session import Session
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.screen.jump_buttons import jump_buttons
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.form import Field, Form, whole_number
from visualizer.app.widgets.menu import Column, Heading, Item, MenuRow, Note
from visualizer.explain.walking.story import values_of
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box
from visualizer.render.theme import Colour
from visualizer.search.registry import WALKERS
from visualizer.search.walking.moment import Moment
from visualizer.world.grid import Grid
from visualizer.world.numbers import counted

_SIGHTS = 1, 2, 3, 5, 10, 25
_MOST_BARS = 2000


def walker_rows(session: Session) -> list[MenuRow]:
    """For the menu of algorithms."""
    if not isinstance(session.panes.scene.world, Grid):
        return []
    return [
        Heading("Walk through fog"),
        *(
            Item(
                walker.title,
                partial(session.start_walking, name),
                chosen=name == session.panes.settings.algorithm,
            )
            for name, walker in WALKERS.items()
        ),
        Note("An agent sees only what is near it, and replans. Draw walls in its way as it walks."),
    ]


def sight_menu(context: Context) -> list[Column]:
    session, panes = context.session, context.session.panes
    sight, run = panes.settings.sight, panes.run

    def submit(text: str) -> None:
        panes.configure_all(sight=whole_number(text, "The sight"))

    form = Form("Sight", [Field("Cells that the agent sees around it", str(sight))], submit)
    is_edited = isinstance(run, WalkRun) and bool(run.walk.changing.edits)
    rows = [
        *(
            Item(counted(n, "cell"), partial(panes.configure_all, sight=n), chosen=n == sight)
            for n in _SIGHTS
        ),
        Item("Other…", partial(context.popups.open, form), chosen=sight not in _SIGHTS),
    ]
    tip = "With all that you have drawn there from the start"
    again = Item("Walk this map again", session.walk_again, enabled=is_edited, tip=tip)
    return [Column(200, [Heading("The agent sees"), *rows, Heading("Your edits"), again])]


def plan_buttons(session: Session, run: WalkRun, speed: Box, is_roomy: bool) -> list[Control]:
    """In place of the breakpoints' buttons."""
    playback, width = session.playback, 116 if is_roomy else 52
    box = speed._replace(x=speed.x - width - 6, width=width)
    inside = Control(
        box,
        "Step into plan" if is_roomy else "Plan",
        session.line_forward,
        selected=playback.line is not None,
        enabled=run.line_after(playback) is not None,
        tip="Watch the plan being made, a cell at a time (Shift+Right); Right leaves it",
    )
    ways = jump_buttons(session, box, "change of route", run.detour_before, run.detour_after)
    return [inside, *ways]


def draw_plans(canvas: Canvas, chart: Box, run: WalkRun, steps: int, colour: Colour) -> None:
    """A bar for each plan. Its height follows the digits of its expansions, since few are large."""
    made = run.walk.made[:: 1 + len(run.walk.made) // _MOST_BARS]
    heights = np.zeros(int(chart.width // 2) + 1)
    places = (
        np.array([plan.step - 1 for plan in made], int) * (len(heights) - 1) // max(steps - 1, 1)
    )
    shares = np.log1p([plan.expanded for plan in made]) / np.log1p(run.scene.world.size)
    np.maximum.at(heights, places.clip(max=len(heights) - 1), shares.clip(max=1) * chart.height)
    for place in np.flatnonzero(heights).tolist():
        height = heights.item(place)
        canvas.box(Box(chart.x + 2 * place - 1, chart.bottom - height, 2, height), colour)


def about_cell(moment: Moment, node: int) -> list[str]:
    lines = []
    if not 0 < moment.stop.known.first_seen.item(node) <= moment.step:
        lines.append("Not seen yet, so taken for free ground")
    elif node in moment.stop.mistakes and node != moment.stop.node:
        lines.append("Changed since the agent saw it")
    if moment.workings and (row := moment.workings.row(node)):
        lines.append(", ".join(values_of(moment.walk, row)))
    return lines
