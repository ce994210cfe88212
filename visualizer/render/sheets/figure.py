"""A question's map, drawn by the same views as any other."""

from visualizer.classroom.questions import Page
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Box
from visualizer.render.kinds import look_of
from visualizer.render.view import Picture
from visualizer.render.views import make_view

SIZE = 690, 330  # the width of a page's text, in points of 1/96 inch
SCALE = 4  # fonts are measured this much larger, which makes their widths more exact


def draw_figure(canvas: Canvas, page: Page, x: float = 0, y: float = 0) -> None:
    view, area = make_view(look_of(page.scene.world).natural_view), Box(x, y, *SIZE)
    picture = Picture(page.scene, best_path=page.route)
    view.draw(canvas, area, view.fit(picture, area), picture)
