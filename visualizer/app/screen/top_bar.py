"""The menus along the top."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from visualizer.app.actions.classroom import Classroom
from visualizer.app.actions.exports import Exports
from visualizer.app.actions.files import Files
from visualizer.app.actions.making import Maker
from visualizer.app.desk import Desk
from visualizer.app.screen import map_menus, search_menus
from visualizer.app.widgets.control import Action, Control
from visualizer.app.widgets.menu import Column, Menu
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import LABEL, Style
from visualizer.render.geometry import Box
from visualizer.search.registry import ALGORITHMS
from visualizer.world.grid import Grid

_NAME = Style(17, "bold")


class TopBar:
    def __init__(
        self, desk: Desk, files: Files, maker: Maker, exports: Exports, show_help: Action
    ) -> None:
        self._desk, self._files, self._maker, self._exports = desk, files, maker, exports
        self._classroom, self._show_help = Classroom(desk, files), show_help

    def draw(self, canvas: Canvas, box: Box) -> list[Control]:
        desk, theme, session = self._desk, canvas.theme, self._desk.session
        canvas.box(box, theme.paper)
        canvas.box(Box(0, box.bottom - 1, box.width, 1), theme.line)
        roomy = box.width >= 1240
        if roomy:
            canvas.text("Searchscope", (16, 26), _NAME, theme.ink)
        x, gap, slack = (144.0, 8, 8) if roomy else (12.0, 5, 0)

        def place(width: float) -> Box:
            nonlocal x
            x += width + slack + gap
            return Box(x - width - slack - gap, 10, width + slack, 32)

        def menu(
            text: str,
            width: float,
            columns: Callable[[], list[Column]],
            tip: str,
            enabled: bool = True,
        ) -> Control:
            at = place(width)
            text = canvas.fonts.shortened(text, LABEL, at.width - 34)
            return Control(
                at,
                text,
                lambda: desk.popups.open(Menu(at, columns)),
                "wide",
                enabled=enabled,
                tip=tip,
                icon="menu",
            )

        panes = session.panes
        settings, trace = panes.settings, panes.run.trace
        algorithm, on_grid = ALGORITHMS.get(settings.algorithm), isinstance(panes.scene.world, Grid)
        title = (
            f"{algorithm.key}  {algorithm.title}".strip()
            if algorithm
            else Path(settings.algorithm).name
        )
        uses_h = (
            algorithm is None
            or "heuristic" in algorithm.uses
            or desk.board.overlay in ("h", "overestimates")
        )
        heuristic = trace.problem.heuristic if trace else settings.heuristic or "default"
        h = search_menus.heuristic_name(heuristic, not on_grid) if uses_h else "not used"
        controls = [
            menu(
                title,
                178,
                partial(search_menus.algorithms, desk),
                "The algorithm (1 to 0, or A for the next)",
            ),
            menu(f"h: {h}", 130, partial(search_menus.heuristics, desk), "The heuristic", uses_h),
            menu(
                f"{settings.moves} moves" if on_grid else "Edges",
                96,
                partial(search_menus.moves, desk),
                "With or without diagonals",
                on_grid,
            ),
            menu(
                "Conventions",
                122,
                partial(search_menus.conventions, desk),
                "Ties, goal test, child order, weight and more",
            ),
        ]
        widths = 76, 82, 78, 82, 54
        x = box.right - (16 if roomy else 12) - sum(width + slack + gap for width in widths) + gap
        at = place(widths[0])
        return [
            *controls,
            Control(
                at,
                "Maps",
                partial(self._open_maps, at),
                "wide",
                icon="menu",
                tip="Examples, mazes, open and save",
            ),
            Control(
                place(widths[1]),
                "Compare",
                panes.toggle_comparison,
                selected=panes.comparing,
                tip="Two to four searches side by side",
            ),
            menu(
                "Learn",
                widths[2],
                partial(map_menus.learn, desk, self._classroom),
                "Quiz, hand trace, your own code, counterexamples",
            ),
            menu(
                "Export",
                widths[3],
                partial(map_menus.export, desk, self._exports),
                "Animations, figures, tables and maps",
            ),
            Control(place(widths[4]), "Help", self._show_help, tip="Mouse and keys (? or F1)"),
        ]

    def _open_maps(self, anchor: Box) -> None:
        desk, files = self._desk, self._files
        drafts = files.drafts.waiting(desk.session.document.origin)
        desk.popups.open(
            Menu(anchor, partial(map_menus.maps, desk, files, self._maker, drafts, files.ask_draft))
        )
