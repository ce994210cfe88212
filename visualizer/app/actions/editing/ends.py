"""Moving the start, and adding, moving and removing targets, with the mouse."""

from functools import partial

from visualizer.app.actions.editing.drags import Drag
from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.errors import InputError
from visualizer.render.geometry import Point
from visualizer.world.edits import end_edits, graph_edits


class MoveEnd(Drag):
    def __init__(
        self, context: Context, pane: Pane, end: int | None, grabbed_at: Point | None = None
    ) -> None:
        """`end` is the target that moves, or None for the start.

        A marker can be larger than its cell, so one that is grabbed waits until the pointer moves.
        """
        self._context, self._pane, self._end, self._grabbed_at = context, pane, end, grabbed_at
        self._document = context.session.document
        self.moves = "start" if end is None else "target"

    def move(self, point: Point) -> None:
        if point == self._grabbed_at:
            return
        self._grabbed_at = None
        if self._pane.area.contains(point) and (node := self._pane.node_at(point)) is not None:
            scene = self._document.scene
            if self._end is None:
                moved = end_edits.with_start(scene, node)
            elif (moved := end_edits.with_target(scene, node, instead_of=self._end)) is not scene:
                self._end = node
            self._document.edit(moved, self)

    def release(self, point: Point) -> None:
        super().release(point)
        if self._end is not None:
            _offer_idle_table(self._context)


def add_target(context: Context, pane: Pane, point: Point) -> Drag | None:
    """The new target follows the pointer until the button is let go."""
    document, node = context.session.document, pane.node_at(point)
    if node is None or not document.scene.world.can_enter(node):
        return None
    drag = MoveEnd(context, pane, node)
    try:
        document.edit(end_edits.with_target(document.scene, node), drag)
    except InputError as error:
        context.notices.warn(f"{error}.")
        return None
    return drag


def remove_target(context: Context, node: int) -> None:
    document = context.session.document
    if len(document.scene.targets) == 1:
        context.notices.say(document.scene.settings.words("The only target cannot be removed."))
        return
    document.edit(end_edits.without_target(document.scene, node))
    _offer_idle_table(context)


def _offer_idle_table(context: Context) -> None:
    scene = context.session.document.scene
    world, targets = scene.world, scene.targets
    if meant := world.idle_table_targets(targets):
        text = f"The table of h was written for {world.label(meant[0])}, so it is not used."
        name = scene.settings.words("these targets") if targets[1:] else world.label(targets[0])
        context.notices.say(text, (f"Use it for {name[:20]}", partial(_use_table, context)))


def _use_table(context: Context) -> None:
    document = context.session.document
    if document.scene.world.idle_table_targets(document.scene.targets):
        document.edit(graph_edits.with_tables_in_use(document.scene))
