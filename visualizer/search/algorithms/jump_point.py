"""Jump Point Search: A*, where a node's children are the jump points that it can see."""

from dataclasses import replace
from functools import partial

from visualizer.search.algorithms.best_first import ASTAR, listing
from visualizer.search.obstacles import unless_plain_grid
from visualizer.search.problems.jumps import JumpProblem

JPS = replace(
    ASTAR,
    name="jps",
    title="Jump Point Search",
    key="8",
    uses=("goal_test",),
    versions={"reopen": (True, False)},
    pose=JumpProblem,
    obstacle=partial(unless_plain_grid, "Jump Point Search", jumps=True),
    listing=listing("f = g + h", child="jump point ahead of node"),
)
