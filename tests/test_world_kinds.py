"""Worlds answer for themselves, so that a new kind adds a class and not a branch to each file."""

import re
from pathlib import Path

import pytest

import visualizer
from visualizer.app.actions.kinds import handling_of
from visualizer.render.kinds import look_of
from visualizer.world.estimating.heuristics import choose
from visualizer.world.world import World

SWITCH = re.compile(
    r"(isinstance|cast)\(.*\b(Grid|Graph)\b|case (Grid|Graph)\b|is (not )?(Grid|Graph)\b"
    r"|(?<!problems\.)\b(on_grid|on_graph|is_grid|is_graph)\b"
    r"|\.kind (==|!=|in|not in) \W*(grid|graph|puzzle)\b"
)


def test_fewer_than_25_lines_switch_on_the_kind_of_world():
    switches = [
        f"{path.name}: {line.strip()}"
        for path in Path(visualizer.__file__).parent.rglob("*.py")
        for line in path.read_text("utf-8").splitlines()
        if SWITCH.search(line)
    ]
    assert len(switches) < 25, "\n".join(switches)


@pytest.mark.parametrize(
    "line", ["isinstance(scene.world, Grid)", "if tools.on_graph:", 'world.kind == "grid"']
)
def test_the_count_sees_each_form_of_switch(line):
    assert SWITCH.search(line)


def test_a_new_kind_of_world_has_safe_defaults():
    class Counting(World):
        kind, size, key, label, find = "count", 3, int, str, int

    world = Counting()
    assert choose("manhattan", world, ()).name == choose(None, world, ()).name == "zero"
    assert look_of(world).obstacle("tree") is None
    assert look_of(world).obstacle("graph") == "This map is a count, not a graph"
    assert not handling_of(world).tools
    assert handling_of(world).describe(2) == ("2", [])
