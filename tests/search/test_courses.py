"""The answers that courses publish. Each is reproduced, and passes as a hand trace."""

from pathlib import Path

import pytest

import visualizer
from visualizer.classroom.hand_trace import check_selected
from visualizer.formats.scenes.scene_file import dumps, loads
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot

COURSES = Path(__file__).parents[1] / "cases" / "courses"
ORDERS = [
    ("berkeley-lecture", "dfs", "allow", "S d b a c a e h p q q r f c a G"),
    ("berkeley-lecture", "bfs", "allow", "S d e p b c e h r q a a h r p q f p q f q c G"),
    ("berkeley-lecture", "ucs", "allow", "S p d b e a r f e G"),
    ("mit-notes", "dfs", "allow", "S A C D C G"),
    ("mit-notes", "bfs", "allow", "S A B C D D G"),
    ("mit-notes", "dfs", "open-once", "S A C D G"),
    ("mit-notes", "bfs", "open-once", "S A B C D G"),
]
MIT_LAB = [
    ("dfs", 3, "SACDEFG"),
    ("bfs", 3, "SACEG"),
    ("greedy", 3, "SADEG"),
    ("ucs", 3, "SBCEG"),
    ("astar", 3, "SBCEG"),
    ("hill-climbing", 3, "SADHFG"),
    ("beam", 1, "SADHFG"),
    ("beam", 2, "SBYCEG"),
    ("beam", 3, "SADEG"),
]


def posed(name, **settings):
    file = COURSES / f"{name}.json"
    return visualizer.load(file if file.exists() else name).using(**settings)


def checked_order(scene):
    """Its selections, once they have passed with no convention given, and with all of them."""
    order = [step.selected for step in visualizer.steps(scene)][1:]
    text = ";".join(map(str, order))
    plain = scene.using(course=None, repeats="default", keep="h", backtrack=False)
    assert check_selected(plain, text).passed and check_selected(scene, text, strict=True).passed
    return order


@pytest.mark.parametrize(("name", "algorithm", "repeats", "order"), ORDERS)
def test_published_orders(name, algorithm, repeats, order):
    assert checked_order(posed(name, algorithm=algorithm, repeats=repeats)) == order.split()


@pytest.mark.parametrize(("algorithm", "width", "path"), MIT_LAB)
def test_the_mit_lab(algorithm, width, path):
    scene = posed("mit-lab", course="mit", algorithm=algorithm, width=width)
    assert "".join(visualizer.solve(scene).path) == path
    assert checked_order(scene)[-1] == "G"


def test_the_delivery_robot():
    scene = posed("delivery-robot", algorithm="astar", repeats="allow", order="listed")
    assert (len(checked_order(scene)), visualizer.solve(scene).cost) == (16, 41)


def test_the_tree_in_russell_and_norvig():
    scene = posed("romania", repeats="allow")
    *_, last = visualizer.steps(scene)
    waiting = {(entry.node, entry.f) for entry in last.entries}
    repeated = {("Arad", 646), ("Sibiu", 553), ("Sibiu", 591), ("Craiova", 615)}
    assert waiting >= repeated | {("Rimnicu Vilcea", 607)}
    assert len(waiting) + len(checked_order(scene)) == visualizer.solve(scene).generated == 16


def test_the_beam_of_russell_and_norvig():
    order = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    assert checked_order(posed("romania", algorithm="beam", keep="f", width=2)) == order
    assert checked_order(posed("romania", algorithm="beam", course="aima", width=2)) == order


def test_the_mit_astar_can_have_an_extended_set():
    graph = posed("reopening", course="mit", repeats="close-once")
    assert visualizer.solve(graph).cost > visualizer.solve(graph, repeats="not-on-path").cost


@pytest.mark.parametrize(
    ("course", "algorithm", "version", "passes"),
    [
        ("berkeley", "dfs", {"repeats": "allow"}, True),
        ("berkeley", "dfs", {"order": "reverse-name"}, True),
        ("berkeley", "bfs", {"goal_test": "generate"}, False),
        ("cs50", "bfs", {"goal_test": "generate"}, True),
        ("cs50", "bfs", {"repeats": "allow"}, False),
        ("aima", "ucs", {"repeats": "allow"}, True),
        ("mit", "ucs", {"repeats": "close-once"}, True),
        ("mit", "bfs", {"repeats": "open-once"}, False),
        ("mit", "dfs", {"order": "reverse-name"}, False),
    ],
)
def test_a_course_binds_only_what_its_material_fixes(course, algorithm, version, passes):
    scene = posed("berkeley-lecture", course=course, algorithm=algorithm)
    own, other = (
        " ".join([step.selected for step in visualizer.steps(each)][1:])
        for each in (scene, scene.using(**version))
    )
    assert own != other and check_selected(scene, other).passed == passes
    typed = {"repeats", "graph_order", "goal_test"}
    assert not check_selected(scene, other, binding=typed).passed


def test_a_course_wins_over_what_was_saved_and_an_option_over_the_course():
    scene = posed("romania", ties="last", goal_test="generate").using(course="mit", repeats="allow")
    settings = loads(dumps(scene)).using(algorithm="beam").settings
    assert (settings.ties, settings.goal_test) == ("name", "expand")
    assert (settings.repeats, settings.keep) == ("allow", "level")


def test_the_goals_other_entry_stays_in_the_fringe():
    trace = visualizer.solve(visualizer.load("romania"), "astar", course="berkeley")
    (history := History(trace)).update()
    last = Snapshot(history, len(trace))
    waiting = {trace.label(each.node): each.f for each in last.openings(last.opened())}
    assert (trace.cost, waiting["Bucharest"]) == (418, 450)
