from itertools import combinations

import numpy as np
import pytest

from tests.pdf import read_pdf
from visualizer.errors import InputError
from visualizer.exporting import write_file
from visualizer.formats import load
from visualizer.render.export import ExportOptions
from visualizer.render.fonts import NO_FONT
from visualizer.render.theme import PRINT
from visualizer.world.graph import Edge, Graph
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene


@pytest.fixture
def export(tmp_path):
    def export(scene, **options):
        export.remarks = write_file([scene], tmp_path / "a.pdf", ExportOptions(**options))
        return read_pdf(tmp_path / "a.pdf")

    return export


def test_a_page_a_step_of_real_text_in_embedded_fonts(export):
    pages = export(load("romania"), steps=range(2, 99), lists=True)
    towns = "Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"
    for step, (page, town) in enumerate(zip(pages, towns, strict=True), 2):
        assert f"Step {step}: {town} is selected" in page.text
        assert not page.images and page.size == pages[0].size
    assert {(name[:5], embedded) for name, embedded in pages[0].fonts} == {
        ("Inter", True),
        ("JetBr", True),
    }


def test_names_in_other_scripts_stay_text_or_are_said_to_be_lost(export):
    graph = Graph.from_edges(["Москва", "Αθήνα", "北京"], [Edge(0, 1), Edge(1, 2)])
    text = export(Scene(graph, 0, (2,)))[0].text
    assert "Москва" in text and "Αθήνα" in text
    assert ("北京" in text) != (NO_FONT in export.remarks)


def test_small_cells_are_shapes_until_there_are_too_many(export):
    rng = np.random.default_rng(0)
    assert not export(Scene(Grid.from_free(rng.random((50, 80)) < 0.9)))[0].images
    assert export(Scene(Grid.from_free(rng.random((400, 400)) < 0.6)))[0].images


def test_states_differ_in_grey_on_white():
    assert PRINT.ground == PRINT.paper == (255, 255, 255)
    names = "opened", "opened_backward", "closed", "closed_backward", "start", "wall", "path"
    greys = [np.dot(getattr(PRINT, name), [0.3, 0.59, 0.11]) for name in names]
    assert min(abs(one - other) for one, other in combinations(greys, 2)) > 12


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steps": range(90_000, 90_001)}, "no step 90,000"),
        ({"step": 0}, "no step 0"),
        ({"steps": range(1, 10**9)}, "--steps 1-500"),
        ({"steps": range(1, 3), "step": 2}, "not both"),
        ({"dark": True}, "not to .pdf"),
    ],
)
def test_what_cannot_be_is_refused(export, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        export(Scene(Grid.empty(25, 25), 0, (624,)).using(algorithm="bfs"), **options)
    assert not list(tmp_path.iterdir())
