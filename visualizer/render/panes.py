"""Two to four boards side by side, and the table of their results."""

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, SMALL, STRONG
from visualizer.render.geometry import Box
from visualizer.render.theme import Colour, Theme, mix
from visualizer.teach.results import Result, show_excess
from visualizer.world.numbers import show

PANE_HEADER = 32
_GAP = 2


def split(area: Box, count: int, aspect: float) -> list[Box]:
    """Equal panes, in whichever arrangement shows a world of that width-to-height largest."""

    def size(columns: int) -> tuple[float, float]:
        rows = -(-count // columns)
        return (area.width - _GAP * (columns - 1)) // columns, (
            area.height - _GAP * (rows - 1)
        ) // rows

    def shown(columns: int) -> float:
        return min(size(columns)[0] / aspect, size(columns)[1] - PANE_HEADER)

    columns = max([1, 2] if count < 4 else [2], key=shown) if count > 1 else 1
    width, height = size(columns)
    return [
        Box(
            area.x + pane % columns * (width + _GAP),
            area.y + pane // columns * (height + _GAP),
            width,
            height,
        )
        for pane in range(count)
    ]


def pane_colour(theme: Theme, pane: int) -> Colour:
    return (theme.accent, theme.opened_edge, theme.start, theme.path)[pane % 4]


def draw_badge(canvas: Canvas, x: float, y: float, pane: int) -> None:
    canvas.disc((x + 9, y), 9, pane_colour(canvas.theme, pane))
    canvas.text(str(pane + 1), (x + 9, y), HEADING, canvas.theme.on_colour, "centre")


def draw_results(canvas: Canvas, box: Box, results: list[Result]) -> None:
    """A row of bars for each measure, a bar for each pane."""
    theme = canvas.theme
    measures: list[tuple[str, list[tuple[float | None, str]]]] = [
        ("COST", [(r.cost, r.status if r.cost is None else show(r.cost)) for r in results]),
        (
            "EXCESS OVER THE BEST",
            [(r.excess, show_excess(r.excess) or "–") for r in results],
        ),
        ("EXPANDED", [(r.expanded, f"{r.expanded:,}") for r in results]),
        ("LARGEST OPENED LIST", [(r.largest_opened, f"{r.largest_opened:,}") for r in results]),
        ("TIME", [(r.seconds, f"{r.seconds * 1000:,.1f} ms") for r in results]),
    ]
    pitch = min((box.height - 22 * len(measures)) / (len(results) * (len(measures) + 1.3)), 22)
    y = box.y
    for pane, result in enumerate(results):
        middle, name = (
            y + pitch * 0.65,
            canvas.fonts.shortened(result.label, STRONG, box.width - 26),
        )
        canvas.box(Box(box.x, middle - 5, 10, 10), pane_colour(theme, pane), 3)
        canvas.text(name, (box.x + 18, middle), STRONG, theme.ink)
        y += pitch * 1.3
    for title, values in measures:
        canvas.text(title, (box.x, y + 14), HEADING, theme.muted)
        y += 22
        longest = max(value or 0 for value, _ in values)
        for pane, (value, text) in enumerate(values):
            middle, thick = y + pitch / 2, min(pitch - 4, 10)
            canvas.text(str(pane + 1), (box.x, middle), SMALL, theme.muted)
            track = Box(box.x + 18, middle - thick / 2, box.width - 112, thick)
            canvas.box(track, mix(theme.paper, theme.line, 0.45))
            if value and value > 0:
                canvas.box(
                    track._replace(width=max(track.width * min(value / longest, 1), 2)),
                    pane_colour(theme, pane),
                )
            canvas.text(text, (box.right, middle), NUMBER, theme.ink, "right")
            y += pitch
