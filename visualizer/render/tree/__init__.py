"""The Tree view: `part` chooses openings, `tidy` arranges them, and `view` reveals them."""

from visualizer.render.tree.view import TreeView

__all__ = ["TreeView"]
