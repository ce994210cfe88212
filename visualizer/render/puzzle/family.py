"""One step: the selected state, and its children with what became of each."""

from collections import Counter
from functools import cached_property

import numpy as np

from visualizer.explain.narration import Story
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, SMALL
from visualizer.render.geometry import Box
from visualizer.render.puzzle.cards import LINE, Card, Slots, large_box
from visualizer.render.puzzle.drawing import write
from visualizer.render.puzzle.page import StatePage
from visualizer.render.puzzle.portraits import Portraits
from visualizer.render.theme import mix
from visualizer.search.log import NOBODY
from visualizer.search.record.children import Child
from visualizer.search.record.snapshot import Opening, Snapshot, State
from visualizer.world.arrays import Ints
from visualizer.world.numbers import counted, show

_FATES = {
    "new": ("opened", State.OPENED),
    "again": ("opened again", State.OPENED),
    "lowered": ("a cheaper way", State.OPENED),
    "reopened": ("reopened", State.OPENED),
    "moved": ("moved to the top", State.OPENED),
    "opened": ("already opened", State.OPENED),
    "no cheaper": ("already opened", State.OPENED),
    "ignored": ("already opened", State.OPENED),
    "closed": ("already closed", State.CLOSED),
    "sealed": ("stays closed", State.CLOSED),
    "dropped": ("dropped earlier", State.DROPPED),
    "on path": ("on this path", State.CLOSED),
    "beyond": ("past the bound", State.UNSEEN),
    "known": ("seen before", State.UNSEEN),
}
_ACTION = 20  # points above a child's card
_LONGEST_HEADING = 44  # characters


class StartPage(StatePage):
    """Before any selection: the start alone."""

    def __init__(self, area: Box, portraits: Portraits, snapshot: Snapshot | None) -> None:
        super().__init__(area)
        values, self._title = "", "The start"
        if snapshot:
            first = snapshot.history.total(snapshot.step - 1)
            values = "   ".join(map(snapshot.openings([first])[0].text, snapshot.trace.values))
            self._title += " again, for a new round" * (snapshot.step > 1)
        self.large = Card(
            large_box(
                self.body.inset(0, 6), portraits.aspect, 400 + 120 * portraits.start.is_dense
            ),
            0,
            portraits.start,
            State.OPENED if snapshot else State.UNSEEN,
            full_name(portraits, 0),
            foot=values or " ",
            is_large=True,
        )

    def draw_between(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._title, "", canvas.theme.start)


def full_name(portraits: Portraits, node: int) -> str:
    """Its name; beside a number, also the text for which that stands, if there is room."""
    puzzle = portraits.puzzle
    label, text = puzzle.label(node), puzzle.text(puzzle.states[node])
    is_number = label == puzzle.short_label(node)
    return f"{label}   {text}" if is_number and 0 < len(text) <= _LONGEST_HEADING else label


class FamilyPage(StatePage):
    def __init__(
        self, area: Box, portraits: Portraits, snapshot: Snapshot, story: Story, selected: Opening
    ) -> None:
        super().__init__(area)
        self._portraits, self._snapshot, self._story = portraits, snapshot, story
        self._selected, self._trace = selected, snapshot.trace
        is_squat = area.width > 1.1 * area.height and portraits.start.is_dense
        self._beside = self.is_low or (is_squat and portraits.aspect < 1.3)
        near, self._room = self.split(self._beside, 0.56, 22 if self._beside else 20)
        self.large = self._large_card(large_box(near, portraits.aspect))
        self._actions: list[tuple[Box, str]] = []
        self._note = ""
        self._lay_out_children()

    def _large_card(self, box: Box) -> Card:
        snapshot, selected, portraits = self._snapshot, self._selected, self._portraits
        progress, backed = snapshot.progress, self._backtracking
        is_closed = (
            progress.closed if progress else not snapshot.history.ends_on_target(snapshot.step)
        )
        route = portraits.puzzle.places(self._path.tolist()) if portraits.puzzle.on_map else ()
        return Card(
            box,
            selected.node,
            portraits.drawing(selected.node, selected.parent, backed[0] if backed else None, route),
            State((State.CLOSED if is_closed else State.OPENED) + 2 * selected.backward),
            full_name(portraits, selected.node),
            foot="   ".join(map(selected.text, self._trace.values)),
            is_large=True,
            is_selected=True,
        )

    @cached_property
    def _backtracking(self) -> tuple[int, int] | None:
        """The state that a depth-first search has given up, and how many moves it took back."""
        trace, opening = self._trace, self._selected.number
        before = trace.selected_openings.values.item(self._snapshot.step - 2)
        if trace.order.first != "newest" or before in (NOBODY, trace.parents.values[opening]):
            return None
        parents, above, moves = trace.parents.values.data, before, 0
        while above > parents[opening]:
            above, moves = parents[above], moves + 1
        return (trace.nodes.values.item(before), moves) if above == parents[opening] else None

    @cached_property
    def _path(self) -> Ints:
        """A very long one is walked a piece at a time, each time that it is asked for."""
        while len(path := self._snapshot.path) and not self._snapshot.has_whole_path:
            pass
        return path

    def _lay_out_children(self) -> None:
        children, progress, room = self._story.children, self._snapshot.progress, self._room
        revealed = len(children)
        if progress:
            opened = [place for place, child in enumerate(children, 1) if child.opening]
            revealed = opened[progress.children - 1] if progress.children else 0
        slots = Slots(self._portraits.aspect, 12, 2 * LINE + 2 + _ACTION, 10, 6, 92, most=170)
        places = list(range(len(children)))
        if len(children) > slots.capacity(room):
            room = room._replace(height=room.height - LINE)
            places = self._some(slots.capacity(room), revealed)
        for place, box in zip(places, slots.arrange(len(places), room), strict=True):
            if place < revealed:
                self._add(children[place], box)

    def _some(self, most: int, revealed: int) -> list[int]:
        """The page that stepping has reached, or else the opened children before the others."""
        children = self._story.children
        if self._snapshot.progress:
            first = max(revealed - 1, 0) // most * most
            last = min(first + most, len(children))
            self._note = f"Children {first + 1:,} to {last:,} of {len(children):,}"
            return list(range(first, last))
        places = sorted(range(len(children)), key=lambda place: not children[place].opening)
        fates = Counter(_FATES[children[place].fate][0] for place in places[most:])
        told = ", ".join(f"{count:,} {self._trace.words(fate)}" for fate, count in fates.items())
        self._note = f"and {len(places) - most:,} more: {told}"
        return sorted(places[:most])

    def _add(self, child: Child, box: Box) -> None:
        trace, selected, portraits = self._trace, self._selected, self._portraits
        cost, action = portraits.actions(selected.node).get(child.node, (0, ""))
        words, state = _FATES[child.fate]
        if selected.backward and state in (State.OPENED, State.CLOSED):
            state = State(state + 2)
        dropped = () if self._snapshot.progress else trace.dropped.during(self._snapshot.step)
        if child.opening and child.opening.number in dropped:
            words, state = "dropped", State.DROPPED
        card = Card(
            box.below(_ACTION),
            child.node,
            portraits.of(child.node, selected.node),
            state,
            portraits.puzzle.label(child.node),
            (child.opening or self._offer(child.node, selected.g + cost)).text(trace.values[0]),
            trace.words(words),
        )
        self.cards.append(card)
        self._actions.append((box._replace(height=_ACTION), action or f"cost {show(cost)}"))

    def _offer(self, node: int, g: float) -> Opening:
        """The values that a child which was passed over would have had."""
        trace, backward = self._trace, self._selected.backward
        problem, priority = (backward and trace.way_back) or trace.problem, trace.order.priority
        h = float(problem.estimate(np.array([node]))[0]) / problem.scale
        f = priority.of(g, h) if priority and priority.name == "f" else g + h
        return Opening(NOBODY, node, g, h, f, None, backward)

    def draw_between(self, canvas: Canvas) -> None:
        theme, room, story = canvas.theme, self._room, self._story
        self._draw_title(canvas)
        self._draw_branches(canvas)
        for box, action in self._actions:
            write(canvas, action, box.inset(-3, 0), 12, theme.ink, "medium")
        if self._note:
            fits = canvas.fonts.width(self._note, SMALL) <= room.width
            note = self._note if fits else self._note.partition(":")[0]
            note = canvas.fonts.shortened(note, SMALL, room.width)
            canvas.text(note, (room.centre[0], room.bottom - 6), SMALL, theme.muted, "centre")
        if not (story.children or self._snapshot.progress):
            words = "A dead end: no children" if story.is_expanded else "It is not expanded"
            write(canvas, words, room, BODY.size, theme.muted, "regular")

    def _draw_title(self, canvas: Canvas) -> None:
        selected, theme = self._selected, canvas.theme
        depth = counted(len(self._path) - 1, "move")
        where = f"{depth} from the {'target' if selected.backward else 'start'}"
        if selected.parent is None:
            self.draw_heading(
                canvas, f"The {'target' if selected.backward else 'start'}", "", theme.start
            )
            return
        action = self._portraits.actions(selected.parent).get(selected.node, (0, ""))[1]
        if backed := self._backtracking:
            title = f"Backtracks {counted(backed[1], 'move')}"
            self.draw_heading(
                canvas, title, f"and tries {action}" if action else where, theme.warning
            )
        else:
            self.draw_heading(canvas, where, action and f"last move: {action}", theme.ink)

    def _draw_branches(self, canvas: Canvas) -> None:
        """To each child if they stand in one row, or else to them all."""
        if not self.cards:
            return
        large, colour = self.large.box, mix(canvas.theme.ground, canvas.theme.muted, 0.6)
        (x, y), tops = large.centre, [box for box, _ in self._actions]
        if self._beside:
            canvas.arrow((large.right + 4, y), (self._room.x - 3, y), colour, 2, 8)
        elif tops[0].y != tops[-1].y:
            canvas.arrow((x, large.bottom + 3), (x, tops[0].y), colour, 2, 8)
        else:
            level = tops[0].y - 9
            for top in tops:
                across = top.centre[0]
                canvas.line(
                    [(x, large.bottom), (x, level), (across, level), (across, top.y)], colour, 2
                )
