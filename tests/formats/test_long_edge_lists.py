from random import Random

import pytest

from visualizer import InputError, formats
from visualizer.formats.graphs.typed import edge_sections

ODDITIES = (
    "",
    "# a note",
    "edges",
    "from{0}to{0}cost",
    '"x y"{0}n1{0}2',
    " n3 {0} n4{0}5{0}",
    "a{0}b",
)


def outcome(text):
    try:
        scene = formats.parse_text(text, kind="edges", directed=False)
    except InputError as error:
        return str(error)
    return scene.world.names, scene.world.edges, scene.remarks


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " "])
def test_blocks_are_read_as_their_lines_would_be(separator, monkeypatch):
    monkeypatch.setattr(edge_sections, "_BLOCK", 10)
    for seed in range(14):
        rng, width = Random(seed), 2 + (seed < 10)
        rows = [[f"n{rng.randrange(40)}", f"m{n}", f"{rng.randrange(99) / 4}"] for n in range(70)]
        lines = [separator.join(row[:width]) for row in rows]
        lines.insert(rng.randrange(20, 60), ODDITIES[seed % 7].format(separator))
        quickly = outcome(text := "\n".join(lines))
        with monkeypatch.context() as slowly:
            slowly.setattr(edge_sections, "plain_values", lambda *_: None)
            assert outcome(text) == quickly
