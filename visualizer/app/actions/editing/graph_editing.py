"""Drawing a graph: click for a node, drag for an edge, click either to type its values."""

import math
from functools import partial
from typing import TYPE_CHECKING, cast

from visualizer.app.actions.editing.drags import Drag
from visualizer.app.context import Context
from visualizer.app.screen.board import Pane
from visualizer.app.widgets.form import Field, Form, Switch, number
from visualizer.errors import InputError
from visualizer.render.canvas import Canvas
from visualizer.render.geometry import Point
from visualizer.world.edits import graph_edits
from visualizer.world.estimating.tables import table_key
from visualizer.world.graph import Edge
from visualizer.world.kinds import graph_of
from visualizer.world.numbers import plain

if TYPE_CHECKING:
    from visualizer.render.graph.view import GraphView

_SLIP = 8  # points that a click may move


def _position(pane: Pane, point: Point) -> graph_edits.Position:
    x, y = cast("GraphView", pane.view).position_at(pane.picture, pane.area, pane.camera, point)
    decimals = (
        7 if graph_of(pane.picture.scene).geographic else math.ceil(math.log10(pane.camera.zoom))
    )
    return round(x, decimals), round(y, decimals)


def _edge_at(pane: Pane, point: Point) -> int | None:
    return cast("GraphView", pane.view).edge_at(pane.picture, pane.area, pane.camera, point)


def ask_node(context: Context, node: int, near: Point, stroke: object = None) -> None:
    document = context.session.document
    graph = graph_of(document.scene)
    chosen, table = graph_edits.table_in_use(
        document.scene, context.session.panes.settings.heuristic
    )

    def submit(name: str, h: str) -> None:
        if document.scene.world is graph:
            value = number(h, "h") if h.strip() else None
            edited = graph_edits.with_details(document.scene, node, name, value, chosen)
            document.edit(edited, stroke)

    fields = (
        Field("Name", graph.names[node]),
        Field(f"{table_key(chosen)} (optional)", str(plain(table[node])) if node in table else ""),
    )
    context.popups.open(
        Form("Node", fields, submit, near=near, width=300, cancel=partial(document.retract, stroke))
    )


def ask_edge(context: Context, place: int, near: Point, stroke: object = None) -> None:
    document = context.session.document
    graph = graph_of(document.scene)
    edge = graph.edges[place]
    ways = [
        edge._replace(directed=False),
        edge._replace(directed=True),
        Edge(edge.head, edge.tail, 0, True),
    ]
    chosen = [int(edge.directed)]

    def direction() -> str:
        way = ways[chosen[0]]
        tail, head = (n if len(n) < 10 else n[:8] + "…" for n in map(graph.label, way[:2]))
        return f"{tail} {'→' if way.directed else '↔'} {head}"

    def turn() -> None:
        chosen[0] = (chosen[0] + 1) % len(ways)
        form.set_text(0, form.texts[0])

    def submit(cost: str) -> None:
        changed = ways[chosen[0]]._replace(cost=number(cost, "The cost"))
        if document.scene.world is graph and changed != edge:
            document.edit(graph_edits.with_edge(document.scene, place, changed), stroke)

    field = Field("Cost", str(plain(edge.cost)))
    form = Form(
        "Edge",
        [field],
        submit,
        switches=[Switch(direction, turn)],
        near=near,
        width=380,
        cancel=partial(document.retract, stroke),
    )
    context.popups.open(form)


def erase(context: Context, pane: Pane, point: Point) -> None:
    document = context.session.document
    context.board.hold_still()
    try:
        if (node := pane.node_at(point)) is not None:
            document.edit(graph_edits.without_node(document.scene, node))
        elif (place := _edge_at(pane, point)) is not None:
            document.edit(graph_edits.with_edge(document.scene, place, None))
    except InputError as error:
        context.notices.say(f"{error}.")


class Connect(Drag):
    def __init__(self, context: Context, pane: Pane, point: Point, one_way: bool) -> None:
        self._context, self._pane, self._one_way = context, pane, one_way
        self._from = self._to = point
        self._tail = pane.node_at(point)
        self._panned = False
        context.board.hold_still()

    def move(self, point: Point) -> None:
        self._to = point

    def commit(self) -> None:
        if self._tail is None and math.dist(self._from, self._to) > _SLIP:
            self._context.board.pan(self._to[0] - self._from[0], self._to[1] - self._from[1])
            self._from, self._panned = self._to, True

    def draw(self, canvas: Canvas) -> None:
        if self._tail is not None and math.dist(self._from, self._to) > _SLIP:
            canvas.arrow(self._from, self._to, canvas.theme.accent, 2, 12 if self._one_way else 0.1)

    def release(self, point: Point) -> None:
        context, pane, document = self._context, self._pane, self._context.session.document
        super().release(point)
        if self._panned or not pane.area.contains(point):
            return
        head = pane.node_at(point)
        if self._tail is None and (place := _edge_at(pane, point)) is not None:
            ask_edge(context, place, point)
            return
        if self._tail is not None and head == self._tail:
            ask_node(context, self._tail, point)
            return
        if head is None:
            head = document.scene.world.size
            document.edit(graph_edits.with_node(document.scene, _position(pane, point)), self)
        if self._tail is None:
            ask_node(context, head, point, self)
            return
        graph, edge = graph_of(document.scene), Edge(self._tail, head, 1.0, self._one_way)
        if (place := graph_edits.place_for(graph, edge)) == len(graph.costs):
            document.edit(graph_edits.with_edge(document.scene, place, edge), self)
        ask_edge(context, place, point, self)


class MoveNode(Drag):
    def __init__(self, context: Context, pane: Pane, node: int, point: Point) -> None:
        self._document, self._pane, self._node = context.session.document, pane, node
        x, y = cast("GraphView", pane.view).screen_point(pane.picture, pane.area, pane.camera, node)
        self._grip = x - point[0], y - point[1]
        self._point = self._placed = point
        context.board.hold_still()

    def move(self, point: Point) -> None:
        if self._pane.area.contains(point):
            self._point = point

    def commit(self) -> None:
        if self._point != self._placed:
            x, y = self._placed = self._point
            position = _position(self._pane, (x + self._grip[0], y + self._grip[1]))
            self._document.edit(
                graph_edits.with_position(self._document.scene, self._node, position), self
            )
