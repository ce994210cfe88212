"""A puzzle's states, drawn in characters."""

from itertools import zip_longest

from visualizer.search.log import NOBODY
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.puzzle import Puzzle

_BOARDS = "tiles", "sudoku", "chess"  # in the other looks, rows say no more than a name does
_GAP = "    "


def start_and_end(trace: Trace, lines: int, width: int) -> str:
    """The start, and the goal that was found; nothing if its states are not rows."""
    states = {"start": trace.problem.start}
    if len(trace.route) > 1:
        states["goal"] = trace.route.item(-1)
    return _side_by_side(trace, states, lines, width)


def selected_state(snapshot: Snapshot, lines: int, width: int) -> str:
    trace, opening = snapshot.trace, snapshot.selected_opening
    if snapshot.is_last and len(trace.route):
        return start_and_end(trace, lines, width)
    if opening == NOBODY:
        return _side_by_side(trace, {"start": trace.problem.start}, lines, width)
    return _side_by_side(trace, {"selected": trace.nodes.values.item(opening)}, lines, width)


def _side_by_side(trace: Trace, states: dict[str, int], lines: int, width: int) -> str:
    puzzle = trace.problem.names
    if not isinstance(puzzle, Puzzle) or puzzle.rules.look not in _BOARDS:
        return ""
    blocks = [[title, *_rows(puzzle, node)] for title, node in states.items()]
    widths = [max(map(len, block)) for block in blocks]
    if not all(1 < len(block) <= lines for block in blocks) or max(widths) > width:
        return ""
    if sum(widths) + len(_GAP) * (len(blocks) - 1) > width:
        return "\n".join(blocks[-1])
    rows = zip_longest(*blocks, fillvalue="")
    return "\n".join(_GAP.join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _rows(puzzle: Puzzle, node: int) -> list[str]:
    cells = [[" ".join(text.split()) or "." for text in row] for row in puzzle.cells(node) or []]
    longest = max((len(text) for row in cells for text in row), default=0)
    return [" ".join(text.rjust(longest) for text in row) for row in cells]
