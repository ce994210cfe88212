import csv
import json
import time
from pathlib import Path

import psutil
import pytest

from tests.checking.solutions import BERKELEY, HEAP, QUEUE
from visualizer import load
from visualizer.classroom.grading.submissions import submissions
from visualizer.cli import main
from visualizer.user_code.entry import Unusable, choose
from visualizer.user_code.lookup import trace_of
from visualizer.user_code.problem_file import defines_problem

PROGRAMS = Path(__file__).parents[1] / "cases/programs"


@pytest.fixture
def folder(tmp_path):
    def make(files):
        for name, text in files.items():
            (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "class"

    return make


def test_every_student_gets_a_row_whatever_the_others_do(folder, few_maps, capsys, tmp_path):
    files = {
        "=ann.py": "def search(problem):\n    print('x' * 10**7)\n    raise OSError('\\x1b[2J')\n",
        "bo.py": "def search(problem):\n    while True: pass\n",
        "cy/p1/search.py": (PROGRAMS / "right_berkeley.py").read_text().encode("utf-16"),
        "di/essay.pdf": "",
        "util.py": (PROGRAMS / "util.py").read_text(),
    }
    line = ["check", folder(files), "--like", "astar", "--jobs", 9, "--time-limit", 0.3]
    assert main([*map(str, line), "-o", str(tmp_path / "marks.csv")]) == 1
    shown = capsys.readouterr()
    assert "1 of 4 passed" in shown.out and "\x1b" not in shown.out and "util.py" in shown.err
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["file"], row["passed"]) for row in rows] == [
        ("'=ann.py", "false"),
        ("bo.py", "false"),
        ("cy/p1/search.py", "true"),
        ("di", "false"),
    ]
    assert rows[0]["fault"].startswith("'=ann.py, line 3") and "time limit" in rows[1]["fault"]


def test_json(folder, capsys):
    assert main(["check", str(folder({"a.py": "def search(:"})), "--like", "bfs", "--json"]) == 1
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["file"], row["passed"]) == ("a.py", False) and "SyntaxError" in row["fault"]


def test_which_files_are_submissions(folder):
    wanted = {
        "ann/astar.py": "import heaps\n" + HEAP,
        "bo/src/mine.py": "from queues import *\n" + HEAP.replace("search", "solve"),
        "cy/search.py": "def search(:",
        "empty.py": "",
        "s2.py": "import tools\n" + HEAP,
        "s10.py": "import s2\n" + HEAP,
    }
    others = {
        "ann/bfs.py": QUEUE,
        "bo/src/queues.py": "class Queue: pass",
        "bo/src/plot.py": "import mine",
        "cy/eightpuzzle.py": HEAP,
        "heaps.py": "def push(item): pass",
        "tools/__init__.py": "",
        "__MACOSX/._s2.py": "",
        "marks.csv": "",
        "run.log": "expanded 12 nodes",
    }
    top = folder(wanted | others)
    files, left_out = submissions(top, "astar")
    assert [file.relative_to(top).as_posix() for file in files] == list(wanted)
    assert [each.name for each in left_out] == ["heaps.py", "marks.csv", "run.log", "tools"]


@pytest.mark.parametrize(
    ("code", "like", "chosen"),
    [
        ("from os.path import join\ndef go(p): pass", None, "go"),
        ("def path_to(node): pass\ndef go(p): p.neighbors; path_to\nalias = go", None, "go"),
        ("def go(problem, h): pass\ndef test_go(problem): pass", None, "go"),
        ("def inner(problem): pass\ndef outer(problem): inner(problem)", None, "outer"),
        ("def bfs(problem): pass\ndef a_star_search(problem): pass", "astar", "a_star_search"),
        ("def search(problem): pass\ndef astar(problem): pass", "astar", "search"),
        ("def search(problem, fringe): pass\ndef dijkstra(problem): pass", "ucs", "dijkstra"),
        ("def search(graph, start): pass\ndef path_to(node): pass", None, None),
        ("def bfs(problem): pass\ndef dfs(problem): pass", "astar", None),
    ],
)
def test_which_function_is_the_algorithm(code, like, chosen):
    exec(code, members := {"__name__": "mine"})
    if chosen:
        assert choose(members, like).__name__ == chosen
    else:
        with pytest.raises(Unusable):
            choose(members, like)


def test_berkeley_s_file_is_an_algorithm_and_plays(write):
    path = write(BERKELEY)
    assert not defines_problem(Path(path))
    trace = trace_of(load("romania").using(algorithm="dfs").using(algorithm=path)).finish()
    assert (trace.cost, trace.path[2]) == (418, "Rimnicu Vilcea")
    trace = trace_of(load("romania").using(algorithm="bfs").using(algorithm=path)).finish()
    assert (trace.cost, trace.algorithm.title) == (450, "miné.py: breadthFirstSearch")


def test_an_import_is_not_on_the_clock(write, tmp_path, monkeypatch):
    (library := tmp_path / "library").mkdir()
    (library / "slow.py").write_text("import time; time.sleep(0.8)")
    monkeypatch.setenv("PYTHONPATH", str(library))
    code = "def search(problem):\n    import slow\n    return [problem.start, *problem.targets]"
    trace = trace_of(load("romania").between("Arad", "Sibiu").using(algorithm=write(code)), 0.6)
    assert trace.finish().cost == 140


@pytest.mark.parametrize("ending", ["worker.wait()", "os.abort()"])
def test_no_worker_is_left_running(ending, write, tmp_path):
    code = f"""\
import os, subprocess, sys
def search(problem):
    worker = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
    open({str(tmp_path / "pid")!r}, "w").write(str(worker.pid))
    {ending}
"""
    if ending == "os.abort()" and psutil.WINDOWS:
        pytest.skip("there, the workers of a process that has crashed cannot be found")
    for limit in 0.3, 3, 30:  # on a busy machine the first can pass before the worker starts
        trace = trace_of(load("trap").using(algorithm=write(code)), limit).finish()
        if "line 5" in trace.outcome.reason:
            break
    pid, deadline = int((tmp_path / "pid").read_text()), time.monotonic() + 60
    with pytest.raises(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
        raise psutil.NoSuchProcess(pid)


def test_a_notebook_handed_in_gets_a_row(tmp_path):
    for name in "ann.ipynb", "bob.py.txt", "notes.txt":
        (tmp_path / name).write_text("{}")
    assert [each.name for each in submissions(tmp_path, "astar").files] == [
        "ann.ipynb",
        "bob.py.txt",
    ]
