"""The solution: the states along the path, with the action between each two."""

from itertools import pairwise

from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Style
from visualizer.render.geometry import Box, around
from visualizer.render.puzzle.cards import Card, Slots, large_box
from visualizer.render.puzzle.drawing import write
from visualizer.render.puzzle.family import full_name
from visualizer.render.puzzle.page import StatePage
from visualizer.render.puzzle.portraits import Portraits
from visualizer.search.record.snapshot import State
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Ints
from visualizer.world.numbers import counted, show

_ACTION = Style(10.5, "medium")
_MOST_SHOWN = 40


class FilmPage(StatePage):
    def __init__(
        self, area: Box, portraits: Portraits, trace: Trace, route: Ints, move: int | None
    ) -> None:
        """The large card has the state after that move. Without one, the film is at rest."""
        super().__init__(area)
        self._portraits, self._trace, self._route = portraits, trace, route
        last = len(self._route) - 1
        self._move = now = last if move is None else min(move, last)
        beside = self.is_low
        share = 0.36 if beside else 0.5 if portraits.start.is_dense or last < 12 else 0.4
        near, room = self.split(beside, share, 12)
        self.large = self._large_card(large_box(near, portraits.aspect))

        longest = max((len(self._action(n)) for n in range(1, min(last, 12) + 1)), default=0)
        self._gap = gap = 34 if longest <= 5 else 50 if longest <= 14 else 62
        room = Box(room.x + gap, room.y, room.width - gap, room.height)  # a row begins with a move
        least = 52 if portraits.start.is_dense else 36
        slots = Slots(portraits.aspect, 6, 8, gap, 8, 0, least, most=110)
        most = min(slots.capacity(room), _MOST_SHOWN)
        boxes = slots.arrange(min(most, last + 1), room._replace(x=room.x - gap / 4))
        self._shown = list(zip(self._moves_shown(most, move is None), boxes, strict=False))
        self.cards = [
            Card(
                box,
                self._route.item(shown),
                portraits.of(self._route.item(shown), self._before(shown)),
                State.CLOSED if shown <= now else State.UNSEEN,
                is_selected=shown == now,
            )
            for shown, box in self._shown
            if shown is not None
        ]

    def _moves_shown(self, most: int, is_still: bool) -> list[int | None]:
        """All; or the page that is playing; or both ends, with None for what lies between."""
        count = len(self._route)
        if count <= most or not is_still or most < 3:
            first = self._move // most * most
            return list(range(first, min(first + most, count)))
        return [*range(most // 2), None, *range(count - (most - 1) // 2, count)]

    def parents(self) -> list[int]:
        return [self._route.item(max(m - 1, 0)) for m, _ in self._shown if m is not None]

    def _before(self, move: int) -> int | None:
        return self._route.item(move - 1) if move else None

    def _action(self, move: int) -> str:
        moves = self._portraits.actions(self._route.item(move - 1))
        return moves.get(self._route.item(move), (0, ""))[1]

    def _large_card(self, box: Box) -> Card:
        portraits, move, node = self._portraits, self._move, self._route.item(self._move)
        puzzle = portraits.puzzle
        route = puzzle.places(self._route[: move + 1].tolist()) if puzzle.on_map else ()
        action = move and self._action(move)
        return Card(
            box,
            node,
            portraits.drawing(node, self._before(move), None, route),
            State.CLOSED,
            full_name(portraits, node),
            foot=f"move {move:,}{f': {action}' if action else ''}" if move else "the start",
            is_large=True,
            is_selected=True,
        )

    def draw_between(self, canvas: Canvas) -> None:
        theme, moves, cost = canvas.theme, len(self._route) - 1, self._trace.cost or 0
        if self._route is self._trace.route:
            rest = counted(moves, "move") + f", cost {show(cost)}" * (cost != moves)
            self.draw_heading(canvas, "The solution", rest, theme.path)
        else:
            self.draw_heading(canvas, "The best solution", counted(moves, "move"), theme.start)
        for move, box in self._shown:
            if move:
                self._draw_move(canvas, move, box)
        for (before, _), (move, box) in pairwise(self._shown):
            if move is None and before is not None:
                x, y = box.centre[0] - self._gap / 2, box.centre[1]
                left_out = f"{moves + 1 - len(self.cards):,} more"
                write(canvas, "· · ·", around((x, y - 8), box.width, 0), 14, theme.muted)
                words = around((x, y + 8), box.width + self._gap - 6, 0)
                write(canvas, left_out, words, 11, theme.muted, "medium")

    def _draw_move(self, canvas: Canvas, move: int, box: Box) -> None:
        theme, room = canvas.theme, self._gap - 4
        lines = canvas.fonts.fitted(self._action(move), _ACTION, room, 2 if box.height < 56 else 3)
        x, y = box.x - self._gap / 2, box.centre[1] + 6 * len(lines)
        colour = theme.path if move <= self._move else theme.muted
        canvas.arrow((x - room / 2 + 3, y), (x + room / 2 - 1, y), colour, 1.5, 6)
        for number, line in enumerate(reversed(lines)):
            canvas.text(line, (x, y - 10 - 12 * number), _ACTION, theme.ink, "centre")
