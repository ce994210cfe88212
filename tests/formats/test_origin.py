import pytest
from PIL import Image

from visualizer.errors import InputError
from visualizer.formats import load, save

YAML = "image: m.png\nresolution: 0.5\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


@pytest.fixture
def with_line(tmp_path):
    def write_and_load(line):
        Image.new("L", (3, 2), 254).save(tmp_path / "m.png")
        (tmp_path / "m.yaml").write_text(YAML + line)
        return load(tmp_path / "m.yaml")

    return write_and_load


@pytest.mark.parametrize(
    ("line", "origin"),
    [
        ("origin: [-10.5, 3, 1.0]", (-10.5, 3, 1)),
        ("origin:\n- 1e3\n- 2\n- -nan", (1000, 2, 0)),
        ("origin: [1, 2]", (1, 2, 0)),
        ("", (0, 0, 0)),
    ],
)
def test_the_origin_is_read_and_a_scene_keeps_it(with_line, tmp_path, line, origin):
    scene = with_line(line)
    assert save(scene, tmp_path / "a.json") == []
    assert scene.world.origin == load(tmp_path / "a.json").world.origin == origin


@pytest.mark.parametrize("value", ["123", "[1]", "[1, 2, 3, 4]", "[a, b, c]", "[inf, 0, 0]"])
def test_an_origin_that_is_no_pose_is_refused(with_line, value):
    with pytest.raises(InputError, match=r"origin must be \[x, y, yaw\]"):
        with_line(f"origin: {value}")


def test_a_format_without_an_origin_says_so(with_line, tmp_path):
    assert "origin" in " ".join(save(with_line("origin: [1, 2, 0]"), tmp_path / "a.txt"))
