"""On the State view's cards: h beside the true cost, and the two faults."""

import numpy as np

from visualizer.render.canvas import Canvas
from visualizer.render.faults import draw_fall, draw_true_cost
from visualizer.render.geometry import Box
from visualizer.render.graph.looks import draw_footnote
from visualizer.render.puzzle.page import StatePage
from visualizer.search.problem import Problem
from visualizer.search.true_costs.faults import Faults


def draw_faults(
    canvas: Canvas, area: Box, page: StatePage, faults: Faults, problem: Problem
) -> None:
    if not faults.is_whole:
        draw_footnote(canvas, area, "h, and the true cost" + faults.caveat)
    cards = [page.large, *page.cards]
    nodes = np.array([card.node for card in cards])
    falls = faults.inconsistent(problem.names, np.array(page.parents(), np.int64), nodes[1:])
    places, estimates = faults.places(problem.names, nodes), problem.estimate(nodes) / problem.scale
    for card, fell in zip(page.cards, falls.tolist(), strict=True):
        if fell:
            box = card.box
            canvas.box(box.inset(-3), None, 11, canvas.theme.inconsistent, 3)
            draw_fall(canvas, (box.x - 13, box.y - 13), (box.x + 3, box.y + 3))
    for card, place, h in zip(cards, places.tolist(), estimates.tolist(), strict=True):
        at = card.box.centre[0], card.box.bottom + 3
        draw_true_cost(canvas, at, h, faults, place, 12 if card.is_large else 9.5, card.box.width)
