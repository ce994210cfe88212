import pytest

import visualizer
from visualizer.search.record.branching import effective_branching


@pytest.mark.parametrize(
    ("generated", "depth"), [(52, 5), (1, 1), (3, 40), (10**7, 2), (9**6, 9**5)]
)
def test_b_star_solves_its_equation(generated, depth):
    b = effective_branching(generated, depth)
    assert sum(b**level for level in range(1, depth + 1)) == pytest.approx(generated, rel=1e-6)


def test_b_star_leaves_the_start_out_and_needs_a_path():
    scene = visualizer.load("romania")
    trace = visualizer.solve(scene, "astar")
    assert trace.branching_factor == effective_branching(trace.generated - 1, 4)
    assert visualizer.solve(scene, target="Arad").branching_factor is None
    assert visualizer.solve(scene, max_steps=2).branching_factor is None


def test_all_heuristics_side_by_side(run):
    rows = run("compare 8-puzzle --shuffle 12 --heuristic all --json").json
    names = ["A* (manhattan h)", "A* (misplaced h)", "A* (zero h)"]
    assert [row["label"] for row in rows] == names and {row["cost"] for row in rows} == {12}
    first, second, third = (row["branching_factor"] for row in rows)
    assert 1 < first < second < third


def test_repeated_heuristics_apply_to_each_algorithm_that_uses_one(run):
    ran = run("compare overestimate -a astar -a ucs --heuristic table --heuristic careful")
    headings, *rows = ran.out.splitlines()
    assert "b*" in headings
    assert [row.split("  ")[0] for row in rows] == [
        "A* (table h)",
        "A* (careful h)",
        "Uniform-cost",
    ]
    assert "+50.0%" in rows[0] and " 0%" in rows[1]
