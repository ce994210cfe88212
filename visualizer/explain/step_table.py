"""The table of steps, as a textbook prints it or as a program reads it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.explain.tables import as_csv, as_json, as_latex, as_markdown, as_text
from visualizer.explain.tables.table import Layout, Table, tabulate
from visualizer.explain.walking.table import tabulate_walk
from visualizer.search.record.history import History
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk

_FOR_PEOPLE: dict[str, tuple[Callable[[Table], str], Layout]] = {
    "table": (as_text.write, as_text.LAYOUT),
    "csv": (as_csv.write, as_csv.LAYOUT),
    "markdown": (as_markdown.write, as_text.LAYOUT),
    "latex": (as_latex.write, as_latex.LAYOUT),
}
FORMATS = ("json", *_FOR_PEOPLE)
FORMAT_BY_SUFFIX = {".json": "json", ".csv": "csv", ".md": "markdown", ".tex": "latex"}


class WrittenTable(NamedTuple):
    text: str
    cuts: list[str]  # what was left out; the text says so too


def write_table(
    trace: Trace | Walk,
    format: str,
    steps: range | None = None,
    paths: bool = False,
    remarks: Sequence[str] = (),
) -> WrittenTable:
    """The steps with those numbers, which count from 1; by default as many as are of use.

    A table for people is cut with a note. JSON is never cut: it is whole, or refused.
    """
    if format not in FORMATS:
        raise InputError(f"there is no table format '{format}'; choose from {', '.join(FORMATS)}")
    trace.finish()
    if steps is not None:
        if not (steps and 1 <= steps.start <= len(trace)):
            raise InputError(f"the steps must be within 1-{len(trace)}")
        steps = range(steps.start, min(steps.stop, len(trace) + 1))
    if isinstance(trace, Walk):
        if format == "json" or paths:
            raise InputError("a walk's table lists cells, for people; walk --json is for programs")
        write, layout = _FOR_PEOPLE[format]
        table = tabulate_walk(trace, steps, layout)
        return WrittenTable(write(table), table.cuts)
    history = History(trace)
    history.update()
    if format == "json":
        return WrittenTable(
            as_json.write(history, steps or range(1, len(trace) + 1), remarks, paths), []
        )
    write, layout = _FOR_PEOPLE[format]
    table = tabulate(history, steps, layout, paths)
    return WrittenTable(write(table), table.cuts)
