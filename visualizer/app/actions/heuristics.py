"""Comparing a problem's heuristics, and reporting on them."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from visualizer.app.context import Context
from visualizer.explain.results import with_each_heuristic
from visualizer.render.kinds import overlays_of
from visualizer.search.starting import settings_used
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import MOST_PANES, Scene, is_external

if TYPE_CHECKING:
    from visualizer.app.model.work.report_sheet import ReportLine, ReportSheet


def compare_all(context: Context) -> None:
    panes, scene = context.session.panes, context.session.panes.scene
    if not is_external(scene.settings.algorithm) and "heuristic" not in settings_used(scene):
        scene = scene.using(algorithm="astar")
    searches = [each.settings for each in with_each_heuristic(scene, ["all"])]
    if isinstance(scene.world, Puzzle) and len(searches) > 2:  # blind, it would keep them waiting
        searches = [search for search in searches if search.heuristic != "zero"]
    context.session.document.configure(searches[:MOST_PANES])
    panes.match_count()
    if left_out := [str(search.heuristic) for search in searches[MOST_PANES:]]:
        context.notices.say(f"Only {MOST_PANES} fit side by side. Left out: {', '.join(left_out)}.")


def toggle_faults(context: Context) -> None:
    board = context.board
    board.overlay = None if board.overlay == "overestimates" else "overestimates"
    if board.overlay and not overlays_of(context.session.panes.scene, board.view_name):
        board.choose_view("state")  # a tour's h is of states, which its map does not show


def report(context: Context) -> None:
    from visualizer.app.model.work.report_sheet import make_sheet

    scene = context.session.panes.scene
    work, then = partial(make_sheet, scene.for_sending()), partial(_present, context, scene)
    context.jobs.start("Checking the heuristics", work, then, apart=True, reports=True, slot="h")


def _is_current(context: Context, scene: Scene) -> bool:
    now = context.session.panes.scene
    rules = [(s.settings.moves, s.settings.cut_corners, s.settings.visit) for s in (scene, now)]
    return context.session.document.has_map_of(scene) and rules[0] == rules[1]


def _present(context: Context, scene: Scene, sheet: "ReportSheet") -> None:
    if not _is_current(context, scene):
        again = "Check again", partial(report, context)
        context.notices.say("The map changed while its heuristics were checked.", again)
    elif context.popups.current:  # it may hold typing
        later = "Show it", partial(_present, context, scene, sheet)
        context.notices.say("The report on the heuristics is ready.", later)
    else:
        from visualizer.app.screen.report_card import ReportCard

        context.popups.open(ReportCard(sheet, partial(_show, context, scene, sheet)))


def _show(context: Context, scene: Scene, sheet: "ReportSheet", line: "ReportLine") -> None:
    """Put that heuristic's faults on the board, with the witness among them."""
    session, board, witness = context.session, context.board, line.witness
    if witness is None or not _is_current(context, scene):
        return
    session.panes.configure(heuristic=line.heuristic)
    board.overlay = "overestimates"
    if witness.node is not None:
        board.point_out(witness.node)
        back = "Back to the report", partial(_present, context, scene, sheet)
        context.notices.say(f"{line.heuristic}: {line.evidence}.", back)
    elif isinstance(puzzle := scene.world, Puzzle):
        moved = replace(puzzle, start_place=witness.start)
        session.document.edit(replace(session.document.scene, world=moved))
        session.playback.go_to(2)  # the start, with its children
        context.notices.say(f"{line.heuristic}: {line.evidence}. Undo brings the start back.")
