import json
from pathlib import Path

import pytest

from tests.units.test_xy import STREETS

LEVEL = "S..\n##T\n"
ROBOT = {"metres_per_cell": 0.5, "origin": [-1, 2, 0], "rows": ["..", "#."]}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a.txt", "row,column 0,0 0,1 0,2 1,2"),
        ("a.txt --xy --smooth", "x,y 0,0 2,0 2,1"),
        ("r.json --xy", "x,y -0.75,2.75 -0.25,2.75 -0.25,2.25"),
        ("r.json", "row,column,x,y 0,0,-0.75,2.75 0,1,-0.25,2.75 1,1,-0.25,2.25"),
        ("s.csv --start a --target b --xy", "longitude,latitude 10.0,60.0 10.018,60.0"),
        ("e.csv --start =a --target b", "node '=a b"),
    ],
)
def test_waypoints_as_csv(run, write, line, expected):
    write("a.txt", LEVEL), write("s.csv", STREETS), write("e.csv", "from,to\n=a,b\n")
    write("r.json", json.dumps({"version": 2, "start": [0, 0], "target": [1, 1], "grid": ROBOT}))
    assert run(f"export {line} --waypoints -o p.csv").status == 0
    assert Path("p.csv").read_text("utf-8").split() == expected.split()


def test_waypoints_as_json_and_the_map_as_before(run, write):
    write("a.txt", LEVEL)
    run("export a.txt --xy --smooth --waypoints -o p.json")
    points = [{"x": 0, "y": 0}, {"x": 2, "y": 0}, {"x": 2, "y": 1}]
    assert json.loads(Path("p.json").read_text()) == {"cost": 3, "waypoints": points}
    run("export a.txt -o m.json")
    assert "grid" in json.loads(Path("m.json").read_text())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("shut.txt -o p.csv", "no path"),
        ("a.txt -o p.png", "applies to .json, .csv"),
        ("s.csv --start a --target b -o s.csv", "would replace"),
    ],
)
def test_no_waypoints_are_written(run, write, line, message):
    write("a.txt", LEVEL), write("shut.txt", "S#T\n"), write("s.csv", STREETS)
    ran = run(f"export --waypoints {line}")
    assert ran.status == 2 and message in ran.err and not list(Path().glob("p.*"))
