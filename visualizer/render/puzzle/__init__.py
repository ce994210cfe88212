"""Puzzles: `portraits` draws a state as what it is, and `view` arranges states on the board."""

from visualizer.search.record.trace import Trace
from visualizer.world.puzzle import Puzzle


def puzzle_of(trace: Trace) -> Puzzle | None:
    names = trace.problem.names
    return names if isinstance(names, Puzzle) else None
