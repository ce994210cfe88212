import codecs
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from visualizer import load
from visualizer.cli.commands import COMMANDS, solve

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve", "give a MAP"),
        ("slove romania", "did you mean 'solve'"),
        ("-a bfs solve romania", "the command comes first"),
        ("solve nowhere.txt", "nowhere.txt: there is no such file"),
        ("solve romania --start Ard", "romania: start: there is no node named 'Ard'"),
        ("solve romania -a astr", "did you mean 'astar'"),
        ("solve romania -a bfs -a dfs", "one --algorithm"),
        ("solve romania -a jps", "grids only"),
        ("solve romania -a absent.py", "absent.py"),
        ("solve romania --weight nan", "weight must be"),
        ("solve romania --order RRRR", "order must be"),
        ("solve romania --time-limit 0", "above 0"),
        ("solve romania --colour", "unexpected --colour"),
        ("compare romania -a astar:h=zero", "--algorithm astar:h=zero"),
        ("trace romania --steps 5-2", "ends before"),
        ("trace romania --steps 99", "within 1-7"),
        ("generate prim --size 9", "such as 21x41"),
        ("generate prim --size 99999x9", "limit"),
        ("generate prim -o m.doc", "must end in"),
        ("generate prim -o no/m.txt", "folder does not exist"),
        ("export romania -o m.gif --step 2", "--step applies to .png, .svg"),
        ("check romania", "--selected"),
        ("bench romania", "romania"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(run, line, words):
    ran = run(line)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert words in ran.err


def test_missing_endpoints_are_asked_for(run, write):
    write("m.txt", "...\n.#.\n")
    assert "m.txt: the map has no start and no target: give --start" in run("solve m.txt").err


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_has_help(run, command):
    ran = run(f"{command} --help")
    assert ran.status == 0 and ran.out.startswith(f"usage: searchscope {command}")


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt, 130), (MemoryError, 2), (ZeroDivisionError, 3)]
)
def test_no_error_becomes_a_traceback(run, monkeypatch, error, status):
    def fail(arguments):
        raise error

    monkeypatch.setattr(solve, "run", fail)
    ran = run("solve romania")
    assert (ran.status, ran.err.count("\n")) == (status, 1)


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MAIN, "trace", "romania"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr.count(b"\n")) == (141, 1)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*MAIN, "solve", "romania"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"no space" in done.stderr


@pytest.mark.parametrize(
    ("command", "expected"),
    [("solve", b"Ia\\u0219i -> b"), ("trace --format csv", "Iași".encode())],
)
def test_an_ascii_terminal(write, command, expected):
    path = write("e.csv", "from,to\nIași,b\n")
    line = [*MAIN, *command.split(), path, "--start", "Iași", "--target", "b"]
    done = subprocess.run(line, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0 and expected in done.stdout


def test_commands_that_do_not_draw_load_no_heavy_library():
    line = [sys.executable, "-X", "importtime", *MAIN[1:], "solve", "greedy-maze"]
    imports = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    loaded = {row.split("|")[-1].strip() for row in imports.splitlines()}
    assert "numpy" in loaded and not loaded & {"pygame", "scipy", "networkx", "PIL", "rich"}


def test_a_csv_file_has_the_bom_that_excel_needs_and_reads_back(run, write):
    write("e.csv", "from,to\nIași,b\n")
    search = "e.csv --start Iași --target b"
    for line in "export {} -o map.CSV", "trace {} -o steps.csv", "trace {} --format csv -o steps":
        assert run(line.format(search)).status == 0
        data = Path(line.split()[-1]).read_bytes()
        assert data.startswith(codecs.BOM_UTF8) and "Iași".encode() in data
    assert load("map.CSV").world.names == ("Iași", "b")
    assert run(f"trace {search} --format csv").out == Path("steps").read_text("utf-8-sig")
    run(f"export {search} -o map.json")
    assert Path("map.json").read_bytes().startswith(b"{")


def test_an_old_python_is_told_which_one_is_needed(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 .* Python 3\.9"):
        patch.setattr(sys, "version_info", (3, 9, 18))
        runpy.run_path(MAIN[1], run_name="__main__")


def test_a_hand_trace_is_checked_on_a_graph_that_a_program_spells_out(run, write):
    program = write("exam.py", "graph = {'S': {'A': 1, 'G': 9}, 'A': {'G': 1}}")
    assert run("check --start S --target G --selected S,A,G", program).status == 0
