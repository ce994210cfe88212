from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from visualizer.classroom.questions import Page
from visualizer.classroom.questions.maps import SIZES, MapMaker
from visualizer.render.export.extent import ExtentCanvas
from visualizer.render.geometry import Box, around
from visualizer.render.sheets.figure import SCALE, SIZE, draw_figure
from visualizer.world.settings import Settings


class Recorder(ExtentCanvas):
    def __init__(self):
        super().__init__(Box(0, 0, *SIZE), SCALE)
        self.texts, self.lines = [], []

    def text(self, text, at, style, colour, align="left"):
        width = self.fonts.width(text, style)
        x = at[0] + {"left": width / 2, "centre": 0, "right": -width / 2}[align]
        self.texts.append((text, around((x, at[1]), width, style.size)))

    def polygon(self, points, fill):
        pass

    def line(self, points, colour, width=1):
        self.lines += [np.linspace(*ends, 60) for ends in pairwise(points)]


def assert_is_clean(scene, canvas):
    canvas.texts, canvas.lines, graph = [], [], scene.world
    draw_figure(canvas, Page("", [], scene, None, [], None, []))
    boxes = [box for _, box in canvas.texts]
    assert all(box.x >= 0 and box.y >= 0 and box.bottom <= SIZE[1] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y

    def nearest(box, shapes):
        """The shape that a label belongs to, which must be beyond doubt."""
        gaps = {key: np.hypot(*(np.array(each) - box.centre).T).min() for key, each in shapes}
        first, second = sorted(gaps, key=gaps.get)[:2]
        assert gaps[second] > gaps[first] + 12
        return first

    nodes = [(text, [box.centre]) for text, box in canvas.texts if text in graph.names]
    h = {nearest(box, nodes): text for text, box in canvas.texts if text.startswith("h ")}
    assert h == {graph.names[n]: f"h {value:g}" for n, value in graph.tables["table"].items()}
    lines = list(enumerate(canvas.lines))
    costs = {nearest(box, lines): text for text, box in canvas.texts if text.isdigit()}
    assert costs == {edge: f"{cost:g}" for edge, cost in enumerate(graph.costs)}
    for box in (box for text, box in canvas.texts if text.startswith("h ")):
        assert not any(map(box.contains, np.concatenate(canvas.lines).tolist()))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("repeats", ["default", "allow"])
def test_every_number_is_shown_clear_of_the_others_and_beside_what_it_is_of(size, repeats):
    maker, canvas = MapMaker.suiting(Settings(repeats=repeats), None, size), Recorder()
    for seed in range(3):
        assert_is_clean(maker.make(Random(seed)), canvas)
