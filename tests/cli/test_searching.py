import json

import pytest

from tests.oracle import best_cost, random_graph, random_grid
from visualizer import formats
from visualizer.search.registry import ALGORITHMS

MAP = "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n..@.\n"
QUERIES = ["0 0 1 0 1", "0 0 1 1 1.41421356", "0 0 1 2 2.41421356", "0 0 3 0 0"]


def scenario(write, queries):
    write("m.map", MAP)
    write("m.scen", "version 1\n" + "".join(f"0 m.map 4 3 {query}\n" for query in queries))


def test_solve_prints_the_path_and_a_verdict(run):
    ran = run("solve greedy-maze")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith("S*#C\nD***\nH##*\nJKT*\n")
    assert "S B E F G I L T" in ran.out
    assert "5" in ran.out.split("\n\n")[-1]


def test_solve_as_json(run):
    answer = run("solve greedy-maze --json").json
    expected = {"status": "found", "path": list("SBEFGILT"), "cost": 7}
    assert answer.items() >= (expected | {"expanded": 7, "generated": 10}).items()


def test_unnamed_cells_are_pairs_and_no_path_is_status_1(run, write):
    write("m.txt", "S..#T\n")
    assert run("solve m.txt --target 0,2 --json").json["path"] == ["S", [0, 1], [0, 2]]
    for command in "solve", "trace", "compare":
        assert run(f"{command} m.txt").status == 1
    assert run("solve greedy-maze --max-steps 2 --json").json["status"] == "gave up"


def test_saved_settings_hold_until_they_are_overridden(run, write):
    write("m.txt", "S#\n.T\n")
    run("export m.txt -a astar --moves 8 --cut-corners --heuristic zero --max-steps 9 -o s.json")
    assert run("solve s.json --json").json["cost"] == pytest.approx(2**0.5)
    assert run("solve s.json --no-cut-corners --json").json["cost"] == 2
    run("export s.json --heuristic default --max-steps default --no-reopen -o t.json")
    run("export t.json --reopen -o u.json")
    assert not formats.load("t.json").settings.reopen
    saved = formats.load("u.json").settings
    assert (saved.heuristic, saved.max_steps, saved.reopen) == (None, None, True)
    assert (saved.algorithm, saved.moves, saved.cut_corners) == ("astar", 8, True)


def test_remarks_go_to_standard_error_and_into_the_json(run, write):
    write("m.csv", "S,0,0\n1,1,0\nT,0,0\n")
    ran = run("solve m.csv --json")
    assert ran.json["remarks"] == ran.err.splitlines() != []
    assert run("trace m.csv --format json").json[0]["remarks"] == ran.json["remarks"]
    assert (ran.json["cost"], run("solve m.csv --wall 0 --json").json["cost"]) == (6, 2)


def test_an_edge_list_is_one_way_when_asked(run, write):
    write("e.csv", "from,to,cost\na,b,2\nb,c,3\n")
    assert run("solve e.csv --start c --target a --json").json["cost"] == 5
    assert run("solve e.csv --start c --target a --directed").status == 1


def test_a_robots_map_is_measured_in_metres(run, write, tmp_path):
    (tmp_path / "m.pgm").write_bytes(b"P5 5 1 255\n" + b"\xfe" * 5)
    thresholds = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n"
    write("m.yaml", f"image: m.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n{thresholds}")
    assert run("solve m.yaml --start 0,0 --target 0,4 --json").json["metres"] == pytest.approx(0.2)
    for command in "solve", "compare":
        assert "4 (0.2 m)" in run(f"{command} m.yaml --start 0,0 --target 0,4").out


def test_a_huge_map_is_drawn_small(run):
    run("generate caves --size 500x700 -o m.txt")
    lines = run("solve m.txt").out.splitlines()
    assert len(lines) < 130 and max(map(len, lines)) <= 200
    assert "One character is 8×4 cells." in lines


def test_a_path_at_any_angle_is_drawn_between_its_corners(run, write):
    write("m.txt", "S....\n.....\n....T\n")
    assert run("solve m.txt -a theta --moves 8").out.split("\n\n")[0].count("*") == 3


def test_watching_marks_the_explored_cells(run):
    frames = run("solve greedy-maze --watch").out.split("\n\n")
    assert frames[2].startswith("S-#C\n++FG\nH##I\nJKTL\nStep 3 of 9")
    assert "selected: Sibiu" in run("solve romania --watch").out


def test_trace_takes_a_range_and_a_file(run, tmp_path):
    steps = run("trace greedy-maze --format json --steps 2-3").json
    assert [step["selected"] for step in steps] == ["S", "B"]
    assert steps[0]["opened"][0].items() >= {"node": "B", "g": 1, "h": 4, "parent": "S"}.items()
    run("trace greedy-maze --steps 8- -o t.json")
    assert [step["step"] for step in json.loads((tmp_path / "t.json").read_text())] == [8, 9]


@pytest.mark.parametrize("seed", range(8))
def test_compare_measures_against_the_true_best(run, seed):
    scene = (random_graph if seed % 2 else random_grid)(seed, max_steps=300)
    formats.save(scene, "s.json")
    ran, best = run("compare s.json --json"), best_cost(scene)
    assert [row["algorithm"] for row in ran.json] == list(ALGORITHMS)
    assert ran.status == (best is None)
    for row in ran.json:
        if best and row["status"] == "found":
            assert row["excess"] == pytest.approx(row["cost"] / best - 1, abs=1e-7)


def test_compare_gives_each_row_its_settings_and_reasons(run):
    rows = run("compare romania -a astar -a astar:heuristic=zero -a jps --json").json
    assert [row["label"] for row in rows[:2]] == ["A* (table h)", "A* (zero h)"]
    assert [row["expanded"] for row in rows] == [5, 12, None]
    assert "grids only" in run("compare romania").out


def test_compare_stops_a_slow_row(run):
    (row,) = run("compare open-field -a iddfs --time-limit 1e-9 --json").json
    assert row["status"] == "gave up" and "--time-limit" in row["reason"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_bench_agrees_with_right_lengths(run, write, jobs):
    scenario(write, QUERIES)
    ran = run(f"bench m.scen -a astar -a jps --jobs {jobs} --json")
    assert ran.status == 0
    assert [row["agree"] for row in ran.json["algorithms"]] == [4, 4]


def test_bench_fails_only_when_a_promise_is_broken(run, write):
    scenario(write, [*QUERIES, "0 0 0 2 1.5"])
    ran = run("bench m.scen --limit 2")
    assert ran.status == 1 and "line 6, (0, 0) to (2, 0): 2, published 1.5" in ran.out
    for unpromised in "greedy", "theta", "astar:heuristic=manhattan", "astar:max-steps=1":
        assert run(f"bench m.scen -a {unpromised}").status == 0
    assert run("bench m.scen --moves 4").status == 2


@pytest.mark.parametrize("name", ["arena", "den312d", "brc000d"])
def test_bench_on_public_maps(run, public_maps, name):
    path = public_maps / "movingai" / f"{name}.map.scen"
    ran = run("bench -a astar -a bidirectional-astar -a jps --limit 8 --json", path)
    assert [row["agree"] for row in ran.json["algorithms"]] == [8, 8, 8]
