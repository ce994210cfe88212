"""A search as one HTML file. All that it shows is drawn and worded here; its script turns pages."""

from collections.abc import Sequence
from pathlib import Path

from visualizer.formats.atomic import write_atomically
from visualizer.progress import Progress
from visualizer.render.export.options import ExportOptions
from visualizer.render.export.subjects import Subject


def write_lesson(
    subjects: Sequence[Subject], path: Path, options: ExportOptions, report: Progress
) -> list[str]:
    """Returns what the page says of any steps that it leaves out."""
    from visualizer.render.lesson.making import FOR_A_FILE, make_lesson  # this loads pygame

    page, remarks = make_lesson(subjects, options, FOR_A_FILE, report)
    write_atomically(path, page.encode())
    return remarks
