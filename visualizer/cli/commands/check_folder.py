"""`check FOLDER`: a row for each submission."""

import argparse
import csv
import io
import json
from pathlib import Path

from visualizer.classroom.grading.checker import imitated
from visualizer.classroom.grading.marking import Mark, mark
from visualizer.classroom.grading.submissions import submissions
from visualizer.cli import scenes, terminal
from visualizer.explain.tables.as_csv import as_text
from visualizer.formats.atomic import write_atomically
from visualizer.formats.encoding import encoded
from visualizer.formats.messages import listed, printable

_BY_SUFFIX = {".csv": "csv", ".json": "json", ".txt": "table"}
_MOST_NAMED = 12


def mark_folder(arguments: argparse.Namespace, like: str) -> bool:
    folder, output = Path(arguments.map), arguments.output
    scenes.check_output(output, _BY_SUFFIX)
    files, left_out = submissions(folder, imitated(like).name)
    if names := [printable(each.name) for each in left_out]:
        more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
        terminal.warn(f"Not submissions: {listed(names[:_MOST_NAMED] + more)}.")
    with terminal.progress_bar(f"Marking {len(files):,}") as progress:
        limit, jobs = arguments.time_limit, arguments.jobs
        marks = mark(folder, files, like, arguments.seed, progress, limit, jobs)
    show(marks, None if output else arguments.format)  # first, so that a failed save loses nothing
    if output:
        form = arguments.format or _BY_SUFFIX[Path(output).suffix.lower()]
        write_atomically(output, encoded(_WRITERS[form](marks), form))
        terminal.say(f"Wrote {output}")
    return all(each.passed for each in marks)


def show(marks: list[Mark], form: str | None) -> None:
    if form in ("csv", "json"):
        terminal.say_document(_WRITERS[form](marks))
    else:
        terminal.say(_as_table(marks), end="")


def _as_table(marks: list[Mark]) -> str:
    """A remark is too long to repeat down the page, so each is a numbered note."""
    notes = list(dict.fromkeys(remark for each in marks for remark in each.remarks))
    rows = [("file", "result", "fault")]
    for each in marks:
        numbers = " ".join(f"[{notes.index(remark) + 1}]" for remark in each.remarks)
        result = "passed" if each.passed else "FAILED"
        rows.append((printable(each.file), result, printable(each.fault or numbers)))
    lines = [f"[{number}] {printable(note)}" for number, note in enumerate(notes, 1)]
    total = f"{sum(each.passed for each in marks):,} of {len(marks):,} passed."
    return "\n".join([terminal.columns(rows), "", *lines, total, ""])


def _as_csv(marks: list[Mark]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Mark._fields)
    for each in marks:
        fields = each.file, str(each.passed).lower(), each.fault or "", " ".join(each.remarks)
        writer.writerow(as_text(printable(field)) for field in fields)
    return text.getvalue()


def _as_json(marks: list[Mark]) -> str:
    return json.dumps([each._asdict() for each in marks]) + "\n"


_WRITERS = {"table": _as_table, "csv": _as_csv, "json": _as_json}
