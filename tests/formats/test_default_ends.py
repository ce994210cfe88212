"""The endpoints that the window gives to a graph that states none."""

import pytest

from visualizer.formats import parse_text
from visualizer.world.default_ends import with_endpoints


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("A -> B 1\nS -> A 2, G 9\nB -> G 1, C 7", "S G"),
        ("s -> a 2, t 9\na -> b 1", "s t"),
        ("S -> G1 2, A 1\nA -> G2 1, B 5", "S G1 G2"),
        ("A -> B 1\nB -> C 1\nC -> D 1\nh: A 2, B 1, C 0, D 4", "A C"),
        ("F -> G 1\nG -> H 1", "F H"),
    ],
)
def test_names_and_h_suggest_them(text, ends):
    scene = with_endpoints(parse_text(text))
    assert " ".join(map(scene.world.label, scene.ends)) == ends
