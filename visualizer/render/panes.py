"""Two to four boards side by side, and the table of their results."""

import math

from visualizer.explain.results import Result, show_branching, show_excess
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import HEADING, NUMBER, SMALL, STRONG
from visualizer.render.geometry import Box
from visualizer.render.theme import Colour, Theme, mix
from visualizer.render.view import Picture
from visualizer.world.arrays import Ints
from visualizer.world.numbers import decimals_apart, show
from visualizer.world.words import Words

PANE_HEADER = 32
_WORTH_SHOWING = 0.001  # seconds of preparation


def arrange(count: int, room: Box, aspect: float, header: float) -> tuple[int, Box]:
    """The columns that show a world of that width-to-height largest, and one board's room."""

    def share(columns: int) -> Box:
        return Box(0, 0, room.width / columns, room.height / math.ceil(count / columns) - header)

    def merit(columns: int) -> float:
        _, _, width, height = share(columns)
        return min(width / aspect, height) * (0.75 if count % columns else 1)  # a gap looks bad

    columns = max(range(1, count + 1), key=merit)
    return columns, share(columns)


def split(area: Box, count: int, aspect: float) -> list[Box]:
    """Equal panes, each with room for its header."""
    columns, room = arrange(count, area, aspect, PANE_HEADER)
    width, height = room.width // 1, (room.height + PANE_HEADER) // 1
    places = (divmod(pane, columns) for pane in range(count))
    return [Box(area.x + c * width, area.y + r * height, width, height) for r, c in places]


def pane_colour(theme: Theme, pane: int) -> Colour:
    return (theme.accent, theme.opened_edge, theme.start, theme.path)[pane % 4]


def laid_over(
    theme: Theme, picture: Picture, width: float
) -> list[tuple[Ints, tuple[Colour, float]]]:
    """Each pane's path with its colour and width. Each is thinner than the last, so all show."""
    count = len(picture.paths)
    return [
        (path, (pane_colour(theme, pane), width * (1 + 1.3 * (count - 1 - pane))))
        for pane, path in enumerate(picture.paths)
    ]


def draw_badge(canvas: Canvas, x: float, y: float, pane: int) -> None:
    canvas.disc((x + 9, y), 9, pane_colour(canvas.theme, pane))
    canvas.text(str(pane + 1), (x + 9, y), HEADING, canvas.theme.on_colour, "centre")


_Measure = tuple[str, list[tuple[float | None, str]]]  # a title; each pane's value and its text


def _measures(results: list[Result], words: Words, height: float) -> list[_Measure]:
    decimals = decimals_apart(result.cost or 0 for result in results)
    measures: list[_Measure] = [
        (
            "COST",
            [(r.cost, r.status if r.cost is None else show(r.cost, decimals)) for r in results],
        ),
        (
            "EXCESS OVER THE BEST",
            [(r.excess, show_excess(r.excess) or "–") for r in results],
        ),
        ("EXPANDED", [(r.expanded, f"{r.expanded:,}") for r in results]),
        (
            "LARGEST " + words("opened list").upper(),
            [(r.largest_opened, f"{r.largest_opened:,}") for r in results],
        ),
        ("TIME", [(r.seconds, _milliseconds(r.seconds)) for r in results]),
    ]
    if any(result.plans for result in results):
        measures.insert(2, ("PLANS", [(r.plans, f"{r.plans or 1:,}") for r in results]))
    if any(result.preparation_seconds >= _WORTH_SHOWING for result in results):
        before = [result.preparation_seconds for result in results]
        measures.append(("PREPARATION, ONCE A MAP", [(s, _milliseconds(s)) for s in before]))
    factors = [result.branching_factor for result in results]
    # It is the first to give way, since a bar needs a line of text's height.
    tightest = 21 * len(results) + (len(measures) + 1) * (22 + 13.6 * math.ceil(len(results) / 2))
    if any(factors) and height >= tightest:
        texts = (text or "–" for text in show_branching(results))
        measures.insert(3, ("EFFECTIVE BRANCHING, b*", list(zip(factors, texts, strict=True))))
    return measures


def draw_results(canvas: Canvas, box: Box, results: list[Result], words: Words) -> None:
    """A row of bars for each measure, a bar for each pane that got to its end."""
    theme, measures = canvas.theme, _measures(results, words, box.height)
    headings = 22 * len(measures)
    across = 1 if box.height >= headings + (21 + 13.6 * len(measures)) * len(results) else 2
    rows = math.ceil(len(results) / across)
    pitch = min((box.height - headings - 21 * len(results)) / (rows * len(measures)), 22)
    pitch = max(pitch, NUMBER.size)
    width, y = (box.width + 14) / across - 14, box.y
    for pane, result in enumerate(results):
        draw_badge(canvas, box.x - 2, y + 10, pane)
        aside = "" if result.is_finished else f"{result.status}: not ranked"
        if aside:
            canvas.text(aside, (box.right, y + 10), SMALL, theme.muted, "right")
        room = box.width - 30 - canvas.fonts.width(aside, SMALL)
        name = canvas.fonts.shortened(result.label, STRONG, room)
        canvas.text(name, (box.x + 22, y + 10), STRONG, theme.ink)
        y += 21
    for title, values in measures:
        canvas.text(title, (box.x, y + 14), HEADING, theme.muted)
        ranked = [
            (v or 0) if r.is_finished else None for r, (v, _) in zip(results, values, strict=True)
        ]
        longest = max(value or 0 for value in ranked)
        for pane, (value, (_, text)) in enumerate(zip(ranked, values, strict=True)):
            row, column = divmod(pane, across)
            place = Box(box.x + column * (width + 14), y + 22 + row * pitch, width, pitch)
            share = None if value is None else max(value, 0) / (longest or 1)
            _draw_bar(canvas, place, pane, share, text)
        y += 22 + rows * pitch


def _draw_bar(canvas: Canvas, box: Box, pane: int, share: float | None, text: str) -> None:
    theme, middle, thick = canvas.theme, box.centre[1], min(box.height - 4, 10)
    canvas.text(str(pane + 1), (box.x, middle), SMALL, theme.muted)
    track = Box(box.x + 14, middle - thick / 2, box.width - 102, thick)
    if share is None:
        canvas.text(text, (box.right, middle), NUMBER, theme.muted, "right")
        return
    canvas.box(track, mix(theme.paper, theme.line, 0.45))
    if share > 0:
        canvas.box(track._replace(width=max(track.width * share, 2)), pane_colour(theme, pane))
    canvas.text(text, (box.right, middle), NUMBER, theme.ink, "right")


def _milliseconds(seconds: float | None) -> str:
    return "–" if seconds is None else f"{seconds * 1000:,.1f} ms"
