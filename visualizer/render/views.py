"""The views, by name. Each is imported when it is first shown, to keep start-up quick."""

from importlib import import_module

from visualizer.render.view import View, ViewName

_VIEWS: dict[ViewName, tuple[str, str]] = {
    "grid": ("grid.view", "GridView"),
    "graph": ("graph.view", "GraphView"),
    "state": ("puzzle.view", "StateView"),
    "tree": ("tree.view", "TreeView"),
}


def make_view(name: ViewName) -> View:
    module, kind = _VIEWS[name]
    view: View = getattr(import_module(f"visualizer.render.{module}"), kind)()
    return view
