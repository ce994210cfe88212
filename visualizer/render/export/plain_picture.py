"""A map alone, at the size of a figure in a page of text."""

import math

from visualizer.render.canvases.svg import SvgCanvas
from visualizer.render.export.fitted_view import FittedView
from visualizer.render.geometry import Box
from visualizer.render.kinds import look_of
from visualizer.render.theme import LIGHT
from visualizer.render.view import Picture
from visualizer.render.views import make_view
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.starting import start_search
from visualizer.world.scene import Scene

_ROOM, _SCALE = Box(0, 0, 720, 460), 2.0


def plain_svg(scene: Scene) -> str:
    look = look_of(scene.world)
    picture = Picture(look.placed(scene))
    if look.natural_view == "state":  # a state is drawn from a search, so one is begun
        trace = start_search(scene.for_sending().using(algorithm="bfs"))
        while not len(trace):
            trace.advance(1)
        history = History(trace)
        history.update()
        picture = Picture(scene, Snapshot(history, 1))
    board = FittedView.cropped(make_view(look.natural_view), _ROOM, picture, _SCALE)
    page = Box(0, 0, math.ceil(board.crop.width), math.ceil(board.crop.height))
    canvas = SvgCanvas((int(page.width * _SCALE), int(page.height * _SCALE)), LIGHT, _SCALE)
    canvas.box(page, LIGHT.ground, 8)
    board.draw(canvas, page, picture)
    return canvas.document(shrunk=_SCALE)
