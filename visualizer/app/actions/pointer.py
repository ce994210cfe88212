"""The mouse on the board."""

import pygame

from visualizer.app.actions.editing.drags import Drag, Pan
from visualizer.app.actions.editing.ends import MoveEnd, add_target, remove_target
from visualizer.app.actions.editing.tools import END_TOOLS, Tools
from visualizer.app.actions.kinds import Press, Tool
from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.render.geometry import Point
from visualizer.search.true_costs.best_ways import End

_AT_HAND = 80  # points


def end_at_hand(context: Context, tools: Tools, point: Point | None) -> End | None:
    """The endpoint that a press there, or close by, would move."""
    board = context.board
    pane = board.pane_at(point) if point and not (context.popups.current or board.film) else None
    if point is None or pane is None or tools.obstacle("start"):
        return None
    if pane.picture.scene.world is not context.session.document.scene.world:
        return None  # it has yet to be drawn
    if tools.tool in END_TOOLS:
        return "start" if tools.tool == "start" else "target"
    if (end := tools.handling.end_near(pane, board.view_name, point, _AT_HAND)) is None:
        return None
    return "start" if end == pane.picture.scene.start else "target"


def press_on_board(context: Context, tools: Tools, point: Point, button: int) -> Drag | None:
    """Do what a press does, and return the drag that it begins."""
    board, session = context.board, context.session
    for number, pane in enumerate(board.panes):
        if pane.box.contains(point) and not pane.area.contains(point):
            session.panes.active = number
    if (hit := board.pane_at(point)) is None:
        return None
    if button == pygame.BUTTON_MIDDLE or pygame.key.get_mods() & pygame.KMOD_SHIFT:
        return Pan(context, point)
    if session.quiz and (node := hit.searched_at(point)) is not None:
        session.answer(node)
        return None
    return _use_tool(context, tools, hit, point, button)


def _use_tool(context: Context, tools: Tools, hit: Pane, point: Point, button: int) -> Drag | None:
    """An endpoint under the pointer comes before whatever else the tool does."""
    board, session = context.board, context.session
    tool: Tool = "erase" if button == pygame.BUTTON_RIGHT else tools.tool
    usable, scene = tools.obstacle(tool) is None, session.document.scene
    can_move_ends = tools.obstacle("start") is None
    end = tools.handling.end_near(hit, board.view_name, point) if can_move_ends else None
    if end is not None and end in scene.targets:
        if tool == "add target" or (tool == "erase" and len(scene.targets) > 1):
            remove_target(context, end)
            return None
        if tool == "target":
            return MoveEnd(context, hit, end, point)
    if usable and tool == "add target":
        return add_target(context, hit, point)
    if usable and tool in ("start", "target"):
        return MoveEnd(context, hit, None if tool == "start" else scene.targets[-1])
    grabs = button == pygame.BUTTON_LEFT and not (tools.handling.tools_act_on_ends and usable)
    if grabs and end is not None:
        return MoveEnd(context, hit, None if end == scene.start else end, point)
    if not usable:
        return Pan(context, point)
    press = Press(
        tool, hit, point, tools.terrain_cost, tools.one_way, tools.shape, tools.brush_size
    )
    return tools.handling.press(context, press)
