"""The menus along the top."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from visualizer.app.actions.classroom import Classroom
from visualizer.app.actions.storage.exports import Exports
from visualizer.app.context import Context
from visualizer.app.screen.menus import map_menus, search_menus
from visualizer.app.screen.menus.conventions_menu import conventions, course_name
from visualizer.app.screen.walk_controls import sight_menu
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.menu import Column, Menu
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import LABEL, TITLE
from visualizer.render.geometry import Box
from visualizer.search.registry import ALGORITHMS, WALKERS
from visualizer.search.starting import settings_used
from visualizer.world.estimating.heuristics import choose


class _Entry(NamedTuple):
    text: str
    width: float
    tip: str
    menu: Callable[[], list[Column]] | None = None
    action: Action | None = None
    selected: bool = False
    enabled: bool = True


class TopBar:
    def __init__(
        self,
        context: Context,
        maps: map_menus.MapsMenu,
        classroom: Classroom,
        exports: Exports,
        show_help: Action,
    ) -> None:
        self._context, self._maps, self._classroom = context, maps, classroom
        self._exports, self._show_help = exports, show_help

    def draw(self, canvas: Canvas, box: Box) -> list[Control]:
        theme, roomy = canvas.theme, box.width >= 1270
        canvas.box(box, theme.paper)
        canvas.box(Box(0, box.bottom - 1, box.width, 1), theme.line)
        if roomy:
            canvas.text("Searchscope", (16, 26), TITLE, theme.ink)
        gap, margin = (6, 16) if roomy else (4, 8)
        file = _Entry("File", 60, "New, open and save", self._maps.file)
        left, right = [file, *self._search_entries()], self._other_entries(roomy)
        left_x = 136 if roomy else margin
        right_x = box.right - margin + gap - sum(entry.width + gap for entry in right)
        # The last and the algorithm's give way, if they must.
        for place, least in (-1, 120), (1, 120):
            excess = left_x + sum(entry.width + gap for entry in left) - right_x
            entry = left[place]
            if excess > 0 and entry.width > least:
                text, width = entry.text.removeprefix("Course: "), max(entry.width - excess, least)
                left[place] = entry._replace(text=text, width=width)
        controls = []
        for x, entries in (left_x, left), (right_x, right):
            for entry in entries:
                controls.append(self._control(canvas, entry, Box(x, 10, entry.width, 32)))
                x += entry.width + gap
        return controls

    def _control(self, canvas: Canvas, entry: _Entry, box: Box) -> Control:
        if entry.action:
            return Control(
                box, entry.text, entry.action, "button", entry.selected, entry.enabled, entry.tip
            )
        text = canvas.fonts.shortened(entry.text, LABEL, box.width - 35)
        show = partial(self._open, box, entry)
        return Control(box, text, show, "wide", False, entry.enabled, entry.tip, icon="menu")

    def _open(self, anchor: Box, entry: _Entry) -> None:
        assert entry.menu is not None
        self._maps.look_for_drafts()
        self._context.popups.open(Menu(anchor, entry.menu))

    def _search_entries(self) -> list[_Entry]:
        """Those that apply to the active pane's search."""
        context, panes = self._context, self._context.session.panes
        scene, settings = panes.scene, panes.settings
        world, title, uses_h = scene.world, Path(settings.algorithm).name, not panes.run.is_log
        if algorithm := ALGORITHMS.get(settings.algorithm) or WALKERS.get(settings.algorithm):
            title = f"{algorithm.key}  {algorithm.title}".strip()
            is_shaded = context.board.overlay in ("h", "overestimates")
            uses_h = is_shaded or "heuristic" in settings_used(scene)
        menu = partial(search_menus.algorithms, context)
        entries = [_Entry(title, 180, "The algorithm (1 to 0, or A for the next)", menu)]
        if settings.is_walk:
            menu = partial(sight_menu, context)
            entries.append(_Entry(f"Sight: {settings.sight}", 134, "How far the agent sees", menu))
        elif uses_h:
            searched = panes.run.searched
            used = choose(settings.heuristic, searched.world, searched.targets, settings.moves).name
            h = search_menus.heuristic_name(used, world)
            if panes.run.files and not (world.needs_targets or world.guesses() or panes.run.trace):
                h = "…"  # only running a user's problem shows which it has
            menu = partial(search_menus.heuristics, context)
            entries.append(_Entry(f"h: {'its own' if h == 'h' else h}", 134, "The heuristic", menu))
        if "moves" in world.settings_used(settings.moves):
            menu = partial(search_menus.moves, context)
            entries.append(_Entry(f"{settings.moves} moves", 94, "With or without diagonals", menu))
        course, tip = settings.course, "The course, repeats, ties, child order and more"
        text, width = (f"Course: {course_name(course)}", 152) if course else ("Conventions", 120)
        return [*entries, _Entry(text, width, tip, partial(conventions, context))]

    def _other_entries(self, roomy: bool) -> list[_Entry]:
        session, panes = self._context.session, self._context.session.panes
        learn = partial(map_menus.learn, self._context, self._classroom)
        export = partial(map_menus.export, self._context, self._exports)
        compare = _Entry("Compare", 76, "Two to four searches side by side")
        quiz = _Entry(
            "Quiz",
            48,
            "Choose the next node yourself, from this step on (Q)",
            enabled=session.can_quiz,
        )
        is_asking = session.quiz is not None and not session.tells_outcome
        what = "It would show the answers" if is_asking else "Animations, figures, tables and maps"
        return [
            _Entry("Maps", 74, "Examples, puzzles, mazes and edits", self._maps.columns),
            compare._replace(action=panes.toggle_comparison, selected=panes.comparing),
            quiz._replace(action=session.toggle_quiz, selected=session.quiz is not None),
            _Entry("Learn", 75, "Check a trace or your code; find a counterexample", learn),
            _Entry("Export", 80, what, export, enabled=not is_asking),
            _Entry(
                "Help" if roomy else "?",
                48 if roomy else 32,
                "Mouse and keys (? or F1)",
                action=self._show_help,
            ),
        ]
