"""A query's endpoints may change what a loaded file means, but nothing that the caller has set."""

from dataclasses import replace

import pytest

import visualizer
from visualizer.formats import read_for
from visualizer.world.reading import Ambiguous

MARKED = "2 0 0 0\n0 1 1 0\n0 0 0 3\n"
ONES_LEAD = "1 1 1 1\n0 0 0 1\n0 0 0 1\n"


@pytest.fixture
def write(tmp_path):
    def written(text):
        (path := tmp_path / "map.txt").write_text(text)
        return path

    return written


@pytest.fixture
def marked(write):
    return write(MARKED)


def test_an_endpoint_outlasts_it_however_it_was_set(marked):
    scene, path = visualizer.load(marked), [(0, 3), (1, 3)]
    for each in visualizer.load(marked, start=(0, 3)), scene.between((0, 3)):
        assert visualizer.solve(each, target=(1, 3)).path == path
    for each in visualizer.load(marked, target=(1, 3)), scene.between(None, (1, 3)):
        assert visualizer.solve(each, start=(0, 3)).path == path
    moved = visualizer.load(marked, start=(2, 0)).between((0, 3))
    assert visualizer.solve(moved, target=(1, 3)).path == path
    assert visualizer.solve(scene, target=(0, 1)).path == [(0, 0), (0, 1)]


def test_settings_units_and_notes_outlast_it(marked):
    scene = visualizer.load(marked).in_units(xy=True, radius=0.25).between((3, 0)).using(moves=8)
    scene = replace(scene, note="mine", panes=(scene.settings,))
    again = read_for(scene, start=None, targets=((3, 1),), xy=None)
    assert (again.world.xy, again.world.radius, again.start, again.targets) == (True, 0.25, 3, (7,))
    assert (again.searches, again.note) == (scene.searches, "mine")


def test_an_edit_outlasts_it(marked):
    scene = visualizer.load(marked)
    scene = replace(scene, world=scene.world.painted([1], 0))
    assert visualizer.solve(scene, target=(0, 2)).cost == 8


def test_a_file_that_has_changed_or_gone_leaves_the_scene_as_it_was(marked):
    scene = visualizer.load(marked)
    marked.write_text(MARKED.replace("2 0", "2 1"))
    assert visualizer.solve(scene, target=(0, 2)).cost == 2
    marked.unlink()
    assert visualizer.solve(scene, target=(0, 2)).cost == 2


@pytest.mark.parametrize(("xy", "target"), [(False, (2, 3)), (True, (3, 2))])
def test_endpoints_are_evidence_in_the_scenes_units(write, xy, target):
    scene = visualizer.load(write(ONES_LEAD)).in_units(xy)
    assert visualizer.solve(scene, start=(0, 0), target=target).cost == 5


def test_endpoints_that_were_set_do_not_pass_a_guess_in_silence(write):
    scene = visualizer.load(write("..1.\n..1.\n..1.\n"))
    assert any(row.is_guess for row in scene.legend)
    scene = replace(scene, start=0, targets=(3,))
    with pytest.raises(Ambiguous):
        visualizer.solve(scene)


def test_readings_must_agree_under_the_scenes_own_settings(write):
    scene = visualizer.load(write("....1\n1....\n"))
    assert visualizer.solve(scene, start=(1, 4), target=(0, 3)).cost == 2
    with pytest.raises(Ambiguous):
        visualizer.solve(scene.using(moves=8), start=(1, 4), target=(0, 3))
