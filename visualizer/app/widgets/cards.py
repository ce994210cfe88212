"""Things that float above the rest."""

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, SMALL, STRONG, Style
from visualizer.render.geometry import Box, Point
from visualizer.render.theme import Colour, mix

_WIDEST = 330


def draw_card(canvas: Canvas, box: Box, edge: Colour | None = None) -> None:
    theme = canvas.theme
    canvas.box(box, theme.paper, 9, edge or mix(theme.line, theme.muted, 0.4), 1.2)


def draw_tip(
    canvas: Canvas, window: Box, at: Point, text: str, title: str = "", foot: str = ""
) -> None:
    """A small card beside a point, kept inside the window."""
    theme = canvas.theme
    lines: list[tuple[str, Style, Colour]] = [
        (line, style, colour)
        for part, style, colour in (
            (title, STRONG, theme.ink),
            (text, BODY, theme.ink),
            (foot, SMALL, theme.muted),
        )
        if part
        for line in canvas.fonts.wrapped(part, style, _WIDEST)[:8]
    ]
    width = max(canvas.fonts.width(line, style) for line, style, _ in lines) + 20
    height = 18 * len(lines) + 12
    x = at[0] + 16 if at[0] + 16 + width < window.right - 4 else max(at[0] - 10 - width, 4)
    y = at[1] + 20 if at[1] + 20 + height < window.bottom - 4 else at[1] - 14 - height
    draw_card(canvas, Box(x, y, width, height))
    for number, (line, style, colour) in enumerate(lines):
        canvas.text(line, (x + 10, y + 15 + 18 * number), style, colour)
