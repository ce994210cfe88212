"""Jump Point Search: A*, where a node's children are the jump points that it can see."""

from dataclasses import replace

from visualizer.search.algorithms.best_first import ASTAR, listing
from visualizer.search.problems.jumps import JumpProblem

JPS = replace(
    ASTAR,
    name="jps",
    title="Jump Point Search",
    key="8",
    pose=JumpProblem,
    plain_grid_only=True,
    jumps=True,
    listing=listing("f = g + h", child="jump point ahead of node"),
)
