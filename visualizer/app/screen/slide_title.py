"""What stands above the board in a presentation: the search's name, and the legend."""

from visualizer.app.context import Context
from visualizer.app.widgets.control import Control
from visualizer.explain.results import pane_labels
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import BODY, TITLE
from visualizer.render.geometry import Box
from visualizer.render.legend_keys import SWATCH, draw_key

_GAP = 12


def draw_slide_title(canvas: Canvas, box: Box, context: Context) -> list[Control]:
    theme, board, panes = canvas.theme, context.board, context.session.panes
    canvas.box(box, theme.ground)
    leave = Box(box.x + 8, box.y + 8, 26, 26)
    x, y = leave.right + 8, leave.centre[1]
    if not panes.comparing:  # else each pane has its own title
        title = canvas.fonts.shortened(pane_labels([panes.scene])[0], TITLE, box.width / 2)
        canvas.text(title, (x, y), TITLE, theme.ink)
        x += canvas.fonts.width(title, TITLE) + 2 * _GAP
    keys = board.legend(theme)
    widths = [SWATCH + canvas.fonts.width(key.text, BODY) + _GAP for key in keys]
    while widths and x + sum(widths) > box.right:
        widths.pop()  # the last keys are the most obvious
    x = box.right - sum(widths)
    for key, width in zip(keys, widths, strict=False):
        draw_key(canvas, (x, y), key)
        x += width
    action = context.session.toggle_presenting
    return [Control(leave, "", action, "link", tip="Leave the presentation (Esc)", icon="close")]
