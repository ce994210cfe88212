import json
import random
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from tests.rooms.mazes import WAYS, Maze, walls_of
from visualizer import formats
from visualizer.errors import InputError
from visualizer.formats.rooms.reader import fit
from visualizer.formats.source import Source
from visualizer.search.starting import start_search
from visualizer.world.reading import Ambiguous

CASES = Path(__file__).parent.parent / "cases" / "files"
LONG = {"N": "top", "E": "right", "S": "bottom", "W": "left"}


def cost(scene):
    return start_search(scene.using(algorithm="bfs")).finish().cost


def mark(maze, room):
    return {maze.start: "S", maze.target: "T"}.get(room, "")


def with_posts(maze, wide=2, tall=1, post="+"):
    def level(row, side):
        walls = (maze.has_wall((row, c), side) for c in range(maze.columns))
        return post + "".join(("-" if wall else " ") * wide + post for wall in walls)

    lines = [level(0, "N")]
    for row, rooms in enumerate(maze.table(lambda room: room)):
        for line in range(tall):
            parts = (
                (mark(maze, room) * (line == 0)).center(wide) + " |"[maze.has_wall(room, "E")]
                for room in rooms
            )
            lines.append("|" + "".join(parts))
        lines.append(level(row, "S"))
    return "\n".join(lines) + "\n"


def with_floors(maze, wide=1, post=" "):
    def room(at):
        return " _"[maze.has_wall(at, "S")] * wide + ("|" if maze.has_wall(at, "E") else post)

    top = " " + ("_" * wide + post) * maze.columns
    return "\n".join([top, *("|" + "".join(row) for row in maze.table(room))])


def boxed(maze, wide=3, tall=1):
    plain = [f" {line} " for line in ["", *with_posts(maze, max(wide, 1)).splitlines(), ""]]
    plain = [line.ljust(len(plain[1])) for line in plain]
    lines = []
    for y, line in enumerate(plain[1:-1], 1):
        drawn = ""
        for x, character in enumerate(line[1:-1], 1):
            arms = (
                plain[y - 1][x] == "|",
                line[x + 1] == "-",
                plain[y + 1][x] == "|",
                line[x - 1] == "-",
            )
            post = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[sum(arm << bit for bit, arm in enumerate(arms))]
            drawn += {"+": post, "-": "─", "|": "│"}.get(character, character)
        lines.append(drawn if wide else drawn[::2])
    return "\n".join(lines if tall else lines[::2])


def bits(maze, order="NESW", ways=False):
    def number(room):
        return sum((maze.has_wall(room, side) != ways) << bit for bit, side in enumerate(order))

    return maze.table(number)


def hexadecimal(maze, order="NESW"):
    return "\n".join("".join(f"{number:X}" for number in row) for row in bits(maze, order))


def sides(maze, room, names=LONG, ways=False):
    return {names[side]: maze.has_wall(room, side) != ways for side in WAYS}


def listed(maze, describe):
    return [describe(room) for room in random.Random(1).sample(maze.rooms, len(maze.rooms))]


def pyamaze(maze):
    def line(room):
        ways = ",".join(str(int(not maze.has_wall(room, side))) for side in "EWNS")
        return f'"({room[0] + 1}, {room[1] + 1})",{ways}'

    return "\n".join(["  cell  ,E,W,N,S", *listed(maze, line)])


def micromouse_numbers(maze):
    def line(room):
        walls = " ".join(str(int(maze.has_wall(room, side))) for side in "NESW")
        return f"{room[1]} {maze.rows - 1 - room[0]} {walls}"

    return "\n".join(listed(maze, line))


def with_ends(maze, /, **members):
    start, end = ({"x": column, "y": row} for row, column in (maze.start, maze.target))
    return json.dumps({"start": start, "end": end, **members}, indent=1)


def clockwise(maze, room):
    return [maze.has_wall(room, side) for side in "NESW"]


MARKED = {
    "narrow": lambda m: with_posts(m, 1),
    "plus": with_posts,
    "tall": lambda m: with_posts(m, 5, 2),
    "micromouse": lambda m: with_posts(m, 3, post="o"),
    "dots": lambda m: with_posts(m, 3, post="."),
    "colons": lambda m: with_posts(m, post=":").replace(":", ".", m.columns + 1),
    "doubled": lambda m: with_posts(m).replace("-", "="),
    "titled": lambda m: "My maze\n-------\n\n" + with_posts(m) + "\n- by me\n",
    "indented": lambda m: "\n\n".join("   " + line for line in with_posts(m).splitlines()),
    "strings": lambda m: "maze = " + json.dumps(with_posts(m).splitlines(), indent=4),
    "boxed": boxed,
    "hex and ends": lambda m: "{}\n\n{},{}\n{},{}\n".format(
        hexadecimal(m), *m.start[::-1], *m.target[::-1]
    ),
    "rows": lambda m: with_ends(m, grid=m.table(lambda r: {"walls": sides(m, r)})),
    "columns": lambda m: with_ends(m, grid=list(zip(*m.table(lambda r: sides(m, r)), strict=True))),
    "placed": lambda m: with_ends(
        m, cells=listed(m, lambda r: {"x": r[1], "y": r[0], **sides(m, r)})
    ),
    "flat": lambda m: with_ends(m, width=m.columns, cells=[sides(m, r) for r in m.rooms]),
    "numbers": lambda m: with_ends(m, maze={"grid": bits(m, "SWEN")}),
    "flags": lambda m: json.dumps(
        m.table(
            lambda r: {"isStart": r == m.start, "goal": r == m.target, **sides(m, r, ways=True)}
        )
    ),
}
BARE = {
    "floors": with_floors,
    "wide floors": lambda m: with_floors(m, 2, "_"),
    "dotted floors": lambda m: with_floors(m, 2, "."),
    "boxed posts": lambda m: boxed(m, 1, 0),
    "hex": hexadecimal,
    "ways": lambda m: "\n".join(",".join(map(str, row)) for row in bits(m, "NSEW", ways=True)),
    "binary": lambda m: "\n".join(" ".join(f"{n:04b}" for n in row) for row in bits(m)),
    "c": lambda m: (
        "int maze[9][9] = {\n"
        + "".join("{" + ", ".join(map(hex, row)) + "},\n" for row in bits(m))
        + "};"
    ),
    "python": lambda m: f"maze = {bits(m)}",
    "pyamaze": pyamaze,
    "maze_map": lambda m: str(
        {
            (r + 1, c + 1): sides(m, (r, c), dict(zip("NESW", "NESW", strict=True)), True)
            for r, c in m.rooms
        }
    ),
    "num": micromouse_numbers,
    "clockwise": lambda m: json.dumps(
        listed(m, lambda r: {"i": r[1], "j": r[0], "walls": clockwise(m, r)})
    ),
    "names": lambda m: json.dumps(
        m.table(lambda r: {"open": [s for s in WAYS if not m.has_wall(r, s)]})
    ),
    "masks": lambda m: json.dumps([[{"walls": number} for number in row] for row in bits(m)]),
}


@pytest.mark.parametrize("form", [*MARKED, *BARE])
def test_each_form_gives_the_same_walls(form):
    for seed in range(4):
        maze = Maze(seed, kept=1 if seed % 2 else 0.8)
        scene = formats.parse_text((MARKED | BARE)[form](maze))
        assert scene.world.cells.shape == (maze.rows, maze.columns)
        assert walls_of(scene) == maze.walls
        ends = [maze.start, maze.target] if form in MARKED else []
        assert list(map(scene.world.cell, scene.ends)) == ends


def test_shared_walls_tell_the_order_of_bits():
    maze = Maze(5, 5, 6)
    for order in permutations("NESW"):
        assert walls_of(formats.parse_text(hexadecimal(maze, order))) == maze.walls


def test_a_drawing_with_no_space_for_rooms():
    maze = Maze(1, 5, 6)
    assert walls_of(formats.parse_text(boxed(maze, 0, 0), kind="rooms")) == maze.walls


def test_micromouse_bytes(tmp_path):
    maze = Maze(0, 16, 16)
    (path := tmp_path / "a.maz").write_bytes(np.array(bits(maze), np.uint8)[::-1].T.tobytes())
    assert walls_of(formats.load(path)) == maze.walls


@pytest.mark.parametrize("name", ["mouse.txt", "plus.txt", "hex.txt"])
def test_the_way_round_a_wall(name):
    assert cost(formats.load(CASES / name)) == 3


def test_pyamaze_counts_from_one():
    assert cost(formats.load(CASES / "pyamaze.csv").between((1, 1), (0, 0))) == 2


def test_a_contest_maze(public_maps):
    scene = formats.load(public_maps / "rooms" / "apec2019.txt")
    assert (cost(scene), len(scene.targets)) == (105, 4)


@pytest.mark.parametrize(
    "text",
    [
        "+  +--+\n|  |  |\n+  +  +\n|      \n+--+--+",
        "+S-+--+\n|  |  |\n+  +  +\n|     E\n+--+--+",
        "+--+--+\n S |  |\n+  +  +\n|    X|\n+--+--+",
        "+-----+-----+\n|Start|     |\n+  *  +     +\n|  * * *End |\n+-----+-----+",
        "   _ \n| | |\n|_  |",
    ],
)
def test_doors_and_words_are_endpoints(text):
    scene = formats.parse_text(text)
    assert (scene.start, scene.targets, cost(scene)) == (0, (3,), 2)


def test_the_legend_says_what_marks_mean():
    text = "+-+-+-+\n|@ # $|\n+ + + +\n|     |\n+-+-+-+"
    with pytest.raises(Ambiguous, match="#"):
        formats.parse_text(text, legend="@=start,$=target")
    assert cost(formats.parse_text(text, legend="@=start,$=target,#=wall")) == 4


def slip(lines, number, text):
    return "\n".join([*lines[:number], *text, *lines[number + 1 :]])


def test_a_damaged_maze_is_refused():
    maze = Maze(2, 6, 9)
    drawn, digits = with_posts(maze).splitlines(), hexadecimal(maze).splitlines()
    flipped = f"{digits[2][:3]}{int(digits[2][3], 16) ^ 2:X}{digits[2][4:]}"
    for text, cause in [
        (slip(drawn, 3, [" " + drawn[3]]), "line 4: a wall is out of line"),
        (slip(drawn, 3, []), "not evenly spaced"),
        (slip(drawn, 2, [drawn[2].replace("--", "- ", 1)]), "line 3: a wall is broken"),
        (slip(drawn, 2, [drawn[2].replace("--", "##", 1)]), "line 3: '#' is where a wall"),
        ("\n".join(drawn[:7]), "cut short"),
        ("\n".join(drawn[:8]), "cut short"),
        ("\n".join([*drawn, "", *drawn]), "another maze"),
        (slip(digits, 2, [flipped]), r"\(2, 3\) and \(2, 4\) disagree"),
        (slip(digits, 5, [digits[5][:-1]]), "line 6"),
        ("\n".join(digits[:4]), "cut short"),
        (slip(pyamaze(maze).splitlines(), 9, []), "is missing"),
        (pyamaze(maze).replace("N,S", "N"), "needs the columns"),
    ]:
        with pytest.raises(InputError, match=cause):
            formats.parse_text(text)


def test_terrain_and_tables_are_not_rooms():
    rng = np.random.default_rng(0)
    tables = [
        rng.integers(1, most, (side, side))
        for side in (3, 4, 9)
        for most in (4, 10, 16)
        for _ in range(30)
    ]
    tables += [
        rng.integers(0, 16, (3, 3)).repeat(9, 0).repeat(9, 1),
        np.add.outer(range(8), range(8)),
    ]
    texts = ["\n".join(" ".join(map(str, row)) for row in table) for table in tables]
    texts += [
        "+---+---+\n| S | 1 |\n+---+---+\n| 0 | T |\n+---+---+",
        "+----+\n|S.#.|\n|...T|\n+----+",
        "| from | to |\n|---|---|\n| A | B |",
        json.dumps({"N": {"E": 1}, "E": {"S": 1}, "S": {"W": 1}, "W": {"N": 1}}),
    ]
    assert [text for text in texts if fit(Source(pasted=text))] == []


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
def test_what_is_written_reads_back(tmp_path, suffix):
    for seed, (rows, columns, kept) in enumerate(
        [(1, 2, 1), (3, 1, 1), (2, 2, 0), (4, 5, 0), (6, 4, 1)]
    ):
        maze = Maze(seed, rows, columns, kept)
        lost = formats.save(maze.scene(), path := tmp_path / f"maze{suffix}")
        scene = formats.load(path)
        assert scene.world.cells.shape == (rows, columns) and walls_of(scene) == maze.walls
        assert scene.ends == maze.scene().ends if suffix == ".txt" else "endpoints" in lost[0]


def test_a_format_of_solid_cells_refuses_rooms(tmp_path):
    with pytest.raises(InputError, match="not a maze of rooms"):
        formats.save(Maze(0).scene(), tmp_path / "maze.map")
