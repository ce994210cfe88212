import os
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from xml.etree import ElementTree

import networkx as nx
import pytest

import visualizer
from visualizer import InputError, load, solve
from visualizer.exporting import WRITERS

ROOT = Path(__file__).parents[2]


def breadth_first(problem):
    paths = {problem.start: [problem.start]}
    for node in (waiting := [problem.start]):
        if problem.is_goal(node):
            return paths[node]
        children = [child for child, _ in problem.neighbors(node) if child not in paths]
        paths |= {child: [*paths[node], child] for child in children}
        waiting += dict.fromkeys(children)


class Doubling:
    start = 1

    def is_goal(self, number):
        return number == 10

    def neighbors(self, number):
        return [(number + 1, 1), (2 * number, 1)]


@pytest.mark.parametrize(
    ("world", "options"),
    [
        (load("romania"), {}),
        (load("greedy-maze"), {}),
        (load("greedy-maze"), {"targets": ["C", "J"], "visit": "all"}),
        (load("jugs"), {}),
        (Doubling(), {}),
        (nx.cycle_graph(7), {"start": 0, "target": 4}),
    ],
)
def test_a_function_gives_the_trace_of_the_algorithm_that_it_is(world, options):
    ours, theirs = solve(world, "bfs", **options), solve(world, breadth_first, **options)
    assert (theirs.status, theirs.path, theirs.cost) == ("found", ours.path, ours.cost)
    assert theirs.expanded == ours.expanded


def test_a_faulty_function_is_told_its_fault():
    def for_ever(problem):
        while True:
            problem.neighbors(problem.start)

    maze = load("greedy-maze")
    assert "not a move" in solve(maze, lambda problem: [(0, 0), (3, 2)]).outcome.reason
    assert "there is a path" in solve(load("jugs"), lambda problem: None).outcome.reason
    assert solve(maze, for_ever, max_steps=10).status == "gave up"
    with pytest.raises(ZeroDivisionError):
        solve(maze, lambda problem: 1 / 0)
    with pytest.raises(InputError, match="one argument"):
        solve(maze, lambda: None)


def test_a_trace_is_written_to_every_suffix_as_its_scene_is(tmp_path):
    maze = load("greedy-maze")
    for suffix in WRITERS.keys() - {".gif", ".webp", ".png", ".pdf"}:  # which differ only in paint
        # One name in two folders, since a ROS map names the picture that is written beside it.
        one, other = (Path(mkdtemp(dir=tmp_path), f"maze{suffix}") for _ in range(2))
        visualizer.export(solve(maze, "bfs"), one)
        visualizer.export(maze, other, algorithm="bfs")
        assert one.read_bytes() == other.read_bytes() != b""
    with pytest.raises(InputError, match="one kind"):
        visualizer.export([maze, load("romania")], tmp_path / "mixed.svg")
    visualizer.export([solve(maze, breadth_first), maze], both := tmp_path / "both.svg", step=3)
    assert ">breadth_first<" in (svg := both.read_text("utf-8")) and ">Greedy best-first<" in svg


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.doc", {}, "must end in .html"),
        ("a.html", {"step": 2}, "step applies to"),
        ("a.html", {"steps": (40, 50)}, "within 1-9"),
        ("a.html", {"steps": "2-3"}, "steps must be"),
        ("a.html", {"view": "state"}, "State view"),
        ("a.html", {"overlay": "red"}, "overlay|shading"),
        ("a.svg", {"size": 500}, "size must be"),
        ("a.svg", {"ties": "last"}, "does not apply to a trace"),
        ("maze.txt", {}, "would replace"),
    ],
)
def test_a_bad_export_is_refused_and_writes_nothing(tmp_path, name, options, message):
    (maze := tmp_path / "maze.txt").write_text(text := "S.#.\n....\n.##.\n..T.\n")
    with pytest.raises(InputError, match=message):
        visualizer.export(solve(load(maze), "greedy"), tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == [maze] and maze.read_text() == text


def test_maps_on_one_page_show_no_search_and_share_no_name_of_a_different_shape():
    shapes = {}
    for name, word in ("romania", "Arad"), ("greedy-maze", "K"), ("8-puzzle", "The start"):
        svg = load(name)._repr_svg_()
        assert f">{word}<" in svg and "#c5dbf5" not in svg  # the colour of a closed node
        for element in ElementTree.fromstring(svg).iterfind(".//*[@id]"):
            shape = ElementTree.tostring(element)
            assert shapes.setdefault(element.get("id"), shape) == shape


def test_the_example_notebook_runs_with_no_display(tmp_path, monkeypatch):
    for name in "DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT":
        monkeypatch.delenv(name, raising=False)
    for name, value in (
        ("PYTHONPATH", ROOT),
        ("IPYTHONDIR", tmp_path),
        ("JUPYTER_RUNTIME_DIR", tmp_path),
    ):
        monkeypatch.setenv(name, str(value))
    import nbformat  # slow to import, and no other test needs it
    from nbclient import NotebookClient

    notebook = nbformat.read(ROOT / "examples/romania.ipynb", 4)
    client = NotebookClient(
        notebook, startup_timeout=600, resources={"metadata": {"path": tmp_path}}
    )
    outputs = [output for cell in client.execute().cells for output in cell.get("outputs", ())]
    kinds = [min(output.get("data", ["printed"])) for output in outputs]
    assert kinds == ["image/svg+xml", "text/html", "printed", "text/html", "text/html"]
    assert "Step 7: Bucharest is selected" in outputs[1].data["text/html"]
    assert "breadth_first" in (tmp_path / "lesson.html").read_text("utf-8")


SCRIPT = """
import sys, time
import visualizer
from visualizer.app.window import Window

def work_apart_and_leave(window):
    context, done = window.context, []
    window.frame([])
    context.jobs.start("Work", lambda: name, done.append, failed=sys.exit, apart=name == "second")
    while not done:
        time.sleep(0.02)
        window.frame([])
    print(*done, context.session.panes.run.trace.cost)

Window.run = work_apart_and_leave
print("began")
name = "first"
visualizer.show("romania", "greedy", heuristic=lambda town: len(town))
name = "second"
visualizer.show(visualizer.solve(visualizer.load("romania"), "astar"))
"""


def test_a_script_with_no_main_guard_shows_the_window_twice(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"), str(tmp_path))
    environment = os.environ | homes | {"PYTHONPATH": str(ROOT)}
    ran = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (ran.stdout.split(), ran.stderr) == (["began", "first", "450.0", "second", "418.0"], "")
