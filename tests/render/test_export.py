import pickle
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.pdf import read_pdf
from visualizer.errors import InputError
from visualizer.formats import load, parse_text
from visualizer.progress import unwatched
from visualizer.render.export import PICTURE_SUFFIXES, ExportOptions, export_picture
from visualizer.render.export.finished_search import FinishedSearch
from visualizer.render.theme import DARK, LIGHT
from visualizer.search.record import lineage
from visualizer.search.registry import ALGORITHMS

SMALL = (480, 300)


@pytest.fixture
def export(tmp_path):
    def write(name, scene="greedy-maze", algorithms=("greedy",), progress=unwatched, **options):
        scene = load(scene) if isinstance(scene, str) else scene
        scenes = [scene.using(algorithm=algorithm) for algorithm in algorithms]
        export_picture(scenes, tmp_path / name, ExportOptions(**options), progress)
        return tmp_path / name

    return write


def field(rows, columns):
    cells = "S" + "." * (rows * columns - 2) + "T"
    return parse_text("\n".join(cells[n : n + columns] for n in range(0, len(cells), columns)))


def frames(path):
    with Image.open(path) as image:
        return [
            (np.asarray(frame.convert("RGB"), int), frame.info.get("duration"))
            for frame in ImageSequence.Iterator(image)
        ]


def pixels(path):
    return frames(path)[0][0]


def having(picture, colour):
    red, green, blue = (picture[..., channel] == part for channel, part in enumerate(colour))
    return red & green & blue


def texts(path):
    return [element.text for element in ElementTree.parse(path).findall(".//{*}text")]


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
@pytest.mark.parametrize("dark", [False, True])
def test_each_frame_is_the_still_of_its_step(export, suffix, dark):
    options = {"size": SMALL, "lists": True, "dark": dark}
    path, theme = export("run" + suffix, **options), DARK if dark else LIGHT
    shown = frames(path)
    assert [duration for _, duration in shown] == [1500] * 8 + [2500]
    with Image.open(path) as image:
        assert image.info["loop"] == 0
    for step, (frame, _) in enumerate(shown, 1):
        still = pixels(export("step.png", step=step, **options))
        assert abs(frame - still).max() <= (24 if suffix == ".gif" else 0)
        for colour in theme.ground, theme.paper, theme.opened, theme.closed, theme.path:
            assert having(frame, colour)[having(still, colour)].all()


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_a_long_run_is_sampled_and_ends_at_its_end(export, suffix):
    options = {"scene": field(60, 60), "algorithms": ["bfs"], "size": SMALL}
    shown = frames(export("run" + suffix, seconds=2, **options))
    assert 10 < len(shown) < 40
    assert sum(duration for _, duration in shown) == 2000
    closed = [having(frame, LIGHT.closed).sum() for frame, _ in shown]
    assert closed[0] == 0 < closed[len(shown) // 2] < closed[-1]
    assert closed[-1] == having(pixels(export("end.png", **options)), LIGHT.closed).sum()


@pytest.mark.parametrize("shape", [(4, 4), (3, 12), (40, 15), (100, 300)])
def test_a_board_is_cropped_to_the_map(export, shape):
    picture = pixels(export("map.png", field(*shape)))
    rows, columns = np.nonzero(~having(picture, LIGHT.ground))
    height, width, _ = picture.shape
    down, across = np.nonzero(having(picture, LIGHT.paper) | having(picture, LIGHT.closed))
    assert np.ptp(across) / np.ptp(down) == pytest.approx(shape[1] / shape[0], rel=0.05)
    margins = rows.min(), columns.min(), height - rows.max(), width - columns.max()
    assert 10 < min(margins) <= max(margins) < 50
    assert max(width, height) >= 1000


@pytest.mark.parametrize("view", ["graph", "tree"])
@pytest.mark.parametrize("scene", ["romania", "greedy-maze"])
def test_nothing_is_cut_off_in_any_frame(export, scene, view):
    for frame, _ in frames(export("run.gif", scene, ["astar"], view=view)):
        ground = having(frame, LIGHT.ground)
        assert ground[[0, -1]].all() and ground[:, [0, -1]].all() and not ground.all()


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
def test_a_tree_is_cropped_though_its_footnote_is_in_the_corner(export, algorithm):
    picture = pixels(export("tree.png", "romania", [algorithm], view="tree"))[:-60]
    rows, columns = np.nonzero(~having(picture, LIGHT.ground))
    assert np.ptp(columns) > 0.85 * picture.shape[1] and np.ptp(rows) > 0.8 * picture.shape[0]


def test_steps_line_up(export):
    for scene in "romania", "greedy-maze":
        assert len({pixels(export("a.png", scene, step=step)).shape for step in (1, 3, 5)}) == 1


def test_small_cells_are_all_the_same_size(export):
    rows = ["S" + "." * 130, *["#." * 65 + "#"] * 90, "." * 130 + "T"]
    picture = pixels(export("comb.png", parse_text("\n".join(rows)), step=1))
    walls = having(picture, LIGHT.wall)[len(picture) // 2]
    assert len(set(np.diff(np.flatnonzero(np.diff(walls))))) == 1


def test_the_lists_tell_the_step(export):
    words = texts(export("a.svg", step=6, lists=True))
    assert {"Step 6: G is selected", "OPENED  3", "CLOSED  5", "Path so far"} <= set(words)
    assert "Step 9: T is selected" in texts(export("a.svg", lists=True))
    assert "OPENED  3" not in texts(export("a.svg", step=6))


def test_a_comparison_has_running_figures_and_results(export):
    words = texts(export("a.svg", algorithms=["greedy", "bfs"], step=11, lists=True))
    assert {"Greedy best-first", "7 expanded  ·  cost 7", "Breadth-first"} <= set(words)
    assert any(word.startswith("10 expanded") and word.endswith("opened list") for word in words)
    assert any("40.0%" in word for word in words)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_exports(export, algorithm):
    scene = load("greedy-maze").using(moves=8)
    words = texts(export("a.svg", scene, [algorithm], lists=True, best_path=True, overlay="g"))
    assert {"S", "T", "Best path", "PSEUDOCODE"} <= set(words)


def test_a_map_without_endpoints_is_a_plain_still(export):
    scene = replace(load("greedy-maze"), targets=())
    picture = pixels(export("map.png", scene, lists=True))
    assert having(picture, LIGHT.wall).any() and not having(picture, LIGHT.closed).any()
    assert "Arad" in texts(export("map.svg", replace(load("romania"), start=None, targets=())))
    with pytest.raises(InputError, match="no target"):
        export("map.gif", scene)


def test_a_very_long_path_is_whole(monkeypatch):
    monkeypatch.setattr(lineage, "_MOST_WALKED", 512)
    run = FinishedSearch(field(1, 4050), ExportOptions(), lambda share: None)
    assert run.picture(4001).snapshot.path.tolist() == list(range(4000))


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.png", {"step": 10}, "1 to 9"),
        ("a.svg", {"step": 0}, "1 to 9"),
        ("a.gif", {"step": 2}, "for one step"),
        ("a.jpg", {}, ".webp"),
        ("missing/a.png", {}, "folder does not exist"),
        ("a.png", {"size": (90_000, 500)}, "100 to 8192"),
        ("a.gif", {"size": (500, 0)}, "100 to 4096"),
        ("a.gif", {"seconds": float("nan")}, "0.5 to 600"),
        ("a.png", {"overlay": "f"}, "h, g, order"),
        ("a.png", {"algorithms": ["bfs"] * 5}, "1 to 4"),
        ("a.png", {"scene": "romania", "view": "grid"}, "not a grid"),
    ],
)
def test_bad_requests_write_nothing(export, tmp_path, name, options, message):
    with pytest.raises(InputError, match=message):
        export(name, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", PICTURE_SUFFIXES)
@pytest.mark.parametrize("size", [(100, 100), (900, 100), (100, 900)])
def test_odd_sizes_are_kept_exactly(export, suffix, size):
    path = export("a" + suffix, algorithms=["bfs", "dfs", "astar"], size=size, lists=True)
    if suffix == ".svg":
        root = ElementTree.parse(path).getroot()
        assert (int(root.get("width")), int(root.get("height"))) == size
    elif suffix == ".pdf":
        width, height = read_pdf(path)[0].size
        assert width / height == pytest.approx(size[0] / size[1], rel=1e-3)
    else:
        assert pixels(path).shape[1::-1] == size


@pytest.mark.parametrize("suffix", PICTURE_SUFFIXES)
def test_cancelling_at_any_moment_keeps_the_old_file(export, tmp_path, suffix):
    shares = []
    path = export("a" + suffix, progress=shares.append, size=(100, 100))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    path.write_bytes(b"old")
    for moment in set(shares):

        def cancel(share, moment=moment):
            assert list(tmp_path.iterdir()) == [path]  # so being killed leaves no draft either
            if share >= moment:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            export(path.name, progress=cancel, size=(100, 100))
        assert path.read_bytes() == b"old"


def test_options_reach_another_process_without_pygame():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step, 'pygame' in sys.modules)"
    sent = pickle.dumps(ExportOptions(step=3))
    assert subprocess.check_output([sys.executable, "-c", code], input=sent).split() == [
        b"3",
        b"False",
    ]
