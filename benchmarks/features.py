"""Each feature through the library, the command and the window, at two sizes. Needs a Unix."""

import os
import pty
import subprocess
import sys
import time
from contextlib import chdir, suppress
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.features_table import FEATURES, Act, Case, Feature
from benchmarks.frames import window_on
from benchmarks.report import row, table, timed
from benchmarks.waits import click, longest_wait
from visualizer.app.context import Context
from visualizer.app.window import Window

_MAIN = Path(__file__).resolve().parents[1] / "main.py"


def measure(maps: Path) -> None:
    print("\nSeconds at the size that is named; then at ten times that. The library and the")
    print("command read the map each time. The window has it open, unless that is what is timed.")
    table("feature", "library", "command", "its longest silence", "window", "its longest wait")
    with TemporaryDirectory() as folder, chdir(folder):
        for feature in FEATURES:
            sizes = feature.usual, 10 * feature.usual
            both = [_times(feature, Case(feature.make(size), size)) for size in sizes]
            row(feature.name.format(f"{feature.usual:,}"), *map(_cell, *both))


def _cell(usual: float | None, large: float | None) -> str:
    return "–" if usual is None else f"{usual:.2f}; {large:.2f}"


def _times(feature: Feature, case: Case) -> list[float | None]:
    return [
        _in_library(feature, case) if feature.library else None,
        *(_in_terminal(feature, case) if feature.command else (None, None)),
        *(_in_window(feature, case) if feature.acts else (None, None)),
    ]


def _in_library(feature: Feature, case: Case) -> float:
    if case.size == feature.usual:
        feature.library(case)  # so that no import is timed
    return timed(feature.library, case)[0]


def _in_terminal(feature: Feature, case: Case) -> tuple[float, float]:
    """Until it ends, and the longest that nothing is written. @FILE stands for that file's text."""
    words = feature.command.format(**case._asdict()).split()
    words = [Path(word[1:]).read_text() if word[0] == "@" else word for word in words]
    screen, terminal = pty.openpty()
    times, last = [time.perf_counter()], b""
    command = [sys.executable, _MAIN, *words]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment) as process:
        os.close(terminal)
        with suppress(OSError):  # which is how Linux tells of the end
            while text := os.read(screen, 65_536):
                last = text
                times.append(time.perf_counter())
    times.append(time.perf_counter())
    os.close(screen)
    assert process.returncode in (0, 1), last
    return times[-1] - times[0], max(later - earlier for earlier, later in pairwise(times))


def _in_window(feature: Feature, case: Case) -> tuple[float, float]:
    """Until the result is there, and the longest that input had to wait."""
    with window_on(feature.board(case)) as window:
        _until_quiet(window)
        feature.before(window, case)
        _until_quiet(window)
        times = timed(_until_quiet, window, *feature.acts(window, case))
        failures = [notice.text for notice in window.context.notices.shown if notice.is_error]
        failures += [run.problem for run in window.context.session.panes.runs if run.problem]
        assert not failures, failures
    return times


def _until_quiet(window: Window, *acts: Act) -> float:
    presses = [click(window, act)[0] if isinstance(act, str) else act for act in acts]
    longest = longest_wait(window, *presses, lambda: None)
    while _is_busy(window.context):
        longest = max(longest, longest_wait(window, lambda: None))
    return longest


def _is_busy(context: Context) -> bool:
    runs = context.session.panes.runs
    has_more = context.session.surveyor.follow(runs, context.board.overlay)
    return has_more or any(run.searching or run.judging for run in runs)
