"""The tools, the views and the legend, down the left side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from visualizer.app.actions.editing.puzzle_start import PuzzleStart
from visualizer.app.actions.editing.tools import KEYS, Tools
from visualizer.app.actions.kinds import Tool
from visualizer.app.context import Context
from visualizer.app.model.storage.preferences import TEXT_SIZES, Preferences
from visualizer.app.screen.menus.brush_menu import brush_button, terrain_costs
from visualizer.app.screen.regions import largest_scale
from visualizer.app.widgets.control import Control
from visualizer.app.widgets.menu import Choice, Column, Heading, Item, Menu, MenuRow
from visualizer.render import overlay
from visualizer.render.canvases.pixels import PixelCanvas
from visualizer.render.fonts import HEADING
from visualizer.render.geometry import Box
from visualizer.render.kinds import overlays_of, view_obstacle, views_of
from visualizer.render.legend_keys import draw_key
from visualizer.render.view import ViewName

_VIEWS: dict[ViewName, str] = {
    "grid": "The map as cells",
    "graph": "The map as nodes and edges",
    "state": "The selected state with its children, and at the end the solution",
    "tree": "The search tree as it grows",
}


class Rail:
    def __init__(
        self, context: Context, tools: Tools, start: PuzzleStart, preferences: Preferences
    ) -> None:
        self._start = start
        self._context, self._tools, self._preferences = context, tools, preferences

    def draw(self, canvas: PixelCanvas, box: Box) -> list[Control]:
        context, tools, theme, board = self._context, self._tools, canvas.theme, self._context.board
        keys = board.legend(theme)
        rows = [tool for tool in KEYS if tool in tools.handling.tools and tool != "add target"]
        views = views_of(scene := context.session.panes.scene)
        setters = self._start_setters()
        buttons = len(setters) + len(rows) + tools.handling.has_edge_directions + len(views) + 1
        # Room is kept for six keys, so that the buttons seldom change size.
        pitch = min((box.height - 84 - 20 * max(len(keys), 6)) // buttons, 38)
        pitch = max(pitch, 25)
        y = box.y + 4

        def heading(text: str) -> None:
            nonlocal y
            tall = 28 if pitch > 30 else 21
            canvas.text(text, (16, y + tall - 11), HEADING, theme.muted)
            y += tall

        def place() -> Box:
            nonlocal y
            y += pitch
            return Box(16, y - pitch, 108, pitch - (6 if pitch > 30 else 2))

        if tools.handling.tools:
            heading("DRAW")
        controls = []
        if tools.handling.has_walls:  # beside the heading, so that it takes no row
            beside = Box(54, y - 20, 70, 18)
            controls.append(brush_button(tools, context.popups, beside))
        controls += [self._tool(tool, place()) for tool in rows]
        if "add target" in tools.handling.tools:  # it shares the last row with the Target tool
            row = controls[-1].box
            controls[-1] = self._tool("target", row._replace(width=row.width - 29))
            plus = self._tool("add target", row._replace(x=row.right - 26, width=26))
            controls.append(replace(plus, kind="button", key=""))
        if tools.handling.has_edge_directions:
            text, tip = (
                "One-way →" if tools.one_way else "Two-way ↔",
                "The kind of edge that a drag draws",
            )
            controls.append(
                Control(
                    place(),
                    text,
                    tools.flip_direction,
                    "wide",
                    enabled=not tools.obstacle("wall"),
                    tip=tip,
                )
            )
        if setters:
            heading("START")
        controls += [setter(place()) for setter in setters]
        heading("VIEW")
        for name in views:
            obstacle, tip = view_obstacle(scene, name), _VIEWS[name]
            action, chosen = partial(board.choose_view, name), name == board.view_name
            controls.append(
                Control(
                    place(),
                    name.capitalize(),
                    action,
                    "wide",
                    chosen,
                    not obstacle,
                    obstacle or tip,
                )
            )
        at = place()
        width, height = (round(side / canvas.density) for side in canvas.surface.size)
        menu = Menu(at, partial(self._display, (width, height)))
        controls.append(
            Control(
                at,
                "Display",
                partial(context.popups.open, menu),
                "wide",
                icon="menu",
                tip="Shading, theme, text size and presenting",
            )
        )
        heading("LEGEND")
        spacing = min((box.bottom - y - 2) / len(keys), 25)
        for place_in_list, key in enumerate(keys):
            draw_key(canvas, (16, y + (place_in_list + 0.45) * spacing), key)
        return controls

    def _start_setters(self) -> list[Callable[[Box], Control]]:
        start, is_free = self._start, not self._context.session.quiz
        offers = [
            (
                start.is_editable,
                "Edit",
                start.show,
                "Go to step 1, where a click changes the start",
            ),
            (bool(start.puzzle), "Type…", start.ask_text, "Type or paste the start"),
            (start.can_shuffle, "Shuffle…", start.ask_shuffle, "A start so many moves deep (R)"),
            (start.can_clear, "Clear", start.clear, "Empty every cell"),
        ]
        return [
            partial(
                Control,
                text=text,
                action=action,
                kind="wide",
                selected=action == start.show and start.is_shown,
                enabled=is_free,
                tip=tip if is_free else "The start stays as it is during a quiz",
            )
            for applies, text, action, tip in offers
            if applies
        ]

    def _tool(self, tool: Tool, box: Box) -> Control:
        tools = self._tools
        text, tip = map(self._context.session.panes.settings.words, tools.handling.tools[tool])
        action, obstacle = partial(tools.choose, tool), tools.obstacle(tool)
        if tool == tools.tool == "terrain" and tools.handling.has_terrain_costs:
            text = f"Cost {tools.terrain_cost:.4g}"
            costs = partial(terrain_costs, tools, self._context.popups)
            action = partial(self._context.popups.open, Menu(box, costs))
        return Control(
            box,
            text,
            action,
            "wide",
            tool == tools.tool,
            not obstacle,
            obstacle or f"{tip} ({KEYS[tool]})",
            KEYS[tool],
        )

    def _display(self, window: tuple[int, int]) -> list[Column]:
        board, chosen = self._context.board, self._preferences

        def size(value: float | None) -> Item:
            fits = value is None or value <= largest_scale(window)
            tip = "" if fits else "The window is too small for this size"
            action = partial(chosen.choose, chosen.dark, value)
            return Item(
                f"{value:.0%}" if value else "Auto",
                action,
                chosen=value == chosen.text_size,
                enabled=fits,
                tip=tip,
            )

        themes = [
            Item(text, partial(chosen.choose, dark, chosen.text_size), chosen=dark == chosen.dark)
            for text, dark in (("Light", False), ("Dark", True))
        ]
        sizes = [size(value) for value in (None, *TEXT_SIZES)]
        words = self._context.session.panes.settings.words
        offered = overlays_of(self._context.session.panes.scene, board.view_name)
        titles = [(name, overlay.TITLES[name]) for name in offered]
        rows: list[MenuRow] = [Heading("Shading")] if titles else []
        for name, title in [(None, "None"), *titles] if titles else []:
            rows.append(
                Item(
                    words(title),
                    partial(setattr, board, "overlay", name),
                    chosen=name == board.overlay,
                )
            )
        return [
            Column(
                340,
                [
                    *rows,
                    Choice("Theme", themes),
                    Choice("Text size", sizes[:4]),
                    Choice("", sizes[4:]),
                    Item(
                        f"{'Show' if chosen.hides_panel else 'Hide'} the panel",
                        chosen.toggle_panel,
                        "P",
                    ),
                    Item("Present", self._context.session.toggle_presenting, "F5"),
                ],
            )
        ]
