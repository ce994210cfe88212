"""Logs as engines really write them play as clean ones do, or are refused by line."""

import json
import re

import pytest
import yaml

import visualizer
from tests.logs.levels import (
    Level,
    as_block_yaml,
    as_flow_yaml,
    as_json,
    as_lines,
    lazy_astar,
    without,
)
from visualizer.errors import InputError
from visualizer.formats.logs import records
from visualizer.formats.logs.events import read_log
from visualizer.formats.logs.played import play_log

LEVEL = Level(3)
EVENTS = [
    {key: round(value, 4) if isinstance(value, float) else value for key, value in event.items()}
    for event in lazy_astar(LEVEL)
]
FORMS = [as_lines, as_json, as_block_yaml, as_flow_yaml]


@pytest.fixture
def play(tmp_path):
    def play(text, encoding="utf-8"):
        (tmp_path / "run.jsonl").write_bytes(text.encode(encoding))
        return play_log(LEVEL.scene, str(tmp_path / "run.jsonl"))

    return play


def steps(log):
    report = log.report
    columns = report.nodes, report.g, report.f, report.parents, report.selected
    return [list(column) for column in columns], report.outcome, log.start, log.targets


def with_chatter(text):
    return "Godot Engine v4.2\n" + re.sub(
        r"\n(?=\{|  - |    \{)", "\nfps: 60 {busy}\n", text, count=9
    )


def with_commas(text):
    return re.sub(r"""([gf]"?: \d+)\.""", r"\1,", text)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_plays_alike_however_it_is_saved(play, form, monkeypatch):
    clean, text = steps(play(as_lines(EVENTS))), form(EVENTS)
    assert clean[1].path[1] == pytest.approx(LEVEL.remaining()[LEVEL.start])
    assert steps(play(text.replace("\n", "\r\n"), "utf-8-sig")) == clean
    assert steps(play(text.replace("\n", "\r\n"), "utf-16")) == clean
    assert steps(play(text.rstrip())) == clean
    assert steps(play(with_commas(text))) == clean
    assert steps(noisy := play(with_chatter(text))) == clean
    assert "Skipped line" in noisy.remarks[0]
    monkeypatch.setattr(records, "PIECE", 500)
    assert steps(play(with_chatter(text))) == clean


@pytest.mark.parametrize(
    "text",
    [
        "".join(
            f"[12:00:01] DEBUG {line} (at Finder.cs:40)\n" for line in as_lines(EVENTS).splitlines()
        ),
        "".join(f"{event}\n" for event in EVENTS),
        json.dumps(EVENTS),
        json.dumps({"events": [e | {"note": {"a": {"b": "}"}}} for e in EVENTS], "views": {}}),
        yaml.safe_dump({"events": EVENTS, "views": {"main": [{"x": "${{ $.x }}"}]}}),
        yaml.safe_dump({"events": [e | {"tags": ["a", "b"]} for e in EVENTS]}),
        as_flow_yaml(EVENTS).replace("expand", '"expand"').replace("}", "} # why", 3),
        as_lines(EVENTS)
        .replace('"type"', '"Event"')
        .replace("pId", "Parent")
        .replace('"g"', '"gCost"'),
        as_lines(EVENTS).replace("generate", "Open").replace("expand", "pop").replace("null", "-1"),
        as_lines(without(EVENTS, "x", "y")),
        as_lines(without(EVENTS, "id", "pId")),
        as_lines(e | {"x": e["x"] + 0.5, "y": e["y"] + 0.5} for e in EVENTS),
        as_lines(e | {"y": len(LEVEL.rows) - 1 - e["y"]} for e in EVENTS),
        as_lines(e | {"x": e["y"], "y": e["x"]} for e in EVENTS),
        as_lines(without([e | {"id": f"({e['x']}, {e['y']})"} for e in EVENTS], "x", "y", "pId")),
        as_lines(EVENTS[1:]),
        as_lines([*EVENTS[:5], {"type": "raycast", "x": [1, 2]}, *EVENTS[5:]]),
        as_lines([*EVENTS[:30], *EVENTS]),
    ],
    ids=lambda text: str(len(text)),
)
def test_other_ways_to_say_the_same(play, text):
    assert steps(play(text)) == steps(play(as_lines(EVENTS)))


def test_a_stale_pop_is_no_step(write):
    level = Level(1, ground="..5")
    events = lazy_astar(level, weight=0, skips_stale=False)
    popped = [event["id"] for event in events if event["type"] == "expand"]
    steps = visualizer.steps(level.scene, write("run.jsonl", as_lines(events)))
    selected = [row * 14 + column for row, column in filter(None, (s.selected for s in steps))]
    assert len(set(popped)) < len(popped) and selected == list(dict.fromkeys(popped))


@pytest.mark.parametrize("kept", ["expand", "generate"])
def test_one_kind_of_event_is_enough_to_play(play, kept):
    events = [event for event in EVENTS if event["type"] in (kept, "destination")]
    outcome = play(
        as_lines(without(events, "g", "f", *["pId"] * (kept == "expand")))
    ).report.outcome
    assert outcome.status == "found" and outcome.path[1] >= LEVEL.remaining()[LEVEL.start] - 1e-6


@pytest.mark.parametrize("form", FORMS)
def test_a_log_that_is_cut_anywhere_plays_up_to_there(play, form):
    text, (whole, *_) = form(EVENTS), steps(play(form(EVENTS)))
    for end in range(len(text) // 2, len(text) // 2 + 190, 5):
        columns, outcome, *_ = steps(play(text[:end]))
        assert outcome.status == "gave up" and len(columns[0]) > len(whole[0]) / 3
        assert all(part == full[: len(part)] for part, full in zip(columns, whole, strict=True))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("damage", [('g"?: ', r"\g<0>oops"), ('x"?: ', r"\g<0>[: ")])
def test_other_damage_gets_its_line_number(play, form, damage, monkeypatch):
    monkeypatch.setattr(records, "PIECE", 500)
    lines = with_chatter(form(EVENTS)).split("\n")
    at = next(n for n in range(len(lines) // 2, len(lines)) if re.search(damage[0], lines[n]))
    lines[at] = re.sub(*damage, lines[at])
    with pytest.raises(InputError, match=f"run.jsonl: line {at + 1}: "):
        play("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello\n", "there are no events"),
        ('{"type": "expand"}\n', "line 1: the event does not say which node"),
        ('{"type": "expand", "x": 99, "y": 0}\n', "line 1: x 99, y 0 is not on this map"),
        ('{"type": "expand", "x": 1, "y": 0}{"type": "expand"}\n', "line 1: .* a line of its own"),
        (as_lines(EVENTS).replace("}\n", "\n", 3), "line 1: not JSON"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_play_says_why(play, text, cause):
    with pytest.raises(InputError, match=cause):
        play(text)


def test_ids_that_look_like_numbers_stay_apart(write):
    ids = ["7", "007", "0x7", str(2**63 + 1), str(2**63 + 2)]
    for some in ids, ids[3:]:
        text = as_block_yaml({"type": "expand", "id": each} for each in some)
        assert read_log(write("run.trace.yaml", text)).words == some


def test_no_tag_or_template_is_ever_run(write):
    tag = "!!python/object/apply:sys.exit [3]"
    text = f"views:\n  main: {tag}\nevents:\n  - type: expand\n    id: a\n    note: {tag}\n"
    assert read_log(write("run.trace.yaml", text)).words == ["a"]


def test_with_no_map_ids_and_parents_make_a_tree(write):
    rows = [f"  - {{ type: decision, id: {i}, pId: {p} }}\n" for i, p in ["a~", "ba", "ca", "dc"]]
    trace = visualizer.solve(visualizer.load(write("t.trace.yaml", "events:\n" + "".join(rows))))
    assert [step.selected for step in visualizer.steps(trace.problem.scene)] == [None, "a", "c"]
    assert trace.generated == 4


def test_warthogs_logs_play_with_their_own_values(run, public_maps):
    level, logs = public_maps / "logs/maze-small.grid", public_maps / "logs"
    answer = run("solve --json", level, "-a", logs / "astar.trace.yaml").json
    assert (answer["expanded"], answer["generated"], round(answer["cost"], 3)) == (
        710,
        1158,
        58.657,
    )
    assert run("solve --json", level, "-a", logs / "jps.trace.json").json["cost"] == answer["cost"]
    assert answer["seconds"] is None
    first = run("trace --format json --steps 1", level, "-a", logs / "jps.trace.json").json[0]
    assert first["opened"][0]["f"] == 0.000300711
