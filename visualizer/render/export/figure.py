"""What an exported picture is made of: boards, and perhaps a panel and a legend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from visualizer.explain.narration import Story
from visualizer.explain.results import Result
from visualizer.explain.walking.story import figures, tell
from visualizer.render.canvas import Canvas
from visualizer.render.export.fitted_view import FittedView
from visualizer.render.fonts import BODY, TITLE, Fonts, Style
from visualizer.render.geometry import Box
from visualizer.render.legend_keys import SWATCH, Key, draw_key
from visualizer.render.panel import PANEL_WIDTH, Caption, PanelState, draw_panel
from visualizer.render.panes import draw_badge, draw_results
from visualizer.render.puzzle.playing import part_played
from visualizer.render.view import Picture
from visualizer.render.walking.panel import draw_walk_panel
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.walking.moment import Moment
from visualizer.world.numbers import show

HEADER, LEGEND_ROW = 54, 24
_PANEL_HEIGHT, _LEAST_WIDTH = 640, 300
_KEY_GAP, _PAD = 20, 16
_PANE_TITLE = Style(15, "bold")


@dataclass
class FigurePane:
    board: FittedView
    picture: Callable[[int], Picture]
    label: str = ""
    best_cost: float | None = None


class Figure:
    """Lengths are in points. `width` and `height` are the least that it needs."""

    def __init__(
        self, panes: list[FigurePane], columns: int, side: "Side | None", keys: Sequence[Key] = ()
    ) -> None:
        self.panes, self._columns, self._side = panes, columns, side
        self._rows = -(-len(panes) // columns)
        self._header = HEADER if len(panes) > 1 or side else 0
        least = _LEAST_WIDTH if self._header or keys else 0
        self.width = columns * max(least, *(pane.board.crop.width for pane in panes))
        self.height = self._rows * (self._header + max(pane.board.crop.height for pane in panes))
        self._legend = _in_rows(keys, self.width - 2 * _PAD) if keys else []
        self._footer = len(self._legend) * LEGEND_ROW + _PAD if keys else 0
        self.height += self._footer
        if side:
            self.width += PANEL_WIDTH
            self.height = max(self.height, side.height)

    def draw(self, canvas: Canvas, page: Box, step: int, played: float | None = None) -> None:
        canvas.box(page, canvas.theme.ground)
        pictures = [part_played(pane.picture(step), played) for pane in self.panes]
        if self._side:
            page = page._replace(width=page.width - PANEL_WIDTH)
            self._side.draw(canvas, Box(page.right, 0, PANEL_WIDTH, page.height), pictures[0])
            canvas.box(Box(page.right, 0, 1, page.height), canvas.theme.line)
        self._draw_legend(canvas, page.below(page.height - self._footer))
        width, height = page.width / self._columns, (page.height - self._footer) / self._rows
        for number, (pane, picture) in enumerate(zip(self.panes, pictures, strict=True)):
            row, column = divmod(number, self._columns)
            box = Box(column * width, row * height, width, height)
            pane.board.draw(canvas, box.below(self._header), picture)
            if self._header and (shown := picture.snapshot or picture.walk):
                _draw_header(canvas, box, number if len(self.panes) > 1 else None, pane, shown)
            if row:
                canvas.box(box._replace(height=1), canvas.theme.line)
            if column:
                canvas.box(box._replace(width=1), canvas.theme.line)

    def _draw_legend(self, canvas: Canvas, box: Box) -> None:
        for number, row in enumerate(self._legend):
            x = box.centre[0] - (sum(width for _, width in row) - _KEY_GAP) / 2
            for key, width in row:
                draw_key(canvas, (x, box.y + 6 + (number + 0.5) * LEGEND_ROW), key)
                x += width


@dataclass
class Side:
    """What comes with the lists: one search's panel, or the results of several."""

    results: list[Result]

    @property
    def height(self) -> float:
        return 220 + 100 * len(self.results) if self.results else _PANEL_HEIGHT

    def draw(self, canvas: Canvas, box: Box, picture: Picture) -> None:
        canvas.box(box, canvas.theme.paper)
        if self.results:
            inner = box.inset(20, 12)
            canvas.text("Final results", (inner.x, inner.y + 14), TITLE, canvas.theme.ink)
            draw_results(canvas, inner.below(34), self.results, picture.scene.settings.words)
        elif picture.walk:
            draw_walk_panel(canvas, box, picture.walk, Caption(*tell(picture.walk)), PanelState())
        elif snapshot := picture.snapshot:
            caption = Caption.of(Story(snapshot.history, snapshot.step))
            draw_panel(canvas, box, snapshot, caption, PanelState())


def _in_rows(keys: Sequence[Key], room: float) -> list[list[tuple[Key, float]]]:
    """The keys with their widths, wrapped like words."""
    fonts = Fonts(2)
    rows: list[list[tuple[Key, float]]] = [[]]
    for key in keys:
        width = SWATCH + fonts.width(key.text, BODY) + _KEY_GAP
        if rows[-1] and sum(used for _, used in rows[-1]) + width - _KEY_GAP > room:
            rows.append([])
        rows[-1].append((key, width))
    return rows


def _draw_header(
    canvas: Canvas, box: Box, number: int | None, pane: FigurePane, snapshot: Snapshot | Moment
) -> None:
    theme, fonts, label = canvas.theme, canvas.fonts, pane.label
    canvas.box(box._replace(height=HEADER), theme.paper)
    canvas.box(Box(box.x, box.y + HEADER - 1, box.width, 1), theme.line)
    x = box.x + _PAD
    if number is not None:
        draw_badge(canvas, x, box.y + 18, number)
        x += 26
    room = box.right - x - 8
    style = _PANE_TITLE
    while fonts.width(label, style) > room and style.size > 11:
        style = style._replace(size=style.size - 1)
    canvas.text(fonts.shortened(label, style, room), (x, box.y + 18), style, theme.ink)
    figures = fonts.shortened(_figures(snapshot, pane.best_cost), BODY, room)
    canvas.text(figures, (x, box.y + 38), BODY, theme.ink if snapshot.is_last else theme.muted)


def _figures(snapshot: Snapshot | Moment, best_cost: float | None) -> str:
    if isinstance(snapshot, Moment):
        ending = f"{snapshot.walk.status} · " * (snapshot.is_last and snapshot.walk.cost is None)
        return f"{ending}walked {show(snapshot.spent)} · {figures(snapshot)}"
    trace = snapshot.trace
    if not snapshot.is_last:
        state = trace.words("{:,} in the opened list", snapshot.opened_count)
    else:
        state = trace.status if trace.cost is None else f"cost {show(trace.cost)}"
        state += "" if best_cost is None else f"  ·  the best path costs {show(best_cost)}"
    return f"{snapshot.expanded:,} expanded  ·  {state}"
