"""What the State view shows at one moment: a large card, small ones, and words among them."""

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, STRONG
from visualizer.render.geometry import Box
from visualizer.render.puzzle.cards import Card
from visualizer.render.theme import Colour
from visualizer.world.arrays import Ints

_HEAD = 28
_LEAST_STACKED = 290  # points of height for a large card above small ones


class StatePage:
    large: Card

    def __init__(self, area: Box) -> None:
        self.cards: list[Card] = []
        inner = area.inset(min(16, area.width / 30), min(10, area.height / 50))
        self.head, self.body = inner._replace(height=_HEAD), inner.below(_HEAD + 2)
        self.is_low = (
            area.height < min(_LEAST_STACKED, area.width) or area.width > 1.75 * area.height
        )

    def draw(self, canvas: Canvas, marked: int | None) -> None:
        self.draw_between(canvas)
        for card in self.large, *self.cards:
            card.draw(canvas, card.node == marked and not card.is_large)

    def underline(self, canvas: Canvas, best_path: Ints) -> None:
        for card in self.large, *self.cards:
            if card.node in best_path:
                bar = Box(card.box.x + 10, card.box.bottom - 2, card.box.width - 20, 5)
                canvas.box(bar, canvas.theme.start, 2)

    def parents(self) -> list[int]:
        """For each small card, the state that it is shown to come from."""
        return [self.large.node] * len(self.cards)

    def draw_between(self, canvas: Canvas) -> None:
        """All but the cards."""

    def draw_heading(self, canvas: Canvas, title: str, rest: str, colour: Colour) -> None:
        fonts, (x, y) = canvas.fonts, self.head.centre
        title = fonts.shortened(title, STRONG, self.head.width)
        used = fonts.width(title, STRONG) + 8 * bool(rest)
        if used + fonts.width(rest, BODY) > self.head.width:  # the words after a colon say most
            rest = rest.split(": ", 1)[-1]
        rest = fonts.shortened(rest, BODY, self.head.width - used) if rest else ""
        x -= (used + fonts.width(rest, BODY)) / 2
        canvas.text(title, (x, y), STRONG, colour)
        if len(rest) > 1:
            canvas.text(rest, (x + used, y), BODY, canvas.theme.muted)

    def split(self, beside: bool, share: float, gap: float) -> tuple[Box, Box]:
        """Room for the large card, and for the small ones."""
        body = self.body
        if beside:
            width = body.width * share
            rest = Box(body.x + width + gap, body.y, body.width - width - gap, body.height)
            return body._replace(width=width), rest
        return body._replace(height=body.height * share), body.below(body.height * share + gap)
