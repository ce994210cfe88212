"""A search that another program reports keeps its own values, and is told as no more than that."""

import visualizer
from visualizer.explain.appraisal import Appraisal
from visualizer.explain.lines import lines_run
from visualizer.explain.narration import Story
from visualizer.search.algorithm import Algorithm
from visualizer.search.log import Outcome
from visualizer.search.record.history import History
from visualizer.search.record.steps import steps_of
from visualizer.search.reported.replaying import replaying
from visualizer.search.reported.report import ReportedSearch
from visualizer.search.starting import start_search


def played(scene, report):
    return start_search(scene, Algorithm(name="x", title="x", **replaying(report))).finish()


def test_values_and_selections_are_the_reports_own():
    scene = visualizer.load("romania")
    node, report = scene.world.find, ReportedSearch("log", ("f", "g"))
    report.select(arad := report.open(node("Arad"), 0, f=5))
    report.open(node("Zerind"), 7, arad, f=8)
    report.select(sibiu := report.open(node("Sibiu"), 14, arad, f=20))
    report.leave_unexpanded()
    report.outcome = Outcome("gave up", "the log ends")
    trace = played(scene, report)

    steps = list(steps_of(trace))
    assert [step.selected for step in steps] == [None, "Arad", "Sibiu"]
    assert [entry[:5] for entry in steps[1].entries] == [
        ("Sibiu", 14, 6, 20, "Arad"),
        ("Zerind", 7, 1, 8, "Arad"),
    ]
    assert report.line_to(sibiu) == [node("Arad"), node("Sibiu")]
    (history := History(trace)).update()
    assert Story(history, 2).text == "The log selects Arad: f 5, g 0.\nIt opens Zerind and Sibiu."
    assert "Zerind waits with a lower f, 8." in Story(history, 3).text
    roles = [line.role for line in lines_run(Story(history, 2))]
    assert roles == ["select", "children", "open", "children", "open"]


def test_a_report_of_no_path_is_not_believed():
    scene, report = visualizer.load("romania"), ReportedSearch("log", ("g",))
    report.select(report.open(scene.start, 0))
    verdict = Appraisal(scene, played(scene, report)).finish()
    assert (verdict.headline, verdict.tone) == ("Finds no path. The best costs 418.", "bad")
