"""Typing a graph as text, or changing the text of the one on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from visualizer import formats
from visualizer.app.context import Context
from visualizer.app.model.document import Origin
from visualizer.app.model.work import tasks
from visualizer.app.widgets.text_editor import MOST_CHARACTERS, TextEditor
from visualizer.errors import InputError
from visualizer.world.graph import Graph
from visualizer.world.layout import placed_like
from visualizer.world.scene import Scene

_EXAMPLES = {
    "The endpoints": "start S, target G",
    "A one-way edge: type - then >": "S -> A 3",
    "A two-way edge, of cost 2": "A -- B 2",
    "Several from one node": "B -> C 1, G 7",
    "The heuristic": "h: S 9, A 6, B 5, G 0",
    "Or paste": "a Python dict, a matrix, DOT…",
}
_MOST_EDGES = 150


class GraphText:
    def __init__(self, context: Context, show: Callable[[Scene, Origin], None]) -> None:
        self._context, self._document, self._show = context, context.session.document, show
        self._left = "", ""  # what the editor opened with, and what it held when it was closed

    @property
    def edits_board(self) -> bool:
        graph = self._document.scene.world
        is_small = isinstance(graph, Graph) and max(graph.size, len(graph.costs)) <= _MOST_EDGES
        return is_small and not self._context.session.is_locked

    def ask(self) -> None:
        from visualizer.formats.graphs.text_writer import lines

        scene = self._document.scene
        own = "\n".join([*lines(scene, with_positions=False), ""]) if self.edits_board else ""
        own = own if len(own) <= MOST_CHARACTERS else ""

        def keep(typed: str) -> None:
            self._left = own, typed

        title = "This graph as text" if own else "Type a graph"
        text = self._left[1] if self._left[0] == own else own
        submit = partial(self._submit, scene if own else None, own)
        self._context.popups.open(TextEditor(title, text, submit, keep, _EXAMPLES))

    def _submit(self, old: Scene | None, before: str, text: str, **reading: Any) -> None:
        typed = formats.parse_text(text, **reading)
        if not isinstance(typed.world, Graph):
            raise InputError("this is not a graph: write a line such as A -> B 3 for each edge")
        self._left = "", ""
        if text == before:
            return
        current = self._document.scene
        typed = replace(typed, settings=current.settings.changed(heuristic=None), reading=None)
        if old:
            typed = placed_like(
                replace(
                    old,
                    world=typed.world,
                    start=typed.start,
                    targets=typed.targets,
                    remarks=typed.remarks,
                ),
                old,
            )

        def done(scene: Scene) -> None:
            if old and self._document.scene.world is old.world:
                self._document.edit(scene)
            else:
                self._show(scene, Origin("graph"))
            if news := [remark for remark in scene.remarks if "directed makes" not in remark]:
                self._context.notices.say(" ".join(news))

        work = partial(tasks.made_ready, typed.with_known_heuristics())
        self._context.jobs.start("Laying out the graph", work, done, slot="map")
