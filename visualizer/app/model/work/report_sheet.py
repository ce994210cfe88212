"""A report on heuristics as plain words, since a user's states must stay in their own process."""

import ast
from contextlib import suppress
from typing import NamedTuple

from visualizer.explain.heuristic_report import check_heuristics, wording
from visualizer.explain.heuristic_report.findings import Entry
from visualizer.progress import Progress
from visualizer.user_code.stalls import time_limited
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene

_ROWS = 200


class Witness(NamedTuple):
    label: str
    node: int | None = None  # of the map
    start: str | None = None  # or the text from which a puzzle reads that state


class ReportLine(NamedTuple):
    heuristic: str
    verdict: str
    evidence: str
    tone: wording.Tone
    witness: Witness | None  # if the board can show it


class ReportSheet(NamedTuple):
    scope: str
    verdicts: list[ReportLine]
    dominance: list[ReportLine]
    values: list[list[str]]
    notes: str  # on the values


@time_limited()
def make_sheet(scene: Scene, progress: Progress) -> ReportSheet:
    report = check_heuristics(scene, rows=_ROWS, progress=progress)

    def lines(findings: list[wording.Finding]) -> list[ReportLine]:
        return [ReportLine(*each[:4], _witness(scene, each.witness)) for each in findings]

    return ReportSheet(
        wording.scope(report),
        lines(wording.verdicts(report)),
        lines(wording.dominance(report)),
        wording.values(report),
        " ".join(wording.table_notes(report)),
    )


def _witness(scene: Scene, at: Entry | None) -> Witness | None:
    if at is None:
        return None
    if not isinstance(puzzle := scene.world, Puzzle):
        is_tour = scene.settings.visit == "all"  # its states are more than places
        return None if is_tour else Witness(at.label, at.number)
    if puzzle.rules.parse or isinstance(puzzle.rules.start, str):
        return Witness(at.label, start=str(at.for_json if puzzle.rules.parse else at.node))
    with suppress(ValueError, SyntaxError):
        if ast.literal_eval(repr(at.node)) == at.node:
            return Witness(at.label, start=repr(at.node))
    return None
