"""Files that are about a graph but are not maps by their suffix: tables of nodes, and programs."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.app.context import Context
from visualizer.app.model.work import tasks
from visualizer.errors import InputError
from visualizer.formats.source import Source
from visualizer.world.graph import Graph
from visualizer.world.scene import Scene

_MOST_LOOKED_AT = 100_000  # bytes, since the event loop waits for the answer
# A function named search, or one that asks a problem for its goal.
_SEARCH = re.compile(r"^(def |from .* )?search\b|\.(is_goal|isGoalState)\(|\bproblem\.\w", re.M)


def is_graph_data(path: Path) -> bool:
    """Whether a Python file spells out a graph, and has no search that could be run on it."""
    with suppress(InputError, OSError, ValueError):
        if not _SEARCH.search((source := Source(path)).text):
            from visualizer.formats.graphs.programs.program import holds_graph

            return path.stat().st_size > _MOST_LOOKED_AT or holds_graph(source)
    return False


def add_table(context: Context, path: Path) -> bool:
    """Give the graph on the board the h or the positions in a file. False if it has neither."""
    document = context.session.document
    old = document.scene
    if not isinstance(old.world, Graph) or context.session.is_locked:
        return False
    from visualizer.formats.graphs.node_tables import table_width, with_table

    try:
        source = Source(path)
        width = table_width(old, source) if path.stat().st_size <= _MOST_LOOKED_AT else None
    except (OSError, ValueError):
        return False
    if width is None:
        return False
    try:
        new = with_table(replace(old, remarks=()), source, width)
    except InputError as error:
        context.notices.warn(f"{path.name}: {error}")
        return True

    def done(scene: Scene) -> None:
        if document.scene.world is old.world:
            document.edit(replace(scene, sources=(*old.sources, *source.opened)))
            news = f"{'h is' if width == 1 else 'The positions are'} now from {path.name}."
            context.notices.say(" ".join([news, *scene.remarks]), ("Undo", document.undo))

    if width == 1:  # the table says which node it is for
        new = replace(new, targets=new.world.idle_table_targets(new.targets) or new.targets)
    context.jobs.start(f"Reading {path.name}", partial(tasks.made_ready, new), done, slot="map")
    return True
