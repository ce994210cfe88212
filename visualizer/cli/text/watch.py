"""A search played in the terminal."""

import shutil
import sys
import time
from collections.abc import Callable

import numpy as np

from visualizer.cli import terminal
from visualizer.cli.text.board import coloured, text_board
from visualizer.cli.text.state_rows import selected_state
from visualizer.explain.tables.table import Layout, tabulate
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.scene import Scene

_SLOWEST_STEP, _LONGEST_RUN, _FRAME = 0.35, 10.0, 1 / 20  # seconds
_FRAMES_IN_A_FILE = 20
_LISTS = Layout(rows=1, column=400, cell=400)

Frame = tuple[str, str]  # the board, and the words under it


def watch(scene: Scene, trace: Trace) -> None:
    """Redraw the board in place. A file or a pipe gets a few frames, one under the other."""
    frame_at = _frames(scene, trace)
    if not terminal.is_interactive():
        for step in _spread(len(trace), _FRAMES_IN_A_FILE):
            terminal.say("\n".join(frame_at(step)).lstrip("\n") + "\n")
        return
    from rich.live import Live
    from rich.text import Text

    seconds = min(len(trace) * _SLOWEST_STEP, _LONGEST_RUN)
    steps, began = _spread(len(trace), round(seconds / _FRAME)), time.monotonic()
    with Live(auto_refresh=False, redirect_stdout=False) as live:
        for number, step in enumerate(steps, 1):
            board, words = frame_at(step)
            caption = Text(terminal.readable(words, sys.stdout))
            live.update(coloured(board) + "\n" + caption, refresh=True)
            time.sleep(max(0.0, began + seconds * number / len(steps) - time.monotonic()))


def _spread(steps: int, most: int) -> list[int]:
    return list(map(int, np.linspace(1, steps, min(steps, most)).round()))


def _frames(scene: Scene, trace: Trace) -> Callable[[int], Frame]:
    history = History(trace)
    history.update()
    width, lines = shutil.get_terminal_size((100, 50))
    board = text_board(scene, trace, max(lines - 3, 1), width)
    legend = trace.words("+ {}  - closed  * path", trace.words.opened)
    legend = legend if trace.problem.names is scene.world else "* route  T left to visit"

    def frame_at(step: int) -> Frame:
        place = f"Step {step:,} of {len(trace):,}"
        if board is not None:
            words = f"{place}   {legend}   {board.scale_note}".rstrip()
            return board.draw(Snapshot(history, step)), words
        table = tabulate(history, range(step, step + 1), _LISTS)
        cells = zip(table.headings[1:], table.rows[0][1:], strict=True)
        rows = selected_state(Snapshot(history, step), lines - 5, width).splitlines()
        return "", "\n".join(
            [place, *rows, *(f"{title}: {' '.join(cell)}" for title, cell in cells)]
        )

    return frame_at
