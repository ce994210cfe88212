"""Worksheets and their keys as documents, with a page to a question."""

from collections.abc import Callable, Sequence

from visualizer.classroom.questions import Page
from visualizer.render.sheets import as_html, as_latex, as_pdf

WRITERS: dict[str, Callable[[Sequence[Page], str], bytes]] = {  # of the pages and a title
    ".pdf": as_pdf.write,
    ".tex": as_latex.write,
    ".html": as_html.write,
}
