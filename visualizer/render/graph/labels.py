"""Where names, values and costs go. Each takes the best free place, or is left out.

A node's label has room for values that it may get later, so that no label moves during a search.
"""

import math
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from visualizer.render.fonts import Fonts, Style
from visualizer.render.geometry import Box, Point, around
from visualizer.render.graph.frame import Frame
from visualizer.render.graph.free_space import FreeSpace
from visualizer.render.graph.routes import Route, along
from visualizer.world.numbers import show

_WIDEST_NAME = 130
_SMALLEST_TEXT = 8
_MOST_LABELLED, _MOST_LABELLED_IN_LARGE = 160, 30  # nodes in view
_CLEARLY = 2  # points by which any other node must be further from a label than its own
_TURNS = 32
_STRAIGHT = (0, -1), (0, 1), (1, 0), (-1, 0)
_SLANTED = (1, -1), (-1, -1), (1, 1), (-1, 1)
_RIM = (-1, -1), (1, 1), (-1.4, 0), (1.4, 0), (0, 1.4), (0, -1.4)  # other marks have two corners


class Needs(NamedTuple):
    """What the labels must have room for."""

    lengths: tuple[int, ...]  # the letters in each of a node's values
    ends: tuple[tuple[int, str], ...]  # each with its letter
    reopens: bool
    path: tuple[int, ...]  # the one that the search ends with
    landmarks: tuple[int, ...]


class LabelForm(NamedTuple):
    """One way to arrange a node's label."""

    width: float
    lines: int
    values: int  # how many of them it shows
    stacked: bool = False


@dataclass(frozen=True)
class Label:
    box: Box
    name: str  # empty if it is written inside the node
    form: LabelForm
    side: tuple[int, int]  # of the node, as the signs of x and y
    style: Style  # of the name


class Labels:
    def __init__(
        self,
        frame: Frame,
        fonts: Fonts,
        needs: Needs,
        first: Set[int] = frozenset(),
        smaller: float = 0,
    ) -> None:
        """The `first` nodes choose their places before any other."""
        self.frame, self.fonts, self.needs = frame, fonts, needs
        self._first, plan = first, frame.plan
        least = 12 if plan.graph.size <= 10 else 10
        size = round(2 * min(max(4.5 + plan.spacing * frame.camera.zoom / 10, least), 14)) / 2
        size = max(size - smaller, _SMALLEST_TEXT + 1)
        self.name_style, self.number_style = Style(size + 0.5, "bold"), Style(size - 0.5, "mono")
        self.pitch = size * 1.2
        self.nodes: dict[int, Label] = {}
        self.costs: dict[int, Box] = {}
        self._rim_places: dict[int, Point] = {}
        whole = plan.graph.size <= _MOST_LABELLED or plan.diagram.is_evenly_spaced
        most = _MOST_LABELLED if whole else _MOST_LABELLED_IN_LARGE
        legible = frame.radius >= 9 or plan.graph.size <= 60
        if not (legible and frame.few_edges and 0 < len(frame.nodes) <= most):
            return
        self._letter = fonts.width("0" * 10, self.number_style) / 10
        self._free = FreeSpace(frame.area, frame.point(0), frame.routes)
        self._thorough = plan.graph.size <= 60
        self._foremost = {*dict(needs.ends), *needs.path, *first}
        self._place_all()

    @property
    def cut_short(self) -> set[int]:
        """The nodes whose labels lack a value."""
        whole = {
            node
            for node, label in self.nodes.items()
            if label.form.values == len(self.needs.lengths)
        }
        return (
            set(self.frame.nodes.tolist()) - whole if self.nodes and self.needs.lengths else set()
        )

    def inside_style(self, name: str) -> Style | None:
        """How to write a name inside its node, if it goes there."""
        radius, plan = self.frame.radius, self.frame.plan
        # Names such as 9,9 and 10,10 go inside together or not at all.
        letters = len(name) if len(name) <= 2 else min(plan.name_lengths[1], plan.longest_inside)
        if len(name) > plan.longest_inside or radius < max(7, 3.2 * letters):
            return None
        style = Style(round(max(radius * 0.78, 9)), "bold")
        fitting = int(style.size * 1.6 * radius / max(self.fonts.width(name, style), 1))
        return Style(max(min(style.size, fitting), _SMALLEST_TEXT), "bold")

    def end_badge(self, node: int, letter: str) -> tuple[Point, float]:
        """The centre and radius of the S or T mark: in the node, unless a name needs that place."""
        (x, y), radius = self.frame.point(node), self.frame.radius
        name = self.frame.plan.names[node]
        if name != letter and self.inside_style(name):
            size = max(radius * 0.38, 6)
            if node not in self._rim_places:
                self._rim_places[node] = self._rim_place(node, size)
            return self._rim_places[node], size
        return (x, y), max(radius * (0.62 if letter == "S" else 0.54), 6)

    def _rim_place(self, node: int, size: float) -> Point:
        """Clear of arrowheads: with its head hidden, a one-way edge reads as two-way."""
        frame, plan = self.frame, self.frame.plan
        (x, y), away = frame.point(node), frame.radius * 0.7 + 4.5
        edges = np.fromiter(frame.routes, np.intp)
        arriving = edges[(plan.graph.heads[edges] == node) & plan.wiring.pointed[edges]]
        tips = [frame.routes[edge][-1] for edge in arriving.tolist()]

        def room(place: Point) -> float:
            return min([size * 1.4 + 8, *(math.dist(place, tip) for tip in tips)])

        return max(((x + across * away, y + down * away) for across, down in _RIM), key=room)

    def landmark_badge(self, node: int) -> Point:
        """Its centre: on the node's rim, where no other mark is."""
        (x, y), away = self.frame.point(node), self.frame.radius * 0.7 + 4
        return x - away, y + away

    def reopening_badge(self, node: int) -> tuple[Point, float]:
        """Its centre, and the size of its text."""
        (x, y), radius = self.frame.point(node), self.frame.radius
        return (x + radius * 0.75, y - radius * 0.75), min(max(radius * 0.5, 7), 11)

    def _place_all(self) -> None:
        frame, free, plan = self.frame, self._free, self.frame.plan
        nodes = frame.nodes.tolist()
        for node in nodes:
            free.take_disc(frame.point(node), frame.radius + 1)
            if self.needs.reopens:
                centre, size = self.reopening_badge(node)
                free.take_disc(centre, size * 0.85)
        for landmark in self.needs.landmarks:
            free.take_disc(self.landmark_badge(landmark), 10)
        for end, letter in self.needs.ends:
            if end is not None:
                centre, radius = self.end_badge(end, letter)
                free.take_disc(centre, radius + 2)
        for edge, route in frame.routes.items():
            if plan.wiring.pointed[edge]:
                free.take(around(route[-1], 10, 10))
        # Long names are the hardest to fit, so they choose early.
        ends = dict(self.needs.ends)
        nodes.sort(
            key=lambda node: (node not in self._first, node not in ends, -len(plan.names[node]))
        )
        self._place_labels([node for node in nodes if node in self._foremost])
        if plan.diagram.shows_costs:
            for edge, route in frame.routes.items():
                self._place_cost(edge, route)
        self._place_labels([node for node in nodes if node not in self._foremost])

    def _place_labels(self, nodes: list[int]) -> None:
        """If values crowd a name out, try again with that name first, and then with less."""
        before = self._free.copy()
        for most_values in (2, 2, 1, 0) if self._thorough else (2,):
            self._free = before.copy()
            for node in nodes:
                self.nodes.pop(node, None)
                self._place_label(node, most_values)
            left_out = [n for n in nodes if n not in self.nodes and self._outside_name(n)]
            if not set(left_out) & self._foremost:
                return
            nodes = left_out + [node for node in nodes if node not in left_out]

    def cost_text(self, edge: int) -> str:
        cost = self.frame.plan.graph.costs.item(edge)
        return show(cost, 2 if self.frame.plan.graph.size <= 60 else 1)

    def _place_cost(self, edge: int, route: Route) -> None:
        width, height = len(self.cost_text(edge)) * self._letter + self.pitch - 7, self.pitch
        best, lowest = None, math.inf
        for rank, (centre, own_line) in enumerate(self._cost_places(route, width, height)):
            box = around(centre, width, height)
            crossing = max(self._free.crossing(box) - own_line, 0)
            if crossing + rank < lowest:
                best, lowest = box, crossing + rank
            if not crossing:
                break
        if best:
            self.costs[edge] = best
            self._free.take(best)

    def _cost_places(
        self, route: Route, width: float, height: float
    ) -> Iterator[tuple[Point, float]]:
        """On the line if enough of it stays in sight, else beside it; and the line covered."""
        (x, y), (to_x, to_y) = along(route, 0.4), along(route, 0.6)
        fifth = math.hypot(to_x - x, to_y - y) or 1
        across, down = (to_x - x) / fifth, (to_y - y) / fifth
        covered = min(width / (abs(across) or 1e-9), height / (abs(down) or 1e-9))
        shares = (0.5, 0.38, 0.62, 0.27, 0.73) if self._thorough else (0.5, 0.35)
        if 5 * fifth >= covered + 26:
            yield from ((along(route, share), covered + 5) for share in shares)
        away = (abs(down) * width + abs(across) * height) / 2 + 2.5
        for share in shares[:3]:
            x, y = along(route, share)
            for side in (away, -away) if across > 0 else (-away, away):
                yield (x + down * side, y - across * side), 0

    def _forms(self, name: str) -> Iterator[list[LabelForm]]:
        """Groups of forms that say the same, each group saying less than the one before."""
        width, named = self.fonts.width(name, self.name_style) if name else 0, bool(name)
        values = [length * self._letter for length in self.needs.lengths]
        if len(values) == 2:
            yield [
                LabelForm(max(width, sum(values) + self._letter), named + 1, 2),
                LabelForm(max(width, *values), named + 2, 2, stacked=True),
            ]
        if values:
            yield [LabelForm(max(width, values[0]), named + 1, 1)]
        if name:
            yield [LabelForm(width, 1, 0)]

    def _outside_name(self, node: int) -> str:
        name = self.frame.plan.names[node]
        if not name or self.inside_style(name):
            return ""
        return self.fonts.shortened(name, self.name_style, _WIDEST_NAME)

    def _place_label(self, node: int, most_values: int) -> None:
        name = self._outside_name(node)
        best, lowest = None, math.inf
        for shortfall, forms in enumerate(self._forms(name)):
            if name and forms[0].values > most_values:
                continue
            for box, form, side, penalty in self._label_places(node, forms):
                if (penalty := penalty + 25 * shortfall) >= lowest:
                    break
                penalty += 4 * self._free.crossing(box)
                label = Label(box, name, form, side, self.name_style)
                if penalty < lowest and self._belongs(node, label):
                    best, lowest = label, penalty
            if best and not self._thorough and lowest < 100:
                break
        if best is None and name and self._thorough and node in self._foremost:
            best = self._squeezed(node, name)
        if best:
            self.nodes[node] = best
            self._free.take(best.box.inset(-2, -0.5))

    def _squeezed(self, node: int, name: str) -> Label | None:
        """The name alone, wherever round its node it fits: smaller, or cut short, if it must be."""
        (x, y), small = self.frame.point(node), Style(_SMALLEST_TEXT, "bold")
        whole = self.fonts.width(name, small)
        ways = [(name, self.name_style), (name, small)]
        ways += [(self.fonts.shortened(name, small, whole * share), small) for share in (0.8, 0.5)]
        for (text, style), gap, turn in product(ways, (3.5, 6.5), range(_TURNS)):
            width, height = self.fonts.width(text, style), style.size * 1.1
            away = self.frame.radius + gap
            angle = turn * math.tau / _TURNS
            across, down = math.cos(angle), math.sin(angle)
            reach = max(abs(across), abs(down))  # the box slides along the sides of a square
            middle = (
                x + across * away + across / reach * width / 2,
                y + down * away + down / reach * height / 2,
            )
            label = Label(
                around(middle, width, height), text, LabelForm(width, 1, 0), (0, 0), style
            )
            if self._free.crossing(label.box) < math.inf and self._belongs(node, label):
                return label
        return None

    def _belongs(self, node: int, label: Label) -> bool:
        """Whether the label, and its name on whichever line it comes, is nearest its own node."""
        frame, box, (across, down) = self.frame, label.box, label.side
        parts = [box]
        if label.name and label.form.values:
            width = self.fonts.width(label.name, label.style)
            left = box.x + (box.width - width) * (1 - across) / 2
            for spare in {0, (label.form.lines - 1) * (1 - down) / 2}:
                parts.append(Box(left, box.y + spare * self.pitch, width, self.pitch))
        x, y, is_own = frame.x[frame.nodes], frame.y[frame.nodes], frame.nodes == node
        for part in parts:
            gaps = np.hypot(x - x.clip(part.x, part.right), y - y.clip(part.y, part.bottom))
            if (gaps[~is_own] < gaps[is_own] + _CLEARLY).any():
                return False
        return True

    def _label_places(
        self, node: int, forms: list[LabelForm]
    ) -> Iterator[tuple[Box, LabelForm, tuple[int, int], float]]:
        """Boxes around a node, with a penalty that never falls from one to the next."""
        x, y = self.frame.point(node)
        tries = [(3.5, 0.0), (3.5, 0.3), (3.5, -0.3), (9, 0.0)] if self._thorough else [(3.5, 0.0)]
        for penalty, (gap, slide) in enumerate(tries):
            for form in forms if self._thorough else forms[-1:]:
                width, height = form.width, form.lines * self.pitch
                for across, down in _STRAIGHT if slide else _STRAIGHT + _SLANTED:
                    away = self.frame.radius + gap
                    away = away * 0.82 + 1 if across and down else away
                    middle_x = x + (across * (away + width / 2) or slide * width)
                    middle_y = y + (down * (away + height / 2) or slide * height)
                    yield around((middle_x, middle_y), width, height), form, (across, down), penalty
