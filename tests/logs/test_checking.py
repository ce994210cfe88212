"""No false alarm on a right engine, and a cause for each kind of wrong one."""

import json
from pathlib import Path

import numpy as np
import pytest

import visualizer
from tests.logs.levels import Level, as_lines, lazy_astar, without
from visualizer.classroom.log_check import check_log
from visualizer.errors import InputError

STYLES = {
    "as it is": lambda events: events,
    "float32": lambda events: figures(events, lambda v: float(np.float32(v))),
    "one decimal": lambda events: figures(events, lambda v: round(v, 1)),
    "four digits": lambda events: figures(events, lambda v: float(f"{v * 1e-5:.4g}")),
    "whole thousandths": lambda events: figures(events, lambda v: round(v * 1000)),
    "no f": lambda events: without(events, "f"),
    "no values": lambda events: without(events, "f", "g"),
    "no parents": lambda events: without(events, "id", "pId"),
    "bare pops": lambda events: [
        without([e], "g", "f", "pId")[0] if e["type"] == "expand" else e for e in events
    ],
    "only pops": lambda events: [event for event in events if event["type"] != "generate"],
    "goal tested before the print": lambda events: events[:-1],
    "twice": lambda events: events * 2,
}


def figures(events, printed):
    return [event | {key: printed(event[key]) for key in "gf" if key in event} for event in events]


@pytest.mark.parametrize("style", STYLES)
def test_a_right_engine_passes(write, style):
    habits = [
        {},
        {"moves": 4},
        {"logs_every_child": True},
        {"skips_stale": False},
        {"weight": 1.001},
    ]
    for seed, habit in enumerate([*habits, {"weight": 0.5}]):
        level = Level(f"{style} {seed}", ground="." if seed % 3 else "...27")
        log = write("run.jsonl", as_lines(STYLES[style](lazy_astar(level, **habit))))
        assert (finding := check_log(log, level.scene)).passed, (habit, finding.message)


@pytest.mark.parametrize("style", ["whole thousandths", "no values", "only pops", "twice"])
def test_a_right_log_is_never_blamed_wherever_it_is_cut(write, style):
    level = Level(style, width=7, height=6, walls=0.3)
    text = as_lines(STYLES[style](lazy_astar(level)))
    ends = [place for place, letter in enumerate(text) if letter == "\n"]
    for end in ends[1:]:
        finding = check_log(write("run.jsonl", text[:end]), level.scene)
        assert finding.fault in (None, "unfinished"), finding.message
    for end in ends[2::4]:
        finding = check_log(write("run.jsonl", text[: end - 5]), level.scene)
        assert finding.passed, finding.message
    assert (
        "no path was reached" in check_log(write("run.jsonl", text[: ends[3] - 5]), level.scene)[0]
    )


def test_progress_goes_on_after_the_file_is_read(write):
    level, shares = Level(3), []
    check_log(write("run.jsonl", as_lines(lazy_astar(level))), level.scene, progress=shares.append)
    assert shares == sorted(shares) and shares[0] < shares[-1] < 1


def test_a_search_that_says_it_has_ended_is_not_taken_as_cut(write):
    level = Level(3)
    begun = lazy_astar(level)[:3]
    assert check_log(write("run.jsonl", as_lines(begun)), level.scene).fault == "unfinished"
    stopped = check_log(write("run.jsonl", as_lines([*begun, {"type": "stop"}])), level.scene)
    assert stopped.passed and "only as far as it goes" in stopped.message
    ended = as_lines([*begun, {"type": "end"}])
    assert check_log(write("run.jsonl", ended), level.scene).fault == "child"


def test_an_inconsistent_h_is_named_beside_the_improvement_that_it_loses(run, write):
    steps = "S00 +A14 +B33 B33 +T66 A14 T66"  # the name, g and f
    events = [
        {"type": "generate" if "+" in each else "expand", "id": each[-3]}
        | {"g": int(each[-2]), "f": int(each[-1])}
        for each in steps.split()
    ]
    events.insert(6, {"type": "generate", "id": "B", "g": 2, "f": 2})
    write("run.jsonl", as_lines([{"type": "destination", "id": "T"}, *events]))
    write("roads.csv", "from,to,cost\nS,A,1\nS,B,3\nA,B,1\nB,T,3\n")
    ran = run("check run.jsonl --map roads.csv")
    assert "is not reopened. Its h is inconsistent: at line 8 it falls by 3" in ran.out


ROADS = "from,to,cost\nS,A,1\nS,B,4\nA,B,1\nB,T,1\nS,T,9\n"
RIGHT = "S0 +A1 +B4 +T9 A1 +B2 B2 +T3 T3"


@pytest.mark.parametrize(
    ("story", "fault", "line", "words"),
    [
        (RIGHT, None, None, "passes"),
        ("S0 +A1 +B4 +T9 A1 B2 T3", None, None, "passes"),
        ("S0 +A1 +B4 +T9 A1 +T2", "wall", 7, "follows no edge"),
        ("S0 +A1 +B5 +T9 A1 +B2 B2 +T3 T3", "g", 4, "which makes 4"),
        ("S0 +A1 +B4 +T9 B4 +T5", "order", 6, "A waits with g 1, since line 3"),
        ("S0 +A1 +B4 +T9 A1 B4 +T5 T5", "improvement", 6, "B would have g 2 instead of 4"),
        ("S0 +A1 +B4 +T9 A1 +B2 B4 +T5 T5", "improvement", 8, "line 7 gave it g 2"),
        ("S0 +A1 +T9 A1 +B2 B2 +T3 T3", "child", 2, "its child B is never generated"),
        ("S0 +A1 +B4 +T9", "unfinished", 5, "either the log is cut short, or the search stops"),
        ("S0 +A1 +B4 +T9 .", "path", 5, "The search stops when it opens the target"),
        ("S0 +A1 +B4 +T9 A1 +B2", "unfinished", 7, "no path to the target, though one of cost 3"),
        ("S0 +A1 +B4 +T9 A1 +B2 .", "path", 8, "ends with no path"),
    ],
)
def test_each_kind_of_fault_on_a_graph(run, write, story, fault, line, words):
    events = [
        {"type": "generate" if each[0] == "+" else "expand", "id": each[-2], "g": int(each[-1])}
        for each in story.strip(".").split()
    ]
    events += [{"type": "end"}] * story.endswith(".")
    write("run.jsonl", as_lines([{"type": "destination", "id": "T"}, *events]))
    write("roads.csv", ROADS)
    ran = run("check run.jsonl --map roads.csv --like ucs --json")
    assert (ran.status, ran.json["fault"], ran.json["line"]) == (bool(fault), fault, line)
    assert words in ran.json["message"]


def test_an_engine_that_sees_no_walls_is_not_taken_for_one_that_counts_upwards(write):
    level, blind = Level(0, walls=0), Level(0, walls=0)
    level.start = blind.start = 0, 1
    level.target = blind.target = 9, 1
    level.rows[1] = "....#........."
    finding = check_log(write("run.jsonl", as_lines(lazy_astar(blind))), level.scene)
    assert finding.fault == "wall" and "from (x 3, y 1) to (x 4, y 0)" in finding.message


def test_a_log_that_names_no_target_is_not_said_to_reach_one(run, write):
    level = Level(3)
    write("level.txt", level.text)
    events = lazy_astar(level)[1:40]
    last = max(n for n, event in enumerate(events) if event["type"] == "expand")
    write("run.jsonl", as_lines(events[: last + 1]))
    assert run("solve level.txt -a run.jsonl --json").json["status"] == "gave up"
    ran = run("check run.jsonl --map level.txt")
    assert ran.status == 0 and "add a destination event" in ran.out
    assert "one query" in run("bench level.txt --random 2 -a run.jsonl").err
    with pytest.raises(InputError, match="other endpoints"):
        visualizer.solve(level.scene, "run.jsonl", start=level.target[::-1])


@pytest.mark.parametrize(
    ("corners", "fault", "words"),
    [
        ([(2, 0), (2, 2), (0, 2)], None, "costs 6 on the map"),
        ([(0, 2)], "wall", "(x 0, y 0) to (x 0, y 2) goes through a wall"),
        ([(3, 0), (3, 2), (0, 2)], "path", "it costs 8 on the map, and the best costs 6"),
    ],
)
def test_a_search_that_jumps(write, corners, fault, words):
    events, g = [{"type": "expand", "x": 0, "y": 0, "g": 0}], 0
    for x, y in corners:
        g += abs(x - events[-1]["x"]) + abs(y - events[-1]["y"])
        events += [{"type": kind, "x": x, "y": y, "g": g} for kind in ("generate", "expand")]
    scene = visualizer.load(write("level.txt", "....\n##..\n....\n"))
    finding = check_log(write("run.jsonl", as_lines(events)), scene, "ucs")
    assert finding.fault == fault and words in finding.message


def test_moves_that_are_asked_for_are_demanded(run, write):
    level = Level(3)
    write("level.txt", level.text)
    for shown, asked, words in (8, 4, "is diagonal"), (4, 8, "line"):
        write("run.jsonl", as_lines(lazy_astar(level, moves=shown)))
        assert run("check run.jsonl --map level.txt").status == 0
        ran = run("check run.jsonl --map level.txt --moves", asked)
        assert ran.status == 1 and words in ran.out
    assert "--map MAP" in run("check run.jsonl").err
    assert (
        "unlike --start"
        in run("solve level.txt -a run.jsonl --start", "{1},{0}".format(*level.target)).err
    )


@pytest.mark.parametrize("log", ["astar.trace.yaml", "jps.trace.json"])
def test_warthog_passes(run, public_maps, log):
    ran = run(
        "check --like astar",
        public_maps / "logs" / log,
        "--map",
        public_maps / "logs/maze-small.grid",
    )
    assert ran.status == 0 and "costs 58.657" in ran.out


def test_a_robots_log_in_metres_passes(run, write, public_maps):
    sandbox = public_maps / "ros/tb3_sandbox.yaml"
    run("export --start 194,159 --target 173,239 -o ours.jsonl", sandbox)
    events = list(map(json.loads, Path("ours.jsonl").read_text().splitlines()))
    for event in events:
        event |= {"x": -10 + (event["x"] + 0.5) / 20, "y": -10 + (383.5 - event["y"]) / 20}
        event |= {key: event[key] / 20 for key in "ghf" if key in event}
    write("run.jsonl", as_lines(figures(events, lambda value: round(value, 3))))
    ran = run("check run.jsonl --map", sandbox)
    assert ran.status == 0 and "read as metres" in ran.out, ran.out
