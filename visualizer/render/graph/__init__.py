"""The Graph view: `plan` is the graph in world units, `frame` the part of it on the screen."""

from visualizer.render.graph.plan import warm_up
from visualizer.render.graph.view import GraphView

__all__ = ["GraphView", "warm_up"]
