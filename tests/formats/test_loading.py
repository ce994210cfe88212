"""What holds for every format: ordinary variation, limits, and damaged files."""

import io
import pickle
import random
import struct
import subprocess
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest
from PIL import Image

import visualizer
from tests.formats.helpers import everything, sketch
from tests.seeds import seeds
from visualizer.errors import InputError
from visualizer.formats import load
from visualizer.formats.grids.scenario import Query, load_scenario
from visualizer.formats.source import MAX_FILE_BYTES
from visualizer.world.reading import Ambiguous

MAP = "type octile\nheight 2\nwidth 4\nmap\n.S@T\nG.W.\n"
SCEN = "version 1\n0\tmaps/old/m.map\t4\t2\t1\t0\t0\t1\t1.41421356\n0\tm.map\t4\t2\t0\t0\t3\t1\t0\n"
TEXTS = {
    "m.map": MAP,
    "m.scen": SCEN,
    "grid.txt": "Sé#.\n.3.T\n",
    "pacman.lay": "%%%%%\n%P .%\n%%%%%\n",
    "matrix.csv": "S;1,5;0;1\n1;1;2;T\n",
    "list.txt": "m = [[2, 0, 1, 0],\n [0, 0, 0, 3]]\n",
    "edges.csv": 'name,x,y\nZürich,1,2\nÑ,3,4\nfrom,to,cost\nZürich,"Ñ",2.5\n',
    "grid.json": '{"version": 1, "start": [0, 0], "settings": {"moves": 8},\n'
    '"grid": {"rows": [".a#"], "other_costs": [0.5], "names": {"0,0": "é"}}}\n',
    "graph.json": '{"version": 1, "target": "é", "graph": {"h_target": "é",\n'
    '"nodes": [{"name": "é", "x": 1, "y": 2, "h": 0}], "edges": [["é", "->", "é", 1]]}}\n',
    "g.graphml": '<?xml version="1.0" encoding="UTF-8"?>\n<graphml>'
    '<key id="w" attr.name="weight"/>\n<graph><node id="é"/>'
    '<edge source="é" target="b"><data key="w">2</data></edge></graph></graphml>',
    "ros.yaml": "image: p.png\nresolution: 0.1\noccupied_thresh: 0.65\nfree_thresh: 0.2\n",
}
PICTURES = ["p.png", "p.bmp", "p.gif", "p.jpg", "p.ppm"]


@pytest.fixture
def folder(tmp_path):
    for name, text in TEXTS.items():
        (tmp_path / name).write_bytes(text.encode())
    for name in PICTURES:
        Image.frombytes("RGB", (6, 5), random.Random(0).randbytes(90)).convert("L").save(
            tmp_path / name
        )
    return tmp_path


@pytest.mark.parametrize("name", TEXTS)
def test_encodings_and_line_ends_change_nothing(folder, name):
    clean = everything(load(folder / name))
    for encoding in "utf-8", "utf-8-sig", "utf-16", "cp1252":
        for end in "\n", "\r\n", "\r", "\n\n", " \n":
            (folder / name).write_bytes(("\n" + TEXTS[name]).replace("\n", end).encode(encoding))
            assert everything(load(folder / name)) == clean, (encoding, end)


@pytest.mark.parametrize("name", [name for name in TEXTS if name not in ("g.graphml", "ros.yaml")])
def test_a_title_changes_nothing(folder, name):
    clean = everything(load(folder / name))
    (folder / name).write_bytes(f"Exercise 3: the long way\n\n{TEXTS[name]}".encode())
    assert everything(load(folder / name)) == clean


@pytest.mark.parametrize("name", TEXTS)
def test_text_is_recognised_without_its_suffix(folder, name):
    (folder / "unnamed").write_bytes(TEXTS[name].encode())
    assert everything(load(folder / "unnamed")) == everything(load(folder / name))


def mutated(data, chance):
    pieces = [b"\n", b",", b";", b" ", b'"', b"#", b"-", b"[", b"{", b"\xff", b"9" * 30, b"1e999"]
    pieces += [b"null", b"true", b"[]", b"\t", b"0", b"S", "²".encode(), b"\\ud800"]
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice([b"", chance.randbytes(1), data[other : other + 8], *pieces])
        data = data[:at] + piece + data[at + chance.choice([0, 1, 1, 4, 10_000]) :]
    return data


@pytest.mark.parametrize("name", [*TEXTS, *PICTURES])
def test_a_damaged_file_opens_or_gets_one_readable_error(folder, name):
    path, chance = folder / name, random.Random(name)
    original = path.read_bytes()
    for _ in seeds(70):
        path.write_bytes(mutated(original, chance))
        try:
            assert load(path).world.size > 0
        except Ambiguous as question:
            assert all(line.isprintable() for line in str(question).split("\n"))
        except InputError as error:
            cause = str(error).removeprefix(f"{path}: ")
            assert cause != str(error) and cause.isprintable() and len(cause) < 300


def huge_png(side):
    file = io.BytesIO()
    Image.new("1", (2, 2)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + file.getvalue()[24:29]
    return (
        file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]
    )


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.map", lambda: MAP.replace("height 2", "height 1000000000"), "past the limit"),
        ("a.map", lambda: MAP[:-5], "says 2 rows, but there are 1"),
        ("a.map", lambda: MAP[:-2], "line 6 has 3 cells"),
        ("a.map", lambda: MAP[:20], "header is incomplete"),
        ("a.map", lambda: MAP.replace("octile", "hex"), "type 'hex'"),
        ("a.scen", lambda: SCEN.replace("\t4\t", "\t5\t"), "line 2: .* 5 wide"),
        ("a.scen", lambda: SCEN[:-5], "line 3: expected bucket"),
        ("a.scen", lambda: SCEN.replace("m.map", "lost.map"), "'lost.map' is not in the same"),
        ("a.txt", lambda: "." * 4097, "past the limit"),
        ("a.txt", lambda: "..\n" * 4097, "past the limit"),
        ("a.csv", lambda: "0," * 4097, "past the limit"),
        ("a.csv", lambda: "0,1,0,0\n" * 4097, "past the limit"),
        ("a.csv", lambda: "".join(f"a{n},b{n}\n" for n in range(100_001)), "more nodes"),
        ("a.graphml", lambda: '<node id="a"/>' * 200_001, "more nodes"),
        ("a.json", lambda: '{"a":' * 100_000, "nested too deeply"),
        ("a.json", lambda: "[" * 100_000, "cut short|nested"),
        ("a.json", lambda: TEXTS["grid.json"][:-9], "cut short"),
        ("a.png", lambda: huge_png(5000), "past the limit"),
        ("a.png", lambda: huge_png(10**6), "past the limit"),
        ("a.png", lambda: "S.T", "not a PNG"),
        ("a.txt", lambda: b"\0\1\2", "not text"),
        ("a.txt", lambda: "", "empty"),
        ("a.py", lambda: "S.T", "not run"),
    ],
)
def test_refuses(folder, name, make, message):
    data = make()
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(InputError, match=f"{name}: .*({message})"):
        load(folder / name)


def test_refuses_a_folder_and_a_huge_file(tmp_path):
    with pytest.raises(InputError, match="a folder"):
        load(tmp_path)
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 256 MB"):
        load(tmp_path / "huge.txt")


def test_a_small_file_takes_little_memory(folder):
    load(folder / "m.map")  # the imports are not counted
    tracemalloc.start()
    load(folder / "m.map")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10**7


def test_a_file_wins_over_an_example_and_a_slip_gets_a_hint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trap").write_text("S#T")
    Path("level.txt").write_text("S#T")
    assert sketch(load("trap")) == "S#T"
    for slip, meant in ("rumania", "romania"), ("levl.txt", "level.txt"):
        with pytest.raises(InputError, match=f"^{slip}: .*did you mean '{meant}'"):
            load(slip)


def test_a_scenario(folder):
    scenario = pickle.loads(pickle.dumps(load_scenario(folder / "m.scen")))
    reachable, cut_off = scenario.queries
    assert (reachable.start, reachable.target, reachable.line) == ((0, 1), (1, 0), 2)
    scene = scenario.scene_for(reachable)
    assert (sketch(scene), scene.settings.moves) == (".S##/T.#.", 8)
    assert everything(load(folder / "m.scen")) == everything(scene)
    assert [reachable.agrees(cost) for cost in (2**0.5, 1.4143, None)] == [True, False, False]
    assert cut_off.unreachable and cut_off.agrees(None) and not cut_off.agrees(0)
    assert Query((1, 1), (1, 1), 0).agrees(0)


def test_version_one_point_zero_has_two_decimals(folder):
    (folder / "old.scen").write_text("version 1.0\n0 m.map 4 2 1 0 0 1 1.41")
    query = load_scenario(folder / "old.scen").queries[0]
    assert query.agrees(2**0.5) and not query.agrees(1.416)


def test_heavy_libraries_wait_until_they_are_needed():
    heavy = {"networkx", "PIL", "yaml", "scipy", "charset_normalizer", "pygame"}
    program = f"import sys, visualizer.formats; print({heavy} & sys.modules.keys())"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root).strip() == b"set()"


def test_directed_false_in_the_library_leaves_a_files_own_arrows(tmp_path):
    (tmp_path / "g.txt").write_text("A -> B 1\nB -- C 2\n")
    graph = visualizer.load(tmp_path / "g.txt", directed=False).world
    assert graph.directed.tolist() == [True, False]
