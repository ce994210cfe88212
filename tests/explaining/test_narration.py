import pytest

import visualizer
from tests.search.test_guarantees import scenes_for
from visualizer.explain.lines import lines_run
from visualizer.explain.narration import Story
from visualizer.formats import parse_text
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.registry import ALGORITHMS
from visualizer.search.starting import start_search


def told(world, algorithm, **options):
    history = History(visualizer.solve(world, algorithm, **options))
    history.update()
    texts = (Story(history, step).text for step in range(1, history.steps + 1))
    return ["", *(" ".join(text.split()) for text in texts)]


def test_the_worked_example():
    steps = told(visualizer.load("greedy-maze"), "greedy")
    assert steps[3].startswith("B ties with D for the lowest h, 4, and it was opened first.")
    assert steps[6] == (
        "G has the lowest h in the opened list: 3, against 4 for D. "
        "It opens I and C. F is already closed."
    )
    assert steps[9].endswith("It is the target, so the search ends, with cost 7.")


@pytest.mark.parametrize(
    ("ties", "words"),
    [("nearest", "the lower h: 3 against 4"), ("last", "opened last"), ("name", "first by name")],
)
def test_the_tie_break_is_named(ties, words):
    assert words in " ".join(told(visualizer.load("greedy-maze"), "astar", ties=ties))


def test_reopening_and_its_absence():
    graph = visualizer.load("reopening")
    assert "C is reopened by a cheaper way" in " ".join(told(graph, "astar"))
    assert "but stays closed" in " ".join(told(graph, "astar", reopen=False))


def test_restarts_and_bounds():
    text = " ".join(told(parse_text("S#T\n..."), "idastar"))
    assert "(1, 0) is past the bound (f 4 > 2)" in text and "with a bound of 4 on f" in text


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_step_accounts_for_its_openings_line_by_line(algorithm):
    for scene in scenes_for(algorithm, 9):
        history = History(trace := start_search(scene.using(max_steps=40), algorithm).finish())
        history.update()
        roles = {line.role for line in trace.pseudocode}
        for step in range(2, len(trace) + 1):
            story = Story(history, step)
            made = [child.opening.number for child in story.children if child.opening]
            if story.selected:
                assert made == list(range(history.total(step - 1), history.total(step)))
            *parts, whole = lines_run(story)
            assert whole.role in roles and whole.text
            for line in parts:
                partial = Snapshot(history, step, line.progress)
                assert not {*partial.opened().tolist()} & {*partial.closed.tolist()}
                if not line.progress.taken:
                    assert partial.opened().tolist() == story.before.opened().tolist()
