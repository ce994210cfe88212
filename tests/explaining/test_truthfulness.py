"""What is said of a search, against a plain agenda of paths."""

import re
from fractions import Fraction

import pytest

import visualizer
from tests.search import agenda
from tests.search.test_conventions import every_version, scenes, selections
from visualizer.explain.lines import lines_run
from visualizer.explain.narration import Story
from visualizer.explain.selection import why_not
from visualizer.explain.step_table import write_table
from visualizer.formats import parse_text
from visualizer.search.record.history import History
from visualizer.search.starting import start_search
from visualizer.world.courses import COURSES
from visualizer.world.settings import GOAL_TESTS, REPEATS

RULES = {
    "seen before or not:": "allow",
    "if child is not on node's path:": "not-on-path",
    "if child is neither opened nor closed:": "unlisted",
    "if child has never been opened:": "open-once",
    "if child is not closed:": "move",
    "if it is new, or its g is lowered:": "cheaper",
    "if not closed, and its g is lowered:": "cheaper unless closed",
}
TOLD = {
    "new": "It opens {}.",
    "again": "{} is opened again",
    "lowered": "{} gets a cheaper way",
    "reopened": "{} is reopened",
    "moved": "{} moves to the top",
    "opened": "{} is already opened.",
    "no cheaper": "{} is already opened, as cheaply",
    "ignored": "but keeps its first entry",
    "closed": "{} is already closed",
    "sealed": "but stays closed",
    "dropped": "{} was dropped earlier",
    "on path": "{} is on this path",
}


def as_written(lines):
    """The search that a student would carry out from this pseudocode."""
    text, roles = {role: text.strip() for role, text in lines}, [line.role for line in lines]
    takes = re.fullmatch(r"node = take the (oldest|top|lowest [ghf]) .*", text["select"])[1]
    by_family = text["open"].endswith("lowest h topmost")
    weight = re.search(r"f = g \+ ([\d.]+)·h", text["select"])
    width = re.search(r"keep the best (\d+)", text.get("drop", ""))
    depth = re.search(r"if its depth is (\d+)", close := text.get("close", ""))
    rule = "close-once" if "skip its other entries" in close else RULES[text["test"]]
    assert ("close node" in close) == (rule not in ("allow", "not-on-path")) or depth
    return agenda.Recipe(
        "h" if by_family else "newest" if takes == "top" else takes.removeprefix("lowest "),
        rule,
        Fraction(weight[1]) if weight else 1,
        "family" if by_family else "level" * ("of this level" in text["select"]),
        roles.index("goal") > roles.index("open"),
        width and int(width[1]),
        depth and int(depth[1]),
        text["loop"] == "while the best child lowers h:" and "drop the rest" in close,
    )


def stories(trace):
    history = History(trace.finish())
    history.update()
    return [Story(history, step) for step in range(1, len(trace) + 1)]


@every_version
def test_following_the_pseudocode_gives_the_trace(version):
    for scene in scenes(6, **version):
        trace = start_search(scene).finish()
        order, path, *_ = agenda.search(scene, as_written(trace.pseudocode))
        assert (selections(trace), tuple(trace.path_nodes) or None) == (order, path)


@every_version
def test_each_childs_fate_is_told_truly(version):
    for scene in scenes(7, max_steps=14, **version):
        told = stories(start_search(scene))[1:]
        for story, fates in zip(told, agenda.search(scene).fates, strict=True):
            assert [(child.node, child.fate) for child in story.children] == fates
            for node, fate in fates:
                if [other for _, other in fates].count(fate) == 1:
                    assert TOLD[fate].format(story.label(node)) in story.consequence


@every_version
def test_why_not_gives_the_true_reason(version):
    for scene in scenes(2, max_steps=8, **version):
        run, recipe = agenda.search(scene), agenda.by_definition(scene.settings)
        h, told = agenda.estimates(scene), stories(start_search(scene))[1:]
        for done, (story, paths) in enumerate(zip(told, run.agendas, strict=True)):
            first = {path.nodes[-1]: path for path in reversed(paths)}
            seen = {scene.start, *(node for fates in run.fates[:done] for node, _ in fates)}
            for node in agenda.children_in_order(scene).keys() - {run.order[done]}:
                reason = why_not(story.before, node)
                if story.before.bound and not done:
                    assert "begins at the start" in reason
                elif node not in first:
                    assert ("not been opened yet" in reason) == (node not in seen)
                    if "closed" in reason:
                        assert node in run.order[:done]
                    if "dropped" in reason:
                        assert recipe.width or recipe.climbs
                else:
                    assert_outranked(reason, recipe, h, scene.settings.ties, first[node], paths[0])


@every_version
def test_a_selection_is_set_against_the_runner_up(version):
    for scene in scenes(2, max_steps=8, **version):
        run, recipe = agenda.search(scene), agenda.by_definition(scene.settings)
        h, told = agenda.estimates(scene), stories(start_search(scene))[1:]
        for story, paths in zip(told, run.agendas, strict=True):
            assert ("is the only node" in story.why) == (len(paths) == 1)
            if found := re.search(r"has the lowest .*?([\d.]+), against ([\d.]+)", story.why):
                expected = [float(value_of(path, recipe, h)) for path in paths[:2]]
                assert list(map(float, found.groups())) == pytest.approx(expected, abs=0.01)


def value_of(path, recipe, h):
    g, estimate = path.g, h(path.nodes[-1])
    return {"g": g, "h": estimate, "f": g + recipe.weight * estimate}[recipe.takes]


def assert_outranked(reason, recipe, h, ties, *paths):
    if recipe.tier and len({len(path.nodes) for path in paths}) > 1:
        expected, pattern = [len(path.nodes) - 1 for path in paths], r"at depth (\d+)"
    elif recipe.takes in ("oldest", "newest"):
        expected, pattern = [path.step + 1 for path in paths], r"at step (\d+)"
        rule = "first in" if recipe.takes == "oldest" else "last in"
        assert (rule if expected[0] != expected[1] else "earlier child") in reason
    else:
        expected, of_h = [value_of(path, recipe, h) for path in paths], recipe.takes != "g"
        pattern = rf"(?:has|has {recipe.takes}|at {recipe.takes}) (\d+\.?\d*)"
        if expected[0] == expected[1]:
            nearest = "the lower h, then the first opened" if of_h else "the first opened"
            rules = {"nearest": nearest, "name": "the first by name"}
            assert reason.endswith(f"ties go to {rules.get(ties, f'the {ties} opened')}")
    numbers = list(map(float, re.findall(pattern, reason)))
    assert numbers == pytest.approx(list(map(float, dict.fromkeys(expected))), abs=0.01), reason


@pytest.mark.parametrize(
    ("algorithm", "options", "told"),
    [
        ("beam", {"width": 2}, "Timisoara and Oradea"),
        ("beam", {"width": 2, "keep": "f"}, "Timisoara and Oradea"),
        ("hill-climbing", {}, "Timisoara and Zerind"),
    ],
)
def test_what_is_dropped_is_named(algorithm, options, told):
    trace = visualizer.solve(visualizer.load("romania"), algorithm, **options)
    assert stories(trace)[2].dropping == f"{told} are dropped."


@pytest.mark.parametrize("name", ["iddfs", "idastar", "jps", "theta"])
@pytest.mark.parametrize("goal_test", GOAL_TESTS)
def test_the_pseudocode_tests_the_goal_where_the_search_does(name, goal_test):
    trace = visualizer.solve(parse_text("S.#.\n...T"), name, moves=8, goal_test=goal_test)
    roles = [line.role for line in trace.pseudocode]
    is_selected = selections(trace)[-1] == trace.path_nodes[-1]
    assert roles.count("goal") == 1 and (roles.index("goal") < roles.index("open")) == is_selected


def all_that_is_said(trace):
    said = [line.text for line in trace.pseudocode]
    for story in stories(trace):
        said += [line.text for line in lines_run(story)]
    return " ".join([*said, write_table(trace, "table").text])


@pytest.mark.parametrize("course", [None, *COURSES])
@pytest.mark.parametrize("algorithm", ["dfs", "astar", "iddfs", "hill-climbing"])
@pytest.mark.parametrize("repeats", ["allow", "not-on-path"])
def test_a_tree_search_closes_nothing(course, algorithm, repeats):
    options = {"course": course, "repeats": repeats, "max_steps": 8}
    said = all_that_is_said(visualizer.solve(visualizer.load("romania"), algorithm, **options))
    assert not re.search("close|explored|another entry", said)


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("repeats", REPEATS)
def test_a_course_rewords_everything_but_names(course, repeats):
    def said(*names):
        edges = "from,to,cost\n{0},{1},1\n{0},{2},3\n{1},{2},1\n{2},{3},4".format(*names)
        scene = parse_text(edges).between(names[0], names[3])
        trace = visualizer.solve(scene, course=course, repeats=repeats, order="listed")
        return all_that_is_said(trace)

    names = "closed", "open", "opened", "target{}"
    plain = said(*(f"N{place}".ljust(len(name), "_") for place, name in enumerate(names)))
    assert not re.search("open|target", plain)
    assert said(*names) == re.sub(r"N(\d)_+", lambda found: names[int(found[1])], plain)
