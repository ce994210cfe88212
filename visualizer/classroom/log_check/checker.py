"""From a log and its map to a finding."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from visualizer.classroom.log_check.against_truth import TrueCosts
from visualizer.classroom.log_check.evidence import LIKES, Evidence, LogFault, figure
from visualizer.classroom.log_check.following import ChildrenAfter, Follower
from visualizer.errors import InputError
from visualizer.formats.logs.events import read_log
from visualizer.formats.logs.logged_search import LoggedSearch, placed
from visualizer.formats.logs.playing import Playing
from visualizer.formats.messages import listed, located
from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.algorithms.jump_point import JPS
from visualizer.search.log import Outcome
from visualizer.search.problems.jumps import JumpProblem
from visualizer.search.registry import find_algorithm
from visualizer.world.numbers import show
from visualizer.world.scene import Scene

_READING = 0.2  # of the time that a check takes


class LogFinding(NamedTuple):
    message: str
    remarks: tuple[str, ...]
    fault: str | None = None  # wall, g, parent, f, order, h, improvement, child, path or unfinished
    line: int | None = None
    step: int | None = None  # if the fault is in the search that plays
    node: int | None = None

    @property
    def passed(self) -> bool:
        return self.fault is None


def check_log(
    path: str | Path,
    scene: Scene,
    like: str = "astar",
    moves: int | None = None,
    progress: Progress = unwatched,
) -> LogFinding:
    """Check every search in it. Unless `moves` are demanded, they are those that it shows."""
    algorithm, name = find_algorithm(like), Path(path).name
    if algorithm.name not in LIKES:
        raise InputError(f"a log can be checked like {listed(list(LIKES), 'or')}, not {like}")
    if scene.world.is_partial:
        raise InputError("a log is checked against its map: open that first")
    with located(name):
        searches = read_log(path, part_of(progress, 0, _READING)).searches()
    for number, events in enumerate(searches, 1):
        share = (number - 1) / len(searches), number / len(searches)
        its_progress = part_of(part_of(progress, _READING, 1), *share)
        with located(name):
            search = placed(events, scene)
        playing = Playing(search, part_of(its_progress, 0, 0.3))
        shown = moves or search.scene_as_logged.settings.moves
        evidence = Evidence(search, LIKES[algorithm.name], shown)
        fault, remarks = _first_fault(
            evidence, playing.report.outcome, part_of(its_progress, 0.3, 1)
        )
        remarks = [*search.remarks, *_assumptions(evidence, search), *remarks]
        if fault:
            line = int(events.line[fault.row])
            step = bisect_right(playing.lines, line)
            where = f"step {step:,}" + f" of search {number:,}" * (len(searches) > 1)
            message = f"{name}, line {line} ({where}): {fault.cause}"
            finding = LogFinding(message, tuple(remarks), fault.kind, line)
            node = None if search.nodes[fault.row] < 0 else int(search.nodes[fault.row])
            return finding._replace(step=step, node=node) if number == len(searches) else finding
    answer = _answer(playing.report.outcome, evidence)
    several = f" It holds {len(searches):,} searches; in the last:" * (len(searches) > 1)
    work = f"{len(events):,} events, {len(playing.lines):,} steps"
    so_far = ", but only as far as it goes" * (playing.report.outcome.status == "gave up")
    message = f"{name} passes as {algorithm.title}{so_far}.{several} {work}, {answer}."
    return LogFinding(message, tuple(remarks))


def _first_fault(
    evidence: Evidence, outcome: Outcome, progress: Progress
) -> tuple[LogFault | None, list[str]]:
    problem, truth = evidence.problem, TrueCosts(evidence)
    prunes = evidence.jumps or evidence.like.prunes
    follower, fault = _follow(
        evidence, None if prunes else problem.children_after, outcome, progress
    )
    if fault and fault.kind == "child" and problem.scene and not JPS.obstacle(problem.scene):
        # On a small map, no jump of Jump Point Search need be longer than a move.
        jumps = JumpProblem(problem.scene)
        list(jumps.prepare())
        if _follow(evidence, jumps.children_after, outcome)[1] is None:
            fault, prunes = None, True
    if not evidence.search.has_target:
        return fault, ["Neither h nor the path is checked: add a destination event."]
    if fault is None and (fault := truth.fault_of_answer(outcome)) and fault.kind == "path":
        fault = follower.kept_closed or fault
    if fault and fault.kind in ("improvement", "path"):
        fault.cause += truth.inconsistency(before=fault.row)
    faults = [each for each in (fault, truth.fault_of_h()) if each]
    remarks = truth.remarks
    if prunes:
        remarks.append("It jumps, so a missing child would show only in the path.")
    if not (follower.has_checked_order or faults):
        goes_by = evidence.like.goes_by
        why = f"the log gives no {goes_by}" if goes_by else "it has many right ones"
        remarks.append(f"The order of the selections is not checked: {why}.")
    first = min(faults, key=lambda each: (each.row, each.kind == "unfinished"), default=None)
    return first, remarks


def _follow(
    evidence: Evidence,
    children: ChildrenAfter | None,
    outcome: Outcome,
    progress: Progress = unwatched,
) -> tuple[Follower, LogFault | None]:
    follower = Follower(evidence, children)
    try:
        follower.follow(progress)
    except LogFault as fault:
        return follower, fault
    try:
        if outcome.status == "no path":
            follower.finish_expansion()
    except LogFault as fault:
        return follower, LogFault(fault.row, fault.kind, f"{fault.cause} The search ends there.")
    return follower, None


def _assumptions(evidence: Evidence, search: LoggedSearch) -> list[str]:
    units, scale, said = evidence.units, evidence.problem.scale, []
    straight, diagonal = figure(units.straight * scale), figure(units.diagonal * scale)
    if evidence.moves.diagonal.any() and (straight != "1" or units.skew > 1e-4):
        said.append(f"In its unit, a straight move costs {straight} and a diagonal {diagonal}.")
    elif straight != "1":
        said.append(f"In its unit, a cost of 1 is {straight}.")
    scene, own = evidence.problem.scene, search.scene.settings.moves
    if scene and (moves := scene.settings.moves) != own:
        said.append(
            f"It is checked with the {moves} moves that it shows; --moves {own} demands {own}."
        )
    return said


def _answer(outcome: Outcome, evidence: Evidence) -> str:
    if outcome.path is None:
        return f"and no path was reached: {outcome.reason}" if outcome.reason else "and no path"
    cost = show(outcome.path[1] / evidence.problem.scale, 3)
    return f"and a path that costs {cost} on the map"
