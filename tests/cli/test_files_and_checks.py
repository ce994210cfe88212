import pytest
from PIL import Image

from visualizer import formats

BFS = """
def search(problem):
    print("thinking")
    paths, seen = [[problem.start]], {problem.start}
    while paths:
        path = paths.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for child, cost in problem.neighbors(path[-1]):
            if child not in seen:
                seen.add(child)
                paths.append(path + [child])
"""


def test_a_generated_maze_can_be_solved(run, tmp_path):
    assert run("generate wilson --size 10x16 --seed 3 -o m.txt").status == 0
    assert formats.load("m.txt").world.cells.shape == (10, 16)
    assert run("solve m.txt").status == 0
    assert run("generate wilson --size 10x16 --seed 3").out == (tmp_path / "m.txt").read_text()


def test_export_says_what_a_format_cannot_hold(run):
    ran = run("export greedy-maze -o m.map")
    assert ran.status == 0 and "cannot hold" in ran.err
    assert run("export m.map -o m.csv").status == 0  # a map needs no endpoints


@pytest.mark.parametrize(("name", "beginning"), [("t.md", "| step |"), ("t.tex", "\\document")])
def test_export_writes_tables_by_suffix(run, tmp_path, name, beginning):
    assert run("export romania -o", name).status == 0
    assert (tmp_path / name).read_text().startswith(beginning)


@pytest.mark.parametrize("command", ["export", "trace"])
def test_the_file_that_is_read_is_never_replaced(run, write, command):
    path = write("m.txt", "A title\nS.T\n")
    assert run(f"{command} m.txt -o ./m.txt").status == 2
    assert path.read_text() == "A title\nS.T\n"


@pytest.mark.parametrize(
    ("options", "status"),
    [("S,B,E,F,G,I,L,T", 0), ("S,D,H,J,K,T", 0), ("S,D,H,J,K,T --strict", 1), ("S,B,D", 1)],
)
def test_a_hand_trace_is_checked(run, options, status):
    assert run(f"check greedy-maze --algorithm greedy --selected {options}").status == status


def test_own_code_plays_and_its_printing_stays_out_of_the_json(run, write):
    write("mine.py", BFS)
    ran = run("solve greedy-maze --algorithm mine.py --json")
    assert (ran.json["cost"], ran.err) == (5, "thinking\n")
    assert "inferred" in run("trace greedy-maze --algorithm mine.py").out


def test_own_code_is_stopped_at_the_time_limit(run, write):
    write("mine.py", "def search(problem):\n    while True: pass\n")
    ran = run("compare greedy-maze -a bfs -a mine.py --time-limit 0.3 --json")
    _, mine = ran.json  # on a busy machine, BFS may be stopped too
    assert mine["status"] == "gave up" and "time limit" in mine["reason"]


def test_own_code_is_checked_and_the_failing_map_saved(run, write, few_maps):
    write("mine.py", BFS)
    assert run("check mine.py --like bfs").status == 0
    assert run("check mine.py --like ucs -o fault.json").status == 1
    theirs, best = run("compare fault.json -a mine.py -a ucs --json").json
    assert theirs["cost"] > best["cost"]


def test_a_counterexample_is_one(run):
    assert run("counterexample --algorithm greedy --seed 4 -o c.json").status == 0
    assert run("compare c.json -a greedy --json").json[0]["excess"] > 0
    assert run("counterexample --algorithm ucs").status == 1


def test_export_draws_pictures_and_comparisons(run):
    assert run("export greedy-maze -a bfs -a astar --step 3 --size 400x300 -o p.png").status == 0
    assert run("export greedy-maze --lists -o p.gif").status == 0
    with Image.open("p.png") as still, Image.open("p.gif") as animation:
        assert still.size == (400, 300)
        assert animation.n_frames >= 9


def test_the_window_gets_the_options(run, monkeypatch):
    opened = {}

    def window(source, prepare, **reading):
        opened.update(reading, scene=prepare(formats.load(source)))
        return 0

    monkeypatch.setattr("visualizer.app.run", window, raising=False)
    assert run("romania --algorithm mine.py --start Sibiu --ties last").status == 0
    scene = opened.pop("scene")
    assert {name for name, value in opened.pop("reading").items() if value} == {"start"}
    assert opened == {"code": "mine.py", "problem": None}
    assert (scene.world.label(scene.start), scene.settings.ties) == ("Sibiu", "last")
    assert scene.settings.algorithm == "astar"
