"""A report in words, for the terminal and the window."""

import math
from typing import Literal, NamedTuple

from visualizer.explain.heuristic_report.findings import Checked, Dominance, Entry, Move, Report
from visualizer.search.true_costs.faults import show_bounds
from visualizer.world.numbers import decimals_apart, exceeds, show, show_apart

Tone = Literal["good", "too high", "inconsistent", "plain"]
SMALLEST = "Each witness is the one nearest a goal, then the first by name."


class Finding(NamedTuple):
    heuristic: str
    verdict: str
    evidence: str = ""
    tone: Tone = "plain"
    witness: Entry | None = None


def scope(report: Report) -> str:
    counts = f"{report.nodes:,} {report.noun} and {report.moves:,} moves"
    if report.complete and report.noun != "states":
        return f"Checked all {counts}."
    if report.complete:
        idle = " None is a goal, so no h can be too high." * (report.table[0].true_cost == math.inf)
        return f"Checked all {counts} that the start can reach.{idle}"
    where = "the start (--max-states)" if report.noun == "states" else "the target"
    return (
        f"Only a part was checked: the {counts} nearest {where}."
        " A fault found there is certain, but finding none proves nothing."
    )


def verdicts(report: Report) -> list[Finding]:
    return [
        finding(each, report)
        for each in report.heuristics.values()
        for finding in (_admissibility, _consistency)
    ]


def _admissibility(checked: Checked, report: Report) -> Finding:
    name, at = checked.name, checked.overestimate
    if at is None:
        if checked.admissible:
            return Finding(name, "admissible", tone="good")
        return Finding(name, "admissibility unknown", "no overestimate was found in this part")
    h, true = show_apart(at.h[name], at.at_most)
    bound = "at most " * (at.true_cost is None)
    share = f"too high at {checked.overestimates:,} of {report.nodes:,} {report.noun}"
    evidence = f"at {at.label} h is {h}, but the true cost is {bound}{true} ({share})"
    return Finding(name, "not admissible", evidence, "too high", at)


def _consistency(checked: Checked, report: Report) -> Finding:
    name, fault = checked.name, checked.inconsistency
    if fault is None:
        if checked.consistent:
            return Finding(name, "consistent", tone="good")
        return Finding(name, "consistency unknown", "no inconsistent move was found in this part")
    if not isinstance(fault, Move):
        evidence = f"at the goal {fault.label} h is {show(fault.h[name])}, not 0"
        return Finding(name, "not consistent", evidence, "inconsistent", fault)
    values = fault.tail.h[name], fault.head.h[name], fault.cost
    decimals = decimals_apart([*values, values[1] + values[2]])
    before, after, cost = (show(value, decimals) for value in values)
    evidence = (
        f"from {fault.tail.label} to {fault.head.label} h falls from {before} to {after}, but the"
        f" move costs {cost} ({checked.inconsistent_moves:,} of {report.moves:,} moves)"
    )
    return Finding(name, "not consistent", evidence, "inconsistent", fault.tail)


def dominance(report: Report) -> list[Finding]:
    ranked = sorted(report.dominance, key=lambda pair: list(report.heuristics).index(pair.first))
    return [finding for pair in ranked for finding in _compared(pair, report)]


def _compared(pair: Dominance, report: Report) -> list[Finding]:
    def higher(first: str, second: str, verdict: str, at: Entry, more: str = "") -> Finding:
        high, low = show_apart(at.h[first], at.h[second])
        return Finding(first, verdict, f"{high} against {low} at {at.label}{more}", witness=at)

    first, second, part = pair.first, pair.second, " in this part" * (not pair.is_proved)
    if pair.first_higher is None:
        return [Finding(first, f"equals {second}{part}")]
    if pair.second_higher is None:
        catch = f"; but {first} overestimates" * (report[first].admissible is False)
        return [higher(first, second, f"dominates {second}{part}", pair.first_higher, catch)]
    return [
        higher(first, second, f"is not dominated by {second}", pair.first_higher),
        higher(second, first, f"is not dominated by {first}", pair.second_higher),
    ]


def values(report: Report) -> list[list[str]]:
    """The headings, then a row for each entry. An overestimate ends in "!"."""
    rows = [[report.noun[:-1], "true cost", *report.heuristics]]
    for entry in report.table:
        decimals = decimals_apart([entry.at_most, *entry.h.values()])
        each = (show(h, decimals) + "!" * bool(exceeds(h, entry.at_most)) for h in entry.h.values())
        rows.append([entry.label, show_bounds(entry.at_least, entry.at_most, decimals), *each])
    return rows


def table_notes(report: Report) -> list[str]:
    notes = []
    if left_out := report.nodes - len(report.table):
        notes.append(f"The start and those nearest a goal; {left_out:,} more are left out.")
    if any(exceeds(h, entry.at_most) for entry in report.table for h in entry.h.values()):
        notes.append("! marks an h above the true cost.")
    if any(entry.true_cost is None for entry in report.table):
        notes.append("≥, a range or ? is all that this part tells of a true cost.")
    return notes


def as_text(report: Report) -> str:
    rows = values(report)
    widths = [max(len(text.rstrip("!")) for text in column) for column in zip(*rows, strict=True)]
    lines = [scope(report), ""]
    for label, *numbers in rows:
        cells = (
            (text if text.endswith("!") else text + " ").rjust(width + 2)
            for text, width in zip(numbers, widths[1:], strict=True)
        )
        lines.append(f"{label.ljust(widths[0])} {''.join(cells)}".rstrip())
    lines += table_notes(report)
    width = max(map(len, report.heuristics))
    for findings in filter(None, [verdicts(report), dominance(report)]):
        lines.append("")
        for name, verdict, evidence, *_ in findings:
            lines.append(f"{name.ljust(width)}  {verdict}{f': {evidence}' * bool(evidence)}")
    return "\n".join([*lines, "", SMALLEST])
