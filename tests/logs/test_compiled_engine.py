"""An A* in C passes, and each bug planted in it is named at the line where it first shows."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.logs.levels import Level
from visualizer.classroom.log_check import check_log

UNITS = [
    ("1", "1.41421356", "%g"),
    ("10", "14", "%.0f"),
    ("1", "1.41", "%.2f"),
    ("1", "1.41421356", "%.2f"),
    ("1", "1.4", "%.9g"),
    ("0.00001", "0.0000141421356", "%g"),
    ("32", "45.254834", "%.1f"),
]
LEVELS = [Level(seed) for seed in range(4)]


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    if not (compiler := shutil.which("cc") or shutil.which("gcc")):
        pytest.skip("there is no C compiler")
    folder = tmp_path_factory.mktemp("engine")
    source = Path(__file__).with_name("engine.c")
    subprocess.run([compiler, source, "-o", folder / "engine.exe"], check=True)

    def run(level, bug, unit):
        numbers = len(level.rows[0]), len(level.rows), *level.start, *level.target
        given = " ".join(map(str, numbers)) + "\n" + level.text
        command = [folder / "engine.exe", bug, *unit]
        ran = subprocess.run(command, input=given, capture_output=True, text=True, check=True)
        (log := folder / "run.jsonl").write_text(ran.stdout)
        return log, int(ran.stderr) if ran.stderr else None

    return run


@pytest.mark.parametrize("unit", UNITS)
def test_the_right_engine_passes(engine, unit):
    for level in LEVELS:
        finding = check_log(engine(level, "none", unit)[0], level.scene)
        assert finding.passed, finding.message


@pytest.mark.parametrize(
    ("bug", "fault", "words"),
    [
        ("corner", "wall", "cuts the corner"),
        ("diagonal", "g", "A diagonal is charged as a straight move"),
        ("stale-key", "order", "is the queue told?"),
        ("first-way", "improvement", "an improvement is ignored"),
        ("blind", "child", "is never generated"),
    ],
)
def test_a_planted_bug_is_named_at_its_first_event(engine, bug, fault, words):
    shown = 0
    for level in LEVELS:
        for unit in UNITS[:3]:
            log, first = engine(level, bug, unit)
            finding = check_log(log, level.scene)
            assert finding.line == first, finding.message
            assert first is None or (finding.fault == fault and words in finding.message)
            shown += first is not None
    assert shown >= 6


def test_an_h_that_overestimates_is_named_at_its_first_event(engine):
    shown = 0
    for level in LEVELS:
        log, remaining = engine(level, "manhattan", UNITS[0])[0], level.remaining()
        events = enumerate(map(json.loads, log.read_text().splitlines()[1:]), 2)
        over = (
            n for n, e in events if e["f"] - e["g"] > remaining.get((e["x"], e["y"]), 1e9) + 0.01
        )
        finding = check_log(log, level.scene)
        assert finding.line == next(over, None) and finding.fault in ("h", None)
        shown += not finding.passed
    assert shown >= 3
